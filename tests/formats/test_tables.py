import csv
import io
import zipfile
from pathlib import Path

import pytest

from pie_annotator.errors import PieError
from pie_annotator.formats.tables import write_latex, write_table

ROWS = [["note"], ["=1+1"], [" @SUM(A1)"], ["- größer"], ['two\n"lines"'], ["007"]]


def test_a_workbook_holds_text_alone():
    book = zipfile.ZipFile(io.BytesIO(write_table(Path("a.XLSX"), ROWS)))
    sheet = book.read("xl/worksheets/sheet1.xml").decode()
    assert sheet.count('t="s"') == len(ROWS)
    assert "<f>" not in sheet
    assert ">=1+1<" in book.read("xl/sharedStrings.xml").decode()


def test_csv_disarms_what_would_be_a_formula():
    data = write_table(Path("a.csv"), ROWS)
    assert data.startswith(b"\xef\xbb\xbf")
    cells = [row[0] for row in csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""))]
    assert cells == ["note", "'=1+1", "' @SUM(A1)", "'- größer", 'two\n"lines"', "007"]


def test_another_ending_is_refused():
    with pytest.raises(PieError, match=r"\.xlsx or \.csv"):
        write_table(Path("a.ods"), ROWS)


def test_a_number_stays_a_number():
    assert (
        write_table(Path("a.csv"), [["-r", -0.25, 3]]).decode("utf-8-sig") == '"\'-r",-0.25,3\r\n'
    )


def test_latex_reads_no_command_ligature_or_option_in_a_cell():
    rows = [["Word", "Top [three"], ['[a]--"s', "5%"], ["*~^\n|", "1,000"]]
    lines = write_latex(rows, 1, ["two\nlines"]).decode().splitlines()
    assert lines[0] == "% two lines"
    assert lines[3] == r"\begin{tabular}{>{\raggedright}p{0.36\linewidth}r}"
    assert lines[5] == r"Word & \shortstack[r]{Top\\{[}three} \\"
    assert lines[7:9] == [
        r"{[}a]-{}-\textquotedbl{}s & 5\% \\",
        r"{*}\textasciitilde{}\textasciicircum{} \textbar{} & 1,000 \\",
    ]
    assert b"{longtable}{" in write_latex(rows * 20, 1, [])
