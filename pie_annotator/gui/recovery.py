"""The ways back: to a backup that the user chooses, and from a damaged or replaced project."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.forms import Form
from pie_annotator.gui.messages import offer, show_report
from pie_annotator.gui.patience import patiently
from pie_annotator.gui.text_table import Cell, TextTable, number_cell
from pie_annotator.gui.widgets import Paragraph
from pie_annotator.wording import plural, tr
from pie_annotator.workflows import restoring
from pie_annotator.workflows.backups import backups_of
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.restoring import Backup, Occasion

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


class RestoreDialog(Form):
    def __init__(self, parent: QWidget, project: Project, go: Callable[[Backup], None]) -> None:
        super().__init__(parent, tr("Restore a backup"), tr("Restore"))
        self._backups, self._go = project.backups.all(), go
        if not self._backups:
            self.deleteLater()
            raise PieError(tr("This project has no backup yet. One is made once it has instances."))
        headings = (tr("Made"), tr("Occasion"), tr("Instances"), tr("Labels given"))
        self.table = TextTable(tr("Backups"), headings)
        self.table.setSelectionBehavior(TextTable.SelectionBehavior.SelectRows)
        self.table.fill(patiently(parent, RESTORING, lambda: list(map(_row, self._backups))))
        self.table.selectRow(0)
        self.table.setMinimumSize(620, 260)
        words = tr(
            "The project goes back to how it was then. Its present state becomes a backup too, "
            "so you can return to it.\nThe backups are in {folder}.",
            folder=project.backups.folder,
        )
        self.fields.addRow(self.table)
        self.fields.addRow(Paragraph(words))
        self.table.setFocus()

    def submit(self) -> bool:
        self._go(self._backups[max(self.table.currentIndex().row(), 0)])
        return True


def _row(backup: Backup) -> list[Cell]:
    counts = backup.counts()
    figures = map(number_cell, counts) if counts else (Cell(tr("unreadable")), Cell(""))
    return [Cell(when(backup)), Cell(_OCCASIONS[backup.occasion]), *figures]


def offer_repair(window: QWidget, path: Path, repair: Callable[[], None]) -> None:
    state = (
        tr("{file} is damaged. It is kept, under another name.", file=path)
        if path.exists()
        else tr("{file} is not there any more. If you have moved it, open it there.", file=path)
    )
    question = tr(
        "Its last backup is from {time}. Restore it, with the labels that were given on this "
        "computer since then?",
        time=when(backups_of(path).all()[0]),
    )
    offer(window, tr("Restore a backup"), f"{state}\n\n{question}", {tr("Restore"): repair})


def report_repair(window: QWidget, repair: restoring.Repair) -> None:
    lines = [tr("The backup of {time} is restored.", time=when(repair.backup))]
    if repair.recovered:
        lines.append(_put_back(repair.recovered))
    if repair.lost:
        one = tr("{n} later label could not be put back, since its instance came later too.")
        many = tr("{n} later labels could not be put back, since their instances came later too.")
        lines.append(plural(repair.lost, one, many))
    if repair.aside:
        lines.append(tr("The damaged file is now {file}.", file=repair.aside))
    show_report(window, tr("Restore a backup"), lines)


def offer_missed(window: QWidget, project: Project, then: Callable[[], None]) -> None:
    """A service that syncs folders may have put an older copy in the project's place."""
    events = patiently(window, RESTORING, partial(restoring.missed, project, project.backups))

    def put_back() -> None:
        number = patiently(window, RESTORING, partial(restoring.put_back, project, events))
        then()
        show_report(window, tr("Restore a backup"), [_put_back(number)])

    if labels := restoring.count_labels(events):
        one = tr("Another program has replaced {file} by a file that lacks {n} label given here.")
        many = tr("Another program has replaced {file} by a file that lacks {n} labels given here.")
        question = plural(labels, one, many, file=project.path.name)
        offer(window, tr("Restore a backup"), question, {tr("Put back"): put_back})


def _put_back(labels: int) -> str:
    return plural(labels, tr("{n} later label is put back."), tr("{n} later labels are put back."))
