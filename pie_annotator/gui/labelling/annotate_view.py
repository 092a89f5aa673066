"""The Annotate view, where instances get their first label."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtGui import QAction

from pie_annotator.domain import HELD_OUT
from pie_annotator.gui.labelling.bulk_bar import BulkBar
from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.sentence.view import Scene
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.gui.workbench.card.hints import how_to_label
from pie_annotator.gui.workbench.workbench import Workbench
from pie_annotator.i18n import plural, tr
from pie_annotator.scheme import Reading
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.lists import bulk
from pie_annotator.workflows.models.saved_models import STARTER
from pie_annotator.workflows.project.annotating import Annotator


class AnnotateView(Workbench):
    name = "annotate"
    queues = (
        *("informative", "likely-literal", "unlabelled", "random", "groups"),
        *("drawn", bulk.QUEUE, "incomplete", "flagged", "weak", "variants", "rejected", "all"),
    )

    def __init__(
        self, annotator: Annotator, background: BackgroundWork, actions: Mapping[str, QAction]
    ) -> None:
        super().__init__(annotator, background, actions)
        self.bulk = BulkBar(self.worklist, background.checker)
        self.bulk.hide()
        self.bulk.precision_chosen.connect(self._set_precision)
        self.bulk.accepted.connect(lambda: self.navigate(self._accept))
        self.bulk.left.connect(self.take_focus)
        self._centre.insertWidget(1, self.bulk)
        # The hints stay for this many more labels.
        self._hinted = 0
        for hint in self.card.hints:
            hint.dismissed.connect(partial(self._hint_for, 0))
        self._had_model = background.active.number != STARTER

    def restore(self, window_state: WindowState) -> None:
        """Restore the saved state and build the list, since this view is shown first."""
        super().restore(window_state)
        self._hint_for(window_state.hinted)
        left_at, selection = self._shown_id or "", self._selection
        # A list that rests on evidence is slow to make, and may not hold the instance yet.
        if left_at in self.project.instances and selection.uses_evidence:
            self.worklist.switch(selection)
            self._relisting.start()
            self._follow_queue()
        else:
            self._choose(stay_on=left_at)
        self._show()

    def show_changes(self) -> None:
        super().show_changes()
        # An import may have brought categories.
        self._hint_for(self._hinted)

    def remember(self, window_state: WindowState) -> None:
        window_state.hinted = self._hinted
        super().remember(window_state)

    def _hint_for(self, labels: int) -> None:
        self._hinted = labels
        has_categories = bool(self.project.scheme.categories)
        self.card.hints[1].text.setText(how_to_label(has_categories=has_categories))
        for hint in self.card.hints:
            hint.setVisible(bool(labels))

    def _label(self, reading: Reading, scene: Scene) -> None:
        super()._label(reading, scene)
        if self._hinted:
            self._hint_for(self._hinted - 1)

    def show_news(self, *, new_evidence: bool) -> None:
        super().show_news(new_evidence=new_evidence)
        if not self.bulk.isHidden():
            self.bulk.show_news()
        if not (self._had_model or self.shows_list) and self._background.active.number != STARTER:
            self._had_model = True
            self._offer_informative()

    def _usual_queue(self) -> str:
        # In a handed-out file everything is to be labelled, including dev and test.
        ranks = self._background.active.number != STARTER and not self.project.settings.assignment
        waiting = [each for each in self.project.counts() if not each.origin]
        if ranks and any(each.split not in HELD_OUT for each in waiting):
            return "informative"
        return "unlabelled" if waiting else "all"

    def _offer_informative(self) -> None:
        """Switch to "Most informative", unless the user chose a queue or is outside the list."""
        in_order = self.queue.value == "unlabelled" and not (
            self._queue_chosen or self.worklist.order
        )
        if in_order and self.worklist.row is not None and self._usual_queue() == "informative":
            self.queue.switch_to("informative")
            self.worklist.switch(self._selection)
            self.worklist.update()
            self.last_change.say(
                tr("There is a model now, so the most informative instances come first.")
            )
            self._show()

    def _choose(self, stay_on: str | None = None) -> None:
        super()._choose(stay_on)
        self._follow_queue()

    def _choose_queue(self) -> None:
        super()._choose_queue()
        # These two queues are for reading many rows at a glance.
        if self.queue.value in (bulk.QUEUE, "groups"):
            self.show_list(True)
        if self.queue.value == "groups":
            keys = SPECS["select_group"].shown_keys
            self.last_change.say(tr("A line ends each group. {keys} selects the group.", keys=keys))

    def _follow_queue(self) -> None:
        scanning = self.queue.value == bulk.QUEUE
        if scanning and self.bulk.isHidden():
            self._background.checker.crosscheck()
        self.bulk.setVisible(scanning)
        if scanning:
            self.bulk.show_news()

    def _set_precision(self, precision: float) -> None:
        def move() -> None:
            self.project.change_settings(bulk_precision=precision)
            self._choose()

        self.navigate(move)

    def _accept(self) -> None:
        perspective, rows, annotator = self.worklist.perspective, self.worklist.rows, self.annotator
        exclusively(
            self,
            tr("Bulk accept"),
            lambda _: bulk.Proposal.of(perspective, rows).accept(annotator),
            lambda accepted: self.navigate(partial(self._show_accepted, accepted)),
        )

    def _show_accepted(self, accepted: int) -> None:
        self.last_change.say(
            plural(
                accepted,
                tr("Accepted {n} prediction. Undo takes them all back."),
                tr("Accepted {n} predictions. Undo takes them all back."),
            )
        )
        self._queue_chosen = False
        self.queue.switch_to(self._usual_queue())
        self.idioms.reload()
        self._choose()
        self.take_focus()
