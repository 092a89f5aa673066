"""Deals instances out to people, so that each has their share of every idiom."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, pairwise

from pie_annotator.domain import Instance
from pie_annotator.stats.seeded_random import lots


def shuffled(instances: Sequence[Instance], *occasion: object) -> list[Instance]:
    """Return the instances sorted by idiom, and in a seeded random order within each."""
    # Sort each idiom separately: one sort of a large corpus holds the GIL for 0.1 s.
    random_key, idioms = lots(*occasion), defaultdict(list)
    for each in instances:
        idioms[each.idiom_key].append(each)
    return [
        e for key in sorted(idioms) for e in sorted(idioms[key], key=lambda e: random_key(e.id))
    ]


def _every_so_often(size: int, wanted: int) -> Iterator[bool]:
    """Yield `size` flags, of which `wanted` are true and evenly spaced."""
    so_far = ((2 * number * wanted + size) // (2 * size) for number in range(size + 1))
    return (after > before for before, after in pairwise(so_far))


def sample(instances: Sequence[Instance], size: int, seed: int) -> list[Instance]:
    """Return a random sample in which each idiom has its proportional share."""
    marks = _every_so_often(len(instances), min(size, len(instances)))
    return [e for e, taken in zip(shuffled(instances, "sample", seed), marks, strict=True) if taken]


def deal(
    instances: Sequence[Instance], people: int, overlap: float, each: int, seed: int
) -> list[list[Instance]]:
    """Give the share `overlap` to everyone, and every other instance to `each` of the people."""
    shares: list[list[Instance]] = [[] for _ in range(people)]
    common = _every_so_often(len(instances), round(overlap * len(instances)))
    pairs: Counter[tuple[int, ...]] = Counter()
    for _, group in groupby(shuffled(instances, "deal", seed), key=lambda one: one.idiom_key):
        before = list(map(len, shares))

        def load(person: int, chosen: list[int], before: list[int] = before) -> tuple[int, ...]:
            # Partners change, so that every pair has a kappa.
            met = sum(pairs[min(person, other), max(person, other)] for other in chosen)
            return len(shares[person]) - before[person], len(shares[person]), met

        for instance in group:
            chosen = list(range(people)) if next(common) else []
            while len(chosen) < each:
                free = (person for person in range(people) if person not in chosen)
                chosen.append(min((load(person, chosen), person) for person in free)[1])
            pairs.update(combinations(sorted(chosen), 2))
            for person in chosen:
                shares[person].append(instance)
    return shares
