"""Starts Qt and runs the window until it closes."""

import gc
import signal
import sys
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from pie_annotator.gui.main_window import TITLE, MainWindow
from pie_annotator.gui.messages import show_error
from pie_annotator.gui.translation import translate_qt
from pie_annotator.wording import tr
from pie_annotator.workflows.places import resource
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.worker import explain

# A repaint takes the GIL hundreds of times, and by default waits 5 ms for a busy worker each time.
_SWITCH_SECONDS = 0.0002
_COLLECT_MILLISECONDS = 500
_FLOOD = 10_000


def create_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName(TITLE)
    translate_qt(application)
    application.setWindowIcon(QIcon(str(resource("icon.svg"))))
    sys.setswitchinterval(_SWITCH_SECONDS)
    # A collection on a worker could destroy Qt objects there, so only this thread collects.
    gc.disable()
    collector = QTimer(application, interval=_COLLECT_MILLISECONDS)
    collector.timeout.connect(_collect_new_garbage)
    collector.start()
    return application


def _collect_new_garbage() -> None:
    """A full collection walks all of torch and the corpus, which takes longer than a key press."""
    # So does a flood of new objects, and that is torch, a corpus or predictions, not garbage.
    if gc.get_count()[0] > _FLOOD:
        gc.freeze()
    gc.collect(0)


def run(project: Project | None) -> None:
    application = create_application()
    window = MainWindow()

    def present(
        kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        show_error(
            window,
            tr("{problem}\n\nEvery label that you have given is saved.", problem=explain(error)),
        )

    sys.excepthook = present
    for ending in (signal.SIGINT, signal.SIGTERM):
        signal.signal(ending, lambda *details: QTimer.singleShot(0, application.quit))
    try:
        if project:
            window.show_project(project)
        window.show()
        application.exec()
    finally:
        sys.excepthook = sys.__excepthook__
        window.shut_down()
