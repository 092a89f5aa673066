import os
import subprocess
import sys

import pytest

import pie_annotator
from tests.cli.running import data, listed, run
from tests.samples import KONVENS, corpus_text, read, write


@pytest.fixture
def path(tmp_path):
    write(tmp_path / "data" / "train.tsv", corpus_text(24, unlabelled=8))
    write(tmp_path / "data" / "dev.tsv", corpus_text(6, start=30))
    report = data("import", tmp_path / "study.pie", tmp_path / "data")
    assert {"added": 30, "already_present": 0, "labels_added": 0}.items() <= report.items()
    return tmp_path / "study.pie"


def test_label_status_and_export_need_no_network(path, tmp_path, models):
    models.offline = True
    (first,) = listed(path, "--queue", "unlabelled", "--limit", 1)
    assert (first["source_id"], first["label"], first["prediction"]) == ("s0", None, None)
    assert run("label", path, first["id"], "LIT", "--annotator", "first").exit_code == 0
    status = data("status", path)
    assert (status["instances"], status["idioms"], status["unlabelled"]) == (30, 2, 7)
    assert status["labels"] == {"literal": 8, "figurative": 15, "both": 0, "undecidable": 0}
    report = data("export", path, tmp_path / "out.tsv", "--split", "train")
    assert (report["instances"], report["changed"]) == (24, 1)
    assert (tmp_path / "out.tsv").read_text("utf-8") == corpus_text(24, unlabelled=8).replace(
        "NONE", "literally", 1
    )
    assert "no network" in run("train", path).stderr


def test_train_predicts_everything_and_evaluate_scores_it(path, tmp_path):
    report = data("train", path, "--no-starter", "--seed", 3, "--device", "cpu")
    assert (report["model"], report["device"], report["predicted"]) == ("quick", "cpu", 30)
    scores = data("evaluate", path, "--split", "dev")
    expected = {"literal_f1": 1, "literal_f1_unseen": None, "accuracy": 1, "from_starter": False}
    assert expected.items() <= scores.items()
    for record in listed(path):
        prediction = record["prediction"]
        attention, mat = prediction["attention"], prediction["mat"]
        assert len(attention) == len(record["tokens"])
        assert sum(attention) == pytest.approx(1)
        assert sum(prediction["probabilities"].values()) == pytest.approx(1)
        assert attention[mat["index"]] == mat["weight"] == max(attention)
        assert mat["index"] in set(range(*record["sentence"])) - set(record["components"])
        assert mat["verb_relation"] == "sb"
    data("export", path, tmp_path / "out.tsv", "--split", "train", "--labels", "predicted")
    assert [row.label for row in read(tmp_path / "out.tsv").rows[:3]] == [
        *("literal", "figurative", "figurative")
    ]


def test_a_model_file_predicts_the_same_in_a_colleagues_project(path, tmp_path):
    data("train", path)
    assert run("save-model", path, tmp_path / "m.piemodel").exit_code == 0
    theirs = tmp_path / "theirs.pie"
    data("import", theirs, tmp_path / "data")
    assert data("predict", theirs, "--model-file", tmp_path / "m.piemodel") == {"predicted": 30}
    assert listed(theirs) == listed(path)
    assert data("evaluate", theirs)["from_starter"] is True


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["label", "nobody", "literal"], "no instance has the id 'nobody'"),
        (["label", "s1", "perhaps"], "'perhaps' is not a label"),
        (["label", "s1", "literal", "--annotator", " "], "name is empty"),
        (["import", "missing.tsv"], "missing.tsv: there is no such file"),
        (["import", "data", "--encoding", "klingon"], "no encoding 'klingon'"),
        (["list", "--idiom", "Luft holen"], "no idiom 'Luft holen'"),
        (["evaluate", "--split", "test"], "no labelled instance in the split test"),
        (["predict", "--model-file", "data/dev.tsv"], "not a PIE Annotator model"),
        (["save-model", "study.pie"], "a project's name"),
    ],
)
def test_a_users_error_is_a_sentence_and_changes_nothing(path, monkeypatch, words, cause):
    monkeypatch.chdir(path.parent)
    before = path.read_bytes()
    result = run(words[0], path, *words[1:])
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert path.read_bytes() == before


def test_a_failed_first_import_leaves_no_project(tmp_path):
    bad = write(tmp_path / "bad.tsv", KONVENS.replace("</b> .", " ."))
    assert "bad.tsv, line 1: a <b> is not closed" in run("import", tmp_path / "new.pie", bad).stderr
    assert list(tmp_path.iterdir()) == [bad]


def test_python_programs_get_the_list_as_a_data_frame(path):
    assert pie_annotator.__all__ == ["PieError", "read_instances"]
    frame = pie_annotator.read_instances(str(path))
    assert list(frame.columns) == list(listed(path)[0])
    assert frame["label"].value_counts().to_dict() == {"figurative": 15, "literal": 7}
    with pytest.raises(pie_annotator.PieError):
        pie_annotator.read_instances(path.with_name("typo.pie"))


def test_commands_without_a_model_load_no_heavy_library(path):
    script = (
        "import sys; from pie_annotator.cli import commands\n"
        "commands(['list', sys.argv[1], '--limit', '0'], standalone_mode=False)\n"
        "print(sorted({'torch', 'spacy', 'PySide6', 'pandas'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", script, path], text=True) == "[]\n"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_no_display_gets_a_remedy_and_no_abort():
    without = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    result = subprocess.run(
        [sys.executable, "-m", "pie_annotator", "demo"],
        env={name: value for name, value in os.environ.items() if name not in without},
        capture_output=True,
        text=True,
    )
    assert result.returncode == 1
    assert "from a desktop" in result.stderr or "sudo apt install" in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere Qt brings its libraries along")
def test_a_missing_system_library_gets_the_command_that_installs_it(monkeypatch):
    def missing(name):
        raise ImportError("libEGL.so.1: cannot open shared object file")

    monkeypatch.setattr("pie_annotator.gui.platform.preflight.import_module", missing)
    result = run()
    assert result.exit_code == 1
    assert "libEGL.so.1" in result.stderr
    assert "sudo apt install libegl1" in result.stderr


@pytest.mark.parametrize("words", [("save-model", "."), ("export", "x" * 300 + ".tsv")])
def test_a_place_that_cannot_be_written_is_explained(path, words):
    result = run(words[0], path, words[1])
    assert result.exit_code == 1
    assert "Choose another" in result.stderr


def test_a_name_that_is_not_unicode_still_labels(path):
    assert data("label", path, "s0", "both", "--annotator", "J\udcfc")["annotator"] == "J?"


def test_review_works_out_the_suspects_for_list(path):
    unchecked = run("list", path, "--queue", "suspect")
    assert (unchecked.stdout, "'review' makes it" in unchecked.stderr) == ("", True)
    assert "Not cross-checked yet" in run("list", path, "--queue", "misclassified").stderr
    run("label", path, "s33", "figurative", "--annotator", "first")
    report = data("review", path)
    assert (report["suspects"], report["checked"], report["misclassified"]) == (22, 22, 1)
    assert report["confusion"]["figurative"]["literal"] == 1
    (top,) = listed(path, "--queue", "suspect", "--limit", 1)
    assert (top["source_id"], top["prediction"]["cross_checked"]) == ("s33", True)
    run("label", path, "s0", "literal", "--annotator", "first")
    assert "'review' renews it" in run("list", path, "--queue", "suspect").stderr


def test_simulate_gives_and_draws_the_curve_and_changes_nothing(path, tmp_path):
    before, figure = path.read_bytes(), tmp_path / "curve.svg"
    report = data("simulate", path, "--strategy", "random", "--budget", 500, "--figure", figure)
    assert report["curve"] == [{"labels": 16, "literal_f1": 1.0}]
    assert (report["split"], report["scored_on"]) == ("dev", 6)
    assert "Literal F1" in figure.read_text()
    assert path.read_bytes() == before


def test_simulate_refuses_a_figures_name_before_the_work(path, tmp_path, models):
    result = run("simulate", path, "--figure", tmp_path / "curve.doc")
    assert (result.exit_code, models.runs) == (1, 0)
    assert ".png" in result.stderr
