"""The dialogs that mark an instance's words, and that rewrite a variant."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QComboBox, QWidget

from pie_annotator.domain import Instance
from pie_annotator.errors import PieError
from pie_annotator.gui.sentence.token_picker import TokenPicker
from pie_annotator.gui.widgets.basic import EnterField, Line, Paragraph, scaled
from pie_annotator.gui.widgets.forms import Form
from pie_annotator.i18n import tr
from pie_annotator.workflows.finding import editing, rewriting
from pie_annotator.workflows.finding.idioms import known_idioms
from pie_annotator.workflows.labelling.history import describe_rivals
from pie_annotator.workflows.project.project import Project

_USUAL_SIZE = QSize(920, 460)


class MarkDialog(Form):
    """Asks for an instance's components and idiom, and passes both to `save`."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        project: Project,
        instance: Instance,
        chosen: Collection[int],
        save: Callable[[Collection[int], str], Any],
        saved: Callable[[Any], object],
    ) -> None:
        super().__init__(parent, title, tr("Save"))
        self._project, self._instance, self._save = project, instance, save
        self.picker, self._marked = TokenPicker(instance, chosen), Line(bold=True)
        self.idiom = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.idiom.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.idiom.addItems([each.name for each in known_idioms(project)])
        self.idiom.setCurrentIndex(self.idiom.findText(instance.idiom))
        self.idiom.setEditText(instance.idiom)
        if completer := self.idiom.completer():
            completer.setFilterMode(Qt.MatchFlag.MatchContains)
            completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
        self.fields.addRow(
            Paragraph(tr("Click the idiom's words, or use the arrow keys and Space. Enter saves."))
        )
        if chosen and (rivals := describe_rivals(project.events_of(instance.id))):
            self.fields.addRow(
                Paragraph(tr("⚠ {rivals}. What you save here settles that.", rivals=rivals))
            )
        self.fields.addRow(self.picker)
        self.fields.addRow(tr("Components"), self._marked)
        self.fields.addRow(tr("Idiom"), self.idiom)
        self._saved = saved
        self.picker.changed.connect(self._refresh)
        self.idiom.editTextChanged.connect(self._refresh)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._refresh()
        self.picker.setFocus()

    def _refresh(self) -> None:
        words = [self._instance.tokens[index] for index in sorted(self.picker.chosen)]
        lacking = words and editing.misses_a_word(self._project, words, self.idiom.currentText())
        doubt = "    ⚠ " + tr("These are not all of the idiom's words.") if lacking else ""
        self._marked.say((" ".join(words) or tr("None yet")) + doubt)
        self.proceed.setEnabled(bool(words))

    def submit(self) -> bool:
        save = partial(self._save, self.picker.chosen, self.idiom.currentText())
        return self.submit_as_job(save, self._saved)


class RewriteDialog(Form):
    def __init__(
        self, parent: QWidget, project: Project, id: str, approve: Callable[[str], None]
    ) -> None:
        super().__init__(parent, tr("Rewrite"), tr("Approve"))
        self._project, self._id, self._approve = project, id, approve
        original = Paragraph(editing.marked(project.originals[id]))
        original.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.text, self.outcome = EnterField(), Line()
        self.text.setFont(scaled(self.font(), 1.3))
        self.text.setPlainText(rewriting.proposed_rewrite(project, id))
        self.fields.addRow(
            Paragraph(
                tr(
                    "Put the sentence into the form of “{idiom}”, and check articles and endings. "
                    "If it cannot be put so, cancel, and reject it with X.",
                    idiom=project.all_instances[id].idiom,
                )
            )
        )
        self.fields.addRow(tr("Original"), original)
        self.fields.addRow(tr("Rewrite", "noun"), self.text)
        self.fields.addRow(tr("Components"), self.outcome)
        self.text.textChanged.connect(self._refresh)
        self.text.entered.connect(self.proceed.click)
        self.resize(QSize(800, 320).boundedTo(parent.window().size()))
        self._refresh()
        self.text.setFocus()

    def _refresh(self) -> None:
        try:
            instance = rewriting.rewritten(self._project, self._id, self.text.toPlainText())
        except PieError as error:
            self.outcome.say(str(error))
            self.proceed.setEnabled(False)
        else:
            self.outcome.say(instance.component_words)
            self.proceed.setEnabled(True)

    def submit(self) -> bool:
        self._approve(self.text.toPlainText())
        return True
