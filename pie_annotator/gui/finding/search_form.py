"""The first page of Find: the idioms, the text, and how to search it."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QFormLayout, QListWidget, QPlainTextEdit, QWidget

from pie_annotator.gui.editing.edit_dialogs import MarkDialog
from pie_annotator.gui.finding.idiom_table import IdiomTable
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Line, button, column, row, scaled
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.i18n import count, plural, tr
from pie_annotator.workflows.finding import editing
from pie_annotator.workflows.finding.idioms import known_idioms
from pie_annotator.workflows.finding.lexicon import lexicon_idioms
from pie_annotator.workflows.finding.searching import LAYOUT_TITLES, Pasted, Search
from pie_annotator.workflows.lexicon.entries import entries
from pie_annotator.workflows.models.languages import language_choices
from pie_annotator.workflows.project.annotating import Annotator

_ANOTHER = "another"


class _PasteBox(QPlainTextEdit):
    def event(self, event: QEvent) -> bool:
        """Leave the undo and redo keys to the project if the box has no edits of its own."""
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys, document = QKeySequence.StandardKey, self.document()
            is_step = event.matches(keys.Undo) or event.matches(keys.Redo)
            if is_step and not (document.isUndoAvailable() or document.isRedoAvailable()):
                return False
        return super().event(event)


class Draft(NamedTuple):
    """The texts that were given, which outlast a change of the project's language."""

    pasted: str
    paths: Sequence[Path]


class SearchForm(QWidget):
    # This carries the `Search` to run.
    submitted = Signal(object)
    marked = Signal()
    # This carries the code that the project is to have.
    language_chosen = Signal(str)

    def __init__(self, annotator: Annotator, window_state: WindowState) -> None:
        super().__init__()
        self._annotator, self._window_state = annotator, window_state
        self._folder = annotator.project.path.parent
        self._paths: list[Path] = []
        self.idioms = IdiomTable(annotator)
        self.pasted = _PasteBox(
            placeholderText=tr(
                "Paste text here, or add files or folders below: Word, PDF, web pages, e-books, "
                "TEI, subtitles, plain text, Leipzig sentences, CoNLL-U or Wiktionary's JSON Lines."
            ),
            tabChangesFocus=True,
        )
        self.pasted.setAccessibleName(tr("Pasted text"))
        self.files = QListWidget()
        self.files.setAccessibleName(tr("Files and folders"))
        self.files.setMaximumHeight(5 * self.fontMetrics().height() + 16)
        self.files.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.files.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.add_files = button(
            tr("Add files…"),
            lambda: self.add(forms.ask_files(self, tr("Texts and documents"), self._folder)),
        )
        self.add_folder = button(tr("Add a folder…"), self._ask_folder)
        self.remove = button(tr("Remove"), self._remove)
        self.by_hand = button(tr("Mark by hand…"), self._mark)
        self.by_hand.setToolTip(
            tr("For an instance in the pasted text that the search does not find.")
        )
        code = annotator.project.settings.language
        self.language = Choice(language_choices(code)).narrowed(tr("Language"), 12)
        self.language.choose(code)
        self.language.left.connect(lambda: self.language_chosen.emit(self.language.value))
        recognised = (tr("Recognise from the content"), None)
        self.layout_ = Choice(
            [recognised, *((title, name) for name, title in LAYOUT_TITLES.items())]
        )
        self.layout_.setToolTip(tr("For plain text. Documents are always recognised."))
        self.encoding = Choice([recognised, *forms.encoding_choices()])
        size = len(entries(annotator.project.language.code))
        self.lexicon = QCheckBox(tr("Look for all {n:,} idioms of the lexicon", n=size))
        self.lexicon.setToolTip(
            tr("Which idioms does this text have at all? The lexicon is model-written.")
        )
        self.context = QCheckBox(tr("Keep the neighbouring sentences as context"))
        self.context.setChecked(True)
        self.variants = QCheckBox(tr("Also search variants with related nouns"))
        self.variants.setToolTip(
            tr("Such as “mit Flammen spielen” or “play with flames”. They are mostly literal.")
        )
        self.wordnet = Choice(
            _wordnets(self._annotator.project.language.wordnet_name, window_state.wordnet)
        )
        self.wordnet.choose(window_state.wordnet)
        self.outlook, self.search = Line(right=True), button(tr("Search", "verb"), self._submit)
        self.search.setFont(scaled(self.font(), bold=True))
        self.search.setMinimumSize(140, self.fontMetrics().height() + 18)
        self._arrange()
        for changed in (
            self.idioms.changed,
            self.pasted.textChanged,
            self.variants.toggled,
            self.lexicon.toggled,
        ):
            changed.connect(self._refresh)
        self.wordnet.activated.connect(self._ask_wordnet)
        self._refresh()

    def _arrange(self) -> None:
        options = self._options = QFormLayout()
        options.addRow(tr("Language"), self.language)
        options.addRow(self.lexicon)
        options.addRow(tr("Layout"), self.layout_)
        options.addRow(tr("Encoding", "of text"), self.encoding)
        options.addRow(self.context)
        options.addRow(self.variants)
        options.addRow(tr("Wordnet"), self.wordnet)
        text = column(
            *(Line(tr("Text"), bold=True), self.pasted, self.files),
            row(self.add_files, self.add_folder, self.remove, STRETCH, self.by_hand),
            options,
            row(self.outlook, self.search, grow=self.outlook),
            grow=self.pasted,
        )
        layout = row(self.idioms, text, margin=8)
        layout.setSpacing(16)
        layout.setStretch(0, 5)
        layout.setStretch(1, 3)
        self.setLayout(layout)

    @property
    def draft(self) -> Draft:
        return Draft(self.pasted.toPlainText(), self._paths)

    def restore(self, draft: Draft) -> None:
        self.pasted.setPlainText(draft.pasted)
        self.add(draft.paths)

    def add(self, paths: Sequence[Path]) -> None:
        self._paths = list(dict.fromkeys([*self._paths, *paths]))
        self._folder = paths[0].parent if paths else self._folder
        self.files.clear()
        self.files.addItems(list(map(str, self._paths)))
        self._refresh()

    def _ask_folder(self) -> None:
        if folder := forms.ask_folder(self, tr("A folder of text"), self._folder):
            self.add([folder])

    def _remove(self) -> None:
        del self._paths[self.files.currentRow()]
        self.add([])

    def _ask_wordnet(self) -> None:
        if self.wordnet.value == _ANOTHER:
            path = forms.ask_file(self, tr("A wordnet"), self._folder, "WN-LMF (*.xml *.gz *.xz)")
            self.wordnet.offer(_wordnets(self._annotator.project.language.wordnet_name, path))
            self.wordnet.choose(path)
        self._window_state.wordnet = self.wordnet.value

    def _refresh(self) -> None:
        idioms, has_paste = len(self.idioms.ticked), not self.pasted.document().isEmpty()
        self.files.setVisible(bool(self._paths))
        self.remove.setEnabled(bool(self._paths))
        self.by_hand.setEnabled(has_paste)
        for option, applies in (
            (self.language, self._annotator.project.is_empty),
            (self.lexicon, entries(self._annotator.project.language.code)),
            (self.layout_, self._paths or has_paste),
            (self.encoding, self._paths),
            (self.wordnet, self.variants.isChecked()),
        ):
            self._options.setRowVisible(option, bool(applies))
        # A file needs no ticked idiom, since Wiktionary's brings its own.
        self.search.setEnabled(
            bool(self._paths or ((idioms or self.lexicon.isChecked()) and has_paste))
        )
        if self.lexicon.isChecked():
            self.outlook.say("" if self._paths or has_paste else tr("There is no text yet."))
        elif not idioms:
            self.outlook.say(tr("No idiom is ticked."))
        elif self._paths or has_paste:
            self.outlook.say(count(idioms, tr("idiom"), tr("idioms")))
        else:
            lacking = tr("{n} idiom, and no text yet"), tr("{n} idioms, and no text yet")
            self.outlook.say(plural(idioms, *lacking))

    def _mark(self) -> None:
        with errors_shown(self.window()):
            idiom = next((each.name for each in self.idioms.ticked), "")
            chosen = self.pasted.textCursor().selectedText() or self.pasted.toPlainText()
            text = editing.unmarked(chosen, idiom, self._annotator.project.language.code)
            MarkDialog(
                self,
                tr("Mark a new instance"),
                self._annotator.project,
                text,
                (),
                partial(editing.mark_in_text, self._annotator, text),
                lambda _: self.marked.emit(),
                new=True,
            ).open()

    def _submit(self) -> None:
        text, project = self.pasted.toPlainText(), self._annotator.project
        job = Search(
            self.idioms.ticked,
            [*self._paths, *([Pasted(text)] if text.strip() or not self._paths else [])],
            self.variants.isChecked(),
            self.wordnet.value,
            self.context.isChecked(),
            self.layout_.value,
            self.encoding.value,
            lexicon_idioms(project.language, known_idioms(project))
            if self.lexicon.isChecked()
            else (),
            project.settings.uses_model,
        )
        self.submitted.emit(job)


def _wordnets(usual: str, path: Path | None) -> list[tuple[str, object]]:
    own: list[tuple[str, object]] = [(path.name, path)] if path else []
    return [
        (tr("{name}, fetched on first use", name=usual) if usual else tr("None is chosen"), None),
        *own,
        (tr("A file in WN-LMF…"), _ANOTHER),
    ]
