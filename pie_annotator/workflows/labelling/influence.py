"""Measures whether the model leads an annotator, by comparing blind and assisted labels."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pie_annotator.domain import Event, name_key
from pie_annotator.i18n import tr
from pie_annotator.stats.proportions import Estimate, difference, proportion
from pie_annotator.store.events import in_force, is_own
from pie_annotator.store.index.reading import positions_answered_by
from pie_annotator.workflows.project.project import Project

_ASSISTED, _BLIND = tr("Assisted"), tr("Blind")
_CHANGED = tr("Blind, answered again since")
_ASSISTED_LEFT_OUT, _BLIND_LEFT_OUT = tr("Assisted, left out"), tr("Blind, left out")


@dataclass(frozen=True)
class Agreement:
    title: str
    agreed: int
    answers: int

    @property
    def share(self) -> Estimate | None:
        return proportion(self.agreed, self.answers)


@dataclass(frozen=True)
class Influence:
    # Both count by group title. Left-out answers may be to harder or easier instances.
    answers: Counter[str]
    agreed: Counter[str]

    @property
    def groups(self) -> list[Agreement]:
        others = (
            each for each in (_CHANGED, _ASSISTED_LEFT_OUT, _BLIND_LEFT_OUT) if self.answers[each]
        )
        return [Agreement(e, self.agreed[e], self.answers[e]) for e in (_ASSISTED, _BLIND, *others)]

    def _share(self, *titles: str) -> Estimate | None:
        return proportion(sum(self.agreed[e] for e in titles), sum(self.answers[e] for e in titles))

    def verdict(self) -> str:
        left_out = tr(
            "Left out are answers where your queue, a draw or blind mode decided what you saw."
        )
        if self.answers[_ASSISTED_LEFT_OUT] or self.answers[_BLIND_LEFT_OUT]:
            return f"{self._comparison()} {left_out}"
        return self._comparison()

    def _comparison(self) -> str:
        assisted, blind = self._share(_ASSISTED), self._share(_BLIND, _CHANGED)
        if not (assisted and blind):
            return tr(
                "Once you have labelled both assisted instances and some of the random "
                "blind share, this says whether the model leads you."
            )
        gap = difference(assisted, blind)
        points, low, high = (100 * each for each in (gap.value, gap.low, gap.high))
        if gap.low > 0:
            finding = tr("You agree more when you see the prediction, so it may be leading you.")
        elif gap.high < 0:
            finding = tr("You agree less when you see the prediction.")
        else:
            finding = tr("So far the difference could be chance.")
        return tr(
            "Assisted minus blind: {points:+.0f} points (95% interval {low:+.0f} to "
            "{high:+.0f}). {finding}",
            points=points,
            low=low,
            high=high,
            finding=finding,
        )


def influence(project: Project, annotator: str) -> Influence:
    """Count the instances that one person has labelled, as the team's table does."""
    result = Influence(Counter(), Counter())
    for record in project.records.each_at(positions_answered_by(project.index, annotator).tolist()):
        for title, answer in _answers(record.events, annotator):
            if model := answer["prediction"] or answer.get("withheld"):
                result.answers[title] += 1
                if model["label"] == answer["label"]:
                    result.agreed[title] += 1
    return result


def _answers(events: Sequence[Event], annotator: str) -> Iterator[tuple[str, Mapping[str, Any]]]:
    """Yield the answers that count for one instance, each with its group.

    The comparison takes first answers. Otherwise a person who changes a blind answer on seeing
    the model's would hide that they are led.
    """

    def is_theirs(event: Event) -> bool:
        return is_own(event) and name_key(event.annotator) == annotator

    if not (standing := in_force(events, is_theirs)):
        return
    first, last = next(filter(is_theirs, events)).value, standing[-1].value
    by_chance = "randomised" in first
    if by_chance and "blind" in first:
        yield _BLIND if "blind" in last else _CHANGED, first
    elif "blind" in last:
        yield _BLIND_LEFT_OUT, last
    if last["prediction"]:
        compared = by_chance and first["prediction"]
        yield (_ASSISTED, first) if compared else (_ASSISTED_LEFT_OUT, last)
