"""Counts by idiom: what is done and left, and where labels and the cross-check differ."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from pie_annotator.domain import Instance, Label, Origin, Split
from pie_annotator.i18n import count, tr
from pie_annotator.stats.metrics import Scores, score
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.scoring.drawing import is_selected_sample


@dataclass(frozen=True)
class Tally:
    """The counts of one idiom, named by its `name_key`, or of all if `idiom` is None."""

    idiom: str | None
    name: str
    instances: int
    left: int
    in_bulk: int
    labels: Counter[Label]
    # This counts the pairs of a person's label and the cross-check's.
    confusion: Counter[tuple[Label, Label]]
    rate_is_selected: bool
    scores_are_selected: bool

    @property
    def done(self) -> int:
        return self.instances - self.left

    @property
    def idiomaticity(self) -> float | None:
        return self.labels[Label.FIGURATIVE] / self.labels.total() if self.labels else None

    @property
    def false_negatives(self) -> int:
        literal = Label.LITERAL
        return sum(n for (gold, said), n in self.confusion.items() if gold is literal is not said)

    @property
    def false_positives(self) -> int:
        literal = Label.LITERAL
        return sum(n for (gold, said), n in self.confusion.items() if said is literal is not gold)

    @property
    def scores(self) -> Scores:
        return score(self.confusion)


def tallies(perspective: Perspective, split: Split | None = None) -> list[Tally]:
    """Return the counts of all idioms together, and then of each one."""
    project, by_idiom = perspective.project, defaultdict(list)
    chosen = [i for id, i in project.instances.items() if split in (None, project.splits[id])]
    for instance in chosen:
        by_idiom[instance.idiom_key].append(instance)
    each = [_tally(perspective, key, by_idiom[key]) for key in sorted(by_idiom)]
    return [_tally(perspective, None, chosen), *each]


def _tally(perspective: Perspective, idiom: str | None, instances: Sequence[Instance]) -> Tally:
    whole = [perspective.project.annotations[instance.id] for instance in instances]
    visible = list(map(perspective.annotation, instances))
    answers = zip(visible, map(perspective.evidence.crosschecked, instances), strict=True)
    return Tally(
        idiom=idiom,
        name=perspective.project.idioms[idiom] if idiom else tr("All idioms"),
        instances=len(instances),
        left=sum(annotation.label is None for annotation in whole),
        in_bulk=sum(annotation.origin is Origin.BULK for annotation in whole),
        labels=Counter(annotation.label for annotation in visible if annotation.label),
        confusion=Counter(
            (gold, said.label) for each, said in answers if said and (gold := each.gold)
        ),
        rate_is_selected=is_selected_sample(visible, bulk_counts=True),
        scores_are_selected=is_selected_sample(visible),
    )


def not_crosschecked(perspective: Perspective, *, stand_in: bool = False) -> str:
    """Return a message on how many labels are not cross-checked yet, or "" if all are."""
    annotations, evidence = perspective.project.annotations, perspective.evidence
    unchecked = sum(
        not evidence.crosschecked(instance) and bool(annotations[instance.id].gold)
        for instance in perspective.project.for_models()
    )
    labels = count(unchecked, tr("label"), tr("labels"))
    warning = tr("The model in use stands in, and tends to agree with what it has learned.")
    message = tr("Not cross-checked yet: {labels}.", labels=labels)
    if not unchecked:
        return ""
    return f"{message} {warning}" if stand_in else message
