"""The commands that write corpora out."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from pie_annotator.cli.console import (
    PATH,
    ProgressLine,
    corpus_filter,
    idiom_filter,
    json_option,
    project_argument,
    report,
    split_filter,
    warn,
)
from pie_annotator.cli.model_options import predicting_on
from pie_annotator.domain import LABELS, Split
from pie_annotator.workflows.exporting.data_sheet import DataSheet
from pie_annotator.workflows.exporting.licences import state_licences
from pie_annotator.workflows.exporting.scope import UNLABELLED, ExportOptions, chosen_instances
from pie_annotator.workflows.exporting.writing import ExportJob
from pie_annotator.workflows.importing.options import WRITTEN_TITLES
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.models.languages import readable
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.models.predicting import collect
from pie_annotator.workflows.models.saved_models import active_model
from pie_annotator.workflows.project.annotating import checked_person
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences


@click.command("export")
@project_argument
@click.argument("out", type=PATH)
@click.option(
    "--format",
    type=click.Choice(list(WRITTEN_TITLES), case_sensitive=False),
    help="Default: the source's, or the one OUT's ending names.",
)
@corpus_filter
@split_filter
@idiom_filter
@click.option(
    "--only",
    type=click.Choice([*map(str, LABELS), UNLABELLED], case_sensitive=False),
    help="Only the instances with this final label.",
)
@click.option(
    "--labels",
    type=click.Choice(["final", "predicted", "all", "none"]),
    default="final",
    show_default=True,
    help="'all' writes everyone's side by side, and 'none' a table for a colleague to label blind.",
)
@click.option("--annotator", help="This annotator's own labels, in place of the final ones.")
@click.option("--no-bulk", is_flag=True, help="Leave out the labels that were accepted in bulk.")
@click.option("--with-ids", is_flag=True, help="A table that can come back, even from a table.")
@click.option("--with-predictions", is_flag=True, help="A table with predictions and their MATs.")
@click.option("--changes", type=PATH, help="Also list the changes in this .xlsx or .csv file.")
@click.option("--sheet", type=PATH, help="Also write a data sheet into this .html file.")
@click.option("--dry-run", is_flag=True, help="Only say what it would write and drop.")
@json_option
def export_corpus(
    path: Path,
    out: Path,
    format: str | None,
    corpus: str | None,
    split: Split | None,
    idiom: str | None,
    only: str | None,
    labels: str,
    annotator: str | None,
    no_bulk: bool,
    with_ids: bool,
    with_predictions: bool,
    changes: Path | None,
    sheet: Path | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Write the corrected corpus. OUT is a folder where several source files come back."""
    if annotator is not None and labels != "final":
        raise click.UsageError(f"Give either --annotator or --labels {labels}.")
    if labels == "all" and (format or with_ids or with_predictions):
        raise click.UsageError(
            "--labels all writes a table of its own, so leave --format and --with-… out."
        )
    options = ExportOptions(
        format=format,
        corpus=corpus,
        split=split,
        bulk=not no_bulk,
        annotator=None if annotator is None else checked_person(annotator),
        side_by_side=labels == "all",
        idiom=idiom,
        label=only,
        with_ids=with_ids,
        blank=labels == "none",
    )
    with Project.open(path, warn) as project, ProgressLine() as progress:
        data_sheet = DataSheet.of(project, options, sheet) if sheet else None
        predicted, columns = None, None
        if labels == "predicted" or with_predictions:
            project.check_not_blind()
            instances = readable(project, chosen_instances(project, options))
            evidence = Evidence(project)
            model, predicting = active_model(project).model, predicting_on(None, progress)
            evidence.add_predictions(collect(predicting.predictions(model, instances, progress)))
            if with_predictions:
                with closing(Parsing(project.language, Preferences.load())) as parsing:
                    evidence.add_parses(collect(parsing.parses(instances, progress)))
            known = evidence.of(instances, model.card.id)
            predicted = {k: v[0].label for k, v in known.items()} if labels == "predicted" else None
            columns = known if with_predictions else None
        plan = ExportJob.of(project, out, options, predicted, changes, columns).plan(progress)
        if data_sheet:
            plan = plan.with_sheet(data_sheet, data_sheet.render(progress))
        for loss in plan.report.drops():
            progress.notify(loss)
        result = plan.write(project, dry_run=dry_run)
    lines = [each for each in result.summary() if each not in result.drops()]
    if dry_run:
        lines[0] = f"Nothing was changed. An export to {', '.join(result.files)} would report:"
    report(asdict(result), [*lines, *result.details()], as_json=as_json)


@click.command()
@project_argument
@click.argument("corpus")
@click.argument("text")
def licence(path: Path, corpus: str, text: str) -> None:
    """State a corpus's licence, and whom to credit, for the data sheet."""
    with Project.open(path, warn) as project:
        state_licences(project, {corpus: text})
    click.echo(f"{corpus}: {text.strip() or 'no licence stated'}")


COMMANDS = [export_corpus, licence]
