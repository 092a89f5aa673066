"""Scores and compares an open project's models in the background."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from pie_annotator.domain import Model, ModelCard, Progress, Split
from pie_annotator.errors import PieError
from pie_annotator.learning.saved_texts import shown
from pie_annotator.stats.figures.drawing import Look, draw_losses
from pie_annotator.workflows.jobs.runner import Job, JobRunner
from pie_annotator.workflows.models import caches
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring import evaluating
from pie_annotator.workflows.scoring.evaluating import Comparison, Evaluation
from pie_annotator.workflows.scoring.gold import Scope

_Result = TypeVar("_Result")
LazyScope = Callable[[], Scope]


def lazy_scope(project: Project, split: Split | None) -> LazyScope:
    """Snapshot the project now, and leave working out the scope to the first job that needs it."""
    return cache(partial(Scope.of, project.snapshot(), split))


class Scorer:
    """Scores models in a queue of their own, so that they wait for no training or cross-check."""

    def __init__(self, jobs: JobRunner, predicting: Predicting) -> None:
        self._jobs, self._predicting = jobs, predicting

    def evaluation(self, scope: LazyScope, model: Model) -> Job[Evaluation]:
        def work(progress: Progress) -> Evaluation:
            result = evaluating.evaluation(scope(), model, self._predicting, progress)
            _ = result.estimates
            return result

        return self._send(work)

    def comparison(self, scope: LazyScope, first: Model, second: Model) -> Job[Comparison]:
        def work(progress: Progress) -> Comparison:
            result = evaluating.comparison(scope(), first, second, self._predicting, progress)
            _ = result.gaps, result.first.figures, result.second.figures
            return result

        return self._send(work)

    def cached_evaluation(self, scope: LazyScope, card: ModelCard) -> Job[Evaluation | None]:
        """Score a model from cached predictions alone, so that listing models runs none."""
        return self._send(partial(_from_cache, scope, card), quiet=True)

    def losses(self, card: ModelCard, look: Look) -> Job[bytes]:
        curves = {shown(name): curve for name, curve in card.losses.items()}
        return self._send(lambda progress: draw_losses(curves, ".png", look), quiet=True)

    def _send(self, work: Callable[[Progress], _Result], *, quiet: bool = False) -> Job[_Result]:
        def run(progress: Progress) -> _Result:
            try:
                return work(progress)
            finally:
                self._predicting.release()

        return self._jobs.submit(run, self, quiet=quiet)


def _from_cache(scope: LazyScope, card: ModelCard, progress: Progress) -> Evaluation | None:
    try:
        gold = scope().gold(card)
    except PieError:
        return None
    wanted = caches.by_content(gold.instances)
    if len(cached := caches.cached_predictions(card.id, wanted)) < len(wanted):
        return None
    labels = {each.id: cached[each.content_key].label for each in gold.instances}
    result = evaluating.evaluate(gold, labels, card)
    _ = result.figures
    return result
