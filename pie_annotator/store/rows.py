"""Domain objects as table rows, and back."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from functools import cache
from typing import Any

from pie_annotator.domain import (
    NO_INSTANCE,
    Event,
    EventKind,
    Finding,
    Instance,
    Label,
    Source,
    SourceRow,
    Split,
)

Row = Mapping[str, Any]

# No token or tag holds a tab, and splitting is several times as fast as parsing JSON.
_SEPARATOR = "\t"


def from_instance(instance: Instance) -> dict[str, Any]:
    return {
        "id": instance.id,
        "source_id": instance.source_id,
        "idiom": instance.idiom,
        "tokens": _SEPARATOR.join(instance.tokens),
        "components": json.dumps(instance.components),
        "sentence_start": instance.sentence.start,
        "sentence_stop": instance.sentence.stop,
        "pos_tags": instance.pos_tags and _SEPARATOR.join(instance.pos_tags),
        "stated_text": instance.stated_text,
    }


def to_instance(row: Row) -> Instance:
    return Instance(
        id=row["id"],
        source_id=row["source_id"],
        idiom=row["idiom"],
        tokens=tuple(row["tokens"].split(_SEPARATOR)),
        components=_tuple(row["components"]),
        sentence=range(row["sentence_start"], row["sentence_stop"]),
        pos_tags=None if row["pos_tags"] is None else tuple(row["pos_tags"].split(_SEPARATOR)),
        stated_text=row["stated_text"],
    )


def from_source(source: Source, data: bytes) -> dict[str, Any]:
    return {**asdict(source), "data": data}


def to_source(row: Row) -> Source:
    return Source(**{**row, "split": row["split"] and Split(row["split"])})


def from_source_row(row: SourceRow) -> dict[str, Any]:
    return {
        "source": row.source,
        "line": row.line,
        "instance_id": row.instance_id,
        "label": row.label,
        "label_cells": json.dumps(row.label_cells),
        "votes": json.dumps(row.votes),
        "context_judgements": json.dumps(row.context_judgements),
        "finding": row.finding and json.dumps(vars(row.finding)),
    }


def to_source_row(row: Row) -> SourceRow:
    return SourceRow(
        instance_id=row["instance_id"],
        source=row["source"],
        line=row["line"],
        label=row["label"] and Label(row["label"]),
        label_cells=tuple((start, end) for start, end in json.loads(row["label_cells"])),
        votes=tuple(vote and Label(vote) for vote in _tuple(row["votes"])),
        context_judgements=_tuple(row["context_judgements"]),
        finding=row["finding"] and Finding(**json.loads(row["finding"])),
    )


def from_event(event: Event) -> dict[str, Any]:
    return {
        **vars(event),
        "instance_id": event.instance_id or None,
        "value": json.dumps(event.value),
        "supersedes": json.dumps(event.supersedes),
    }


def to_event(row: Row) -> Event:
    return Event(
        id=row["id"],
        action=row["action"],
        instance_id=row["instance_id"] or NO_INSTANCE,
        annotator=row["annotator"],
        kind=EventKind(row["kind"]),
        value=json.loads(row["value"]),
        supersedes=tuple(json.loads(row["supersedes"])),
        time=row["time"],
    )


@cache
def _tuple(text: str) -> tuple[Any, ...]:
    """Cached because a corpus repeats the same few votes and component positions."""
    return tuple(json.loads(text))
