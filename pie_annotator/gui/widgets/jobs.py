"""Brings the news of jobs and threads to the window's thread, as a signal."""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar, cast

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, Signal

from pie_annotator.domain import Progress
from pie_annotator.workflows.jobs import news
from pie_annotator.workflows.jobs.runner import Job, JobRunner

_Result = TypeVar("_Result")
# A job that ends this soon is waited for, so that nothing flickers.
UNNOTICED_SECONDS = 0.04


class WindowJobs(QObject):
    """Runs the window's own jobs, and emits `news` after anyone has announced some."""

    # While a job has the project to itself, only `progressed` is emitted.
    news = Signal()
    progressed = Signal()
    _announced = Signal(float)

    def __init__(self) -> None:
        super().__init__(QCoreApplication.instance())
        self.runner = JobRunner()
        self.exclusive: Job[Any] | None = None
        self._held: dict[Job[Any], object] = {}
        self._now, self._later = QTimer(self, singleShot=True), QTimer(self, singleShot=True)
        for timer in (self._now, self._later):
            timer.timeout.connect(self._emit)
        self._announced.connect(self._schedule, Qt.ConnectionType.QueuedConnection)
        news.listeners.append(self._announced.emit)

    def submit(
        self, work: Callable[[Progress], _Result], queue: object = None, *, gives_way: bool = True
    ) -> Job[_Result]:
        job = self.runner.submit(work, queue, gives_way=gives_way)
        # The work may refer to widgets, which are best let go of on this thread.
        self._held[job] = work
        return job

    def _schedule(self, seconds: float) -> None:
        timer, wait = self._later if seconds else self._now, round(1000 * seconds)
        if not timer.isActive() or wait < timer.remainingTime():
            timer.start(wait)

    def _emit(self) -> None:
        self._held = {job: work for job, work in self._held.items() if not job.done}
        self.progressed.emit()
        if not self.exclusive:
            self.news.emit()


@cache
def window_jobs() -> WindowJobs:
    return WindowJobs()


def outcome(job: Job[_Result]) -> _Result:
    """Return a finished job's result, or raise its error."""
    if job.error:
        raise job.error
    return cast(_Result, job.result)
