"""The two threads that work ahead of the annotator: one parses, one predicts and trains.

They get snapshots, never the project, and hand plain data to `deliver`, which is called on
their own threads.
"""

import threading
from abc import abstractmethod
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Generic, TypeVar

from pie_annotator.domain import Instance, Model, Parse, Prediction, Progress
from pie_annotator.errors import Cancelled
from pie_annotator.workflows.derived import by_content
from pie_annotator.workflows.parsing import Parsing
from pie_annotator.workflows.predicting import Predicting, collect
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.sketching import Sketch, sketches
from pie_annotator.workflows.training import TrainingJob, check_labels, train
from pie_annotator.workflows.worker import Activity, Worker, explain

_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Parsed:
    parses: dict[str, Parse]


@dataclass(frozen=True)
class Predicted:
    predictions: dict[str, Prediction]


@dataclass(frozen=True)
class Sketched:
    sketches: dict[str, Sketch]


@dataclass(frozen=True)
class Trained:
    job: TrainingJob
    model: Model
    replaces: Model


@dataclass(frozen=True)
class Notice:
    text: str
    # What is not worth a glance away from the sentence is not urgent.
    urgent: bool = True


Update = Parsed | Predicted | Sketched | Trained | Notice
PAUSED = "Paused."


class Lane(Worker, Generic[_Result]):
    """Works through all instances, those about to be seen first.

    From `cancel` until `resume`, it prepares only those.
    """

    def __init__(self, deliver: Callable[[Update], None]) -> None:
        super().__init__()
        self._deliver = deliver
        self._instances: Sequence[Instance] = ()
        self._ahead: Sequence[Instance] = ()
        self._done: set[str] = set()
        self._halted = self._paused = False

    def watch(self, instances: Sequence[Instance]) -> None:
        grown, self._instances = len(instances) > len(self._instances), instances
        # A mend must not end a pause.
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
                self._on_cancel()
                continue
            except Exception as error:
                self._halted = True
                self.activity = Activity(problem=explain(error))
            if not self._halted:
                waiting = self._paused and self._missing(self._instances)
                self.activity = Activity(problem=PAUSED if waiting else "")
            self._wake.wait()
        self._finish()

    def _on_cancel(self) -> None:
        self._cancelled, self._paused = False, True
        # Otherwise the next instance on screen would start the download again.
        if self._missing(self._ahead):
            self._halted = True
            self.activity = Activity(problem=PAUSED)

    def _step(self) -> bool:
        if ahead := self._missing(self._ahead):
            self._work(ahead, until=lambda: self._ahead[:1] != ahead[:1] and self._starving())
            return True
        if not self._paused and (backlog := self._missing(self._instances)):
            self._work(backlog, until=self._wanted_elsewhere)
            return True
        return False

    def _starving(self) -> bool:
        return bool(self._missing(self._ahead[:1]))

    def _wanted_elsewhere(self) -> bool:
        return bool(self._missing(self._ahead))

    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        return [instance for instance in instances if instance.content_key not in self._done]

    def _work(self, instances: Sequence[Instance], until: Callable[[], bool]) -> None:
        with closing(self._compute(instances, self._report)) as batches:
            for results in filter(None, batches):
                self._done.update(results)
                self._deliver(self._update(results))
                if until():
                    return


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


class ModelLane(Lane[Prediction]):
    def __init__(
        self, deliver: Callable[[Update], None], model: Model, preferences: Preferences
    ) -> None:
        super().__init__(deliver)
        self._predicting = Predicting(preferences, lambda text: deliver(Notice(text)))
        self._model = self._wanted_model = model
        self._reached: set[str] = set()
        self._job: TrainingJob | None = None
        self._unacknowledged = self._forced = False
        self._job_lock = threading.Lock()

    @property
    def training(self) -> bool:
        return self._job is not None or self._unacknowledged

    def reached(self, instances: Sequence[Instance]) -> int:
        """How many have been encoded, and predicted by this model or an earlier one."""
        return sum(instance.content_key in self._reached for instance in instances)

    def acknowledge(self) -> None:
        """The last `Trained` is adopted or dropped, so the next run knows what it replaces."""
        self._unacknowledged = False
        self._wake.set()

    def use_model(self, model: Model) -> None:
        self._wanted_model = model
        self._wake.set()

    def train(self, job: TrainingJob, *, even_if_up_to_date: bool = False) -> None:
        """Requests merge: a run in progress ends, and then only the latest is taken up."""
        with self._job_lock:
            self._job, self._forced = job, even_if_up_to_date
        self.resume()

    def drop_request(self) -> None:
        with self._job_lock:
            self._job = None

    def _compute(
        self, instances: Sequence[Instance], progress: Progress
    ) -> Generator[dict[str, Prediction], None, None]:
        wanted = by_content(instances)
        for predictions in self._predicting.predictions(self._model, instances, progress):
            # Before they are yielded, since the caller may not come back for more.
            new = {key: wanted[key] for key in predictions if key not in self._reached}
            for batch in sketches(new, self._predicting, progress):
                self._deliver(Sketched(batch))
            self._reached.update(new)
            yield predictions

    def _update(self, results: dict[str, Prediction]) -> Update:
        return Predicted(results)

    def _finish(self) -> None:
        self._job = None
        self._predicting.release_encoder()

    def _on_cancel(self) -> None:
        super()._on_cancel()
        if self._job and not self._closed:
            self._job = None
            self._deliver(Notice("Training was cancelled. The last model stays in use."))

    def _wanted_elsewhere(self) -> bool:
        return super()._wanted_elsewhere() or self._model is not self._wanted_model or self.training

    def _step(self) -> bool:
        if self._unacknowledged:
            return False
        if self._model is not self._wanted_model:
            self._model, self._done = self._wanted_model, set()
        job = self._job
        if job is None:
            return super()._step()
        try:
            check_labels(job.examples)
            if self._missing(self._ahead):
                return super()._step()
            if unseen := self._missing([instance for instance, _ in job.examples]):
                # Predicting them encodes them, and can give way to the instance on screen.
                self._work(unseen, until=lambda: bool(self._missing(self._ahead)))
                return True
            self._train(job)
        except Cancelled:
            raise
        except Exception as error:
            self._deliver(
                Notice(f"Training failed, and the last model stays in use. {explain(error)}")
            )
        with self._job_lock:
            if self._job is job:
                self._job = None
        return True

    def _train(self, job: TrainingJob) -> None:
        if job.revision == self._model.card.revision and not self._forced:
            self._deliver(Notice("The model is up to date with the labels.", urgent=False))
            return
        model = train(job, self._predicting, self._report)
        collect(self._predicting.predictions(model, self._instances, self._report, encode=False))
        self._unacknowledged = True
        self._deliver(Trained(job, model, replaces=self._model))
