"""A queue, narrowed by filters and a search."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from pie_annotator.domain import (
    LABELS,
    Annotation,
    Instance,
    Label,
    Origin,
    Split,
    Standing,
    name_key,
)
from pie_annotator.lazy import once
from pie_annotator.workflows.lists.blindness import Perspective, label_state
from pie_annotator.workflows.lists.queues import QUEUES
from pie_annotator.workflows.lists.rows import Order

NOT_LITERAL = "not literal"
IN_BULK = "accepted in bulk"


@dataclass(frozen=True, eq=False)
class Picked:
    """Instances that models' predictions have singled out, with a remark for each id."""

    title: str
    remarks: Mapping[str, str]


@dataclass(frozen=True)
class Selection:
    """A queue with its filters. A field that is None or empty does not filter."""

    queue: str = "all"
    idiom: str | None = None
    corpus: str | None = None
    split: Split | None = None
    # This is a label, `NOT_LITERAL`, `NO_LABEL`, `CONFLICT` or `IN_BULK`.
    label: str | None = None
    tag: str | None = None
    # This is a label or `NOT_LITERAL`.
    prediction: str | None = None
    relation: str | None = None
    search: str = ""
    picked: Picked | None = None

    @property
    def filtered(self) -> bool:
        return self != Selection(self.queue)

    @property
    def uses_predictions(self) -> bool:
        return QUEUES[self.queue].uses_predictions or self.filters_by_model

    @property
    def filters_by_model(self) -> bool:
        return bool(self.prediction or self.relation or self.picked)

    @property
    def uses_evidence(self) -> bool:
        return self.uses_predictions or QUEUES[self.queue].uses_twins


def perspective_for(perspective: Perspective, queue: str) -> Perspective:
    """Return the perspective that shows the predictions on which this queue is based."""
    return replace(
        perspective, cross_checked=perspective.cross_checked or QUEUES[queue].cross_checked
    )


def select(perspective: Perspective, selection: Selection) -> list[Instance]:
    instances, order = arranged(perspective, selection)
    return [instances[index] for index in order.tolist()]


def arranged(perspective: Perspective, selection: Selection) -> tuple[list[Instance], Order]:
    """Return a list of instances, and the indexes of the selected ones in the queue's order."""
    perspective, queue = perspective_for(perspective, selection.queue), QUEUES[selection.queue]
    project, present = perspective.project, queue.standing is Standing.PRESENT
    instances = [*project.instances.values()] if present else project.with_standing(queue.standing)
    if holds := queue.holds:
        instances = [each for each in instances if holds(perspective, each)]
    for keeps in _filters(perspective, selection):
        instances = list(compress(instances, keeps(instances)))
    order = queue.arrange(perspective, instances) if queue.arrange else np.arange(len(instances))
    return instances, np.asarray(order, np.intp)


def _filters(
    perspective: Perspective, wanted: Selection
) -> Iterator[Callable[[list[Instance]], list[bool]]]:
    """Yield the selection's filters, the cheap ones first.

    Each takes a whole list, since one call for each instance would be slow.
    """
    project, annotations = perspective.project, perspective.project.annotations
    if picked := wanted.picked:
        yield lambda some: [e.id in picked.remarks and not perspective.hides(e) for e in some]
    if wanted.idiom:
        idiom = name_key(wanted.idiom)
        yield lambda some: [each.idiom_key == idiom for each in some]
    if wanted.split:
        yield lambda some: [project.splits[each.id] == wanted.split for each in some]
    if wanted.label == IN_BULK:
        yield lambda some: [each.origin is Origin.BULK for each in perspective.annotations(some)]
    elif wanted.label:
        states = _labels_for(wanted.label)
        yield lambda some: [label_state(each) in states for each in perspective.annotations(some)]
    if wanted.tag:
        yield lambda some: [wanted.tag in annotations[each.id].tags for each in some]
    if wanted.corpus:
        sources = {id for id, source in project.sources.items() if source.corpus == wanted.corpus}
        within = {
            e.instance_id for rows in project.rows.values() for e in rows if e.source in sources
        }
        yield lambda some: [each.id in within for each in some]
    if wanted.prediction:
        labels = _labels_for(wanted.prediction)
        yield lambda some: [e is not None and e.label in labels for e in perspective.glances(some)]
    if search := name_key(wanted.search):
        find = _search_pattern(search).search
        remarked = {
            id
            for id, each in annotations.items()
            if (each.notes or each.tags)
            and find(_remarks(perspective.annotation(project.all_instances[id])))
        }
        remarked.add(search)
        # A source id may tell the label, so a blind instance is not found by it.
        blind = perspective.hidden()
        yield lambda some: [
            bool(find(searchable(e), len(e.source_id.casefold()) if e.id in blind else 0))
            or e.id in remarked
            for e in some
        ]
    if relation := wanted.relation:
        yield lambda some: [
            e is not None and e.relation == relation for e in perspective.glances(some)
        ]


def _labels_for(choice: str) -> set[str]:
    return {each for each in LABELS if each != Label.LITERAL} if choice == NOT_LITERAL else {choice}


def _search_pattern(search: str) -> re.Pattern[str]:
    """Compile a search that ignores the spaces that corpora put around punctuation."""
    pieces = re.split(r"([^\w ])", search)
    return re.compile(" ?".join(re.escape(piece.strip()) for piece in pieces if piece.strip()))


@once
def searchable(instance: Instance) -> str:
    """Return the text in which a search looks for this instance."""
    return "\n".join([instance.source_id, " ".join(instance.tokens), instance.idiom]).casefold()


def _remarks(annotation: Annotation) -> str:
    return "\n".join([*annotation.notes.values(), *annotation.tags]).casefold()
