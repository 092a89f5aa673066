"""What the Model menu and the Models view do."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Model, ModelCard, Progress
from pie_annotator.errors import PieError
from pie_annotator.gui.editing.questions import SplitDialog
from pie_annotator.gui.models.model_dialogs import ExperimentDialog, SupplyDialog
from pie_annotator.gui.models.train_dialog import TrainDialog
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.messages import confirm, offer, replacing, show_report
from pie_annotator.gui.widgets.waiting import Waiting, exclusively, in_background
from pie_annotator.i18n import count, duration, tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.background.updates import Notice
from pie_annotator.workflows.downloads import pretrained
from pie_annotator.workflows.jobs.runner import Job
from pie_annotator.workflows.models import checkpoints, saved_models, training
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import MODEL_ENDING
from pie_annotator.workflows.models.thorough_offer import thorough_job
from pie_annotator.workflows.models.training_set import KINDS, TrainingJob, TrainingOptions
from pie_annotator.workflows.papers import reproducing
from pie_annotator.workflows.papers.experiments import Experiment, likeliest_paper
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.scoring.splitting import SplitReport

_Result = TypeVar("_Result")
_MEANWHILE = tr("You can go on labelling. If you cancel or quit, it can be resumed.")


class ModelActions(QObject):
    split = Signal()

    def __init__(
        self,
        page: QWidget,
        annotator: Annotator,
        background: BackgroundWork,
        notify: Callable[[Notice], None],
    ) -> None:
        super().__init__(page)
        self._page, self._annotator, self._project = page, annotator, annotator.project
        self._background, self._notify = background, notify

    def retrain(self) -> None:
        """Retrain the model in use. A paper's kind is not started, or replaced, by one key."""
        card = self._background.active.model.card
        if KINDS[card.kind].own:
            gather = self._background.routine_job()
            exclusively(self._page, tr("Retrain"), lambda _: gather(), self._background.retrain)
        else:
            self.ask_training(self._like(card))

    def ask_training(self, proposal: TrainingOptions | None = None) -> None:
        card = self._background.active.model.card
        first = saved_models.starter(self._project.settings.language).card
        proposal = proposal or self._like(card if KINDS[card.kind].own else first)
        TrainDialog(self._page, self._project, proposal, partial(self._allow, proposal)).open()

    def _like(self, card: ModelCard) -> TrainingOptions:
        seed = self._project.settings.seed if KINDS[card.kind].own else card.seed
        corpora = tuple(filter(None, map(self._project.corpus_called, card.corpora)))
        return TrainingOptions(
            card.kind, seed, settings=pretrained.settings_here(card), corpora=corpora
        )

    def _allow(self, proposal: TrainingOptions, job: TrainingJob, chosen: bool) -> None:
        """What is proposed may stem from a stranger's model."""
        name, train = job.options.settings.get("encoder"), partial(self._train, job, chosen)
        if name and name == proposal.settings.get("encoder") and pretrained.is_new_download(name):
            question = tr(
                "The model names the encoder “{name}”, which this computer lacks. Fetch it?",
                name=name,
            )
            offer(
                self._page, tr("Train"), question, {tr("Download and train"): train}, harmless=False
            )
        else:
            train()

    def _train(self, job: TrainingJob, chosen: bool) -> None:
        if job.is_slow:
            plan = self._background.slow_runs.submit(
                partial(_plan, job, len(self._project.instances))
            )
            self._timed(plan, partial(self._offer_plan, chosen))
        else:
            self._background.train(job, chosen=chosen)

    def ask_thorough(self) -> None:
        """Say how long `thorough` takes with its usual settings, and offer to start it."""
        project, card = self._project, self._background.active.model.card
        start = partial(self._train, chosen=False)
        exclusively(self._page, tr("Train"), lambda _: thorough_job(project, card), start)

    def _offer_plan(self, chosen: bool, plan: dict[str, tuple[TrainingJob, str]]) -> None:
        ways = {
            verb: partial(self._background.train, job, chosen=chosen)
            for verb, (job, _) in plan.items()
        }
        text = " ".join(text for _, text in plan.values())
        offer(self._page, tr("Train"), f"{text}\n\n{_MEANWHILE}", ways)

    def ask_experiment(self, paper: str | None = None) -> None:
        if self._background.experiment:
            raise PieError(tr("Experiments are running. Let them finish first, or cancel them."))
        paper = paper or likeliest_paper(self._project)
        ExperimentDialog(self._page, self._project, paper, self._reproduce).open()

    def _reproduce(self, experiment: Experiment) -> None:
        start = partial(self._background.reproduce, experiment)

        def ask(seconds: float) -> None:
            text = tr("Fine-tuning will take about {time}.", time=duration(seconds))
            offer(self._page, tr("Experiments"), f"{text}\n\n{_MEANWHILE}", {tr("Start"): start})

        if experiment.is_slow:
            self._timed(self._background.in_turn(partial(reproducing.estimate, experiment)), ask)
        else:
            start()

    def _timed(self, timing: Job[_Result], proceed: Callable[[_Result], None]) -> None:
        Waiting(self._page, tr("How long will it take?"), timing, proceed)

    def ask_split(self) -> None:
        def done(report: SplitReport) -> None:
            self.split.emit()
            show_report(self._page, tr("Split", "verb"), report.summary())

        SplitDialog(self._page, self._annotator, done).open()

    def use(self, number: int) -> None:
        model = saved_models.saved_model(self._project, number)
        activate = partial(saved_models.activate_model, self._project, number)
        in_background(
            self._page,
            tr("Checking the model"),
            lambda progress: saved_models.verify(model),
            lambda _: self._once_supplied(model, activate),
        )

    def delete(self, number: int) -> None:
        question = tr("Delete model {n}? This cannot be undone. Your labels stay.", n=number)
        confirm(
            self._page,
            question,
            tr("Delete"),
            partial(saved_models.delete_model, self._project, number),
        )

    def save(self, number: int | None = None) -> None:
        project, active = self._project, self._background.active.model
        model = active if number is None else saved_models.saved_model(project, number)

        def save(path: Path) -> None:
            in_background(
                self._page,
                tr("Saving the model"),
                lambda progress: saved_models.save_model_file(model, path, project.path),
                lambda _: self._notify(Notice(tr("Saved {name}.", name=path.name), urgent=False)),
            )

        proposal = project.path.with_name(f"{project.path.stem}-{model.card.kind}{MODEL_ENDING}")
        if path := forms.ask_new_file(self._page, tr("Save model"), proposal):
            replacing(self._page, [path], partial(save, path))

    def ask_file(self) -> None:
        folder, kinds = self._project.path.parent, tr("Models (*{ending})", ending=MODEL_ENDING)
        if path := forms.ask_file(self._page, tr("Load model"), folder, kinds):
            self.load(path)

    def load(self, path: Path) -> None:
        project, language = self._project, self._project.settings.language

        def read(progress: Progress) -> Model:
            model = saved_models.read_model_file(path, language)
            progress(tr("Loading the model"))
            return saved_models.shelved(model, project.path)

        def adopt(model: Model) -> None:
            self._once_supplied(model, partial(saved_models.load_model, project, model))

        in_background(self._page, tr("Loading the model"), read, adopt)

    def _once_supplied(self, model: Model, choose: Callable[[], object]) -> None:
        def proceed(_: object = None) -> None:
            choose()
            self._notify(
                Notice(tr("The model stays in use until you choose or train another."), False)
            )

        def look(given: str) -> None:
            work = partial(pretrained.point_out, model.card, given)
            in_background(self._page, tr("Looking"), work, proceed)

        if setting := pretrained.lacking(model.card):
            SupplyDialog(self._page, self._project, model.card, setting, look).open()
        else:
            proceed()


def _plan(
    job: TrainingJob, predictions: int, predicting: Predicting, progress: Progress
) -> dict[str, tuple[TrainingJob, str]]:
    """The ways to go on, by their buttons, each with how long it takes."""

    def takes(each: TrainingJob) -> str:
        seconds = training.estimate(each, predictions, predicting, progress)
        return tr(
            "about {time} on {device}",
            time=duration(seconds),
            device=predicting.device.name.upper(),
        )

    stopped = checkpoints.unfinished(job)
    if stopped is None:
        labels = count(len(job.examples), tr("label"), tr("labels"))
        return {
            tr("Start"): (
                job,
                tr("Training on {labels} will take {time}.", labels=labels, time=takes(job)),
            )
        }
    if stopped.revision == job.revision:
        return {
            tr("Resume"): (job, tr("Finishing the stopped run will take {time}.", time=takes(job)))
        }
    return {
        tr("Resume"): (
            stopped,
            tr(
                "Finishing the stopped run, on its labels of then, takes {time}.",
                time=takes(stopped),
            ),
        ),
        tr("Begin afresh"): (job, tr("A new one on today's labels takes {time}.", time=takes(job))),
    }
