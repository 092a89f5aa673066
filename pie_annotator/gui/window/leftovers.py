"""Frees the memory of closed projects in slices. The garbage collector would take seconds."""

import time
from collections import deque
from collections.abc import Iterable, Iterator

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from pie_annotator.domain import Instance
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.jobs.worker import precedence
from pie_annotator.workflows.project.project import Project

_SLICE_SECONDS = 0.005
_PAUSE_MILLISECONDS = 10
_FREED_AT_ONCE = 200
# Each step yields whether the next one has to wait for the timer.
_Steps = Iterator[bool]


class Leftovers:
    def __init__(self, window: QWidget) -> None:
        self._jobs: deque[_Steps] = deque()
        # These are closed, but their threads may still be finishing a step.
        self._closed_work: list[BackgroundWork] = []
        self._timer = QTimer(window, interval=_PAUSE_MILLISECONDS)
        self._timer.timeout.connect(self._go_on)

    def take_page(self, page: QWidget) -> None:
        page.deleteLater()
        self._add(_once_deleted(page, page.findChildren(QObject)))

    def take_project(self, project: Project, background: BackgroundWork) -> None:
        """Close and free the project. Call `take_page` first, and use no instance afterwards."""
        background.close()
        project.close()
        self._closed_work.append(background)
        self._add(self._emptying(project, background))

    def join(self) -> None:
        for background in self._closed_work:
            background.join()

    def _add(self, job: _Steps) -> None:
        self._jobs.append(job)
        self._timer.start()

    @precedence()
    def _go_on(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        for waits in self._jobs[0]:
            if waits or time.monotonic() > until:
                return
        self._jobs.popleft()
        if not self._jobs:
            self._timer.stop()

    def _emptying(self, project: Project, background: BackgroundWork) -> _Steps:
        while background.running:
            yield True
        self._closed_work.remove(background)
        # Empty the objects, since an old dialog may still refer to them.
        owners = [background.evidence.crosscheck, background.evidence, project]
        tables = [table for owner in filter(None, owners) for table in _take_tables(owner)]
        yield from _breaking_cycles(
            [background.checker, background.scorer, background.analyst, background]
        )
        while tables:
            yield from _freeing(list(tables.pop().values()))


def _once_deleted(page: QWidget, parts: Iterable[QObject]) -> _Steps:
    while isValid(page):
        yield True
    yield from _breaking_cycles([page, *parts])


def _breaking_cycles(owners: Iterable[object]) -> _Steps:
    """Delete the objects' attributes, whose cycles would keep them and their data alive."""
    for attributes in map(vars, owners):
        while attributes:
            attributes.popitem()
            yield False


def _take_tables(owner: object) -> list[dict[object, object]]:
    attributes = vars(owner)
    return [attributes.pop(name) for name in [*attributes] if type(attributes[name]) is dict]


def _freeing(values: list[object]) -> _Steps:
    while values:
        for each in values[-_FREED_AT_ONCE:]:
            # Empty the instances, since some stay reachable: importing torch or matplotlib leaves
            # the callers' frames behind.
            if isinstance(each, Instance):
                vars(each).clear()
        del values[-_FREED_AT_ONCE:]
        yield False
