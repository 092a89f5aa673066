"""Runs the cross-check, curves and the search for near duplicates in the background."""

import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from pie_annotator.domain import Progress
from pie_annotator.errors import ModelError
from pie_annotator.i18n import count, plural, tr
from pie_annotator.workflows.background.instance_threads import PAUSED
from pie_annotator.workflows.background.model_thread import ModelThread
from pie_annotator.workflows.jobs.news import announce
from pie_annotator.workflows.jobs.processes import in_a_process
from pie_annotator.workflows.jobs.runner import Job, JobRunner
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import (
    all_near_duplicates,
    are_current,
    save_near_duplicates,
)
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring import curves
from pie_annotator.workflows.scoring.crosscheck import (
    CrosscheckJob,
    crosscheck,
)

_Result = TypeVar("_Result")
_WAITING_SECONDS = 0.2


class Drawing(NamedTuple):
    chart: curves.Chart
    png: bytes


_FEW_LABELS = 100


class Checker:
    """Starts its jobs from the project's thread. They run in turn, and save into the evidence."""

    def __init__(
        self,
        project: Project,
        evidence: Evidence,
        jobs: JobRunner,
        models: ModelThread,
        predicting: Predicting,
    ) -> None:
        self._project, self._evidence, self._jobs = project, evidence, jobs
        self._models, self._predicting = models, predicting
        self._crosschecking: Job[None] | None = None
        self._finding_duplicates: Job[None] | None = None
        self._curve: Job[Drawing] | None = None
        self._seen_instance_changes: int | None = None

    @property
    def busy(self) -> bool:
        """Whether a cross-check is running or waiting."""
        return bool(self._crosschecking and not self._crosschecking.done)

    @property
    def near_duplicates_known(self) -> bool:
        return bool(self._finding_duplicates and self._finding_duplicates.done)

    def follow_corpus(self) -> None:
        """Look for near duplicates again if the instances have changed."""
        if self._seen_instance_changes == self._project.instance_changes:
            return
        self._seen_instance_changes = self._project.instance_changes
        if self._finding_duplicates:
            # After several edits only the last search matters.
            self._finding_duplicates.cancel()
        else:
            self._jobs.submit(lambda _: self._evidence.load_crosscheck(), self, quiet=True)
        self._finding_duplicates = self._jobs.submit(self._find_near_duplicates, self, quiet=True)

    def crosscheck(self) -> None:
        """Start a cross-check. One that is under way goes on, since its result stays true."""
        if not self.busy:
            # The learning curve was not asked for, and is drawn again when it is next looked at.
            if self._curve:
                self._curve.cancel()
            project, evidence = self._project.snapshot(), self._evidence

            def work(predicting: Predicting, progress: Progress) -> None:
                self._find_near_duplicates(progress)
                with project.held_still():
                    job = CrosscheckJob.of(project)
                twins = all_near_duplicates(project, evidence)
                evidence.add_crosscheck(crosscheck(job, twins, predicting, progress))

            self._crosschecking = self._send(work)
            announce()

    def chart(self, look: curves.Look, budget: int | None = None) -> Job[Drawing]:
        """Start drawing the learning curve or, with a `budget`, a simulation of each strategy."""
        project = self._project.snapshot()

        def work(predicting: Predicting, progress: Progress) -> Drawing:
            with project.held_still():
                job = curves.CurveJob.of(project)
            if budget is None:
                chart = curves.learning_curve(job, predicting, progress)
            else:
                chart = curves.simulate(job, curves.STRATEGIES, budget, predicting, progress)
            return Drawing(chart, chart.picture(".png", look))

        job = self._send(work)
        self._curve = job if budget is None else None
        return job

    def describe(self) -> str:
        """Return the state of the cross-check in words."""
        check, job = self._evidence.crosscheck, self._crosschecking
        if job and not job.begun and self._jobs.activity(self).stage:
            return tr("The cross-check begins once the simulation is done or cancelled.")
        if self.busy:
            return tr("Cross-checking the labels in the background…")
        if job and job.problem:
            state = tr("The last cross-check stands.") if check else tr("No cross-check.")
            return f"{state} {job.problem}"
        if check is None:
            return tr("No cross-check yet.")
        since = self._project.label_changes - check.label_changes
        labels = count(check.labels, tr("label"), tr("labels"))
        if check.labels < _FEW_LABELS:
            return tr("Cross-checked on only {labels}, so the model often errs.", labels=labels)
        if since <= 0:
            return tr("Cross-checked by models trained on {labels}.", labels=labels)
        return plural(
            since,
            tr("Cross-checked by models trained on {labels}, {n} change ago."),
            tr("Cross-checked by models trained on {labels}, {n} changes ago."),
            labels=labels,
        )

    def _find_near_duplicates(self, progress: Progress) -> None:
        if not are_current(self._evidence.db):
            in_a_process(
                save_near_duplicates, self._evidence.db, progress, tr("Comparing sentences")
            )
            self._evidence.note_change()

    def _send(self, work: Callable[[Predicting, Progress], _Result]) -> Job[_Result]:
        self.follow_corpus()

        def run(progress: Progress) -> _Result:
            self._wait_for_encodings(progress)
            return work(self._predicting, progress)

        return self._jobs.submit(run, self)

    def _wait_for_encodings(self, progress: Progress) -> None:
        """Wait for the model thread to encode all instances, so that one encoder does the work."""
        while left := len(self._evidence.lacking("vectors")):
            total = self._project.size()
            progress(tr("Waiting for the encoder"), total - left, total)
            time.sleep(_WAITING_SECONDS)
            if problem := self._models.activity.problem:
                cause = tr("Background work is paused.") if problem == PAUSED else problem
                raise ModelError(tr("Not all instances are encoded yet. {cause}", cause=cause))
