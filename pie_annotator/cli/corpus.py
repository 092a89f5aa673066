"""The commands that bring instances in, look at them, label them and write them out."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from pie_annotator.cli.console import (
    PATH,
    SPLIT,
    ProgressLine,
    annotator_option,
    corpus_filter,
    idiom_filter,
    json_option,
    project_argument,
    report,
    split_filter,
    warn,
)
from pie_annotator.cli.model_options import predicting_on
from pie_annotator.domain import Split
from pie_annotator.errors import PieError
from pie_annotator.workflows import reporting
from pie_annotator.workflows.annotating import Annotator, checked_person, parse_label
from pie_annotator.workflows.data_sheet import DataSheet
from pie_annotator.workflows.desk import label_state
from pie_annotator.workflows.export_scope import ExportOptions, chosen_instances
from pie_annotator.workflows.exporting import plan_export
from pie_annotator.workflows.importing import import_into
from pie_annotator.workflows.licences import state_licences
from pie_annotator.workflows.listing import checked_selection, listing
from pie_annotator.workflows.models import active_model
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.queues import QUEUES
from pie_annotator.workflows.reading import FORMAT_TITLES, ImportOptions, read_corpora
from pie_annotator.workflows.rewriting import lacks_rewrite
from pie_annotator.workflows.selection import Selection
from pie_annotator.workflows.settings import LANGUAGE_CODES

_FORMAT = click.Choice(list(FORMAT_TITLES), case_sensitive=False)


@click.command("import")
@project_argument
@click.argument("paths", metavar="PATH...", type=PATH, nargs=-1, required=True)
@click.option("--format", type=_FORMAT, help="Default: recognised from the content.")
@click.option("--corpus", help="A name for these files. Default: the file's or folder's name.")
@click.option("--split", type=SPLIT, help="Default: train, dev or test in each file's name.")
@click.option(
    "--language",
    type=click.Choice(LANGUAGE_CODES, case_sensitive=False),
    expose_value=False,
    help="The language of the corpus.",
)
@click.option("--encoding", help="Default: UTF-8, UTF-16 or Windows-1252, whichever fits.")
@json_option
def import_corpora(
    path: Path,
    paths: tuple[Path, ...],
    format: str | None,
    corpus: str | None,
    split: Split | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Import files or folders, creating the project if need be."""
    with ProgressLine() as progress:
        reading = read_corpora(paths, ImportOptions(format, corpus, split, encoding), progress)
    result = import_into(path, reading)
    for reason in result.skipped:
        warn(f"Skipped {reason}")
    report(asdict(result), result.summary(), as_json=as_json)


@click.command("export")
@project_argument
@click.argument("out", type=PATH)
@click.option(
    "--format", type=_FORMAT, help="Default: the source's, or the one OUT's ending names."
)
@corpus_filter
@split_filter
@click.option(
    "--labels",
    type=click.Choice(["final", "predicted", "all"]),
    default="final",
    show_default=True,
    help="With 'all', OUT is an .xlsx or .csv table with everyone's labels side by side.",
)
@click.option("--annotator", help="This annotator's own labels, in place of the final ones.")
@click.option("--no-bulk", is_flag=True, help="Leave out the labels that were accepted in bulk.")
@click.option("--changes", type=PATH, help="Also list the changes in this .xlsx or .csv file.")
@click.option("--sheet", type=PATH, help="Also write a data sheet into this .html file.")
@json_option
def export_corpus(
    path: Path,
    out: Path,
    format: str | None,
    corpus: str | None,
    split: Split | None,
    labels: str,
    annotator: str | None,
    no_bulk: bool,
    changes: Path | None,
    sheet: Path | None,
    as_json: bool,
) -> None:
    """Write the corrected corpus. OUT is a folder where several source files come back."""
    if annotator is not None and labels != "final":
        raise click.UsageError(f"Give either --annotator or --labels {labels}.")
    if format and labels == "all":
        raise click.UsageError("--labels all writes a table, so leave --format out.")
    whose = None if annotator is None else checked_person(annotator)
    options = ExportOptions(format, corpus, split, not no_bulk, whose, labels == "all")
    with Project.open(path) as project, ProgressLine() as progress:
        data_sheet, predicted = sheet and DataSheet.of(project, options, sheet), None
        if labels == "predicted":
            project.check_not_blind()
            predicted = predicting_on(None, progress).labels(
                active_model(project).model, chosen_instances(project, options), progress
            )
        plan = plan_export(project, out, options, predicted, changes)
        if data_sheet:
            plan = plan.with_sheet(data_sheet, data_sheet.render(progress))
        result = plan.write()
    report(asdict(result), [*result.summary(), *result.details()], as_json=as_json)


@click.command()
@project_argument
@click.argument("corpus")
@click.argument("text")
def licence(path: Path, corpus: str, text: str) -> None:
    """State a corpus's licence, and whom to credit, for the data sheet."""
    with Project.open(path) as project:
        state_licences(project, {corpus: text})
    click.echo(f"{corpus}: {text.strip() or 'no licence stated'}")


@click.command()
@project_argument
@json_option
def status(path: Path, as_json: bool) -> None:
    """Count a project's instances and labels."""
    with Project.open(path) as project:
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
    with Project.open(path) as project:
        selection = checked_selection(project, Selection(queue, idiom=idiom, split=split))
        result = listing(project, selection, Annotator.at_work(project).name)
        for instance in result.instances[:limit]:
            click.echo(json.dumps(reporting.instance_record(result.desk, instance)))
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
    with Project.open(path) as project:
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


COMMANDS = [import_corpora, export_corpus, licence, status, list_instances, label]
