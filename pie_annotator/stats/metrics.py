"""Precision, recall and F1. What is undefined is None, never 0."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pie_annotator.domain import LABELS, Label


@dataclass(frozen=True)
class ClassScores:
    support: int
    precision: float | None
    recall: float | None
    f1: float | None


@dataclass(frozen=True)
class Scores:
    instances: int
    accuracy: float | None
    # These are means weighted by support. A class that is never predicted counts as 0.
    weighted_precision: float | None
    weighted_recall: float | None
    weighted_f1: float | None
    classes: dict[Label, ClassScores]

    @property
    def literal_f1(self) -> float | None:
        return self.classes[Label.LITERAL].f1


def score(gold_and_predicted: Iterable[tuple[Label, Label]]) -> Scores:
    """Score pairs of a gold and a predicted label. The pairs may be a `Counter`."""
    pairs = Counter(gold_and_predicted)
    classes = {}
    for label in LABELS:
        right = pairs[label, label]
        gold = sum(pairs[label, other] for other in LABELS)
        predicted = sum(pairs[other, label] for other in LABELS)
        classes[label] = ClassScores(
            gold, _share(right, predicted), _share(right, gold), _share(2 * right, gold + predicted)
        )
    total = pairs.total()

    def weighted(name: str) -> float | None:
        return _share(sum(e.support * (getattr(e, name) or 0) for e in classes.values()), total)

    return Scores(
        instances=total,
        accuracy=_share(sum(pairs[label, label] for label in LABELS), total),
        weighted_precision=weighted("precision"),
        weighted_recall=weighted("recall"),
        weighted_f1=weighted("f1"),
        classes=classes,
    )


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
