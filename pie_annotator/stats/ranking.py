"""Which instance would teach the model most, and which label it doubts most."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import LABELS, Instance, Label, Prediction
from pie_annotator.stats.near_duplicates import Group

# What each instance of an idiom adds to the margin of that idiom's next one.
_CROWDING = 0.3


def most_informative(
    instances: Sequence[Instance],
    predictions: Sequence[Prediction],
    twins: Mapping[str, Group],
    is_labelled: Callable[[str], bool],
) -> NDArray[np.intp]:
    """Their indexes: the closest calls first, spread over idioms, and one of a group of twins."""
    margins = np.array([each.margin for each in predictions])
    order = np.argsort(margins, kind="stable")
    idioms: defaultdict[str, Iterator[float]] = defaultdict(lambda: count(0, _CROWDING))
    groups: dict[str, Iterator[int]] = {}

    def delay(instance: Instance) -> float:
        if group := twins.get(instance.id):
            if group[0].id not in groups:
                groups[group[0].id] = count(any(is_labelled(twin.id) for twin in group))
            if repeats := next(groups[group[0].id]):
                return repeats * len(instances)
        return next(idioms[instance.idiom_key])

    margins[order] += [delay(instances[index]) for index in order.tolist()]
    return np.argsort(margins, kind="stable")


def support(prediction: Prediction, label: Label) -> float:
    """A model hardly ever says `both` or `undecidable`, so being torn counts as saying them."""
    literal, figurative, *_ = shares = prediction.probabilities
    place = LABELS.index(label)
    return shares[place] if place < 2 else shares[place] + 2 * min(literal, figurative)
