"""The commands that look at instances and label them."""

import json
from dataclasses import asdict
from itertools import islice
from pathlib import Path

import click

from pie_annotator.cli.console import (
    annotator_option,
    idiom_filter,
    json_option,
    project_argument,
    report,
    split_filter,
    warn,
)
from pie_annotator.domain import Split
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.rewriting import lacks_rewrite
from pie_annotator.workflows.labelling import reporting
from pie_annotator.workflows.labelling.listing import checked_selection, listing
from pie_annotator.workflows.lists.blindness import label_state
from pie_annotator.workflows.lists.queues import QUEUES
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.project.annotating import Annotator, parse_label
from pie_annotator.workflows.project.project import Project


@click.command()
@project_argument
@json_option
def status(path: Path, as_json: bool) -> None:
    """Count a project's instances and labels."""
    with Project.open(path, warn) as project:
        result = reporting.status(project)
    report(asdict(result), result.summary(), as_json=as_json)


@click.command("list")
@project_argument
@click.option("--queue", type=click.Choice(list(QUEUES)), default="all", show_default=True)
@split_filter
@idiom_filter
@click.option("--limit", type=click.IntRange(min=0), help="At most this many.")
@click.option("--json", is_flag=True, expose_value=False, help="Has no effect: the list is JSON.")
def list_instances(
    path: Path, queue: str, split: Split | None, idiom: str | None, limit: int | None
) -> None:
    """Print instances, one JSON object a line."""
    with Project.open(path, warn) as project:
        selection = checked_selection(project, Selection(queue, idiom=idiom, split=split))
        result = listing(project, selection, Annotator.at_work(project).name)
        for instance in islice(result.instances, limit):
            click.echo(json.dumps(reporting.instance_record(result.perspective, instance)))
    for gap in result.gaps:
        warn(gap)


@click.command()
@project_argument
@click.argument("id")
@click.argument("label")
@annotator_option
@json_option
def label(path: Path, id: str, label: str, annotator: str | None, as_json: bool) -> None:
    """Label an instance literal, figurative, both or undecidable."""
    chosen = parse_label(label)
    with Project.open(path, warn) as project:
        person = Annotator.named_or_at_work(project, annotator)
        id = project.find(id).id
        if lacks_rewrite(project, id):
            raise PieError(f"{id} is a variant. Approve its rewrite in the window first.")
        person.judge(id, chosen)
        annotation = project.annotations[id]
    lines = [f"{person.name} labelled {id} {chosen}."]
    if annotation.label is not chosen:
        lines.append(f"With the other judgements counted, it stands as: {label_state(annotation)}.")
    data = {
        "id": id,
        "annotator": person.name,
        "label": annotation.label,
        "conflict": annotation.conflict,
    }
    report(data, lines, as_json=as_json)


COMMANDS = [status, list_instances, label]
