import pytest

from pie_annotator.errors import ModelError
from pie_annotator.gui.files.export_dialog import ExportDialog
from pie_annotator.workflows.importing.demo import demo_project
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences
from tests.samples import LITERAL, read


@pytest.fixture
def training(user, models):
    """A user whose run does not end until `models.may_train` is set."""
    user.wait_for_evidence()
    models.may_train.clear()
    user.press("Ctrl+R")
    user.until(models.training.is_set)
    return user


def test_labelling_goes_on_and_the_new_model_leaves_the_screen_alone(training, models):
    user = training
    user.press("1")
    assert (user.annotation("s0").label, user.shown) == (LITERAL, "s1")
    user.wait_for_evidence()
    scene, evidence = user.view.scene, user.window.page.background.evidence
    models.may_train.set()
    user.until(lambda: evidence.prediction(scene.instance) != scene.prediction)
    user.press("F")
    assert "model 1, trained on 16 labels" in user.status.standing.text()
    assert user.view.scene == scene
    assert "newer model" in user.view.card.evidence.summary.text()
    user.press("Space")
    assert "newer model" not in user.view.card.evidence.summary.text()
    assert user.view.scene.prediction.model != scene.prediction.model


def test_a_run_shows_progress_and_can_be_cancelled(training):
    status = training.status
    training.until(status.cancel.isVisible)
    training.until(lambda: status.work.text().startswith("Training on CPU: 50%"))
    training.click(status.cancel)
    training.until(status.banner.isVisible)
    assert "cancelled" in status.banner.message.text()
    assert "starter model" in status.standing.text()


def test_a_failed_run_says_why(training, models):
    models.training_error = ModelError("It broke.")
    models.may_train.set()
    training.until(training.status.banner.isVisible)
    assert "It broke." in training.status.banner.message.text()


def test_closing_in_the_middle_of_a_run_is_clean(training):
    path, background = training.project.path, training.window.page.background
    training.press("1")
    training.quit()
    assert not background.running
    with Project.open(path) as project:
        assert project.annotations[project.find("s0").id].label is LITERAL
        assert project.file.saved_models() == []


def test_without_a_network_labelling_goes_on(newcomer, project, models):
    models.offline = True
    Preferences(annotator="first").save()
    user = newcomer.start(project.path)
    user.until(lambda: "no network" in user.view.card.evidence.summary.text())
    user.press("1")
    assert user.annotation("s0").label is LITERAL
    models.offline = False
    user.until(user.status.resume.isVisible)
    user.click(user.status.resume)
    user.wait_for_evidence()


def test_the_whole_loop_with_the_real_parser_and_encoder(real_models, newcomer, tmp_path):
    Preferences(annotator="first").save()
    user = newcomer.start(demo_project())
    user.wait_for_evidence()
    scene = user.view.scene
    assert scene.prediction.label == "figurative"
    assert scene.instance.tokens[scene.mat.verb_relation.component] == "fiel"
    assert scene.instance.tokens[scene.mat.noun_relation.component] == "Wasser"
    user.press("2", "2", "2", "Ctrl+R")
    user.until(lambda: "trained on 81 labels" in user.status.standing.text())
    user.will_pick(tmp_path / "out.tsv")
    user.menu("export")
    dialog = user.dialog(ExportDialog)
    dialog.labels.setCurrentIndex(1)
    user.until(lambda: "only this project will know" in dialog.losses.text())
    user.click(dialog.proceed)
    assert "Exported 156 instances" in user.message()
    labels = [row.label for row in read(tmp_path / "out.tsv").rows]
    assert None not in labels
    assert 35 < labels.count(LITERAL) < 70
