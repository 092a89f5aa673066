"""Shows a worklist, as a list or one instance at a time, with its queue, filters and panels."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QShortcut
from PySide6.QtWidgets import QSplitter, QWidget

from pie_annotator.domain import Instance
from pie_annotator.giving_way import give_way
from pie_annotator.gui.concordance.filter_bar import FilterBar
from pie_annotator.gui.concordance.table import ConcordanceTable
from pie_annotator.gui.platform.window_state import Place, WindowState
from pie_annotator.gui.sentence.view import Scene
from pie_annotator.gui.widgets.basic import Menu, column, panel
from pie_annotator.gui.widgets.buttons import QuietButton
from pie_annotator.gui.widgets.messages import errors_shown, show_report
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.gui.workbench import guidance
from pie_annotator.gui.workbench.card.instance_card import InstanceCard
from pie_annotator.gui.workbench.card.scenes import Scenes
from pie_annotator.gui.workbench.idiom_list import IdiomList
from pie_annotator.gui.workbench.panels.fields_panel import FieldsPanel
from pie_annotator.gui.workbench.panels.guidelines_panel import GuidelinesPanel
from pie_annotator.gui.workbench.panels.history_panel import HistoryPanel
from pie_annotator.gui.workbench.panels.instance_panel import InstancePanel
from pie_annotator.gui.workbench.panels.shortcuts_page import shortcuts_page
from pie_annotator.gui.workbench.panels.side_panel import SidePanel
from pie_annotator.gui.workbench.panels.similar_panel import SimilarPanel
from pie_annotator.gui.workbench.queue_bar import QueueBar, QueueChoice
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.background.relisting import Relisting
from pie_annotator.workflows.labelling.answering import Answering
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.keys import find_key
from pie_annotator.workflows.lists.queues import QUEUES
from pie_annotator.workflows.lists.saved_lists import SavedList
from pie_annotator.workflows.lists.selection import Order, Selection
from pie_annotator.workflows.lists.worklist import Listing, Worklist
from pie_annotator.workflows.project.annotating import Annotator

_LOOK_AHEAD = 12
_RANKED_AHEAD = 3
_TOOLS = {
    "saved": ("bookmark-line", tr("Saved lists")),
    "sort": ("sort-asc", tr("Sort")),
    "columns": ("layout-column-line", tr("Columns")),
}


class WorklistView(QWidget):
    # The view's state is saved under `name`. The first of its `queues` is the default.
    name: ClassVar[str]
    queues: ClassVar[tuple[str, ...]]
    # With `reviews`, an answer settles the label. With `cross_checked`, the predictions shown are
    # the cross-check's.
    reviews: ClassVar[bool] = False
    cross_checked: ClassVar[bool] = False
    acted = Signal()
    # The card has given way to the list, or the list to the card.
    turned = Signal()

    def __init__(
        self, annotator: Annotator, background: BackgroundWork, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__()
        self.annotator, self.project, self._background = annotator, annotator.project, background
        self._actions = actions
        perspective = Perspective(
            self.project,
            background.evidence,
            annotator.key,
            blinds=True,
            cross_checked=self.cross_checked,
        )
        self.worklist = Worklist(perspective)
        # Once the user works in the list, no news may move its rows.
        self.shows_list = self._is_in_use = False
        self._answering = Answering(annotator, self.worklist, last_word=self.reviews)
        self._relisting = Relisting(self.worklist, background.jobs)
        self._was_empty, self._queue_chosen = not self.project.instances, False
        # Another view has opened this selection, in place of that queue.
        self._opened: Selection | None = None
        self._queue_left = self.queues[0]
        self.queue, self.idioms = QueueChoice(perspective, self.queues), IdiomList(self.project)
        self.card = InstanceCard(actions, confirms=self.reviews)
        self.card.evidence.setVisible(not self.project.settings.without_model)
        self.scenes = Scenes(self.card, self.worklist, self._answering, background, actions)
        self.filters, self.table = (
            FilterBar(perspective),
            ConcordanceTable(self.worklist, wide_labels=self.reviews),
        )
        self.tools = {
            name: QuietButton(icon, title, actions[name].trigger)
            for name, (icon, title) in _TOOLS.items()
        }
        self.bar = QueueBar(self.queue, self.idioms, list(self.tools.values()))
        self.position, self.last_change = self.bar.position, self.bar.last_change
        self.similar, self.history = SimilarPanel(perspective), HistoryPanel(perspective)
        self.fields, self.guidelines = FieldsPanel(self._answering), GuidelinesPanel(self.project)
        self.details = InstancePanel(annotator, self.fields, above=self.similar)
        pages = {
            "guidelines": self.guidelines,
            "history": self.history,
            "shortcuts": shortcuts_page(),
        }
        self.side = SidePanel(self.details, pages)
        self._centre = column(self.bar, self.filters, self.table, self.card)
        self._across = QSplitter(handleWidth=12, childrenCollapsible=False)
        for part in (self.idioms, panel(self._centre), self.side):
            self._across.addWidget(part)
        self._across.setStretchFactor(1, 1)
        self._across.setSizes([190, 770, 290])
        self.setLayout(column(self._across, margin=8))
        self._arrange()
        self._connect()

    def _arrange(self) -> None:
        listing = self._answering.from_list = self.shows_list
        for part in (self.table, self.bar.idiom, *self.tools.values()):
            part.setVisible(listing)
        for part in (self.idioms, self.side):
            part.setVisible(not listing)
        self.card.set_compact(listing)
        self.filters.set_brief(not listing)
        self._centre.setStretchFactor(self.table, int(listing))
        self._centre.setStretchFactor(self.card, int(not listing))

    def _connect(self) -> None:
        self.queue.activated.connect(lambda: self.navigate(self._choose_queue))
        for changed in (self.idioms.chosen, self.filters.changed):
            changed.connect(lambda *_: self.navigate(self._choose))
        for left in (self.queue.left, self.bar.idiom.left, self.filters.left, self.details.left):
            left.connect(lambda *_: self.take_focus())
        QShortcut(Qt.Key.Key_Escape, self, self._escape)
        self.filters.cleared.connect(lambda: self.navigate(self._clear_filters))
        self.table.picked.connect(lambda id: self.navigate(partial(self.worklist.go_to, id)))
        self.table.selected.connect(self._show_selection)
        self.table.opened.connect(lambda: self.show_list(False))
        self.table.sorted.connect(lambda order: self.navigate(partial(self._sort, order)))
        for used in (self.table.picked, self.table.pressed):
            used.connect(self._hold_list)
        self.similar.picked.connect(lambda id: self.navigate(partial(self.worklist.look_at, id)))
        self.details.saved.connect(self.filters.reload)
        self.details.saved.connect(self._show)
        self.fields.saved.connect(self._show)
        self.fields.saved.connect(self.acted)

    def restore(self, window_state: WindowState) -> None:
        """Restore the layout, queue and position. `enter` builds the list itself."""
        window_state.restore_splitters(self.name, {"columns": self._across})
        self.card.sentence.set_zoom(window_state.zoom)
        self.side.consult(window_state.consulted)
        place = window_state.place(self.project.path, self.name) or Place()
        self._queue_chosen = place.queue in self.queue.possible
        self.queue.switch_to(place.queue if self._queue_chosen else self._usual_queue())
        self.idioms.choose(place.idiom)
        self.table.switched_columns = list(place.switched_columns)
        # Predictions come in later, so a sort by them could not be shown yet.
        self.worklist.order = place.order
        if self.worklist.sorted_by_model:
            self.worklist.order = ()
        if self.worklist.exists(place.instance):
            self.worklist.go_to(place.instance)

    def remember(self, window_state: WindowState) -> None:
        if not self.shows_list:
            window_state.save_splitters(self.name, {"columns": self._across})
        window_state.zoom, window_state.consulted = self.card.sentence.zoom, self.side.consulted
        if self.project.instances:
            queue, columns = (
                self.queue.value if self._queue_chosen else "",
                tuple(self.table.switched_columns),
            )
            place = Place(
                queue, self.idioms.idiom, self._shown_id or "", self.worklist.order, columns
            )
            window_state.save_place(self.project.path, self.name, place)

    @property
    def scene(self) -> Scene | None:
        return self.scenes.shown

    def show_list(self, listing: bool) -> None:
        """Show the list at full height, or else the one instance. The place in the queue stays."""
        if listing != self.shows_list:
            self.save_typed_text()
            self.shows_list = listing
            self._arrange()
            self._centre.activate()
            self.table.drop_selection()
            self._show()
            self.turned.emit()
        self.take_focus()

    def take_focus(self) -> None:
        if self.shows_list:
            self.table.setFocus()
        else:
            self.card.take_focus()

    def _escape(self) -> None:
        if self.shows_list and self.table.hasFocus():
            self.side.hide()
            self.table.drop_selection()
            self._show()
        self.take_focus()

    def save_typed_text(self) -> None:
        self.details.save()
        self.guidelines.save()

    @property
    def unsaved_text(self) -> str:
        fields = (self.details.note, self.guidelines.editor)
        return "\n".join(each.toPlainText() for each in fields if each.document().isModified())

    def enter(self) -> None:
        """Refresh on coming back from another view, where anything may have been changed."""
        self.guidelines.reload()
        # Drop the scene, since the user may have chosen another model and wants to see it.
        self.scenes.shown = None
        self._start_afresh()
        self._show()
        self.take_focus()

    def open(self, selection: Selection) -> None:
        if self.worklist.selection != self._opened:
            self._queue_left = self.queue.value
        self.last_change.say("")
        self.queue.switch_to(selection.queue)
        self.idioms.choose(selection.idiom)
        self.filters.present(selection)
        # Remember only the drawn queue for the next start, since labelling it takes days.
        self._queue_chosen = selection.queue == "drawn"
        self._opened = selection
        self.navigate(self._choose)
        self.take_focus()

    def _open_saved(self, saved: SavedList) -> None:
        self.worklist.order = saved.order
        self.open(saved.selection)
        self._opened = None
        lacks_key = not all(
            find_key(self.worklist.perspective, e.key) for e in saved.selection.where
        )
        if lacks_key or self.worklist.selection != saved.selection:
            show_report(
                self.window(),
                tr("Saved lists"),
                [
                    tr(
                        "An idiom, tag or column that this list was filtered by is gone, so it "
                        "shows more rows than it did."
                    )
                ],
            )

    def show_changes(self) -> None:
        """Refresh the view after an import, new settings, or another program's changes."""
        was_empty, self._was_empty = self._was_empty, not self.project.instances
        self._reload_choices()
        if was_empty and not self.worklist.rows:
            self.queue.switch_to(self._usual_queue())
            self._choose()
        else:
            self.worklist.update()
        self._show(scroll=False)

    def show_news(self, *, new_evidence: bool) -> None:
        """Show new results of the background work."""
        self.similar.show_news(self.worklist.current)
        hold = self.shows_list and (self._is_in_use or bool(self.table.several))
        if hold and new_evidence:
            self.table.viewport().update()
        if self._relisting.take_news(new_evidence=new_evidence, hold=hold):
            self._show(scroll=False)
        elif not self.scene:
            self._show_message()
        elif self.scenes.waits or (new_evidence and self.project.scheme.categories):
            self._show_instance(self.scene.instance)

    @property
    def _shown_id(self) -> str | None:
        return self.worklist.current.id if self.worklist.current else None

    def _reload_choices(self) -> None:
        self.idioms.reload()
        self.filters.reload()

    def _usual_queue(self) -> str:
        return self.queues[0]

    @property
    def _selection(self) -> Selection:
        return self.filters.narrow(Selection(self.queue.value, idiom=self.idioms.idiom))

    def _choose(self, stay_on: str | None = None) -> None:
        def begin(listing: Listing) -> None:
            self.worklist.begin(listing, stay_on)
            self.table.drop_selection()
            self._is_in_use = False

        def begin_and_show(listing: Listing) -> None:
            begin(listing)
            self._show()

        lister = self.worklist.chooser(self._selection)
        # Grouping takes seconds in a large project.
        if QUEUES[self.queue.value].grouped:
            exclusively(self, QUEUES[self.queue.value].title, lambda _: lister(), begin_and_show)
        else:
            begin(lister())

    def _sort(self, order: Order) -> None:
        self.worklist.order = order
        self._choose()

    def _hold_list(self) -> None:
        self._is_in_use = True

    def _choose_queue(self) -> None:
        # The filters that a click on a figure has set belong to that list alone.
        if self.worklist.selection == self._opened:
            self.filters.present(Selection())
            self.idioms.choose(None)
        self._queue_chosen, self._opened = True, None
        self._choose()

    def _start_afresh(self) -> None:
        self._was_empty = not self.project.instances
        self._reload_choices()
        self._choose(stay_on=self._shown_id)

    def _clear_filters(self) -> None:
        if self.worklist.selection == self._opened and not self.shows_list:
            self.queue.switch_to(self._queue_left)
        self.filters.present(Selection())
        self.idioms.choose(None)
        self._choose(stay_on=self._shown_id)
        self.take_focus()

    def navigate(self, move: Callable[[], None]) -> None:
        """Save what was typed, call `move`, and show the worklist as it then is."""
        give_way()
        with errors_shown(self.window()):
            self.details.save()
            move()
        self._show()
        self.acted.emit()

    def _at_the_side(self, then: Callable[[], object]) -> None:
        self.side.show()
        then()

    def _consult(self, name: str) -> None:
        self._at_the_side(
            partial(self.side.switch if self.side.isVisible() else self.side.consult, name)
        )
        self.take_focus()

    def _in_the_list(self, then: Callable[[], object]) -> None:
        self.show_list(True)
        then()

    def _open_menu(self, tool: str, menu: Callable[[], Menu]) -> None:
        self._in_the_list(lambda: menu().open_below(self.tools[tool]))

    def _search(self) -> None:
        self.filters.search.setFocus()
        self.filters.search.selectAll()

    def _show(self, *, scroll: bool = True) -> None:
        worklist, current = self.worklist, self.worklist.current
        if self.shows_list:
            self.table.follow(scroll=scroll)
            self.bar.follow_idioms()
        if current:
            self._show_instance(current)
        else:
            self.scenes.shown = None
            self._show_message()
        self.fields.show_instance(self.project.scheme.fields, current)
        self.details.show_instance(self._shown_id, blind=bool(self.scene and self.scene.blind))
        self.history.show_instance(self._shown_id)
        self.similar.show_instance(current)
        # Beside the one instance, the filters show only while they leave something out.
        self.filters.setVisible(self.shows_list or replace(worklist.selection, idiom=None).filtered)
        self.filters.show_selection(worklist.selection)
        self._show_position()
        self._background.look_ahead(upcoming := worklist.upcoming(_LOOK_AHEAD))
        self.similar.prepare(upcoming[:_RANKED_AHEAD], self._background.jobs)

    def _show_position(self) -> None:
        several = self.table.several
        self.position.say(tr("{n:,} selected", n=several) if several else self.worklist.describe())

    def _show_selection(self) -> None:
        self._show_position()
        if self.scene and self.scene.instance == self.worklist.current:
            self._show_instance(self.scene.instance)

    def _show_instance(self, instance: Instance) -> None:
        self.scenes.show(instance, several=bool(self.table.several))
        if self.reviews:
            self.card.opinions.show_instance(self.worklist.perspective, instance)

    def _show_message(self) -> None:
        ways: dict[str, Callable[[], object]] = {}
        queue = guidance.next_queue(self.worklist, self._background)
        if queue and queue in self.queue.possible:
            ways[tr("Go on with “{queue}”", queue=QUEUES[queue].title)] = partial(
                self._go_on_with, queue
            )
        elif not self.project.instances:
            ways[tr("Import a file…")] = self._actions["import"].trigger
            ways[tr("Search texts for idioms")] = self._actions["find"].trigger
        self.card.show_message(guidance.what_next(self.worklist, self._background), ways)

    def _go_on_with(self, queue: str) -> None:
        self.queue.switch_to(queue)
        self.navigate(self._choose_queue)
        self.take_focus()
