"""The threads that work ahead of the annotator: one parses, and the other predicts and trains.

They get snapshots, never the project, and hand plain data to `deliver`, which is called on
their own threads.
"""

from abc import abstractmethod
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Generic, TypeVar

from pie_annotator.domain import Instance, Model, Parse, Prediction, Progress
from pie_annotator.errors import Cancelled
from pie_annotator.i18n import tr
from pie_annotator.lazy import pieces
from pie_annotator.workflows.jobs.worker import Activity, Worker, explain
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.models.saved_models import Reason
from pie_annotator.workflows.models.similarity_vectors import SimilarityVector
from pie_annotator.workflows.models.training_set import TrainingJob
from pie_annotator.workflows.project.settings import Settings

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Parsed:
    parses: dict[str, Parse]


@dataclass(frozen=True)
class Predicted:
    predictions: dict[str, Prediction]


@dataclass(frozen=True)
class Sketched:
    """New similarity vectors, by content key."""

    similarity_vectors: dict[str, SimilarityVector]


@dataclass(frozen=True)
class Request:
    """A request to train a model."""

    job: TrainingJob
    reason: Reason
    # A chosen model stays in use, whatever labels follow.
    chosen: bool
    # These are the settings at the time of the request. A later choice of model overrules it.
    then: Settings
    # If true, training is skipped when the model in use has this job's revision.
    unless_up_to_date: bool = False


@dataclass(frozen=True)
class Trained:
    request: Request
    model: Model


@dataclass(frozen=True)
class Notice:
    text: str
    # An urgent notice is worth a look away from the sentence.
    urgent: bool = True


Update = Parsed | Predicted | Sketched | Trained | Notice
PAUSED = tr("Paused.")


class Lane(Worker, Generic[_Result]):
    """A thread that works through all instances, those about to be seen first.

    From `cancel` until `resume`, it prepares only those.
    """

    def __init__(self, deliver: Callable[[Update], None]) -> None:
        super().__init__()
        self._deliver = deliver
        self._instances: Sequence[Instance] = ()
        self._ahead: Sequence[Instance] = ()
        self._done: set[str] = set()
        # The work on all instances is suspended and resumed, since finding its place is slow.
        self._backlog: Generator[dict[str, _Result], None, None] | None = None
        self._backlog_of: Sequence[Instance] | None = None
        self._halted = self._paused = False

    def watch(self, instances: Sequence[Instance]) -> None:
        grown, self._instances = len(instances) > len(self._instances), instances
        # New instances end a pause, but an edit does not.
        if grown:
            self.resume()
        self._wake.set()

    def look_ahead(self, instances: Sequence[Instance]) -> None:
        self._ahead = instances
        self._wake.set()

    def resume(self) -> None:
        self._cancelled = self._halted = self._paused = False
        self._wake.set()

    @abstractmethod
    def _compute(
        self, instances: Sequence[Instance], progress: Progress
    ) -> Generator[dict[str, _Result], None, None]: ...

    @abstractmethod
    def _update(self, results: dict[str, _Result]) -> Update: ...

    @abstractmethod
    def _finish(self) -> None: ...

    def _run(self) -> None:
        while not self._closed:
            self._wake.clear()
            try:
                self._check()
                if not self._halted and self._step():
                    continue
            except Cancelled:
                self._drop_backlog()
                self._on_cancel()
                continue
            except Exception as error:
                self._drop_backlog()
                self._halted = True
                self.activity = Activity(problem=explain(error))
            if not self._halted:
                waiting = self._paused and self._any_missing()
                self.activity = Activity(problem=PAUSED if waiting else "")
            self._wake.wait()
        self._drop_backlog()
        self._finish()

    def _on_cancel(self) -> None:
        self._cancelled, self._paused = False, True
        # Halt altogether, or the next instance on screen would start the download again.
        if self._missing(self._ahead):
            self._halted = True
            self.activity = Activity(problem=PAUSED)

    def _step(self) -> bool:
        """Do the most urgent piece of work, and return whether there was any."""
        if ahead := self._missing(self._ahead):
            self._work(
                ahead, until=lambda: self._ahead[:1] != ahead[:1] and self._current_is_missing()
            )
            return True
        if self._paused:
            return False
        if self._backlog_of is not (instances := self._instances):
            self._drop_backlog()
            missing, self._backlog_of = self._missing(instances), instances
            self._backlog = self._compute(missing, self._report) if missing else None
        if not self._backlog:
            return False
        if self._deliver_batches(self._backlog, until=self._wanted_elsewhere):
            self._backlog = None
        return True

    def _drop_backlog(self) -> None:
        if self._backlog:
            self._backlog.close()
        self._backlog = self._backlog_of = None

    def _any_missing(self) -> bool:
        return any(map(self._missing, pieces(self._instances)))

    def _current_is_missing(self) -> bool:
        return bool(self._missing(self._ahead[:1]))

    def _wanted_elsewhere(self) -> bool:
        return bool(self._missing(self._ahead))

    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        return [instance for instance in instances if instance.content_key not in self._done]

    def _work(self, instances: Sequence[Instance], until: Callable[[], bool]) -> None:
        with closing(self._compute(instances, self._report)) as batches:
            self._deliver_batches(batches, until)

    def _deliver_batches(
        self, batches: Iterable[dict[str, _Result]], until: Callable[[], bool]
    ) -> bool:
        """Deliver batches until `until` is true, and return whether all were delivered."""
        for results in filter(None, batches):
            self._done.update(results)
            self._deliver(self._update(results))
            if until():
                return False
        return True


class ParseLane(Lane[Parse]):
    def __init__(self, deliver: Callable[[Update], None], parsing: Parsing) -> None:
        super().__init__(deliver)
        self._parsing = parsing

    def _compute(
        self, instances: Sequence[Instance], progress: Progress
    ) -> Generator[dict[str, Parse], None, None]:
        return self._parsing.parses(instances, progress)

    def _update(self, results: dict[str, Parse]) -> Update:
        return Parsed(results)

    def _finish(self) -> None:
        self._parsing.close()
