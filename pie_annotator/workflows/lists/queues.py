"""Which instances to work through, in which order. A queue is one entry in `QUEUES`."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import compress

import numpy as np

from pie_annotator.domain import HELD_OUT, LABELS, Instance, Label, Origin, Standing
from pie_annotator.i18n import tr
from pie_annotator.stats.near_duplicates import same_use
from pie_annotator.stats.ranking import most_informative, support
from pie_annotator.stats.seeded_random import lots
from pie_annotator.workflows.lists import bulk
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.conflicts import how_settled
from pie_annotator.workflows.lists.opinions import differ, votes
from pie_annotator.workflows.lists.rows import Order


@dataclass(frozen=True)
class Queue:
    """A rule for which instances to list, and in which order."""

    title: str
    # This tells whether an instance belongs in the queue. With None, all do.
    holds: Callable[[Perspective, Instance], bool] | None
    # This message is shown when the queue is empty.
    when_empty: str
    # This takes the filtered instances and returns their indexes in order. It may leave some out.
    arrange: Callable[[Perspective, list[Instance]], Order | list[int]] | None = None
    uses_predictions: bool = False
    uses_twins: bool = False
    cross_checked: bool = False
    # The queue depends only on the cross-check, so a new model does not change it.
    crosscheck_alone: bool = False
    # Being in the queue, or near its top, gives an instance's prediction away.
    telling: bool = False
    standing: Standing = Standing.PRESENT

    @property
    def ranked(self) -> bool:
        return self.uses_predictions and self.arrange is not None


def _unlabelled(perspective: Perspective, instance: Instance) -> bool:
    annotation = perspective.project.annotations[instance.id]
    return annotation.origin is None and perspective.annotator not in annotation.answered_by


def _trainable(perspective: Perspective, instance: Instance) -> bool:
    return (
        _unlabelled(perspective, instance)
        and perspective.project.splits[instance.id] not in HELD_OUT
    )


def _drawn(perspective: Perspective, instance: Instance) -> bool:
    annotation = perspective.project.annotations[instance.id]
    return (
        bool(annotation.drawn) and annotation.awaits_a_person and not perspective.answered(instance)
    )


def _checked(perspective: Perspective, instance: Instance) -> bool:
    return bool(
        perspective.annotation(instance).gold and perspective.evidence.crosschecked(instance)
    )


def _unconfirmed_label(perspective: Perspective, instance: Instance) -> Label | None:
    """Return the label, unless it is confirmed or the instance was drawn for dev or test.

    Correcting only the drawn labels that a model objects to would flatter its scores.
    """
    annotation = perspective.annotation(instance)
    return None if annotation.confirmed or annotation.drawn else annotation.gold


def _suspect(perspective: Perspective, instance: Instance) -> bool:
    return bool(
        _unconfirmed_label(perspective, instance) and perspective.evidence.crosschecked(instance)
    )


def _misclassified(perspective: Perspective, instance: Instance) -> bool:
    label, prediction = _unconfirmed_label(perspective, instance), perspective.prediction(instance)
    return bool(label and prediction and prediction.label is not label)


def _inconsistent(perspective: Perspective, instance: Instance) -> bool:
    """Tell whether a near duplicate has another label, unless both labels are adjudicated."""
    group = perspective.twins(instance)
    if not (group and (ours := perspective.annotation(instance)).label):
        return False
    others = (perspective.annotation(twin) for twin in group if same_use(instance, twin))
    return any(
        theirs.label not in (None, ours.label)
        and not (theirs.origin is ours.origin is Origin.ADJUDICATED)
        for theirs in others
    )


def _overlapping(perspective: Perspective, instance: Instance) -> bool:
    group = [instance, *perspective.twins(instance)]
    return len({perspective.project.splits[twin.id] in HELD_OUT for twin in group}) > 1


def _settled(perspective: Perspective, instance: Instance) -> bool:
    return bool(how_settled(perspective.annotation(instance))) and differ(
        perspective.opinions(instance)
    )


def _sorted(keys: list[float] | list[str]) -> Order:
    """Return the indexes that sort the keys. numpy sorts without holding the GIL."""
    return np.argsort(keys, kind="stable")


def _at_random(perspective: Perspective, instances: list[Instance]) -> Order:
    """Shuffle the instances, with the unlabelled ones first."""
    lot = lots(perspective.project.settings.seed)
    return _sorted([lot(e.id) - 1 if _unlabelled(perspective, e) else lot(e.id) for e in instances])


def _by_information(perspective: Perspective, instances: list[Instance]) -> Order:
    """Order the instances by how much their labels would teach the model.

    Blind ones are ranked too, since doubt does not tell which way the model leans.
    """
    predictions = list(map(perspective.evidence.prediction, instances))
    predicted = np.array([each is not None for each in predictions], bool)
    known, waiting = np.flatnonzero(predicted), np.flatnonzero(~predicted)
    annotations = perspective.project.annotations
    ranked = most_informative(
        list(compress(instances, predictions)),
        list(filter(None, predictions)),
        perspective.evidence.twins,
        lambda id: bool(annotations[id].label),
    )
    # Ids are hashes, so this mixes the idioms.
    mixed = _sorted([instances[index].id for index in waiting.tolist()])
    return np.concatenate([known[ranked], waiting[mixed]])


def _by_literal(perspective: Perspective, instances: list[Instance]) -> Order:
    literal = LABELS.index(Label.LITERAL)
    predictions = perspective.predictions(instances)
    return _sorted([-each.probabilities[literal] if each else 1 for each in predictions])


def _by_doubt(perspective: Perspective, instances: list[Instance]) -> Order:
    annotations = perspective.project.annotations

    def chance(instance: Instance) -> float:
        prediction = perspective.evidence.crosschecked(instance)
        label = annotations[instance.id].label
        return support(prediction, label) if prediction and label else 1

    return _sorted(list(map(chance, instances)))


def _by_duplicate_group(perspective: Perspective, instances: list[Instance]) -> Order:
    return _sorted([perspective.evidence.twins[each.id][0].id for each in instances])


_TRAIN_LABELLED = tr("Every instance outside dev and test has a label. Check them under Review.")
QUEUES = {
    "all": Queue(tr("All instances"), None, tr("Import a corpus, or use Find.")),
    "unlabelled": Queue(
        tr("Unlabelled"),
        _unlabelled,
        tr("Every instance here has a label. Check them under Review, or export the corpus."),
    ),
    "random": Queue(
        tr("Random"),
        lambda perspective, instance: not perspective.answered(instance),
        tr("You have labelled every instance here yourself. Export the corpus, or import more."),
        _at_random,
    ),
    "informative": Queue(
        tr("Most informative"),
        _trainable,
        _TRAIN_LABELLED,
        _by_information,
        uses_predictions=True,
        uses_twins=True,
    ),
    "likely-literal": Queue(
        tr("Likely literal"),
        _trainable,
        _TRAIN_LABELLED,
        _by_literal,
        uses_predictions=True,
        telling=True,
    ),
    "drawn": Queue(
        tr("Dev and test, blind"),
        _drawn,
        tr("No drawn instance is waiting for a label. Annotate › Draw dev and test draws more."),
        _at_random,
    ),
    bulk.QUEUE: Queue(
        tr("Bulk accept"),
        bulk.is_open,
        tr("No prediction is sure enough for this precision. Ask for less, or label more first."),
        bulk.qualifying,
        uses_predictions=True,
        cross_checked=True,
        telling=True,
    ),
    "flagged": Queue(
        tr("Flagged"),
        lambda perspective, instance: perspective.project.annotations[instance.id].flagged,
        tr("Nothing is flagged. Press F on an instance to come back to it here."),
    ),
    "weak": Queue(
        tr("Weak matches"),
        lambda perspective, instance: (
            perspective.project.is_weak(instance.id) and not perspective.answered(instance)
        ),
        tr("No weak match is waiting. They are those finds that the parser did not confirm."),
    ),
    "variants": Queue(
        tr("Variants to rewrite"),
        None,
        tr("No variant is waiting. Find adds them, if you ask it to search variants too."),
        standing=Standing.UNAPPROVED,
    ),
    "rejected": Queue(
        tr("Rejected"),
        None,
        tr("Nothing is rejected. Press X on what is not an instance."),
        standing=Standing.REJECTED,
    ),
    "suspect": Queue(
        tr("Suspect"),
        _suspect,
        tr("No label is waiting to be confirmed."),
        _by_doubt,
        uses_predictions=True,
        cross_checked=True,
        crosscheck_alone=True,
    ),
    "misclassified": Queue(
        tr("Misclassified"),
        _misclassified,
        tr("The model agrees with every label that is not yet confirmed."),
        uses_predictions=True,
        cross_checked=True,
    ),
    "checked": Queue(
        tr("All cross-checked"),
        _checked,
        tr("No label has been cross-checked."),
        uses_predictions=True,
        cross_checked=True,
        crosscheck_alone=True,
    ),
    "inconsistent": Queue(
        tr("Same sentence, other label"),
        _inconsistent,
        tr("Sentences that are the same or nearly so have the same labels."),
        _by_duplicate_group,
        uses_twins=True,
    ),
    "overlapping": Queue(
        tr("In train and dev or test"),
        _overlapping,
        tr("No sentence of dev or test stands among the others, or nearly so."),
        _by_duplicate_group,
        uses_twins=True,
    ),
    "conflicts": Queue(
        tr("Conflicts"),
        lambda perspective, instance: perspective.annotation(instance).conflict,
        tr("No labels are in conflict. Those of other people come in when you merge their files."),
    ),
    "settled": Queue(
        tr("Settled disagreements"),
        _settled,
        tr("No disagreement between annotators has been settled yet."),
    ),
    "votes": Queue(
        tr("Imported votes differ"),
        lambda perspective, each: (
            differ(votes(perspective.project.rows[each.id])) and not perspective.hides(each)
        ),
        tr("No imported votes differ. COLF-VID's three annotator columns are such votes."),
    ),
}
