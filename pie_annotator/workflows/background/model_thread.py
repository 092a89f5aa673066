"""The thread that predicts and trains."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from typing import Any

from pie_annotator.domain import Instance, Model, Prediction, Progress
from pie_annotator.errors import Cancelled
from pie_annotator.i18n import tr
from pie_annotator.lazy import finish
from pie_annotator.learning.encoding.encoders import USUAL_FEATURES
from pie_annotator.learning.kinds import KINDS, QUICK
from pie_annotator.workflows.background.threads import (
    Lane,
    Notice,
    Predicted,
    Request,
    Sketched,
    Trained,
    Update,
)
from pie_annotator.workflows.jobs.runner import CANCELLED, Errand
from pie_annotator.workflows.jobs.worker import explain
from pie_annotator.workflows.models.caches import by_content
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import Reason, is_trained, shelved
from pie_annotator.workflows.models.similarity_vectors import similarity_vectors
from pie_annotator.workflows.models.training import train
from pie_annotator.workflows.models.training_set import check_labels
from pie_annotator.workflows.system.preferences import Preferences

_Task = Request | Errand[Any]


class ModelThread(Lane[Prediction]):
    """Tasks run one at a time and in order. The instances about to be seen never wait for them."""

    def __init__(
        self,
        deliver: Callable[[Update], None],
        model: Model,
        language: str,
        preferences: Preferences,
    ) -> None:
        super().__init__(deliver)
        self.predicting = Predicting(preferences, lambda text: deliver(Notice(text)))
        self._model = self._wanted_model = model
        self._features = USUAL_FEATURES[language]
        self._sketched: set[str] = set()
        self._all_sketched: Sequence[Instance] = ()
        self._tasks: list[_Task] = []
        self._tasks_lock = threading.Lock()
        self._unacknowledged = self._attending = False

    @property
    def training(self) -> bool:
        return bool(self._tasks) or self._unacknowledged

    def watch(self, instances: Sequence[Instance]) -> None:
        self.predicting.expected = instances
        super().watch(instances)

    def reached(self, instances: Sequence[Instance]) -> int:
        """How many the usual encoder has encoded."""
        return len(instances) - len(self._unsketched(instances))

    def acknowledge(self) -> None:
        """The last `Trained` is adopted or dropped, so the next run knows what it replaces."""
        self._unacknowledged = False
        self._wake.set()

    def use_model(self, model: Model) -> None:
        self._wanted_model = model
        # What stopped the last model may not stop this one.
        self._halted = self._halted and self._paused
        self._wake.set()

    def add(self, task: _Task) -> None:
        """Routine runs merge: one in progress ends, and then only the latest is taken up."""
        if _is_routine(task):
            self.drop_routine()
        with self._tasks_lock:
            self._tasks = [*self._tasks, task]
        self.resume()

    def drop_routine(self) -> None:
        self._keep(lambda each: not _is_routine(each))

    def _keep(self, wanted: Callable[[_Task], bool]) -> None:
        with self._tasks_lock:
            self._tasks = list(filter(wanted, self._tasks))

    def _compute(
        self, instances: Sequence[Instance], progress: Progress
    ) -> Generator[dict[str, Prediction], None, None]:
        wanted = by_content(instances)
        for predictions in self.predicting.predictions(self._model, instances, progress):
            # Before they are yielded, since the caller may not come back for more.
            self._sketch(self._unsketched([wanted[key] for key in predictions]), encode=False)
            yield predictions

    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        """Without a model there is only encoding to do, which the first run will need."""
        return super()._missing(instances) if is_trained(self._model) else []

    def _unsketched(self, instances: Sequence[Instance]) -> list[Instance]:
        return [each for each in instances if each.content_key not in self._sketched]

    def _sketch(self, instances: Sequence[Instance], *, encode: bool) -> None:
        """Precedents and the cross-check need the usual encoder, whatever model is in use."""
        made = similarity_vectors(
            by_content(instances), self._features, self.predicting, self._report, encode=encode
        )
        with closing(made) as batches:
            for batch in batches:
                self._sketched.update(batch)
                self._deliver(Sketched(batch))
                if encode and self._wanted_elsewhere():
                    return

    def _update(self, results: dict[str, Prediction]) -> Update:
        return Predicted(results)

    def _finish(self) -> None:
        self._tasks = []
        self.predicting.release()

    def _on_cancel(self) -> None:
        super()._on_cancel()
        with self._tasks_lock:
            tasks, self._tasks = self._tasks, []
        for errand in (each for each in tasks if isinstance(each, Errand)):
            errand.problem, errand.done = CANCELLED, True
        kinds = [KINDS[each.job.options.kind] for each in tasks if isinstance(each, Request)]
        if kinds and not self._closed:
            sentences = [tr("Training was cancelled. The last model stays in use.")]
            if kinds[0].slow:
                sentences.append(tr("Train with the same settings to go on from there."))
            self._deliver(Notice(" ".join(sentences)))

    def _wanted_elsewhere(self) -> bool:
        return super()._wanted_elsewhere() or self._model is not self._wanted_model or self.training

    def _follow_model(self) -> None:
        if self._model is not self._wanted_model:
            self._model, self._done, self._backlog_of = self._wanted_model, set(), None

    def _step(self) -> bool:
        if self._unacknowledged:
            return False
        self._follow_model()
        if task := next(iter(self._tasks), None):
            self._attending = True
            # The task may encode what the backlog was about to.
            self._drop_backlog()
            if isinstance(task, Errand):
                self._run_errand(task)
            elif not self._try(task):
                return True
            self._keep(lambda each: each is not task)
            return True
        if super()._step():
            return True
        if self._paused:
            return False
        instances = self._instances
        rest = () if instances is self._all_sketched else instances
        if unsketched := self._unsketched([*self._ahead, *rest]):
            self._sketch(unsketched, encode=True)
        else:
            self._all_sketched = instances
        return bool(unsketched)

    def _attend(self, stage: str, done: int = 0, total: int = 0) -> None:
        """The `Progress` of a task, which may take hours."""
        self._follow_model()
        if self._attending and (ahead := self._missing(self._ahead)):
            try:
                self._work(ahead, until=lambda: False)
            except Cancelled:
                raise
            except Exception:
                # The task may be what mends it. If not, it fails again afterwards, and is told.
                self._attending = False
        self._report(stage, done, total)

    def _run_errand(self, errand: Errand[Any]) -> None:
        def progress(stage: str, done: int = 0, total: int = 0) -> None:
            if errand.dropped:
                raise Cancelled
            self._attend(stage, done, total)

        errand.run(progress)
        self._check()

    def _try(self, request: Request) -> bool:
        """Whether it is over."""
        job, in_use = request.job, self._model.card
        try:
            check_labels(job.examples, job.options.corpora)
            features = job.options.features or self._features
            if _is_routine(request) and in_use.kind == QUICK and in_use.features == features:
                # Predicting them encodes them, so they need not wait for the new model.
                if self._missing(self._ahead):
                    return not super()._step()
                if unseen := self._missing([instance for instance, _ in job.examples]):
                    self._work(unseen, until=lambda: bool(self._missing(self._ahead)))
                    return False
            if request.unless_up_to_date and job.revision == in_use.revision:
                self._deliver(Notice(tr("The model is up to date with the labels."), urgent=False))
            else:
                self._train(request)
        except Cancelled:
            raise
        except Exception as error:
            self._deliver(
                Notice(
                    tr(
                        "Training failed, and the last model stays in use. {problem}",
                        problem=explain(error),
                    )
                )
            )
        return True

    def _train(self, request: Request) -> None:
        model = train(request.job, self.predicting, self._attend)
        finish(self.predicting.predictions(model, self._instances, self._attend, encode=False))
        model = shelved(model, request.job.project)
        self._unacknowledged = True
        self._deliver(Trained(request, model))


def _is_routine(task: _Task) -> bool:
    return isinstance(task, Request) and task.reason is Reason.AUTOMATIC
