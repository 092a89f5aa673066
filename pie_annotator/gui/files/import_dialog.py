"""Asks what to import, and how."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QWidget

from pie_annotator.domain import Split
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import STRETCH, Choice, button, row
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.importing.options import FORMAT_TITLES, ImportOptions
from pie_annotator.workflows.models.languages import language_choices


class ImportDialog(forms.Form):
    def __init__(
        self,
        parent: QWidget,
        folder: Path,
        paths: Sequence[Path],
        start: Callable[[Sequence[Path], ImportOptions], None],
    ) -> None:
        super().__init__(parent, tr("Import", "noun"), tr("Import"))
        self._folder, self._start = folder, start
        self._paths: list[Path] = []
        self._list = QListWidget()
        self._list.setMaximumHeight(120)
        self._list.setAccessibleName(tr("Files to import"))
        self.add_files = button(
            tr("Add files…"),
            lambda: self._add(forms.ask_files(self, tr("Import files"), self._folder)),
        )
        self.add_folder = button(tr("Add a folder…"), self._ask_folder)
        self.corpus = QLineEdit(placeholderText=tr("The file's or folder's name"))
        self.split = Choice(
            [
                (tr("As the rows or the file's name say: train, dev or test"), None),
                *((term(s), s) for s in Split),
            ]
        )
        formats = [(title, name) for name, title in FORMAT_TITLES.items()]
        self.format = Choice([(tr("Recognise from the content"), None), *formats])
        self.encoding = Choice(
            [(tr("Recognise from the content"), None), *forms.encoding_choices()]
        )
        self.language = Choice(
            [(tr("As the project; for an empty one, recognise it"), None), *language_choices()]
        )
        self.fields.addRow(
            row(self.add_files, self.add_folder, STRETCH, button(tr("Remove"), self._remove))
        )
        self.fields.addRow(self._list)
        self._options = {
            tr("Corpus"): self.corpus,
            tr("Split"): self.split,
            tr("Format"): self.format,
            tr("Encoding", "of a text file"): self.encoding,
            tr("Language"): self.language,
        }
        self.more = QCheckBox(tr("Choose the name, format or language myself"))
        self.more.toggled.connect(self._show_options)
        self.fields.addRow(self.more)
        for title, option in self._options.items():
            self.fields.addRow(title, option)
        self._show_options()
        self._add(paths)

    def submit(self) -> bool:
        corpus = self.corpus.text().strip() or None
        chosen = self.format.value, corpus, self.split.value, self.encoding.value
        self._start(self._paths, ImportOptions(*chosen, self.language.value))
        return True

    def _show_options(self) -> None:
        for each in self._options.values():
            self.fields.setRowVisible(each, self.more.isChecked())
        self.shrink()

    def _ask_folder(self) -> None:
        if folder := forms.ask_folder(self, tr("Import a folder"), self._folder):
            self._add([folder])

    def _remove(self) -> None:
        if self._paths:
            del self._paths[self._list.currentRow()]
            self._add([])

    def _add(self, paths: Sequence[Path]) -> None:
        self._paths = list(dict.fromkeys([*self._paths, *paths]))
        self._folder = paths[0].parent if paths else self._folder
        self._list.clear()
        self._list.addItems(list(map(str, self._paths)))
        self.proceed.setEnabled(bool(self._paths))
        if self._paths:
            self.proceed.setFocus()
        else:
            self.add_files.setFocus()
