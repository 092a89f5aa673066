"""Works out a view's figures without a dialog, and without stalling the window."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pie_annotator.wording import tr
from pie_annotator.workflows.desk import Desk

_Figures = TypeVar("_Figures")
COUNTING = tr("Counting…")
_POLL_MILLISECONDS = 30
_thread = ThreadPoolExecutor(1, "Counting")


class Counting(Generic[_Figures]):
    """Presents only what was asked for last."""

    def __init__(self, owner: QWidget, present: Callable[[_Figures], None]) -> None:
        self._present = present
        self._outcome: Future[_Figures] | None = None
        self._timer = QTimer(owner, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    def ask(self, count: Callable[[Desk], _Figures], desk: Desk) -> None:
        """`count` may run on another thread, so it must hold no widget."""
        if self._outcome:
            self._outcome.cancel()
        if desk.project.is_large:
            self._outcome = _thread.submit(count, desk.snapshot())
            self._timer.start()
        else:
            # It takes a moment, and another thread would only make the figures flicker.
            self._timer.stop()
            self._present(count(desk))

    def _poll(self) -> None:
        if (outcome := self._outcome) and outcome.done():
            self._timer.stop()
            self._outcome = None
            self._present(outcome.result())
