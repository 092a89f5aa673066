"""Tables for a spreadsheet program, in which text is never taken for a formula."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from pie_annotator.errors import PieError

Rows = Sequence[Sequence[str]]

_FORMULA_SIGNS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 80


def write_table(path: Path, rows: Rows) -> bytes:
    """In the format that the name's ending asks for. The first row is the heading."""
    writers = {".xlsx": _workbook, ".csv": _csv}
    if (ending := path.suffix.lower()) not in writers:
        raise PieError(f"{path}: end a table's name with {' or '.join(writers)}.")
    return writers[ending](rows)


def _workbook(rows: Rows) -> bytes:
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format({"bold": True})
        for number, row in enumerate(rows):
            for column, text in enumerate(row):
                sheet.write_string(number, column, text, None if number else bold)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(column, column, min(max(map(len, cells)) + 2, _WIDEST_COLUMN))
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def _csv(rows: Rows) -> bytes:
    """CSV has no types, so only an apostrophe keeps such a cell from being run."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows(
        ["'" * cell.lstrip().startswith(_FORMULA_SIGNS) + cell for cell in row] for row in rows
    )
    # Without the byte-order mark, Excel misreads umlauts.
    return text.getvalue().encode("utf-8-sig")
