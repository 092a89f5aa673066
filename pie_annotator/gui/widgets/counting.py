"""Works out a view's figures without a dialog, and without stalling the window."""

from collections.abc import Callable
from typing import Generic, TypeVar

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from pie_annotator.gui.widgets import jobs
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.runner import Job
from pie_annotator.workflows.lists.blindness import Perspective

_Figures = TypeVar("_Figures")
COUNTING = tr("Counting…")


class Counting(QObject, Generic[_Figures]):
    """Computes a view's figures, and presents only the result of the latest request."""

    def __init__(self, owner: QWidget, present: Callable[[_Figures], None]) -> None:
        super().__init__(owner)
        self._owner, self._present = owner, present
        self._job: Job[_Figures] | None = None
        jobs.window_jobs().news.connect(self._take)

    def ask(self, count: Callable[[Perspective], _Figures], perspective: Perspective) -> None:
        """Compute and present the figures. `count` runs on a thread, so it touches no widget."""
        if self._job:
            self._job.cancel()
        snapshot = perspective.snapshot()
        self._job = jobs.window_jobs().submit(lambda _: count(snapshot), id(self), gives_way=False)
        if self._job.wait(jobs.UNNOTICED_SECONDS):
            self._take()

    def _take(self) -> None:
        if (job := self._job) and job.done:
            self._job = None
            with errors_shown(self._owner.window()):
                self._present(jobs.outcome(job))
