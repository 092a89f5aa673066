"""Works out which cells of a source table a correction changes."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pie_annotator.domain import Label, SourceRow, name_key
from pie_annotator.formats.grids.grid import Changes, Row, Sheet, Version
from pie_annotator.formats.patching import changed_places, check_placed
from pie_annotator.formats.read_options import EVERY_ROW, Layout, Role, SheetLayout
from pie_annotator.formats.records import Corrections, Outcome, Place
from pie_annotator.formats.sheets import columns, people, span_lists
from pie_annotator.formats.sheets.cells import label_key, only_item
from pie_annotator.formats.sheets.corrections.corrected_rows import (
    ADDED,
    Cells,
    row_versions,
    sharing_a_row,
    with_spans,
    wording,
)
from pie_annotator.formats.sheets.corrections.corrected_text import is_marked_anew
from pie_annotator.formats.sheets.headings import ROLE_OF
from pie_annotator.formats.text import Document
from pie_annotator.i18n import tr


def changes(
    document: Document, sheets: Sequence[Sheet], layout: Layout, corrections: Corrections
) -> Changes:
    """Return the new versions of each row that the corrections change."""
    outcomes, shared, parted = corrections.outcomes, 0, 0
    places, result = changed_places(outcomes), dict[Place, Sequence[Version]]()
    by_place = {
        (each.part, row.line): (each, row)
        for each in layout.sheets
        for sheet in sheets[each.part : each.part + 1]
        for row in columns.data_rows(sheet, each)
        if not row.problem
    }
    check_placed(document, places.keys() - by_place.keys())
    spellings, versions = _spellings(layout, outcomes, by_place), dict[Place, list[Cells]]()
    # Everyone's row of an instance changes alike.
    others = {
        (each.part, group[0].line): group
        for each in layout.sheets
        for group in people.rows_by_instance(
            each, [e for own, e in by_place.values() if own is each]
        )
    }
    for place, own in places.items():
        sheet, row = by_place[place]
        groups = sharing_a_row(sheet, own) if Role.SPANS in sheet.columns else []
        shared += sum(e.others for e in groups)
        parted += len({e.shown and wording(e.shown) for e in groups}) > 1
        for each in others.get(place, [row]):
            if Role.SPANS in sheet.columns:
                cells = [with_spans(sheet, each, group, spellings) for group in groups]
            else:
                cells = row_versions(sheet, each, own, spellings)
            if cells != [{}]:
                versions[sheet.part, each.line] = cells
    for sheet in layout.sheets:
        # Only a text file can get a row at its top, since formulas refer to a workbook's rows.
        heads = bool(layout.delimiter) and _needs_headings(sheet, outcomes)
        own_places = [key for key in by_place if key[0] == sheet.part]
        result |= _numbered(sheet, own_places, versions, heads=heads)
        if heads:
            note = tr(
                "{name} has got a row of headings, so that its changes can be read again.",
                name=document.path.name,
            )
            corrections.notes.append(note)
    corrections.notes.extend(_about_shared_texts(document.path.name, shared, parted))
    return result


def _about_shared_texts(name: str, shared: int, parted: int) -> Iterator[str]:
    if shared:
        yield tr(
            "{name}: instances that share a row with a corrected one have its new text too, with "
            "offsets that fit it: {n:,}.",
            name=name,
            n=shared,
        )
    if parted:
        yield tr(
            "{name}: rows that are written more than once, as their instances now need different "
            "texts: {n:,}.",
            name=name,
            n=parted,
        )


def _needs_headings(layout: SheetLayout, outcomes: Sequence[Outcome]) -> bool:
    """Tell whether a sheet without headings would be misread once it has these changes.

    A concordance is known by how its cells are cut, which any correction may change.
    """
    return not layout.headed and any(
        (each.mended and Role.HIT in layout.columns) or is_under_no_heading(layout, each)
        for each in outcomes
        if each.row.part == layout.part
    )


def is_under_no_heading(layout: SheetLayout, outcome: Outcome) -> bool:
    """Tell whether an outcome goes into an added column that only a heading would explain."""
    if layout.headed or not outcome.instance:
        return False
    known = set(map(name_key, columns.other_columns(layout)))
    return (
        (Role.HIT in layout.columns and is_marked_anew(outcome, outcome.instance))
        or bool(outcome.word and Role.LABEL not in layout.columns)
        or any(name_key(each) not in known for each in outcome.cells)
    )


def _spellings(
    layout: Layout, outcomes: Sequence[Outcome], by_place: Mapping[Place, tuple[SheetLayout, Row]]
) -> dict[Label | None, Any]:
    """Return how the file most often spells each label, so that corrections match it."""
    seen: Counter[tuple[Label | None, Any]] = Counter()
    # A category's name says more than its label.
    words = {label_key(each.row.word) for each in outcomes if each.row.word}
    for each in (each.row for each in outcomes if not (each.row.finding or each.row.word)):
        if found := by_place.get((each.part, each.line)):
            value = only_item(_label_cell(*found, each))
            # An empty cell may have its label from elsewhere, such as people's columns.
            if isinstance(value, str | int | float) and (label_key(value) or not each.label):
                seen[each.label, value.strip() if isinstance(value, str) else value] += 1
    kinds = {type(value) for _, value in seen}

    def typed(key: str) -> object:
        if bool in kinds and key in ("true", "false"):
            return key == "true"
        return int(key) if kinds & {int, float} and key.isdecimal() else key

    stated = {
        label: typed(key) for key, label in layout.labels.items() if key not in {*words, EVERY_ROW}
    }
    return stated | {label: value for (label, value), _ in reversed(seen.most_common())}


def _label_cell(layout: SheetLayout, row: Row, source_row: SourceRow) -> object:
    """Return the row's label cell, or the label of this instance's span."""
    if Role.LABEL in layout.columns:
        return row.value(layout.columns[Role.LABEL])
    items = span_lists.items(row.value(layout.columns.get(Role.SPANS)))
    own = (each for each in items if span_lists.span_of(each) in source_row.label_cells)
    return next(map(span_lists.label_of, own), None)


def _numbered(
    layout: SheetLayout,
    places: Sequence[Place],
    versions: Mapping[Place, Sequence[Cells]],
    *,
    heads: bool,
) -> dict[Place, Sequence[Version]]:
    """Return one sheet's changes, with the columns that it lacks added at its end.

    If `heads`, it gets a row of headings. A column without a role keeps its letter as its name.
    """
    used = [key for place in places for each in versions.get(place, ()) for key in each]
    names = [e for e in dict.fromkeys([*ADDED.values(), *used]) if isinstance(e, str) and e in used]
    added = {name: len(layout.headings) + number for number, name in enumerate(names)}

    def numbered(cells: Cells) -> Version:
        own = {added[key] if isinstance(key, str) else key: each for key, each in cells.items()}
        return dict.fromkeys(added.values(), "") | own

    result: dict[Place, Sequence[Version]] = {
        place: list(map(numbered, versions.get(place, [{}])))
        for place in places
        if added or place in versions
    }
    if added and layout.headed:
        taken = set(map(name_key, layout.headings))
        headings = {
            n: f"final {name}" if name_key(name) in taken else name for name, n in added.items()
        }
        result[layout.part, layout.top] = [headings]
    elif heads:
        roles = {n: str(role) for role, n in layout.columns.items() if role in ROLE_OF}
        headings = dict(enumerate([*layout.headings, *added])) | roles
        result[places[0]] = [headings, *result.get(places[0], [{}])]
    return result
