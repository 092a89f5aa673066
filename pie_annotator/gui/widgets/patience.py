"""Keeps the window alive during work that the next key has to wait for."""

import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication, QDialog, QProgressBar, QWidget

from pie_annotator.gui.widgets.basic import Line, column
from pie_annotator.workflows.jobs.worker import on_a_thread, precedence

_Result = TypeVar("_Result")
_UNNOTICED_SECONDS = 0.02
# Keys pressed within this time are queued. After it a modal box drops them, since they would act on
# something that the user has not seen.
_SECONDS_BEFORE_THE_BOX = 1.5
_Flag = QEventLoop.ProcessEventsFlag


def patiently(parent: QWidget, title: str, work: Callable[[], _Result]) -> _Result:
    """Run `work` on another thread and return its result, repainting the window meanwhile.

    Keys and timers wait, so that `work` has the project to itself.
    """
    if threading.current_thread() is not threading.main_thread():
        return work()
    with precedence():
        outcome = on_a_thread(work)
        try:
            if not wait([outcome], _UNNOTICED_SECONDS).done:
                _paint_until_done(parent.window(), title, outcome)
        finally:
            wait([outcome])
    return outcome.result()


def _paint_until_done(window: QWidget, title: str, outcome: Future[_Result]) -> None:
    began, flags = time.monotonic(), _Flag.ExcludeUserInputEvents
    with ExitStack() as cleanup:
        cleanup.enter_context(_timers_paused())
        QApplication.setOverrideCursor(Qt.CursorShape.BusyCursor)
        cleanup.callback(QApplication.restoreOverrideCursor)
        while not outcome.done():
            if flags != _Flag.AllEvents and time.monotonic() - began > _SECONDS_BEFORE_THE_BOX:
                box, flags = _Box(window, title), _Flag.AllEvents
                cleanup.callback(box.deleteLater)
                cleanup.callback(box.accept)
                box.show()
            QApplication.processEvents(flags)
            wait([outcome], _UNNOTICED_SECONDS)


@contextmanager
def _timers_paused() -> Iterator[None]:
    windows = (each for each in QApplication.topLevelWidgets() if not each.parent())
    timers = [each for window in windows for each in window.findChildren(QTimer) if each.isActive()]
    for each in timers:
        each.stop()
    try:
        yield
    finally:
        for each in timers:
            each.start()


class _Box(QDialog):
    def __init__(self, window: QWidget, title: str) -> None:
        super().__init__(window, modal=True)
        self.setWindowTitle(title)
        self.setMinimumWidth(420)
        bar = QProgressBar(maximum=0, textVisible=False)
        bar.setAccessibleName(title)
        self.setLayout(column(Line(f"{title}…"), bar, margin=12))

    def reject(self) -> None:
        """Ignore Esc and Close, since the work cannot be interrupted."""
