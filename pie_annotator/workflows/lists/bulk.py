"""Bulk accept: which of the cross-check's predictions can be taken at a wanted precision."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from pie_annotator.domain import HELD_OUT, Instance, Label, Prediction
from pie_annotator.i18n import count, number, term, tr
from pie_annotator.stats.calibration import labels_needed, surest
from pie_annotator.stats.ranking import support
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.scoring.crosscheck import FAIR_TRIALS

QUEUE = "acceptable"
# A label is accepted only if the model in use gives it at least this probability.
_SECOND_OPINION = 0.75


def is_open(perspective: Perspective, instance: Instance) -> bool:
    """Tell whether bulk accept may label it. Dev, test and flagged instances need a person."""
    annotation = perspective.project.annotations[instance.id]
    taken = annotation.origin or annotation.judgements or annotation.flagged
    taken = (
        taken
        or instance.id not in perspective.project.instances
        or perspective.project.is_foreign(instance)
    )
    return not taken and perspective.project.splits[instance.id] not in HELD_OUT


def qualifying(perspective: Perspective, instances: list[Instance]) -> list[int]:
    """Return the indexes of the instances that can be accepted at the project's precision.

    The least sure come first, since they are the ones worth scanning.
    """
    check, precision = perspective.evidence.crosscheck, perspective.project.settings.bulk_precision
    if check is None or check.trials < labels_needed(precision):
        return []

    def undisputed(instance: Instance) -> bool:
        latest, said = (
            perspective.evidence.prediction(instance),
            check.predictions[instance.content_key],
        )
        return latest is None or support(latest, said.label) >= _SECOND_OPINION

    rated = [
        index
        for index, each in enumerate(instances)
        if each.content_key in check.chances and not perspective.hides(each) and undisputed(each)
    ]
    chances = [check.chances[instances[index].content_key] for index in rated]
    return [rated[index] for index in surest(chances, precision)]


def too_few_labels(perspective: Perspective) -> str:
    """Return a message if the precision cannot be estimated from so few labels, or else ""."""
    check, precision = perspective.evidence.crosscheck, perspective.project.settings.bulk_precision
    needed = labels_needed(precision)
    if check is None or check.trials >= needed:
        return ""
    return tr(
        "There are too few labels to estimate a precision of {percent:g}%. That takes "
        "{needed:,} outside dev and test, and the cross-check had {had:,}.",
        percent=100 * precision,
        needed=needed,
        had=check.trials,
    )


def caution(perspective: Perspective) -> str:
    """Return the reason why fewer instances qualify than might, or "" if there is none."""
    check = perspective.evidence.crosscheck
    if check is None or not check.selected_trials:
        return ""
    lacking = FAIR_TRIALS - (check.trials - check.selected_trials)
    return tr(
        "The estimate is cautious, as it rests on the model's hard cases: {n:,} more "
        "labels from the queue Random would give a fair one.",
        n=lacking,
    )


@dataclass(frozen=True)
class Proposal:
    """The predictions in a list that still qualify, by instance id.

    They are checked again because labels and the cross-check may have changed since the list was
    made.
    """

    predictions: dict[str, Prediction]
    expected_precision: float | None
    open: int
    blind: int

    @classmethod
    def of(cls, perspective: Perspective, rows: Iterable[Instance]) -> "Proposal":
        check = perspective.evidence.crosscheck
        listed = [each for each in rows if is_open(perspective, each)]
        taken = [listed[index] for index in qualifying(perspective, listed)]
        predictions = {each.id: check.predictions[each.content_key] for each in taken if check}
        chances = [check.chances[each.content_key] for each in taken if check]
        waiting = [
            each for each in perspective.project.instances.values() if is_open(perspective, each)
        ]
        expected = fmean(chances) if chances else None
        return cls(predictions, expected, len(waiting), sum(map(perspective.hides, waiting)))

    def describe(self) -> str:
        taken = len(self.predictions)
        if self.expected_precision is None:
            text = tr("{n:,} of {total:,} unlabelled qualify.", n=taken, total=self.open)
        else:
            labels = Counter(prediction.label for prediction in self.predictions.values())
            kinds = ", ".join(f"{number(labels[e])} {term(e)}" for e in Label if labels[e])
            errors = round((1 - self.expected_precision) * taken)
            wrong = count(errors, tr("wrong label"), tr("wrong labels"))
            text = tr(
                "{n:,} of {total:,} unlabelled qualify: {kinds}. Expect about {wrong} among them.",
                n=taken,
                total=self.open,
                kinds=kinds,
                wrong=wrong,
            )
        kept = tr("{n:,} are kept back to be labelled blind.", n=self.blind)
        return f"{text} {kept}" if self.blind else text

    def accept(self, annotator: Annotator) -> int:
        return annotator.accept(self.predictions, annotator.project.settings.bulk_precision)
