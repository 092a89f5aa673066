"""Asks what to export, and where to."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Split
from pie_annotator.errors import PieError
from pie_annotator.gui import forms
from pie_annotator.gui.widgets import Choice, Paragraph
from pie_annotator.workflows.exporting import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    needs_folder,
    proposed_name,
)
from pie_annotator.workflows.importing import FORMAT_TITLES
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import count


class ExportDialog(forms.Form):
    def __init__(
        self, parent: QWidget, project: Project, start: Callable[[Path, ExportOptions, bool], None]
    ) -> None:
        """`start` gets the place, the options, and whether predicted labels are wanted."""
        super().__init__(parent, "Export", "Export…")
        self._project, self._start = project, start
        splits = {source.split for source in project.sources.values()}
        self.corpus = Choice([("All", None), *((name, name) for name in project.corpora)])
        self.split = Choice([("All", None), *((each, each) for each in Split if each in splits)])
        formats = [(title, name) for name, title in FORMAT_TITLES.items()]
        self.format = Choice([("As imported, with only the corrections changed", None), *formats])
        self.predicted = Choice([("Final labels", False), ("The model's predictions", True)])
        self.outlook = Paragraph()
        choices = {
            "Corpus": self.corpus,
            "Split": self.split,
            "Format": self.format,
            "Labels": self.predicted,
        }
        for title, choice in choices.items():
            self.fields.addRow(title, choice)
            choice.currentIndexChanged.connect(self._foresee)
        self.fields.addRow(self.outlook)
        self._foresee()

    @property
    def _options(self) -> ExportOptions:
        return ExportOptions(self.format.value, self.corpus.value, self.split.value)

    def _foresee(self) -> None:
        try:
            sources = chosen_sources(self._project, self._options)
        except PieError as error:
            self.outlook.setText(str(error))
            self.proceed.setEnabled(False)
            return
        instances = count(len(chosen_instances(self._project, self._options)), "instance")
        several = needs_folder(sources, self.format.value)
        self.outlook.setText(
            f"{instances}, as {f'{len(sources)} files in a folder' if several else 'one file'}."
        )
        self.proceed.setEnabled(True)

    def submit(self) -> bool:
        sources, folder = chosen_sources(self._project, self._options), self._project.path.parent
        if needs_folder(sources, self.format.value):
            out = forms.ask_folder(self, "Export into a folder", folder)
        else:
            name = proposed_name(self._project, self._options, predicted=self.predicted.value)
            out = forms.ask_new_file(self, "Export", folder / name)
        if out:
            self._start(out, self._options, self.predicted.value)
        return out is not None
