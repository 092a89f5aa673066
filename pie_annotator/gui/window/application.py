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
    """Collect only new objects, since walking torch and the corpus would delay a key press."""
    # A flood of new objects is slow too, and is torch, a corpus or predictions, so freeze it.
    if gc.get_count()[0] > _FLOOD:
        gc.freeze()
    gc.collect(0)


class _FileOpener(QObject):
    """Opens a file double-clicked on macOS, which sends an event and not an argument."""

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
    # The timer belongs to the window, so that it pauses while long work has the project.
    ending = QTimer(window, interval=_COLLECT_MILLISECONDS)
    signalled = threading.Event()

    def quit_if_signalled() -> None:
        if signalled.is_set():
            application.quit()

    ending.timeout.connect(quit_if_signalled)
    ending.start()
    for each in (signal.SIGINT, signal.SIGTERM):
        signal.signal(each, lambda *details: signalled.set())
    try:
        with faults_shown(window):
            if path and in_a_terminal:
                window.open_project(path)
            elif path:
                window.open_or_explain(path)
            window.show()
            application.exec()
    finally:
        window.shut_down()
