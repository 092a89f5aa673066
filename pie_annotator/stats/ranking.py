"""Which instance would teach the model most, and which label it doubts most."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import LABELS, Instance, Label, Prediction
from pie_annotator.stats.near_duplicates import Group

# Each instance of an idiom adds this to the margin of the idiom's next one.
_CROWDING = 0.3
_Numbers = NDArray[np.int64]


def most_informative(
    margins: NDArray[np.float64], idioms: _Numbers, groups: _Numbers, labelled: NDArray[np.bool_]
) -> NDArray[np.intp]:
    """Return the instances' indexes, the closest calls first and spread over idioms.

    `groups` numbers each one's group of near duplicates, with 0 for none, and `labelled` tells
    whether that has a label. Near duplicates of a labelled or a higher-ranked instance come last.
    """
    order = np.argsort(margins, kind="stable")
    groups = groups[order]
    repeats = np.where(groups == 0, 0, _earlier_equals(groups) + np.where(labelled[order], 1, 0))
    delays = (repeats * len(margins)).astype(float)
    delays[repeats == 0] = _CROWDING * _earlier_equals(idioms[order][repeats == 0])
    delayed = margins.copy()
    delayed[order] += delays
    return np.argsort(delayed, kind="stable")


def most_informative_of(
    instances: Sequence[Instance],
    predictions: Sequence[Prediction],
    twins: Mapping[str, Group],
    is_labelled: Callable[[str], bool],
) -> NDArray[np.intp]:
    """Do what `most_informative` does, for instances in memory."""
    groups = [twins.get(each.id, ()) for each in instances]
    numbers: defaultdict[object, int] = defaultdict(count(1).__next__)
    return most_informative(
        np.array([each.margin for each in predictions]),
        np.array([numbers["idiom", each.idiom_key] for each in instances]),
        np.array([numbers["group", group[0].id] if group else 0 for group in groups]),
        np.array([any(is_labelled(each.id) for each in group) for group in groups]),
    )


def _earlier_equals(values: _Numbers) -> NDArray[np.intp]:
    """Count for each value how often it has come before."""
    order, places = np.argsort(values, kind="stable"), np.arange(len(values))
    is_first = np.diff(values[order], prepend=-1) != 0
    counts = np.empty_like(places)
    counts[order] = places - np.maximum.accumulate(np.where(is_first, places, 0))
    return counts


def support(prediction: Prediction, label: Label) -> float:
    """Return how strongly the prediction supports the label.

    A model hardly ever says `both` or `undecidable`, so being torn counts as saying them.
    """
    literal, figurative, *_ = shares = prediction.probabilities
    place = LABELS.index(label)
    return shares[place] if place < 2 else shares[place] + 2 * min(literal, figurative)
