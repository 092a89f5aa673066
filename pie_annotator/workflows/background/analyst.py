"""Works out what the window shows of a model's attention, in the background."""

import time
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeVar

from pie_annotator.domain import Instance, Model, Prediction, Progress
from pie_annotator.giving_way import seconds_since_key
from pie_annotator.workflows.attention.effects import Effects, measure_effects
from pie_annotator.workflows.attention.study import Study
from pie_annotator.workflows.jobs.runner import Job, JobRunner
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import ActiveModel
from pie_annotator.workflows.project.project import Project

_Result = TypeVar("_Result")
_STUDIES, _EFFECTS = "studies", "effects"
_REMEMBERED = 30
# Measuring takes every core, so it waits this long after its request and after each key. The
# instance is painted meanwhile, also when torch has yet to be loaded.
CALM_SECONDS = 0.4


class Analyst:
    """Runs attention studies and measures word effects, each in a queue of its own."""

    def __init__(
        self, project: Project, jobs: JobRunner, predicting: Callable[[], Predicting]
    ) -> None:
        self._project, self._jobs, self._new_predicting = project, jobs, predicting
        self._predicting = self.predicting()
        # The keys are an instance's content and a model.
        self._measured: dict[tuple[str, str], Job[Effects]] = {}

    def predicting(self) -> Predicting:
        """Return a new `Predicting` for a job on another thread."""
        predicting = self._new_predicting()
        predicting.expected = self._project.for_models_lazily()
        return predicting

    def send(self, work: Callable[[], _Result]) -> Job[_Result]:
        return self._jobs.submit(lambda progress: work(), _STUDIES, quiet=True)

    def study(
        self, perspective: Perspective, selection: Selection, active: ActiveModel
    ) -> Job[Study]:
        """Start a study with its first table."""
        study = partial(Study.of, perspective.snapshot(), selection, active)
        return self._jobs.submit(lambda progress: study(progress).with_table(), _STUDIES)

    def effects(
        self, wanted: Sequence[tuple[Instance, Prediction]], model: Model
    ) -> Job[Effects] | None:
        """Measure these instances' word effects in turn, and drop other unfinished requests.

        Return the job for the first, or None if its prediction is a model's that is gone.
        """
        keys = [(instance.content_key, said.model) for instance, said in wanted]
        waiting = [key for key, job in self._measured.items() if not job.done]
        # The queue works in order, so nothing may stand before the first.
        is_behind = (
            bool(keys) and keys[0] not in self._measured and wanted[0][1].model == model.card.id
        )
        for key in waiting:
            if is_behind or key not in keys:
                self._measured.pop(key).cancel()
        for key, (instance, said) in zip(keys, wanted, strict=True):
            if key not in self._measured and said.model == model.card.id:
                measure = partial(self._measure, instance, said, model, time.monotonic())
                self._measured[key] = self._jobs.submit(measure, _EFFECTS)
        for key in [each for each in self._measured if each not in keys][:-_REMEMBERED]:
            del self._measured[key]
        return self._measured.get(keys[0]) if keys else None

    def forget_failures(self) -> None:
        self._measured = {key: job for key, job in self._measured.items() if not job.problem}

    def rest(self) -> None:
        """Forget the effects, and free the memory of the encoder that has measured them."""
        for job in self._measured.values():
            job.cancel()
        self._measured = {}
        self._jobs.submit(lambda progress: self._predicting.release(), _EFFECTS)

    def _measure(
        self,
        instance: Instance,
        prediction: Prediction,
        model: Model,
        asked: float,
        progress: Progress,
    ) -> Effects:
        def between_keys(stage: str, done: int = 0, total: int = 0) -> None:
            progress(stage, done, total)
            while (early := CALM_SECONDS - min(seconds_since_key(), time.monotonic() - asked)) > 0:
                time.sleep(early)
                progress(stage, done, total)

        between_keys("")
        return measure_effects(instance, prediction, model, self._predicting, between_keys)
