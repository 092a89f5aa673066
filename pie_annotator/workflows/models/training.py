"""Trains a model of any kind, on any thread."""

import time
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import chain
from typing import cast

from pie_annotator.domain import Model, ModelCard, Progress
from pie_annotator.i18n import tr
from pie_annotator.language.parser import stop_words
from pie_annotator.learning import Example, SlowKind, Training
from pie_annotator.learning.hashes import Hashes
from pie_annotator.learning.kinds import KINDS, model_kind
from pie_annotator.learning.model_file import write_model
from pie_annotator.learning.remarks import FEW_LABELS
from pie_annotator.learning.turns import between_turns
from pie_annotator.stats.overlap import card_hashes
from pie_annotator.workflows.downloads import pretrained
from pie_annotator.workflows.downloads.pretrained import PretrainedSource
from pie_annotator.workflows.models import checkpoints
from pie_annotator.workflows.models.encodings import Encodings
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import Reason, add_model, starter
from pie_annotator.workflows.models.training_set import TrainingJob, check_labels
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings

# From this many labels on, a project's own are enough to start from nothing.
STARTER_LIMIT = 1000
_FEW = 50


def train(job: TrainingJob, predicting: Predicting, progress: Progress) -> Model:
    """A slow kind's checkpoint stays until its model is safe in the project."""
    supply, encodings = _supply(job, predicting, progress), None
    if supply and KINDS[job.options.kind].reads:
        instances = (instance for instance, _ in job.examples)
        encodings = Encodings(supply.features, instances, predicting, progress)
    return fit(job, supply, encodings, predicting, progress)


def estimate(
    job: TrainingJob, predictions: int, predicting: Predicting, progress: Progress
) -> float:
    """The seconds that a slow kind has left to train, and then to make that many predictions."""
    training = _training(job, _supply(job, predicting, progress), predicting, progress)
    return cast(SlowKind, model_kind(job.options.kind)).estimate(training, predictions)


def add_trained_model(
    project: Project,
    model: Model,
    job: TrainingJob,
    reason: Reason,
    chosen: bool,
    then: Settings | None = None,
) -> int:
    """It is put in use, unless the user has chosen a model since the settings were as `then`.

    Without `then`, it is itself the user's latest choice.
    """

    def use(settings: Settings) -> dict[str, object]:
        if then and then.model_choices != settings.model_choices:
            return {}
        # Nor does a routine run replace one that was asked for and has come in between.
        if (
            then
            and reason is Reason.AUTOMATIC
            and settings.model_chosen
            and settings.model != then.model
        ):
            return {}
        return {
            "model_chosen": chosen,
            "model_choices": settings.model_choices + (then is None),
            "label_changes_when_trained": job.label_changes,
        }

    number = add_model(project, model, reason, use)
    if KINDS[job.options.kind].slow:
        checkpoints.discard_all(job.project, job.options)
    return number


def fit(
    job: TrainingJob,
    supply: PretrainedSource | None,
    encodings: Encodings | None,
    predicting: Predicting,
    progress: Progress,
) -> Model:
    options, kind = job.options, KINDS[job.options.kind]
    training = _training(job, supply, predicting, progress)
    if encodings:
        training = replace(training, read=encodings.read)
    if training.checkpoint:
        checkpoints.make_room(job, training.checkpoint)
    start, module = training.start, model_kind(options.kind)
    began = time.perf_counter()
    fitted = module.fit(training)
    seconds = fitted.earlier_seconds + time.perf_counter() - began
    idioms = frozenset(instance.idiom_key for instance, _ in job.examples)
    sentences = (key for instance, _ in job.examples for key in card_hashes(instance))
    named = {
        name: supply.name for name in pretrained.SUPPLIED if supply and name in options.settings
    }
    card = ModelCard(
        id="",
        kind=options.kind,
        features=supply.features if supply and kind.reads else "",
        language=job.language,
        labels=len(job.examples),
        seed=options.seed,
        device=predicting.device.name if kind.uses_gpu else "cpu",
        seconds=round(seconds, 2),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        from_starter=start is not None,
        description=start.card.description if start else "",
        revision=job.revision,
        idioms=idioms | start.card.idioms if start else idioms,
        sentences=Hashes(chain(sentences, start.card.sentences if start else ())),
        settings={**options.settings, **named},
        supply=supply.features if supply else "",
        corpora=options.corpora,
        data_revision=job.data_revision,
        losses=fitted.losses,
        remarks=(*fitted.remarks, *[FEW_LABELS] * (not start and len(job.examples) < _FEW)),
    )
    if kind.slow:
        progress(tr("Saving the model"))
    return write_model(card, fitted.weights)


def _supply(
    job: TrainingJob, predicting: Predicting, progress: Progress
) -> PretrainedSource | None:
    """What is quick to refuse comes before any download."""
    options, settings = job.options, job.options.settings
    progress(tr("Preparing to train"))
    check_labels(job.examples, options.corpora)
    _ = predicting.device
    if "vectors" in settings:
        return pretrained.vectors(settings["vectors"], job.language)
    if "encoder" not in settings:
        return None
    if options.features:
        name = settings["encoder"] or pretrained.usual_name("encoder", job.language)
        return PretrainedSource(name, options.features)
    return pretrained.encoder(settings["encoder"], job.language, progress)


def _training(
    job: TrainingJob, supply: PretrainedSource | None, predicting: Predicting, progress: Progress
) -> Training:
    options, kind = job.options, KINDS[job.options.kind]
    examples = [Example(*each) for each in job.examples]
    training = Training(
        examples, options.settings, options.seed, predicting.device, between_turns(progress)
    )
    if supply is None:
        return replace(training, stop_words=partial(stop_words, job.language))
    if kind.slow:
        folder = supply.path or predicting.encoder_folder(supply.features, progress)
        return replace(
            training, encoder=folder, checkpoint=checkpoints.checkpoint(job, supply.features)
        )
    # The starter serves its own encoder and language only.
    begins = options.use_starter and len(examples) < STARTER_LIMIT
    begins = begins and supply.features == starter().card.features
    return replace(training, start=starter() if begins else None)
