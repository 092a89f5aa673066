"""Scores a model, or two side by side, with bootstrap intervals."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pie_annotator.analysis.bootstrap import bootstrap
from pie_annotator.analysis.metrics import Scores, score
from pie_annotator.analysis.proportions import Estimate
from pie_annotator.domain import LABELS, Instance, Label, Model, ModelCard, Progress
from pie_annotator.wording import count, figure
from pie_annotator.workflows.gold import Gold, Scope
from pie_annotator.workflows.predicting import Predicting
from pie_annotator.workflows.sampling import SELECTED_SAMPLE

__all__ = ["Estimate"]

_ENOUGH_FOR_INTERVALS = 20
MEASURES = ("precision", "recall", "f1")
HEADLINES = {
    "literal_f1": "Literal F1",
    "literal_f1_seen": "Literal F1, seen idioms",
    "literal_f1_unseen": "Literal F1, unseen idioms",
    "weighted_f1": "Weighted F1",
    "accuracy": "Accuracy",
}


class Outcome(NamedTuple):
    # The model was trained on instances of the idiom.
    seen: bool
    gold: Label
    predicted: Label


def _scores(outcomes: Counter[Outcome], seen: bool | None = None) -> Scores:
    pairs: Counter[tuple[Label, Label]] = Counter()
    for each, size in outcomes.items():
        pairs[each.gold, each.predicted] += size * (seen in (None, each.seen))
    return score(pairs)


def figures(outcomes: Counter[Outcome]) -> dict[str, float | None]:
    """Every score by name, such as `literal_recall` or `weighted_f1`."""
    overall = _scores(outcomes)
    return {
        **{f"{each}_{m}": getattr(overall.classes[each], m) for each in LABELS for m in MEASURES},
        **{f"weighted_{m}": getattr(overall, f"weighted_{m}") for m in MEASURES},
        "literal_f1_seen": _scores(outcomes, seen=True).literal_f1,
        "literal_f1_unseen": _scores(outcomes, seen=False).literal_f1,
        "accuracy": overall.accuracy,
    }


def with_interval(estimate: Estimate | None, sign: str = "") -> str:
    if estimate is None:
        return figure(None)
    return f"{estimate.value:{sign}.3f} ({estimate.low:{sign}.3f} to {estimate.high:{sign}.3f})"


def _bounds(estimates: Mapping[str, Estimate | None]) -> dict[str, list[float] | None]:
    return {name: [each.low, each.high] if each else None for name, each in estimates.items()}


@dataclass(frozen=True)
class Evaluation:
    gold: Gold
    outcomes: Sequence[Outcome]
    from_starter: bool

    @cached_property
    def overall(self) -> Scores:
        return _scores(Counter(self.outcomes))

    @cached_property
    def figures(self) -> dict[str, float | None]:
        return figures(Counter(self.outcomes))

    @cached_property
    def estimates(self) -> dict[str, Estimate | None]:
        return bootstrap(self.outcomes, figures)

    @property
    def unseen(self) -> int:
        return sum(not each.seen for each in self.outcomes)

    def as_json(self) -> dict[str, object]:
        weighted = [f"weighted_{measure}" for measure in MEASURES]
        return {
            "split": self.gold.split,
            "instances": len(self.outcomes),
            "instances_unseen": self.unseen,
            "left_out_as_trained_on": self.gold.trained_on,
            **{name: self.figures[name] for name in (*HEADLINES, *weighted)},
            "from_starter": self.from_starter,
            "selected_sample": self.gold.selected_sample,
            "labelled_assisted": self.gold.assisted,
            "classes": {label: vars(scores) for label, scores in self.overall.classes.items()},
            "intervals": _bounds(self.estimates),
        }

    def summary(self) -> list[str]:
        lines = [f"{self.heading()}, with 95% intervals:"]
        lines += [f"{title}: {with_interval(self.estimates[k])}" for k, title in HEADLINES.items()]
        for label, each in self.overall.classes.items():
            if each.support:
                scores = ", ".join(f"{m} {figure(getattr(each, m))}" for m in MEASURES)
                lines.append(f"{each.support:,} {label}: {scores.replace('f1', 'F1')}")
        return lines + self.cautions()

    @property
    def scored_on(self) -> str:
        """In a few words, which show whether two models' scores are of the same instances."""
        whole = f" of {len(self.outcomes) + self.gold.trained_on:,}" * bool(self.gold.trained_on)
        return f"{len(self.outcomes):,}{whole} {self.gold.split or ''}".strip()

    def heading(self) -> str:
        where = f"of {self.gold.split}" if self.gold.split else "not trained on"
        size = count(len(self.outcomes), "instance")
        return f"Scores on {size} {where}, {self.unseen:,} of them of unseen idioms"

    def cautions(self, who: str = "the model") -> list[str]:
        lines = []
        if (literal := self.overall.classes[Label.LITERAL].support) < _ENOUGH_FOR_INTERVALS:
            lines.append(
                f"With {count(literal, 'literal instance')}, the scores are largely chance, and "
                "their intervals may be far too narrow."
            )
        if self.gold.trained_on:
            left_out = count(self.gold.trained_on, "instance")
            trained = who + " or the starter" * self.from_starter
            lines.append(f"Left out, because {trained} was trained on the sentence: {left_out}.")
        if self.gold.selected_sample:
            lines.append(SELECTED_SAMPLE)
        if self.gold.assisted:
            lines.append(
                "Given with a prediction on screen, which can flatter the model: "
                f"{count(self.gold.assisted, 'label')}."
            )
        if self.from_starter:
            lines.append(
                f"{who.capitalize()} is the starter or descends from it. The starter learned from "
                "KONVENS train, which holds most of COLF-VID, so scores on those may flatter it."
            )
        return lines


def evaluate(gold: Gold, predicted: Mapping[str, Label], card: ModelCard) -> Evaluation:
    outcomes = [
        Outcome(each.idiom_key in gold.seen_idioms, label, predicted[each.id])
        for each, label in gold.labelled
    ]
    return Evaluation(gold, outcomes, card.from_starter)


def evaluation(
    scope: Scope, model: Model, predicting: Predicting, progress: Progress
) -> Evaluation:
    gold = scope.gold(model.card)
    return evaluate(gold, predicting.labels(model, gold.instances, progress), model.card)


class Difference(NamedTuple):
    instance: Instance
    first: Label
    second: Label


@dataclass(frozen=True)
class Comparison:
    """Both models are scored on the same instances."""

    first: Evaluation
    second: Evaluation
    # Among all instances of the split, labelled or not.
    differences: Sequence[Difference]

    @cached_property
    def gaps(self) -> dict[str, Estimate | None]:
        """The first less the second. Each draw takes the same instances for both."""

        def gaps(pairs: Counter[tuple[Outcome, Outcome]]) -> dict[str, float | None]:
            sides: tuple[Counter[Outcome], Counter[Outcome]] = Counter(), Counter()
            for pair, size in pairs.items():
                for side, outcome in zip(sides, pair, strict=True):
                    side[outcome] += size
            first, second = map(figures, sides)
            both = {name: (first[name], second[name]) for name in HEADLINES}
            return {k: None if a is None or b is None else a - b for k, (a, b) in both.items()}

        return bootstrap(zip(self.first.outcomes, self.second.outcomes, strict=True), gaps)

    def verdict(self, first: str, second: str) -> str:
        gap = self.gaps["literal_f1"]
        if gap is None or gap.low <= 0 <= gap.high:
            return "The difference in literal F1 could be chance."
        return f"In literal F1, {first if gap.value > 0 else second} is better beyond chance."

    def extent(self) -> str:
        pairs = zip(self.first.outcomes, self.second.outcomes, strict=True)
        scored = sum(one.predicted != other.predicted for one, other in pairs)
        rest = len(self.differences) - scored
        others = f", and on {rest:,} more that have no label or were trained on" * bool(rest)
        return f"They differ on {scored:,} of the scored instances{others}."

    def cautions(self) -> list[str]:
        either = (self.first if self.first.from_starter else self.second).cautions("a model")
        unseen = ["An idiom is unseen if neither model has seen it."] * bool(self.first.unseen)
        return unseen + either

    def as_json(self) -> dict[str, object]:
        return {
            "first": self.first.as_json(),
            "second": self.second.as_json(),
            "gaps": {name: each and each.value for name, each in self.gaps.items()},
            "gap_intervals": _bounds(self.gaps),
            "differing": [
                {"id": each.instance.id, "first": each.first, "second": each.second}
                for each in self.differences
            ],
        }

    def summary(self, first: str, second: str) -> list[str]:
        lines = [f"{self.first.heading()}, for {first}, {second} and the first less the second:"]
        for name, title in HEADLINES.items():
            both = ", ".join(figure(each.figures[name]) for each in (self.first, self.second))
            lines.append(f"{title}: {both}, {with_interval(self.gaps[name], '+')}")
        return [*lines, f"{self.verdict(first, second)} {self.extent()}", *self.cautions()]


def comparison(
    scope: Scope, first: Model, second: Model, predicting: Predicting, progress: Progress
) -> Comparison:
    gold = scope.gold(first.card, second.card)
    one, other = (predicting.labels(model, scope.instances, progress) for model in (first, second))
    return Comparison(
        evaluate(gold, one, first.card),
        evaluate(gold, other, second.card),
        [
            Difference(i, one[i.id], other[i.id])
            for i in scope.instances
            if one[i.id] != other[i.id]
        ],
    )
