"""A workbench's keys that change the instance itself: reject, mend, mark, correct, rewrite."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Instance, Standing
from pie_annotator.gui.editing.edit_dialogs import CorrectDialog, MarkDialog, RewriteDialog
from pie_annotator.gui.widgets.messages import offer
from pie_annotator.i18n import tr
from pie_annotator.workflows.finding import correcting, editing, rewriting
from pie_annotator.workflows.lexicon.meanings import new_senses
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.scheme.revising import add_categories


class EditActions(QObject):
    # This text says what was done.
    said = Signal(str)
    # The instance with this id was rejected or restored.
    rejected = Signal(str)
    # An instance has changed or was added, so the list is outdated.
    changed = Signal()
    # The instance with this id is new, and is to be shown.
    marked = Signal(str)

    def __init__(self, bench: QWidget, annotator: Annotator, worklist: Worklist) -> None:
        super().__init__(bench)
        self._bench, self._annotator, self._project = bench, annotator, annotator.project
        self._worklist = worklist

    def reject(self, instance: Instance) -> None:
        rejected = self._project.annotations[instance.id].standing is Standing.REJECTED
        self._annotator.reject(instance.id, on=not rejected)
        self.rejected.emit(instance.id)
        self._say(tr("Restored") if rejected else tr("Rejected"), instance)
        worklist = self._worklist
        if rejected and worklist.selection.queue != "rejected":
            worklist.reopen(instance.id)
        else:
            worklist.finish(instance.id)
            worklist.advance()

    def mend(self, instance: Instance, clicked: int | None = None) -> None:
        def saved(has_changed: bool) -> None:
            if has_changed:
                self._say(tr("Changed"), instance)
                self.changed.emit()

        chosen = {*instance.components} ^ ({clicked} if clicked is not None else set())
        title, save = (
            tr("Change the marked words or the idiom"),
            partial(editing.mend, self._annotator, instance.id),
        )
        MarkDialog(self._bench, title, self._project, instance, chosen, save, saved).open()

    def mark(self, instance: Instance) -> None:
        def saved(id: str) -> None:
            self._say(tr("Marked"), self._project.all_instances[id])
            self.changed.emit()
            self.marked.emit(id)

        title, save = tr("Mark a new instance"), partial(editing.mark, self._annotator, instance.id)
        text = replace(instance, idiom="")
        MarkDialog(self._bench, title, self._project, text, (), save, saved, new=True).open()

    def correct(self, instance: Instance) -> None:
        def save(text: str) -> None:
            if correcting.correct(self._annotator, instance.id, text):
                self._say(tr("Corrected"), self._project.all_instances[instance.id])
                self.changed.emit()

        if rewriting.lacks_rewrite(self._project, instance.id):
            self.rewrite(instance)
        else:
            CorrectDialog(self._bench, instance, save).open()

    def rewrite(self, instance: Instance, then: Callable[[], None] | None = None) -> None:
        def approve(text: str) -> None:
            rewriting.approve_rewrite(self._annotator, instance.id, text)
            self._say(tr("Rewritten"), self._project.all_instances[instance.id])
            self.changed.emit()
            if then:
                then()

        finding = self._project.finding(instance.id)
        if finding and finding.variant:
            RewriteDialog(self._bench, self._project, instance.id, approve).open()
        else:
            self.said.emit(tr("Only what was found by a variant is rewritten."))

    def take_senses(self, instance: Instance) -> None:
        senses, name = (
            new_senses(self._project, instance.idiom),
            self._project.idiom_title(instance.idiom),
        )

        def take() -> None:
            add_categories(self._annotator, senses)
            self.said.emit(tr("Each sense has a button now."))
            self.changed.emit()

        if not senses:
            self.said.emit(tr("The lexicon has no further sense of “{idiom}”.", idiom=name))
            return
        lines = (" – ".join(filter(None, (each.name, each.definition))) for each in senses)
        question = tr("The lexicon has these model-written senses of “{idiom}”:", idiom=name)
        offer(
            self._bench,
            tr("Senses"),
            "\n".join([question, "", *lines]),
            {tr("Add as categories"): take},
        )

    def _say(self, verb: str, instance: Instance) -> None:
        self.said.emit(f"{verb}: {instance.text}")
