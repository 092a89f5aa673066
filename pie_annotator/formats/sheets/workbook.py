"""Excel's .xlsx."""

import io
import re
import warnings
import zipfile
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from copy import copy
from typing import Any, cast

from pie_annotator.domain import Progress, no_progress
from pie_annotator.errors import Cancelled, PieError, UnknownFormatError
from pie_annotator.formats.limits import NOT_A_WORKBOOK, check_workbook
from pie_annotator.formats.sheets.grid import Changes, Row, Sheet, Version, as_text
from pie_annotator.formats.text import Document
from pie_annotator.wording import tr

# Excel's way to write what XML forbids. openpyxl leaves it to its caller.
_ESCAPE = re.compile(r"_x(00[01][0-9A-F]|FFF[EF])_")
_MERGED = re.compile(rb'mergeCell ref="([A-Z]+\d+:[A-Z]+\d+)"')
_FORBIDDEN = re.compile("[\0-\x08\x0b-\x1f\ufffe\uffff]")
_NOT_CARRIED = ("xl/charts/", "xl/media/", "xl/slicers/", "xl/threadedComments/", "xl/embeddings/")
_OPENING = tr("Opening the workbook")
_NOBODY = re.compile(r"office|user|benutzer|anwender|admin|openpyxl|unknown", re.IGNORECASE)


class _Watched(io.BytesIO):
    """openpyxl tells how far it is only by what it reads."""

    def __init__(self, data: bytes, progress: Progress) -> None:
        super().__init__(data)
        self._progress, self._size, self._done = progress, len(data), 0

    def read(self, size: int | None = -1) -> bytes:
        self._progress(_OPENING, min(self._done, self._size), self._size)
        self._done += len(block := super().read(size))
        return block


class Workbook:
    def __init__(self, document: Document, progress: Progress = no_progress) -> None:
        self._document, self._progress = document, progress
        check_workbook(document.path, io.BytesIO(document.data))
        with self._explained(), closing(self._load(read_only=True)) as book:
            saver = book.properties.lastModifiedBy or ""
            self.author = "" if _NOBODY.search(saver) else saver.strip()
            self._has_formulas = False
            self.sheets = [Sheet(each.title, list(self._rows(each))) for each in book.worksheets]
            merged = list(map(_merged_ranges, book.worksheets))
        if self._has_formulas:
            self._take_results()
        for sheet, ranges in zip(self.sheets, merged, strict=True):
            _fill_down(sheet, ranges)

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with warnings.catch_warnings():
                # Of styles and extensions that do not matter here.
                warnings.filterwarnings("ignore", module="openpyxl")
                yield
        except (PieError, Cancelled, MemoryError):
            raise
        except Exception as error:  # openpyxl has no one type of error for a bad file.
            raise UnknownFormatError(self._document.path, NOT_A_WORKBOOK) from error

    def _load(self, **options: bool) -> Any:
        # Here, because it takes a fifth of a second to load.
        from openpyxl import load_workbook

        return load_workbook(_Watched(self._document.data, self._progress), **options)

    def _rows(self, sheet: Any) -> Iterator[Row]:
        # Some programs state a wrong size.
        sheet.reset_dimensions()
        for line, cells in enumerate(sheet.rows, start=1):
            self._has_formulas |= any(each.data_type == "f" for each in cells)
            values = [_unescaped(getattr(each.value, "text", each.value)) for each in cells]
            while values and not as_text(values[-1]).strip():
                values.pop()
            if values:
                yield Row(line, values)

    def _take_results(self) -> None:
        """A formula that has never been worked out stays as its text."""
        with self._explained(), closing(self._load(read_only=True, data_only=True)) as book:
            for sheet, results in zip(self.sheets, book.worksheets, strict=True):
                rows: dict[int, Any] = {row.line: row.cells for row in sheet.rows}
                results.reset_dimensions()
                for line, cells in enumerate(results.rows, start=1):
                    for column, cell in enumerate(cells[: len(rows.get(line, ()))]):
                        if cell.value is not None or cell.data_type == "str":
                            rows[line][column] = _unescaped(cell.value)

    def edited(self, changes: Changes, notes: list[str]) -> bytes:
        """Rows keep their numbers, on which formulas rest: one is emptied, or added at the end."""
        if not changes:
            return self._document.data
        with self._explained():
            book = self._load(rich_text=True)
            ends = [sheet.rows[-1].line if sheet.rows else 0 for sheet in self.sheets]
            sheets = book.worksheets
            widths = [max((len(row.cells) for row in e.rows), default=0) for e in self.sheets]
            for part, sheet in enumerate(sheets):
                _unmerge(
                    sheet, {line: own for (each, line), own in changes.items() if each == part}
                )
            for (part, line), versions in changes.items():
                sheet = sheets[part]
                if not versions or len(versions) > 1:
                    cells = [sheet.cell(line, column + 1) for column in range(widths[part])]
                for version in versions[1:]:
                    ends[part] += 1
                    for cell in cells:
                        twin = sheet.cell(ends[part], cell.column, cell.value)
                        twin.data_type, twin._style = cell.data_type, copy(cell._style)
                    _write(sheet, ends[part], version)
                _write(sheet, line, versions[0] if versions else dict.fromkeys(range(len(cells))))
            book.save(file := io.BytesIO())
        name = self._document.path.name
        if self._has_formulas:
            notes.append(
                tr(
                    "{name} has formulas. They have values again once Excel has saved it.",
                    name=name,
                )
            )
        with zipfile.ZipFile(io.BytesIO(self._document.data)) as archive:
            parts = archive.namelist()
        if any(part.startswith(_NOT_CARRIED) for part in parts):
            notes.append(
                tr("{name} has charts, pictures or the like, which this copy may lack.", name=name)
            )
        return file.getvalue()


def _merged_ranges(sheet: Any) -> list[tuple[int, int, int]]:
    """Of each: its first column, and its first and last line. Only a full load would give them."""
    from openpyxl.utils import range_boundaries

    names, rest = list[bytes](), b""
    with sheet._get_source() as source:
        # In blocks, since a search of the whole sheet would hold up the window.
        while block := source.read(2**20):
            tags, _, rest = (rest + block).rpartition(b"<")
            names += _MERGED.findall(tags)
    found = (range_boundaries(each.decode()) for each in names)
    return [
        (column - 1, top, bottom) for column, top, _, bottom in found if column and top and bottom
    ]


def _fill_down(sheet: Sheet, ranges: Sequence[tuple[int, int, int]]) -> None:
    """A merged cell holds for all of its rows."""
    lines = [row.line for row in sheet.rows]
    for column, top, bottom in ranges:
        rows = sheet.rows[bisect_left(lines, top) : bisect_right(lines, bottom)]
        if rows and rows[0].line == top and (value := rows[0].value(column)) is not None:
            for cells in (cast(list[Any], row.cells) for row in rows[1:]):
                cells += [None] * (column + 1 - len(cells))
                cells[column] = value


def _unmerge(sheet: Any, changes: Mapping[int, Sequence[Version]]) -> None:
    """Those that a change touches. Each of their rows keeps the value."""
    for each in list(sheet.merged_cells.ranges):
        lines = range(each.min_row, each.max_row + 1)
        columns = range(each.min_col - 1, each.max_col)
        touched = (changes[line] for line in lines if line in changes)
        if any(len(own) != 1 or any(n in columns for n in own[0]) for own in touched):
            first = sheet.cell(each.min_row, each.min_col)
            sheet.unmerge_cells(each.coord)
            for line in lines[1:]:
                sheet.cell(line, each.min_col, first.value).data_type = first.data_type


def _unescaped(value: Any) -> Any:
    is_escaped = isinstance(value, str) and "_x" in value
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), value) if is_escaped else value


def _write(sheet: Any, line: int, version: Version) -> None:
    for column, value in version.items():
        cell = sheet.cell(line, column + 1)
        if isinstance(value, str | list):
            text = as_text(value)
            cell.value = _FORBIDDEN.sub(lambda sign: f"_x{ord(sign[0]):04X}_", text) or None
            # Or text that begins with "=" would be a formula.
            cell.data_type = "s" if text else "n"
        else:
            cell.value = value
