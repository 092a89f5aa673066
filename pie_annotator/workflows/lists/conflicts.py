"""Conflicts: what everyone has said, clear majorities, and how a disagreement was settled."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from pie_annotator.domain import Annotation, Instance, Label, Origin, name_key
from pie_annotator.i18n import tr
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.opinions import Manner
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project

BY_MAJORITY, BY_ADJUDICATION = "majority", "adjudication"
_MANNERS = {
    Manner.BLIND: tr("blind"),
    Manner.ASSISTED: tr("assisted"),
    Manner.OPEN: tr("open", "manner"),
    Manner.IMPORTED: tr("imported"),
}


@dataclass(frozen=True)
class AnnotatorLabel:
    name: str
    labels: Sequence[Label]
    remarks: Sequence[str]
    note: str = ""
    imported: bool = False


def annotator_labels(perspective: Perspective, instance: Instance) -> list[AnnotatorLabel]:
    """Return each person's labels and notes, and the imported labels.

    The list is empty if there is only one entry and no conflict.
    """
    if perspective.hides(instance):
        return []
    project, annotation = perspective.project, perspective.annotation(instance)
    notes, entries = dict(annotation.notes), []
    for each in perspective.opinions(instance):
        context = [tr("needed context")] if each.key in annotation.needed_context else []
        remarks, note = [_MANNERS[each.manner], *context], notes.pop(each.key, "")
        imported = each.manner is Manner.IMPORTED
        entries.append(AnnotatorLabel(each.name, sorted(each.labels), remarks, note, imported))
    for ruling in (each for each in annotation.judgements if each.origin is Origin.ADJUDICATED):
        how = tr("settled by majority") if ruling.by_majority else tr("settled it")
        note = notes.pop(name_key(ruling.annotator), "")
        entries.append(AnnotatorLabel(ruling.annotator, [ruling.label], [how], note))
    names = {name_key(e.annotator): e.annotator for e in project.events_of(instance.id)}
    entries += (AnnotatorLabel(names[key], [], [], note) for key, note in sorted(notes.items()))
    rows = project.rows[instance.id]
    filed = sorted({(e.imported_label, project.file_of(e)) for e in rows if e.imported_label})
    for label in dict.fromkeys(label for label, _ in filed):
        files = [file for said, file in filed if said is label]
        entries.append(AnnotatorLabel(tr("Imported"), [label], files, imported=True))
    return entries if len(entries) > 1 or annotation.conflict else []


def majority(annotation: Annotation) -> Label | None:
    """Return the label of more than half of the people, where an imported label counts as one.

    Adjudicators who differ are not outvoted.
    """
    if not (annotation.conflict and annotation.origin is Origin.MANUAL):
        return None
    people: defaultdict[object, set[Label]] = defaultdict(set)
    for label in annotation.unseen_imports:
        people["imported", label].add(label)
    for each in annotation.judgements:
        people[name_key(each.annotator)].add(each.label)
    counts = Counter(label for labels in people.values() if len(labels) == 1 for label in labels)
    return next((label for label, number in counts.items() if 2 * number > len(people)), None)


def majorities(project: Project, instances: Iterable[Instance]) -> dict[str, Label]:
    """Return the majority labels by instance id. Flagged instances are left for a person."""
    present = (each.id for each in instances if each.id in project.instances)
    unflagged = (id for id in present if not project.annotations[id].flagged)
    return {id: label for id in unflagged if (label := majority(project.annotations[id]))}


def settle_majorities(annotator: Annotator, instances: Iterable[Instance]) -> int:
    """Settle the conflicts that have a majority, as one step to undo. Return how many."""
    return annotator.settle_by_majority(lambda: majorities(annotator.project, instances))


def how_settled(annotation: Annotation) -> str:
    """Return `BY_MAJORITY` or `BY_ADJUDICATION`, or "" if the instance is not settled."""
    if annotation.origin is not Origin.ADJUDICATED or annotation.conflict:
        return ""
    deciding = (each for each in annotation.judgements if each.origin is Origin.ADJUDICATED)
    return BY_MAJORITY if all(each.by_majority for each in deciding) else BY_ADJUDICATION
