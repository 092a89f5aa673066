"""Takes the real window through a project, and prints waits and stalls as JSON lines.

`scale.py` runs this as a process of its own.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import psutil
from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QMessageBox
from typist import drive, say

from pie_annotator.domain import Label, Split
from pie_annotator.gui.files.export_dialog import ExportDialog
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.jobs import window_jobs
from pie_annotator.gui.window.main_window import MainWindow
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.lists.columns import COLUMNS
from pie_annotator.workflows.lists.filters import Where
from pie_annotator.workflows.project.project import Project

# Each yields the seconds to wait before it goes on.
Steps = Iterator[float]
_PULSE_MILLISECONDS = 5
_NOTED_SECONDS = 0.05


class Pulse(QTimer):
    """A stall is a gap between two beats."""

    def __init__(self, application: QApplication) -> None:
        super().__init__(application, interval=_PULSE_MILLISECONDS)
        self.kind, self.doing, self._last, self._had_torch = "", "", 0.0, False
        self.timeout.connect(self._beat)

    def _beat(self) -> None:
        now, torch = time.perf_counter(), sys.modules.get("torch")
        if self._last and now - self._last > _NOTED_SECONDS:
            loading = bool(torch) and not self._had_torch
            say(stall=now - self._last, during=self.kind, doing=self.doing, torch=loading)
        self._last = now
        self._had_torch = bool(torch) and not getattr(torch.__spec__, "_initializing", False)


class Tour(QObject):
    def __init__(self, window: MainWindow, pulse: Pulse, options: argparse.Namespace) -> None:
        super().__init__(window)
        assert window.page
        self.window, self.page, self.pulse, self.options = window, window.page, pulse, options
        self.view = self.page.view
        self._painted = 0
        self.view.card.sentence.painted.connect(self._note_paint)
        self._steps = self._import() if options.corpus else self._all()
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._go_on)
        self._timer.start(0)

    def _note_paint(self) -> None:
        self._painted += 1

    def _go_on(self) -> None:
        if (seconds := next(self._steps, None)) is None:
            self.window.close()
        else:
            self._timer.start(round(1000 * seconds))

    def _until(self, condition: Callable[[], object], pause: float = 0.02) -> Steps:
        while window_jobs().exclusive or not condition():
            yield pause

    def _timed(
        self, kind: str, name: str, act: Callable[[], object], done: Callable[[], object] = object
    ) -> Steps:
        self.pulse.kind, self.pulse.doing, began = kind, name, time.perf_counter()
        act()
        yield from self._until(done, 0.005)
        self.window.repaint()
        say(kind=kind, name=name, seconds=time.perf_counter() - began)
        # Without a window manager, the focus does not come back from a dialog.
        (self._dialog() or self.window).activateWindow()
        yield 0.4

    def _all(self) -> Steps:
        yield from self._until(lambda: self._painted, 0.001)
        say(opened=time.time())
        self.pulse.start()
        yield from self._until(self.window.isActiveWindow)
        if self.options.settle:
            yield from self._keys("From the first moment", self.options.keys // 4)
            yield from self._rest()
        yield from self._keys("At rest", self.options.keys // 2)
        yield from self._lists()
        if self.options.retrain:
            self.page.project.change_settings(retrain_after=25)
            yield from self._keys("While retraining", self.options.keys)
            self.page.project.change_settings(retrain_after=0)
            yield from self._rest()
        if self.options.everything:
            yield from self._dialogs()
            yield from self._views()
            yield from self._export()
        memory = psutil.Process().memory_info().rss
        yield from self._reopen()
        say(memory=memory, torch="torch" in sys.modules)

    def _reopen(self) -> Steps:
        path, other = self.page.project.path, self.page.project.path.with_name("other.pie")
        del self.page, self.view
        if not other.exists():
            Project.create(other).close()
        for name, act in {
            "Close": self.window.commands["close"].trigger,
            "Open again": partial(self.window.open_project, path),
            "Switch away": partial(self.window.open_project, other),
            "Switch back": partial(self.window.open_project, path),
        }.items():
            yield from self._timed("opening", name, act)
            yield 2

    def _keys(self, name: str, number: int) -> Steps:
        """A key's time counts from when it was due, so a window that is busy cannot hide it."""
        self.pulse.kind, self.pulse.doing = "key", name
        for _ in range(number):
            pause = random.uniform(0.05, 0.15)
            due = time.perf_counter() + pause
            yield pause
            before = self._painted
            QTest.keyClick(self.window.windowHandle(), random.choice((Qt.Key.Key_1, Qt.Key.Key_2)))
            yield from self._until(lambda before=before: self._painted > before, 0.001)
            busy = self.page.background.training or self.page.background.predicting.stage
            say(kind="key", name=name, seconds=time.perf_counter() - due, busy=bool(busy))

    def _rest(self) -> Steps:
        """Until the process has been all but idle for three seconds."""
        self.pulse.kind, self.pulse.doing, calm = "", "Background work", 0
        while calm < 6:
            before = time.process_time()
            yield 0.5
            calm = 0 if time.process_time() - before > 0.1 else calm + 1

    def _lists(self) -> Steps:
        view, filters = self.view, self.view.filters

        def choose(choice: object, value: object) -> Callable[[], None]:
            return lambda: (choice.choose(value), choice.activated.emit(choice.currentIndex()))

        def search(text: str) -> Callable[[], None]:
            return lambda: (filters.search.setText(text), filters.changed.emit())

        usual = view.queue.value
        view.show_list(True)
        for queue in ("unlabelled", "random", "likely-literal", "informative", "all"):
            yield from self._timed("queue", f"Queue {queue}", choose(view.queue, queue))
        for name, value in {
            "corpus": self.page.project.corpora[0],
            "split": Split.TRAIN,
            "label": Label.FIGURATIVE,
            "prediction": Label.LITERAL,
            "relation": "sb",
        }.items():
            yield from self._timed("filter", f"By {name}", choose(filters.choices[name], value))
            yield from self._timed("filter", "Clear", filters.clear.click)
        yield from self._timed("filter", "By idiom", lambda: view.idioms.setCurrentRow(3))
        yield from self._timed("filter", "Clear", filters.clear.click)
        for where in (
            Where("A", ("Name 1",)),
            Where("sure", ("rather",)),
            Where("Datum", (), (("1990", ""),)),
        ):
            narrow = partial(filters.filter_by, (where,))
            yield from self._timed("filter", f"By {where.key}", narrow)
            yield from self._timed("filter", "Clear", filters.clear.click)
        for text in (
            "e",
            "Wasser",
            "auf den Tisch",
            "sagte, dass",
            "ins * Wass*",
            "nirgends zu finden",
            "",
        ):
            yield from self._timed("search", f"Search “{text}”", search(text))
        for order in (*([name] for name in COLUMNS), ["name", "left"], []):
            sort = partial(view.table.sorted.emit, tuple((name, False) for name in order))
            yield from self._timed("sort", f"Sort by {' and '.join(order) or 'nothing'}", sort)
        yield from self._timed("queue", f"Queue {usual}", choose(view.queue, usual))
        view.show_list(False)

    def _dialogs(self) -> Steps:
        for name in ("mend", "gloss", "draw", "split", "train", "hand_out", "overview", "settings"):
            title = f"{name.capitalize()} dialog"
            yield from self._timed("other", title, self.window.commands[name].trigger, self._dialog)
            yield 2
            self._dialog().reject()
            self.window.activateWindow()
            yield 0.5

    def _views(self) -> Steps:
        commands = self.window.commands
        for name in ("undo", "redo", "find", "team", "models", "analysis", "progress", "review"):
            yield from self._timed("other", name.capitalize(), commands[name].trigger)
            yield 6
        yield from self._rest()
        yield from self._timed("other", "Annotate", commands["annotate"].trigger)

    def _export(self) -> Steps:
        out = self.page.project.path.with_name(f"export-{time.time()}")
        forms.ask_folder = lambda *details: out
        yield from self._timed("other", "Export dialog", self.window.commands["export"].trigger)
        yield from self._until(lambda: self.window.findChild(ExportDialog))
        proceed = self.window.findChild(ExportDialog).proceed
        yield from self._until(proceed.isEnabled)
        yield from self._timed("other", "Export", proceed.click, self._report)
        self._report().accept()

    def _dialog(self, kind: type[QDialog] = QDialog) -> QDialog | None:
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    def _report(self) -> QDialog | None:
        return self._dialog(QMessageBox)

    def _import(self) -> Steps:
        self.pulse.start()
        start = partial(self.page.import_paths, [self.options.corpus], ImportOptions())
        yield from self._timed("other", "Import", start, self._report)
        self._report().accept()
        yield from self._rest()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("project", type=Path)
    parser.add_argument("--keys", type=int, default=1000)
    parser.add_argument("--settle", action="store_true", help="wait for the background work")
    parser.add_argument("--retrain", action="store_true", help="label while the model retrains")
    parser.add_argument("--everything", action="store_true", help="open every view and dialog")
    parser.add_argument("--corpus", type=Path, help="only import this")
    parser.add_argument("--no-marks", action="store_true", help="mark no words, so load no model")
    options = parser.parse_args()
    WindowState().save_switch("pulls", on=not options.no_marks)
    drive(options.project, lambda window: Tour(window, Pulse(QApplication.instance()), options))


if __name__ == "__main__":
    main()
