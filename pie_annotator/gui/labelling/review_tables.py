"""The confusion matrix and the table of idioms. Each figure leads to its instances."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLabel, QWidget

from pie_annotator.domain import LABELS, Label, Split
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Line, Paragraph, column, panel, row
from pie_annotator.gui.widgets.counting import Counting
from pie_annotator.gui.widgets.text_table import Cell, TextTable, number_cell
from pie_annotator.i18n import count, figure, number, term, tr
from pie_annotator.workflows.labelling.counts import Tally, tallies
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.selection import NOT_LITERAL, Selection
from pie_annotator.workflows.scoring.sampling import SELECTED_SAMPLE

_COLUMNS = (
    tr("Idiom"),
    tr("Instances"),
    tr("Labelled"),
    tr("Idiomaticity"),
    tr("False neg."),
    tr("False pos."),
    tr("Literal F1"),
)
_KEY = tr(
    "Click a figure to open its instances.\n\nIdiomaticity is the figurative share of the "
    "labels, those accepted in bulk included.\n\nA false negative is a literal instance "
    "that the model takes for something else, and a false positive is the reverse."
)
_UNDEFINED = Cell("–", -1)


class _Figures(NamedTuple):
    whole: Tally
    matrix: list[list[Cell]]
    idioms: list[list[Cell]]


class ReviewTables(QWidget):
    # This carries the `Selection` behind the clicked figure.
    opened = Signal(object)

    def __init__(self, perspective: Perspective) -> None:
        super().__init__()
        self._perspective, self._counting = perspective, Counting(self, self._present)
        self.split = Choice()
        self.split.setAccessibleName(tr("Split"))
        self.split.activated.connect(self.reload)
        self.matrix = TextTable(
            tr("Confusion matrix"), [tr("Label ↓  Model →"), *map(term, LABELS)]
        )
        self.idioms = TextTable(tr("Idioms"), _COLUMNS, pinned=1)
        for table in (self.matrix, self.idioms):
            table.opened.connect(self.opened)
        self.scores, self.caveat = Paragraph(), Paragraph()
        heading = row(Line(tr("Confusion matrix"), bold=True), QLabel(tr("Split")), self.split)
        left = panel(
            column(heading, self.matrix, self.scores, self.caveat, Paragraph(_KEY), STRETCH)
        )
        left.setFixedWidth(
            self.fontMetrics().horizontalAdvance(" ".join(map(term, LABELS))) * 2 + 30
        )
        layout = row(left, self.idioms, margin=8, grow=self.idioms)
        layout.setSpacing(16)
        self.setLayout(layout)

    def reload(self) -> None:
        present = self._perspective.project.split_sizes()
        self.split.offer(
            [(tr("All"), None), *((term(each), each) for each in Split if each in present)]
        )
        for table in (self.matrix, self.idioms):
            table.wait()
        self._counting.ask(partial(_count, self.split.value), self._perspective)

    def _present(self, figures: _Figures) -> None:
        self.matrix.fill(figures.matrix)
        self.matrix.fit_rows()
        self.idioms.fill(figures.idioms)
        whole, scores = figures.whole, figures.whole.scores
        self.scores.setText(
            tr(
                "{labels}, each against a model that never saw it: literal F1 {f1}, accuracy "
                "{accuracy}.",
                labels=count(scores.instances, tr("label"), tr("labels")),
                f1=figure(scores.literal_f1),
                accuracy=figure(scores.accuracy),
            )
            if scores.instances
            else tr("The matrix fills once labels have been cross-checked.")
        )
        self.caveat.setText(f"* {SELECTED_SAMPLE}")
        self.caveat.setVisible(whole.rate_is_selected or whole.scores_are_selected)


def _count(split: Split | None, perspective: Perspective) -> _Figures:
    rows, checked = tallies(perspective, split), Selection("checked", split=split)
    matrix = [_confusions(rows[0], label, checked) for label in LABELS]
    return _Figures(rows[0], matrix, [_idiom_row(tally, checked) for tally in rows])


def _confusions(tally: Tally, label: Label, checked: Selection) -> list[Cell]:
    given = replace(checked, label=label)
    return [
        Cell(term(label), target=given),
        *(
            number_cell(
                tally.confusion[label, said], replace(given, prediction=said), bold=said is label
            )
            for said in LABELS
        ),
    ]


def _idiom_row(tally: Tally, checked: Selection) -> list[Cell]:
    checked = replace(checked, idiom=tally.idiom)
    everything, literal = replace(checked, queue="all"), Label.LITERAL
    missed = replace(checked, label=literal, prediction=NOT_LITERAL)
    mistaken = replace(checked, label=NOT_LITERAL, prediction=literal)
    errors = [
        number_cell(tally.false_negatives, missed),
        number_cell(tally.false_positives, mistaken),
    ]
    figurative = replace(everything, label=Label.FIGURATIVE) if tally.idiomaticity else everything
    return [
        Cell(tally.name, target=everything, bold=tally.idiom is None),
        number_cell(tally.instances, everything),
        number_cell(tally.labels.total()),
        _share(tally.idiomaticity, ".0%", figurative, selected=tally.rate_is_selected),
        *(errors if tally.confusion else [_UNDEFINED] * 2),
        _share(tally.scores.literal_f1, ".2f", checked, selected=tally.scores_are_selected),
    ]


def _share(value: float | None, form: str, target: Selection, *, selected: bool) -> Cell:
    if value is None:
        return _UNDEFINED
    mark = "* " if selected else ""
    return Cell(mark + number(value, form), value, target)
