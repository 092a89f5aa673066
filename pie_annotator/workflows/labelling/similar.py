"""The labelled instances that are most like the one on screen."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance, Label
from pie_annotator.workflows.lists.blindness import Perspective

_READINGS = (Label.LITERAL, Label.FIGURATIVE)
_OF_EACH = 2
_TWINS = 3


@dataclass(frozen=True)
class SimilarInstance:
    instance: Instance
    label: Label | None
    twin: bool = False


@dataclass(frozen=True)
class _Space:
    """The similarity vectors of one idiom's instances."""

    instances: list[Instance]
    # Each has length 1 and is measured from the idiom's mean, which all of them share.
    directions: NDArray[np.float32]
    rows: dict[str, int]


class _Idioms(NamedTuple):
    reshapings: int
    instances: dict[str, list[Instance]]
    spaces: dict[str, _Space]


class SimilarFinder:
    def __init__(self, perspective: Perspective) -> None:
        self._perspective = perspective
        self._idioms: _Idioms | None = None

    def of(self, instance: Instance) -> list[SimilarInstance]:
        """Return its near duplicates, then the nearest literal and figurative uses of its idiom."""
        perspective = self._perspective
        if perspective.hides(instance):
            return []
        others = perspective.twins(instance)
        twins = [
            SimilarInstance(each, perspective.annotation(each).label, twin=True) for each in others
        ]
        own = perspective.annotation(instance).label
        twins.sort(key=lambda twin: (twin.label is None, twin.label is own))
        return twins[:_TWINS] + self._nearest(instance, {instance.id, *(i.id for i in others)})

    def _nearest(self, instance: Instance, left_out: set[str]) -> list[SimilarInstance]:
        space, found = self._space(instance.idiom_key), []
        if space is None or instance.id not in space.rows:
            return []
        counts: Counter[Label] = Counter()
        # Use einsum, since a matrix product's threads would wait for a core while a model trains.
        likeness = np.einsum("ij,j->i", space.directions, space.directions[space.rows[instance.id]])
        for row in np.argsort(-likeness, kind="stable").tolist():
            other = space.instances[row]
            label = self._perspective.project.annotations[other.id].gold
            if label not in _READINGS or counts[label] == _OF_EACH or other.id in left_out:
                continue
            present = other.id in self._perspective.project.instances
            if present and other.stated_text is None and not self._perspective.hides(other):
                left_out.update(
                    twin.id for twin in self._perspective.evidence.twins.get(other.id, ())
                )
                found.append(SimilarInstance(other, label))
                counts[label] += 1
                if len(found) == _OF_EACH * len(_READINGS):
                    break
        return found

    def prepare(self) -> None:
        """Build each idiom's vectors in advance, on any thread, so that no key press waits."""
        for idiom in list(self._grouped().instances):
            self._space(idiom)

    def _grouped(self) -> _Idioms:
        idioms, project = self._idioms, self._perspective.project
        if not idioms or idioms.reshapings != project.reshapings:
            idioms = _Idioms(project.reshapings, defaultdict(list), {})
            for instance in project.instances.values():
                idioms.instances[instance.idiom_key].append(instance)
            self._idioms = idioms
        return idioms

    def _space(self, idiom: str) -> _Space | None:
        _, instances, spaces = self._grouped()
        similarity_vectors, space = self._perspective.evidence.similarity_vectors, spaces.get(idiom)
        if space and len(space.instances) == len(instances[idiom]):
            return space
        ready = [each for each in instances[idiom] if each.content_key in similarity_vectors]
        if len(ready) > (len(space.instances) if space else 0):
            vectors = np.array([similarity_vectors[each.content_key] for each in ready], np.float32)
            vectors -= vectors.mean(0)
            vectors /= np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9
            rows = {instance.id: row for row, instance in enumerate(ready)}
            space = spaces[idiom] = _Space(ready, vectors, rows)
        return space
