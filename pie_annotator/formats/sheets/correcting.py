"""Works out which cells of a source table a correction changes."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from pie_annotator.domain import Instance, Label, name_key
from pie_annotator.formats.labels import ORIGIN_KEY
from pie_annotator.formats.marks import MARK, marked_at
from pie_annotator.formats.patching import changed_places, check_placed
from pie_annotator.formats.read_options import Layout, ReadContext, Role, SheetLayout
from pie_annotator.formats.records import Outcome, Place, RowError
from pie_annotator.formats.sheets import columns, rows
from pie_annotator.formats.sheets.grid import Changes, Row, Sheet, Version, as_text
from pie_annotator.formats.text import Document, Span
from pie_annotator.formats.tokens import joined, spans_of

_POSITIONS = (Role.INDEXES, Role.OFFSETS, Role.START, Role.END)
# These are the headings of the columns that an export adds where they are needed.
_ADDED = {Role.LABEL: "label", Role.LABEL_ORIGIN: ORIGIN_KEY}


def changes(
    document: Document, sheets: Sequence[Sheet], layout: Layout, outcomes: Sequence[Outcome]
) -> Changes:
    """Return the new versions of each row that the outcomes change."""
    places, result = changed_places(outcomes), dict[Place, Sequence[Version]]()
    by_place = {
        (each.part, row.line): (each, row)
        for each in layout.sheets
        for sheet in sheets[each.part : each.part + 1]
        for row in columns.data_rows(sheet, each)
        if not row.problem
    }
    check_placed(document, places.keys() - by_place.keys())
    spellings = _spellings(layout, outcomes, by_place)
    for place, own in places.items():
        sheet, row = by_place[place]
        result[place] = [
            _version(sheet, row, each, each.instance, spellings) for each in own if each.instance
        ]
    for sheet in layout.sheets:
        _add_columns(sheet, [key for key in by_place if key[0] == sheet.part], result)
    return result


def _spellings(
    layout: Layout, outcomes: Sequence[Outcome], by_place: Mapping[Place, tuple[SheetLayout, Row]]
) -> dict[Label | None, Any]:
    """Return how the file most often spells each label, so that corrections match it."""
    seen: Counter[tuple[Label | None, Any]] = Counter()
    for each in (each.row for each in outcomes if not each.row.finding):
        if found := by_place.get((each.part, each.line)):
            value = found[1].value(found[0].columns.get(Role.LABEL))
            if isinstance(value, str | int | float):
                seen[each.label, value.strip() if isinstance(value, str) else value] += 1
    kinds = {type(value) for _, value in seen}

    def typed(key: str) -> object:
        if bool in kinds and key in ("true", "false"):
            return key == "true"
        return int(key) if kinds & {int, float} and key.isdecimal() else key

    stated = {label: typed(key) for key, label in layout.labels.items()}
    return stated | {label: value for (label, value), _ in reversed(seen.most_common())}


def _column(layout: SheetLayout, role: Role) -> int:
    """Return the column of the label or of its origin. One that is lacking comes at the end."""
    lacking = [each for each in _ADDED if each not in layout.columns]
    return (
        layout.columns[role]
        if role in layout.columns
        else len(layout.headings) + lacking.index(role)
    )


def _add_columns(
    layout: SheetLayout, places: Sequence[Place], result: dict[Place, Sequence[Version]]
) -> None:
    """Add the label or origin column to every row in `result`, if a correction needs it."""
    used = {column for place in places for each in result.get(place, ()) for column in each}
    added = {
        _column(layout, role): heading
        for role, heading in _ADDED.items()
        if role not in layout.columns and _column(layout, role) in used
    }
    if not added:
        return
    for place in places:
        result[place] = [dict.fromkeys(added, "") | {**each} for each in result.get(place, [{}])]
    if layout.headed:
        taken = set(map(name_key, layout.headings))
        result[layout.part, layout.top] = [
            {column: f"final {name}" if name in taken else name for column, name in added.items()}
        ]


def _version(
    layout: SheetLayout,
    row: Row,
    outcome: Outcome,
    instance: Instance,
    spellings: Mapping[Label | None, Any],
) -> Version:
    """Return the cells that one outcome changes in a row, by column."""
    values = _moved_cells(layout, row, instance) if outcome.mended else {}
    if rows.idiom_of(layout, row).split() != instance.idiom.split() and outcome.mended:
        values[Role.IDIOM] = instance.idiom
    if outcome.row.finding:
        values[Role.OWN_ID] = instance.id
    added = {}
    if outcome.label != outcome.row.label or outcome.row.finding:
        values |= {Role.EXPORTED: str(outcome.label or ""), Role.ORIGIN: ""}
        if outcome.label or Role.LABEL in layout.columns:
            added[Role.LABEL] = spellings.get(outcome.label, str(outcome.label or ""))
    if outcome.origin or outcome.row.origin:
        values |= {Role.ORIGIN: str(outcome.origin or ""), Role.LABEL_ORIGIN: outcome.mark}
        # Without a heading, a further column would not be understood.
        if outcome.origin and layout.headed and Role.ORIGIN not in layout.columns:
            added[Role.LABEL_ORIGIN] = outcome.mark
    present = {layout.columns[k]: v for k, v in values.items() if k in layout.columns}
    return present | {_column(layout, role): value for role, value in added.items()}


def _moved_cells(layout: SheetLayout, row: Row, instance: Instance) -> dict[Role, Any]:
    """Return the new cells that say where the components are, if the components have moved."""
    unlabelled = replace(
        layout, columns={k: v for k, v in layout.columns.items() if k != Role.LABEL}
    )
    try:
        record = rows.record(unlabelled, row, {}, ReadContext())
        if record.has_tokens(instance.tokens) and record.components == instance.components:
            return {}
    except RowError:
        pass
    values: dict[Role, Any] = {}
    start, text = len(rows.context(layout, row, Role.BEFORE)), rows.cell(layout, row, Role.TEXT)
    spans = spans_of(text := MARK.sub("", text), instance.tokens[start:]) or []
    inside = all(0 <= index - start < len(spans) for index in instance.components)
    listed = rows.is_filled(layout, row, Role.TOKENS)
    if listed or not inside:
        apart = layout.columns.keys() >= {Role.BEFORE, Role.AFTER}
        start, stop = (instance.sentence.start, instance.sentence.stop) if apart else (0, None)
        before, tokens = instance.tokens[:start], instance.tokens[start:stop]
        after = instance.tokens[start + len(tokens) :]
        values = {Role.BEFORE: " ".join(before), Role.AFTER: " ".join(after)}
        if not (inside and len(spans) == len(tokens)):
            text, spans = joined(tokens)
            values[Role.TEXT] = text
        if listed:
            values[Role.TOKENS] = _in_same_form(
                row.value(layout.columns[Role.TOKENS]), list(tokens)
            )
            values[Role.SENTENCE] = [instance.sentence.start, instance.sentence.stop]
    indexes = [index - start for index in instance.components]
    return values | _position_cells(layout, row, text, [spans[each] for each in indexes], indexes)


def _position_cells(
    layout: SheetLayout, row: Row, text: str, spans: Sequence[Span], indexes: Sequence[int]
) -> dict[Role, Any]:
    """Return cells that point at the components as the row did before, or else with marks."""
    values: dict[Role, Any] = {k: "" for k in _POSITIONS if rows.is_filled(layout, row, k)}
    listed = rows.is_filled(layout, row, Role.TOKENS)
    if not listed:
        counted = rows.counted_spans(layout, text)
        indexes = [n for n, (a, b) in enumerate(counted) if any(a <= s < b for s, _ in spans)]
    if Role.INDEXES in values or (listed and Role.INDEXES in layout.columns):
        old = row.value(layout.columns[Role.INDEXES])
        values[Role.INDEXES] = _in_same_form(old, [each + layout.first_index for each in indexes])
    if Role.OFFSETS in values:
        old = row.value(layout.columns[Role.OFFSETS])
        nested = as_text(old).lstrip().startswith("[")
        values[Role.OFFSETS] = _in_same_form(
            old, [[a, b] if nested else f"{a}-{b}" for a, b in spans]
        )
    pointed = values.get(Role.INDEXES) or values.get(Role.OFFSETS)
    if MARK.search(rows.cell(layout, row, Role.TEXT)) or not pointed:
        values[Role.TEXT if Role.TEXT in layout.columns else Role.TOKENS] = marked_at(text, spans)
    elif row.value(layout.columns.get(Role.TEXT)) not in (None, text):
        values[Role.TEXT] = text
    return values


def _in_same_form(old: object, items: list[Any]) -> Any:
    """Return the items as a list in the same form as the old cell."""
    if isinstance(old, list):
        return items
    if (text := as_text(old)).lstrip().startswith("["):
        return as_text(items)
    between = re.search(r"(?<=\d)[,;] ?(?=\d)", text) if isinstance(items[0], int) else None
    return (between[0] if between else " ").join(map(str, items))
