"""An instance's history in words: what its files said, then what people did."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from pie_annotator.domain import HANDED, NO_INSTANCE, Event, EventKind, Origin, SourceRow, name_key
from pie_annotator.store.events import in_force, rival_edits, undone
from pie_annotator.workflows.desk import Desk

_NOUNS = {
    EventKind.JUDGEMENT: "a label",
    EventKind.CONTEXT: "a context mark",
    EventKind.ADDITION: "an addition",
    EventKind.IDIOM: "a change of idiom",
    EventKind.ENTRY: "a change to the list of idioms",
}


@dataclass(frozen=True)
class Entry:
    who: str
    what: str
    time: datetime | None = None
    undone: bool = False


def history(desk: Desk, id: str) -> list[Entry]:
    """Of a blind instance, only the annotator's own part."""
    project = desk.project
    events, rows = project.events.get(id, []), project.rows.get(id, [])
    if desk.hides(project.all_instances[id]):
        own = [event for event in events if name_key(event.annotator) == desk.annotator]
        events, rows = [event for event in own if event.value.get("origin") != Origin.BULK], []
    taken_back = undone(events)
    imported = [
        Entry(
            f"{project.file_of(row)}, line {row.line}",
            "; ".join(_imported(row, handed=project.sources[row.source].format == HANDED)),
        )
        for row in rows
    ]
    return imported + [
        Entry(
            event.annotator,
            describe(event),
            datetime.fromisoformat(event.time).astimezone(),
            event.id in taken_back,
        )
        for event in events
    ]


def _imported(row: SourceRow, *, handed: bool) -> Iterator[str]:
    if finding := row.finding:
        yield "marked by hand" if finding.by_hand else "found" + ", as a weak match" * finding.weak
        yield from [f"by the variant “{finding.variant}”"] * bool(finding.variant)
        yield from [f"assumed to be {row.label}"] * bool(row.label)
        return
    if handed:
        yield "handed out"
        return
    yield f"imported as {row.label}" if row.label else "imported without a label"
    if any(row.votes):
        yield "votes: " + ", ".join(vote or "none" for vote in row.votes)
    judged = [needed for needed in row.context_judgements if needed is not None]
    if judged:
        yield f"{sum(judged)} of {len(judged)} needed context"


def _judged(value: Mapping[str, Any]) -> str:
    if value["origin"] == Origin.BULK:
        return f"accepted {value['label']} in bulk"
    if "majority" in value:
        return f"settled it as {value['label']}, by majority"
    verb = "settled it as" if value["origin"] == Origin.ADJUDICATED else "labelled"
    shown = value["prediction"]
    how = f" (model: {shown['label']})" if shown else " (blind)" * ("blind" in value)
    return f"{verb} {value['label']}{how}" + " in a table" * ("sheet" in value)


def describe(event: Event) -> str:
    value = event.value
    match event.kind:
        case EventKind.JUDGEMENT:
            return _judged(value)
        case EventKind.DRAW:
            return f"drew it at random for {value['split']}"
        case EventKind.NOTE:
            return f"noted: {value['text']}" if value["text"] else "removed the note"
        case EventKind.TAG:
            return f"{'added' if value['on'] else 'removed'} the tag “{value['tag']}”"
        case EventKind.FLAG:
            return "flagged" if value["on"] else "removed the flag"
        case EventKind.CONTEXT:
            return "needed the context" if value["on"] else "did not need the context"
        case EventKind.ADDITION:
            return "added it"
        case EventKind.MEND:
            how = "approved a rewrite with" if "tokens" in value else "marked"
            return f"{how} “{value['words']}” as the components"
        case EventKind.IDIOM:
            return f"made it an instance of “{value['idiom']}”"
        case EventKind.REJECTION:
            return "rejected it as not an instance" if value["on"] else "restored it"
        case EventKind.ENTRY:
            return "changed the list of idioms"
        case EventKind.UNDO | EventKind.REDO:
            verb = "undid" if event.kind is EventKind.UNDO else "redid"
            return f"{verb} {_NOUNS.get(value['of']) or 'a ' + value['of']}"


def describe_step(events: Sequence[Event]) -> str:
    """An undo or a redo, which may take in many instances."""
    instances = len({event.instance_id for event in events} - {NO_INSTANCE})
    main = next((event for event in events if event.instance_id), events[0])
    if instances <= 1:
        return f"You {describe(main)}."
    what = "the settling by majority" if "majority" in main.value else "a bulk accept"
    return f"You {describe(main).replace('a label', what)} of {instances:,} instances."


def describe_rivals(events: Sequence[Event]) -> str:
    return "; ".join(f"{each.annotator} {describe(each)}" for each in rival_edits(events))


def rejecters(events: Sequence[Event]) -> list[str]:
    rejections = (each for each in in_force(events) if each.kind is EventKind.REJECTION)
    return sorted({each.annotator for each in rejections if each.value["on"]})
