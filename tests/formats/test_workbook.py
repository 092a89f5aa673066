"""A corrected workbook, in which only the corrected cells change, and hidden sheets."""

import io
import re
import zipfile
from dataclasses import replace

import openpyxl
import pytest
import xlsxwriter

from pie_annotator.domain import Label
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mark, mend
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.preview import typed_choices
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.validation import source_id
from tests.samples import FIGURATIVE, LITERAL, WATER, add, as_workbook, exported, read, write

SHEET, BOOK = "xl/worksheets/sheet1.xml", "xl/workbook.xml"
DOUBLED = "=Table1[[#This Row],[id]]*2"
HEADINGS = ["id", "idiom", "sentence", "label"]
ROWS = [
    [number, WATER, f"{subject} <b>fiel ins Wasser</b>.", "figurative"]
    for number, subject in enumerate(["Das Fest", "Der Ball", "Der Plan"], start=1)
]


def parts(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def rewritten(data, changes):
    """`changes` has, by a part's name, a function that rewrites its text."""
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, part in (dict.fromkeys(changes, b"") | parts(data)).items():
            archive.writestr(name, changes[name](part.decode()) if name in changes else part)
    return file.getvalue()


def workbook(more=lambda book, sheet: None, width=4):
    with xlsxwriter.Workbook(file := io.BytesIO()) as book:
        sheet = book.add_worksheet("Belege")
        for number, row in enumerate([HEADINGS, *ROWS]):
            sheet.write_row(number, 0, row[:width])
        more(book, sheet)
    return file.getvalue()


def opened(data, **options):
    return openpyxl.load_workbook(io.BytesIO(data), **options)["Belege"]


def column(data, letter, **options):
    return [each.value for each in opened(data, **options)[letter][1:]]


@pytest.fixture
def importing(empty, tmp_path):
    """Imports a workbook, and returns an annotator and the instances' ids."""

    def run(data, **options):
        add(empty, write(tmp_path / "a.xlsx", data), **options)
        return Annotator(empty, "first"), list(empty.instances)

    return run


def output(first):
    return exported(first.project, "out.xlsx")[0]


def labels(tmp_path):
    return [row.label for row in read(tmp_path / "out.xlsx").rows]


def decorate(book, sheet):
    for line, row in enumerate(ROWS, start=2):
        sheet.write_formula(f"B{line}", '=Zahlen!$B$1&""', None, WATER)
        sheet.write_formula(f"E{line}", f"=LEN(D{line})", None, len(row[3]))
    sheet.write_rich_string("F2", "sehr ", book.add_format({"bold": True}), "sicher")
    sheet.write_comment("D2", "Unsicher")
    sheet.insert_textbox("H2", "Bitte prüfen")
    sheet.data_validation("D2:D9", {"validate": "list", "source": ["literal", "figurative"]})
    sums = book.add_worksheet("Zahlen")
    sums.write_formula("A1", '=COUNTIF(Belege!D:D,"literal")', None, 0)
    sums.write("B1", WATER)
    chart = book.add_chart({"type": "bar"})
    chart.add_series({"values": "=Zahlen!$A$1:$A$1"})
    sums.insert_chart("D1", chart)


def test_a_label_changes_its_cell_and_nothing_else(importing, tmp_path):
    first, ids = importing(data := workbook(decorate))
    first.judge(ids[0], LITERAL)
    cell = b'<c r="D2" t="inlineStr"><is><t xml:space="preserve">literal</t></is></c>'
    expected = re.sub(rb'<c r="D2".*?</c>', cell, parts(data)[SHEET])
    assert parts(output(first)) == parts(data) | {SHEET: expected}
    assert labels(tmp_path) == [LITERAL, FIGURATIVE, FIGURATIVE]
    assert add(first.project, tmp_path / "out.xlsx").added == 0


@pytest.mark.parametrize("settings", ["", '<calcPr calcId="191029"/>'])
def test_formulas_are_worked_out_anew_on_opening(importing, settings):
    change = {BOOK: lambda text: re.sub("<calcPr.*?>", settings, text)}
    first, ids = importing(rewritten(workbook(decorate), change))
    first.judge(ids[0], LITERAL)
    out, report = exported(first.project, "out.xlsx")
    assert re.search(rb'</sheets><calcPr [^>]*fullCalcOnLoad="1"/>', parts(out)[BOOK])
    assert "In LibreOffice, choose" in report.notes[0]


def prefixed(text):
    return re.sub(r"<(/?)(?=\w)", r"<\1x:", text).replace("xmlns=", "xmlns:x=")


AS_PROGRAMS_WRITE_IT = {
    "prefixes": prefixed,
    "no addresses": lambda text: re.sub(r' r="\w+"', "", text),
    "single quotes": lambda text: text.replace('"', "'"),
    "indented": lambda text: re.sub("(<row|<c |</row)", r"\n  <!-- </row> -->\1", text),
    "no dimension": lambda text: re.sub("<dimension.*?>", "", text),
    "whole columns": lambda text: text.replace("<pageM", '<autoFilter ref="A:C"/><pageM'),
    "UTF-16": lambda text: text.replace("UTF-8", "UTF-16").encode("utf-16"),
}


@pytest.mark.parametrize("width", [3, 4])
@pytest.mark.parametrize("way", AS_PROGRAMS_WRITE_IT)
def test_every_correction_reaches_a_sheet_however_it_is_written(importing, tmp_path, way, width):
    first, ids = importing(rewritten(workbook(width=width), {SHEET: AS_PROGRAMS_WRITE_IT[way]}))
    first.judge(ids[0], LITERAL)
    first.judge(mark(first, ids[0], [0, 1], "=das & <Fest>"), Label.BOTH)
    first.reject(ids[1], on=True)
    mend(first, ids[2], [2, 4], WATER)
    assert list(opened(output(first)).values) == [
        tuple(HEADINGS),
        (*ROWS[0][:3], "literal"),
        (None,) * 4,
        (3, WATER, "Der Plan <b>fiel</b> ins <b>Wasser</b>.", ROWS[2][3] if width == 4 else None),
        (1, "=das & <Fest>", "<b>Das</b> <b>Fest</b> fiel ins Wasser.", "both"),
    ]
    assert len(labels(tmp_path)) == 3


@pytest.mark.parametrize(("old", "new"), [(1, 0), (True, False)])
def test_numbers_and_truth_values_keep_their_type(importing, old, new):
    data = workbook(lambda book, sheet: sheet.write_column("D2", [old] * 3))
    choices = typed_choices((), [f"{old}=figurative", f"{new}=literal"], "", None)
    first, ids = importing(data, choices=choices)
    first.judge(ids[1], LITERAL)
    assert repr(column(output(first), "D")) == repr([old, new, old])


def test_an_empty_cell_gets_its_label_in_the_columns_format(importing):
    def more(book, sheet):
        sheet.set_column("D:D", None, book.add_format({"italic": True}))
        sheet.write_row("D1", ["label", "Quelle"])
        sheet.write("E2", "taz")

    first, ids = importing(workbook(more, width=3))
    first.judge(ids[0], LITERAL)
    label, source = opened(output(first), read_only=True)["D2:E2"][0]
    assert (label.value, label.font.i, source.value) == ("literal", True, "taz")


def with_shared_formula():
    """The labels are a formula that was filled down, as Excel saves it."""

    def more(book, sheet):
        for line in (2, 3, 4):
            sheet.write(f"E{line}", "FIGURATIVE")
            sheet.write_formula(f"D{line}", f"=LOWER(E{line})", None, "figurative")

    def share(text):
        text = text.replace("<f>LOWER(E2)", '<f t="shared" ref="D2:D4" si="0">LOWER(E2)')
        return re.sub("<f>.*?</f>", '<f t="shared" si="0"/>', text)

    kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/calcChain"
    link = f'<Relationship Id="c" Type="{kind}" Target="calcChain.xml"/>'
    declared = '<Override PartName="/xl/calcChain.xml" ContentType="application/xml"/>'
    changes = {
        SHEET: share,
        "xl/calcChain.xml": lambda text: '<calcChain><c r="D2" i="1"/></calcChain>',
        "xl/_rels/workbook.xml.rels": lambda text: text.replace("</", f"{link}</"),
        "[Content_Types].xml": lambda text: text.replace("</", f"{declared}</"),
    }
    return rewritten(workbook(more), changes)


@pytest.mark.parametrize("index", [0, 1])
def test_the_other_cells_keep_a_shared_formula_that_is_overwritten(importing, index):
    first, ids = importing(with_shared_formula())
    first.judge(ids[index], LITERAL)
    formulas, results = [f"=LOWER(E{line})" for line in (2, 3, 4)], ["figurative"] * 3
    formulas[index] = results[index] = "literal"
    out = output(first)
    assert (column(out, "D"), column(out, "D", data_only=True)) == (formulas, results)
    assert not any("calcChain" in f"{name}{part}" for name, part in parts(out).items())


def test_the_list_of_formulas_stays_while_they_do(importing):
    first, ids = importing(data := with_shared_formula())
    mend(first, ids[0], [2, 4], WATER)
    assert [k for k, part in parts(output(first)).items() if part != parts(data)[k]] == [SHEET]


def test_an_array_formula_gives_way_to_its_results(importing, tmp_path):
    def more(book, sheet):
        sheet.write_array_formula("D2:D4", "{=LOWER(F2:F4)}", None, "figurative")
        sheet.write_column("D3", ["figurative"] * 2)

    first, ids = importing(workbook(more))
    first.judge(ids[1], LITERAL)
    assert column(output(first), "D") == ["figurative", "literal", "figurative"]


def test_an_added_rows_formulas_refer_to_it_and_to_the_same_other_cells(importing):
    formula = '=IF(D3="A3",SUM(A2:A3,$A$3),Belege!A3)'

    def share(text):
        own = f'<c r="F3"><f>{formula[1:]}</f><v>2</v></c>'
        return re.sub('(<c r="E3".*?</c>)', rf"\1{own}", text)

    first, ids = importing(rewritten(with_shared_formula(), {SHEET: share}))
    first.judge(mark(first, ids[1], [0, 1], "der Ball"), LITERAL)
    assert opened(output(first))["F5"].value == formula.replace("D3", "D5")


def test_a_table_takes_in_the_new_column_and_row(importing):
    def more(book, sheet):
        columns = [{"header": each} for each in HEADINGS[:3]]
        sheet.add_table("A1:D4", {"columns": [*columns, {"header": "n", "formula": DOUBLED}]})

    first, ids = importing(workbook(more, width=3))
    first.judge(mark(first, ids[0], [0, 1], "das Fest"), LITERAL)
    sheet = opened(output(first))
    (table,) = sheet.tables.values()
    assert (table.ref, table.autoFilter.ref) == ("A1:E5", "A1:E5")
    assert table.column_names == [each.value for each in sheet[1]] == [*HEADINGS[:3], "n", "label"]
    assert (sheet["D5"].value, sheet["E5"].value) == (sheet["D2"].value, "literal")


def test_a_row_that_is_added_below_a_tables_totals_has_values_for_its_formulas(importing):
    def more(book, sheet):
        columns = [*({"header": each} for each in HEADINGS), {"formula": DOUBLED}]
        columns[0]["total_string"] = "Summe"
        sheet.add_table("A1:E5", {"columns": columns, "total_row": True})
        sheet.write_formula("E2", DOUBLED, None, 2)

    first, ids = importing(workbook(more))
    first.judge(mark(first, ids[0], [0, 1], "das Fest"), LITERAL)
    sheet = opened(output(first))
    assert (sheet.tables["Table1"].ref, sheet["E6"].value) == ("A1:E5", 2)


def test_a_filter_takes_in_the_new_column_and_row(importing):
    first, ids = importing(workbook(lambda book, sheet: sheet.autofilter("A1:C4"), width=3))
    first.judge(mark(first, ids[0], [0, 1], "das Fest"), LITERAL)
    out = output(first)
    assert (
        opened(out).auto_filter.ref == opened(out, read_only=True).calculate_dimension() == "A1:D5"
    )
    assert b">Belege!$A$1:$D$5<" in parts(out)[BOOK]


def test_merged_cells_are_split_only_where_a_change_touches_them(importing, tmp_path):
    def more(book, sheet):
        sheet.merge_range("B2:B3", WATER)
        sheet.merge_range("D4:D7", "figurative")

    first, ids = importing(workbook(more))
    first.judge(ids[2], LITERAL)
    assert str(opened(output(first)).merged_cells) == "B2:B3"
    assert labels(tmp_path) == [FIGURATIVE, FIGURATIVE, LITERAL]
    first.undo()
    first.judge(mark(first, ids[0], [0, 1], "das Fest"), LITERAL)
    assert b"mergeCell" not in parts(output(first))[SHEET]
    assert labels(tmp_path) == [FIGURATIVE, FIGURATIVE, FIGURATIVE, LITERAL]


def hiding(data, state="hidden"):
    change = {BOOK: lambda text: re.sub('"Alt"(.*?)"visible"', rf'"Alt"\1"{state}"', text)}
    return rewritten(data, change)


TWO_SHEETS = as_workbook({"Alt": [HEADINGS, ROWS[0]], "Belege": [HEADINGS, *ROWS[1:]]})


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_passed_over_with_a_note_and_stays(empty, tmp_path, state):
    (note,) = add(empty, write(tmp_path / "a.xlsx", data := hiding(TWO_SHEETS, state))).notes
    assert "the hidden sheet “Alt”. To import it, unhide it" in note
    assert [each.source_id for each in empty.instances.values()] == ["2", "3"]
    Annotator(empty, "first").judge(empty.find("2").id, LITERAL)
    out = exported(empty, "out.xlsx")[0]
    assert (column(out, "D"), parts(out)[SHEET]) == (["literal", "figurative"], parts(data)[SHEET])
    assert add(empty, write(tmp_path / "b.xlsx", TWO_SHEETS)).added == 1


@pytest.mark.parametrize("shown", [[], [["Hinweis"], ["Danke"]]])
def test_a_refusal_names_the_hidden_sheet(tmp_path, shown):
    data = hiding(as_workbook({"Start": shown, "Alt": [HEADINGS, *ROWS]}))
    with pytest.raises(PieError, match="the hidden sheet “Alt”"):
        read(write(tmp_path / "a.xlsx", data))


def test_a_hidden_sheet_that_an_earlier_version_imported_is_still_corrected(empty, tmp_path):
    reading = read_corpora([write(tmp_path / "shown.xlsx", TWO_SHEETS)], ImportOptions())
    (file,), id = reading.files, source_id(data := hiding(TWO_SHEETS))
    rows = [each._replace(source=id) for each in file.rows]
    file = replace(file, source=replace(file.source, id=id), data=data, rows=rows)
    add_corpora(empty, replace(reading, files=[file]))
    assert add(empty, write(tmp_path / "a.xlsx", data)).added == 0
    Annotator(empty, "first").judge(empty.find("1").id, LITERAL)
    out = exported(empty, "out.xlsx")[0]
    assert openpyxl.load_workbook(io.BytesIO(out))["Alt"]["D2"].value == "literal"
