"""The dialogs that add idioms to the project's list, and that rename, merge or gloss one."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QSize, QTimer
from PySide6.QtWidgets import QCompleter, QHeaderView, QLineEdit, QWidget

from pie_annotator.domain import Idiom
from pie_annotator.gui.editing.completing_lines import CompletingLines
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import Paragraph, button, row
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.i18n import plural, tr
from pie_annotator.workflows.finding import idioms
from pie_annotator.workflows.finding.lexicon import under_known_names
from pie_annotator.workflows.lexicon.entries import entries
from pie_annotator.workflows.lexicon.meanings import gloss_of
from pie_annotator.workflows.project.annotating import Annotator

_TYPING_PAUSE_MILLISECONDS = 150
_RENAMED_NAMED = 3


class AddIdiomsDialog(forms.Form):
    def __init__(
        self, parent: QWidget, annotator: Annotator, added: Callable[[Sequence[Idiom]], None]
    ) -> None:
        super().__init__(parent, tr("Add idioms"), tr("Add"))
        self._annotator, self._added = annotator, added
        language, self._known = annotator.project.language, idioms.known_idioms(annotator.project)
        self.text = CompletingLines(
            [each.name for each in entries(language.code)], language.example
        )
        self.text.setAccessibleName(tr("Idioms"))
        self.understood = TextTable(
            tr("As understood"), (tr("Idiom"), tr("Looks for"), tr("Gloss")), widest=1
        )
        self.understood.horizontalHeader().setSectionResizeMode(2, QHeaderView.ResizeMode.Stretch)
        self.load, self.outcome = button(tr("Load a list…"), self._load), Paragraph()
        hint = Paragraph(tr("Type or paste one idiom a line. A gloss may follow a tab or “ = ”."))
        self.fields.addRow(row(hint, self.load, grow=hint))
        for part in (self.text, self.understood, self.outcome):
            self.fields.addRow(part)
        pause = QTimer(self, singleShot=True, interval=_TYPING_PAUSE_MILLISECONDS)
        pause.timeout.connect(self._refresh)
        self.text.textChanged.connect(pause.start)
        self.resize(QSize(900, 560).boundedTo(parent.window().size()))
        self._refresh()
        self.text.setFocus()

    def _load(self) -> None:
        folder = self._annotator.project.path.parent
        with errors_shown(self):
            if path := forms.ask_file(
                self, tr("Load a list"), folder, tr("Lists (*.txt *.tsv *.csv)")
            ):
                self.text.appendPlainText(idioms.list_text(path))

    def _refresh(self) -> list[Idiom]:
        """Show how the typed lines are read, and return the idioms that are understood."""
        language = self._annotator.project.language
        typed = idioms.typed_idioms(self.text.toPlainText())
        named = under_known_names(language, typed, self._known)
        results = [idioms.understand(each, language) for each in named]
        self.understood.fill(
            [
                [
                    Cell(each.idiom.name),
                    Cell(each.text, bold=not each.understood),
                    Cell(each.idiom.gloss or gloss_of(self._annotator.project, each.idiom.name)),
                ]
                for each in sorted(results, key=lambda each: each.understood)
            ]
        )
        good = [each.idiom for each in results if each.understood]
        bad = len(results) - len(good)
        left_out = plural(
            bad,
            tr("Not understood, and so not added: {n} line."),
            tr("Not understood, and so not added: {n} lines."),
        )
        renamed = [
            tr("You have “{typed}” already, as “{name}”.", typed=old.name, name=new.name)
            for old, new in zip(typed, named, strict=True)
            if old != new
        ]
        self.outcome.setText(" ".join([*renamed[:_RENAMED_NAMED], left_out if bad else ""]).strip())
        self.proceed.setText(plural(len(good), tr("Add {n} idiom"), tr("Add {n} idioms")))
        self.proceed.setEnabled(bool(good))
        return good

    def submit(self) -> bool:
        if understood := self._refresh():
            idioms.add_idioms(self._annotator, understood)
            self._added(understood)
        return bool(understood)


class EditIdiomDialog(forms.Form):
    def __init__(
        self, parent: QWidget, annotator: Annotator, key: str, edited: Callable[[Idiom], None]
    ) -> None:
        super().__init__(parent, tr("Rename, merge or gloss"), tr("Save"))
        self._annotator, self._edited = annotator, edited
        known = idioms.known_idioms(annotator.project)
        self._old = next(each for each in known if each.key == key)
        title = annotator.project.idiom_title
        self._title = title(self._old.name)
        self.name = QLineEdit(self._title)
        self.name.setCompleter(QCompleter([title(each.name) for each in known], self))
        self.gloss = QLineEdit(
            self._old.gloss,
            placeholderText=gloss_of(annotator.project, self._old.name)
            or tr("Shown while you label"),
        )
        self._instances = annotator.project.size(key)
        self.outcome = Paragraph()
        self.fields.addRow(tr("Name"), self.name)
        self.fields.addRow(tr("Gloss"), self.gloss)
        self.fields.addRow(self.outcome)
        self.name.textChanged.connect(self._refresh)
        self._refresh()
        self.name.selectAll()
        self.name.setFocus()

    def _refresh(self) -> None:
        project, old = self._annotator.project, self._old
        if other := idioms.merges_into(project, old, self.name.text()):
            text = plural(
                self._instances,
                tr("This merges it and its {n} instance into “{name}”. Undo parts them again."),
                tr("This merges it and its {n} instances into “{name}”. Undo parts them again."),
                name=other.name,
            )
        else:
            read = idioms.understand(Idiom(self.name.text()), project.language)
            looks_for = tr("Looks for: {words}", words=read.text) if read.understood else read.text
            text = f"{looks_for}\n\n" + plural(
                self._instances,
                tr("A new name goes to its {n} instance. To merge, give it another idiom's name."),
                tr("A new name goes to its {n} instances. To merge, give it another idiom's name."),
            )
        self.outcome.setText(text)
        self.proceed.setText(tr("Merge") if other else tr("Save"))

    def submit(self) -> bool:
        typed, gloss = self.name.text(), self.gloss.text()
        # The capitals that are only shown must not rename it in an export.
        name = self._old.name if typed == self._title else typed
        edit = partial(idioms.edit_idiom, self._annotator, self._old, name, gloss)
        return self.submit_as_job(edit, self._edited)
