"""Times the Analysis view on 10,000 predicted instances, from its key to its painted table."""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from harness import Targets, arguments, konvens_project, run, workplace
from PySide6.QtCore import QEventLoop, QTimer

from pie_annotator.gui.window.application import create_application
from pie_annotator.gui.window.main_window import MainWindow

INSTANCES, OPENINGS = 10_000, 5


def wait_until(holds: Callable[[], object]) -> None:
    loop, timer = QEventLoop(), QTimer(interval=5)
    timer.timeout.connect(lambda: holds() and loop.quit())
    timer.start()
    loop.exec()


def open_once(project: Path) -> None:
    """In a process of its own, which has yet to load pandas."""
    application, window = create_application(), MainWindow()
    window.open_project(project)
    window.show()
    wait_until(lambda: window.page)
    page = window.page
    assert page
    evidence, model = page.background.evidence, page.background.active.model.card.id
    wait_until(lambda: not (evidence.lacking("predicted", model) or evidence.lacking("parses")))
    wait_until(
        lambda: (
            page.background.checker.near_duplicates_known and not page.background.predicting.stage
        )
    )
    began = time.perf_counter()
    window.commands["analysis"].trigger()
    wait_until(lambda: page.views.analysis.study)
    window.repaint()
    print(time.perf_counter() - began, page.views.analysis.heading.text())
    window.commands["annotate"].trigger()
    window.close()
    window.shut_down()
    application.quit()


def main() -> None:
    corpora, targets, times = arguments(__doc__).parse_args().corpora, Targets(), []
    with workplace() as folder:
        project = konvens_project(corpora, folder)
        run("import", project, corpora / "konvens-extra")
        for file in sorted((corpora / "colf-vid-1.0").glob("*.txt")):
            if run("status", project)["instances"] >= INSTANCES:
                break
            run("import", project, file)
        run("train", project, "--no-starter")
        for _ in range(OPENINGS):
            command = [sys.executable, __file__, "--open", project]
            print(line := subprocess.check_output(command, text=True).strip())
            times.append(float(line.split()[0]))
    targets.at_most(f"Opening the view, slowest of {OPENINGS}, s", max(times), 2)
    targets.finish()


if __name__ == "__main__":
    open_once(Path(sys.argv[2])) if sys.argv[1:2] == ["--open"] else main()
