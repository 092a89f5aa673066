"""Reads the rows of one sheet, once its layout is known."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pie_annotator.domain import Instance, Label, Metadata
from pie_annotator.formats.grids.grid import Row, Sheet
from pie_annotator.formats.read_options import ReadContext, Role, SheetLayout
from pie_annotator.formats.records import Answer, Record, RowError, as_metadata
from pie_annotator.formats.sheets import columns, people, row_text, rows
from pie_annotator.formats.sheets.columns import other_columns
from pie_annotator.formats.splits import is_usual_split
from pie_annotator.i18n import tr

_CONTENT_ROLES = (Role.TEXT, Role.TOKENS, Role.HIT, Role.IDIOM, Role.LABEL, Role.OWN_ID)
_TOO_WIDE = tr(
    "it has more cells than there are headings. Put quotation marks around the sentence."
)


class Problem(NamedTuple):
    line: int
    cause: RowError


@dataclass(frozen=True)
class SheetReader:
    sheet: Sheet
    layout: SheetLayout
    meanings: Mapping[str, Label | None]
    read_context: ReadContext
    delimiter: str
    # A table of ids and labels is about these instances.
    known: Mapping[str, Instance] | None

    def items(self) -> Iterator[Record | Answer | Problem]:
        layout, data = self.layout, columns.data_rows(self.sheet, self.layout)
        first = next(row for row in self.sheet.rows if row.line >= layout.first_line)
        width = len(first.cells if self.delimiter else layout.headings)
        others, is_first = other_columns(layout), layout.headed
        if not all(is_usual_split(row_text.cell(layout, row, Role.SPLIT)) for row in data):
            others[layout.headings[layout.columns[Role.SPLIT]]] = layout.columns[Role.SPLIT]
        for group in people.rows_by_instance(layout, data):
            # Only the first row keeps its empty cells, which tell the order of the columns.
            cells = ((name, group[0].value(column)) for name, column in others.items())
            metadata = as_metadata(e for e in cells if is_first or e[1] not in (None, ""))
            try:
                for row in group:
                    _check_cells(layout, row, width, self.delimiter)
                for item in self._read(group, metadata):
                    is_first = False
                    yield item
            except RowError as error:
                yield Problem(group[0].line, error)

    def _read(self, group: Sequence[Row], metadata: Metadata) -> Iterator[Record | Answer]:
        layout, row, meanings, read_context = (
            self.layout,
            group[0],
            self.meanings,
            self.read_context,
        )
        if self.known is not None:
            record = rows.label_only(layout, row, meanings, self.known, metadata)
            yield people.with_opinions(record, layout, group, meanings)
            return
        if not any(row_text.is_filled(layout, row, role) for role in _CONTENT_ROLES):
            read_context.remark(tr("Passed over, as having no sentence, idiom or label"), row.line)
            return
        answer = Role.OWN_ID in layout.columns and rows.answer(layout, row, meanings, metadata)
        try:
            records = rows.records(layout, row, meanings, read_context, metadata)
            yield from [people.with_opinions(each, layout, group, meanings) for each in records]
        except RowError:
            # The project has this instance, so a damaged sentence in the row does not matter.
            if not (answer and answer.id in read_context.known):
                raise
        if answer:
            yield answer


def _check_cells(layout: SheetLayout, row: Row, width: int, delimiter: str) -> None:
    if row.problem or (len(row.cells) > width and row.filled[-1] >= width):
        raise RowError(row.problem or _TOO_WIDE)
    idiom, below = (
        row_text.idiom_of(layout, row),
        row_text.cell(layout, row, Role.TEXT).partition("\n")[2],
    )
    if (
        delimiter
        and idiom
        and f"{delimiter}{idiom}{delimiter}" in delimiter + below.replace("\n", delimiter)
    ):
        raise RowError(
            tr("a quotation mark is not closed, and takes in the rows below. Remove it.")
        )
