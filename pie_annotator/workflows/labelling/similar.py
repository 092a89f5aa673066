"""The labelled instances that are most like the one on screen."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance, Label
from pie_annotator.store.index.database import Numbers
from pie_annotator.store.index.evidence import vectors_of_idiom
from pie_annotator.store.index.text_keys import idiom_number
from pie_annotator.workflows.jobs.giving_way import rest_if_asked
from pie_annotator.workflows.lists.blindness import Perspective

_OF_EACH = 2
_TWINS = 3
_REMEMBERED = 40
# Those with another label come first, and those without one last.
_TWINS_SQL = f"""SELECT n, label FROM seen WHERE standing = 'present' AND n != :n
    AND leader = (SELECT leader FROM twins WHERE n = :n)
    ORDER BY label IS NULL, label IS :label, n LIMIT {_TWINS}"""
_CANDIDATES = """FROM seen WHERE idiom_number = :idiom AND standing = 'present'
    AND gold IN ('literal', 'figurative') AND NOT broken AND n != :n
    AND ifnull(leader != (SELECT leader FROM twins WHERE n = :n), 1)"""


@dataclass(frozen=True)
class SimilarInstance:
    instance: Instance
    label: Label | None
    twin: bool = False


class _Ranking(NamedTuple):
    """How like one instance the others of its idiom are. That does not depend on any label."""

    positions: Numbers
    likeness: NDArray[np.float32]
    # It is outdated once the project's or, while it is incomplete, the evidence's count differs.
    reshapings: int
    vector_changes: int | None


class SimilarFinder:
    def __init__(self, perspective: Perspective) -> None:
        self._perspective = perspective
        self._rankings: dict[str, _Ranking] = {}

    def of(self, instance: Instance) -> list[SimilarInstance]:
        """Return its near duplicates, then the nearest literal and figurative uses of its idiom."""
        perspective, records = self._perspective, self._perspective.project.records
        if perspective.hides(instance):
            return []
        n, label = perspective.project.record(instance.id).n, perspective.annotation(instance).label
        twins = [
            SimilarInstance(records.at(other).instance, theirs and Label(theirs), twin=True)
            for other, theirs in perspective.query(_TWINS_SQL, {"n": n, "label": label})
        ]
        return twins + self._nearest(instance, n)

    def is_encoded(self, instance: Instance) -> bool:
        return not self._perspective.evidence.without("vectors", [instance])

    def prepare(self, instances: Iterable[Instance]) -> None:
        """Rank in advance, on any thread, so that no key press waits."""
        for each in instances:
            rest_if_asked()
            self._ranking(each)

    def _nearest(self, instance: Instance, n: int) -> list[SimilarInstance]:
        ranking, found = self._ranking(instance), []
        if not len(ranking.positions):
            return []
        positions, literal, groups = self._perspective.numbers(
            ["n", "gold = 'literal'", "ifnull(leader, -n)"],
            _CANDIDATES,
            {"idiom": idiom_number(instance.idiom_key), "n": n},
        )
        _, candidates, ranked = np.intersect1d(positions, ranking.positions, True, True)
        order = candidates[np.argsort(-ranking.likeness[ranked], kind="stable")]
        # One instance stands for its near duplicates.
        while len(order):
            best = order[0]
            label = Label.LITERAL if literal[best] else Label.FIGURATIVE
            other = self._perspective.project.records.at(positions.item(best)).instance
            found.append(SimilarInstance(other, label))
            order = order[groups[order] != groups[best]]
            if sum(1 for each in found if each.label is label) == _OF_EACH:
                order = order[literal[order] != literal[best]]
        return found

    def _ranking(self, instance: Instance) -> _Ranking:
        project, evidence = self._perspective.project, self._perspective.evidence
        reshapings, changes = project.reshapings, evidence.vector_changes
        known = self._rankings.get(instance.id)
        if known and known.reshapings == reshapings and known.vector_changes in (None, changes):
            return known
        positions, stored = vectors_of_idiom(evidence.db, idiom_number(instance.idiom_key))
        is_complete = len(positions) >= project.size(instance.idiom_key)
        likeness = np.zeros(0, np.float32)
        if len(own := np.flatnonzero(positions == project.record(instance.id).n)):
            # Directions are measured from the idiom's mean, which all of its instances share.
            vectors = stored.astype(np.float32)
            vectors -= vectors.mean(0)
            # A matrix product's threads would wait for a core while a model trains.
            lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors)) + 1e-9
            likeness = np.einsum("ij,j->i", vectors, vectors[own[0]]) / lengths
        ranking = _Ranking(
            positions[: len(likeness)], likeness, reshapings, None if is_complete else changes
        )
        self._rankings = dict(
            [*list(self._rankings.items())[-_REMEMBERED:], (instance.id, ranking)]
        )
        return ranking
