"""Whether the model leads an annotator: their agreement with it, blind against assisted."""

from collections import Counter
from dataclasses import dataclass

from pie_annotator.analysis.proportions import Estimate, difference, proportion
from pie_annotator.domain import name_key
from pie_annotator.store.events import is_answer
from pie_annotator.wording import tr
from pie_annotator.workflows.project import Project

# By whether chance decided, and whether the answer was blind.
_GROUPS = {
    (True, False): tr("Assisted"),
    (True, True): tr("Blind"),
    (False, False): tr("Assisted, left out"),
    (False, True): tr("Blind, left out"),
}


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
    # The first two differ by chance alone. The others may be harder or easier instances.
    groups: list[Agreement]

    def verdict(self) -> str:
        left_out = tr(
            "Left out are answers where your queue, a draw or blind mode decided what you saw."
        )
        return " ".join([self._comparison(), *[left_out] * (len(self.groups) > 2)])

    def _comparison(self) -> str:
        assisted, blind = (group.share for group in self.groups[:2])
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
    """Counts one person's first answer to each instance, where there was a prediction.

    An undone one too, or whoever takes back a blind answer on seeing the model's would hide that.
    """
    answers: Counter[tuple[bool, bool]] = Counter()
    agreed: Counter[tuple[bool, bool]] = Counter()
    for events in project.events.values():
        own = (e.value for e in events if is_answer(e) and name_key(e.annotator) == annotator)
        if (first := next(own, None)) and (model := first["prediction"] or first.get("withheld")):
            group = ("randomised" in first, "blind" in first)
            answers[group] += 1
            agreed[group] += model["label"] == first["label"]
    return Influence(
        [
            Agreement(title, agreed[group], answers[group])
            for group, title in _GROUPS.items()
            if group[0] or answers[group]
        ]
    )
