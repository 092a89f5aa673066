"""Asks which backup to go back to."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import QDateTime, QLocale, QSize
from PySide6.QtWidgets import QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.widgets.basic import Paragraph
from pie_annotator.gui.widgets.forms import Form
from pie_annotator.gui.widgets.text_table import Cell, TextTable, number_cell
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.i18n import tr
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.recovery.restoring import Backup, Occasion

_USUAL_SIZE = QSize(720, 460)
RESTORING = tr("Restoring")
_OCCASIONS = {
    Occasion.AUTOMATIC: tr("automatic"),
    Occasion.MIGRATION: tr("before an upgrade"),
    Occasion.MERGE: tr("before a merge"),
    Occasion.RESTORE: tr("before a restore"),
}


def when(backup: Backup) -> str:
    time, locale = QDateTime.fromSecsSinceEpoch(int(backup.time.timestamp())), QLocale()
    return locale.toString(time, tr("d MMMM yyyy, HH:mm:ss"))


def ask_backup(parent: QWidget, project: Project, go: Callable[[Backup], None]) -> None:
    """Open the dialog once the backups' figures are read."""
    if not (backups := project.backups.all()):
        raise PieError(tr("This project has no backup yet. One is made once it has instances."))
    exclusively(
        parent,
        RESTORING,
        lambda _: {each: _row(each) for each in backups},
        lambda rows: RestoreDialog(parent, project, rows, go).open(),
    )


class RestoreDialog(Form):
    def __init__(
        self,
        parent: QWidget,
        project: Project,
        rows: Mapping[Backup, list[Cell]],
        go: Callable[[Backup], None],
    ) -> None:
        super().__init__(parent, tr("Restore a backup"), tr("Restore"))
        self._backups, self._go = list(rows), go
        headings = (tr("Made"), tr("Occasion"), tr("Instances"), tr("Labels given"))
        self.table = TextTable(tr("Backups"), headings)
        self.table.setSelectionBehavior(TextTable.SelectionBehavior.SelectRows)
        self.table.fill(list(rows.values()))
        self.table.selectRow(0)
        words = tr(
            "The project goes back to how it was then. Its present state becomes a backup too, "
            "so you can return to it.\nThe backups are in {folder}.",
            folder=project.backups.folder,
        )
        self.fields.addRow(self.table)
        self.fields.addRow(Paragraph(words))
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self.table.setFocus()

    def submit(self) -> bool:
        self._go(self._backups[max(self.table.currentIndex().row(), 0)])
        return True


def _row(backup: Backup) -> list[Cell]:
    summary, labels = backup.summary(), backup.count_labels()
    figures = [Cell(tr("unreadable")), Cell("")]
    if summary and labels is not None:
        figures = [number_cell(summary.instances), number_cell(labels)]
    return [Cell(when(backup)), Cell(_OCCASIONS[backup.occasion]), *figures]
