"""Which instance would teach the model most, and which label it doubts most."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import LABELS, Instance, Label, Prediction
from pie_annotator.stats.near_duplicates import Group

# Each instance of an idiom adds this to the margin of the idiom's next one.
_CROWDING = 0.3


def most_informative(
    instances: Sequence[Instance],
    predictions: Sequence[Prediction],
    twins: Mapping[str, Group],
    is_labelled: Callable[[str], bool],
) -> NDArray[np.intp]:
    """Return the instances' indexes, the closest calls first and spread over idioms.

    Near duplicates of a labelled or a higher-ranked instance come last.
    """
    margins = np.array([each.margin for each in predictions])
    order = np.argsort(margins, kind="stable")
    idioms: defaultdict[str, Iterator[float]] = defaultdict(lambda: count(0, _CROWDING))
    groups: dict[str, Iterator[int]] = {}

    def delay(instance: Instance) -> float:
        if group := twins.get(instance.id):
            if group[0].id not in groups:
                labelled = any(is_labelled(each.id) for each in group)
                groups[group[0].id] = count(1 if labelled else 0)
            if repeats := next(groups[group[0].id]):
                return repeats * len(instances)
        return next(idioms[instance.idiom_key])

    margins[order] += [delay(instances[index]) for index in order.tolist()]
    return np.argsort(margins, kind="stable")


def support(prediction: Prediction, label: Label) -> float:
    """Return how strongly the prediction supports the label.

    A model hardly ever says `both` or `undecidable`, so being torn counts as saying them.
    """
    literal, figurative, *_ = shares = prediction.probabilities
    place = LABELS.index(label)
    return shares[place] if place < 2 else shares[place] + 2 * min(literal, figurative)
