"""A queue, narrowed by filters and a search."""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace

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
from pie_annotator.sparing import once
from pie_annotator.workflows.desk import Desk, label_state
from pie_annotator.workflows.queues import QUEUES

NOT_LITERAL = "not literal"
IN_BULK = "accepted in bulk"


@dataclass(frozen=True, eq=False)
class Picked:
    """Instances that models' predictions have singled out: by id, what to say about each."""

    title: str
    remarks: Mapping[str, str]


@dataclass(frozen=True)
class Selection:
    """What is None or empty does not filter."""

    queue: str = "all"
    idiom: str | None = None
    corpus: str | None = None
    split: Split | None = None
    # A label, `NOT_LITERAL`, `NO_LABEL`, `CONFLICT` or `IN_BULK`.
    label: str | None = None
    tag: str | None = None
    # A label or `NOT_LITERAL`.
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


def desk_for(desk: Desk, queue: str) -> Desk:
    """A queue is shown with the predictions that it rests on."""
    return replace(desk, cross_checked=desk.cross_checked or QUEUES[queue].cross_checked)


def select(desk: Desk, selection: Selection) -> list[Instance]:
    desk, queue = desk_for(desk, selection.queue), QUEUES[selection.queue]
    project, present = desk.project, queue.standing is Standing.PRESENT
    pool = project.instances.values() if present else project.with_standing(queue.standing)
    instances = [each for each in pool if queue.holds(desk, each)]
    for keeps in _filters(desk, selection):
        instances = list(filter(keeps, instances))
    return queue.arrange(desk, instances) if queue.arrange else instances


def _filters(desk: Desk, wanted: Selection) -> Iterator[Callable[[Instance], bool]]:
    """The cheap ones first."""
    project, annotations = desk.project, desk.project.annotations
    if picked := wanted.picked:
        yield lambda each: each.id in picked.remarks and not desk.hides(each)
    if wanted.idiom:
        idiom = name_key(wanted.idiom)
        yield lambda each: each.idiom_key == idiom
    if wanted.split:
        yield lambda each: project.splits[each.id] == wanted.split
    if wanted.label == IN_BULK:
        yield lambda each: desk.annotation(each).origin is Origin.BULK
    elif wanted.label:
        states = _meant(wanted.label)
        yield lambda each: label_state(desk.annotation(each)) in states
    if wanted.tag:
        yield lambda each: wanted.tag in annotations[each.id].tags
    if wanted.corpus:
        sources = {id for id, source in project.sources.items() if source.corpus == wanted.corpus}
        within = {
            e.instance_id for rows in project.rows.values() for e in rows if e.source in sources
        }
        yield lambda each: each.id in within
    if wanted.prediction:
        labels = _meant(wanted.prediction)
        yield lambda each: getattr(desk.glance(each), "label", None) in labels
    if search := name_key(wanted.search):
        find = _however_spaced(search).search
        remarked = {
            id
            for id, each in annotations.items()
            if (each.notes or each.tags)
            and find(_remarks(desk.annotation(project.all_instances[id])))
        }
        remarked.add(search)
        yield lambda each: bool(find(searchable(each))) or each.id in remarked
    if wanted.relation:
        yield lambda each: getattr(desk.glance(each), "relation", None) == wanted.relation


def _meant(choice: str) -> set[str]:
    return {each for each in LABELS if each != Label.LITERAL} if choice == NOT_LITERAL else {choice}


def _however_spaced(search: str) -> re.Pattern[str]:
    """Corpora put spaces around punctuation, and people do not."""
    pieces = re.split(r"([^\w ])", search)
    return re.compile(" ?".join(re.escape(piece.strip()) for piece in pieces if piece.strip()))


@once
def searchable(instance: Instance) -> str:
    return "\n".join([" ".join(instance.tokens), instance.source_id, instance.idiom]).casefold()


def _remarks(annotation: Annotation) -> str:
    return "\n".join([*annotation.notes.values(), *annotation.tags]).casefold()
