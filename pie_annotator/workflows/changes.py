"""What an export changes against its source, as a table."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from pathlib import Path

from pie_annotator.domain import Label, name_key
from pie_annotator.formats.tables import write_table
from pie_annotator.workflows.project import Project

TABLE_ENDING = ".xlsx"


@dataclass(frozen=True)
class Change:
    """Its fields are the table's columns."""

    id: str
    source_id: str
    idiom: str
    sentence: str
    old: str
    new: str
    origin: str
    who: str
    when: str
    note: str


def describe_change(
    project: Project, id: str, old: Iterable[Label | None], new: Label, *, predicted: bool
) -> Change:
    instance, annotation = project.instances[id], project.annotations[id]
    deciding = (
        [] if predicted else [j for j in annotation.judgements if j.origin is annotation.origin]
    )
    times = [datetime.fromisoformat(judgement.time).astimezone() for judgement in deciding]
    names = {name_key(event.annotator): event.annotator for event in project.events.get(id, ())}
    notes = annotation.notes
    return Change(
        id=id,
        source_id=instance.source_id,
        idiom=instance.idiom,
        sentence=" ".join(instance.sentence_tokens),
        old=", ".join(sorted(filter(None, old))),
        new=str(new),
        origin="predicted" if predicted else str(annotation.origin),
        who=", ".join(sorted({judgement.annotator for judgement in deciding})),
        when=f"{max(times):%Y-%m-%d %H:%M}" if times else "",
        note="\n".join(f"{names[key]}: " * (len(notes) > 1) + notes[key] for key in sorted(notes)),
    )


def changes_table(path: Path, changes: Iterable[Change]) -> bytes:
    heading = [column.name for column in fields(Change)]
    return write_table(path, [heading, *(tuple(vars(change).values()) for change in changes)])
