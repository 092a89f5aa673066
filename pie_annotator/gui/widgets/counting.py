"""Works out a view's figures without a dialog, and without stalling the window."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.worker import on_a_thread, precedence
from pie_annotator.workflows.lists.blindness import Perspective

_Figures = TypeVar("_Figures")
COUNTING = tr("Counting…")
_POLL_MILLISECONDS = 30


class Counting(Generic[_Figures]):
    """Computes a view's figures, and presents only the result of the latest request."""

    def __init__(self, owner: QWidget, present: Callable[[_Figures], None]) -> None:
        self._present = present
        self._outcome: Future[_Figures] | None = None
        self._next: Callable[[], _Figures] | None = None
        self._timer = QTimer(owner, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)

    def ask(self, count: Callable[[Perspective], _Figures], perspective: Perspective) -> None:
        """Compute and present the figures. `count` may run on a thread, so it holds no widget."""
        if perspective.project.is_large:
            self._next = partial(count, perspective.snapshot())
            self._timer.start()
            self._poll()
        else:
            # A small project is counted at once, since a thread would only make the figures
            # flicker.
            self._present(count(perspective))

    def _poll(self) -> None:
        if (outcome := self._outcome) and not outcome.done():
            return
        if self._next:
            self._outcome, self._next = on_a_thread(self._next), None
        elif outcome:
            self._timer.stop()
            self._outcome = None
            with precedence():
                self._present(outcome.result())
