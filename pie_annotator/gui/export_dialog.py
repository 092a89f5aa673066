"""Asks what to export and where to, and shows what that changes against the source."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QWidget

from pie_annotator.domain import Instance, Origin, Split
from pie_annotator.errors import PieError
from pie_annotator.gui import forms
from pie_annotator.gui.messages import errors_shown, replacing, show_report
from pie_annotator.gui.text_table import Cell, TextTable
from pie_annotator.gui.widgets import Choice, Paragraph, button, row
from pie_annotator.workflows.changes import TABLE_ENDING, Change
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.export_names import proposed_name
from pie_annotator.workflows.export_scope import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    needs_folder,
)
from pie_annotator.workflows.exporting import changes, count_in_bulk, save_changes
from pie_annotator.workflows.reading import FORMAT_TITLES
from pie_annotator.workflows.wording import count

_COLUMNS = ("Instance", "Sentence", "Old", "New", "Edit", "Who", "When", "Note")
_USUAL_SIZE = QSize(1000, 560)


class ExportDialog(forms.Form):
    def __init__(
        self, parent: QWidget, desk: Desk, start: Callable[[Path, ExportOptions, bool], None]
    ) -> None:
        """`start` gets the place, the options, and whether predicted labels are wanted."""
        super().__init__(parent, "Export", "Export…")
        project = desk.project
        self._desk, self._project, self._start = desk, project, start
        self._changes: list[Change] = []
        splits = {*project.split_sizes(), *(source.split for source in project.sources.values())}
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
        self.bulk = QCheckBox()
        self.bulk.setChecked(True)
        self.bulk.toggled.connect(self._foresee)
        self.changes = TextTable("Changes", _COLUMNS, widest=1, pinned=0)
        self.save_table = button("Save as a table…", self._save_table)
        self.fields.addRow("", self.bulk)
        self.fields.addRow(row(self.outlook, self.save_table, grow=self.outlook))
        self.fields.addRow(self.changes)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._foresee()

    @property
    def _options(self) -> ExportOptions:
        return ExportOptions(
            self.format.value, self.corpus.value, self.split.value, self.bulk.isChecked()
        )

    def _foresee(self) -> None:
        self._changes = []
        try:
            instances = chosen_instances(self._project, self._options)
        except PieError as error:
            instances, outlook = [], str(error)
        else:
            files = len(chosen_sources(self._project, self._options))
            several = needs_folder(self._project, self._options)
            where = f"{files} files in a folder" if several else "one file"
            outlook = f"{count(len(instances), 'instance')}, as {where}. {self._list(instances)}"
        in_bulk = 0 if self.predicted.value else count_in_bulk(self._project, instances)
        self.bulk.setText(f"With the {count(in_bulk, 'label')} accepted in bulk")
        self.fields.setRowVisible(self.bulk, bool(in_bulk))
        self.outlook.setText(outlook)
        self.changes.fill(list(map(_cells, self._changes)))
        self.save_table.setEnabled(bool(self._changes))
        self.proceed.setEnabled(bool(instances))

    def _list(self, instances: Sequence[Instance]) -> str:
        """Finds the changes that may be shown, and says how many there are."""
        predicted, desk = None, self._desk
        if self.predicted.value:
            predicted = {
                i.id: said.label for i in instances if (said := desk.evidence.prediction(i))
            }
            if len(predicted) < len(instances):
                return "The changes can be listed once the model has predicted them all."
        every = changes(self._project, self._options, predicted)
        self._changes = [
            each for each in every if not desk.hides(self._project.all_instances[each.id])
        ]
        hidden = len(every) - len(self._changes)
        blind = f" Blind for you, so not listed: {hidden:,}." * bool(hidden)
        labels, edits = sum(bool(c.new) for c in every), sum(bool(c.edit) for c in every)
        edited = f" Mended, marked or rejected: {edits:,}." * bool(edits)
        return f"Labels changed against the source: {labels:,}.{edited}{blind}"

    def _save_table(self) -> None:
        project = self._project.path
        proposal = project.with_name(f"{project.stem}-changes{TABLE_ENDING}")
        with errors_shown(self):
            if path := forms.ask_new_file(self, "Save the changes as .xlsx or .csv", proposal):
                replacing(self, [path], partial(self._write_table, path))

    def _write_table(self, path: Path) -> None:
        save_changes(path, self._changes)
        show_report(self, "Changes", [f"Saved {count(len(self._changes), 'change')} to {path}."])

    def submit(self) -> bool:
        folder = self._project.path.parent
        if needs_folder(self._project, self._options):
            out = forms.ask_folder(self, "Export into a folder", folder)
        else:
            name = proposed_name(self._project, self._options, predicted=self.predicted.value)
            out = forms.ask_new_file(self, "Export", folder / name)
        if out:
            self._start(out, self._options, self.predicted.value)
        return out is not None


def _cells(change: Change) -> list[Cell]:
    who = f"{change.who}, in bulk" if change.origin == Origin.BULK else change.who
    texts = (
        change.source_id,
        change.sentence,
        change.old or "–",
        change.new,
        change.edit,
        who,
        change.when,
        change.note,
    )
    return list(map(Cell, texts))
