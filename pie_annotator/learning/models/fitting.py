"""What the kinds share in training and in answering."""

import math
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

import numpy as np
from numpy.typing import ArrayLike

from pie_annotator.domain import LABELS, Curve, Label, Model, Prediction
from pie_annotator.errors import ModelError
from pie_annotator.i18n import tr
from pie_annotator.learning import Example

_READINGS = (Label.LITERAL, Label.FIGURATIVE)
_RARE_WEIGHT = 0.01
_MOST_POINTS = 40


def class_weights(examples: Sequence[Example]) -> list[float]:
    """Balance the two readings as if there were no other labels, as Pannach and Dönicke do."""
    sizes = Counter(example.label for example in examples)
    half = fmean(sizes[each] for each in _READINGS)
    return [half / sizes[each] if each in _READINGS else _RARE_WEIGHT for each in LABELS]


def loss_curve(losses: Sequence[float], steps_an_epoch: int) -> Curve:
    """Average the losses over runs of steps, since a single step's loss is mostly chance."""
    size = max(math.ceil(len(losses) / _MOST_POINTS), min(steps_an_epoch, 8))
    ends = [*range(size, len(losses) - size // 2, size), len(losses)]
    return tuple(
        (round(end / steps_an_epoch, 3), round(fmean(losses[start:end]), 5))
        for start, end in zip([0, *ends], ends, strict=False)
    )


def training_stage(device: str) -> str:
    return tr("Training on {device}", device=device.upper())


def checked(loss: float) -> float:
    """Return the loss, or raise if it is not finite."""
    if not math.isfinite(loss):
        raise ModelError(tr("The loss grew beyond all bounds. Try a lower learning rate."))
    return loss


def prediction(model: Model, probabilities: ArrayLike, evidence: ArrayLike) -> Prediction:
    """Build a prediction. `evidence` has a weight of any scale for each token of the sentence."""
    weights = np.asarray(evidence, float)
    shares = weights / (weights.sum() or 1)
    return Prediction(
        model.card.id, tuple(np.asarray(probabilities, float).tolist()), tuple(shares.tolist())
    )
