"""The threads that work through all instances ahead of the annotator, and save evidence."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from contextlib import closing

from pie_annotator.domain import Instance, Progress
from pie_annotator.errors import Cancelled
from pie_annotator.giving_way import BackgroundThread, rest_if_asked
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.news import Activity, Reporter, announce
from pie_annotator.workflows.jobs.runner import explain
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.project.project import Project

PAUSED = tr("Paused.")
# This is work that yields after each batch that it has saved, so that it can be left there.
Batches = Generator[None, None, None]
_READ_AT_ONCE = 500


class InstanceThread(Reporter, ABC):
    """A thread that works through all instances, those about to be seen first.

    From `cancel` until `resume`, it prepares only those.
    """

    def __init__(self, project: Project, evidence: Evidence) -> None:
        super().__init__()
        self._project, self._evidence = project, evidence
        self._ahead: Sequence[Instance] = ()
        # Nothing is missing from these, which saves asking again.
        self._ready: Sequence[Instance] = ()
        # The work on all instances is suspended and resumed, since finding its place is slow.
        self._backlog: Batches | None = None
        self._backlog_is_outdated = False
        self._halted = self._paused = self._cancelled = self._closed = False
        self._wake = threading.Event()
        self._thread = BackgroundThread(target=self._run, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def follow_corpus(self, *, grown: bool) -> None:
        """Look at all instances again. New ones end a pause, but an edit does not."""
        self._backlog_is_outdated = True
        if grown:
            self.resume()
        self._wake.set()

    def look_ahead(self, instances: Sequence[Instance]) -> None:
        self._ahead = instances
        self._wake.set()

    def cancel(self) -> None:
        self._cancelled = True
        self._wake.set()

    def resume(self) -> None:
        self._cancelled = self._halted = self._paused = False
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def join(self) -> None:
        if self.running:
            self._thread.join()

    @abstractmethod
    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        """Return those of these instances that lack this thread's evidence."""

    @abstractmethod
    def _all_missing(self) -> list[int]:
        """Return the positions of all instances that lack it."""

    @abstractmethod
    def _compute(self, instances: Sequence[Instance], progress: Progress) -> Batches: ...

    @abstractmethod
    def _finish(self) -> None: ...

    def _work_on_all(self) -> Batches:
        return self._in_pieces(self._all_missing(), self._compute, self._report)

    def _in_pieces(
        self,
        positions: Sequence[int],
        compute: Callable[[Sequence[Instance], Progress], Batches],
        report: Progress,
    ) -> Batches:
        """Compute for a few instances at a time, so that memory stays flat."""
        for start in range(0, len(positions), _READ_AT_ONCE):
            piece = list(self._project.instances_at(positions[start : start + _READ_AT_ONCE]))

            def progress(stage: str, done: int = 0, total: int = 0, start: int = start) -> None:
                # A download counts bytes, and everything else the piece's instances.
                if 0 < total <= _READ_AT_ONCE:
                    done, total = start + done, len(positions)
                report(stage, done, total)

            self._check()
            yield from compute(piece, progress)
            yield

    def _run(self) -> None:
        while not self._closed:
            self._wake.clear()
            try:
                rest_if_asked()
                self._check()
                if not self._halted:
                    if self._step():
                        continue
                    waiting = self._paused and self._all_missing()
                    self.set_activity(Activity(problem=PAUSED if waiting else ""))
            except Cancelled:
                self._drop_backlog()
                self._on_cancel()
                continue
            except Exception as error:
                self._drop_backlog()
                self._halted = True
                self.set_activity(Activity(problem=explain(error)))
            self._wake.wait()
        self._drop_backlog()
        self._finish()

    def _report(self, stage: str, done: int = 0, total: int = 0) -> None:
        rest_if_asked()
        self._check()
        self.set_activity(Activity(stage, done, total))

    def _check(self) -> None:
        if self._cancelled or self._closed:
            raise Cancelled

    def _on_cancel(self) -> None:
        self._cancelled, self._paused = False, True
        # Halt altogether, or the next instance on screen would start the download again.
        if not self._closed and self._missing_ahead():
            self._halted = True
            self.set_activity(Activity(problem=PAUSED))

    def _step(self) -> bool:
        """Do the most urgent piece of work, and return whether there was any."""
        if ahead := self._missing_ahead():
            self._work(ahead, until=lambda: self._ahead[:1] != ahead[:1] and self._is_waited_for())
            return True
        if self._paused:
            return False
        if self._backlog_is_outdated:
            self._drop_backlog()
            self._backlog_is_outdated = False
            self._backlog = self._work_on_all()
        if not self._backlog:
            return False
        if self._go_through(self._backlog, until=self._wanted_elsewhere):
            self._backlog = None
        return True

    def _drop_backlog(self) -> None:
        """Leave the work on all instances, which then begins anew."""
        if self._backlog:
            self._backlog.close()
            self._backlog_is_outdated = True
        self._backlog = None

    def _missing_ahead(self) -> list[Instance]:
        ahead = self._ahead
        missing = [] if ahead is self._ready else self._missing(ahead)
        if not missing:
            self._ready = ahead
        return missing

    def _is_waited_for(self) -> bool:
        return bool(self._missing(self._ahead[:1]))

    def _wanted_elsewhere(self) -> bool:
        return self._backlog_is_outdated or bool(self._missing_ahead())

    def _work(self, instances: Sequence[Instance], until: Callable[[], bool]) -> None:
        with closing(self._compute(instances, self._report)) as batches:
            self._go_through(batches, until)

    def _go_through(self, batches: Batches, until: Callable[[], bool]) -> bool:
        """Work until `until` is true, and return whether all is done."""
        for _ in batches:
            announce()
            if until():
                return False
        return True


class ParseThread(InstanceThread):
    """Feeds the parser's child process."""

    def __init__(self, project: Project, evidence: Evidence, parsing: Parsing) -> None:
        super().__init__(project, evidence)
        self._parsing = parsing

    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        return self._evidence.without("parses", instances)

    def _all_missing(self) -> list[int]:
        return self._evidence.lacking("parses")

    def _compute(self, instances: Sequence[Instance], progress: Progress) -> Batches:
        for parses in self._parsing.parses(self._missing(instances), progress):
            self._evidence.add_parses(parses)
            yield

    def _finish(self) -> None:
        self._parsing.close()
