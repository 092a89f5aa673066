"""The dialogs that ask one thing."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QWidget

from pie_annotator.domain import Split
from pie_annotator.gui.forms import Form
from pie_annotator.gui.widgets import Choice, Paragraph
from pie_annotator.workflows.evaluating import default_split
from pie_annotator.workflows.project import Project


class NameDialog(Form):
    def __init__(self, parent: QWidget, proposal: str, apply: Callable[[str], None]) -> None:
        super().__init__(parent, "Welcome", "Start")
        self._apply = apply
        self.name = QLineEdit(proposal)
        self.name.selectAll()
        self.name.textChanged.connect(lambda text: self.proceed.setEnabled(bool(text.strip())))
        self.fields.addRow(Paragraph("Each label is saved with the name of whoever gave it."))
        self.fields.addRow("Your name", self.name)
        self.name.setFocus()

    def submit(self) -> bool:
        self._apply(self.name.text().strip())
        return True


class EvaluateDialog(Form):
    def __init__(
        self, parent: QWidget, project: Project, start: Callable[[Split | None], None]
    ) -> None:
        super().__init__(parent, "Evaluate", "Evaluate")
        self._start = start
        splits = [(split, split) for split in Split if split in project.splits.values()]
        self.split = Choice([*splits, ("Every labelled instance", None)])
        self.split.choose(default_split(project))
        self.fields.addRow(Paragraph("Sentences that the model was trained on are left out."))
        self.fields.addRow("Score on", self.split)

    def submit(self) -> bool:
        self._start(self.split.value)
        return True
