"""A workbench's keys that change the instance itself: reject, mend, mark another, rewrite."""

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from pie_annotator.domain import Instance, Standing
from pie_annotator.gui.mend_dialogs import MarkDialog, RewriteDialog
from pie_annotator.gui.patience import patiently
from pie_annotator.wording import tr
from pie_annotator.workflows import mending, rewriting

if TYPE_CHECKING:
    from pie_annotator.gui.workbench import Workbench

_Result = TypeVar("_Result")


class HandWork:
    def __init__(self, bench: "Workbench") -> None:
        self._bench, self._annotator, self._project = bench, bench.annotator, bench.project

    def reject(self, instance: Instance) -> None:
        rejected = self._project.annotations[instance.id].standing is Standing.REJECTED
        self._annotator.reject(instance.id, on=not rejected)
        self._bench.idioms.recount(instance.id)
        self._say(tr("Restored") if rejected else tr("Rejected"), instance)
        worklist = self._bench.worklist
        if rejected and worklist.selection.queue != "rejected":
            worklist.reopen(instance.id)
        else:
            worklist.finish(instance.id)
            worklist.advance()

    def mend(self, instance: Instance, clicked: int | None = None) -> None:
        def save(components: Collection[int], idiom: str) -> None:
            if self._save(partial(mending.mend, self._annotator, instance.id, components, idiom)):
                self._say(tr("Mended"), instance)
                self._bench.take_in_corpus()

        chosen = {*instance.components} ^ ({clicked} if clicked is not None else set())
        MarkDialog(
            self._bench, tr("Mend the instance"), self._project, instance, chosen, save
        ).open()

    def mark(self, instance: Instance) -> None:
        def save(components: Collection[int], idiom: str) -> None:
            id = self._save(partial(mending.mark, self._annotator, instance.id, components, idiom))
            self._say(tr("Marked"), self._project.all_instances[id])
            self._bench.take_in_corpus()
            self._bench.navigate(partial(self._bench.worklist.look_at, id))

        MarkDialog(self._bench, tr("Mark a new instance"), self._project, instance, (), save).open()

    def rewrite(self, instance: Instance, then: Callable[[], None] | None = None) -> None:
        def approve(text: str) -> None:
            self._save(partial(rewriting.approve_rewrite, self._annotator, instance.id, text))
            self._say(tr("Rewritten"), self._project.all_instances[instance.id])
            self._bench.take_in_corpus()
            if then:
                then()

        finding = self._project.finding(instance.id)
        if finding and finding.variant:
            RewriteDialog(self._bench, self._project, instance.id, approve).open()
        else:
            self._bench.last_change.say(tr("Only what was found by a variant is rewritten."))

    def _save(self, change: Callable[[], _Result]) -> _Result:
        return patiently(self._bench, tr("Saving"), change)

    def _say(self, verb: str, instance: Instance) -> None:
        self._bench.last_change.say(f"{verb}: {' '.join(instance.sentence_tokens)}")
