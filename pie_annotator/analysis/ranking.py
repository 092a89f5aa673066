"""Which instance would teach the model most, and which label it doubts most."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

import numpy as np

from pie_annotator.analysis.twins import Group
from pie_annotator.domain import LABELS, Instance, Label, Prediction

# What each instance of an idiom adds to the margin of that idiom's next one.
_CROWDING = 0.3


def most_informative(
    instances: Sequence[Instance],
    predictions: Sequence[Prediction],
    twins: Mapping[str, Group],
    is_labelled: Callable[[str], bool],
) -> list[Instance]:
    """The closest calls first, spread over idioms. One of a group of twins is enough at first."""
    if not instances:
        return []
    shares = np.sort(np.array([each.probabilities for each in predictions]))
    margins = shares[:, -1] - shares[:, -2]
    costs = margins.tolist()
    taken: Counter[str] = Counter()
    groups: Counter[str] = Counter()
    for index in np.argsort(margins, kind="stable").tolist():
        instance, repeats = instances[index], 0
        if group := twins.get(instance.id):
            if group[0].id not in groups:
                groups[group[0].id] = any(is_labelled(twin.id) for twin in group)
            repeats = groups[group[0].id]
            groups[group[0].id] += 1
        if repeats:
            costs[index] += repeats * len(instances)
        else:
            costs[index] += _CROWDING * taken[instance.idiom_key]
            taken[instance.idiom_key] += 1
    return [instances[index] for index in np.argsort(costs, kind="stable").tolist()]


def support(prediction: Prediction, label: Label) -> float:
    """A model hardly ever says `both` or `undecidable`, so being torn counts as saying them."""
    literal, figurative, *_ = shares = prediction.probabilities
    plain = label in (Label.LITERAL, Label.FIGURATIVE)
    return shares[LABELS.index(label)] + (0 if plain else 2 * min(literal, figurative))
