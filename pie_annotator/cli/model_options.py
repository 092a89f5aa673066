"""What the commands about models share."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from pie_annotator.cli.console import ProgressLine, warn
from pie_annotator.domain import Model
from pie_annotator.errors import PieError
from pie_annotator.workflows.models.languages import why_no_predictions
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.training_set import KINDS, SETTINGS
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import DEVICES, Preferences

_Command = Callable[..., None]

KIND = click.Choice(tuple(KINDS), case_sensitive=False)
NUMBER = click.IntRange(0, 2**63 - 1)
seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), help="Default: the project's, at first 0."
)
device_option = click.option(
    "--device", type=click.Choice(DEVICES, case_sensitive=False), help="Default: the best present."
)


def setting_options(*names: str) -> Callable[[_Command], _Command]:
    """Return a decorator that adds an option for each of these training settings."""

    def decorate(command: _Command) -> _Command:
        for name in reversed(names):
            setting = SETTINGS[name]
            owners = ", ".join(kind for kind, each in KINDS.items() if name in each.defaults)
            command = click.option(
                f"--{name.replace('_', '-')}",
                type=setting.type,
                is_flag=setting.type is bool,
                default=None,
                help=f"{setting.help} For {owners}.",
            )(command)
        return command

    return decorate


@contextmanager
def opened_for_models(path: Path) -> Iterator[Project]:
    """Open a project, but refuse one that was handed out for blind labelling."""
    with Project.open(path, warn) as project:
        project.check_not_blind()
        yield project


def given(settings: Mapping[str, Any]) -> dict[str, Any]:
    """Return the settings that the user gave on the command line."""
    return {name: value for name, value in settings.items() if value is not None}


def predicting_on(device: str | None, progress: ProgressLine) -> Predicting:
    preferences = Preferences.load()
    return Predicting(replace(preferences, device=device or preferences.device), progress.notify)


def prepare_all(
    project: Project, model: Model, predicting: Predicting, progress: ProgressLine
) -> int:
    """Predict and parse all instances that models can read, and return how many were predicted."""
    instances = project.for_models()
    for reason in why_no_predictions(project, project.instances.values()):
        progress.notify(reason)
    predicted = predicting.labels(model, instances, progress)
    try:
        with closing(Parsing(project.language, Preferences.load())) as parsing:
            deque(parsing.parses(instances, progress), maxlen=0)
    except PieError as error:
        progress.notify(f"The predictions stand, but their MAT relations are missing. {error}")
    return len(predicted)
