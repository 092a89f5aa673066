"""JSON Lines: one object a line, whose keys are the columns."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from pie_annotator.formats.patching import replacing
from pie_annotator.formats.read_options import MAX_COLUMNS
from pie_annotator.formats.sheets.grid import Changes, Row, Sheet
from pie_annotator.formats.text import Document, Line, Span
from pie_annotator.i18n import tr

NO_OBJECT = tr("this is not one whole JSON object. Mend it or remove it.")
# Real files have tabs and other controls in their strings.
_DECODER = json.JSONDecoder(strict=False)
# These are escaped: some readers end a line at them, and half a surrogate pair cannot be saved.
_TO_ESCAPE = re.compile("[\x85\u2028\u2029\ud800-\udfff]")


def read_object(line: Line) -> dict[str, Any] | None:
    try:
        value = _DECODER.decode(line.text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def dumps(value: object, *, ascii_only: bool = False) -> str:
    text = json.dumps(value, ensure_ascii=ascii_only, default=str)
    return _TO_ESCAPE.sub(lambda sign: f"\\u{ord(sign[0]):04x}", text)


def write_objects(objects: Iterable[Mapping[str, Any]]) -> bytes:
    return "".join(f"{dumps(each)}\n" for each in objects).encode()


class JsonLines:
    def __init__(self, document: Document) -> None:
        self._document = document
        self.columns: dict[str, int] = {}
        rows = [self._row(line) for line in document.lines() if not line.blank]
        self.sheets = [Sheet("", [Row(0, list(self.columns)), *rows])]

    def _row(self, line: Line) -> Row:
        if (found := read_object(line)) is None:
            return Row(line.number, (), NO_OBJECT)
        for key in found:
            self.columns.setdefault(key, len(self.columns))
        if len(self.columns) > MAX_COLUMNS:
            raise self._document.error(
                line.number, tr("there are over {most:,} keys.", most=MAX_COLUMNS)
            )
        return Row(line.number, [found.get(key) for key in self.columns])

    def edited(self, changes: Changes, notes: list[str]) -> bytes:
        keys = dict(enumerate(self.columns))
        for version in changes.get((0, 0), ()):
            keys |= version
        return with_values(
            self._document,
            {
                line: [{keys[column]: value for column, value in each.items()} for each in versions]
                for (_, line), versions in changes.items()
                if line
            },
        )


def with_values(document: Document, changes: Mapping[int, Sequence[Mapping[str, Any]]]) -> bytes:
    """Return the file with new values in some objects.

    `changes` maps a line to the versions of its object, each with the values that differ.
    """
    edits = []
    for line in (each for each in document.lines() if each.number in changes):
        texts = [_rewritten(document, line, each) for each in changes[line.number]]
        edits.append(replacing(document, (line.start, line.end), texts))
    return document.patched(edits)


def _rewritten(document: Document, line: Line, values: Mapping[str, Any]) -> str:
    spans, end = dict(_value_spans(line.text)), line.text.rindex("}")
    texts = {key: dumps(each, ascii_only=line.text.isascii()) for key, each in values.items()}
    added = "".join(f", {dumps(key)}: {text}" for key, text in texts.items() if key not in spans)
    edits = [(spans[key], text) for key, text in texts.items() if key in spans]
    return document.part((line.start, line.end)).edited([*edits, ((end, end), added)])


def _value_spans(text: str) -> Iterator[tuple[str, Span]]:
    def skip(place: int, signs: str) -> int:
        while text[place] in signs:
            place += 1
        return place

    stop = text.index("{") + 1
    while text[start := skip(stop, " \t,")] != "}":
        key, stop = _DECODER.raw_decode(text, start)
        _, stop = _DECODER.raw_decode(text, start := skip(stop, " \t:"))
        yield key, (start, stop)
