"""The commands that open the window."""

from pathlib import Path

import click

from pie_annotator.cli.console import project_argument
from pie_annotator.gui.preflight import check_desktop
from pie_annotator.workflows.demo import demo_project
from pie_annotator.workflows.project import Project


def show(project: Project | None) -> None:
    check_desktop()
    from pie_annotator.gui.application import run

    run(project)


@click.command("open")
@project_argument
def open_project(path: Path) -> None:
    """Open a project in the window."""
    show(Project.open(path))


@click.command()
def demo() -> None:
    """Open the demo project in the window."""
    show(Project.open(demo_project()))


COMMANDS = [open_project, demo]
