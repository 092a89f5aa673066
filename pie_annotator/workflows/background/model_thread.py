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
    """Predicts, and runs tasks such as training one at a time and in order.

    The instances about to be seen never wait for a task.
    """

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
        self._with_vectors: set[str] = set()
        self._all_with_vectors: Sequence[Instance] = ()
        self._tasks: list[_Task] = []
        self._tasks_lock = threading.Lock()
        self._unacknowledged = self._predicts_during_task = False

    @property
    def training(self) -> bool:
        return bool(self._tasks) or self._unacknowledged

    def watch(self, instances: Sequence[Instance]) -> None:
        self.predicting.expected = instances
        super().watch(instances)

    def reached(self, instances: Sequence[Instance]) -> int:
        """Return how many of these instances the usual encoder has encoded."""
        return len(instances) - len(self._without_vectors(instances))

    def acknowledge(self) -> None:
        """Note that the last `Trained` is adopted or dropped.

        The next run waits for this, so that it knows which model it replaces.
        """
        self._unacknowledged = False
        self._wake.set()

    def use_model(self, model: Model) -> None:
        self._wanted_model = model
        # What stopped the last model may not stop this one.
        self._halted = self._halted and self._paused
        self._wake.set()

    def add(self, task: _Task) -> None:
        """Queue a task. A routine run replaces any that is waiting, but not one in progress."""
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
            # Make the vectors before yielding, since the caller may not come back for more.
            self._make_vectors(
                self._without_vectors([wanted[key] for key in predictions]), encode=False
            )
            yield predictions

    def _missing(self, instances: Sequence[Instance]) -> list[Instance]:
        """Return the instances still to predict.

        Without a model there are none, and there is only encoding to do, which the first run will
        need.
        """
        return super()._missing(instances) if is_trained(self._model) else []

    def _without_vectors(self, instances: Sequence[Instance]) -> list[Instance]:
        return [each for each in instances if each.content_key not in self._with_vectors]

    def _make_vectors(self, instances: Sequence[Instance], *, encode: bool) -> None:
        """Make and deliver the similarity vectors of these instances.

        Similar instances and the cross-check need the usual encoder, whatever model is in use.
        """
        made = similarity_vectors(
            by_content(instances), self._features, self.predicting, self._report, encode=encode
        )
        with closing(made) as batches:
            for batch in batches:
                self._with_vectors.update(batch)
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
            self._predicts_during_task = True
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
        rest = () if instances is self._all_with_vectors else instances
        if lacking := self._without_vectors([*self._ahead, *rest]):
            self._make_vectors(lacking, encode=True)
        else:
            self._all_with_vectors = instances
        return bool(lacking)

    def _task_progress(self, stage: str, done: int = 0, total: int = 0) -> None:
        """Report a task's progress, and predict what is about to be seen: it may take hours."""
        self._follow_model()
        if self._predicts_during_task and (ahead := self._missing(self._ahead)):
            try:
                self._work(ahead, until=lambda: False)
            except Cancelled:
                raise
            except Exception:
                # The task may fix this error. If not, it comes again later and is reported then.
                self._predicts_during_task = False
        self._report(stage, done, total)

    def _run_errand(self, errand: Errand[Any]) -> None:
        def progress(stage: str, done: int = 0, total: int = 0) -> None:
            if errand.dropped:
                raise Cancelled
            self._task_progress(stage, done, total)

        errand.run(progress)
        self._check()

    def _try(self, request: Request) -> bool:
        """Carry out a request, or a step that comes before it. Return whether it is over."""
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
        model = train(request.job, self.predicting, self._task_progress)
        finish(
            self.predicting.predictions(model, self._instances, self._task_progress, encode=False)
        )
        model = shelved(model, request.job.project)
        self._unacknowledged = True
        self._deliver(Trained(request, model))


def _is_routine(task: _Task) -> bool:
    return isinstance(task, Request) and task.reason is Reason.AUTOMATIC
