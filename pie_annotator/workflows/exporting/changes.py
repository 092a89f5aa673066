"""What an export changes against its source, as a table."""

from collections.abc import Iterable
from dataclasses import dataclass, fields
from datetime import datetime
from pathlib import Path

from pie_annotator.domain import Event, EventKind, Judgement, Label, Origin, Standing, name_key
from pie_annotator.formats.tables import write_table
from pie_annotator.i18n import tr
from pie_annotator.store.events import in_force, own_judgements
from pie_annotator.workflows.project.project import Project

TABLE_ENDING = ".xlsx"
_EDITS = (EventKind.MEND, EventKind.IDIOM, EventKind.REJECTION, EventKind.ADDITION)


@dataclass(frozen=True)
class Change:
    """One row of the table of changes. Its fields are the table's columns."""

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
    edit: str


def describe_change(
    project: Project,
    id: str,
    old: Iterable[Label | None],
    new: Label | None,
    *,
    predicted: bool,
    annotator: str | None = None,
    answered: str = "",
) -> Change:
    """Return the row for one changed instance.

    `new` is None if the label has not changed. With `annotator`, it is that person's own label.
    `answered` says how its category and fields have changed.
    """
    instance, annotation = project.all_instances[id], project.annotations[id]
    events = project.events_of(id)
    judgements = [each for each in annotation.judgements if each.origin is annotation.origin]
    origin = "predicted" if predicted else str(annotation.origin)
    if annotator:
        own = own_judgements(events)
        judgements = [each for each in own if name_key(each.annotator) == name_key(annotator)]
        origin = Origin.MANUAL if judgements else Origin.IMPORTED
    edit = describe_edit(project, id)
    deciding: list[Event | Judgement] = [
        *(judgements if (new or answered) and not predicted else ()),
        *(event for event in in_force(events) if edit and event.kind in _EDITS),
        *(event for event in in_force(events) if answered and event.kind is EventKind.ANSWER),
    ]
    times = [datetime.fromisoformat(each.time).astimezone() for each in deciding]
    names = {name_key(event.annotator): event.annotator for event in events}
    notes = [
        f"{names[key]}: {text}" if len(annotation.notes) > 1 else text
        for key, text in sorted(annotation.notes.items())
    ]
    return Change(
        id=id,
        source_id=instance.source_id,
        idiom=instance.idiom,
        sentence=instance.text,
        old=", ".join(sorted(filter(None, old))),
        new=str(new or ""),
        origin=str(origin) if new else "",
        who=", ".join(sorted({each.annotator for each in deciding})),
        when=f"{max(times):%Y-%m-%d %H:%M}" if times else "",
        note="\n".join(notes),
        edit="; ".join(filter(None, (answered, edit))),
    )


def describe_cell(name: str, old: str, new: str) -> str:
    if not new:
        return tr("{name} “{old}” removed", name=name, old=old)
    if old:
        return tr("{name} “{old}” to “{new}”", name=name, old=old, new=new)
    return tr("{name} “{new}”", name=name, new=new)


def describe_edit(project: Project, id: str) -> str:
    """Say what has been done to an instance by hand, other than labelling it."""
    old, new, finding = project.originals[id], project.all_instances[id], project.finding(id)
    if project.annotations[id].standing is Standing.REJECTED:
        return tr("rejected, and left out")
    edits = [tr("marked by hand")] if finding and finding.by_hand else []
    if old.tokens != new.tokens and finding and finding.variant:
        edits.append(tr("rewritten from “{text}”", text=old.text))
    elif old.text_of() != new.text_of():
        edits.append(tr("corrected from “{text}”", text=old.text))
    elif old.components != new.components:
        edits.append(
            tr("components “{old}” to “{new}”", old=old.component_words, new=new.component_words)
        )
    if old.idiom != new.idiom:
        edits.append(tr("idiom “{old}” to “{new}”", old=old.idiom, new=new.idiom))
    return "; ".join(edits)


def changes_table(path: Path, changes: Iterable[Change]) -> bytes:
    heading = [column.name for column in fields(Change)]
    return write_table(path, [heading, *(tuple(vars(change).values()) for change in changes)])
