"""The commands that train, run, score and save models."""

import time
from collections import deque
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from pie_annotator.cli.console import (
    PATH,
    SPLIT,
    ProgressLine,
    json_option,
    project_argument,
    report,
)
from pie_annotator.domain import Model, Split
from pie_annotator.errors import PieError
from pie_annotator.workflows import evaluating, training
from pie_annotator.workflows.models import (
    active_model,
    adopt_model,
    read_model_file,
    save_model_file,
)
from pie_annotator.workflows.parsing import Parsing
from pie_annotator.workflows.predicting import Predicting
from pie_annotator.workflows.preferences import DEVICES, Preferences
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import count, duration

seed_option = click.option(
    "--seed", type=click.IntRange(0, 2**32 - 1), help="Default: the project's, at first 0."
)
device_option = click.option(
    "--device", type=click.Choice(DEVICES, case_sensitive=False), help="Default: the best present."
)


@click.command()
@project_argument
@click.option(
    "--model", "kind", type=click.Choice(training.MODEL_KINDS), default="quick", show_default=True
)
@seed_option
@device_option
@click.option("--no-starter", is_flag=True, help="Learn from this project's labels alone.")
@json_option
def train(
    path: Path, kind: str, seed: int | None, device: str | None, no_starter: bool, as_json: bool
) -> None:
    """Train on all final labels outside dev and test, then predict every instance."""
    began = time.perf_counter()
    with Project.open(path) as project, ProgressLine() as progress:
        use_starter = project.settings.use_starter and not no_starter
        seed = project.settings.seed if seed is None else seed
        job = training.TrainingJob.of(project, training.TrainingOptions(kind, seed, use_starter))
        predicting = predicting_on(device, progress)
        model = training.train(job, predicting, progress)
        predicted = _prepare_all(project, model, predicting, progress)
        adopt_model(project, model, trained_at=job.label_changes)
    card, seconds = model.card, round(time.perf_counter() - began, 2)
    left_out = len(job.labelled) - card.labels
    data = {
        "model": card.kind,
        "device": card.device,
        "seconds": seconds,
        "trained_on": card.labels,
        "left_out": left_out,
        "predicted": predicted,
        "from_starter": card.from_starter,
    }
    lines = [
        f"Trained {card.kind} on {count(card.labels, 'label')}"
        f"{', beginning from the starter' if card.from_starter else ''}.",
        f"Predicted {count(predicted, 'instance')}. It took {duration(seconds)} on {card.device}.",
    ]
    if left_out:
        lines.append(f"Left out, as the sentence is in dev or test too: {left_out:,}.")
    report(data, lines, as_json=as_json)


@click.command()
@project_argument
@click.option("--model-file", type=PATH, help="Make this the project's model first.")
@device_option
@json_option
def predict(path: Path, model_file: Path | None, device: str | None, as_json: bool) -> None:
    """Predict and parse every instance."""
    with Project.open(path) as project, ProgressLine() as progress:
        model = read_model_file(model_file) if model_file else active_model(project).model
        predicted = _prepare_all(project, model, predicting_on(device, progress), progress)
        if model_file:
            adopt_model(project, model)
        line = f"Predicted {count(predicted, 'instance')} ({active_model(project).describe()})."
    report({"predicted": predicted}, [line], as_json=as_json)


@click.command()
@project_argument
@click.option(
    "--split", type=SPLIT, help="Default: dev, else test, else all that is new to the model."
)
@json_option
def evaluate(path: Path, split: Split | None, as_json: bool) -> None:
    """Score the project's model on labels that it was not trained on."""
    with Project.open(path) as project, ProgressLine() as progress:
        model = active_model(project).model
        gold = evaluating.gold_labels(
            project, model.card, split or evaluating.default_split(project)
        )
        predicted = predicting_on(None, progress).labels(model, gold.instances, progress)
    result = evaluating.evaluate(gold, model.card, predicted)
    report(result.as_json(), result.summary(), as_json=as_json)


@click.command("save-model")
@project_argument
@click.argument("out", type=PATH)
def save_model(path: Path, out: Path) -> None:
    """Save the project's model as a .piemodel file, for 'predict --model-file'."""
    with Project.open(path) as project:
        save_model_file(project, out)
        click.echo(f"Saved {out} ({active_model(project).describe()}).")


def predicting_on(device: str | None, progress: ProgressLine) -> Predicting:
    preferences = Preferences.load()
    return Predicting(replace(preferences, device=device or preferences.device), progress.notify)


def _prepare_all(
    project: Project, model: Model, predicting: Predicting, progress: ProgressLine
) -> int:
    instances = list(project.instances.values())
    predicted = predicting.labels(model, instances, progress)
    try:
        with closing(Parsing(project.language, Preferences.load())) as parsing:
            deque(parsing.parses(instances, progress), maxlen=0)
    except PieError as error:
        progress.notify(f"The predictions stand, but their MAT relations are missing. {error}")
    return len(predicted)


COMMANDS = [train, predict, evaluate, save_model]
