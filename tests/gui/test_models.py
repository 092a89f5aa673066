import shutil

import pytest

from pie_annotator.errors import Cancelled
from pie_annotator.gui.editing.questions import SplitDialog
from pie_annotator.gui.models.model_dialogs import ExperimentDialog, SupplyDialog
from pie_annotator.gui.models.train_dialog import TrainDialog
from pie_annotator.learning.kinds import KINDS
from pie_annotator.workflows.models import thorough_offer
from pie_annotator.workflows.models.training_set import TrainingOptions
from pie_annotator.workflows.system.paths import data_folder
from pie_annotator.workflows.system.preferences import Preferences
from tests.learning.test_kinds import stop_at
from tests.samples import write


def train(user, kind, **settings):
    user.press("Ctrl+T")
    dialog = user.dialog(TrainDialog)
    dialog.kind.choose(kind)
    for name, value in settings.items():
        dialog.settings[name].present(value)
    user.click(dialog.proceed)
    return dialog


def wait_for_model(user, text):
    user.until(lambda: text in user.status.standing.text())
    user.activate()


@pytest.fixture
def two_models(dev, user):
    """Model 1 is svm, and model 2 is majority."""
    # Otherwise an automatic run may take the first number.
    user.project.change_settings(retrain_after=0)
    for kind in ("svm", "majority"):
        train(user, kind)
        wait_for_model(user, kind)
    user.menu("models")
    return user.views.models.runs


@pytest.mark.parametrize(
    ("kind", "colours"),
    [
        ("bilstm", "The BiLSTM's attention"),
        ("svm", KINDS["svm"].evidence_help),
        ("majority", "no evidence"),
    ],
)
def test_the_window_says_what_each_kinds_colours_are(user, small, kind, colours):
    user.wait_for_evidence()
    evidence = user.view.card.evidence
    train(user, kind, **small[kind])
    wait_for_model(user, kind)
    assert KINDS["quick"].evidence_help in evidence.summary.accessibleDescription()
    user.until(lambda: "newer model" in evidence.summary.text())
    user.press("Space")
    assert colours in evidence.summary.accessibleDescription() + evidence.summary.text()
    assert "%" in evidence.summary.text()
    assert (user.view.scene.mat is None) == (kind == "majority")


def test_every_run_is_listed_and_scored(user, two_models):
    page = two_models
    user.until(lambda: page.table.texts[1][-3:-1] == ["12 dev", "1.000"])
    assert [row[:2] for row in page.table.texts] == [
        ["2, in use", "majority"],
        ["1", "svm"],
        ["starter", "quick"],
    ]
    user.until(page.scores.classes.isVisible)
    assert page.scores.classes.texts[0][:3] == ["literal", "4", "undefined"]
    user.press("Down")
    user.until(lambda: page.scores.classes.texts[0][-1] == "1.000 (1.000 to 1.000)")
    assert "svm, trained on 16 labels" in page.facts.text()


def test_the_instances_on_which_two_models_differ_open(user, two_models):
    user.choose(two_models.other, 1)
    user.until(two_models.scores.open.isVisible)
    user.click(two_models.scores.open)
    assert (user.views.name, user.rows) == ("annotate", ["s201", "s204", "s207", "s210"])
    assert user.view.card.warning.text() == "Model 2 says figurative, and model 1 literal."
    user.click(user.view.filters.clear)
    assert len(user.rows) == 36


def test_a_comparison_gives_no_blind_instance_away(user, two_models):
    user.press("Ctrl+B")
    user.choose(two_models.other, 1)
    user.until(
        lambda: "Not opened until you have labelled them: 4" in two_models.scores.notes.text()
    )
    assert not two_models.scores.open.isVisible()


def test_an_older_model_is_used_saved_deleted_and_loaded(user, two_models, tmp_path):
    page = two_models
    user.will_pick(tmp_path / "mine.piemodel")
    user.click(page.save)
    user.until((tmp_path / "mine.piemodel").exists)
    user.press("Down", "Return")
    wait_for_model(user, "model 1 (svm)")
    user.press("Up", "Backspace")
    assert "Delete model 2?" in user.message("Cancel")
    user.press("Del")
    assert "Delete model 2?" in user.message("Delete")
    user.until(lambda: len(page.table.texts) == 2)
    user.menu("load_model")
    wait_for_model(user, "model 3 (majority)")
    user.drop(write(tmp_path / "bad.piemodel", "no model"))
    assert "not a PIE Annotator model" in user.message()
    assert "model 3" in user.status.standing.text()


def test_retrain_asks_before_it_replaces_another_kind(user, two_models):
    user.press("Ctrl+R")
    assert user.dialog(TrainDialog).kind.value == "majority"


def test_epochs_and_rates_are_shown_on_request_or_when_they_are_not_the_usual_ones(user):
    user.press("Ctrl+T")
    dialog = user.dialog(TrainDialog)
    assert not dialog.more.isVisible()
    dialog.kind.choose("thorough")
    assert dialog.settings["encoder"].isVisible()
    assert not dialog.settings["epochs"].isVisible()
    user.click(dialog.more)
    assert dialog.settings["epochs"].isVisible()
    assert not dialog.more.isVisible()
    dialog.reject()
    again = TrainDialog(
        user.window, user.project, TrainingOptions("bilstm", 0, True, {"epochs": 2}), print
    )
    assert again.settings["epochs"].isVisibleTo(again)


def test_a_tick_names_the_larger_encoder_and_follows_what_is_typed(user):
    user.press("Ctrl+T")
    dialog = user.dialog(TrainDialog)
    encoder = dialog.settings["encoder"]
    dialog.larger.click()
    dialog.kind.choose("thorough")
    assert encoder.value == "FacebookAI/xlm-roberta-large"
    dialog.larger.click()
    assert encoder.value == ""
    dialog.larger.click()
    encoder.present("another")
    assert not dialog.larger.isChecked()
    dialog.kind.choose("transformer")
    assert not dialog.larger.isVisible()


def test_a_wrong_setting_keeps_the_dialog_and_wrong_vectors_the_model(user, tmp_path):
    dialog = train(user, "bilstm", learning_rate="schnell", vectors=tmp_path / "corpus.tsv")
    assert "must be a number" in user.message()
    dialog.settings["learning_rate"].present("0,01")
    user.click(dialog.proceed)
    user.until(lambda: "not word vectors" in user.status.banner.message.text())
    assert "starter model" in user.status.standing.text()


def test_the_transformer_says_how_long_it_takes_and_draws_its_loss(user, small):
    train(user, "transformer", **small["transformer"])
    assert "Training on 16 labels will take about" in user.message("Start")
    wait_for_model(user, "transformer")
    user.menu("models")
    user.until(lambda: not user.views.models.runs.losses.pixmap.isNull())


def test_thorough_tunes_the_encoder_in_use_and_then_retrains_on_it(user, tiny_encoder):
    train(user, "quick", encoder=tiny_encoder)
    wait_for_model(user, "model 1, trained")
    user.window.page.models.ask_thorough()
    assert "Training on 16 labels will take about" in user.message("Start")
    wait_for_model(user, "(thorough), trained on 16 labels")
    user.press("1", "Ctrl+R")
    wait_for_model(user, "(thorough), trained on 17 labels")


def test_a_stopped_run_is_offered_again_after_more_labels(user, trained):
    with pytest.raises(Cancelled):
        trained("transformer", progress=stop_at(0.5))
    user.press("1")
    user.menu("models")
    user.click(user.views.models.resume)
    user.click(user.dialog(TrainDialog).proceed)
    assert "on its labels of then" in user.message("Resume")
    wait_for_model(user, "(transformer), trained on 16 labels")
    user.until(user.views.models.resume.isHidden)


def test_a_colleagues_model_asks_for_its_vectors(user, trained, small, tmp_path):
    file = write(tmp_path / "theirs.piemodel", trained("bilstm").data)
    shutil.rmtree(data_folder())
    user.drop(file)
    dialog = user.dialog(SupplyDialog)
    dialog.place.present(small["bilstm"]["vectors"])
    user.click(dialog.proceed)
    wait_for_model(user, "bilstm")


def test_a_project_is_split_and_a_papers_experiments_are_run(more, user):
    user.menu("split")
    user.click(user.dialog(SplitDialog).proceed)
    assert "58 train, 13 dev, 13 test" in user.message()
    user.menu("reproduce")
    dialog = user.dialog(ExperimentDialog)
    dialog.kinds["transformer"].setChecked(False)
    user.click(dialog.proceed)
    user.until(lambda: "experiments are done" in user.status.banner.message.text())
    user.restart()
    user.menu("models")
    papers = user.views.models.papers
    assert papers.table.texts[0][:2] + papers.table.texts[0][4:5] == ["svm", "dev", "1.000 (0.543)"]
    assert "stop words" in papers.deviations.toPlainText()


def test_thorough_is_offered_with_its_time_once_there_are_enough_labels(user, small, monkeypatch):
    monkeypatch.setattr(thorough_offer, "_ENOUGH", 17)
    monkeypatch.setattr(thorough_offer, "_ENOUGH_OF_EACH", 2)
    for name, value in small["thorough"].items():
        monkeypatch.setitem(KINDS["thorough"].defaults, name, value)
    user.wait_for_evidence()
    assert not user.status.thorough.isVisible()
    user.press("1")
    user.until(user.status.thorough.isVisible)
    user.click(user.status.thorough)
    assert "Training on 17 labels will take" in user.message("Start")
    wait_for_model(user, "(thorough)")
    assert not user.status.thorough.isVisible()


def test_another_language_has_predictions_at_once_and_retrains(project, newcomer):
    Preferences(annotator="first").save()
    project.change_settings(language="yo", any_language=True, retrain_after=0)
    user = newcomer.start(project.path)
    user.until(lambda: "%" in user.view.card.evidence.summary.text())
    assert "starter model" in user.status.standing.text()
    train(user, "quick")
    wait_for_model(user, "model 1")
    user.menu("models")
    user.until(lambda: len(user.views.models.runs.table.texts) == 2)
