"""What each kind of event must hold. A project may come from anyone, so reading checks it."""

from datetime import datetime
from typing import Any, Literal, NotRequired, TypedDict

import msgspec

from pie_annotator.domain import EventKind, Label, Split


class _Answer(TypedDict):
    label: Label


class _Judgement(_Answer):
    origin: Literal["adjudicated", "manual", "bulk"]
    prediction: _Answer | None
    withheld: NotRequired[_Answer]


class _Note(TypedDict):
    text: str


class _Switch(TypedDict):
    on: bool


class _Tag(_Switch):
    tag: str


class _Draw(TypedDict):
    split: Split


class _Mend(TypedDict):
    components: list[int]
    sentence: tuple[int, int]
    words: str
    tokens: NotRequired[list[str]]


class _Idiom(TypedDict):
    idiom: str


class _Entry(TypedDict):
    name: str
    gloss: str
    listed: bool
    became: NotRequired[str]


class _Step(TypedDict):
    action: str
    of: EventKind


_VALUES: dict[EventKind, Any] = {
    EventKind.JUDGEMENT: _Judgement,
    EventKind.NOTE: _Note,
    EventKind.TAG: _Tag,
    EventKind.FLAG: _Switch,
    EventKind.CONTEXT: _Switch,
    EventKind.DRAW: _Draw,
    EventKind.ADDITION: dict,
    EventKind.MEND: _Mend,
    EventKind.IDIOM: _Idiom,
    EventKind.REJECTION: _Switch,
    EventKind.ENTRY: _Entry,
    EventKind.UNDO: _Step,
    EventKind.REDO: _Step,
}


def check_value(kind: EventKind, value: object) -> None:
    msgspec.convert(value, _VALUES[kind])


def check_time(time: str) -> None:
    """Raise an error if the time cannot be displayed. A merely wrong time is accepted."""
    datetime.fromisoformat(time).astimezone()
