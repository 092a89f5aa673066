"""Bulk accept: which of the cross-check's predictions can be taken at a wanted precision."""

import json
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import fmean

from pie_annotator.domain import Label, Prediction
from pie_annotator.i18n import count, number, term, tr
from pie_annotator.stats.calibration import labels_needed, surest
from pie_annotator.store.index.database import Numbers
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.rows import Rows
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.scoring.crosscheck import FAIR_TRIALS

QUEUE = "acceptable"
# A label is accepted only if the model in use gives it at least this probability.
_SECOND_OPINION = 0.75


NOT_HELD_OUT = "(ifnull(split, '') NOT IN ('dev', 'test'))"
# Bulk accept may label these. Dev, test and flagged instances need a person.
OPEN = f"true_origin IS NULL AND NOT judged AND NOT flagged AND readable AND {NOT_HELD_OUT}"
# Chances cross from SQLite as integers, in these units.
_CHANCE_UNITS = 2**52


def qualifying(perspective: Perspective, where: str, values: Mapping[str, object]) -> Numbers:
    """Return the positions of those instances that can be accepted at the project's precision.

    The least sure come first, since they are the ones worth scanning.
    """
    return _qualifying(perspective, where, values)[0]


def _qualifying(
    perspective: Perspective, where: str, values: Mapping[str, object]
) -> tuple[Numbers, list[float]]:
    """Return the positions and the chances of being right."""
    check, precision = perspective.evidence.crosscheck, perspective.project.settings.bulk_precision
    if check is None or check.trials < labels_needed(precision):
        where = "0"
    rest = f"""FROM seen WHERE {where} AND chance IS NOT NULL AND NOT hidden
        AND ifnull(latest_support, 1) >= {_SECOND_OPINION}"""
    columns = ["n", f"CAST(chance * {_CHANCE_UNITS} AS INTEGER)"]
    positions, units = perspective.numbers(columns, rest, values)
    chances = units / _CHANCE_UNITS
    taken = surest(chances.tolist(), precision)
    return positions[taken], chances[taken].tolist()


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
    def of(cls, perspective: Perspective, rows: Rows) -> "Proposal":
        project, evidence = perspective.project, perspective.evidence
        where = f"standing = 'present' AND {OPEN} AND n IN (SELECT value FROM json_each(:listed))"
        listed = {"listed": json.dumps(rows.positions.tolist())}
        positions, chances = _qualifying(perspective, where, listed)
        taken = project.instances_at(positions.tolist())
        predictions = {each.id: said for each in taken if (said := evidence.crosschecked(each))}
        expected = fmean(chances) if chances else None
        blind = perspective.count(f"{OPEN} AND hidden")
        return cls(predictions, expected, perspective.count(OPEN), blind)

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
