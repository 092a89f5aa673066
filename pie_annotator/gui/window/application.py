"""Starts Qt and runs the window until it closes."""

import gc
import signal
import sys
import threading
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from pie_annotator.gui.platform.faults import faults_shown
from pie_annotator.gui.platform.translation import translate_qt
from pie_annotator.gui.window.main_window import TITLE, MainWindow
from pie_annotator.workflows.system.paths import resource

# A repaint takes the GIL hundreds of times, and by default waits 5 ms for a busy worker each time.
_SWITCH_SECONDS = 0.0002
_COLLECT_MILLISECONDS = 500
_FLOOD = 10_000


def create_application() -> QApplication:
    application = QApplication(sys.argv[:1])
    application.setApplicationName(TITLE)
    application.setDesktopFileName("pie-annotator")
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


class _FileOpener(QObject):
    """macOS names a double-clicked file in an event, and not on the command line."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._window.open_or_explain(Path(event.file()))
        return False


def run(path: Path | None, *, in_a_terminal: bool) -> None:
    application = create_application()
    window = MainWindow()
    if sys.platform == "darwin":
        application.installEventFilter(_FileOpener(window))
    # A timer of the window's, which rests while a long piece of work has the project.
    ending = QTimer(window, interval=_COLLECT_MILLISECONDS)
    signalled = threading.Event()
    ending.timeout.connect(lambda: signalled.is_set() and application.quit())
    ending.start()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *details: signalled.set())
    try:
        with faults_shown(window):
            if path:
                (window.open_project if in_a_terminal else window.open_or_explain)(path)
            window.show()
            application.exec()
    finally:
        window.shut_down()
