"""A dialog with progress, time left and Cancel, for work that the user has started."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from pie_annotator.domain import Progress
from pie_annotator.errors import Cancelled
from pie_annotator.gui.widgets.basic import STRETCH, Line, button, column, row
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.pace import Pace
from pie_annotator.workflows.jobs.worker import Activity, on_a_thread, precedence, rest_if_asked

_Result = TypeVar("_Result")
_POLL_MILLISECONDS = 50
_POLLS_BEFORE_SHOWING = 6


class Waiting(QDialog):
    """Polls `check` until it returns None, then calls `proceed`. Labelling goes on meanwhile."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        check: Callable[[], Activity | None],
        proceed: Callable[[], None],
    ) -> None:
        super().__init__(parent)
        self._owner, self._check, self._proceed = parent, check, proceed
        self._pace, self._polls = Pace(), 0
        self._line, self._bar = Line(), QProgressBar(textVisible=False)
        self.setWindowTitle(title)
        self._bar.setAccessibleName(title)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMinimumWidth(420)
        self.setLayout(
            column(
                self._line, self._bar, row(STRETCH, button(tr("Cancel"), self.reject)), margin=12
            )
        )
        self._timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._timer.timeout.connect(self._poll)
        self.finished.connect(self._timer.stop)
        self.finished.connect(self.deleteLater)
        self._timer.start()

    @property
    def pending(self) -> bool:
        return self._timer.isActive()

    def _poll(self) -> None:
        activity = self._check()
        if activity is None:
            self.accept()
            with errors_shown(self._owner.window()), precedence():
                self._proceed()
            return
        self._line.say(
            activity.problem or self._pace.describe(activity.stage, activity.done, activity.total)
        )
        self._bar.setRange(0, activity.total)
        self._bar.setValue(activity.done)
        self._polls += 1
        if self._polls == _POLLS_BEFORE_SHOWING:
            self.show()


def in_background(
    parent: QWidget,
    title: str,
    work: Callable[[Progress], _Result],
    proceed: Callable[[_Result], None],
    *resting: QWidget,
) -> None:
    """Run `work` on a thread with a progress dialog, then pass its result to `proceed`.

    `work` must not touch the project. The widgets in `resting` are disabled meanwhile.
    """
    activity, abandoned = Activity(title), threading.Event()

    def progress(stage: str, done: int = 0, total: int = 0) -> None:
        nonlocal activity
        rest_if_asked()
        if abandoned.is_set():
            raise Cancelled
        activity = Activity(stage, done, total)

    outcome = on_a_thread(job := partial(work, progress))
    waiting = Waiting(
        parent,
        title,
        lambda: None if outcome.done() else activity,
        lambda: proceed(outcome.result()),
    )
    waiting.rejected.connect(abandoned.set)
    for each in resting:
        each.setEnabled(False)
        waiting.finished.connect(lambda _, widget=each: widget.setEnabled(True))
    _keep_until_done(outcome, job)


def _keep_until_done(outcome: Future[_Result], held: object) -> None:
    """Keep `held` alive until the work ends, so that it is dropped on the window's thread.

    PySide disconnects a receiver on the thread that drops it, and on another that can deadlock.
    """
    if not outcome.done():
        QTimer.singleShot(_POLL_MILLISECONDS, lambda: _keep_until_done(outcome, held))
