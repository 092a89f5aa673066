"""Which model a project uses, and models as files to hand to a colleague."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pie_annotator.domain import Model
from pie_annotator.errors import ModelError
from pie_annotator.learning.model_file import MAX_MODEL_BYTES, read_model
from pie_annotator.store.files import write_files
from pie_annotator.workflows.derived import prediction_cache
from pie_annotator.workflows.places import resource
from pie_annotator.workflows.project import PROJECT_ENDING, Project
from pie_annotator.workflows.wording import count

MODEL_ENDING = ".piemodel"


@dataclass(frozen=True)
class ActiveModel:
    model: Model
    # None for the starter, which is no part of the project.
    number: int | None = None
    chosen: bool = False
    # The starter stands in for a saved model that cannot be read.
    stand_in: bool = False

    def describe(self) -> str:
        if self.stand_in:
            return f"starter model, as model {self.number} is damaged or from a newer version"
        if self.number is None:
            return "starter model"
        how = "loaded from a file, trained" if self.chosen else "trained"
        return f"model {self.number}, {how} on {count(self.model.card.labels, 'label')}"


@cache
def starter() -> Model:
    return read_model_file(resource("starter" + MODEL_ENDING))


def active_model(project: Project) -> ActiveModel:
    with project.file.transaction(write=False):
        saved = project.file.saved_model()
        if saved is None:
            return ActiveModel(starter())
        data = project.file.model_data(saved.number)
    try:
        return ActiveModel(read_model(data, str(project.path)), saved.number, bool(saved.chosen))
    except ModelError:
        # The labels must stay within reach. A newer version's model goes only on request.
        return ActiveModel(starter(), saved.number, chosen=True, stand_in=True)


def read_model_file(path: Path) -> Model:
    try:
        with path.open("rb") as file:
            return read_model(file.read(MAX_MODEL_BYTES), str(path))
    except OSError as error:
        raise ModelError(f"{path}: the model file cannot be read ({error.strerror}).") from error


def save_model_file(project: Project, path: Path) -> None:
    if path.suffix.lower() == PROJECT_ENDING or (path.exists() and path.samefile(project.path)):
        raise ModelError(f"{path}: that is a project's name. End a model's with {MODEL_ENDING}.")
    write_files({path: active_model(project).model.data})


def adopt_model(project: Project, model: Model, *, trained_at: int | None = None) -> int:
    """Returns its number. `trained_at` is `label_changes` when training began; None for a file."""
    if model.card.language != project.settings.language:
        raise ModelError(
            f"The model is for the language {model.card.language!r}, "
            f"and this project's is {project.settings.language!r}."
        )
    with project.changing():
        replaced = project.file.saved_model()
        number = project.file.replace_model(model, chosen=trained_at is None)
        if trained_at is not None:
            project.file.save_settings({"label_changes_when_trained": trained_at})
    # Or a day's automatic runs would fill the cache. The starter serves other projects.
    if replaced and replaced.id not in (model.card.id, starter().card.id):
        prediction_cache(replaced.id).clear()
    return number
