"""Opens a project in the real window and labels by keys, printing what happens as JSON lines.

The benchmarks of the window run this as a process of its own.
"""

import argparse
import json
import random
import sys
import time
import traceback
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest

from pie_annotator.domain import LABELS
from pie_annotator.gui.platform.preflight import check_desktop
from pie_annotator.gui.window.application import create_application
from pie_annotator.gui.window.main_window import MainWindow

SWITCHED = ("informative", "likely-literal", "unlabelled", "random")


def say(**facts: object) -> None:
    print(json.dumps(facts), flush=True)


class Typist(QObject):
    """A key's time counts from when it was due, so a window that is busy cannot hide it."""

    def __init__(self, window: MainWindow, options: argparse.Namespace) -> None:
        super().__init__(window)
        assert window.page
        self._window, self._page, self._options = window, window.page, options
        if options.review:
            window.commands["review"].trigger()
        self._view = window.page.view
        self._left, self._due = options.keys, 0.0
        self._pressed: dict[str, object] | None = None
        self._opened = False
        self._next_key = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._next_key.timeout.connect(self._press)
        self._view.card.sentence.painted.connect(self._painted)

    def _painted(self) -> None:
        scene = self._view.card.sentence.scene
        moved_on = self._pressed and scene and scene.instance.id != self._pressed["id"]
        if moved_on or not self._opened:
            # Posted, so that it comes after the rest of the window is painted and flushed.
            QTimer.singleShot(0, self, self._shown)

    def _shown(self) -> None:
        if not self._opened:
            self._opened = True
            say(opened=time.time())
            self._begin_when_ready()
        elif self._pressed:
            say(**self._pressed, seconds=time.perf_counter() - self._due)
            self._pressed = None
            self._plan_key()

    def _begin_when_ready(self) -> None:
        background = self._page.background
        lacking = background.evidence.lacking("predicted", background.active.model.card.id)
        busy = background.parsing.stage or lacking
        if self._options.settle and busy:
            QTimer.singleShot(500, self, self._begin_when_ready)
        else:
            self._plan_key()

    def _plan_key(self) -> None:
        if not self._left:
            self._window.close()
            return
        self._left -= 1
        pause = round(random.uniform(0.5, 1.5) * self._options.pause)
        self._due = time.perf_counter() + pause / 1000
        self._next_key.start(pause)

    def _press(self) -> None:
        view, background = self._view, self._page.background
        assert view.scene
        number = random.choice((0, 1, 1, 1))
        self._pressed = {
            "id": view.scene.instance.id,
            "label": LABELS[number],
            "queue": view.worklist.selection.queue,
            "similar": len(view.similar.similar),
            "stage": background.predicting.stage,
            "busy": background.training or background.checker.busy,
            "model": background.active.number,
        }
        if self._options.switch:
            view.queue.choose(SWITCHED[(SWITCHED.index(view.queue.value) + 1) % len(SWITCHED)])
            view.queue.activated.emit(view.queue.currentIndex())
            return
        key = Qt.Key.Key_X if self._options.reject else Qt.Key(Qt.Key.Key_1 + number)
        QTest.keyClick(self._window.windowHandle(), key)
        if self._options.review and not background.checker.busy:
            self._page.views.review.again.click()


def drive(project: Path, take_over: Callable[[MainWindow], object]) -> None:
    check_desktop()
    application = create_application()
    # Qt would print an error and wait for ever.
    sys.excepthook = lambda *error: (traceback.print_exception(*error), application.exit(1))
    window = MainWindow()
    window.open_project(project, lambda: (take_over(window), window.activateWindow()))
    window.show()
    window.activateWindow()
    status = application.exec()
    window.shut_down()
    sys.exit(status)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--keys", type=int, default=0)
    parser.add_argument("--pause", type=int, default=100, help="mean milliseconds between keys")
    parser.add_argument("--settle", action="store_true", help="first wait for all predictions")
    parser.add_argument("--review", action="store_true", help="and cross-check without pause")
    parser.add_argument("--switch", action="store_true", help="change the queue, and do not label")
    parser.add_argument("--reject", action="store_true", help="reject, and do not label")
    options = parser.parse_args()
    drive(options.project, lambda window: Typist(window, options))


if __name__ == "__main__":
    main()
