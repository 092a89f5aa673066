"""One model's scores, or two side by side with the instances on which they differ."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pie_annotator.gui.text_table import Cell, TextTable, number_cell
from pie_annotator.gui.widgets import STRETCH, Line, Paragraph, button, column, row
from pie_annotator.wording import count, figure
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.evaluating import (
    HEADLINES,
    MEASURES,
    Comparison,
    Estimate,
    Evaluation,
    with_interval,
)
from pie_annotator.workflows.selection import Picked, Selection

_CLASS_COLUMNS = ("Label", "Instances", "Precision", "Recall", "F1")


class ScorePanel(QWidget):
    # A `Selection` for the Annotate view.
    opened = Signal(object)

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self._desk, self._differing = desk, Selection()
        self.heading, self.notes = Line(bold=True), Paragraph()
        self.classes = TextTable("Scores by label", _CLASS_COLUMNS)
        self.headlines = TextTable("Scores", ["Score"])
        self.open = button("", lambda: self.opened.emit(self._differing))
        parts = (self.heading, self.classes, self.headlines, self.notes, row(self.open, STRETCH))
        self.setLayout(column(*parts, STRETCH))

    def say(self, text: str) -> None:
        self._show("Scores", [text])

    def show_evaluation(self, result: Evaluation) -> None:
        sizes = {str(label): each.support for label, each in result.overall.classes.items()}
        self.classes.fill(
            [
                [
                    Cell(name),
                    number_cell(size),
                    *(_estimate(result.estimates[f"{name}_{each}"]) for each in MEASURES),
                ]
                for name, size in {**sizes, "weighted": sum(sizes.values())}.items()
                if size
            ]
        )
        sizes_of = {
            "literal_f1_seen": len(result.outcomes) - result.unseen,
            "literal_f1_unseen": result.unseen,
            "accuracy": len(result.outcomes),
        }
        self.headlines.fill(
            [
                [Cell(HEADLINES[name]), number_cell(size), _estimate(result.estimates[name])]
                for name, size in sizes_of.items()
            ],
            ["Score", "Instances", "Value"],
        )
        notes = ["In brackets are 95% bootstrap intervals.", *result.cautions()]
        self._show(result.heading(), notes, self.classes, self.headlines)

    def show_comparison(self, result: Comparison, first: str, second: str) -> None:
        self.headlines.fill(
            [
                [
                    Cell(title),
                    *(
                        Cell(figure(each.figures[name]), 0)
                        for each in (result.first, result.second)
                    ),
                    _estimate(result.gaps[name], "+"),
                ]
                for name, title in HEADLINES.items()
            ],
            ["Score", first.capitalize(), second.capitalize(), "Lead of the first (95% interval)"],
        )
        remarks = {
            each.instance.id: f"{first.capitalize()} says {each.first}, and {second} {each.second}."
            for each in result.differences
            if not self._desk.hides(each.instance)
        }
        picked = Picked(f"Where {first} and {second} differ", remarks)
        self._differing = Selection(picked=picked)
        notes = [result.verdict(first, second), result.extent(), *result.cautions()]
        if hidden := len(result.differences) - len(remarks):
            notes.append(f"Blind for you, so not opened: {count(hidden, 'instance')}.")
        self.open.setText(f"Open the {count(len(remarks), 'instance')} on which they differ")
        self._show(result.first.heading(), notes, self.headlines, *[self.open] * bool(remarks))

    def _show(self, heading: str, notes: list[str], *parts: QWidget) -> None:
        self.heading.say(heading)
        self.notes.setText(" ".join(notes))
        for table in (self.classes, self.headlines):
            table.fit_rows()
        for each in (self.classes, self.headlines, self.open):
            each.setVisible(each in parts)


def _estimate(estimate: Estimate | None, sign: str = "") -> Cell:
    return Cell(with_interval(estimate, sign), estimate.value if estimate else 0)
