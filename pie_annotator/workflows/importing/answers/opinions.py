"""Makes judgements of the labels that a table gives as single people's."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from pie_annotator.domain import Event, EventKind, Instance, Origin, name_key
from pie_annotator.formats.records import Opinion
from pie_annotator.scheme import Reading, Scheme
from pie_annotator.store.events import in_force, is_own
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.own_words import as_row, category_of
from pie_annotator.workflows.project.annotating import (
    Action,
    Annotator,
    Presentation,
    judgement_value,
)
from pie_annotator.workflows.project.project import Project


def judgements(
    project: Project, file: CorpusFile, ids: Mapping[str, str], scheme: Scheme
) -> Iterator[Event]:
    """Yield the events for the instances that `ids` maps to their ids in the project.

    Where the table has a final label too, that settles any disagreement.
    """
    rows = {each.id: row for each, row in zip(file.instances, file.rows, strict=True)}
    by_instance: defaultdict[Instance, list[Opinion]] = defaultdict(list)
    for instance, opinion in file.opinions:
        if instance.id in ids and instance.id in rows:
            by_instance[instance].append(opinion)
    people = {name_key(each.annotator): each.annotator for _, each in file.opinions}
    actions = {key: Action(Annotator(project, name)) for key, name in people.items()}
    settling = Action(Annotator(project, Path(file.source.name).stem.strip() or file.source.name))
    for instance, opinions in by_instance.items():
        id, given = ids[instance.id], list[str]()
        for each in opinions:
            action = actions[name_key(each.annotator)]
            reading = category_of(instance, as_row(each), scheme) or each.label
            given += _judge(action, id, each.annotator, reading)
        if (
            given
            and (final := rows[instance.id]).imported_label
            and {e.label for e in opinions} != {final.label}
        ):
            reading = category_of(instance, final, scheme) or final.imported_label
            settling.add(
                id,
                EventKind.JUDGEMENT,
                judgement_value(reading, Origin.ADJUDICATED, Presentation()),
                given,
            )
    for action in (*actions.values(), settling):
        yield from action.events


def _judge(action: Action, id: str, name: str, reading: Reading) -> list[str]:
    """Add the judgement unless the person has given it already, and return the new event's id."""
    value = judgement_value(reading, Origin.MANUAL, Presentation())
    known = action.project.events_of(id) if id in action.project.originals else ()
    own = [e for e in in_force(known, is_own) if name_key(e.annotator) == name_key(name)]
    if any(
        all(each.value.get(key) == value.get(key) for key in ("label", "category")) for each in own
    ):
        return []
    action.add(id, EventKind.JUDGEMENT, value, (each.id for each in own))
    return [action.events[-1].id]
