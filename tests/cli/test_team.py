from pathlib import Path

import pytest

from pie_annotator.workflows.project.project import Project
from tests.cli.running import data, listed, run
from tests.samples import COLF, FIGURATIVE, LITERAL, add, corpus_text, write
from tests.teams import copy, hand_out, label


def test_the_whole_trip(project, ids, tmp_path):
    path = project.path
    handed = data("hand-out", path, tmp_path / "out", "A, B", "C", "--queue", "unlabelled")
    assert (handed["instances"], handed["blind"]) == (8, True)
    files = [each["file"] for each in handed["files"]]
    for file, labels in zip(files, ("llf", "lff", "lfb"), strict=True):
        for number, letter in enumerate(labels):
            run("label", file, ids[number], {"l": "lit", "f": "fig", "b": "both"}[letter])
    assert data("agreement", path)["alpha"] is None
    preview = data("merge", path, *files, "--dry-run")
    assert (preview["added"], preview["conflicts"]) == (9, 2)
    assert data("merge", path, *files) == preview
    assert data("merge", path, *files[::-1])["added"] == 0
    pairs = data("agreement", path)["blind"]["pairs"]
    assert [(e["annotators"], e["n"]) for e in pairs] == [
        ([*both], 3) for both in ("AB", "AC", "BC")
    ]
    assert pairs[0]["kappa"] == pytest.approx(0.4)
    assert "A and B  3          1       66.7%  0.4000" in run("agreement", path).stdout
    assert data("settle", path) == {"settled": 2, "conflicts": 0}
    assert [each["label"] for each in listed(path, "--queue", "settled")] == ["figurative"] * 2
    run("licence", path, "corpus", "CC0")
    sheet = tmp_path / "sheet.html"
    assert data("export", path, tmp_path / "final.tsv", "--sheet", sheet)["changed"] == 3
    assert "CC0" in sheet.read_text("utf-8")
    assert Path(*data("export", path, tmp_path, "--labels", "all")["files"]).suffix == ".xlsx"
    assert data("settle", path, "--undo")["conflicts"] == 2
    assert "no settling" in run("settle", path, "--undo").stderr


def test_agreement_can_leave_out_imported_votes(empty, tmp_path):
    add(empty, write(tmp_path / "colf.txt", COLF))
    for name in "AB":
        run("label", empty.path, "1", "literal", "--annotator", name)
    assert len(data("agreement", empty.path)["pairs"]) == 10
    assert data("agreement", empty.path, "--no-votes")["annotators"] == {"A": 1, "B": 1}


def test_a_doubt_stops_the_merge_until_it_is_answered(project, first, ids, tmp_path, monkeypatch):
    with Project.create(tmp_path / "other.pie") as other:
        add(other, write(tmp_path / "other.tsv", corpus_text(30, start=500)))
    theirs = copy(project, "theirs")
    first.judge(ids[0], LITERAL)
    monkeypatch.setenv("PIE_CONFIG_DIR", str(tmp_path / "elsewhere"))
    label(theirs, {"s0": FIGURATIVE}, "first")
    before = project.path.read_bytes()
    for words, cause in (
        ([other.path], "unrelated"),
        ([theirs], "another person"),
        ([theirs, "--rename", "frist", "B"], "no work by 'frist'"),
    ):
        result = run("merge", project.path, *words)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert project.path.read_bytes() == before
    assert data("merge", project.path, theirs, "--rename", "first", "B")["conflicts"] == 1
    assert data("merge", project.path, other.path, "--force")["instances_added"] == 30


@pytest.mark.parametrize(
    "words",
    [["predict"], ["train"], ["evaluate"], ["review"], ["export", "x.tsv", "--labels=predicted"]],
    ids=lambda words: words[0],
)
def test_no_command_predicts_in_a_blind_file(project, words):
    assert "handed out blind" in run(words[0], *hand_out(project, "A"), *words[1:]).stderr


def test_a_blind_file_lists_nothing_that_the_cache_has(project):
    run("predict", project.path)
    assert all(each["prediction"] for each in listed(project.path))
    assert [each["prediction"] for each in listed(*hand_out(project, "A"))] == [None] * 24
