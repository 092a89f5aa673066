"""Keeps an open project's predictions, parses and model up to date while its owner labels."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from operator import call
from queue import SimpleQueue
from typing import TypeVar

from pie_annotator.domain import Instance, Prediction, Progress, no_progress
from pie_annotator.errors import PieError
from pie_annotator.i18n import tr
from pie_annotator.lazy import pieces
from pie_annotator.learning.kinds import KINDS, QUICK, Kind
from pie_annotator.workflows.background.analyst import Analyst
from pie_annotator.workflows.background.checker import Checker
from pie_annotator.workflows.background.model_thread import ModelThread
from pie_annotator.workflows.background.scorer import Scorer
from pie_annotator.workflows.background.threads import (
    Notice,
    Parsed,
    ParseLane,
    Predicted,
    Request,
    Sketched,
    Trained,
    Update,
)
from pie_annotator.workflows.jobs.runner import Errand, Errands
from pie_annotator.workflows.jobs.worker import Activity
from pie_annotator.workflows.lists.columns import prepare_keys
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.selection import searchable
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import ActiveModel, Reason, active_model
from pie_annotator.workflows.models.training import add_trained_model
from pie_annotator.workflows.models.training_set import (
    TrainingJob,
    TrainingOptions,
    check_labels,
    lacking_labels,
)
from pie_annotator.workflows.papers.experiments import Experiment
from pie_annotator.workflows.papers.reproducing import conclude, run_experiment
from pie_annotator.workflows.papers.results import PaperResults
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.recovery.monitor import BackupMonitor
from pie_annotator.workflows.system.preferences import Preferences

_Result = TypeVar("_Result")
_SECONDS_A_POLL = 0.008


@dataclass
class News:
    """What one call of `BackgroundWork.poll` has taken in."""

    evidence: bool = False
    # There was no time to take in everything.
    more: bool = False
    notices: list[Notice] = field(default_factory=list)


class BackgroundWork:
    """Owns a project's background threads. The project's thread calls `poll` for their results."""

    def __init__(self, project: Project, preferences: Preferences) -> None:
        self.evidence = Evidence(project.language)
        self.active = active_model(project)
        self._project = project
        self._updates: SimpleQueue[Update] = SimpleQueue()
        self._models = ModelThread(
            self._updates.put, self.active.model, project.settings.language, preferences
        )
        self._parses = ParseLane(self._updates.put, Parsing(project.language, preferences))
        self._lanes = (self._models, self._parses)
        # A blind file needs neither a download nor any computing.
        self._working_lanes = () if project.settings.without_model else self._lanes
        predicting = partial(Predicting, preferences, lambda text: self._updates.put(Notice(text)))
        self.checker = Checker(project, self.evidence, self._models, predicting())
        self.scorer = Scorer(predicting())
        self.analyst = Analyst(project, predicting)
        analysts = (self.analyst.studying, self.analyst.measuring)
        self.guard = BackupMonitor(project)
        # The first runs what a view is waiting for, and the second what it will need later.
        self._view_jobs, self._preparer = Errands(), Errands()
        self._workers = (
            *(*self._lanes, self.checker.errands, self.scorer.errands, *analysts),
            *(self.guard.errands, self._view_jobs, self._preparer),
        )
        self._next_job: Errand[TrainingJob] | None = None
        self._preparing: Errand[None] | None = None
        self._unprepared = True
        self._seen_reshapings: int | None = None
        self._seen_version = project.version
        self._seen_choices = project.settings.model_choices
        self._asked_at = 0
        self.experiment: tuple[Experiment, Errand[PaperResults]] | None = None
        # Remember each used model's kind, since its predictions may still be on screen.
        self._kinds = {self.active.model.card.id: self.active.model.card.kind}
        self._tell_problem()

    def start(self) -> None:
        for worker in self._workers:
            worker.start()

    def close(self) -> None:
        """Ask the threads to stop, and return at once. `join` waits until they have."""
        for worker in self._workers:
            worker.close()

    @property
    def running(self) -> bool:
        return any(worker.running for worker in self._workers)

    def join(self) -> None:
        for worker in self._workers:
            worker.join()

    def look_ahead(self, instances: Sequence[Instance]) -> None:
        for lane in self._working_lanes:
            lane.look_ahead(self._project.for_models(instances))

    def cancel(self) -> None:
        for lane in self._lanes:
            if lane.activity.stage or (lane is self._models and self.training):
                lane.cancel()
        self.checker.errands.cancel()
        self.scorer.errands.cancel()

    def resume(self) -> None:
        for lane in self._lanes:
            lane.resume()

    @property
    def predicting(self) -> Activity:
        return self._models.activity

    @property
    def parsing(self) -> Activity:
        return self._parses.activity

    @property
    def training(self) -> bool:
        return self._models.training or self._next_job is not None

    def retrain(self, run: Callable[[Callable[[], TrainingJob]], TrainingJob] = call) -> None:
        """Start the routine run of `quick`, after which the model follows the labels again."""
        self._follow_model()
        job = run(self._routine_job())
        check_labels(job.labelled, job.options.corpora)
        self._request(job, Reason.AUTOMATIC)

    def train(self, job: TrainingJob, *, chosen: bool) -> None:
        check_labels(job.labelled, job.options.corpora)
        self._request(job, Reason.ASKED, chosen=chosen)

    def in_turn(self, work: Callable[[Predicting, Progress], _Result]) -> Errand[_Result]:
        """Run `work` on the model thread, after the tasks that it already has."""
        errand = Errand(lambda progress: work(self._models.predicting, progress))
        self._models.add(errand)
        return errand

    def aside(self, work: Callable[[], _Result]) -> Errand[_Result]:
        """Run `work`, which reads a snapshot, on another thread, or at once in a small project."""
        errand = Errand(lambda progress: work(), quiet=True)
        if self._project.is_large:
            self._view_jobs.add(errand)
        else:
            errand.run(no_progress)
        return errand

    def reproduce(self, experiment: Experiment) -> None:
        """Start a paper's experiments. Their results are saved in the project when they come."""
        self.experiment = experiment, self.in_turn(partial(run_experiment, experiment))

    def kind_behind(self, prediction: Prediction | None) -> Kind:
        """Return the kind of model that made the prediction, or with None the kind in use.

        The cross-check's models are `quick`.
        """
        model = prediction.model if prediction else self.active.model.card.id
        return KINDS[self._kinds.get(model, QUICK)]

    def poll(self) -> News:
        news = News(evidence=self.checker.poll())
        until = time.monotonic() + _SECONDS_A_POLL
        while not self._updates.empty() and not news.more:
            self._take(self._updates.get(), news)
            news.more = self._project.is_large and time.monotonic() > until
        self._follow_corpus()
        if self._seen_version != self._project.version:
            self._seen_version = self._project.version
            self._follow_model()
        if self.experiment and self.experiment[1].done:
            news.notices.append(self._end_experiment(*self.experiment))
        if not self._project.is_excerpt:
            self._retrain_if_due()
            if news.evidence:
                self._unprepared = True
            self._prepare_lists()
        return news

    def _prepare_lists(self) -> None:
        """Compute in advance what sorting, searching and filtering need of each instance."""
        idle = not self._preparing or self._preparing.done
        if self._unprepared and idle and self._project.is_large:
            # While evidence is coming in, prepare only once, for what does not depend on it.
            settled = not (self.predicting.stage or self.parsing.stage) and self._updates.empty()
            if settled or not self._preparing:
                instances, self._unprepared = list(self._project.instances.values()), not settled
                self._preparing = Errand(partial(_prepare, instances, self.evidence), quiet=True)
                self._preparer.add(self._preparing)

    def _follow_corpus(self) -> None:
        if self._seen_reshapings != self._project.reshapings:
            self._seen_reshapings, self._unprepared = self._project.reshapings, True
            instances = self._project.for_models()
            for lane in self._working_lanes:
                lane.watch(instances)

    def _take(self, update: Update, news: News) -> None:
        match update:
            case Parsed(parses):
                self.evidence.add_parses(parses)
                news.evidence = True
            case Predicted(predictions):
                self.evidence.add_predictions(predictions)
                news.evidence = True
            case Sketched(similarity_vectors):
                self.evidence.similarity_vectors |= similarity_vectors
                news.evidence = True
            case Notice():
                news.notices.append(update)
            case Trained():
                try:
                    news.notices += self._adopt(update)
                except PieError as error:
                    text = tr(
                        "The new model could not be saved, so the last one stays. {problem}",
                        problem=error,
                    )
                    news.notices.append(Notice(text))
                finally:
                    self._models.acknowledge()

    def _end_experiment(self, experiment: Experiment, errand: Errand[PaperResults]) -> Notice:
        if errand.result:
            conclude(self._project, experiment, errand.result)
        self.experiment = None
        if errand.result:
            return Notice(
                tr("The paper's experiments are done. The figures are under Models › Papers.")
            )
        return Notice(
            tr(
                "The experiments have stopped. {problem} A new start goes on there.",
                problem=errand.problem,
            )
        )

    def _request(self, job: TrainingJob, reason: Reason, *, chosen: bool = False) -> None:
        # A run may end before the next poll, and is to predict every instance.
        self._follow_corpus()
        routine = reason is Reason.AUTOMATIC and not self.active.chosen
        self._models.add(
            Request(job, reason, chosen, self._project.settings, unless_up_to_date=routine)
        )

    def _adopt(self, trained: Trained) -> list[Notice]:
        request, project = trained.request, self._project
        number = add_trained_model(
            project, trained.model, request.job, request.reason, request.chosen, request.then
        )
        if project.settings.model == number:
            self._use(ActiveModel(trained.model, number, request.chosen))
        if request.reason is Reason.AUTOMATIC:
            return []
        kind = trained.model.card.kind
        if project.settings.model == number:
            text = tr("Model {number} ({kind}) is trained and in use.", number=number, kind=kind)
        else:
            text = tr(
                "Model {number} ({kind}) is trained and under Models.", number=number, kind=kind
            )
        return [Notice(text, urgent=False)]

    def _follow_model(self) -> None:
        settings, active = self._project.settings, self.active
        if (settings.model, settings.model_choices) != (active.number, self._seen_choices):
            self._seen_choices = settings.model_choices
            self._use(active_model(self._project))
            if self.active.chosen:
                self._models.drop_routine()

    def _use(self, active: ActiveModel) -> None:
        earlier, self.active = self.active, active
        self._kinds[active.model.card.id] = active.model.card.kind
        if active.problem != earlier.problem:
            self._tell_problem()
        self._models.use_model(active.model)

    def _tell_problem(self) -> None:
        if self.active.problem:
            self._updates.put(Notice(self.active.warning))

    def _retrain_if_due(self) -> None:
        settings = self._project.settings
        changes = self._project.label_changes - max(
            settings.label_changes_when_trained, self._asked_at
        )
        due = 0 < settings.retrain_after <= changes and not (
            self.training or settings.without_model
        )
        # Neither a chosen model nor a pause is overruled without being asked.
        if due and not self.active.chosen and not self.predicting.problem:
            self._next_job = self.aside(self._routine_job())
        if (prepared := self._next_job) and prepared.done:
            self._next_job, job = None, prepared.result
            if job and not (self.active.chosen or lacking_labels(job.labelled)):
                self._request(job, Reason.AUTOMATIC)

    def _routine_job(self) -> Callable[[], TrainingJob]:
        self._asked_at = self._project.label_changes
        options = TrainingOptions.usual(self._project, self.active.model.card)
        return partial(TrainingJob.of, self._project.snapshot(), options)


def _prepare(instances: Sequence[Instance], evidence: Evidence, progress: Progress) -> None:
    for piece in pieces(instances):
        progress("")
        for instance in piece:
            searchable(instance)
            prepare_keys(instance, evidence)
            if prediction := evidence.prediction(instance):
                _ = prediction.margin
