from dataclasses import replace

import pytest

from pie_annotator.domain import no_progress
from pie_annotator.errors import Cancelled, PieError
from pie_annotator.learning.saved_texts import sentence
from pie_annotator.workflows.papers.deviations import DEVIATIONS
from pie_annotator.workflows.papers.experiments import Choices, Experiment
from pie_annotator.workflows.papers.reproducing import conclude, run_experiment
from pie_annotator.workflows.papers.results import save_findings, saved_findings
from tests.samples import add, corpus_text, write


@pytest.fixture
def extra(project, tmp_path):
    """Add six labels, two of them literal, and one idiom that otherwise only dev has."""
    text = corpus_text(6, start=300).replace("s301\tam Boden liegen", "s301\tneu sein")
    add(project, write(tmp_path / "train_extra.tsv", text))
    add(
        project,
        write(
            tmp_path / "dev2.tsv", corpus_text(1, start=401).replace("am Boden liegen", "neu sein")
        ),
    )


def general_deviations(experiment):
    return [sentence(each, DEVIATIONS) for each in experiment.deviations[""]]


def test_the_first_paper_gets_three_splits_and_the_project_none(project, more, small, predicting):
    settings = {"vectors": small["bilstm"]["vectors"], "epochs": 2}
    choices = Choices(project.corpora, kinds=["bilstm", "majority"], settings=settings)
    experiment = Experiment.of(project, "ehren-2022", choices)
    assert len({trial.job.data_revision for trial in experiment.trials}) == 3
    findings = run_experiment(experiment, predicting, no_progress)
    systems = ["majority", "bilstm", "bilstm, best epoch"]
    assert [(each.system, each.split) for each in findings.rows] == [
        (system, split) for system in systems for split in ("dev", "test")
    ]
    assert [len(each.ours["weighted_f1"]) for each in findings.rows] == [3] * 6
    assert [each.published["weighted_f1"] for each in findings.rows[2:4]] == [0.8766, 0.8685]
    assert "bilstm has epochs 2, as you chose." in findings.deviations
    save_findings(project, findings)
    assert saved_findings(project, "ehren-2022").table() == findings.table()
    assert saved_findings(project, "ehren-2022").deviations == findings.deviations
    # The first release saved every note as an English sentence.
    save_findings(project, replace(findings, notes={"": findings.deviations}, data="other"))
    assert saved_findings(project, "ehren-2022").deviations == findings.deviations
    assert (project.split_sizes(), project.file.saved_models()) == ({None: 84}, [])


def test_the_second_paper_runs_with_none_the_literal_and_all_extra_data(project, dev, extra):
    experiment = Experiment.of(project, "pannach-2021", Choices(kinds=["svm"]))
    assert [len(trial.job.examples) for trial in experiment.trials] == [16, 18, 22]
    assert any(
        "1 figurative instance of “neu sein”" in each for each in general_deviations(experiment)
    )


def test_without_extra_data_those_runs_are_said_to_be_missing(project, dev):
    experiment = Experiment.of(project, "pannach-2021", Choices())
    assert [trial.system.title for trial in experiment.trials] == ["svm", "quick", "transformer"]
    assert any("extra data are missing" in each for each in general_deviations(experiment))


def test_stopped_experiments_go_on_after_the_finished_runs(project, dev, extra, predicting, models):
    def stop(stage, done=0, total=0):
        if stage.startswith("Run 3 of 3"):
            raise Cancelled

    experiment = Experiment.of(project, "pannach-2021", Choices(kinds=["quick"]))
    with pytest.raises(Cancelled):
        run_experiment(experiment, predicting, stop)
    other = Experiment.of(project, "pannach-2021", Choices(kinds=["svm"]))
    for each in (other, experiment):
        conclude(project, each, run_experiment(each, predicting, no_progress))
    assert models.runs == 3
    both = saved_findings(project, "pannach-2021")
    assert [row.system for row in both.rows][::3] == ["svm", "quick"]
    assert list(both.notes) == ["", "svm", "quick"]
    run_experiment(experiment, predicting, no_progress)
    assert models.runs == 6


def test_extra_data_in_one_folder_with_the_corpus_is_still_extra(empty, tmp_path):
    for name, size, start in (("train", 20, 0), ("dev", 6, 50), ("train_extra", 6, 90)):
        write(tmp_path / "task" / f"{name}.tsv", corpus_text(size, start=start))
    add(empty, tmp_path / "task")
    experiment = Experiment.of(empty, "pannach-2021", Choices(kinds=["svm"]))
    assert [len(trial.job.examples) for trial in experiment.trials] == [20, 22, 26]


@pytest.mark.parametrize(
    ("paper", "choices", "cause"),
    [
        ("ehren-2022", Choices(), "no copy of COLF-VID"),
        ("pannach-2021", Choices(), "no labelled dev or test"),
        ("pannach-2021", Choices(kinds=["bilstm"]), "has no bilstm"),
        ("pannach-2021", Choices(kinds=["svm"], settings={"epochs": 1}), "Epochs"),
    ],
)
def test_what_cannot_be_run_says_why(project, paper, choices, cause):
    with pytest.raises(PieError, match=cause):
        Experiment.of(project, paper, choices)


def test_a_run_that_would_repeat_another_is_left_out(project, dev, tmp_path):
    add(project, write(tmp_path / "extra.tsv", corpus_text(1, start=300)))
    experiment = Experiment.of(project, "pannach-2021", Choices(kinds=["svm"]))
    assert [trial.system.title for trial in experiment.trials] == ["svm", "svm, literal extra"]
