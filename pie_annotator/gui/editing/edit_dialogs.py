"""The dialogs that pick an instance's words, correct its sentence, or rewrite a variant."""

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
from pie_annotator.scheme import Field
from pie_annotator.workflows.finding import editing, rewriting
from pie_annotator.workflows.finding.correcting import corrected
from pie_annotator.workflows.finding.idioms import known_idioms
from pie_annotator.workflows.finding.naming import Namer, misses_a_word
from pie_annotator.workflows.labelling.history import describe_rivals
from pie_annotator.workflows.project.project import Project

_USUAL_SIZE = QSize(920, 460)


class MarkDialog(Form):
    """Asks for an instance's components and idiom, and passes both to `save`.

    For a `new` instance, the idiom follows the marked words until the user names one.
    """

    def __init__(
        self,
        parent: QWidget,
        title: str,
        project: Project,
        instance: Instance,
        chosen: Collection[int],
        save: Callable[[Collection[int], str], Any],
        saved: Callable[[Any], object],
        *,
        new: bool = False,
    ) -> None:
        super().__init__(parent, title, tr("Save"))
        self._project, self._instance, self._save = project, instance, save
        self.picker, self._marked = TokenPicker(instance, chosen), Line(bold=True)
        self.idiom = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.idiom.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.idiom.addItems([project.idiom_title(each.name) for each in known_idioms(project)])
        self._show_idiom(instance.idiom)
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
        if new:
            self.picker.changed.connect(partial(self._propose, Namer(project, instance)))
        self.picker.changed.connect(self._refresh)
        self.idiom.editTextChanged.connect(self._refresh)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._refresh()
        self.picker.setFocus()

    def _show_idiom(self, name: str) -> None:
        self._shown = self._project.idiom_title(name)
        self.idiom.setCurrentIndex(self.idiom.findText(self._shown))
        self.idiom.setEditText(self._shown)

    def _propose(self, namer: Namer) -> None:
        if self.idiom.currentText() == self._shown:
            self._show_idiom(namer.propose(self.picker.chosen))

    def _refresh(self) -> None:
        words = [self._instance.tokens[index] for index in sorted(self.picker.chosen)]
        lacking = words and misses_a_word(self._project, words, self.idiom.currentText())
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


class WordsDialog(Form):
    """Asks which words of the text answer a field, and passes their names to `save`."""

    def __init__(
        self,
        parent: QWidget,
        field: Field,
        instance: Instance,
        chosen: Collection[str],
        save: Callable[[tuple[str, ...]], None],
    ) -> None:
        super().__init__(parent.window(), field.name, tr("Save"))
        places = instance.places_of([tuple(chosen)])
        self.picker = TokenPicker(instance, places, with_idiom=True)
        hint = tr("Click the words, or use the arrow keys and Space. Enter saves.")
        self.fields.addRow(Paragraph(f"{field.definition} {hint}".strip()))
        self.fields.addRow(self.picker)
        # The answer is passed on once the dialog has closed, since the focus then moves on.
        self.accepted.connect(lambda: save(instance.names_at(self.picker.chosen)))
        self.resize(QSize(920, 320).boundedTo(parent.window().size()))
        self.picker.setFocus()

    def submit(self) -> bool:
        return True


class CorrectDialog(Form):
    """Lets the user correct the sentence, and shows which words are then the components."""

    def __init__(self, parent: QWidget, instance: Instance, save: Callable[[str], None]) -> None:
        super().__init__(parent, tr("Correct the sentence"), tr("Save"))
        self._instance, self._save = instance, save
        self.text, self.outcome = EnterField(), Line()
        self.text.setFont(scaled(self.font(), 1.3))
        self.text.setPlainText(instance.text)
        hint = tr("Its labels stay, and the export has the corrected text. Enter saves.")
        self.fields.addRow(Paragraph(hint))
        self.fields.addRow(tr("Sentence"), self.text)
        self.fields.addRow(tr("Components"), self.outcome)
        self.text.textChanged.connect(self._refresh)
        self.text.entered.connect(self.proceed.click)
        self.resize(QSize(900, 260).boundedTo(parent.window().size()))
        self._refresh()
        self.text.setFocus()

    @property
    def _typed(self) -> str:
        # The plain text of a Qt document would turn non-breaking spaces into ordinary ones.
        return self.text.document().toRawText().replace("\u2029", "\n")

    def _refresh(self) -> None:
        try:
            words, is_sound = corrected(self._instance, self._typed).component_words, True
        except PieError as error:
            words, is_sound = str(error), False
        self.outcome.say(words)
        self.proceed.setEnabled(is_sound)

    def submit(self) -> bool:
        self._save(self._typed)
        return True
