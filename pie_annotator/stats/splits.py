"""Deals instances into train, dev and test, at 70, 15 and 15 percent."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from pie_annotator.domain import HELD_OUT, Instance, Split, digest

_HELD_OUT_SHARE = 0.15

_Splits = dict[str, Split]


def _by_idiom(instances: Sequence[Instance], seed: int) -> list[list[str]]:
    """Group the ids by idiom. Groups and ids are shuffled, independently of the input's order."""
    groups = defaultdict(list)
    for instance in sorted(instances, key=lambda each: digest(seed, each.id)):
        groups[instance.idiom_key].append(instance.id)
    return [groups[key] for key in sorted(groups, key=lambda key: digest(seed, key))]


def within_idioms(instances: Sequence[Instance], fixed: Mapping[str, Split], seed: int) -> _Splits:
    """Split each idiom's instances, by id. `fixed` ones stay, and count towards the shares."""
    splits = {each.id: fixed.get(each.id, Split.TRAIN) for each in instances}
    # What rounding takes from one idiom goes to the next, so that rare idioms add up too.
    owed = dict.fromkeys(HELD_OUT, 0.0)
    for ids in _by_idiom(instances, seed):
        free, there = [id for id in ids if id not in fixed], Counter(map(fixed.get, ids))
        for split in HELD_OUT:
            wanted = owed[split] + _HELD_OUT_SHARE * len(ids)
            size = max(0, round(wanted) - there[split])
            if len(free) >= size:
                owed[split] = wanted - round(wanted)
            taken, free = free[:size], free[size:]
            splits |= dict.fromkeys(taken, split)
    return splits


def whole_idioms(instances: Sequence[Instance], fixed: Mapping[str, Split], seed: int) -> _Splits:
    """Assign whole idioms to splits, and return each instance's split by id.

    An idiom with a `fixed` instance goes where that is. Each split gets an idiom, if possible.
    """
    splits: _Splits = {}
    free = []
    for ids in _by_idiom(instances, seed):
        if there := {fixed[id] for id in ids if id in fixed}:
            home = next(split for split in Split if split in there)
            splits |= {id: fixed.get(id, home) for id in ids}
        else:
            free.append(ids)
    sizes, wanted = Counter(splits.values()), _HELD_OUT_SHARE * len(instances)
    for split in HELD_OUT:
        # Reserve an idiom for each split that is still empty and is filled later.
        spare = len(free)
        if not sizes[Split.TRAIN]:
            spare -= 1
        if split is Split.DEV and not sizes[Split.TEST]:
            spare -= 1
        # Skip an idiom that would overshoot by more than it fills, unless all would.
        while spare > 0 and sizes[split] < wanted:
            fitting = [ids for ids in free if len(ids) < 2 * (wanted - sizes[split])]
            if sizes[split] and not fitting:
                break
            ids = fitting[0] if fitting else min(free, key=len)
            free.remove(ids)
            splits |= dict.fromkeys(ids, split)
            sizes[split] += len(ids)
            spare -= 1
    return splits | {id: Split.TRAIN for ids in free for id in ids}
