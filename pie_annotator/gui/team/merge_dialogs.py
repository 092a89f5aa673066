"""The dialogs before a merge: whether equal names are one person, and whether to go on."""

from collections.abc import Callable, Container, Sequence

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from pie_annotator.domain import name_key
from pie_annotator.errors import PieError
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Line, Paragraph, button, row
from pie_annotator.gui.widgets.forms import Form
from pie_annotator.gui.widgets.lazy_row import LazyRow
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.project.annotating import checked_person
from pie_annotator.workflows.team.merge_report import WAY_BACK, LabelChange, MergeReport
from pie_annotator.workflows.team.name_clashes import NameClash, Renames

_SIZE_WITH_CHANGES = QSize(900, 560)
_ANSWERS = (
    (tr("Choose…"), None),
    (tr("The same person"), True),
    (tr("Someone else, to be called"), False),
)


class NameClashDialog(Form):
    def __init__(
        self, parent: QWidget, name_clashes: Sequence[NameClash], proceed: Callable[[Renames], None]
    ) -> None:
        super().__init__(parent, tr("One name, or two people?"), tr("Go on"))
        self._proceed = proceed
        self.answers = {each: (Choice(_ANSWERS), QLineEdit()) for each in name_clashes}
        for each, (same, name) in self.answers.items():
            same.setAccessibleName(tr("Who {name} is", name=each.name))
            name.setAccessibleName(tr("Their name"))
            name.setEnabled(False)
            same.currentIndexChanged.connect(
                lambda _, same=same, name=name: name.setEnabled(same.value is False)
            )
            self.fields.addRow(Paragraph(each.describe()))
            self.fields.addRow(row(same, name, grow=name))
        self.fields.addRow(Paragraph(tr("Two people under one name would spoil the agreement.")))

    def submit(self) -> bool:
        renames = {}
        for each, (same, name) in self.answers.items():
            if same.value is None:
                raise PieError(
                    tr(
                        "Say whether “{name}” in {file} is the same person.",
                        name=each.name,
                        file=each.file.name,
                    )
                )
            if not same.value:
                if name_key(name.text()) == name_key(each.name):
                    raise PieError(tr("Give the other “{name}” a different name.", name=each.name))
                renames[each.file, name_key(each.name)] = checked_person(name.text())
        self._proceed(renames)
        return True


class MergeDialog(Form):
    """Previews a merge and asks whether to carry it out."""

    def __init__(
        self,
        parent: QWidget,
        report: MergeReport,
        blind: Container[str],
        merge: Callable[[], None],
        open_instead: Callable[[], None] | None,
    ) -> None:
        super().__init__(parent, tr("Merge"), tr("Merge"))
        self._merge = merge
        self.files = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.files.setAccessibleName(tr("What the files bring"))
        self.files.setPlainText("\n\n".join(report.files))
        self.files.setFixedHeight(
            min(3 * len(report.arrivals) + 1, 12) * self.fontMetrics().lineSpacing()
        )
        self.outcome = Paragraph("\n".join(report.outcome()))
        self.fields.addRow(Line(tr("What the files bring"), bold=True))
        self.fields.addRow(self.files)
        self.fields.addRow(self.outcome)
        headings = tr("Sentence"), tr("Now"), tr("Afterwards")
        self.changes = TextTable(tr("Labels that change"), headings, widest=0)
        if shown := [each for each in report.changes if each.id not in blind]:
            self.changes.fill([LazyRow(_cells, each) for each in shown])
            self.fields.addRow(Line(tr("Labels that change"), bold=True))
            self.fields.addRow(self.changes)
            self.resize(_SIZE_WITH_CHANGES.boundedTo(parent.window().size()))
        self.fields.addRow(Paragraph(WAY_BACK))
        if open_instead:
            self.open_instead = button(tr("Open that file instead"), self.reject)
            self.open_instead.clicked.connect(open_instead)
            self.fields.addRow(row(self.open_instead, STRETCH))
        self.proceed.setEnabled(not report.brings_nothing)
        self.proceed.setFocus()

    def submit(self) -> bool:
        self._merge()
        return True


def _cells(change: LabelChange) -> list[Cell]:
    return [Cell(change.sentence), Cell(term(change.old)), Cell(term(change.new))]
