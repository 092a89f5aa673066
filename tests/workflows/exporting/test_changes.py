import csv

import pytest

from pie_annotator.domain import Label
from pie_annotator.errors import PieError
from pie_annotator.workflows.exporting.scope import ExportOptions
from tests import study
from tests.cli.running import data
from tests.samples import FIGURATIVE, LITERAL, add, changes, corpus_text, plan_export, write


def test_only_what_differs_from_the_source_is_a_change(project, first, second, ids):
    first.judge(ids[0], LITERAL)
    first.judge(ids[9], LITERAL)
    second.judge(ids[10], Label.BOTH)
    second.write_note(ids[10], "a pun")
    first.judge(ids[11], LITERAL)
    first.undo()
    rows = changes(project, ExportOptions())
    assert [(each.source_id, each.old, each.new, each.who, each.note) for each in rows] == [
        ("s0", "", "literal", "first", ""),
        ("s10", "figurative", "both", "second", "a pun"),
    ]
    assert all(each.when for each in rows)


def test_the_table_is_written_with_the_corpus(project, first, second, ids, tmp_path):
    first.judge(ids[9], FIGURATIVE)
    first.write_note(ids[9], "=größer")
    table = tmp_path / "changes.csv"
    plan_export(project, tmp_path / "out.tsv", ExportOptions(), table=table).write(project)
    (row,) = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert (row["id"], row["old"], row["new"]) == (ids[9], "literal", "figurative")
    assert (row["sentence"], row["note"]) == ("Der Stein N9 lag am Boden.", "'=größer")


@pytest.mark.parametrize("name", ["out.tsv", "changes.doc"])
def test_a_bad_name_for_the_table_stops_the_whole_export(project, tmp_path, name):
    with pytest.raises(PieError, match=name):
        plan_export(project, tmp_path / "out.tsv", ExportOptions(), table=tmp_path / name)
    assert not (tmp_path / "out.tsv").exists()


@pytest.mark.parametrize(("format", "changed"), [(None, 1), ("colf", 0)])
def test_the_preview_counts_as_the_export_does(project, first, ids, tmp_path, format, changed):
    add(project, write(tmp_path / "copy.tsv", corpus_text(1)))
    first.judge(ids[0], LITERAL)
    options = ExportOptions(format)
    assert len(changes(project, options)) == changed
    assert plan_export(project, tmp_path / "out", options).report.changed == changed


def test_a_category_and_an_answer_are_listed_as_changes(tmp_path):
    study.answer(path := study.start(tmp_path), 1, "metaphorisch", sure="ja")
    data("export", path, tmp_path / "out.xlsx", "--changes", table := tmp_path / "changes.csv")
    (row,) = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert (row["source_id"], row["new"]) == ("1", "")
    assert row["edit"] == "category “idiomatisch” to “metaphorisch”; sure “ja”"


def test_an_answer_that_differs_only_in_capitals_is_listed(tmp_path):
    path = study.start(tmp_path, {"fields": [{"name": "Zeitung", "type": "text"}]})
    study.answer(path, 1, Zeitung="BOTE")
    data("export", path, tmp_path / "out.xlsx", "--changes", table := tmp_path / "changes.csv")
    (row,) = csv.DictReader(table.read_text("utf-8-sig").splitlines())
    assert row["edit"] == "Zeitung “Bote” to “BOTE”"


def test_a_bare_label_is_written_as_the_tables_only_word_for_it(tmp_path):
    words = ["Bild", "Sache", None]
    rows = [[*row[:5], word] for row, word in zip(study.ROWS, words, strict=False)]
    source, path = write(tmp_path / "a.csv", study.as_table(rows)), tmp_path / "a.pie"
    data("import", path, source, "--label", "Bild=figurative", "--label", "Sache=literal")
    data("label", path, 3, "figurative")
    data("export", path, out := tmp_path / "out.csv")
    written = csv.DictReader(out.read_text("utf-8").splitlines())
    assert [row["Lesart"] for row in written] == ["Bild", "Sache", "Bild"]
