"""How often a prediction is right, judged by predictions whose labels the model never saw."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Label, Prediction


class Trial(NamedTuple):
    """A prediction together with the true label, which the model has not seen."""

    prediction: Prediction
    label: Label


def chances_of_being_right(
    predictions: Sequence[Prediction], trials: Sequence[Trial]
) -> list[float]:
    """Estimate each chance by Platt scaling of the confidence, with an offset for rare readings."""
    from sklearn.linear_model import LogisticRegression

    if not predictions:
        return []
    right = [trial.prediction.label is trial.label for trial in trials]
    # Add toss-ups that are right half of the time. Without them, error-free trials would make even
    # a toss-up look sure.
    toss_ups, outcomes = [[0, 0], [0, 0], [0, 1], [0, 1]], [True, False, True, False]
    inputs = np.concatenate([_features([trial.prediction for trial in trials]), toss_ups])
    fitted = LogisticRegression(C=10).fit(inputs, right + outcomes)
    return list(fitted.predict_proba(_features(predictions))[:, 1].tolist())


def _features(predictions: Sequence[Prediction]) -> NDArray[np.float64]:
    confidence = np.clip([each.confidence for each in predictions], 1e-6, 1 - 1e-6)
    rare = [each.label is not Label.FIGURATIVE for each in predictions]
    return np.column_stack([np.log(confidence / (1 - confidence)), rare])


def labels_needed(precision: float) -> int:
    """Return how many error-free trials it takes to show this precision, by the rule of three."""
    return math.ceil(round(3 / (1 - precision), 6))


def surest(chances: Sequence[float], precision: float) -> list[int]:
    """Return as many indexes as keep the mean chance at `precision`, the least sure first."""
    values: NDArray[np.float64] = np.array(chances)
    order = np.argsort(-values, kind="stable")
    means = values[order].cumsum() / np.arange(1, len(order) + 1)
    # Never take a toss-up, even if the sure predictions keep the mean high enough.
    taken = np.count_nonzero((means >= precision) & (values[order] > 0.5))
    return list(order[:taken][::-1].tolist())
