"""Tables as corpora: CSV, TSV, workbooks, JSON, and the text that COSMAS II exports."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import partial

import msgspec

from pie_annotator.domain import Progress, no_progress
from pie_annotator.errors import CorpusError
from pie_annotator.formats.grids.cosmas import Cosmas
from pie_annotator.formats.grids.delimited import Delimited
from pie_annotator.formats.grids.grid import Grid
from pie_annotator.formats.grids.json_lines import JsonArray, JsonLines
from pie_annotator.formats.grids.old_workbook import OldWorkbook
from pie_annotator.formats.grids.open_document import OpenDocument
from pie_annotator.formats.grids.sketch_text import SketchText
from pie_annotator.formats.grids.workbook import Workbook
from pie_annotator.formats.read_options import Layout, ReadContext, Role
from pie_annotator.formats.records import Answer, Corrections, Entry, Format, Record
from pie_annotator.formats.sheets import cells, exported_tables
from pie_annotator.formats.sheets.corrections import correcting
from pie_annotator.formats.sheets.layout import (
    SENTENCES,
    check_labels,
    choose_delimiter,
    labelled_instances,
    understand,
)
from pie_annotator.formats.sheets.sheet_reader import Problem, SheetReader
from pie_annotator.formats.text import Document
from pie_annotator.i18n import term, tr


def layout_as_saved(layout: Layout | None) -> str:
    return json.dumps(asdict(layout)) if layout else ""


def saved_layout(text: str) -> Layout:
    """Parse a saved layout. Raise `ValueError` if the text is not one."""
    return msgspec.convert(json.loads(text), Layout)


@dataclass(frozen=True)
class _Tables:
    """Reads and patches one kind of table file."""

    kind: Callable[..., Grid]

    def open(self, document: Document, delimiter: str, progress: Progress = no_progress) -> Grid:
        if self.kind is Delimited:
            return Delimited(document, delimiter)
        return Workbook(document, progress) if self.kind is Workbook else self.kind(document)

    def read(
        self, document: Document, read_context: ReadContext
    ) -> Iterator[Record | Answer | CorpusError]:
        delimited, saved = self.kind is Delimited, read_context.saved_layout
        delimiter = saved.delimiter if saved else ""
        if delimited and not saved:
            delimiter = choose_delimiter(document, read_context.choices)
        grid = self.open(document, delimiter, read_context.progress)
        read_context.last_line = max((e.rows[-1].line for e in grid.sheets if e.rows), default=0)
        read_context.layout = saved or Layout(delimiter)
        read_context.author = grid.author if isinstance(grid, Workbook) else ""
        if not saved:
            understand(document, grid.sheets, read_context)
        layouts, meanings = read_context.layout.sheets, read_context.layout.labels
        only_labels = not any(each.columns.keys() & SENTENCES for each in layouts)
        known = labelled_instances(layouts, grid.sheets, read_context) if only_labels else None
        for layout in layouts:
            sheet = grid.sheets[layout.part]
            reader = SheetReader(sheet, layout, meanings, read_context, delimiter, known)
            for item in reader.items():
                name = sheet.name if len(grid.sheets) > 1 else ""
                yield document.error(*item, name) if isinstance(item, Problem) else item
        check_labels(document, read_context)

    def patch(self, document: Document, corrections: Corrections) -> bytes:
        if not any(each.changed for each in corrections.outcomes):
            return document.data
        grid = self.open(document, (layout := saved_layout(corrections.layout)).delimiter)
        if not isinstance(grid, Delimited | Workbook | JsonLines):
            raise document.error(None, tr("it has no place for new labels. Export as .xlsx."))
        changes = correcting.changes(document, grid.sheets, layout, corrections)
        corrections.notes.extend(_remarks(document, layout, corrections))
        return grid.edited(changes, corrections.notes)


def _remarks(document: Document, layout: Layout, corrections: Corrections) -> Iterator[str]:
    """Yield notes on the corrections that the table cannot express in its own way."""
    name, unnamed = (
        document.path.name,
        {e.part for e in layout.sheets if Role.IDIOM not in e.columns},
    )
    mended = (e for e in corrections.outcomes if e.mended and e.row.part in unnamed)
    if any(e.instance and e.original and e.instance.idiom != e.original.idiom for e in mended):
        yield tr("{name} has no column for idioms, so new names are not in it.", name=name)
    coded = {label for key, label in layout.labels.items() if cells.is_label_code(key)}
    spelled = coded | {each.row.label for each in corrections.outcomes}
    if coded and (
        words := sorted(
            {e.label for e in corrections.outcomes if e.label and e.label not in spelled}
        )
    ):
        yield tr(
            "{name} has no code for {labels}, so that is written as a word.",
            name=name,
            labels=tr(" or ").join(map(term, words)),
        )


def _format(
    name: str,
    title: str,
    tables: _Tables,
    write: Callable[[Sequence[Entry]], bytes] | None,
    ending: str = "",
) -> Format:
    return Format(
        name=name,
        title=title,
        ending=ending or f".{name}",
        read=tables.read,
        write=write,
        patch=tables.patch,
        omits=tr("lemmas, tags, imported votes and context judgements"),
        rewrites_whole=True,
        is_table=True,
        needs_language=True,
    )


_DELIMITED = _Tables(Delimited)
CSV = _format("csv", tr("CSV table"), _DELIMITED, partial(exported_tables.write_delimited, ","))
TSV = _format("tsv", tr("TSV table"), _DELIMITED, partial(exported_tables.write_delimited, "\t"))
XLSX = _format("xlsx", tr("Excel workbook"), _Tables(Workbook), exported_tables.write_workbook)
JSONL = _format("jsonl", "JSON Lines", _Tables(JsonLines), exported_tables.write_json_lines)
JSON = _format("json", "JSON", _Tables(JsonArray), exported_tables.write_json)
ODS = _format("ods", tr("OpenDocument spreadsheet"), _Tables(OpenDocument), None)
XLS = _format("xls", tr("Excel 97–2003 workbook"), _Tables(OldWorkbook), None)
COSMAS = _format("cosmas", "COSMAS II", _Tables(Cosmas), None, ".txt")
SKETCH = _format("sketch", "Sketch Engine", _Tables(SketchText), None, ".txt")
