"""The page of the settings that fetches models ahead, frees room, and shows what is installed."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFormLayout, QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.widgets.basic import STRETCH, Line, Paragraph, button, column, row
from pie_annotator.gui.widgets.jobs import outcome, window_jobs
from pie_annotator.gui.widgets.messages import confirm, errors_shown, show_error, show_report
from pie_annotator.gui.widgets.tick_list import TickList
from pie_annotator.gui.widgets.waiting import Waiting, in_background
from pie_annotator.i18n import size_text, tr
from pie_annotator.workflows.downloads import disk, offline
from pie_annotator.workflows.downloads.offline import Download, State
from pie_annotator.workflows.jobs.runner import Job
from pie_annotator.workflows.system import installation
from pie_annotator.workflows.system.paths import data_folder
from pie_annotator.workflows.system.preferences import Preferences

DEVICE_TITLES = {
    "auto": tr("The best one present"),
    "cpu": tr("Processor (CPU)"),
    "cuda": tr("NVIDIA GPU (CUDA)"),
    "mps": tr("Apple GPU (MPS)"),
}
_STATES = {
    State.MISSING: tr("not downloaded"),
    State.DAMAGED: tr("damaged"),
    State.PRESENT: tr("downloaded"),
    State.LOCAL: tr("your own copy"),
}
_LOOKING = tr("Looking…")
_Result = TypeVar("_Result")


def notice_paragraph() -> Paragraph:
    """Return a paragraph that is hidden at first, and from which a command can be copied."""
    paragraph = Paragraph()
    paragraph.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    paragraph.hide()
    return paragraph


class SetupPage(QWidget):
    def __init__(self, preferences: Preferences, language: str) -> None:
        super().__init__()
        self._preferences, self._language = preferences, language
        self._downloads: list[Download] = []
        self._answers: dict[Job[Any], Callable[[Any], None]] = {}
        window_jobs().news.connect(self._take_answers)
        headings = (tr("Needed for"), tr("Language"), tr("Name"), tr("State"), tr("Size"))
        self.table = TickList(tr("Downloads"), headings)
        self.table.empty_text = _LOOKING
        self.table.itemChanged.connect(self._name_the_size)
        self.fetch = button(tr("Download"), self._fetch)
        self.fetch.setEnabled(False)
        self.clear = button(tr("Clear the cache…"), self._ask_to_clear)
        self.remove = button(tr("Remove downloads…"), self._ask_to_remove)
        self.cache, self.fetched, self.data, self.device = (Line(_LOOKING) for _ in range(4))
        self.versions = Paragraph(_LOOKING)
        self.versions.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.gpu_notice = notice_paragraph()
        facts = QFormLayout()
        facts.addRow(tr("Cache"), row(self.cache, self.clear))
        facts.addRow(tr("Downloads"), row(self.fetched, self.remove))
        facts.addRow(tr("Your data"), self.data)
        facts.addRow(tr("Best device"), self.device)
        facts.addRow(self.gpu_notice)
        facts.addRow(tr("Versions"), self.versions)
        about = Paragraph(
            tr("Each is downloaded when it is first needed. To work offline, get them now.")
        )
        parts = (about, self.table, row(STRETCH, self.fetch), facts)
        self.setLayout(column(*parts, margin=10, grow=self.table))

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()
        self._ask(installation.versions, self._show_versions)
        self._ask(lambda: DEVICE_TITLES[installation.best_device()], self.device.say)
        self.explain_gpu(self.gpu_notice)

    def explain_gpu(self, paragraph: Paragraph) -> None:
        """Show the paragraph if there is a GPU that is not used, with what to do about it."""

        def show(notice: str) -> None:
            paragraph.setText(notice)
            paragraph.setVisible(bool(notice))

        self._ask(installation.device_notice, show)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            for each in self.findChildren(Waiting):
                each.reject()

    def _refresh(self) -> None:
        self._ask(self._list_downloads, self._show_downloads)
        self._ask(disk.usage, self._show_usage)

    def _list_downloads(self) -> tuple[list[Download], list[Download]]:
        """Return what the project's language may need, and that with all else on the disk."""
        own = offline.downloads_for([self._language], self._preferences)
        return own, offline.with_those_on_disk(own, self._preferences)

    def _ask(self, question: Callable[[], _Result], show: Callable[[_Result], None]) -> None:
        """Run `question` as a job and show its answer. The page says "Looking…" meanwhile."""
        self._answers[window_jobs().submit(lambda _: question())] = show

    def _take_answers(self) -> None:
        for job in [each for each in self._answers if each.done]:
            with errors_shown(self):
                self._answers.pop(job)(outcome(job))

    def _show_downloads(self, lists: tuple[list[Download], list[Download]]) -> None:
        own, downloads = lists
        essential = {each.name for each in own if each.part in offline.ESSENTIAL}
        ticked = {each.name for each in self._ticked()} or essential
        self._downloads = downloads
        with self.table.refilling():
            for each in downloads:
                texts = (
                    offline.PARTS[each.part],
                    each.language_title,
                    each.name,
                    _STATES[each.state],
                )
                self.table.add_row(
                    (*texts, size_text(each.size)), ticked=each.name in ticked, figures=1
                )
        self._name_the_size()

    def _ticked(self) -> list[Download]:
        rows = map(self.table.topLevelItem, range(len(self._downloads)))
        return [
            download
            for download, item in zip(self._downloads, rows, strict=True)
            if item and item.checkState(0) is Qt.CheckState.Checked
        ]

    def _name_the_size(self) -> None:
        ticked = self._ticked()
        size = offline.bytes_to_fetch(ticked)
        text = tr("Download {size}", size=size_text(size)) if size else tr("Check for damage")
        self.fetch.setText(text)
        self.fetch.setEnabled(bool(ticked))

    def _show_usage(self, usage: disk.Usage) -> None:
        self.cache.say(size_text(usage.cache))
        self.fetched.say(size_text(usage.downloads))
        self.data.say(tr("{size} in {folder}", size=size_text(usage.data), folder=data_folder()))

    def _show_versions(self, versions: dict[str, str]) -> None:
        self.versions.setText(", ".join(f"{name}\xa0{each}" for name, each in versions.items()))

    def _fetch(self) -> None:
        work = partial(offline.fetch_all, self._ticked())
        in_background(self, tr("Downloads"), work, self._report, self.fetch)
        for each in self.findChildren(Waiting):
            # Make the box modal, since closing the settings would end the download.
            each.setWindowModality(Qt.WindowModality.WindowModal)
            each.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, False)
            each.finished.connect(self._refresh)

    def _report(self, problems: dict[str, str]) -> None:
        if problems:
            show_error(self, "\n\n".join(problems.values()))
        else:
            show_report(self, tr("Downloads"), [tr("All that you ticked is here, and undamaged.")])

    def _ask_to_clear(self) -> None:
        question = tr(
            "This deletes predictions, parses, cross-checks and stopped training runs. They are "
            "worked out again when they are needed, which can take long. Your projects, labels, "
            "models and backups stay."
        )
        confirm(self, question, tr("Clear the cache"), partial(self._free, disk.clear_cache))

    def _ask_to_remove(self) -> None:
        question = tr(
            "This deletes the encoders, parsers, vectors and wordnets that PIE Annotator has "
            "downloaded. You then need the network to get them again. What other programs have "
            "downloaded stays."
        )
        confirm(self, question, tr("Remove downloads"), partial(self._free, disk.remove_downloads))

    def _free(self, delete: Callable[[], int]) -> None:
        for each in (self.cache, self.fetched):
            each.say(_LOOKING)

        def problem() -> PieError | None:
            try:
                delete()
            except PieError as error:
                return error
            return None

        def show(error: PieError | None) -> None:
            self._refresh()
            if error:
                raise error

        self._ask(problem, show)
