"""The commands that open the window."""

from pathlib import Path

import click

from pie_annotator.gui.preflight import check_desktop
from pie_annotator.workflows.preferences import Preferences


def show(path: Path | None = None, *, demo: bool = False) -> None:
    check_desktop()
    from pie_annotator.gui.translation import choose_language

    choose_language(Preferences.load().interface_language)
    from pie_annotator.gui.application import run
    from pie_annotator.workflows.demo import demo_project
    from pie_annotator.workflows.project import Project

    path = demo_project() if demo else path
    run(Project.open(path) if path else None)


@click.command("open")
@click.argument("path", metavar="PROJECT", type=click.Path(path_type=Path, readable=False))
def open_project(path: Path) -> None:
    """Open a project in the window."""
    show(path)


@click.command()
def demo() -> None:
    """Open the demo project in the window."""
    show(demo=True)


COMMANDS = [open_project, demo]
