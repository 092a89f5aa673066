"""The first tab of Team: each annotator's work, the files handed out, and what is to settle."""

from collections.abc import Mapping, Sequence
from datetime import datetime

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Handout, Progress
from pie_annotator.gui.widgets.basic import (
    STRETCH,
    Line,
    Paragraph,
    button,
    column,
    panel,
    row,
    scaled,
)
from pie_annotator.gui.widgets.result_table import ResultTable
from pie_annotator.gui.widgets.text_table import Cell, TextTable, number_cell
from pie_annotator.gui.widgets.waiting import in_background
from pie_annotator.i18n import tr
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.team.agreement import Team
from pie_annotator.workflows.team.status import Point, next_step, to_settle
from pie_annotator.workflows.team.tables import Table, people_table

_FILE_COLUMNS = (tr("File"), tr("Annotator"), tr("Kind"), tr("When"), tr("Instances"))


class PeoplePage(QWidget):
    # This carries a `Selection` for the Adjudicate tab to open.
    opened = Signal(object)

    def __init__(self, perspective: Perspective, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._perspective = perspective
        self.shown_version: int | None = None
        self.advice = Paragraph()
        self.advice.setFont(scaled(self.font(), 1.15))
        self.people = ResultTable(tr("Annotators"), sortable=True)
        self.open_points = TextTable(tr("Disagreements"), (tr("Disagreements"), tr("Instances")))
        self.files = TextTable(tr("Files handed out"), _FILE_COLUMNS, pinned=0)
        for table in (self.people, self.open_points):
            table.opened.connect(self.opened)
        self._adjudicate = button(tr("Adjudicate the conflicts"), actions["adjudicate"].trigger)
        self._handed_out = panel(column(Line(tr("Files handed out"), bold=True), self.files))
        left = column(self.people, self._handed_out)
        self._sides = (
            panel(left),
            panel(column(self.open_points, row(self._adjudicate, STRETCH), STRETCH)),
        )
        tables = row(*self._sides)
        tables.setSpacing(16)
        for side, share in enumerate((3, 2)):
            tables.setStretch(side, share)
            self._sides[side].hide()
        layout = column(self.advice, panel(tables), margin=10)
        layout.setStretch(1, 1)
        layout.setSpacing(12)
        self.setLayout(layout)

    def reload(self) -> None:
        perspective = self._perspective.snapshot()

        def count(progress: Progress) -> tuple[int, str, list[Point], Table]:
            team = Team.of(perspective.project, progress=progress)
            people = people_table(team)
            return (
                perspective.project.version,
                next_step(perspective, team),
                to_settle(perspective),
                people,
            )

        self.advice.setText(
            tr("Counting… If you cancel that, it begins again when you next open this tab.")
        )
        in_background(self, tr("Counting"), count, lambda result: self._present(*result))

    def _present(self, version: int, advice: str, points: Sequence[Point], people: Table) -> None:
        self.shown_version, handouts = version, self._perspective.project.handouts
        self.advice.setText(advice)
        self.open_points.fill([[Cell(e.title), number_cell(e.size, e.selection)] for e in points])
        self.open_points.fit_rows()
        self._adjudicate.setEnabled(bool(points[0].size))
        self.files.fill(list(map(_file_row, reversed(handouts))))
        self._handed_out.setVisible(bool(handouts))
        self.people.present(people, narrow=False)
        for side in self._sides:
            side.setVisible(bool(people.rows))


def _file_row(handout: Handout) -> list[Cell]:
    time = datetime.fromisoformat(handout.time).astimezone()
    kind = tr("blind") if handout.blind else tr("with the model")
    texts = (handout.file, handout.annotator, kind, f"{time:%Y-%m-%d %H:%M}")
    return [*map(Cell, texts), number_cell(len(handout.instances))]
