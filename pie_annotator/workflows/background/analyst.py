"""Works out what the window shows of a model's attention, in the background."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from pie_annotator.domain import Instance, Model, Prediction, Progress
from pie_annotator.workflows.attention.masking import Effects, measure_effects
from pie_annotator.workflows.attention.study import Study
from pie_annotator.workflows.jobs.runner import Errand, Errands
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import ActiveModel
from pie_annotator.workflows.project.project import Project

_Result = TypeVar("_Result")


class Analyst:
    """Runs attention studies and measures word effects, each on its own thread."""

    def __init__(self, project: Project, predicting: Callable[[], Predicting]) -> None:
        self._project = project
        # Nobody labels while a study is being waited for.
        self.studying, self.measuring = Errands(gives_way=False), Errands()
        self._new_predicting, self._predicting = predicting, predicting()
        self._measured: tuple[tuple[str, str], Errand[Effects]] | None = None

    def predicting(self) -> Predicting:
        """Return a new `Predicting` for a job on another thread."""
        predicting = self._new_predicting()
        predicting.expected = list(self._project.instances.values())
        return predicting

    def send(self, work: Callable[[], _Result]) -> Errand[_Result]:
        errand = Errand(lambda progress: work(), quiet=True)
        self.studying.add(errand)
        return errand

    def study(
        self, perspective: Perspective, selection: Selection, active: ActiveModel
    ) -> Errand[Study]:
        """Start a study with its first table. `studying` reports the progress."""
        perspective = perspective.snapshot()
        errand = Errand(
            lambda progress: Study.of(perspective, selection, active, progress).with_table()
        )
        self.studying.add(errand)
        return errand

    def effects(
        self, instance: Instance, prediction: Prediction, model: Model
    ) -> Errand[Effects] | None:
        """Start measuring each word's effect, and drop any earlier request.

        Return None if the prediction is another model's.
        """
        key = instance.content_key, prediction.model
        if self._measured and self._measured[0] == key:
            return self._measured[1]
        if prediction.model != model.card.id:
            return None
        self._drop()
        self._predicting.expected = list(self._project.instances.values())
        errand = Errand(partial(self._measure, instance, prediction, model))
        self._measured = key, errand
        self.measuring.add(errand)
        return errand

    def rest(self) -> None:
        """Free the memory of the encoder that has measured the effects."""
        self._drop()
        self.measuring.add(Errand(lambda progress: self._predicting.release()))

    def _drop(self) -> None:
        if self._measured:
            self._measured[1].drop()
        self._measured = None

    def _measure(
        self, instance: Instance, prediction: Prediction, model: Model, progress: Progress
    ) -> Effects:
        return measure_effects(instance, prediction, model, self._predicting, progress)
