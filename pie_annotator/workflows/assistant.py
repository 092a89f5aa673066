"""Keeps an open project's predictions, parses and model up to date while its owner labels."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from queue import SimpleQueue

from pie_annotator.domain import Instance, Label
from pie_annotator.errors import PieError
from pie_annotator.workflows.background import (
    ModelLane,
    Notice,
    Parsed,
    ParseLane,
    Predicted,
    Sketched,
    Trained,
    Update,
)
from pie_annotator.workflows.checker import Checker
from pie_annotator.workflows.evidence import Evidence
from pie_annotator.workflows.models import (
    ActiveModel,
    active_model,
    adopt_model,
    read_model_file,
)
from pie_annotator.workflows.parsing import Parsing
from pie_annotator.workflows.predicting import Predicting
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.training import (
    TrainingJob,
    TrainingOptions,
    check_labels,
    lacking_labels,
)
from pie_annotator.workflows.worker import Activity


@dataclass
class News:
    evidence: bool = False
    notices: list[Notice] = field(default_factory=list)


class Assistant:
    """Lives on the project's thread, which calls `poll` to take in what the lanes have done."""

    def __init__(self, project: Project, preferences: Preferences) -> None:
        self.evidence = Evidence(project.language)
        self.active = active_model(project)
        self._project = project
        self._updates: SimpleQueue[Update] = SimpleQueue()
        self._models = ModelLane(self._updates.put, self.active.model, preferences)
        self._parses = ParseLane(self._updates.put, Parsing(project.language, preferences))
        self._lanes = (self._models, self._parses)
        predicting = Predicting(preferences, lambda text: self._updates.put(Notice(text)))
        self.checker = Checker(project, self.evidence, self._models, predicting)
        self._workers = (*self._lanes, self.checker.errands)
        self._seen_reshapings: int | None = None
        self._seen_version = project.version
        self._asked_at = 0

    def start(self) -> None:
        for worker in self._workers:
            worker.start()

    def close(self) -> None:
        """Returns at once. `join` waits for the step in hand to end."""
        for worker in self._workers:
            worker.close()

    @property
    def running(self) -> bool:
        return any(worker.running for worker in self._workers)

    def join(self) -> None:
        for worker in self._workers:
            worker.join()

    def look_ahead(self, instances: Sequence[Instance]) -> None:
        for lane in self._lanes:
            lane.look_ahead(instances)

    def give_way(self) -> None:
        for worker in self._workers:
            worker.give_way()

    def cancel(self) -> None:
        for lane in self._lanes:
            if lane.activity.stage or (lane is self._models and self.training):
                lane.cancel()
        self.checker.errands.cancel()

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
        return self._models.training

    def retrain(self) -> None:
        job = self._job()
        check_labels(job.labelled)
        self._models.train(job, even_if_up_to_date=self.active.chosen)

    def load_model(self, path: Path) -> None:
        adopt_model(self._project, read_model_file(path))
        self._follow_model()

    def predicted_labels(self, instances: Sequence[Instance]) -> dict[str, Label]:
        """By id, for those instances that the active model has reached."""
        return {
            instance.id: prediction.label
            for instance in instances
            if (prediction := self.evidence.prediction(instance))
            and prediction.model == self.active.model.card.id
        }

    def poll(self) -> News:
        news = News(evidence=self.checker.poll())
        while not self._updates.empty():
            self._take(self._updates.get(), news)
        if self._seen_reshapings != self._project.reshapings:
            self._seen_reshapings = self._project.reshapings
            for lane in self._lanes:
                lane.watch(list(self._project.instances.values()))
        if self._seen_version != self._project.version:
            self._seen_version = self._project.version
            self._follow_model()
        self._retrain_if_due()
        return news

    def _take(self, update: Update, news: News) -> None:
        match update:
            case Parsed(parses):
                self.evidence.add_parses(parses)
                news.evidence = True
            case Predicted(predictions):
                self.evidence.add_predictions(predictions)
                news.evidence = True
            case Sketched(sketches):
                self.evidence.sketches |= sketches
                news.evidence = True
            case Notice():
                news.notices.append(update)
            case Trained():
                try:
                    self._adopt(update)
                except PieError as error:
                    text = f"The new model could not be saved, so the last one stays. {error}"
                    news.notices.append(Notice(text))
                finally:
                    self._models.acknowledge()

    def _adopt(self, trained: Trained) -> None:
        self._follow_model()
        # A model that was loaded during the run is the later wish.
        if trained.replaces is self.active.model:
            number = adopt_model(self._project, trained.model, trained_at=trained.job.label_changes)
            self.active = ActiveModel(trained.model, number)
            self._models.use_model(trained.model)

    def _follow_model(self) -> None:
        saved = self._project.file.saved_model()
        if saved and saved.number != self.active.number:
            self.active = active_model(self._project)
            if self.active.chosen:
                self._models.drop_request()
            self._models.use_model(self.active.model)

    def _retrain_if_due(self) -> None:
        settings = self._project.settings
        changes = self._project.label_changes - max(
            settings.label_changes_when_trained, self._asked_at
        )
        due = 0 < settings.retrain_after <= changes and not self.training
        # Neither a colleague's model nor a pause is overruled without being asked.
        if due and not self.active.chosen and not self.predicting.problem:
            job = self._job()
            if not lacking_labels(job.labelled):
                self._models.train(job)

    def _job(self) -> TrainingJob:
        settings = self._project.settings
        self._asked_at = self._project.label_changes
        options = TrainingOptions(seed=settings.seed, use_starter=settings.use_starter)
        return TrainingJob.of(self._project, options)
