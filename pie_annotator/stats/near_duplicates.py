"""Groups instances whose sentences are identical or nearly so."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from pie_annotator.domain import Instance, Progress, no_progress
from pie_annotator.i18n import tr
from pie_annotator.stats.overlap import contained

# Near duplicates have this share of their words, the idiom aside, in the same order.
_ALIKE = 0.8
_COMPARED_AT_ONCE = 256

Group = tuple[Instance, ...]


def find_near_duplicates(
    instances: Sequence[Instance], progress: Progress = no_progress
) -> dict[str, Group]:
    """Map each id to its group of near duplicates, itself included. Lone instances are left out."""
    leaders = list(range(len(instances)))

    def leader(member: int) -> int:
        while leaders[member] != member:
            leaders[member] = member = leaders[leaders[member]]
        return member

    for pairs in (_sharing(instances), _alike(instances, progress)):
        for one, other in pairs:
            leaders[leader(one)] = leader(other)
    members = defaultdict(list)
    for number, instance in enumerate(instances):
        members[leader(number)].append(instance)
    groups = [tuple(group) for group in members.values() if len(group) > 1]
    return {instance.id: group for group in groups for instance in group}


def occurrence(instance: Instance) -> tuple[str, int]:
    """Return the longest component, and how often it occurs earlier in the sentence.

    That tells which use near duplicates mark. One sentence can hold two idioms, or one idiom twice,
    and their labels may well differ.
    """
    index = _anchor(instance)
    word = instance.tokens[index]
    return word.casefold(), instance.tokens[instance.sentence.start : index].count(word)


def _anchor(instance: Instance) -> int:
    """Return the longest component's index. Corpora differ in names and small words, not in it."""
    return max(instance.components, key=lambda index: len(instance.tokens[index]))


def _sharing(instances: Sequence[Instance]) -> Iterator[tuple[int, int]]:
    """Yield the pairs of indexes that `sharing_a_sentence` counts as one sentence."""
    by_key, by_wording = defaultdict(list), {}
    for number, instance in enumerate(instances):
        by_wording[instance.wording] = number
        for key in instance.sentence_keys:
            by_key[key].append(number)
    for numbers in by_key.values():
        yield from pairwise(numbers)
    for part, whole in contained(set(by_wording), set(by_wording)):
        yield by_wording[part], by_wording[whole]


def _alike(instances: Sequence[Instance], progress: Progress) -> Iterator[tuple[int, int]]:
    """Yield the pairs of indexes with the same longest component and nearly the same words."""
    from rapidfuzz import distance, process

    # Each word becomes one letter, since strings are compared many times as fast as lists.
    alphabet: defaultdict[str, str] = defaultdict(lambda: chr(len(alphabet) % sys.maxunicode))
    blocks = defaultdict(list)
    for number, instance in enumerate(instances):
        if words := "".join(map(alphabet.__getitem__, _other_words(instance))):
            blocks[instance.tokens[_anchor(instance)].casefold()].append((number, words))
    done = 0
    for block in blocks.values():
        numbers, sentences = zip(*block, strict=True)
        for start in range(0, len(block), _COMPARED_AT_ONCE):
            progress(tr("Comparing sentences"), done + start, len(instances))
            likeness = process.cdist(
                sentences[start : start + _COMPARED_AT_ONCE],
                sentences[start:],
                scorer=distance.Indel.normalized_similarity,
            )
            for row, column in np.argwhere(np.triu(likeness >= np.float32(_ALIKE), 1)).tolist():
                yield numbers[start + row], numbers[start + column]
        done += len(block)


def _other_words(instance: Instance) -> list[str]:
    words = (instance.tokens[i] for i in instance.sentence if i not in instance.components)
    return [word.casefold() for word in words if any(map(str.isalnum, word))]
