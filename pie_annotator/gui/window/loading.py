"""Reads the rest of a large project in slices, between which its first instances are labelled."""

import time
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pie_annotator.errors import StorageError
from pie_annotator.gui.widgets.patience import patiently
from pie_annotator.i18n import tr
from pie_annotator.workflows.project.project import Project

_SLICE_SECONDS = 0.005
# Loading pauses this long, so that the first paint and the one after a key are not delayed.
_REST_MILLISECONDS = 60
_RETRY_MILLISECONDS = 2000


class Loading:
    def __init__(
        self,
        page: QWidget,
        project: Project,
        done: Callable[[], None],
        failed: Callable[[StorageError], None],
    ) -> None:
        self._page, self._project, self._done, self._failed = page, project, done, failed
        self._steps: Iterator[None] = project.completing()
        self._timer = QTimer(page, singleShot=True)
        self._timer.timeout.connect(self._go_on)
        if project.is_excerpt:
            self._timer.start(_REST_MILLISECONDS)

    def give_way(self) -> None:
        if self._timer.isActive():
            self._timer.start(_REST_MILLISECONDS)

    def stop(self) -> None:
        self._timer.stop()

    def finish(self) -> None:
        """Load the rest now, for an action that needs the whole project."""
        if self._project.is_excerpt:
            patiently(self._page, tr("Loading the project"), partial(self._read, float("inf")))
            self.stop()
            self._done()

    def _go_on(self) -> None:
        try:
            self._read(until=time.monotonic() + _SLICE_SECONDS)
        except StorageError as error:
            self._timer.start(_RETRY_MILLISECONDS)
            self._failed(error)
            return
        if self._project.is_excerpt:
            self._timer.start(0)
        else:
            self._done()

    def _read(self, until: float) -> None:
        try:
            for _ in self._steps:
                if time.monotonic() > until:
                    return
        except BaseException:
            self._steps = self._project.completing()
            raise
