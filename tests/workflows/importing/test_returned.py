"""A table goes to a colleague, and comes back."""

import csv
import io
import shutil

import pytest

from pie_annotator.domain import Origin
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mend
from pie_annotator.workflows.project.project import Project
from tests.samples import (
    FIGURATIVE,
    LITERAL,
    TEXT,
    WATER,
    add,
    add_finds,
    as_csv,
    corpus_text,
    exported,
    fill_in,
    write,
)
from tests.teams import merge


@pytest.fixture
def sheet(project, tmp_path):
    exported(project, "out.xlsx")
    return tmp_path / "out.xlsx"


def judged(project):
    return {
        (project.instances[id].source_id, each.annotator, each.label, each.origin)
        for id in project.instances
        for each in project.annotations[id].judgements
    }


def test_only_what_was_filled_in_or_changed_counts(project, first, ids, sheet):
    first.judge(ids[10], LITERAL)
    mend(first, ids[0], [7, 9], WATER)
    changes = {"s0": {"label": "Wörtlich", "comment": "nass"}, "s8": {"label": "literal"}}
    changes |= {"s9": {"label": None}, "s11": {"label": "FIG", "text": "#NAME?"}}
    report = add(project, fill_in(sheet, changes))
    assert judged(project) == {
        ("s0", "Second", LITERAL, Origin.MANUAL),
        ("s8", "Second", LITERAL, Origin.MANUAL),
        ("s10", "first", LITERAL, Origin.MANUAL),
    }
    assert project.annotations[ids[0]].notes == {"second": "nass"}
    counts = report.added, report.already_present, report.labels_added, report.labels_differing
    assert (counts, len(project.sources)) == ((0, 24, 1, 1), 1)
    assert "An emptied label changes nothing (line 11)." in report.notes
    assert "The sentence differs from the project's, which stays (line 13)." in report.notes


def test_a_dissenting_colleague_makes_a_conflict(project, first, ids, tmp_path):
    first.judge(ids[0], FIGURATIVE)
    exported(project, "out.xlsx")
    add(project, fill_in(tmp_path / "out.xlsx", {"s0": {"label": "literal"}}, saved_by=None))
    assert project.annotations[ids[0]].conflict
    assert {each[1] for each in judged(project)} == {"first", "out"}


def test_neither_a_second_import_nor_an_old_copy_changes_anything(project, ids, sheet, tmp_path):
    add(project, fill_in(sheet, {"s0": {"label": "literal", "comment": "erst"}}))
    old = shutil.copy(sheet, tmp_path / "old.xlsx")
    fill_in(sheet, {"s0": {"label": "figurative", "comment": "dann"}})
    report = add(project, sheet, annotator="Second")
    assert "In place of an earlier label by “Second” (line 2)." in report.notes
    events = len(project.events[ids[0]])
    assert [add(project, each).judgements for each in (sheet, old)] == [0, 0]
    assert (len(project.events[ids[0]]), project.annotations[ids[0]].label) == (events, FIGURATIVE)
    assert project.annotations[ids[0]].notes == {"second": "erst\ndann"}


def test_two_tables_must_not_count_as_one_persons(project, sheet, tmp_path):
    copies = [shutil.copy(sheet, tmp_path / f"{name}.xlsx") for name in "ab"]
    for copy, label in zip(copies, ("literal", "both"), strict=True):
        fill_in(copy, {"s0": {"label": label}})
    with pytest.raises(PieError, match="would both count as “Second”"):
        add(project, *copies)
    add(project, copies[0], annotator="A")
    add(project, copies[1], annotator="B")
    assert {each[1] for each in judged(project)} == {"A", "B"}


def as_rows(project, **options):
    text = exported(project, "a.csv", **options)[0].decode("utf-8-sig")
    return list(csv.DictReader(io.StringIO(text)))


def come_back(project, rows, **options):
    table = [list(rows[0]), *(each.values() for each in rows)]
    return add(
        project, write(project.path.with_name("B.csv"), as_csv(table, ";", "cp1252")), **options
    )


def test_a_csv_comes_back_sorted_and_with_an_id_made_a_number(project):
    rows = as_rows(project)
    rows[1] |= {"id": "1,23457E+15", "label": "both"}
    assert come_back(project, rows[::-1]).added == 0
    assert judged(project) == {("s1", "B", "both", Origin.MANUAL)}


@pytest.mark.parametrize("keeps_id", [False, True])
def test_a_row_that_was_added_or_copied_is_a_new_instance_with_their_label(project, ids, keeps_id):
    rows = as_rows(project)
    rows[0]["label"] = "literal"
    typed = {
        "source_id": "new",
        "before": "",
        "text": "Es fällt, ach, ins Wasser.",
        "comment": "neu",
    }
    new = rows[8] | typed | {"id": rows[8]["id"] * keeps_id}
    assert come_back(project, [*rows, new]).added == 1
    instance = project.find("new")
    assert " ".join(instance.tokens) == "Es fällt , ach , ins Wasser ."
    assert project.annotations[instance.id].notes == {"b": "neu"}
    assert come_back(project, [*rows, new | {"label": "both"}], annotator="B").added == 0
    assert judged(project) == {
        ("s0", "B", LITERAL, Origin.MANUAL),
        ("new", "B", "both", Origin.MANUAL),
    }
    # Only that row is kept as a source, so nothing stale can go out again.
    (row,) = as_rows(project, corpus="B")
    assert (row["label"], row["exported_label"], row["comment"]) == ("both", "both", "")


def test_ids_that_were_sorted_apart_from_their_sentences_are_refused(project):
    rows = as_rows(project)
    mixed = [
        row | {"id": other["id"], "label": "both"}
        for row, other in zip(rows, rows[::-1], strict=True)
    ]
    with pytest.raises(PieError, match="line 2: its id is another sentence's"):
        come_back(project, mixed)
    with pytest.raises(PieError, match="line 3: line 2 answers the same instance"):
        come_back(project, [rows[0] | {"label": each} for each in ("both", "literal")])
    assert judged(project) == set()


@pytest.mark.parametrize("blank", [False, True])
@pytest.mark.parametrize(
    "kept",
    [
        ("id", "label", "exported_label"),
        ("id", "idiom", "text", "label", "origin"),
        ("id", "idiom", "text", "label"),
    ],
)
def test_columns_may_be_deleted_and_the_labels_renamed(project, ids, kept, blank):
    rows = [
        {"Lesart" if key == "label" else key: row[key] for key in kept}
        for row in as_rows(project, blank=blank)
    ]
    next(row for row in rows if row["id"] == ids[8])["Lesart"] = "both"
    assert "sentence differs" not in " ".join(come_back(project, rows).notes)
    assert judged(project) == {("s8", "B", "both", Origin.MANUAL)}


def test_a_label_that_is_set_back_in_a_later_version_counts(project, ids):
    rows = as_rows(project)
    come_back(project, [rows[8] | {"label": "both"}])
    assert come_back(project, [rows[8]], annotator="B").judgements == 1
    assert judged(project) == {("s8", "B", FIGURATIVE, Origin.MANUAL)}
    come_back(project, [rows[8] | {"label": "both"}], annotator="B")
    assert project.annotations[ids[8]].label is FIGURATIVE


def test_a_label_that_is_left_alone_in_a_newer_export_takes_nothing_back(project, first, ids):
    first.judge(ids[8], LITERAL)
    come_back(project, [as_rows(project)[8] | {"label": "both"}])
    rows = as_rows(project)
    assert come_back(project, [rows[8], rows[9] | {"label": "both"}], annotator="B").judgements == 1
    assert ("s8", "B", "both", Origin.MANUAL) in judged(project)


def test_an_emptied_answer_is_taken_back_but_not_by_a_fresh_copy_of_the_table(project):
    rows = as_rows(project, blank=True)
    a, b, c = (row | {"label": "both"} for row in rows[:3])
    come_back(project, [a, b])
    come_back(project, [*rows[:2], c], annotator="B")
    assert len(judged(project)) == 3
    come_back(project, [a, rows[1]], annotator="B")
    assert {project.find(each[0]).id for each in judged(project)} == {a["id"], c["id"]}


@pytest.mark.parametrize("second", [{0: "both"}, {1: "both"}, {0: "both", 1: "both"}])
def test_a_guessed_name_is_not_taken_for_other_answers(project, second):
    rows = as_rows(project, blank=True)
    come_back(project, [rows[0] | {"label": "literal"}])
    before, theirs = judged(project), [rows[n] | {"label": each} for n, each in second.items()]
    with pytest.raises(PieError, match="“B”, who has given other labels already"):
        come_back(project, theirs)
    assert judged(project) == before
    come_back(project, theirs, annotator="C")
    assert len(judged(project) - before) == len(second) == len(judged(project)) - 1


def test_a_table_that_goes_on_from_the_last_one_needs_no_name(project):
    a, b = (row | {"label": "both"} for row in as_rows(project, blank=True)[:2])
    assert [come_back(project, rows).judgements for rows in ([a], [a, b])] == [1, 1]


def test_one_colleagues_answers_never_become_the_next_ones(project, sheet, tmp_path):
    with Project.create(tmp_path / "other.pie") as other:
        add(other, fill_in(sheet, {"s0": {"label": "both", "comment": "meins"}}))
        exported(other, "next.xlsx")
        add(other, fill_in(tmp_path / "next.xlsx", {"s1": {"label": "both"}}, saved_by="Third"))
        assert {each[:2] for each in judged(other)} == {("s0", "Second"), ("s1", "Third")}
        assert other.annotations[other.find("s0").id].notes == {"second": "meins"}


def test_a_blind_table_does_not_name_the_file_of_a_find(first, project):
    add_finds(first, TEXT)
    assert not any(
        "pasted" in value for row in as_rows(project, blank=True) for value in row.values()
    )


def test_a_table_without_labels_gives_blind_judgements(project, first, ids, tmp_path):
    first.write_note(ids[8], "geheim")
    data, _ = exported(project, "a.csv", blank=True)
    assert not any(word in data for word in (b"figurative", b"literal", b"geheim"))
    exported(project, "a.xlsx", blank=True)
    add(project, fill_in(tmp_path / "a.xlsx", {ids[8]: {"label": "figurative"}}))
    (judgement,) = project.annotations[ids[8]].judgements
    assert (judgement.blind, judgement.assisted) == (True, False)


def test_another_project_takes_the_labels_that_it_lacks(project, sheet, tmp_path):
    with Project.create(tmp_path / "other.pie") as other:
        add(other, write(tmp_path / "blind.tsv", corpus_text(12, unlabelled=12)))
        report = add(other, sheet)
        assert (report.added, report.labels_added, judged(other)) == (12, 4, set())
        assert set(other.instances) == set(project.instances)
        assert add(other, sheet).already_present == 24


def test_a_label_that_was_undone_does_not_return_with_the_table(project, first, ids, tmp_path):
    first.judge(ids[0], LITERAL)
    exported(project, "out.xlsx")
    first.undo()
    add(project, tmp_path / "out.xlsx")
    assert project.annotations[ids[0]].label is None


def test_a_workbook_travels_with_a_merge(project, first, ids, sheet, tmp_path):
    with Project.create(tmp_path / "other.pie") as other:
        add(other, sheet)
    merge(project, tmp_path / "other.pie")
    first.judge(ids[0], LITERAL)
    exported(project, "again.xlsx", corpus="out")
    with Project.create(tmp_path / "third.pie") as third:
        add(third, tmp_path / "again.xlsx")
        assert third.annotations[ids[0]].label is LITERAL


def test_equal_rows_keep_their_ids_in_another_project_however_they_are_sorted(empty, tmp_path):
    add(empty, write(tmp_path / "twice.tsv", corpus_text(1) * 2))
    rows = as_rows(empty)
    rows[0]["label"] = "both"
    with Project.create(tmp_path / "other.pie") as other:
        assert [come_back(other, rows[::-1]).judgements for _ in range(2)] == [1, 0]
        assert [other.annotations[id].label for id in empty.instances] == ["both", "literal"]


def test_a_table_of_another_kind_is_no_later_version(project, ids):
    blind, labelled = as_rows(project, blank=True), as_rows(project)
    come_back(project, [next(row for row in blind if row["id"] == ids[8]) | {"label": "both"}])
    assert come_back(project, labelled, annotator="B").judgements == 0
    assert project.annotations[ids[8]].conflict


def test_a_fresh_copy_for_another_part_sets_nothing_back(project):
    rows = as_rows(project)
    for part in ({8, 9}, {10, 11}):
        table = [row | {"label": "both"} if n in part else row for n, row in enumerate(rows)]
        come_back(project, table, annotator="B")
    assert [each[2] for each in judged(project)] == ["both"] * 4


def test_a_column_that_a_colleague_has_added_outlasts_the_next_export(project, tmp_path):
    come_back(project, [as_rows(project, blank=True)[0] | {"label": "both", "why": "a pun"}])
    exported(project, "B.csv")
    assert b"a pun" in (tmp_path / "B (kept).csv").read_bytes()
