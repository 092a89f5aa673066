"""Above the concordance in bulk accept: the wanted precision, what qualifies, and the button."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDoubleSpinBox, QLabel, QWidget

from pie_annotator.gui.widgets import Paragraph, button, row
from pie_annotator.wording import tr
from pie_annotator.workflows.bulk import Proposal, caution, too_few_labels
from pie_annotator.workflows.checker import Checker
from pie_annotator.workflows.worklist import Worklist


class BulkBar(QWidget):
    precision_chosen = Signal(float)
    accepted = Signal()
    left = Signal()

    def __init__(self, worklist: Worklist, checker: Checker) -> None:
        super().__init__()
        self._worklist, self._checker = worklist, checker
        self._shown: tuple[object, ...] = ()
        self.precision = QDoubleSpinBox(decimals=1, minimum=80, maximum=99.9, suffix=" %")
        self.precision.setSingleStep(0.5)
        self.precision.setKeyboardTracking(False)
        self.precision.setAccessibleName(tr("Precision"))
        self.precision.setValue(100 * worklist.desk.project.settings.bulk_precision)
        self.precision.valueChanged.connect(
            lambda percent: self.precision_chosen.emit(round(percent / 100, 3))
        )
        self.precision.editingFinished.connect(self._leave)
        self.outlook = Paragraph()
        self.again, self.accept = (
            button(tr("Check again"), checker.crosscheck),
            button("", self._accept),
        )
        parts = (QLabel(tr("Precision")), self.precision, self.outlook, self.again, self.accept)
        self.setLayout(row(*parts, grow=self.outlook))

    def keep_up(self) -> None:
        desk, rows, checker = self._worklist.desk, self._worklist.rows, self._checker
        state = (desk.project.version, rows, desk.evidence.crosscheck, checker.describe())
        if state == self._shown:
            return
        self._shown, proposal = state, Proposal.of(desk, rows)
        ready = desk.evidence.crosscheck is not None and not checker.busy
        offer = f"{proposal.describe()} {caution(desk)}".strip()
        if self._worklist.selection.filtered:
            offer = tr("Within the filters, {offer}", offer=offer)
        finding = (too_few_labels(desk) or offer) if ready else ""
        self.outlook.setText(f"{finding} {checker.describe()}".strip())
        self.again.setEnabled(not checker.busy)
        self.accept.setText(
            tr("Accept {n:,}", n=len(proposal.predictions)) if ready else tr("Accept")
        )
        self.accept.setEnabled(ready and bool(proposal.predictions))

    def _leave(self) -> None:
        if self.precision.hasFocus():
            self.left.emit()

    def _accept(self) -> None:
        """A precision that was typed but not entered gives another list, to be seen first."""
        typed = self.precision.value()
        self.precision.interpretText()
        if typed == self.precision.value():
            self.accepted.emit()
