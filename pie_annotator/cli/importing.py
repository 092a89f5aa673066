"""The command that brings corpora in."""

from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path

import click

from pie_annotator.cli.console import (
    PATH,
    SPLIT,
    ProgressLine,
    encoding_option,
    json_option,
    project_argument,
    report,
    warn,
    with_wildcards,
)
from pie_annotator.cli.languages import LANGUAGE
from pie_annotator.domain import Split
from pie_annotator.workflows.importing import preview as import_preview
from pie_annotator.workflows.importing.adding import add_corpora, import_into
from pie_annotator.workflows.importing.bad_rows import described_once
from pie_annotator.workflows.importing.options import FORMAT_TITLES, ImportOptions, Target
from pie_annotator.workflows.importing.reading import preview_corpora
from pie_annotator.workflows.models.languages import describe_language
from pie_annotator.workflows.project.annotating import checked_person
from pie_annotator.workflows.project.project import Project


@click.command("import")
@project_argument
@click.argument(
    "paths", metavar="PATH...", type=PATH, nargs=-1, required=True, callback=with_wildcards
)
@click.option(
    "--format",
    type=click.Choice(list(FORMAT_TITLES), case_sensitive=False),
    help="Default: recognised from the content.",
)
@click.option("--corpus", help="A name for these files. Default: the file's or folder's name.")
@click.option("--split", type=SPLIT, help="Default: each row's own, else as the file's name says.")
@click.option(
    "--language",
    type=LANGUAGE,
    help="The project's language, by any ISO 639 code. Default: the project's, or the text's.",
)
@click.option("--only-language", type=LANGUAGE, help="Leave out the rows in other languages.")
@click.option(
    "--any-language", is_flag=True, help="Predict texts that seem to be in another language too."
)
@encoding_option
@click.option(
    "--column",
    "columns",
    metavar="ROLE=NAME",
    multiple=True,
    help=f"A table's column for one of: {', '.join(import_preview.ROLE_TITLES)}. May be repeated.",
)
@click.option(
    "--label",
    "labels",
    metavar="VALUE=LABEL",
    multiple=True,
    help="What a label value means, or with * the label of all rows. May be repeated.",
)
@click.option("--field", "fields", metavar="COLUMN", multiple=True, help="Make a column a field.")
@click.option("--as-new", is_flag=True, help="Add a later version of a source beside the earlier.")
@click.option("--idiom", default="", help="For a file that does not name its idioms.")
@click.option("--first-index", type=click.IntRange(0, 1), help="What token indexes count from.")
@click.option("--annotator", help="Who has filled in a table that comes back.")
@click.option("--checked", is_flag=True, help="A person has checked the labels from a model.")
@click.option("--skip-bad-rows", is_flag=True, help="Import a file without its bad rows.")
@click.option("--preview", is_flag=True, help="Only show how the files are understood.")
@json_option
def import_corpora(
    path: Path,
    paths: tuple[Path, ...],
    format: str | None,
    corpus: str | None,
    split: Split | None,
    language: str | None,
    only_language: str | None,
    any_language: bool,
    encoding: str | None,
    columns: tuple[str, ...],
    labels: tuple[str, ...],
    fields: tuple[str, ...],
    as_new: bool,
    idiom: str,
    first_index: int | None,
    annotator: str | None,
    checked: bool,
    skip_bad_rows: bool,
    preview: bool,
    as_json: bool,
) -> None:
    """Import files or folders, creating the project if need be."""
    options = ImportOptions(
        format=format,
        corpus=corpus,
        split=split,
        encoding=encoding,
        language=language,
        choices=import_preview.typed_choices(columns, labels, idiom, first_index, fields),
        as_new=as_new,
        annotator=None if annotator is None else checked_person(annotator),
        skip_bad_rows=skip_bad_rows,
        checked=checked,
        any_language=any_language,
        only_language=only_language,
    )
    with Project.open(path, warn) if path.exists() else nullcontext() as project:
        with ProgressLine() as progress:
            target = Target.of(project) if project else None
            reading = preview_corpora(paths, options, progress, target)
        if preview:
            shown = import_preview.Preview(reading)
            report(shown.as_json(), shown.summary(), as_json=as_json)
            return
        reading.check()
        result = add_corpora(project, reading) if project else import_into(path, reading, warn)
    for reason in result.skipped:
        warn(f"Skipped {reason}")
    for each in described_once(reading.bad_rows):
        warn(f"Left out {each}")
    for warning in result.warnings:
        warn(f"Warning: {warning}")
    lines = [*result.summary(), *result.understood]
    if reading.language != reading.target.language:
        lines.append(describe_language(reading.language))
    report(asdict(result), lines, as_json=as_json)


COMMANDS = [import_corpora]
