"""Runs long work on threads, with progress and Cancel."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from pie_annotator.domain import Progress
from pie_annotator.errors import Cancelled, PieError
from pie_annotator.giving_way import BackgroundThread, rest_if_asked
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.news import Activity, Reporter, announce

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)
CANCELLED = tr("It was cancelled.")


class Job(Reporter, Generic[_Result]):
    """A piece of work. Once it is `done`, it has a result or an error, and that is announced."""

    def __init__(self, work: Callable[[Progress], _Result], *, quiet: bool = False) -> None:
        """A quiet job was not asked for, so it shows no progress and Cancel does not stop it."""
        super().__init__()
        self._work, self.quiet = work, quiet
        self.result: _Result | None = None
        self.error: Exception | None = None
        # This is the error in words.
        self.problem = ""
        self.begun = self.cancelled = False
        self._done = threading.Event()

    @property
    def done(self) -> bool:
        return self._done.is_set()

    def wait(self, seconds: float | None = None) -> bool:
        """Return whether the job is done by then."""
        return self._done.wait(seconds)

    def cancel(self) -> None:
        self.cancelled = True

    def run(self, also_report: Progress | None = None) -> None:
        def progress(stage: str, done: int = 0, total: int = 0) -> None:
            rest_if_asked()
            if self.cancelled:
                raise Cancelled
            if also_report:
                also_report(stage, done, total)
            if not self.quiet:
                self.set_activity(Activity(stage, done, total))

        self.begun = True
        try:
            if self.cancelled:
                raise Cancelled
            self.result = self._work(progress)
        except Cancelled:
            self.cancelled, self.problem = True, CANCELLED
        except Exception as error:
            self.error, self.problem = error, explain(error)
        # The work may hold a whole project's records, and a view may keep the job for long.
        del self._work
        self.activity = Activity()
        self._done.set()
        announce()


class JobRunner:
    """Runs the jobs of one queue in turn, and different queues side by side.

    A queue has a thread only while it has jobs.
    """

    def __init__(self) -> None:
        self._queues: dict[Hashable, deque[Job[Any]]] = {}
        self._threads: list[threading.Thread] = []
        self._lock, self._closed = threading.Lock(), False

    def submit(
        self,
        work: Callable[[Progress], _Result],
        queue: Hashable = None,
        *,
        quiet: bool = False,
        gives_way: bool = True,
    ) -> Job[_Result]:
        """Start a job, at once unless its `queue` is busy. The first job decides `gives_way`."""
        job = Job(work, quiet=quiet)
        job.cancelled, queue = self._closed, queue or job
        with self._lock:
            if queue in self._queues:
                self._queues[queue].append(job)
                return job
            self._queues[queue] = deque([job])
        thread = BackgroundThread(target=self._run, args=[queue], name="job", daemon=True)
        thread.gives_way = gives_way
        thread.start()
        self._threads = [*(each for each in self._threads if each.is_alive()), thread]
        return job

    def current(self, queue: Hashable) -> Job[Any] | None:
        with self._lock:
            return self._queues[queue][0] if queue in self._queues else None

    def activity(self, queue: Hashable) -> Activity:
        return job.activity if (job := self.current(queue)) else Activity()

    def cancel(self, queue: Hashable) -> None:
        """Cancel the queue's running job, unless it is quiet."""
        if (job := self.current(queue)) and not job.quiet:
            job.cancel()

    def close(self) -> None:
        """Cancel every job, and return at once. `join` waits until they have ended."""
        with self._lock:
            self._closed = True
            for jobs in self._queues.values():
                for job in jobs:
                    job.cancel()

    @property
    def running(self) -> bool:
        return any(each.is_alive() for each in self._threads)

    def join(self) -> None:
        for thread in self._threads:
            thread.join()

    def _run(self, queue: Hashable) -> None:
        jobs = self._queues[queue]
        while True:
            jobs[0].run()
            with self._lock:
                jobs.popleft()
                if not jobs:
                    del self._queues[queue]
                    return


def explain(error: BaseException) -> str:
    """Return the message to show the user for an error, and log it if it is unexpected."""
    if isinstance(error, PieError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr(
            "The computer has run out of memory. Your labels are saved. Close other programs and "
            "try again, or work with a smaller part of the corpus."
        )
    _log.error("Unexpected error", exc_info=error)
    return tr("Unexpected error: {kind}: {problem}", kind=type(error).__name__, problem=error)
