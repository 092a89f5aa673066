"""The commands that open the window."""

from pathlib import Path

import click

from pie_annotator.gui.platform.preflight import check_desktop
from pie_annotator.workflows.system.preferences import Preferences


def show(path: Path | None = None, *, demo: bool = False, desktop: bool = False) -> None:
    check_desktop()
    from pie_annotator.gui.platform.translation import choose_language

    choose_language(Preferences.load().interface_language)
    from pie_annotator.gui.window.application import run
    from pie_annotator.workflows.importing.demo import demo_project

    run(demo_project() if demo else path, in_a_terminal=not desktop)


@click.command("open")
@click.argument("path", metavar="PROJECT", type=click.Path(path_type=Path, readable=False))
@click.option("--desktop", is_flag=True, help="Say in the window if it cannot be opened.")
def open_project(path: Path, desktop: bool) -> None:
    """Open a project in the window."""
    show(path, desktop=desktop)


@click.command()
def demo() -> None:
    """Open the demo project in the window."""
    show(demo=True)


COMMANDS = [open_project, demo]
