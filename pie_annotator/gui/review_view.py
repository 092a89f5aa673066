"""The Review view: labels against the cross-check, one by one and as tables."""

from collections.abc import Callable, Mapping
from functools import partial
from itertools import product

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from pie_annotator.gui.review_tables import ReviewTables
from pie_annotator.gui.sentence_view import Scene
from pie_annotator.gui.widgets import ENTER, Line, button, column, row
from pie_annotator.gui.workbench import Workbench
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.selection import Selection
from pie_annotator.workflows.tallies import not_crosschecked


class ReviewBench(Workbench):
    name = "review"
    queues = (
        *("suspect", "misclassified", "inconsistent", "overlapping"),
        *("conflicts", "flagged", "checked", "all"),
    )
    reviews = True

    def __init__(
        self, annotator: Annotator, assistant: Assistant, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(annotator, assistant, actions)
        # Not for the whole window, where Enter also leaves a text field.
        for part, key in product((self.card, self.table), ENTER):
            shortcut = QShortcut(key, part, actions["confirm"].trigger)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(False)

    def handlers(self) -> dict[str, Callable[[], object]]:
        return super().handlers() | {"confirm": partial(self._on_current, self._confirm)}

    def _confirm(self, scene: Scene) -> None:
        if label := self.worklist.desk.annotation(scene.instance).label:
            self._label(label, scene)
        else:
            self.last_change.say("There is no label to confirm. Press 1 to 4 to give one.")


class ReviewView(QWidget):
    turned = Signal()

    def __init__(
        self, annotator: Annotator, assistant: Assistant, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self._project, self._checker = annotator.project, assistant.checker
        self.bench = ReviewBench(annotator, assistant, actions)
        self.tables = ReviewTables(self.bench.worklist.desk)
        self.tables.opened.connect(self._open)
        self.tabs, self._pages = QTabBar(drawBase=False), QStackedLayout()
        self.tabs.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.standing = Line(right=True)
        self.again = button("Check again", self._checker.crosscheck)
        top = row(self.tabs, self.standing, self.again, grow=self.standing)
        top.setContentsMargins(6, 4, 6, 0)
        top.setSpacing(8)
        layout = column(top, self._pages, grow=self._pages)
        layout.setSpacing(0)
        self.setLayout(layout)
        # Only now, or the first page would show as a window of its own and take the keys.
        for title, page in (("Instances", self.bench), ("Matrix and idioms (M)", self.tables)):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.tabs.currentChanged.connect(self._turn)
        self._counted: tuple[object, ...] = ()
        self._gap = ""

    @property
    def shows_instances(self) -> bool:
        return self._pages.currentWidget() is self.bench

    def enter(self) -> None:
        self._checker.crosscheck()
        self._turn()

    def take_in_corpus(self) -> None:
        self.bench.take_in_corpus()
        self._counted = ()

    def keep_up(self, *, new_evidence: bool) -> None:
        if self.shows_instances:
            self.bench.keep_up(new_evidence=new_evidence)
        worklist, project = self.bench.worklist, self._project
        desk, queue = worklist.desk, worklist.selection.queue
        # Not after every label, since counting walks the whole corpus.
        state = (desk.evidence.crosscheck, queue)
        if state != self._counted:
            self._counted, stand_in = state, queue == "misclassified" and self.shows_instances
            self._gap = not_crosschecked(desk, stand_in=stand_in)
            if not self.shows_instances:
                self.tables.reload()
        blind = "In blind mode, only what you have answered counts. " * project.settings.blind_mode
        self.standing.say(f"{blind}{self._checker.describe()} {self._gap}".strip())
        self.again.setEnabled(not self._checker.busy)

    def _turn(self) -> None:
        self._pages.setCurrentIndex(self.tabs.currentIndex())
        if self.shows_instances:
            self.bench.enter()
        else:
            self.tables.idioms.setFocus()
        self._counted = ()
        self.keep_up(new_evidence=False)
        self.turned.emit()

    def _open(self, selection: Selection) -> None:
        self.tabs.setCurrentIndex(0)
        self.bench.open(selection)
