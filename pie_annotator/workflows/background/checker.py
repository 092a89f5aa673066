"""Runs the cross-check, curves and the search for near duplicates in the background."""

import json
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple, TypeVar

from pie_annotator.domain import Instance, Progress, digest
from pie_annotator.errors import ModelError, StorageError
from pie_annotator.i18n import count, plural, tr
from pie_annotator.stats.near_duplicates import Group, find_twins
from pie_annotator.store.cache import Cache
from pie_annotator.workflows.background.model_thread import ModelThread
from pie_annotator.workflows.background.threads import PAUSED
from pie_annotator.workflows.jobs.runner import Errand, Errands
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.models.caches import twin_cache
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring import curves
from pie_annotator.workflows.scoring.crosscheck import (
    Crosscheck,
    CrosscheckJob,
    crosscheck,
    crosscheck_cache,
    last_crosscheck,
)

_Result = TypeVar("_Result")
_WAITING_SECONDS = 0.2


class Drawing(NamedTuple):
    chart: curves.Chart
    png: bytes


class Checker:
    """Starts jobs from the project's thread, and takes their results into the evidence.

    The jobs run in the order in which they were started.
    """

    def __init__(
        self, project: Project, evidence: Evidence, models: ModelThread, predicting: Predicting
    ) -> None:
        self.errands = Errands()
        self._crosschecking: Errand[Crosscheck] | None = None
        self._project, self._evidence = project, evidence
        self._models, self._predicting = models, predicting
        self._seen_reshapings: int | None = None
        # The encoder is working through these, which may change while a job waits for it.
        self._watched: Sequence[Instance] = ()
        self._twins: Errand[Mapping[str, Group]] = Errand(lambda progress: {})
        self._loading_last: Errand[Crosscheck | None] = Errand(lambda progress: None)

    @property
    def busy(self) -> bool:
        """Whether a cross-check is running, or `poll` has yet to take in its result."""
        if (errand := self._crosschecking) is None:
            return False
        taken_in = errand.result is None or errand.result is self._evidence.crosscheck
        return not (errand.done and taken_in)

    @property
    def twins_known(self) -> bool:
        return self._evidence.twins is self._twins.result

    def poll(self) -> bool:
        """Take in finished results, and return whether there is new evidence."""
        self._follow_corpus()
        evidence = self._evidence
        twins, check = evidence.twins, evidence.crosscheck
        if self._twins.result is not None:
            evidence.twins = self._twins.result
        new = self._crosschecking.result if self._crosschecking else None
        evidence.crosscheck = new or check or self._loading_last.result
        return twins is not evidence.twins or check is not evidence.crosscheck

    def crosscheck(self) -> None:
        """Start a cross-check. One that is under way goes on, since its result stays true."""
        if not self.busy:
            self._follow_corpus()
            project, twins = self._project.snapshot(), self._twins

            def work(predicting: Predicting, progress: Progress) -> Crosscheck:
                job = CrosscheckJob.of(project)
                groups = find_twins(job.instances) if twins.result is None else twins.result
                return crosscheck(job, groups, predicting, progress)

            self._crosschecking = self._send(work)

    def chart(self, look: curves.Look, budget: int | None = None) -> Errand[Drawing]:
        """Start drawing the learning curve or, with a `budget`, a simulation of each strategy."""
        project = self._project.snapshot()

        def work(predicting: Predicting, progress: Progress) -> Drawing:
            job = curves.CurveJob.of(project)
            if budget is None:
                chart = curves.learning_curve(job, predicting, progress)
            else:
                chart = curves.simulate(job, curves.STRATEGIES, budget, predicting, progress)
            return Drawing(chart, chart.picture(".png", look))

        return self._send(work)

    def describe(self) -> str:
        """Return the state of the cross-check in words."""
        check, errand = self._evidence.crosscheck, self._crosschecking
        if errand and not errand.begun and self.errands.activity.stage:
            return tr("The cross-check begins once the curve under Progress is drawn or cancelled.")
        if self.busy:
            return tr("Cross-checking the labels in the background…")
        if errand and errand.problem:
            state = tr("The last cross-check stands.") if check else tr("No cross-check.")
            return f"{state} {errand.problem}"
        if check is None:
            return tr("No cross-check yet.")
        since = self._project.label_changes - check.label_changes
        labels = count(check.labels, tr("label"), tr("labels"))
        if since <= 0:
            return tr("Cross-checked by models trained on {labels}.", labels=labels)
        return plural(
            since,
            tr("Cross-checked by models trained on {labels}, {n} change ago."),
            tr("Cross-checked by models trained on {labels}, {n} changes ago."),
            labels=labels,
        )

    def _follow_corpus(self) -> None:
        if self._seen_reshapings != self._project.reshapings and not self._project.is_excerpt:
            instances = list(self._project.instances.values())
            if self._seen_reshapings is None:
                cache = crosscheck_cache(self._project)
                self._loading_last = Errand(lambda _: last_crosscheck(cache, instances), quiet=True)
                self.errands.add(self._loading_last)
            self._seen_reshapings = self._project.reshapings
            self._watched = self._project.for_models()
            # After several edits only the last search matters, unless a cross-check needs one.
            if not self.busy:
                self._twins.drop()
            cached = twin_cache(str(self._project.path.resolve()))
            self._twins = Errand(partial(_twins, instances, cached), quiet=True)
            self.errands.add(self._twins)

    def _send(self, work: Callable[[Predicting, Progress], _Result]) -> Errand[_Result]:
        self._follow_corpus()

        def run(progress: Progress) -> _Result:
            self._wait_for_encodings(progress)
            return work(self._predicting, progress)

        errand = Errand(run)
        self.errands.add(errand)
        return errand

    def _wait_for_encodings(self, progress: Progress) -> None:
        """Wait for the model thread to encode all instances, so that one encoder does the work."""
        while (done := self._models.reached(self._watched)) < len(self._watched):
            progress(tr("Waiting for the encoder"), done, len(self._watched))
            time.sleep(_WAITING_SECONDS)
            if problem := self._models.activity.problem:
                cause = tr("Background work is paused.") if problem == PAUSED else problem
                raise ModelError(tr("Not all instances are encoded yet. {cause}", cause=cause))


def _twins(instances: Sequence[Instance], cache: Cache, progress: Progress) -> dict[str, Group]:
    """Return the near duplicates, cached since finding them is slow."""
    corpus = digest([instance.content_key for instance in instances])
    for saved in cache.get([corpus]).values():
        groups = (tuple(instances[each] for each in group) for group in json.loads(saved))
        return {instance.id: group for group in groups for instance in group}
    twins = find_twins(instances, progress)
    numbers = {instance.id: number for number, instance in enumerate(instances)}
    found = [[numbers[e.id] for e in group] for id, group in twins.items() if id == group[0].id]
    cache.clear()
    with suppress(StorageError):
        cache.put({corpus: json.dumps(found).encode()})
    return twins
