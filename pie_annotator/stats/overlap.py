"""Finds instances whose sentence stands elsewhere too, under whatever id."""

from collections import defaultdict
from collections.abc import Iterator, Sequence, Set
from itertools import accumulate, pairwise

from pie_annotator.domain import TELLING_LETTERS, Instance, digest, letters
from pie_annotator.giving_way import rest_if_asked, unhurried

_STRIDE = 8
_STOPS = (".", "!", "?")
# A stop may also belong to an abbreviation, a date or a quotation inside a sentence.
_PARTS_OF_A_SENTENCE = 3


def sharing_a_sentence(instances: Sequence[Instance], others: Sequence[Instance]) -> set[str]:
    """Return the ids of those `instances` that have a sentence in common with one of the `others`.

    Corpora cut sentences differently: one keeps a headline that another drops. So a sentence
    also counts when it stands inside the other or in its context, or has the same words on one
    side of the idiom.
    """
    if not others:
        return set()
    ours, theirs = ({each.wording for each in unhurried(side)} for side in (instances, others))
    shared = ours & theirs
    shared.update(part for part, _ in contained(ours - shared, theirs))
    shared.update(whole for _, whole in contained(theirs, ours - shared))
    keys = {key for each in unhurried(others) for key in each.sentence_keys}
    excerpts = {excerpt for each in unhurried(others) for excerpt in _excerpts(each)}
    return {
        each.id
        for each in unhurried(instances)
        if each.wording in shared
        or each.sentence_keys & keys
        or not excerpts.isdisjoint(_telling_wordings(each))
        or not theirs.isdisjoint(_excerpts(each))
    }


def card_hashes(instance: Instance) -> Iterator[str]:
    """Yield the hashes that a model's card keeps of an instance that the model has learned from."""
    rest_if_asked()
    yield from instance.sentence_keys
    yield from map(_excerpt_key, _excerpts(instance))


def is_on_card(instance: Instance, hashes: Set[str]) -> bool:
    """Tell from a card's hashes whether its model has seen the sentence, however it was cut."""
    return (
        # The first key alone is cheap, and finds nearly all.
        instance.wording_key in hashes
        or any(key in hashes for key in instance.sentence_keys)
        or any(_excerpt_key(each) in hashes for each in _telling_wordings(instance))
        or any(digest(cut) in hashes for cut in _shorter_cuts(instance))
    )


def _excerpt_key(wording: str) -> str:
    """Hash an excerpt. Saved models rest on the result, so it must never change.

    It differs from a whole sentence's hash, since two sentences may share an excerpt by chance.
    """
    return digest("excerpt", wording)


def _telling_wordings(instance: Instance) -> Iterator[str]:
    """Yield the sentence's wording, and those of its cuts that no other sentence has by chance."""
    yield instance.wording
    least = len(_idiom(instance)) + TELLING_LETTERS
    yield from (cut for cut in _shorter_cuts(instance) if len(cut) >= least)


def _idiom(instance: Instance) -> str:
    """Return the letters from the first component to the last."""
    return letters(instance.tokens[instance.components[0] : instance.components[-1] + 1])


def _excerpts(instance: Instance) -> Iterator[str]:
    """Yield the other wordings in an instance's text that a corpus might give as a sentence."""
    yield from _shorter_cuts(instance)
    yield from _neighbours(instance)


def _neighbours(instance: Instance) -> Iterator[str]:
    """Yield the wordings of the sentences before and after the idiom, which a model reads too.

    A headline has no stop, so the idiom's last word ends a sentence as well.
    """
    tokens, first, last = instance.tokens, instance.components[0], instance.components[-1]
    ends = {0, instance.sentence.start, instance.sentence.stop, len(tokens)}
    for end, token in enumerate(tokens, start=1):
        if token.endswith(_STOPS) or token == tokens[last]:
            ends.add(end)
    for side in (sorted(e for e in ends if e <= first), sorted(e for e in ends if e > last)):
        parts = [letters(tokens[start:stop]) for start, stop in pairwise(side)]
        for start in range(len(parts)):
            for wording in accumulate(parts[start : start + _PARTS_OF_A_SENTENCE]):
                if len(wording) >= TELLING_LETTERS:
                    yield wording


def _shorter_cuts(instance: Instance) -> Iterator[str]:
    """Yield the wordings of the sentence with words cut off its ends, up to the idiom.

    Those with `TELLING_LETTERS` on one side of the idiom are left out, since `sentence_keys` finds
    them. A very short one counts only if it begins with a capital and is more than the idiom.
    """
    tokens, sentence = instance.tokens, instance.sentence
    first, last = instance.components[0], instance.components[-1]
    idiom = _idiom(instance)
    # Each beginning comes with its first word.
    beginnings, before = [("", tokens[first])], ""
    for token in reversed(tokens[sentence.start : first]):
        if len(before := letters([token]) + before) >= TELLING_LETTERS:
            break
        if before != beginnings[-1][0]:
            beginnings.append((before, token))
    endings, after = {""}, ""
    for token in tokens[last + 1 : sentence.stop]:
        if len(after := after + letters([token])) >= TELLING_LETTERS:
            break
        endings.add(after)
    for before, word in beginnings:
        for after in endings:
            cut = before + idiom + after
            reveals_prediction = len(cut) >= TELLING_LETTERS or (word[0].isupper() and cut != idiom)
            if reveals_prediction and cut != instance.wording:
                yield cut


def contained(parts: set[str], wholes: set[str]) -> Iterator[tuple[str, str]]:
    """Yield each pair of a part and a whole that contains it. Short parts are ignored.

    A part is indexed under each of its first few substrings, so a whole can be read in strides.
    """
    size, by_stretch = TELLING_LETTERS - _STRIDE + 1, defaultdict(list)
    for part in unhurried(parts):
        if len(part) >= TELLING_LETTERS:
            for start in range(_STRIDE):
                by_stretch[part[start : start + size]].append(part)
    for whole in unhurried(wholes):
        for start in range(0, len(whole) - size + 1, _STRIDE):
            for part in by_stretch.get(whole[start : start + size], ()):
                if part in whole:
                    yield part, whole
