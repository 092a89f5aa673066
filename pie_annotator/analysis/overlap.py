"""Finds instances whose sentence stands elsewhere too, under whatever id."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from pie_annotator.domain import TELLING_LETTERS, Instance

_STRIDE = 8


def sharing_a_sentence(instances: Sequence[Instance], others: Sequence[Instance]) -> set[str]:
    """The ids of those `instances` whose sentence is also the sentence of one of the `others`.

    Corpora cut sentences differently: one keeps a headline that another drops. So a sentence
    also counts when it stands inside the other, or has the same words on one side of the idiom.
    """
    ours, theirs = ({each.wording for each in side} for side in (instances, others))
    shared = ours & theirs
    if theirs:
        shared.update(part for part, _ in contained(ours - shared, theirs))
        shared.update(whole for _, whole in contained(theirs, ours - shared))
    keys = {key for each in others for key in each.sentence_keys}
    return {each.id for each in instances if each.wording in shared or each.sentence_keys & keys}


def contained(parts: set[str], wholes: set[str]) -> Iterator[tuple[str, str]]:
    """A part is filed under each of its first few stretches, so a whole is read in strides."""
    size, by_stretch = TELLING_LETTERS - _STRIDE + 1, defaultdict(list)
    for part in parts:
        if len(part) >= TELLING_LETTERS:
            for start in range(_STRIDE):
                by_stretch[part[start : start + size]].append(part)
    for whole in wholes:
        for start in range(0, len(whole) - size + 1, _STRIDE):
            for part in by_stretch.get(whole[start : start + size], ()):
                if part in whole:
                    yield part, whole
