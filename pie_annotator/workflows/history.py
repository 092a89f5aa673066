"""An instance's history in words: what its files said, then what people did."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from pie_annotator.domain import Event, EventKind, SourceRow
from pie_annotator.store.events import undone
from pie_annotator.workflows.project import Project

_NOUNS = {EventKind.JUDGEMENT: "label", EventKind.CONTEXT: "context mark"}


@dataclass(frozen=True)
class Entry:
    who: str
    what: str
    time: datetime | None = None
    undone: bool = False


def history(project: Project, id: str) -> list[Entry]:
    events = project.events.get(id, [])
    taken_back = undone(events)
    imported = [
        Entry(f"{project.sources[row.source].name}, line {row.line}", "; ".join(_imported(row)))
        for row in project.rows.get(id, ())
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


def _imported(row: SourceRow) -> Iterator[str]:
    yield f"imported as {row.label}" if row.label else "imported without a label"
    if any(row.votes):
        yield "votes: " + ", ".join(vote or "none" for vote in row.votes)
    judged = [needed for needed in row.context_judgements if needed is not None]
    if judged:
        yield f"{sum(judged)} of {len(judged)} needed context"


def describe(event: Event) -> str:
    value = event.value
    match event.kind:
        case EventKind.JUDGEMENT:
            shown = value["prediction"]
            return f"labelled {value['label']}" + (f" (model: {shown['label']})" if shown else "")
        case EventKind.NOTE:
            return f"noted: {value['text']}" if value["text"] else "removed the note"
        case EventKind.TAG:
            return f"{'added' if value['on'] else 'removed'} the tag “{value['tag']}”"
        case EventKind.FLAG:
            return "flagged" if value["on"] else "removed the flag"
        case EventKind.CONTEXT:
            return "needed the context" if value["on"] else "did not need the context"
        case EventKind.UNDO | EventKind.REDO:
            verb = "undid" if event.kind is EventKind.UNDO else "redid"
            return f"{verb} a {_NOUNS.get(value['of'], value['of'])}"
