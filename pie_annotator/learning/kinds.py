"""The kinds of model and their settings. Commands, dialogs and model files are made from this."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from typing import Any, cast

from pie_annotator.errors import ModelError
from pie_annotator.i18n import tr
from pie_annotator.learning import ModelKind, Weights, shapes
from pie_annotator.learning.encoding.encoders import USUAL_FEATURES, XLM_ROBERTA


@dataclass(frozen=True)
class Setting:
    """A training setting, as commands and dialogs present it."""

    title: str
    # The name is the title as it is written inside a sentence.
    name: str
    type: type
    help: str
    # A number must lie between these.
    limits: tuple[float, float] | None = None


SETTINGS = {
    "encoder": Setting(
        tr("Encoder"), tr("encoder"), str, tr("A Hugging Face model's name, or its folder.")
    ),
    "vectors": Setting(
        tr("Vectors"), tr("vectors"), str, tr("A fastText .bin or .vec file, or a spaCy pipeline.")
    ),
    "epochs": Setting(tr("Epochs"), tr("epochs"), int, tr("Passes over the labels."), (1, 1000)),
    "batch_size": Setting(
        tr("Batch size"), tr("batch size"), int, tr("Labels to one step."), (1, 1024)
    ),
    "learning_rate": Setting(
        tr("Learning rate"), tr("learning rate"), float, tr("Adam's step size."), (1e-8, 1)
    ),
    "weight_decay": Setting(
        tr("Weight decay"), tr("weight decay"), float, tr("Draws the weights towards 0."), (0, 1)
    ),
    "rate_decay": Setting(
        tr("Rate decay"),
        tr("rate decay"),
        float,
        tr("Each layer's share of the rate above it."),
        (0, 1),
    ),
    "layers": Setting(
        tr("Layers"),
        tr("layers"),
        int,
        tr("How many of the encoder's upper layers learn."),
        (1, 48),
    ),
    "subwords": Setting(
        tr("Subwords"), tr("subwords"), int, tr("How much text the encoder reads."), (32, 512)
    ),
    "best_epoch": Setting(
        tr("Best epoch"),
        tr("best epoch"),
        bool,
        tr("Hold a tenth of the labels out, and keep the epoch that is best there."),
    ),
}


@dataclass(frozen=True)
class Kind:
    """What is known about a kind of model without importing its module."""

    description: str
    # These say what the tokens' colours show, in a word or two and in a sentence.
    evidence: str
    evidence_help: str
    # This checks that a file has the right weights, so that a damaged one is never used.
    holds: Callable[[Weights], bool]
    defaults: Mapping[str, Any] = field(default_factory=dict)
    # The name of its features begins with one of these. A kind that reads the text has none.
    reads: tuple[str, ...] = ()
    uses_gpu: bool = True
    # A slow kind is a `SlowKind`, and keeps a checkpoint.
    slow: bool = False
    # If this is set, the evidence can lie on the idiom's own words.
    attends_components: bool = True
    # The program's own kinds learn from the lexicon's examples too, and go on retraining as the
    # labels change. The papers' kinds do neither.
    own: bool = False
    # Such a kind is a `TunedKind`, and its models have a `Tuning`.
    tunes: bool = False


QUICK, THOROUGH = "quick", "thorough"
_QUICK = Kind(
    tr("A small attention head on a frozen encoder. It retrains in seconds."),
    tr("Attention"),
    tr(
        "The model's attention, over the sentence less its components and its function words, "
        "such as articles and prepositions."
    ),
    shapes.holds_quick,
    # An empty value means the language's own.
    {"encoder": ""},
    reads=(*(each.partition("/")[0] for each in USUAL_FEATURES.values()), "encoder"),
    attends_components=False,
    own=True,
)
KINDS = {
    QUICK: _QUICK,
    THOROUGH: replace(
        _QUICK,
        description=tr(
            "quick together with a fine-tuned encoder, best from 1,000 labels on. That takes "
            "minutes once, and then it retrains in seconds."
        ),
        holds=shapes.holds_thorough,
        defaults={
            "encoder": "",
            "epochs": 3,
            "batch_size": 16,
            "learning_rate": 5e-5,
            "weight_decay": 0.01,
            "layers": 8,
        },
        slow=True,
        tunes=True,
    ),
    "bilstm": Kind(
        tr(
            "The BiLSTM with attention of Ehren, Kallmeyer and Lichte (2022), over fastText "
            "vectors."
        ),
        tr("BiLSTM attention"),
        tr("The BiLSTM's attention, over every token of the sentence and the components too."),
        shapes.holds_bilstm,
        {
            # An empty value means the language's own.
            "vectors": "",
            "epochs": 30,
            "batch_size": 32,
            "learning_rate": 1e-3,
            "best_epoch": False,
        },
        reads=("vectors",),
    ),
    "transformer": Kind(
        tr(
            "A fine-tuned encoder, as in Pannach and Dönicke (2021). The usual one is a download "
            "of 1.1 GB, and needs 5 GB of memory and, without a GPU, hours."
        ),
        tr("Last-layer attention"),
        tr("Where the classifier's token looks in the last layer, among the sentence's words."),
        shapes.holds_transformer,
        {
            "encoder": XLM_ROBERTA.name,
            "epochs": 4,
            "batch_size": 64,
            "learning_rate": 2e-5,
            "weight_decay": 0.01,
            "rate_decay": 0.95,
            "subwords": 128,
        },
        slow=True,
    ),
    "svm": Kind(
        tr(
            "The baseline of Pannach and Dönicke (2021): a linear SVM on TF-IDF without stop words."
        ),
        tr("Word weight"),
        tr("How far each word moves the SVM's decision, for or against it."),
        shapes.holds_svm,
        uses_gpu=False,
    ),
    "majority": Kind(
        tr("Always the most frequent label: the score that any model has to beat."),
        "",
        tr("This model does not read the sentence, so it has no evidence to show."),
        shapes.holds_majority,
        uses_gpu=False,
    ),
}


def model_kind(name: str) -> ModelKind:
    """Import the module of this kind. That may load torch."""
    return cast(ModelKind, import_module(f"pie_annotator.learning.models.{name}"))


def full_settings(kind: str, given: Mapping[str, Any]) -> dict[str, Any]:
    """Check the given settings, and fill in the kind's defaults for the rest."""
    for name, value in given.items():
        setting = SETTINGS[name]
        if name not in KINDS[kind].defaults:
            *others, last = (key for key, each in KINDS.items() if name in each.defaults)
            owners = f"{', '.join(others)} and {last}" if others else last
            # Only a command can ask for this, so it is not translated.
            raise ModelError(f"“{setting.title}” is a setting of {owners}, and not of {kind}.")
        if setting.limits and not setting.limits[0] <= value <= setting.limits[1]:
            low, high = setting.limits
            raise ModelError(
                tr(
                    "“{setting}” must be from {low:g} to {high:g}, not {value}.",
                    setting=setting.title,
                    low=low,
                    high=high,
                    value=value,
                )
            )
    return {**KINDS[kind].defaults, **{name: each for name, each in given.items() if each != ""}}
