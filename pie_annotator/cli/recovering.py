"""The command that decides what becomes of the work that an older copy lacks."""

from pathlib import Path

import click

from pie_annotator.cli.console import json_option, project_argument, report, warn
from pie_annotator.workflows.project.older_copies import count_labels, missing_from
from pie_annotator.workflows.project.project import HOW_TO_RECOVER, Project
from pie_annotator.workflows.recovery import restoring


@click.command()
@project_argument
@click.option("--leave-out", is_flag=True, help="Go on without that work, and stop offering it.")
@json_option
def recover(path: Path, leave_out: bool, as_json: bool) -> None:
    """Put back the work that was lost when an older copy replaced the project."""
    with Project.open(path, lambda text: warn(text.removesuffix(HOW_TO_RECOVER))) as project:
        if not (missing := missing_from(project.file, project.backups)):
            lines = ["The project lacks nothing that this computer has saved in it."]
        elif leave_out:
            restoring.discard_missing(project)
            lines = ["That is left out now."]
        else:
            lines = restoring.recover(project, missing)
        back = (
            [each for each in missing.events if project.file.has_event(each.id)] if missing else []
        )
    report({"labels": count_labels(back)}, lines, as_json=as_json)


COMMANDS = [recover]
