"""Finds instances whose sentence stands elsewhere too, under whatever id."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pie_annotator.domain import Instance

# Corpora cut sentences differently: one keeps a headline that another drops. So a sentence
# also counts when it stands inside the other, if it is too long to be there by chance.
_SHORTEST_PART = 24


def sharing_a_sentence(instances: Sequence[Instance], others: Sequence[Instance]) -> set[str]:
    """The ids of those `instances` whose sentence is also the sentence of one of the `others`."""
    ours, theirs = ({each.wording for each in side} for side in (instances, others))
    shared = ours & theirs
    if theirs:
        shared.update(part for part, _ in _contained(ours - shared, theirs))
        shared.update(whole for _, whole in _contained(theirs, ours - shared))
    return {instance.id for instance in instances if instance.wording in shared}


def _contained(parts: set[str], wholes: set[str]) -> Iterator[tuple[str, str]]:
    by_opening = defaultdict(list)
    for part in parts:
        if len(part) >= _SHORTEST_PART:
            by_opening[part[:_SHORTEST_PART]].append(part)
    for whole in wholes:
        for start in range(len(whole) - _SHORTEST_PART + 1):
            for part in by_opening.get(whole[start : start + _SHORTEST_PART], ()):
                if whole.startswith(part, start):
                    yield part, whole
