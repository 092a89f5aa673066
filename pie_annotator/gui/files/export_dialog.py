"""Asks what to export and where to, and shows what that changes against the source."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QHeaderView, QWidget

from pie_annotator.domain import LABELS, Origin, Split
from pie_annotator.gui.editing.questions import LicenceDialog
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Paragraph, button, row, scaled
from pie_annotator.gui.widgets.counting import COUNTING, Counting
from pie_annotator.gui.widgets.lazy_row import LazyRow
from pie_annotator.gui.widgets.messages import errors_shown, replacing, show_report
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.i18n import plural, term, tr
from pie_annotator.workflows.exporting.changes import TABLE_ENDING, Change
from pie_annotator.workflows.exporting.data_sheet import SHEET_ENDING
from pie_annotator.workflows.exporting.names import TABLE_FORMATS
from pie_annotator.workflows.exporting.preview import ExportPreview
from pie_annotator.workflows.exporting.scope import UNLABELLED, ExportOptions
from pie_annotator.workflows.exporting.writing import save_changes
from pie_annotator.workflows.importing.options import WRITTEN_TITLES
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.project.project import Project

_COLUMNS = (
    tr("Instance"),
    tr("Sentence"),
    tr("Old"),
    tr("New"),
    tr("Edit", "noun"),
    tr("Who"),
    tr("When"),
    tr("Note"),
)
_USUAL_SIZE = QSize(1200, 560)


@dataclass(frozen=True)
class ExportRequest:
    """Holds what the user chose in the export dialog."""

    out: Path
    options: ExportOptions
    predicted: bool
    changes: Path | None
    sheet: Path | None
    with_predictions: bool
    # The dialog has already warned that the format cannot hold these.
    known_losses: Sequence[str] = ()


class _LabelSource(NamedTuple):
    """Says whose labels to export."""

    predicted: bool = False
    annotator: str | None = None
    side_by_side: bool = False
    blank: bool = False


class ExportDialog(forms.Form):
    def __init__(
        self,
        parent: QWidget,
        perspective: Perspective,
        start: Callable[[ExportRequest], None],
        names: Sequence[str],
    ) -> None:
        """`names` are those of everyone whose labels can be exported."""
        super().__init__(parent, tr("Export", "noun"), tr("Export…"))
        project = perspective.project
        self._perspective, self._project, self._start = perspective, project, start
        self._preview, self._counting = ExportPreview(""), Counting(self, self._present)
        splits = {*project.split_sizes(), *(source.split for source in project.sources.values())}
        self.corpus = Choice(
            [(tr("All corpora"), None), *((name, name) for name in project.corpora)]
        )
        self.split = Choice(
            [(tr("All splits"), None), *((term(each), each) for each in Split if each in splits)]
        )
        formats = [
            (_with_ids(title) if name in TABLE_FORMATS else title, name)
            for name, title in WRITTEN_TITLES.items()
        ]
        self.format = Choice(
            [(tr("As imported, with only the corrections changed"), None), *formats]
        )
        self.labels = Choice(_kinds_of_labels(project, names))
        self.outlook, self.losses = Paragraph(), Paragraph()
        self.losses.setFont(scaled(self.font(), bold=True))
        idioms = list(project.alphabetical(project.idioms).values())
        self.idiom = Choice([(tr("All idioms"), None), *((each, each) for each in idioms)])
        self.only = Choice(
            [(tr("Any label"), None), *((term(e), e) for e in (*LABELS, UNLABELLED))]
        )
        filters = {
            tr("Corpus"): self.corpus,
            tr("Split"): self.split,
            tr("Idiom"): self.idiom,
            tr("Label"): self.only,
        }
        for title, choice in filters.items():
            choice.setAccessibleName(title)
            choice.setSizeAdjustPolicy(
                Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
        self.fields.addRow(tr("Instances"), row(*filters.values()))
        self.fields.addRow(tr("Format"), self.format)
        self.fields.addRow(tr("Labels"), self.labels)
        for choice in (*filters.values(), self.format, self.labels):
            choice.currentIndexChanged.connect(self._update_preview)
        self.with_predictions = QCheckBox(tr("With columns for the prediction and its MAT"))
        self.fields.addRow("", self.with_predictions)
        self.bulk = QCheckBox(COUNTING)
        self.bulk.setChecked(True)
        self.bulk.toggled.connect(self._update_preview)
        self.changes = TextTable(tr("Changes"), _COLUMNS, widest=1, pinned=0)
        self.changes.horizontalHeader().setSectionResizeMode(4, QHeaderView.ResizeMode.Stretch)
        self.save_table = button(tr("Save as a table…"), self._save_table)
        self.papers = QCheckBox(tr("With the list of changes and a data sheet"))
        licences = button(tr("Licences…"), lambda: LicenceDialog(self, project).open())
        self.fields.addRow("", self.bulk)
        self.fields.setRowVisible(self.bulk, False)
        self.fields.addRow("", row(self.papers, licences, STRETCH))
        self.fields.addRow(self.losses)
        self.fields.addRow(row(self.outlook, self.save_table, grow=self.outlook))
        self.fields.addRow(self.changes)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._update_preview()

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

    def _update_preview(self) -> None:
        whose = self.labels.value
        if whose.blank and self.format.value not in TABLE_FORMATS:
            self.format.choose(TABLE_FORMATS[0])
        self.format.setEnabled(not whose.side_by_side)
        with_model = self._is_table and not self._project.settings.without_model
        self.fields.setRowVisible(self.with_predictions, with_model)
        self.outlook.setText(COUNTING)
        for each in (self.proceed, self.save_table):
            each.setEnabled(False)
        make_preview = partial(ExportPreview.of, options=self._options, predicted=whose.predicted)
        self._counting.ask(make_preview, self._perspective)

    def _present(self, outlook: ExportPreview) -> None:
        self._preview = outlook
        one = tr("With the {n} label accepted in bulk")
        many = tr("With the {n} labels accepted in bulk")
        self.bulk.setText(plural(outlook.in_bulk, one, many))
        self.fields.setRowVisible(self.bulk, bool(outlook.in_bulk))
        self.outlook.setText(outlook.words)
        self.losses.setText("\n".join(outlook.losses))
        self.fields.setRowVisible(self.losses, bool(outlook.losses))
        self.changes.fill([LazyRow(_cells, each) for each in outlook.changes])
        self.save_table.setEnabled(bool(outlook.changes))
        self.proceed.setEnabled(bool(outlook.instances))

    def _save_table(self) -> None:
        project = self._project.path
        proposal = project.with_name(f"{project.stem}-changes{TABLE_ENDING}")
        with errors_shown(self):
            if path := forms.ask_new_file(self, tr("Save the changes as .xlsx or .csv"), proposal):
                replacing(self, [path], partial(self._write_table, path))

    def _write_table(self, path: Path) -> None:
        changes = self._preview.changes
        one, many = tr("Saved {n} change to {file}."), tr("Saved {n} changes to {file}.")
        report = partial(
            show_report, self, tr("Changes"), [plural(len(changes), one, many, file=path)]
        )
        exclusively(self, tr("Changes"), lambda _: save_changes(path, changes), lambda _: report())

    def submit(self) -> bool:
        folder, name = self._project.path.parent, self._preview.file_name
        if several := name is None:
            out = forms.ask_folder(self, tr("Export into a folder"), folder)
        else:
            out = forms.ask_new_file(self, tr("Export", "noun"), folder / name)
        if out:
            stem = out / self._project.path.stem if several else out.with_suffix("")
            table, sheet = (
                stem.with_name(stem.name + ending) if self.papers.isChecked() else None
                for ending in (f"-changes{TABLE_ENDING}", f"-sheet{SHEET_ENDING}")
            )
            columns = self._is_table and self.with_predictions.isChecked()
            predicted = self.labels.value.predicted
            losses = self._preview.losses
            self._start(ExportRequest(out, self._options, predicted, table, sheet, columns, losses))
        return out is not None


def _kinds_of_labels(project: Project, names: Sequence[str]) -> Iterator[tuple[str, _LabelSource]]:
    yield tr("Final labels"), _LabelSource()
    if not project.settings.without_model:
        yield tr("The model's predictions"), _LabelSource(predicted=True)
    yield tr("None, for a colleague to label blind in a table"), _LabelSource(blank=True)
    if names:
        yield tr("Everyone's side by side, as a table"), _LabelSource(side_by_side=True)
        yield from (
            (tr("Only those by {name}", name=name), _LabelSource(annotator=name)) for name in names
        )


def _cells(change: Change) -> list[Cell]:
    who = tr("{name}, in bulk", name=change.who) if change.origin == Origin.BULK else change.who
    texts = (
        change.source_id,
        change.sentence,
        ", ".join(map(term, change.old.split(", "))) or "–",
        term(change.new),
        change.edit,
        who,
        change.when,
        change.note,
    )
    return list(map(Cell, texts))


def _with_ids(title: str) -> str:
    return tr("{format}, with ids, so that it can come back from a colleague", format=title)
