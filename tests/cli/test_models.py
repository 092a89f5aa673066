import shutil

import pytest
import torch

from pie_annotator.errors import Cancelled
from pie_annotator.workflows.models.training_set import KINDS
from pie_annotator.workflows.system.paths import data_folder
from tests.cli.running import data, listed, run
from tests.learning.test_kinds import stop_at
from tests.samples import KONVENS, LITERAL, write


def flags(settings):
    return [f"--{name.replace('_', '-')}={value}" for name, value in settings.items()]


def in_use(path):
    return next(each["number"] for each in data("models", path)["models"] if each["in_use"])


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_trains_predicts_and_travels(project, more, small, tmp_path, kind):
    path = project.path
    sizes = data("split", path, "--seed", 3)
    assert [sizes[each] for each in ("train", "dev", "test")] == [58, 13, 13]
    trained = data("train", path, "--model", kind, "--no-starter", *flags(small[kind]))
    assert (trained["model"], trained["number"], trained["predicted"]) == (kind, 1, 84)
    scores = data("evaluate", path, "--split", "test")
    assert scores["literal_f1"] == (0 if kind == "majority" else 1)
    assert scores["intervals"]["accuracy"][1] >= scores["accuracy"]
    rows = listed(path)
    assert len(rows[0]["prediction"]["attention"]) == len(rows[0]["tokens"])
    assert (rows[0]["prediction"]["mat"] is None) == (kind == "majority")
    run("save-model", path, tmp_path / "mine.piemodel")
    data("import", tmp_path / "other.pie", write(tmp_path / "new.tsv", KONVENS))
    assert data("predict", tmp_path / "other.pie", "--model-file", tmp_path / "mine.piemodel")
    assert listed(tmp_path / "other.pie")[1]["prediction"]


def test_models_are_listed_compared_chosen_and_deleted(project, dev):
    path = project.path
    for kind in ("svm", "majority"):
        data("train", path, "--model", kind)
    assert "svm, trained on 16 labels" in run("models", path).stdout
    assert len(data("compare", path, 1, 2)["differing"]) == 4
    assert "model 1 is better" in run("compare", path, 1, 2).stdout
    assert data("evaluate", path, "--model", 1)["accuracy"] == 1
    assert (in_use(path), run("delete-model", path, 2).exit_code) == (2, 1)
    data("predict", path, "--model", 1)
    assert (in_use(path), run("delete-model", path, 2).exit_code) == (1, 0)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["train", "--model=bilstm", "--vectors=corpus.tsv"], "not word vectors"),
        (["train", "--model=bilstm", "--vectors=~none/x.vec"], "no such file"),
        (["train", "--model=bilstm", "--vectors=."], "no spaCy pipeline"),
        (["train", "--model=transformer", "--encoder=./none"], "no such folder"),
        (["train", "--encoder=."], "no encoder here"),
        (["train", "--model=svm", "--device=cuda"], "no cuda device"),
        (["train", "--model=svm", "--best-epoch"], "a setting of bilstm"),
        (["train", "--model=transformer", "--resume"], "no stopped run"),
        (["train", "--corpus=none"], "no corpus 'none'"),
        (["predict", "--model-file=corpus.tsv"], "not a PIE Annotator model"),
        (["predict", "--model=7"], "no model 7"),
        (["reproduce", "pannach-2021", "--table=out.doc"], ".xlsx or .csv"),
    ],
)
def test_a_mistake_is_explained_and_the_model_in_use_stays(project, monkeypatch, words, cause):
    monkeypatch.chdir(project.path.parent)
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    data("train", project.path, "--model", "majority")
    result = run(words[0], project.path, *words[1:])
    assert (result.exit_code, in_use(project.path)) == (1, 1)
    assert cause in result.stderr


def test_a_colleagues_model_asks_for_its_vectors(project, small, tmp_path):
    data("train", project.path, "--model", "bilstm", *flags(small["bilstm"]))
    shutil.rmtree(data_folder())
    assert "“words.vec”" in run("predict", project.path).stderr
    assert data("predict", project.path, "--vectors", small["bilstm"]["vectors"])["predicted"] == 24


def test_the_transformer_says_how_long_it_takes_and_resumes(project, small, trained, first, ids):
    with pytest.raises(Cancelled):
        trained("transformer", progress=stop_at(0.5))
    first.judge(ids[0], LITERAL)
    command = ("train", project.path, "--model", "transformer", *flags(small["transformer"]))
    result = run(*command, "--resume")
    assert "Going on" in result.stderr
    assert "This will take about" in result.stderr
    assert "on 16 labels" in result.stdout
    assert "no stopped run" in run(*command, "--resume").stderr


def test_a_preset_shows_the_papers_figures_beside_ours(project, dev, tiny_encoder, tmp_path):
    options = ("--encoder", tiny_encoder, "--epochs", 1, "--table", tmp_path / "out.csv")
    result = run("reproduce", project.path, "pannach-2021", *options)
    assert "1.000 (0.543)" in result.stdout
    assert "(0.762)" in (tmp_path / "out.csv").read_text("utf-8")
    assert "transformer has epochs 1" in result.stdout
    assert "Fine-tuning will take about" in result.stderr
