"""Writes a corrected text and its components into a row's cells, in the row's own manner."""

import re
from collections.abc import Sequence
from typing import Any

from pie_annotator.domain import Instance
from pie_annotator.formats.grids.grid import Row, as_text
from pie_annotator.formats.marks import MARK, Bold, marked_at
from pie_annotator.formats.read_options import ReadContext, Role, SheetLayout
from pie_annotator.formats.records import Outcome, RowError
from pie_annotator.formats.sheets import concordance, row_text, rows
from pie_annotator.formats.sheets.cells import mask_in
from pie_annotator.formats.sheets.exported_tables import token_splits
from pie_annotator.formats.sheets.layout import SENTENCES
from pie_annotator.formats.sheets.marking import with_own_marks
from pie_annotator.formats.text import Span
from pie_annotator.formats.tokens import as_written, spans_of
from pie_annotator.spacing import word_names

_POSITIONS = (Role.INDEXES, Role.OFFSETS, Role.START, Role.END)


def is_marked_anew(outcome: Outcome, instance: Instance) -> bool:
    original = outcome.original or instance
    moved = original.names_at(original.components) != instance.names_at(instance.components)
    return moved or bool(outcome.row.finding)


def moved_cells(
    layout: SheetLayout, row: Row, instance: Instance, outcome: Outcome
) -> dict[Role, Any]:
    """Return the new cells for the text and the components, if either has changed."""
    if not layout.columns.keys() & SENTENCES:
        return {}
    original, is_marked = outcome.original or instance, True
    retyped = (original.tokens, original.spacing) != (instance.tokens, instance.spacing)
    if Role.HIT in layout.columns:
        return _concordance_cells(layout, row, instance, outcome)
    try:
        record = rows.record(layout.unlabelled, row, {}, ReadContext())
        same = record.has_tokens(instance.tokens) and record.components == instance.components
        if same and (record.spacing == instance.spacing or not retyped):
            return {}
    except RowError:
        is_marked = False
    values: dict[Role, Any] = {}
    before, after = (row_text.context(layout, row, role) for role in (Role.BEFORE, Role.AFTER))
    start, text = len(before), MARK.sub("", row_text.cell(layout, row, Role.TEXT))
    spans = [] if retyped else spans_of(text, instance.tokens[start:]) or []
    inside = all(0 <= index - start < len(spans) for index in instance.components)
    listed = row_text.is_filled(layout, row, Role.TOKENS)
    if listed or not inside:
        has_before, has_after = (role in layout.columns for role in (Role.BEFORE, Role.AFTER))
        start = instance.sentence.start if has_before else 0
        stop = instance.sentence.stop if has_after else len(instance.tokens)
        tokens = instance.tokens[start:stop]
        for role, old, ends in (
            (Role.BEFORE, before, (0, start)),
            (Role.AFTER, after, (stop, None)),
        ):
            if tuple(old) != instance.tokens[slice(*ends)]:
                values[role] = as_written(instance, *ends)[0]
        if not (inside and len(spans) == len(tokens)):
            text, spans = as_written(instance, start, stop)
            values[Role.TEXT] = text
            values[Role.TOKEN_SPLITS] = token_splits(instance)
        if listed:
            values[Role.TOKENS] = _in_same_form(
                row.value(layout.columns[Role.TOKENS]), list(tokens)
            )
            values[Role.SENTENCE] = [instance.sentence.start, instance.sentence.stop]
    names = instance.names_at(instance.components)
    values[Role.COMPONENT_WORDS] = " ".join(names)
    # Words that were found by the idiom's name need no marks to be found again.
    found_again = (original.idiom, original.names_at(original.components)) == (
        instance.idiom,
        names,
    )
    if found_again and not (is_marked or outcome.row.finding):
        return values
    indexes = [index - start for index in instance.components]
    return values | _position_cells(layout, row, text, spans, indexes)


def _position_cells(
    layout: SheetLayout, row: Row, text: str, spans: Sequence[Span], indexes: Sequence[int]
) -> dict[Role, Any]:
    """Return cells that point at the components as the row did before, or else with marks."""
    values: dict[Role, Any] = {k: "" for k in _POSITIONS if row_text.is_filled(layout, row, k)}
    listed, size = row_text.is_filled(layout, row, Role.TOKENS), len(spans)
    spans = [spans[each] for each in indexes]
    if not listed:
        counted = row_text.counted_spans(layout, text)
        indexes = [n for n, (a, b) in enumerate(counted) if any(a <= s < b for s, _ in spans)]
    if Role.INDEXES in values or (listed and Role.INDEXES in layout.columns):
        old = row.value(layout.columns[Role.INDEXES])
        positions: list[Any] = [each + layout.first_index for each in indexes]
        if mask := mask_in(old):
            positions = _mask_like(mask, indexes, size if listed else len(counted))
        values[Role.INDEXES] = _in_same_form(old, positions)
    if Role.OFFSETS in values:
        old = row.value(layout.columns[Role.OFFSETS])
        nested = as_text(old).lstrip().startswith("[")
        values[Role.OFFSETS] = _in_same_form(
            old, [[a, b] if nested else f"{a}-{b}" for a, b in spans]
        )
    pointed = values.get(Role.INDEXES) or values.get(Role.OFFSETS)
    tagged = MARK.search(row_text.cell(layout, row, Role.TEXT))
    was_bold = isinstance(row.value(layout.columns.get(Role.TEXT)), Bold)
    # Only a workbook's sheets have names.
    if layout.name and Role.TEXT in layout.columns and not tagged and (was_bold or not pointed):
        values[Role.TEXT] = Bold.at(text, spans)
    elif tagged or not pointed:
        own = row_text.own_marks(layout, row)
        role = Role.TEXT if Role.TEXT in layout.columns else Role.TOKENS
        values[role] = with_own_marks(marked_at(text, spans), own)
    elif row.value(layout.columns.get(Role.TEXT)) not in (None, text):
        values[Role.TEXT] = text
    return values


def _mask_like(old: Sequence[str], indexes: Sequence[int], size: int) -> list[Any]:
    """Return a mask of 0 and 1, or of BIO tags if the old one has those."""
    if set(old) <= {"0", "1"}:
        return [int(each in indexes) for each in range(size)]
    kind = next((each[1:] for each in old if each != "O"), "")
    tags = {index: ("I" if n else "B") + kind for n, index in enumerate(indexes)}
    return [tags.get(each, "O") for each in range(size)]


def _concordance_cells(
    layout: SheetLayout, row: Row, instance: Instance, outcome: Outcome
) -> dict[Role, Any]:
    """Return the cells of a corrected text, and the components' names, which no hit can hold."""
    old = concordance.passage(
        layout, [row_text.cell(layout, row, role) for role in concordance.PARTS]
    )
    values = concordance.corrected_cells(old, instance, has_after=Role.AFTER in layout.columns)
    if is_marked_anew(outcome, instance) or row_text.is_filled(layout, row, Role.COMPONENT_WORDS):
        names = word_names(instance.tokens, range(len(instance.tokens))).items()
        values[Role.COMPONENT_WORDS] = " ".join(
            name for name, n in names if n in instance.components
        )
    return values


def _in_same_form(old: object, items: list[Any]) -> Any:
    """Return the items as a list in the same form as the old cell."""
    if isinstance(old, list):
        return items
    if (text := as_text(old)).lstrip().startswith("["):
        return as_text(items)
    between = re.search(r"(?<=\d)[,;] ?(?=\d)", text) if isinstance(items[0], int) else None
    return (between[0] if between else " ").join(map(str, items))
