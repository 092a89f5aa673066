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
    weighted_f1: float | None
    classes: dict[Label, ClassScores]

    @property
    def literal_f1(self) -> float | None:
        return self.classes[Label.LITERAL].f1


def score(gold_and_predicted: Iterable[tuple[Label, Label]]) -> Scores:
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
    return Scores(
        instances=total,
        accuracy=_share(sum(pairs[label, label] for label in LABELS), total),
        weighted_f1=_share(sum(each.support * (each.f1 or 0) for each in classes.values()), total),
        classes=classes,
    )


def _share(part: float, whole: int) -> float | None:
    return part / whole if whole else None
