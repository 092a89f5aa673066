"""A model's labels never come back as gold."""

import csv
import io

import pytest

from pie_annotator.domain import Origin
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from tests.samples import (
    FIGURATIVE,
    LITERAL,
    add,
    as_csv,
    corpus_text,
    exported,
    leaning,
    plan_export,
    write,
)

MARKING = ("xlsx", "csv", "jsonl", "magpie", "colf", "colf2", "cupt")


@pytest.fixture
def other(tmp_path):
    with Project.create(tmp_path / "other.pie") as other:
        yield other


def export_predictions(project, name, **options):
    out, labels = project.path.with_name(name), dict.fromkeys(project.instances, FIGURATIVE)
    plan_export(project, out, ExportOptions(**options), labels).write(project)
    return out


def origins(project):
    return [each.origin for each in project.present_annotations()]


@pytest.mark.parametrize("format", [*MARKING, "konvens"])
def test_predictions_that_return_are_no_labels(project, format):
    before = origins(project)
    report = add(project, export_predictions(project, "out", format=format))
    assert (origins(project), report.added, report.labels_added) == (before, 0, 0)
    assert not any(each.conflict or each.judgements for each in project.present_annotations())


@pytest.mark.parametrize("format", MARKING)
def test_another_project_knows_predictions_too(project, other, format):
    report = add(other, export_predictions(project, "out", format=format))
    assert origins(other) == [None] * 24
    assert "a model's predictions" in " ".join(report.notes)
    assert b"figurativ" not in exported(other, "again.tsv", format="konvens")[0]


@pytest.mark.parametrize("format", MARKING)
def test_a_bulk_label_stays_one_in_another_project(project, first, ids, other, format):
    first.accept({ids[1]: leaning(0.01)}, 0.99)
    exported(project, "out", format=format)
    add(other, project.path.with_name("out"))
    annotation = other.annotations[other.find("s1").id]
    assert (annotation.label, annotation.origin, annotation.gold) == (FIGURATIVE, Origin.BULK, None)
    assert origins(other).count(Origin.BULK) == 1


@pytest.mark.parametrize("format", MARKING)
def test_a_source_that_is_patched_gains_and_loses_the_mark(project, other, tmp_path, format):
    exported(project, "source", format=format)
    add(other, tmp_path / "source")
    with Project.create(tmp_path / "third.pie") as third:
        add(third, export_predictions(other, "predicted"))
        assert set(origins(third)) == {None}
        Annotator(third, "first").judge(third.find("s10").id, FIGURATIVE)
        exported(third, "labelled")
    with Project.create(tmp_path / "fourth.pie") as fourth:
        add(fourth, tmp_path / "labelled")
        assert [each for each in origins(fourth) if each] == [Origin.IMPORTED]


@pytest.mark.parametrize("header", ["idiom,sentence,label\n", "idiom,sentence\n"])
def test_a_users_own_table_gets_a_column_that_a_correction_outdates(empty, other, tmp_path, header):
    rows = "Luft holen,Er holte tief Luft.\nLuft holen,Sie muss erst Luft holen.\n"
    add(empty, write(tmp_path / "own.csv", header + rows))
    text = export_predictions(empty, "out.csv").read_text("utf-8")
    assert text.splitlines()[:2] == [
        "idiom,sentence,label,label_origin",
        "Luft holen,Er holte tief Luft.,figurative,predicted: figurative",
    ]
    add(other, write(tmp_path / "edited.csv", text.replace(",figurative,", ",literal,", 1)))
    assert [each.label for each in other.present_annotations()] == [LITERAL, None]


def test_a_returned_bulk_label_is_still_left_out_on_request(project, first, ids, tmp_path):
    first.accept({ids[1]: leaning(0.01)}, 0.99)
    data, report = exported(project, "out.tsv")
    assert "only this project will know that" in report.losses[0]
    add(project, write(tmp_path / "mailed.tsv", data.replace(b"\n", b"\r\n")))
    for _ in range(2):
        assert project.annotations[ids[1]].origin is Origin.BULK
        for options in ({}, {"corpus": "mailed"}):
            data, _ = exported(project, "gold.tsv", bulk=False, **options)
            assert b"s1\tam Boden liegen\tNONE\t" in data
        first.undo()


@pytest.mark.parametrize("name", ["out.tsv", "out (corrected).tsv"])
def test_a_correction_in_an_exported_file_counts_and_the_rest_does_not(project, ids, name):
    out = export_predictions(project, "out.tsv")
    corrected = out.read_bytes().replace(b"figuratively", b"literally", 1)
    add(project, write(out.with_name(name), corrected))
    assert [project.annotations[id].label for id in ids[:2]] == [LITERAL, None]


def test_the_real_labels_count_although_predictions_were_exported(project, tmp_path):
    export_predictions(project, "out.tsv")
    add(project, write(tmp_path / "gold.tsv", corpus_text(24)))
    assert origins(project) == [Origin.IMPORTED] * 24


def test_a_person_can_vouch_for_a_file_even_after_its_import(project, ids):
    add(project, out := export_predictions(project, "out.tsv"))
    assert add(project, out, checked=True).labels_added == 8
    assert project.annotations[ids[0]].gold is FIGURATIVE
    with Project.open(project.path) as again:
        assert again.annotations == project.annotations


@pytest.mark.parametrize("kept", [("origin",), ("exported_label",), ()])
def test_a_table_of_predictions_gives_only_corrections_whatever_is_deleted(project, ids, kept):
    out = export_predictions(project, "out.csv")
    rows = list(csv.DictReader(io.StringIO(out.read_text("utf-8-sig"))))
    rows[0]["label"] = "literal"
    columns = ["id", "source_id", "idiom", "before", "text", "after", "label", *kept]
    add(project, write(out, as_csv([columns, *([row[e] for e in columns] for row in rows)])))
    given = [(id, e) for id in ids for e in project.annotations[id].judgements]
    assert [(id, e.label, e.assisted) for id, e in given] == [(ids[0], LITERAL, True)]


def test_a_persons_table_counts_although_it_agrees_with_the_predictions(empty, tmp_path):
    row = "Luft holen,Er holte tief Luft."
    add(empty, write(tmp_path / "own.csv", f"idiom,sentence\n{row}\n"))
    export_predictions(empty, "out.csv")
    add(empty, write(tmp_path / "gold.csv", f"idiom,sentence,label\n{row},figurative\n"))
    assert origins(empty) == [Origin.IMPORTED]
