"""Our own tables, which carry each instance's id and exported label, and so can come back."""

from collections.abc import Iterator, Sequence
from typing import Any

from pie_annotator.domain import LABELS
from pie_annotator.formats import tables
from pie_annotator.formats.labels import ORIGIN_KEY
from pie_annotator.formats.marks import marked, without_marks
from pie_annotator.formats.read_options import Role
from pie_annotator.formats.records import Entry, fit
from pie_annotator.formats.sheets.grid import as_text
from pie_annotator.formats.sheets.headings import heading_key
from pie_annotator.formats.sheets.json_lines import write_objects

# This is the `origin` in a table that was exported without its labels.
HIDDEN = "hidden"
HEADINGS = {
    Role.OWN_ID: "id",
    Role.ID: "source_id",
    Role.IDIOM: "idiom",
    Role.BEFORE: "before",
    Role.TEXT: "text",
    Role.AFTER: "after",
    Role.TOKENS: "tokens",
    Role.INDEXES: "components",
    Role.SENTENCE: "sentence_span",
    Role.LABEL: "label",
    Role.COMMENT: "comment",
    Role.EXPORTED: "exported_label",
    Role.SPLIT: "split",
    Role.ORIGIN: "origin",
    Role.PREDICTION: "prediction",
    Role.EXPORT_ID: "export_id",
    Role.LABEL_ORIGIN: ORIGIN_KEY,
}
_TAKEN = frozenset(map(heading_key, HEADINGS.values()))


def _objects(entries: Sequence[Entry], *, as_lists: bool) -> Iterator[dict[str, Any]]:
    """Yield each entry as a row by heading.

    All rows have the same keys, with one type each and no null, because Arrow needs that.
    """
    keys = list(dict.fromkeys(key for each in entries for key in each.extras))
    numbers = {
        key: int if all(isinstance(each.extras[key], int) for each in entries) else float
        for key in keys
        if all(_is_number(each.extras.get(key)) for each in entries)
    }

    def extra(key: str, value: Any) -> Any:
        if key in numbers or (_is_number(value) and not as_lists):
            return numbers.get(key, type(value))(value)
        return as_text(value).encode(errors="replace").decode().replace("\0", " ")

    headings = _free_headings(keys, {key for each in entries[:1] for key in each.details})
    for instance, label, split, details, extras, _ in entries:
        tokens, start, stop = instance.tokens, instance.sentence.start, instance.sentence.stop
        place: dict[Role, Any] = {
            Role.BEFORE: without_marks(" ".join(tokens[:start])),
            Role.TEXT: marked(tokens[start:stop], [each - start for each in instance.components]),
            Role.AFTER: without_marks(" ".join(tokens[stop:])),
        }
        if as_lists:
            place = {
                Role.TEXT: " ".join(tokens),
                Role.TOKENS: tokens,
                Role.INDEXES: instance.components,
                Role.SENTENCE: (start, stop),
            }
        values = {
            **{Role.OWN_ID: instance.id, Role.ID: instance.source_id, Role.IDIOM: instance.idiom},
            **place,
            **{Role.LABEL: str(label or ""), Role.COMMENT: "", Role.EXPORTED: str(label or "")},
            Role.SPLIT: str(split or ""),
        }
        yield {
            **{HEADINGS[role]: value for role, value in values.items()},
            **details,
            **{heading: extra(key, extras.get(key)) for key, heading in headings.items()},
        }


def _is_number(value: Any) -> bool:
    """Return whether the value is a number that a spreadsheet can hold."""
    return type(value) in (int, float) and abs(value) < 1e15


def _free_headings(keys: Sequence[str], details: set[str]) -> dict[str, str]:
    """Return a heading for each source column, prefixed if it would pass for one of ours."""
    taken, headings = {*_TAKEN, *map(heading_key, details)}, {}
    for key in keys:
        heading = fit(key)
        while heading_key(heading) in taken:
            heading = f"source_{heading}"
        taken.add(heading_key(heading))
        headings[key] = heading
    return headings


def _rows(entries: Sequence[Entry]) -> list[list[Any]]:
    objects = list(_objects(entries, as_lists=False))
    return [list(objects[0]), *(list(each.values()) for each in objects)] if objects else [["id"]]


def write_delimited(delimiter: str, entries: Sequence[Entry]) -> bytes:
    return tables.write_delimited(_rows(entries), delimiter)


def write_workbook(entries: Sequence[Entry]) -> bytes:
    return tables.write_workbook(_rows(entries), {HEADINGS[Role.LABEL]: list(map(str, LABELS))})


def write_json_lines(entries: Sequence[Entry]) -> bytes:
    return write_objects(_objects(entries, as_lists=True))
