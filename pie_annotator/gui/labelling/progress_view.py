"""The Progress view: what is done and left, how the model learns, and whether it leads."""

from collections import Counter
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import HELD_OUT, Label
from pie_annotator.gui.labelling.chart_panel import ChartPanel
from pie_annotator.gui.widgets.basic import Line, Paragraph, button, column, panel, row
from pie_annotator.gui.widgets.counting import Counting
from pie_annotator.gui.widgets.text_table import Cell, TextTable, number_cell
from pie_annotator.i18n import number, term, tr
from pie_annotator.workflows.background.checker import Checker
from pie_annotator.workflows.labelling.counts import Tally, tallies
from pie_annotator.workflows.labelling.influence import Agreement, Influence, influence
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.selection import IN_BULK, Selection
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.sampling import SELECTED_SAMPLE

_IDIOM_COLUMNS = (
    tr("Idiom"),
    tr("Done", "count"),
    "%",
    tr("Left", "count"),
    tr("In bulk"),
    tr("Literal"),
    tr("Figurative"),
)
_AGREEMENT_COLUMNS = (tr("Your answers"), tr("Count"), tr("Same as the model"), tr("95% interval"))


class _Figures(NamedTuple):
    idioms: list[list[Cell]]
    caveat: str
    held_out: str
    influence: Influence


class ProgressView(QWidget):
    # This carries a `Selection` for the Annotate view to open.
    opened = Signal(object)

    def __init__(self, perspective: Perspective, checker: Checker, draw: QAction) -> None:
        super().__init__()
        self._perspective, self._seen_version = perspective, -1
        self._counting = Counting(self, self._present)
        self.idioms = TextTable(tr("Progress by idiom"), _IDIOM_COLUMNS, pinned=1)
        self.idioms.opened.connect(self.opened)
        self.caveat, self.held_out, self.verdict = Paragraph(), Paragraph(), Paragraph()
        self.chart = ChartPanel(perspective.project, checker)
        self.agreement = TextTable(tr("Agreement with the model"), _AGREEMENT_COLUMNS)
        sets = row(self.held_out, button(draw.text(), draw.trigger), grow=self.held_out)
        left = column(self.idioms, self.caveat, sets, grow=self.idioms)
        leading = Line(tr("Is the model leading you?"), bold=True)
        right = column(self.chart, leading, self.agreement, self.verdict, grow=self.chart)
        layout = row(panel(left), panel(right), margin=8)
        layout.setSpacing(16)
        for side in range(2):
            layout.setStretch(side, 1)
        self.setLayout(layout)

    def enter(self) -> None:
        self.show_changes()
        self.idioms.setFocus()

    def show_changes(self) -> None:
        self.chart.draw_if_outdated()
        self.show_news(new_evidence=False)

    def show_news(self, *, new_evidence: bool) -> None:
        self.chart.show_news()
        if self._seen_version != self._perspective.project.version:
            self._seen_version = self._perspective.project.version
            for table in (self.idioms, self.agreement):
                table.wait()
            self._counting.ask(_count, self._perspective)

    def _present(self, figures: _Figures) -> None:
        self.idioms.fill(figures.idioms)
        self.caveat.setText(figures.caveat)
        self.caveat.setVisible(bool(figures.caveat))
        self.held_out.setText(figures.held_out)
        self.agreement.fill(list(map(_agreement_row, figures.influence.groups)))
        self.agreement.fit_rows()
        self.verdict.setText(figures.influence.verdict())


def _count(perspective: Perspective) -> _Figures:
    project, rows = perspective.project, tallies(perspective)
    hidden = tr("In blind mode, the readings count only what you have answered.")
    caveats = [hidden] if project.settings.blind_mode else []
    if rows[0].rate_is_selected:
        caveats.append(SELECTED_SAMPLE)
    idioms, leading = list(map(_idiom_row, rows)), influence(project, perspective.annotator)
    return _Figures(idioms, " ".join(caveats), _held_out(project), leading)


def _held_out(project: Project) -> str:
    sizes = project.split_sizes()
    done = Counter(project.splits[id] for id in project.instances if project.annotations[id].gold)
    parts = [
        tr("{split}: {done:,} of {total:,}", split=term(each), done=done[each], total=sizes[each])
        for each in HELD_OUT
        if sizes[each]
    ]
    if not parts:
        return tr("There is no dev or test set. Fair scores need one that is drawn at random.")
    if len(parts) == 1:
        return tr("Labelled in {split}.", split=parts[0])
    return tr("Labelled in {dev}, and in {test}.", dev=parts[0], test=parts[1])


def _idiom_row(tally: Tally) -> list[Cell]:
    def having(label: str | None) -> Selection:
        return Selection(idiom=tally.idiom, label=label)

    share = tally.done / max(tally.instances, 1)
    return [
        Cell(tally.name, target=having(None), bold=tally.idiom is None),
        number_cell(tally.done),
        # Round down, so that 100 means done.
        Cell(str(100 * tally.done // max(tally.instances, 1)), share),
        number_cell(tally.left, Selection("unlabelled", idiom=tally.idiom)),
        number_cell(tally.in_bulk, having(IN_BULK)),
        *(
            number_cell(tally.labels[each], having(each))
            for each in (Label.LITERAL, Label.FIGURATIVE)
        ),
    ]


def _agreement_row(group: Agreement) -> list[Cell]:
    share = group.share
    return [
        Cell(group.title),
        number_cell(group.answers),
        Cell(
            f"{number(group.agreed)} ({number(share.value, '.0%')})" if share else "–", group.agreed
        ),
        Cell(
            tr("{low:.0%} to {high:.0%}", low=share.low, high=share.high) if share else "–",
            group.agreed,
        ),
    ]
