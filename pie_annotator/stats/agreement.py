"""Cohen's kappa from scikit-learn, and Krippendorff's alpha from NLTK."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Self

from pie_annotator.domain import Label

# Ratings hold labels by instance id, and then by annotator.
Ratings = Mapping[str, Mapping[str, Label]]


@dataclass(frozen=True)
class Pair:
    """The agreement between two annotators."""

    annotators: tuple[str, str]
    # This holds the instance ids by the first annotator's label and the second's.
    confusion: Mapping[tuple[Label, Label], Sequence[str]]
    kappa: float | None

    @property
    def ids(self) -> list[str]:
        return [id for ids in self.confusion.values() for id in ids]

    @property
    def differing(self) -> list[str]:
        return [
            id for (first, second), ids in self.confusion.items() if first != second for id in ids
        ]

    @property
    def observed(self) -> float | None:
        return 1 - len(self.differing) / len(self.ids) if self.confusion else None


@dataclass(frozen=True)
class Agreement:
    """A team's agreement. A coefficient is None without overlap, or if only one label occurs."""

    # These instances have two labels or more.
    ids: Sequence[str]
    differing: Sequence[str]
    alpha: float | None
    pairs: Sequence[Pair]

    @classmethod
    def of(cls, ratings: Ratings, annotators: Sequence[str]) -> Self:
        shared = {id: labels for id, labels in ratings.items() if len(labels) > 1}
        differing = [id for id, labels in shared.items() if len(set(labels.values())) > 1]
        pairs = [_pair(shared, each) for each in combinations(annotators, 2)]
        return cls(list(shared), differing, _alpha(shared), pairs)


def _pair(ratings: Ratings, annotators: tuple[str, str]) -> Pair:
    first, second = annotators
    confusion = defaultdict(list)
    for id, labels in ratings.items():
        if first in labels and second in labels:
            confusion[labels[first], labels[second]].append(id)
    if len({label for cell in confusion for label in cell}) < 2:
        return Pair(annotators, dict(confusion), None)
    from sklearn.metrics import cohen_kappa_score

    cells = sorted(confusion)
    sides = ([str(cell[side]) for cell in cells] for side in range(2))
    kappa = cohen_kappa_score(*sides, sample_weight=[len(confusion[cell]) for cell in cells])
    return Pair(annotators, dict(confusion), float(kappa))


def _alpha(ratings: Ratings) -> float | None:
    # Alpha is undefined if only one label occurs, but NLTK would report perfect agreement.
    if len({label for labels in ratings.values() for label in labels.values()}) < 2:
        return None
    from nltk.metrics.agreement import AnnotationTask

    rated = (
        (who, id, label) for id in sorted(ratings) for who, label in sorted(ratings[id].items())
    )
    return float(AnnotationTask(rated).alpha())
