"""Restores a backup that the user chooses, and recovers a damaged or replaced project."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtWidgets import QWidget

from pie_annotator.errors import PieError, ReplacedProjectError
from pie_annotator.gui.widgets.forms import Form
from pie_annotator.gui.widgets.messages import offer, show_report
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.gui.window.project_page import ProjectPage
from pie_annotator.gui.window.restore_dialog import RESTORING, ask_backup, when
from pie_annotator.i18n import plural, tr
from pie_annotator.workflows.project.backups import backups_of
from pie_annotator.workflows.project.older_copies import missing_from
from pie_annotator.workflows.recovery import restoring
from pie_annotator.workflows.recovery.restoring import Backup

_TITLE = tr("Restore a backup")


class Host(Protocol):
    """This is what recovery needs of the main window."""

    page: ProjectPage | None

    def open_project(self, path: Path, then: Callable[[], object] = ...) -> None: ...

    def show_welcome(self, *, save: bool = True) -> None: ...

    def later(self, act: Callable[..., object], *arguments: object) -> None: ...


class Recovery:
    def __init__(self, host: Host, window: QWidget) -> None:
        self._host, self._window = host, window

    def ask_backup(self) -> None:
        if page := self._host.page:
            restore_backup = partial(self._host.later, self._go_back, page.project.path)
            ask_backup(self._window, page.project, restore_backup)

    def _go_back(self, path: Path, backup: Backup) -> None:
        self._host.show_welcome()
        report = partial(show_report, self._window, _TITLE, [_restored(backup)])

        def reopen(error: PieError) -> None:
            self._host.open_project(path)
            raise error

        exclusively(
            self._window,
            RESTORING,
            lambda _: restoring.restore_backup(path, backup),
            lambda _: self._host.open_project(path, report),
            reopen,
        )

    def offer_repair(self, path: Path, typed: str = "") -> None:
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
        text = "\n\n".join(filter(None, [state, question, typed]))
        offer(self._window, _TITLE, text, {tr("Restore"): partial(self._repair, path)})

    def _repair(self, path: Path) -> None:
        self._host.show_welcome()
        exclusively(
            self._window,
            RESTORING,
            lambda _: restoring.repair(path),
            lambda repair: self._host.open_project(path, partial(self._report_repair, repair)),
        )

    def _report_repair(self, repair: restoring.Repair | None) -> None:
        if not repair:
            return
        lines = [_restored(repair.backup), tr("Settings and guidelines are as they were then.")]
        if repair.recovered:
            lines.append(restoring.describe_put_back(repair.recovered))
        if repair.lost:
            one = tr("{n} later label could not be put back, since its instance came later too.")
            many = tr(
                "{n} later labels could not be put back, since their instances came later too."
            )
            lines.append(plural(repair.lost, one, many))
        if repair.aside:
            lines.append(tr("The damaged file is now {file}.", file=repair.aside))
        show_report(self._window, _TITLE, lines)

    def leave(self, page: ProjectPage, error: PieError) -> None:
        """Close a project whose file is damaged or replaced, and offer a repair or reopen it."""
        window, path = self._window, page.project.path
        if page is not self._host.page:
            return
        typed = page.view.unsaved_text
        typed = typed and tr("What you were typing is not saved:\n{text}", text=typed)
        for dialog in window.findChildren(Form):
            dialog.reject()
        self._host.show_welcome(save=False)
        if restoring.can_repair(path, error):
            self.offer_repair(path, typed)
        elif isinstance(error, ReplacedProjectError):
            told = tr(
                "Another program has replaced {file}, so it was opened again.", file=path.name
            )
            show_report(window, _TITLE, filter(None, [told, typed]))
            self._host.open_project(path)
        else:
            raise PieError(f"{error}\n\n{typed}".strip()) from error

    def offer_missing_work(self, page: ProjectPage) -> None:
        """Offer to put back missing work, since a sync service may have left an older copy."""
        window, project = self._window, page.project
        if page is not self._host.page or not (
            missing := missing_from(project.file, project.backups)
        ):
            return

        def report(lines: list[str]) -> None:
            page.show_changes()
            show_report(window, _TITLE, lines)

        restore = partial(exclusively, window, RESTORING)
        ways: dict[str, Callable[[], object]] = {
            tr("Put back"): lambda: restore(lambda _: restoring.recover(project, missing), report),
            tr("Leave out"): lambda: restore(lambda _: restoring.discard_missing(project)),
        }
        choice = tr("Put that back, or leave it out for good? If you cancel, you are asked again.")
        offer(window, _TITLE, f"{missing.describe()}\n\n{choice}", ways)


def _restored(backup: Backup) -> str:
    return tr("The backup of {time} is restored.", time=when(backup))
