"""The Annotate view: joins the worklist to the widgets, and does what the keys ask."""

import time
from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QGuiApplication, QShortcut
from PySide6.QtWidgets import QLabel, QSplitter, QTabWidget, QWidget

from pie_annotator.domain import LABELS, Event, EventKind, Instance, Label
from pie_annotator.gui.concordance_table import ConcordanceTable
from pie_annotator.gui.filter_bar import FilterBar
from pie_annotator.gui.help_panels import GuidelinesPanel, shortcuts_page
from pie_annotator.gui.idiom_list import IdiomList
from pie_annotator.gui.instance_card import InstanceCard
from pie_annotator.gui.instance_panel import InstancePanel
from pie_annotator.gui.memory import Memory, Place
from pie_annotator.gui.messages import errors_shown
from pie_annotator.gui.sentence_view import Scene
from pie_annotator.gui.widgets import Choice, Line, column, panel, row
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.concordance import COLUMNS
from pie_annotator.workflows.history import describe
from pie_annotator.workflows.queues import QUEUES, Desk, Selection
from pie_annotator.workflows.worklist import Worklist

_LOOK_AHEAD = 12
_SECONDS_BETWEEN_LISTS = 1.0


class AnnotateView(QWidget):
    acted = Signal()

    def __init__(
        self,
        annotator: Annotator,
        assistant: Assistant,
        actions: Mapping[str, QAction],
        *,
        hide_context: bool,
    ) -> None:
        super().__init__()
        self.annotator, self.project, self._assistant = annotator, annotator.project, assistant
        self.hide_context = hide_context
        self.worklist = Worklist(Desk(self.project, assistant.evidence, annotator.key))
        self.scene: Scene | None = None
        self._seen_outside_changes = self.project.outside_changes
        self._evidence_waiting, self._listed_at = False, 0.0

        self.queue = Choice((queue.title, name) for name, queue in QUEUES.items())
        self.queue.setAccessibleName("Queue")
        self.position, self.last_change = Line(), Line(dim=True, right=True)
        self.position.setFixedWidth(self.fontMetrics().horizontalAdvance("00,000 of 00,000"))
        self.idioms, self.card = IdiomList(self.project), InstanceCard(actions)
        self.filters, self.table = FilterBar(self.worklist.desk), ConcordanceTable(self.worklist)
        self.details, self.guidelines = InstancePanel(annotator), GuidelinesPanel(self.project)
        self._shortcuts, self.tabs = shortcuts_page(), QTabWidget()
        self.tabs.addTab(self.details, "Instance")
        self.tabs.addTab(self.guidelines, "Guidelines")
        self.tabs.addTab(self._shortcuts, "Shortcuts")
        self._arrange()
        self._connect()

    def _arrange(self) -> None:
        heading = row(
            QLabel("Queue"), self.queue, self.position, self.last_change, grow=self.last_change
        )
        across, down = QSplitter(), QSplitter(Qt.Orientation.Vertical)
        for part in (self.idioms, panel(column(heading, self.card, grow=self.card)), self.tabs):
            across.addWidget(part)
        across.setCollapsible(1, False)
        across.setStretchFactor(1, 1)
        across.setSizes([190, 870, 270])
        down.addWidget(across)
        down.addWidget(panel(column(self.filters, self.table)))
        down.setCollapsible(0, False)
        down.setSizes([480, 210])
        self._splitters = {"across": across, "down": down}
        for splitter in self._splitters.values():
            splitter.setHandleWidth(8)
        self.setLayout(column(down, margin=6))

    def _connect(self) -> None:
        for changed in (self.queue.activated, self.idioms.chosen, self.filters.changed):
            changed.connect(lambda *_: self._navigate(self._choose))
        for left in (self.queue.left, self.filters.left, self.details.left):
            left.connect(lambda *_: self.card.take_focus())
        QShortcut(Qt.Key.Key_Escape, self, self.card.take_focus)
        self.filters.cleared.connect(lambda: self._navigate(self._clear_filters))
        self.table.picked.connect(lambda id: self._navigate(partial(self.worklist.go_to, id)))
        self.table.sorted.connect(lambda order: self._navigate(partial(self.worklist.sort, order)))
        self.details.saved.connect(self.filters.reload)
        self.details.saved.connect(self._show)

    def handlers(self) -> dict[str, Callable[[], object]]:
        """What each action of the view does, by its name."""
        sentence = self.card.sentence
        return {
            **{label: partial(self._on_current, partial(self._label, label)) for label in LABELS},
            "skip": partial(self._navigate, self.worklist.skip),
            "back": partial(self._navigate, self.worklist.back),
            "flag": partial(self._on_current, self._flag),
            "context": partial(self._on_current, self._mark_context),
            "undo": partial(self._step, self.annotator.undo, "Nothing to undo."),
            "redo": partial(self._step, self.annotator.redo, "Nothing to redo."),
            "note": partial(self._open_tab, self.details, self.details.edit_note),
            "tags": partial(self._open_tab, self.details, self.details.edit_tags),
            "history": partial(self._open_tab, self.details),
            "guidelines": partial(self._open_tab, self.guidelines),
            "shortcuts": partial(self._open_tab, self._shortcuts),
            "search": self._search,
            "copy": partial(self._on_current, self._copy),
            "zoom_in": lambda: sentence.set_zoom(sentence.zoom + 1),
            "zoom_out": lambda: sentence.set_zoom(sentence.zoom - 1),
            "zoom_reset": lambda: sentence.set_zoom(0),
        }

    def restore(self, memory: Memory) -> None:
        memory.restore_splitters(self._splitters)
        self.card.sentence.set_zoom(memory.zoom)
        place = memory.place(self.project.path) or Place(self._first_queue())
        self.queue.choose(place.queue)
        self.idioms.choose(place.idiom)
        # Predictions come in later, so a sort by them could not be shown yet.
        if place.column in COLUMNS and not COLUMNS[place.column].uses_evidence:
            self.worklist.order = place.column, place.descending
            self.table.mark_sorted(*self.worklist.order)
        self.worklist.choose(self._selection(), stay_on=place.instance)
        # A list that rests on predictions is still empty, so the instance comes first.
        if self.worklist.selection.uses_evidence and place.instance in self.project.instances:
            self.worklist.go_to(place.instance)
        self._show()

    def remember(self, memory: Memory) -> None:
        memory.save_splitters(self._splitters)
        memory.zoom = self.card.sentence.zoom
        if self.project.instances:
            current = self.worklist.current
            order = self.worklist.order or ("", False)
            place = Place(
                self.queue.value, self.idioms.idiom, current.id if current else "", *order
            )
            memory.save_place(self.project.path, place)

    def save_typed_text(self) -> None:
        self.details.save()
        self.guidelines.save()

    def take_in_corpus(self) -> None:
        """After an import, new settings, or another program's changes."""
        self._seen_outside_changes = self.project.outside_changes
        was_empty = not self.idioms.totals.total()
        self.idioms.reload()
        self.filters.reload()
        if was_empty:
            self.queue.choose(self._first_queue())
            self._choose()
        else:
            self.worklist.update()
        self._show(scroll=False)

    def keep_up(self, *, new_evidence: bool) -> None:
        """Called several times a second."""
        self._evidence_waiting |= new_evidence
        if self._seen_outside_changes != self.project.outside_changes:
            self.take_in_corpus()
        elif self._evidence_waiting and time.monotonic() - self._listed_at > _SECONDS_BETWEEN_LISTS:
            self._evidence_waiting, self._listed_at = False, time.monotonic()
            if self.worklist.selection.uses_evidence:
                self.worklist.update()
            self._show(scroll=False)
        elif self.scene and not (self.scene.mat and self.scene.mat.parsed):
            self._show_instance(self.scene.instance)

    def _first_queue(self) -> str:
        unlabelled = any(each.origin is None for each in self.project.annotations.values())
        return "unlabelled" if unlabelled else "all"

    def _selection(self) -> Selection:
        return self.filters.narrow(Selection(self.queue.value, idiom=self.idioms.idiom))

    def _choose(self) -> None:
        self.worklist.choose(self._selection())

    def _clear_filters(self) -> None:
        self.filters.reset()
        self.idioms.choose(None)
        shown = self.scene.instance.id if self.scene else None
        self.worklist.choose(self._selection(), stay_on=shown)
        self.card.take_focus()

    def _navigate(self, move: Callable[[], None]) -> None:
        self._assistant.give_way()
        with errors_shown(self.window()):
            self.details.save()
            move()
        self._show()
        self.acted.emit()

    def _on_current(self, act: Callable[[Scene], None]) -> None:
        if scene := self.scene:
            self._navigate(partial(act, scene))

    def _label(self, label: Label, scene: Scene) -> None:
        instance = scene.instance
        self.annotator.judge(
            instance.id, label, queue=self.worklist.selection.queue, shown=scene.prediction
        )
        self.idioms.recount(instance.id)
        conflict = (
            ", in conflict with another person" * self.project.annotations[instance.id].conflict
        )
        self.last_change.say(f"Saved as {label}{conflict}: {' '.join(instance.sentence_tokens)}")
        self.worklist.finish(instance.id)
        self.worklist.advance()

    def _flag(self, scene: Scene) -> None:
        id = scene.instance.id
        self.annotator.flag(id, on=not self.project.annotations[id].flagged)

    def _mark_context(self, scene: Scene) -> None:
        self.annotator.mark_context(
            scene.instance.id, needed=not self._needed_context(scene.instance)
        )

    def _needed_context(self, instance: Instance) -> bool:
        return self.annotator.key in self.project.annotations[instance.id].needed_context

    def _copy(self, scene: Scene) -> None:
        QGuiApplication.clipboard().setText(" ".join(scene.instance.sentence_tokens))
        self.last_change.say("Copied the sentence.")

    def _step(self, step: Callable[[], Event | None], nothing: str) -> None:
        def move() -> None:
            event = step()
            self.last_change.say(f"You {describe(event)}." if event else nothing)
            if event:
                if event.value["of"] == EventKind.JUDGEMENT:
                    undone = event.kind is EventKind.UNDO
                    (self.worklist.reopen if undone else self.worklist.finish)(event.instance_id)
                self.worklist.go_to(event.instance_id)
                self.idioms.recount(event.instance_id)
                self.filters.reload()

        self._navigate(move)

    def _open_tab(self, page: QWidget, then: Callable[[], None] | None = None) -> None:
        _unfold(self._splitters["across"], 2)
        self.tabs.setCurrentWidget(page)
        (then or self.card.take_focus)()

    def _search(self) -> None:
        _unfold(self._splitters["down"], 1)
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _show(self, *, scroll: bool = True) -> None:
        worklist, current = self.worklist, self.worklist.current
        if current:
            self._show_instance(current)
        else:
            self.scene = None
            self.card.show_message(self._what_next(), offer_import=not self.project.instances)
        self.details.show_instance(current.id if current else None)
        self.table.follow(scroll=scroll)
        self.filters.clear.setEnabled(worklist.selection.filtered)
        self.position.say(worklist.describe())
        self._assistant.look_ahead(worklist.upcoming(_LOOK_AHEAD))

    def _show_instance(self, instance: Instance) -> None:
        evidence, needed = self._assistant.evidence, self._needed_context(instance)
        # A new model never changes what the annotator is looking at.
        held = (
            self.scene.prediction if self.scene and self.scene.instance.id == instance.id else None
        )
        latest = evidence.prediction(instance)
        prediction = held or latest
        self.scene = Scene(
            instance,
            prediction,
            evidence.mat(instance, prediction),
            needed or not self.hide_context,
        )
        self.card.show_scene(
            self.scene, self.project.annotations[instance.id], needed_context=needed
        )
        self.card.evidence.show_scene(
            self.scene,
            self._assistant.predicting,
            self._assistant.parsing,
            outdated=bool(held and latest and held.model != latest.model),
        )

    def _what_next(self) -> str:
        selection = self.worklist.selection
        if not self.project.instances:
            return "This project is empty.\nDrop COLF-VID or KONVENS files or folders here."
        if self.worklist.rows:
            return "This list is done.\nChoose another queue or idiom, or export the corpus."
        instances = list(self.project.instances.values())
        if selection.uses_evidence and len(self._assistant.predicted_labels(instances)) < len(
            instances
        ):
            return "Nothing here so far. The list grows as the model's predictions come in."
        if selection.filtered:
            return (
                "Nothing in this queue matches.\nChoose another queue, or clear the filters below."
            )
        return QUEUES[selection.queue].when_empty


def _unfold(splitter: QSplitter, index: int) -> None:
    sizes = splitter.sizes()
    if not sizes[index]:
        sizes[index] = 250
        splitter.setSizes(sizes)
