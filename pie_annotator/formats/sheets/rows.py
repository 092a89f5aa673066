"""Reads one row of a table as an instance."""

from collections.abc import Mapping
from dataclasses import replace

import msgspec

from pie_annotator.domain import Instance, Label, Metadata, Origin
from pie_annotator.formats.grids.grid import Row, as_text
from pie_annotator.formats.labels import label_of, marked_origin
from pie_annotator.formats.read_options import EVERY_ROW, ReadContext, Role, SheetLayout
from pie_annotator.formats.records import Answer, Record, RowError, fit, named_as_known
from pie_annotator.formats.sheets import cells, span_lists
from pie_annotator.formats.sheets.row_text import cell, idiom_of, is_filled
from pie_annotator.formats.sheets.row_words import concordance_line, marked_uses, sentence_row
from pie_annotator.formats.splits import split_in_cell
from pie_annotator.i18n import tr

_TWICE = tr("The idiom is marked more than once, and each use is an instance")
_Meanings = Mapping[str, Label | None]


def answer(
    layout: SheetLayout, row: Row, meanings: Mapping[str, Label | None], metadata: Metadata
) -> Answer:
    exported = cells.read_label(cell(layout, row, Role.EXPORTED), {})
    origin = cell(layout, row, Role.ORIGIN).strip().lower()
    return Answer(
        place=(layout.part, row.line),
        id=cell(layout, row, Role.OWN_ID).strip().lower(),
        label=cells.read_label(row.value(layout.columns.get(Role.LABEL)), meanings),
        exported=exported,
        origin=origin,
        comment=cell(layout, row, Role.COMMENT).strip().encode(errors="replace").decode(),
        predicted=label_of(cell(layout, row, Role.PREDICTION)),
        states_export=Role.EXPORTED in layout.columns,
        # Without an export id, the exported label and origin tell some exports apart.
        export=cell(layout, row, Role.EXPORT_ID).strip() or f"{exported} {origin}",
        word=_word(layout, row),
        cells={name: " ".join(as_text(value).split()) for name, value in metadata},
        exported_cells=exported_cells(layout, row),
    )


def _word(layout: SheetLayout, row: Row) -> str:
    return " ".join(fit(cell(layout, row, Role.LABEL)).split())


def exported_cells(layout: SheetLayout, row: Row) -> dict[str, str] | None:
    """Return the category and the fields as they were exported, or None if the row does not say."""
    try:
        return msgspec.json.decode(cell(layout, row, Role.EXPORTED_CELLS), type=dict[str, str])
    except (msgspec.DecodeError, UnicodeError):
        return None


def records(
    layout: SheetLayout,
    row: Row,
    meanings: _Meanings,
    read_context: ReadContext,
    metadata: Metadata = (),
) -> list[Record]:
    """Return the row's instance, or one for each use that its marks or its spans have."""
    raw = row.value(layout.columns.get(Role.TEXT))
    uses = span_lists.read(row.value(layout.columns.get(Role.SPANS)), as_text(raw))
    if Role.SPANS in layout.columns and not (uses or idiom_of(layout, row)):
        read_context.remark(tr("Passed over, as having no span"), row.line)
        return []
    found = [record(layout, row, meanings, read_context, metadata, use) for use in uses]
    if not found and (marked := marked_uses(layout, row, read_context)):
        read_context.remark(_TWICE, row.line)
        found = [record(layout, row, meanings, read_context, metadata, only=e) for e in marked]
    found = found or [record(layout, row, meanings, read_context, metadata)]
    # Two spans may turn out to be parts of one use.
    by_words: dict[object, Record] = {}
    for each in found:
        first = by_words.setdefault((each.components, each.label), each)
        if first is not each:
            by_words[each.components, each.label] = replace(
                first, label_cells=first.label_cells + each.label_cells
            )
    return list(by_words.values())


def record(
    layout: SheetLayout,
    row: Row,
    meanings: _Meanings,
    read_context: ReadContext,
    metadata: Metadata = (),
    use: span_lists.Labelled | None = None,
    only: tuple[int, ...] = (),
) -> Record:
    """Read the row's instance. Of several, `use` names one by its spans and `only` by its words."""
    if not any(is_filled(layout, row, role) for role in (Role.TEXT, Role.TOKENS, Role.HIT)):
        raise RowError(tr("the sentence is missing. Fill it in, or remove the row."))
    value = use.label if use and Role.LABEL not in layout.columns else label_cell(layout, row)
    label = cells.read_label(
        value if cells.label_key(value) or EVERY_ROW not in meanings else EVERY_ROW, meanings
    )
    if Role.HIT in layout.columns:
        words = concordance_line(layout, row, read_context)
    else:
        words = sentence_row(layout, row, read_context, use, only)
    found = Record(
        line=row.line,
        part=layout.part,
        source_id=cell(layout, row, Role.ID).strip(),
        idiom=words.idiom or read_context.locate.name(words.tokens, words.components),
        tokens=words.tokens,
        components=words.components,
        sentence=words.sentence,
        label=label,
        # These tell a row's instances apart when projects are merged.
        label_cells=use.spans if use else tuple((each, each + 1) for each in only),
        split=split_in_cell(cell(layout, row, Role.SPLIT)),
        origin=_origin(layout, row, label),
        spacing=words.spacing,
        metadata=metadata,
        word=" ".join(fit(as_text(cells.only_item(value))).split()),
    )
    return found if words.idiom else named_as_known(found, read_context.known)


def label_only(
    layout: SheetLayout,
    row: Row,
    meanings: _Meanings,
    instances: Mapping[str, Instance],
    metadata: Metadata,
) -> Record:
    """Read a row that has a label, and the id of an instance in another file."""
    if not (instance := instances.get(id := cell(layout, row, Role.ID).strip())):
        raise RowError(tr("no other file has exactly one sentence with the id {id!r}.", id=id[:40]))
    label = cells.read_label(label_cell(layout, row), meanings)
    words = instance.idiom, instance.tokens, instance.components, instance.sentence
    return Record(
        row.line,
        id,
        *words,
        label,
        part=layout.part,
        origin=_origin(layout, row, label),
        spacing=instance.spacing,
        metadata=metadata,
        word=_word(layout, row),
    )


def label_cell(layout: SheetLayout, row: Row) -> object:
    """Return what the row says of its label: in the column for that, or else in BIO tags."""
    value = row.value(layout.columns.get(Role.LABEL))
    tags = (
        cells.mask_in(row.value(layout.columns.get(Role.INDEXES)))
        if Role.LABEL not in layout.columns
        else None
    )
    return next((each[2:] for each in tags or () if each[2:]), value)


def _origin(layout: SheetLayout, row: Row, label: Label | None) -> Origin | None:
    if mark := cell(layout, row, Role.LABEL_ORIGIN):
        return marked_origin(mark, label)
    # Our own tables have the two halves of a mark in two columns.
    exported = cell(layout, row, Role.EXPORTED) if Role.EXPORTED in layout.columns else label
    return marked_origin(f"{cell(layout, row, Role.ORIGIN)}: {exported}", label)
