"""Dialogs with progress, time left and Cancel, for work that the user has started."""

from collections.abc import Callable
from typing import Any, TypeVar

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from pie_annotator.domain import Progress
from pie_annotator.errors import PieError
from pie_annotator.giving_way import precedence
from pie_annotator.gui.widgets import jobs
from pie_annotator.gui.widgets.basic import STRETCH, Line, button, column, row
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.news import announce
from pie_annotator.workflows.jobs.pace import Pace
from pie_annotator.workflows.jobs.runner import Job

_Result = TypeVar("_Result")
_MILLISECONDS_BEFORE_SHOWING = 300


class _ProgressDialog(QDialog):
    """Shows a job's progress. When that is done, it closes and calls `proceed`."""

    def __init__(
        self, parent: QWidget, title: str, job: Job[Any], proceed: Callable[[], object]
    ) -> None:
        super().__init__(parent)
        self._owner, self._job, self._proceed = parent, job, proceed
        self._pace, self.pending = Pace(), True
        self._line, self._bar = Line(f"{title}…"), QProgressBar(maximum=0, textVisible=False)
        self._cancel = button(tr("Cancel"), self.reject)
        self.setWindowTitle(title)
        self._bar.setAccessibleName(title)
        self.setMinimumWidth(420)
        self.setLayout(column(self._line, self._bar, row(STRETCH, self._cancel), margin=12))

    def done(self, result: int) -> None:
        self.pending = False
        super().done(result)
        self.deleteLater()

    def _follow(self) -> None:
        if self.pending and self._job.done:
            self.accept()
            if not self._job.cancelled or self._job.result is not None:
                with errors_shown(self._owner.window()), precedence():
                    self._proceed()
        elif (activity := self._job.activity).stage:
            self._line.say(self._pace.describe(activity.stage, activity.done, activity.total))
            self._bar.setRange(0, activity.total)
            self._bar.setValue(activity.done)


class Waiting(_ProgressDialog):
    """Waits for a job while labelling goes on. It shows only if that takes a while."""

    def __init__(
        self, parent: QWidget, title: str, job: Job[_Result], proceed: Callable[[_Result], object]
    ) -> None:
        super().__init__(parent, title, job, lambda: proceed(jobs.outcome(job)))
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.rejected.connect(lambda: job.cancel())
        jobs.window_jobs().news.connect(self._follow)
        QTimer.singleShot(_MILLISECONDS_BEFORE_SHOWING, self, self._appear)

    def _appear(self) -> None:
        self.setVisible(self.pending)


class _Blocking(_ProgressDialog):
    """Keeps keys and clicks from the window while a job has the project to itself."""

    def __init__(
        self, parent: QWidget, title: str, job: Job[Any], proceed: Callable[[], None]
    ) -> None:
        super().__init__(parent, title, job, proceed)
        self.setWindowModality(Qt.WindowModality.ApplicationModal)
        self._cancel.hide()
        jobs.window_jobs().exclusive = job
        jobs.window_jobs().progressed.connect(self._follow)
        # It blocks at once, but is seen only if the job takes a while.
        self.setWindowOpacity(0)
        QTimer.singleShot(_MILLISECONDS_BEFORE_SHOWING, self, self._appear)
        self.show()

    def _appear(self) -> None:
        self.setWindowOpacity(1)

    def _follow(self) -> None:
        # Only work that reports its progress can be interrupted.
        self._cancel.setVisible(bool(self._job.activity.stage))
        super()._follow()

    def accept(self) -> None:
        if jobs.window_jobs().exclusive is self._job:
            jobs.window_jobs().exclusive = None
        announce()
        super().accept()

    def reject(self) -> None:
        """Ask the job to stop, and stay until it has."""
        if self._job.activity.stage:
            self._job.cancel()


def in_background(
    parent: QWidget,
    title: str,
    work: Callable[[Progress], _Result],
    proceed: Callable[[_Result], object],
    *resting: QWidget,
) -> None:
    """Run `work` as a job while labelling goes on, then pass its result to `proceed`.

    `work` must not change the project. The widgets in `resting` are disabled meanwhile.
    """
    waiting = Waiting(parent, title, jobs.window_jobs().submit(work), proceed)
    for each in resting:
        each.setEnabled(False)
        waiting.finished.connect(lambda _, widget=each: widget.setEnabled(True))


def exclusively(
    parent: QWidget,
    title: str,
    work: Callable[[Progress], _Result],
    proceed: Callable[[_Result], object] = lambda result: None,
    failed: Callable[[PieError], object] | None = None,
) -> None:
    """Run `work` as a job that has the project to itself, then pass its result to `proceed`.

    Quick work is over when this returns, and raises its error here unless `failed` takes it.
    """
    with precedence():
        job = jobs.window_jobs().submit(work, "exclusive", gives_way=False)
        job.wait(jobs.UNNOTICED_SECONDS)

    def finish() -> None:
        if failed and isinstance(job.error, PieError):
            failed(job.error)
        else:
            proceed(jobs.outcome(job))

    if job.done:
        finish()
    else:
        _Blocking(parent.window(), title, job, finish)
