"""The Results view: any two things crossed, as a table and a chart for a paper."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QSplitter, QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.editing.filter_dialog import FilterDialog
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import (
    STRETCH,
    Choice,
    Line,
    Menu,
    Message,
    Paragraph,
    button,
    column,
    panel,
    put_on_clipboard,
    row,
)
from pie_annotator.gui.widgets.counting import Counting
from pie_annotator.gui.widgets.lazy_row import LazyRow
from pie_annotator.gui.widgets.messages import guarded, replacing
from pie_annotator.gui.widgets.picture import Picture
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.gui.widgets.theme import LIGHT, Colours, colour_of, colours
from pie_annotator.gui.widgets.waiting import in_background
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.filters import Where
from pie_annotator.workflows.lists.keys import (
    READING,
    coarser_periods,
    find_key,
    offered_keys,
)
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.project.outputs import save_file
from pie_annotator.workflows.results.crossing import Crossing, Values
from pie_annotator.workflows.results.tables import IN_PRINT, CountTable, Figure, Look

_KINDS = {
    ".xlsx": tr("The table, for Excel…"),
    ".csv": tr("The table, as CSV…"),
    ".tex": tr("The table, for LaTeX…"),
    ".svg": tr("The chart, as SVG…"),
    ".png": tr("The chart, as PNG…"),
    ".pdf": tr("The chart, as PDF…"),
}
_DOTS_AN_INCH = 105


class ResultsView(QWidget):
    # This carries a `Selection` for the Annotate view to open.
    opened = Signal(object)

    def __init__(self, perspective: Perspective) -> None:
        super().__init__()
        self._perspective, self._seen_version = perspective, -1
        self._where: tuple[Where, ...] = ()
        self.result: CountTable | None = None
        self._counting, self._drawing = (
            Counting(self, self._present),
            Counting(self, self._show_chart),
        )
        self.across, self.down = (
            Choice().narrowed(tr("Count", "verb"), 16),
            Choice().narrowed(tr("By"), 16),
        )
        self.shares, self.intervals = (
            QCheckBox(tr("Shares")),
            QCheckBox(tr("Intervals")),
        )
        self.shares.setChecked(True)
        self.intervals.setChecked(True)
        self.title, self.done, self.notes = Line(bold=True), Message(), Paragraph()
        self.table, self.picture = TextTable(tr("Results"), [""]), Picture()
        self.picture.setAccessibleName(tr("Chart"))
        self.save_button = button(tr("Save") + " ▾", self._offer_files)
        choices = row(
            *(QLabel(tr("Count", "verb")), self.across, QLabel(tr("by")), self.down),
            *(button(tr("Swap"), self._swap), button(tr("Filter…"), self.ask_filter)),
            *(self.shares, self.intervals, STRETCH),
            *(button(tr("Copy the table"), self.copy), self.save_button),
        )
        parts = QSplitter(Qt.Orientation.Vertical, handleWidth=8)
        parts.addWidget(panel(column(self.table, self.notes, grow=self.table)))
        parts.addWidget(self.picture)
        parts.setSizes([330, 300])
        self.setLayout(column(choices, row(self.title, self.done), parts, margin=8, grow=parts))
        for changed in (
            self.across.activated,
            self.down.activated,
            self.shares.clicked,
            self.intervals.clicked,
        ):
            changed.connect(self.count)
        self.table.opened.connect(self._open)

    def enter(self) -> None:
        self.show_changes()
        self.table.setFocus()

    def show_changes(self) -> None:
        self._seen_version = -1
        self.show_news(new_evidence=False)

    def show_news(self, *, new_evidence: bool) -> None:
        if self._seen_version != self._perspective.project.version:
            self._seen_version = self._perspective.project.version
            self._offer_keys()
            self.count()

    def _offer_keys(self) -> None:
        perspective, is_first = self._perspective, self.across.value is None
        keys = [
            each
            for key in offered_keys(perspective)
            for each in (key, *map(key.by_period, coarser_periods(perspective, key)))
        ]
        options = [(each.title, each.name) for each in keys]
        self.across.offer(options)
        self.down.offer([*options, (tr("nothing"), None)])
        if is_first or self.across.value == self.down.value:
            # A label's only category is mostly the user's own word for it, and would split it.
            labels = [each.label for each in perspective.project.scheme.categories]
            self.across.choose(READING if len(set(labels)) < len(labels) else "label")
            self.down.choose("idiom")

    def _swap(self) -> None:
        if (down := self.down.value) is not None:
            self.down.choose(self.across.value)
            self.across.choose(down)
            self.count()

    def ask_filter(self) -> None:
        FilterDialog(self, self._perspective, self._where, self.narrow).open()

    def narrow(self, where: tuple[Where, ...]) -> None:
        self._where = where
        self.count()

    def count(self) -> None:
        names = dict.fromkeys(filter(None, (self.down.value, self.across.value)))
        options = self.shares.isChecked(), self.intervals.isChecked()
        self.result = None
        self.table.wait()
        self.done.say("")
        self._counting.ask(partial(_count, list(names), self._where, *options), self._perspective)

    def _present(self, result: CountTable | str) -> None:
        self.picture.present(None)
        if isinstance(result, str):
            self.table.fill([], [""])
            self.title.say(result)
            self.notes.setText("")
            return
        self.result, total = result, tr("Total")

        def cells(figures: Sequence[Figure]) -> list[Cell]:
            bold = figures[0].text == total
            return [
                Cell(e.text, (e.values[0] or 0) if e.values else None, e.behind, bold)
                for e in figures
            ]

        self.table.fill([LazyRow(cells, each) for each in result.rows], result.headings)
        self.table.fit_columns()
        self.title.say(result.title)
        hint = tr("A click on a figure opens its instances.")
        self.notes.setText(" ".join([*result.notes(), hint]))
        size = self.picture.size()
        inches = (
            min(max(size.width() / _DOTS_AN_INCH, 6), 9),
            max(size.height() / _DOTS_AN_INCH, 2.8),
        )
        look = self._coloured(self.picture.look(inches), colours())
        self._drawing.ask(lambda _: result.chart(".png", look), self._perspective)

    def _coloured(self, look: Look, theme: Colours) -> Look:
        """Give labels and categories the colours that they have in the window."""
        scheme = self._perspective.project.scheme
        own = {term(label): colour.name() for label, colour in theme.labels.items()}
        return replace(
            look, colours=own | {e.name: colour_of(e, scheme).name() for e in scheme.categories}
        )

    def _show_chart(self, png: bytes) -> None:
        self.picture.present(png if self.result else None)

    def _open(self, behind: tuple[Values | None, Sequence[str | None]]) -> None:
        if self.result:
            self.opened.emit(self.result.crossing.selection_of(*behind))

    def copy(self) -> None:
        if self.result:
            put_on_clipboard(*self.result.clipping())
            self.done.say(tr("Copied. Paste it into Word or Excel."))

    def _offer_files(self) -> None:
        menu = Menu(self)
        for ending, title in _KINDS.items():
            menu.offer(title, guarded(self, partial(self.save, ending)))
        menu.open_below(self.save_button)

    def save(self, ending: str) -> None:
        project = self._perspective.project
        proposal = project.path.with_name(
            tr("{project}-results", project=project.path.stem) + ending
        )
        if not (
            (result := self.result) and (path := forms.ask_new_file(self, tr("Save"), proposal))
        ):
            return

        look = self._coloured(IN_PRINT, LIGHT)

        def write(data: bytes) -> None:
            save_file(project, path, data)
            self.done.say(tr("Saved as {file}.", file=path))

        replacing(
            self,
            [path],
            lambda: in_background(self, tr("Save"), lambda _: result.file(path, look), write),
        )


def _count(
    names: Sequence[str],
    where: tuple[Where, ...],
    shares: bool,
    intervals: bool,
    perspective: Perspective,
) -> CountTable | str:
    """Return the table with its rows worked out, or say why there is none."""
    if not perspective.project.size():
        return tr("There is nothing to count yet. Import a corpus, or use Find.")
    keys = [key for name in names if (key := find_key(perspective, name))]
    try:
        result = CountTable(
            Crossing.of(perspective, keys, Selection(where=where)), shares, intervals
        )
        _ = result.headings, result.rows
    except PieError as error:
        return str(error)
    return result
