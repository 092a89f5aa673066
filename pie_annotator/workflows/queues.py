"""Which instances to work through, in which order. A queue is one line in `QUEUES`."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from pie_annotator.domain import Annotation, Instance, Label, Split, digest, name_key
from pie_annotator.workflows.evidence import Evidence
from pie_annotator.workflows.project import Project

NO_LABEL = "unlabelled"
CONFLICT = "conflict"


@dataclass(frozen=True)
class Desk:
    """Everything that a queue may look at. `annotator` is a `name_key`."""

    project: Project
    evidence: Evidence
    annotator: str

    def judged(self, instance: Instance) -> bool:
        judgements = self.project.annotations[instance.id].judgements
        return any(name_key(judgement.annotator) == self.annotator for judgement in judgements)


@dataclass(frozen=True)
class Queue:
    title: str
    holds: Callable[[Desk, Instance], bool]
    # What to tell someone who finds it empty.
    when_empty: str
    order: Callable[[Desk, Instance], tuple[object, ...]] | None = None
    uses_predictions: bool = False


def label_state(annotation: Annotation) -> str:
    return annotation.label or (CONFLICT if annotation.conflict else NO_LABEL)


def _unlabelled(desk: Desk, instance: Instance) -> bool:
    annotation = desk.project.annotations[instance.id]
    return annotation.origin is None and not desk.judged(instance)


def _misclassified(desk: Desk, instance: Instance) -> bool:
    label = desk.project.annotations[instance.id].label
    prediction = desk.evidence.prediction(instance)
    return bool(label and prediction and prediction.label is not label)


def _random_order(desk: Desk, instance: Instance) -> tuple[object, ...]:
    # A hash keeps the order across restarts and imports, which a shuffle would not.
    return not _unlabelled(desk, instance), digest(desk.project.settings.seed, instance.id)


QUEUES = {
    "all": Queue("All instances", lambda desk, instance: True, "Import a corpus to begin."),
    "unlabelled": Queue(
        "Unlabelled",
        _unlabelled,
        "Every instance here has a label. Check the queue “Misclassified”, or export the corpus.",
    ),
    "random": Queue(
        "Random",
        lambda desk, instance: not desk.judged(instance),
        "You have labelled every instance here yourself. Export the corpus, or import more.",
        order=_random_order,
    ),
    "misclassified": Queue(
        "Misclassified",
        _misclassified,
        "The model agrees with every label for which it has a prediction.",
        uses_predictions=True,
    ),
    "flagged": Queue(
        "Flagged",
        lambda desk, instance: desk.project.annotations[instance.id].flagged,
        "Nothing is flagged. Press F on an instance to come back to it here.",
    ),
}


@dataclass(frozen=True)
class Selection:
    """A queue, narrowed by filters. What is None or empty does not filter."""

    queue: str = "all"
    idiom: str | None = None
    corpus: str | None = None
    split: Split | None = None
    # A label, `NO_LABEL` or `CONFLICT`.
    label: str | None = None
    tag: str | None = None
    prediction: Label | None = None
    relation: str | None = None
    search: str = ""

    @property
    def filtered(self) -> bool:
        return self != Selection(self.queue)

    @property
    def uses_evidence(self) -> bool:
        return bool(QUEUES[self.queue].uses_predictions or self.prediction or self.relation)


def select(desk: Desk, selection: Selection) -> list[Instance]:
    queue = QUEUES[selection.queue]
    instances = [each for each in desk.project.instances.values() if queue.holds(desk, each)]
    for keeps in _filters(desk, selection):
        instances = list(filter(keeps, instances))
    if order := queue.order:
        instances.sort(key=lambda instance: order(desk, instance))
    return instances


def _filters(desk: Desk, wanted: Selection) -> Iterator[Callable[[Instance], bool]]:
    """The cheap ones first."""
    project, annotations = desk.project, desk.project.annotations
    if wanted.idiom:
        idiom = name_key(wanted.idiom)
        yield lambda each: each.idiom_key == idiom
    if wanted.split:
        yield lambda each: project.splits[each.id] == wanted.split
    if wanted.label:
        yield lambda each: label_state(annotations[each.id]) == wanted.label
    if wanted.tag:
        yield lambda each: wanted.tag in annotations[each.id].tags
    if wanted.corpus:
        yield lambda each: any(s.corpus == wanted.corpus for s in project.sources_of(each.id))
    if wanted.prediction:
        yield (
            lambda each: getattr(desk.evidence.prediction(each), "label", None) == wanted.prediction
        )
    if search := name_key(wanted.search):
        find = _however_spaced(search).search
        yield lambda each: bool(find(_searchable(each, annotations[each.id]))) or search == each.id
    if wanted.relation:
        yield lambda each: relation_code(desk.evidence, each) == wanted.relation


def relation_code(evidence: Evidence, instance: Instance) -> str | None:
    mat = evidence.mat(instance)
    return mat.verb_relation.code if mat and mat.verb_relation else None


def _however_spaced(search: str) -> re.Pattern[str]:
    """Corpora put spaces around punctuation, and people do not."""
    pieces = re.split(r"([^\w ])", search)
    return re.compile(" ?".join(re.escape(piece.strip()) for piece in pieces if piece.strip()))


def _searchable(instance: Instance, annotation: Annotation) -> str:
    texts = [" ".join(instance.tokens), instance.source_id, instance.idiom]
    return "\n".join([*texts, *annotation.notes.values(), *annotation.tags]).casefold()
