"""Takes the pictures in docs/images/ anew, from the demo and with the real models.

python packaging/screenshots.py
"""

import os
import random
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageQt
from PySide6.QtWidgets import QApplication, QMessageBox, QWidget

from pie_annotator.domain import Label
from pie_annotator.formats.tables import write_table
from pie_annotator.gui.files.preview_dialog import PreviewDialog
from pie_annotator.gui.window.application import create_application
from pie_annotator.gui.window.main_window import MainWindow
from pie_annotator.gui.window.project_page import ProjectPage
from pie_annotator.workflows.importing.demo import demo_project
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.paths import resource
from pie_annotator.workflows.system.preferences import Preferences

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SIZE = 1366, 740
PATIENCE_SECONDS = 900
SELECTED = range(5)


def wait_for(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError
        QApplication.processEvents()
        time.sleep(0.01)


def shoot(widget: QWidget, name: str) -> None:
    settled = time.monotonic() + 2
    wait_for(lambda: time.monotonic() > settled)
    # A palette of 256 colours makes the file much smaller.
    picture = ImageQt.fromqpixmap(widget.grab()).convert("RGB")
    picture = picture.quantize(method=Image.Quantize.MEDIANCUT, dither=Image.Dither.NONE)
    picture.save(IMAGES / f"{name}.png", optimize=True)


def opened(window: MainWindow, path: Path) -> ProjectPage:
    window.open_project(path)
    wait_for(lambda: window.page and window.page.project.path == path)
    assert window.page
    return window.page


def is_idle(page: ProjectPage) -> bool:
    """Tell whether the project has its own model, and that has predicted everything."""
    work = page.background
    return bool(work.active.number) and not (work.training or work.predicting.stage)


def label_and_review(window: MainWindow) -> None:
    page = opened(window, demo_project())
    project = page.project
    project.change_settings(blind_share=0)
    wait_for(lambda: is_idle(page))
    page.view.enter()
    page.view.navigate(lambda: page.view.worklist.go_to(project.find("demo-001").id))
    wait_for(lambda: not page.view.scenes.waits)
    shoot(window, "annotate")
    page.view.card.hints[0].dismiss.click()

    window.commands["list"].trigger()
    table = page.view.table
    page.view.queue.switch_to("unlabelled")
    page.view.enter()
    table.sort_by("model", also=False)
    table.sort_by("idiom", also=True)
    table.select_rows(SELECTED)
    table.scrollToTop()
    page.view.last_change.say("")
    shoot(window, "list")

    first, second = page.annotator, Annotator(project, "B")
    first.judge(project.find("demo-001").id, Label.FIGURATIVE)
    first.judge(project.find("demo-002").id, Label.FIGURATIVE)
    # A slip, for Review to find.
    first.judge(project.find("demo-013").id, Label.FIGURATIVE)
    window.commands["review"].trigger()
    wait_for(lambda: page.view.scene)
    shoot(window, "review")

    for person, label in ((first, Label.LITERAL), (second, Label.FIGURATIVE)):
        person.judge(disputed := project.find("demo-003").id, label)
    second.write_note(disputed, "No train: the council stops a building project.")
    window.commands["adjudicate"].trigger()
    shoot(window, "adjudicate")


def import_and_count(window: MainWindow, folder: Path) -> None:
    """Show the demo's labelled sentences as a linguist's workbook, with years that are made up."""
    rows = [line.split("\t") for line in resource("demo.tsv").read_text("utf-8").splitlines()]
    chance, table = random.Random(0), [["Nr", "Idiom", "Beleg", "Jahr", "Lesart"]]
    words = {"literally": ["wörtlich"], "figuratively": ["idiomatisch"] * 3 + ["metaphorisch"]}
    for n, (_, idiom, label, text) in enumerate((e for e in rows if e[2] in words), start=1):
        typed = re.sub(r" (?=[.,!?])", "", text)
        table.append([n, idiom, typed, chance.randint(1970, 2019), chance.choice(words[label])])
    (path := folder / "Belege.xlsx").write_bytes(write_table(path, table))
    Project.create(folder / "Study.pie").close()
    page = opened(window, folder / "Study.pie")
    page.import_paths([path], ImportOptions())
    wait_for(lambda: window.findChild(PreviewDialog))
    shoot(preview := window.findChild(PreviewDialog), "import")
    preview.proceed.click()
    wait_for(lambda: window.findChild(QMessageBox))
    window.findChild(QMessageBox).accept()
    window.commands["results"].trigger()
    view = page.views.results
    view.across.choose("label")
    view.down.choose("Jahr:decade")
    view.count()
    wait_for(lambda: is_idle(page) and not view.picture.pixmap.isNull())
    shoot(window, "results")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= dict.fromkeys(("PIE_CONFIG_DIR", "PIE_DATA_DIR"), folder)
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
        Preferences(annotator="A", interface_language="en", theme="light").save()
        create_application()
        window = MainWindow()
        window.showNormal()
        window.resize(*SIZE)
        label_and_review(window)
        import_and_count(window, Path(folder))
        window.shut_down()


if __name__ == "__main__":
    main()
