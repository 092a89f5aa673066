"""Tables for a spreadsheet program or LaTeX, in which text is never a formula or a command."""

import csv
import io
import re
from collections.abc import Sequence
from pathlib import Path

from pie_annotator.errors import PieError

Rows = Sequence[Sequence[str | float]]

_FORMULA_SIGNS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 80
_ROWS_A_PAGE = 45
_NAMES_SHARE = 0.36
# Beyond LaTeX's special characters: what its fonts print as something else, what German babel
# takes for a command, and what would be read as part of the "\\" before it.
_IN_LATEX = str.maketrans(
    {sign: f"\\{sign}" for sign in "&%$#_{}"}
    | {sign: f"{{{sign}}}" for sign in "[*"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}"}
    | {'"': r"\textquotedbl{}", "`": r"\textasciigrave{}"}
)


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
            for column, cell in enumerate(row):
                write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                write(number, column, cell, None if number else bold)
        for column, cells in enumerate(zip(*rows, strict=True)):
            sheet.set_column(
                column, column, min(max(len(str(e)) for e in cells) + 2, _WIDEST_COLUMN)
            )
        sheet.freeze_panes(1, 0)
    return file.getvalue()


def _csv(rows: Rows) -> bytes:
    """CSV has no types, so only an apostrophe keeps such a cell from being run."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        ["'" * e.lstrip().startswith(_FORMULA_SIGNS) + e if isinstance(e, str) else e for e in row]
        for row in rows
    )
    # Without the byte-order mark, Excel misreads umlauts.
    return text.getvalue().encode("utf-8-sig")


def write_latex(rows: Sequence[Sequence[str]], names: int, comments: Sequence[str]) -> bytes:
    """The first row is the heading, and the first `names` columns are text."""
    heading, *body = (
        " & ".join([*map(_in_latex, row[:names]), *map(_stacked, row[names:])]) + r" \\"
        for row in rows
    )
    long = len(body) > _ROWS_A_PAGE
    kind = "longtable" if long else "tabular"
    name = rf">{{\raggedright}}p{{{_NAMES_SHARE / names:.2f}\linewidth}}"
    packages = f"array,booktabs{',longtable' * long}"
    lines = [
        *(f"% {' '.join(each.split())}" for each in comments),
        rf"% Needs \usepackage[T1]{{fontenc}} and \usepackage{{{packages}}}.",
        r"{\footnotesize\setlength{\tabcolsep}{3pt}",
        rf"\begin{{{kind}}}{{{name * names}{'r' * (len(rows[0]) - names)}}}",
        *(r"\toprule", heading, r"\midrule", *[r"\endhead"] * long, *body, r"\bottomrule"),
        rf"\end{{{kind}}}}}",
    ]
    return "".join(f"{line}\n" for line in lines).encode()


def _stacked(text: str) -> str:
    """A word a line, so that the table fits the page."""
    words = r"\\".join(map(_in_latex, text.split()))
    return rf"\shortstack[r]{{{words}}}" if len(text.split()) > 1 else words


def _in_latex(text: str) -> str:
    # A doubled sign would be joined into a dash or a quotation mark.
    return re.sub(r"([-,'])(?=\1)", r"\1{}", " ".join(text.split()).translate(_IN_LATEX))
