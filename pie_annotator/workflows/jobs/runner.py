"""Runs jobs that someone has asked for, such as cross-checks and curves, on a thread."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pie_annotator.domain import Progress
from pie_annotator.errors import Cancelled
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.worker import Activity, Worker, explain, rest_if_asked

_Result = TypeVar("_Result")
CANCELLED = tr("It was cancelled.")


@dataclass
class Errand(Generic[_Result]):
    """A background job.

    Once it is `done`, it has a result or a problem. `work` must not touch the project.
    """

    work: Callable[[Progress], _Result]
    # A quiet job was not asked for, so it shows no progress and Cancel does not stop it.
    quiet: bool = False
    result: _Result | None = None
    problem: str = ""
    begun: bool = False
    done: bool = False
    dropped: bool = False

    def drop(self) -> None:
        self.dropped = True

    def run(self, progress: Progress) -> None:
        self.begun = True
        try:
            if self.dropped:
                raise Cancelled
            self.result = self.work(progress)
        except Cancelled:
            self.problem = CANCELLED
        except Exception as error:
            self.problem = explain(error)
        self.done = True


class Errands(Worker):
    """A thread that runs jobs one at a time, in the order in which they were added."""

    def __init__(self, *, gives_way: bool = True) -> None:
        super().__init__(gives_way=gives_way)
        self._waiting: deque[Errand[Any]] = deque()
        self._current: Errand[Any] | None = None

    def add(self, errand: Errand[Any]) -> None:
        self._waiting.append(errand)
        self._wake.set()

    def cancel(self) -> None:
        if (current := self._current) and not current.quiet:
            current.drop()

    def _check(self) -> None:
        if self._closed or (self._current and self._current.dropped):
            raise Cancelled

    def _report_quietly(self, stage: str, done: int = 0, total: int = 0) -> None:
        rest_if_asked()
        self._check()

    def _run(self) -> None:
        while not self._closed:
            self._wake.clear()
            if not self._waiting:
                self._wake.wait()
                continue
            errand = self._current = self._waiting.popleft()
            errand.run(self._report_quietly if errand.quiet else self._report)
            self._current, self.activity = None, Activity()
        # Drop the waiting jobs, since each may hold a snapshot.
        self._waiting.clear()
