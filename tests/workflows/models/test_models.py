import shutil
from dataclasses import replace

import numpy as np
import pytest

from pie_annotator.domain import no_progress
from pie_annotator.errors import ModelError
from pie_annotator.workflows.downloads import pretrained
from pie_annotator.workflows.labelling.reporting import status
from pie_annotator.workflows.models import saved_models as shelf
from pie_annotator.workflows.models.runs import Runs
from pie_annotator.workflows.models.saved_models import Reason, active_model, starter
from pie_annotator.workflows.models.training import add_trained_model
from pie_annotator.workflows.models.training_set import TrainingJob, TrainingOptions
from pie_annotator.workflows.models.word_vectors import WordVectors
from pie_annotator.workflows.project.project import Project
from tests.samples import instance, write
from tests.stand_ins import write_vectors


@pytest.fixture
def keep(project):
    def run(model, reason=Reason.ASKED):
        job = TrainingJob.of(project, TrainingOptions())
        return add_trained_model(project, model, job, reason, chosen=False)

    return run


@pytest.fixture
def large(monkeypatch):
    monkeypatch.setattr(shelf, "_MOST_BYTES_INSIDE", 100)


def numbers(project):
    return [run.number for run in Runs(project).all()]


def test_only_old_automatic_runs_are_pruned(project, trained, keep):
    model = trained()
    keep(trained("svm"))
    keep(model, Reason.AUTOMATIC)
    shelf.activate_model(project, 2)
    for _ in range(4):
        keep(model, Reason.AUTOMATIC)
    size = project.path.stat().st_size
    for _ in range(4):
        keep(model, Reason.AUTOMATIC)
    assert numbers(project) == [10, 9, 8, 2, 1, 0]
    assert project.path.stat().st_size < size + len(model.data)


def test_a_number_is_never_given_twice_and_the_model_in_use_stays(project, trained, keep):
    model = trained("majority")
    keep(model)
    keep(model)
    with pytest.raises(ModelError, match="in use"):
        shelf.delete_model(project, 2)
    shelf.activate_model(project, 1)
    shelf.delete_model(project, 2)
    assert (keep(model), numbers(project)) == (3, [3, 1, 0])
    with pytest.raises(ModelError, match="no model 2"):
        shelf.activate_model(project, 2)


def test_a_file_that_is_loaded_twice_is_one_model(project, trained):
    model = trained("svm")
    assert [shelf.load_model(project, model) for _ in range(2)] == [1, 1]


def test_a_large_model_lies_beside_the_project(project, trained, keep, large, tmp_path):
    model = trained("svm")
    keep(model)
    (file,) = (tmp_path / "study.models").iterdir()
    assert len(project.file.model_data(1)) < len(file.read_bytes())
    shelf.save_model_file(active_model(project).model, tmp_path / "out.piemodel", project.path)
    assert (tmp_path / "out.piemodel").read_bytes() == model.data
    shelf.activate_model(project, shelf.STARTER)
    shelf.delete_model(project, 1)
    assert not file.parent.exists()


def test_a_project_that_is_mailed_without_its_models_folder_opens(
    project, trained, keep, large, tmp_path
):
    keep(trained("svm"))
    with Project.open(shutil.copy(project.path, tmp_path / "mailed.pie")) as mailed:
        assert active_model(mailed).model is starter()
        assert ".models folder" in active_model(mailed).problem


def test_a_large_model_that_was_damaged_on_the_disk_is_not_used(
    project, trained, keep, large, predicting
):
    keep(trained("svm"))
    model = active_model(project).model
    model.file.write_bytes(model.file.read_bytes()[::-1])
    with pytest.raises(ModelError, match="damaged"):
        predicting.labels(model, list(project.instances.values()), no_progress)
    model.file.write_bytes(b"")
    with pytest.raises(ModelError, match="cut short"):
        shelf.activate_model(project, 1)


def test_labels_stay_within_reach_when_the_saved_model_is_damaged(project, keep):
    keep(replace(starter(), data=starter().data[:99]))
    assert active_model(project).model is starter()
    assert "model 1 cannot be read" in status(project).model
    assert Runs(project).all()[0].card is None


def test_vectors_are_known_by_their_content_wherever_they_lie(trained, predicting, tmp_path):
    model, new = trained("bilstm"), [instance("Der Stein *lag")]
    assert pretrained.lacking(model.card) == ""
    moved = (tmp_path / "words.vec").rename(tmp_path / "moved.vec")
    write_vectors(tmp_path / "words.vec", seed=1)
    assert pretrained.lacking(model.card) == "vectors"
    predicting.release()
    with pytest.raises(ModelError, match="moved or changed"):
        predicting.labels(model, new, no_progress)
    with pytest.raises(ModelError, match="other files than these"):
        pretrained.point_out(model.card, str(tmp_path / "words.vec"), no_progress)
    pretrained.point_out(model.card, f'"{moved}"', no_progress)
    assert predicting.labels(model, new, no_progress)
    assert pretrained.settings_here(model.card)["vectors"] == str(moved)


def test_a_vectors_file_is_read_once_for_all_that_is_expected(project, trained, predicting):
    predicting.expected = list(project.instances.values())
    model = trained("bilstm", epochs=1)
    pretrained.locate(model.card.features, no_progress).unlink()
    assert len(predicting.labels(model, predicting.expected, no_progress)) == 24


def test_vectors_of_another_language_are_refused(trained, tmp_path):
    with pytest.raises(ModelError, match="Only 0% of the labelled sentences' words"):
        trained("bilstm", vectors=str(write(tmp_path / "zh.vec", "2 2\n</s> 1 2\n猫 3 4\n")))


def test_a_spacy_pipeline_gives_its_vectors(real_models):
    words = instance("Stein STEIN *Plan xqzzyq")
    vectors = WordVectors(real_models[1])
    vectors.prepare([words], [], no_progress)
    (((_, data),),) = vectors.encode([words])
    stone, shouted, plan, unknown = np.frombuffer(data, np.float16).reshape(4, 300)
    assert [each.any() for each in (stone, shouted, plan, unknown)] == [True, True, True, False]
    assert not np.array_equal(stone, plan)
