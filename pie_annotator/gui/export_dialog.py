"""Asks what to export and where to, and shows what that changes against the source."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QWidget

from pie_annotator.domain import LABELS, Instance, Origin, Split
from pie_annotator.errors import PieError
from pie_annotator.gui import forms
from pie_annotator.gui.messages import errors_shown, replacing, show_report
from pie_annotator.gui.questions import LicenceDialog
from pie_annotator.gui.text_table import Cell, TextTable
from pie_annotator.gui.widgets import STRETCH, Choice, Paragraph, button, row
from pie_annotator.wording import count
from pie_annotator.workflows.changes import TABLE_ENDING, Change
from pie_annotator.workflows.data_sheet import SHEET_ENDING
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.export_labels import changes
from pie_annotator.workflows.export_names import TABLE_FORMATS, proposed_name
from pie_annotator.workflows.export_scope import (
    UNLABELLED,
    ExportOptions,
    chosen_instances,
    chosen_sources,
    needs_folder,
)
from pie_annotator.workflows.exporting import count_in_bulk, save_changes
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.reading import FORMAT_TITLES
from pie_annotator.workflows.team import Team

_COLUMNS = ("Instance", "Sentence", "Old", "New", "Edit", "Who", "When", "Note")
_USUAL_SIZE = QSize(1200, 560)


@dataclass(frozen=True)
class ExportWish:
    out: Path
    options: ExportOptions
    predicted: bool
    changes: Path | None
    sheet: Path | None
    with_predictions: bool


class _Whose(NamedTuple):
    predicted: bool = False
    annotator: str | None = None
    side_by_side: bool = False
    blank: bool = False


class ExportDialog(forms.Form):
    def __init__(self, parent: QWidget, desk: Desk, start: Callable[[ExportWish], None]) -> None:
        super().__init__(parent, "Export", "Export…")
        project = desk.project
        self._desk, self._project, self._start = desk, project, start
        self._changes: list[Change] = []
        splits = {*project.split_sizes(), *(source.split for source in project.sources.values())}
        self.corpus = Choice([("All corpora", None), *((name, name) for name in project.corpora)])
        self.split = Choice(
            [("All splits", None), *((each, each) for each in Split if each in splits)]
        )
        own = ", with ids, so that it can come back from a colleague"
        formats = [
            (title + own * (name in TABLE_FORMATS), name) for name, title in FORMAT_TITLES.items()
        ]
        self.format = Choice([("As imported, with only the corrections changed", None), *formats])
        self.labels = Choice(_kinds_of_labels(project))
        self.outlook = Paragraph()
        idioms = sorted(project.idioms.values(), key=str.casefold)
        self.idiom = Choice([("All idioms", None), *((each, each) for each in idioms)])
        self.only = Choice([("Any label", None), *((e, e) for e in (*LABELS, UNLABELLED))])
        filters = {
            "Corpus": self.corpus,
            "Split": self.split,
            "Idiom": self.idiom,
            "Label": self.only,
        }
        for title, choice in filters.items():
            choice.setAccessibleName(title)
            choice.setSizeAdjustPolicy(
                Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        self.fields.addRow("Instances", row(*filters.values()))
        self.fields.addRow("Format", self.format)
        self.fields.addRow("Labels", self.labels)
        for choice in (*filters.values(), self.format, self.labels):
            choice.currentIndexChanged.connect(self._foresee)
        self.with_predictions = QCheckBox("With columns for the prediction and its MAT")
        self.fields.addRow("", self.with_predictions)
        self.bulk = QCheckBox()
        self.bulk.setChecked(True)
        self.bulk.toggled.connect(self._foresee)
        self.changes = TextTable("Changes", _COLUMNS, widest=1, pinned=0)
        self.save_table = button("Save as a table…", self._save_table)
        self.papers = QCheckBox("With the list of changes and a data sheet")
        licences = button("Licences…", lambda: LicenceDialog(self, project).open())
        self.fields.addRow("", self.bulk)
        self.fields.addRow("", row(self.papers, licences, STRETCH))
        self.fields.addRow(row(self.outlook, self.save_table, grow=self.outlook))
        self.fields.addRow(self.changes)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._foresee()

    @property
    def _options(self) -> ExportOptions:
        whose = self.labels.value
        return ExportOptions(
            None if whose.side_by_side else self.format.value,
            *(self.corpus.value, self.split.value, self.bulk.isChecked()),
            *(whose.annotator, whose.side_by_side, self.idiom.value, self.only.value),
            with_ids=self._is_table,
            blank=whose.blank,
        )

    @property
    def _is_table(self) -> bool:
        whose = self.labels.value
        return whose.blank or (self.format.value in TABLE_FORMATS and not whose.side_by_side)

    def _foresee(self) -> None:
        self._changes = []
        if self.labels.value.blank and self.format.value not in TABLE_FORMATS:
            self.format.choose(TABLE_FORMATS[0])
        try:
            instances = chosen_instances(self._project, self._options)
        except PieError as error:
            instances, outlook = [], str(error)
        else:
            files = len(chosen_sources(self._project, self._options))
            several = needs_folder(self._project, self._options)
            where = f"{files} files in a folder" if several else "one file"
            outlook = f"{count(len(instances), 'instance')}, as {where}. {self._list(instances)}"
        whose = self.labels.value
        self.format.setEnabled(not whose.side_by_side)
        with_model = self._is_table and not self._project.settings.without_model
        self.fields.setRowVisible(self.with_predictions, with_model)
        final = not (whose.predicted or whose.annotator or whose.blank)
        in_bulk = count_in_bulk(self._project, instances) if final else 0
        self.bulk.setText(f"With the {count(in_bulk, 'label')} accepted in bulk")
        self.fields.setRowVisible(self.bulk, bool(in_bulk))
        if conflicts := final * sum(self._desk.annotation(each).conflict for each in instances):
            outlook += f" Still in conflict, so without a new label: {conflicts:,}."
        self.outlook.setText(outlook)
        self.changes.fill(list(map(_cells, self._changes)))
        self.save_table.setEnabled(bool(self._changes))
        self.proceed.setEnabled(bool(instances))

    def _list(self, instances: Sequence[Instance]) -> str:
        """Finds the changes that may be shown, and says how many there are."""
        predicted, desk = None, self._desk
        if self.labels.value.predicted:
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
        if several := needs_folder(self._project, self._options):
            out = forms.ask_folder(self, "Export into a folder", folder)
        else:
            name = proposed_name(
                self._project, self._options, predicted=self.labels.value.predicted
            )
            out = forms.ask_new_file(self, "Export", folder / name)
        if out:
            stem = out / self._project.path.stem if several else out.with_suffix("")
            table, sheet = (
                stem.with_name(stem.name + ending) if self.papers.isChecked() else None
                for ending in (f"-changes{TABLE_ENDING}", f"-sheet{SHEET_ENDING}")
            )
            columns = self._is_table and self.with_predictions.isChecked()
            predicted = self.labels.value.predicted
            self._start(ExportWish(out, self._options, predicted, table, sheet, columns))
        return out is not None


def _kinds_of_labels(project: Project) -> Iterator[tuple[str, _Whose]]:
    yield "Final labels", _Whose()
    if not project.settings.without_model:
        yield "The model's predictions", _Whose(predicted=True)
    yield "None, for a colleague to label blind in a table", _Whose(blank=True)
    if names := Team.of(project).names.values():
        yield "Everyone's side by side, as a table", _Whose(side_by_side=True)
        yield from ((f"Only those by {name}", _Whose(annotator=name)) for name in names)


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
