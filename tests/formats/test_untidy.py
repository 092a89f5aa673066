"""Corpora with stray rows, titles and further columns, which import as they are."""

import json
import re
from dataclasses import replace

import pytest

from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mend
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.project.annotating import Annotator
from tests.samples import (
    FIGURATIVE,
    KONVENS,
    LITERAL,
    WATER,
    add,
    changed_lines,
    exported,
    read,
    write,
)

HEADER = f"# sent_id = 1\n# vid_types = {WATER}\n"
# By version: the cells of the verb, of the other components, and of any other token.
CELLS = {
    "1.1": ("FIG\tFIG\tFIG\tFIG", "FIG\tFIG\tFIG\tFIG", "*\t*\t*\t*"),
    "2.0": ("1:non-literal-mwe", "1", "_"),
}
versions = pytest.mark.parametrize("version", CELLS)


def block(version, numbers="1 2 3 4 5", header=HEADER):
    verb, component, other = CELLS[version]
    cells = (other, verb, component, component, other)
    rows = zip(numbers.split(), ["Es", "fiel", "ins", "Wasser", "."], cells, strict=True)
    return header + "".join("\t".join(each) + "\n" for each in rows) + "\n"


@versions
@pytest.mark.parametrize("last", [4, 2])
def test_a_last_row_whose_number_repeats_or_goes_back_is_a_token(empty, tmp_path, version, last):
    text = block(version, f"1 2 3 4 {last}") + block(version)
    (note,) = add(empty, write(tmp_path / "a.txt", text)).notes
    assert note.endswith("last token is out of order (line 7).")
    assert [" ".join(e.tokens) for e in empty.instances.values()] == ["Es fiel ins Wasser ."] * 2
    assert exported(empty, "same.txt")[0] == text.encode()
    first, id = Annotator(empty, "first"), next(iter(empty.instances))
    first.judge(id, LITERAL)
    exported(empty, "labelled.txt")
    assert [row.label for row in read(tmp_path / "labelled.txt").rows] == [LITERAL, FIGURATIVE]
    mend(first, id, [1, 2, 3, 4], WATER)
    assert changed_lines(text.encode(), exported(empty, "out.txt")[0])[-1].startswith(f"{last}\t.")
    assert read(tmp_path / "out.txt").instances[0].components == (1, 2, 3, 4)


@versions
@pytest.mark.parametrize(
    ("numbers", "line"), [("1 2 3 4 6", 7), ("1 2 4 5 6", 5), ("1 2 2 3 4", 5), ("1 2 3 4 x", 7)]
)
def test_any_other_wrong_number_is_an_error(tmp_path, version, numbers, line):
    with pytest.raises(PieError, match=f"line {line}: expected token number"):
        read(write(tmp_path / "a.txt", block(version, numbers)))


@versions
@pytest.mark.parametrize(("headers", "line"), [(("", HEADER), 1), ((HEADER, ""), 9)])
def test_a_block_without_its_comments_is_an_error(tmp_path, version, headers, line):
    with pytest.raises(PieError, match=f"line {line}: "):
        read(write(tmp_path / "a.txt", "".join(block(version, header=each) for each in headers)))


@versions
@pytest.mark.parametrize(
    "title",
    ["Meine Belege", "1. Teil", "2020\tStand Mai", "1\tTeil", "ID\tFORM\tMWE", "Belege\t\t"],
)
def test_a_title_is_passed_over_and_outlasts_the_first_block(empty, tmp_path, version, title):
    text = f"{title}\n\n{block(version) * 2}"
    report = add(empty, write(tmp_path / "a.txt", text))
    assert report.notes == ["a.txt: Passed over, as a title (line 1)."]
    assert (report.added, exported(empty, "same.txt")[0]) == (2, text.encode())
    Annotator(empty, "first").reject(next(iter(empty.instances)), on=True)
    assert exported(empty, "out.txt")[0].decode() == f"{title}\n\n{block(version)}"


@versions
@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("1\tEs", "Meine Belege\t\t\n\t\t\n1\tEs"),
        lambda text: re.sub(r"(?m)(?:^(?=\d)|(?<=\t))[^\t\n]+", r'"\g<0>"', text),
    ],
    ids=["a title below the comments", "quoted cells"],
)
def test_a_block_from_a_spreadsheet_reads_as_the_clean_one(tmp_path, version, resave):
    clean = read(write(tmp_path / "a.txt", block(version)))
    assert read(write(tmp_path / "b.txt", resave(block(version)))).instances == clean.instances


def test_an_instance_that_an_earlier_version_placed_on_the_title_is_corrected(empty, tmp_path):
    path = write(tmp_path / "a.txt", f"Belege\n\n{block('2.0')}")
    reading = read_corpora([path], ImportOptions())
    (file,) = reading.files
    file = replace(file, rows=[each._replace(line=1) for each in file.rows])
    add_corpora(empty, replace(reading, files=[file]))
    Annotator(empty, "first").judge(*empty.instances, LITERAL)
    assert changed_lines(file.data, exported(empty, "out.txt")[0]) == ["2\tfiel\t1:literal"]


REMARKED = KONVENS.replace("Schade .\n", "Schade .\ttaz\n").replace(
    "</b> .\n", "</b> .\t\tneu\n", 1
)


def test_further_columns_of_konvens_stay_through_corrections(empty, tmp_path):
    (note,) = add(empty, write(tmp_path / "a.tsv", REMARKED)).notes
    assert note.endswith("after the fourth column (lines 1, 2).")
    assert list(empty.instances.values()) == read(write(tmp_path / "b.tsv", KONVENS)).instances
    assert exported(empty, "same.tsv")[0] == REMARKED.encode()
    first, id = Annotator(empty, "first"), empty.find("k1").id
    first.judge(id, LITERAL)
    mend(first, id, [7, 9], WATER)
    corrected = REMARKED.replace("figuratively", "literally").replace("<b>ins</b>", "ins", 1)
    assert exported(empty, "out.tsv")[0].decode() == corrected


def test_further_columns_of_konvens_reach_a_part_and_a_table(empty, tmp_path):
    add(empty, write(tmp_path / "a.tsv", REMARKED))
    part = exported(empty, "part.tsv", idiom=WATER)[0].decode()
    assert part.splitlines() == REMARKED.splitlines()[:2]
    lines = exported(empty, "out.jsonl")[0].splitlines()
    assert [json.loads(each)["column 5"] for each in lines] == ["taz", "", ""]


def test_a_tab_between_the_components_is_no_further_column(tmp_path):
    with pytest.raises(PieError, match="line 3: expected 4 columns"):
        read(write(tmp_path / "a.tsv", KONVENS.replace(" tief ", "\ttief ")))
