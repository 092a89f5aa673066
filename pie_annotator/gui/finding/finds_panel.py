"""The second page of Find: the preview, in which the user chooses what to add."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QLabel,
    QLineEdit,
    QSpinBox,
    QSplitter,
    QTreeWidgetItem,
    QWidget,
)

from pie_annotator.gui.finding.candidate_table import CandidateTable
from pie_annotator.gui.sentence.view import Scene, SentenceView
from pie_annotator.gui.widgets.basic import STRETCH, Line, button, column, panel, row, scaled
from pie_annotator.gui.widgets.messages import errors_shown, show_report
from pie_annotator.gui.widgets.theme import colours
from pie_annotator.gui.widgets.tick_list import TickList
from pie_annotator.gui.widgets.waiting import Waiting, exclusively, in_background
from pie_annotator.i18n import number, plural, tr
from pie_annotator.workflows.finding.candidates import Addition, MatchFilter
from pie_annotator.workflows.finding.preview import Group, Preview, Shortlist


class FindsPanel(QWidget):
    # This carries the `Addition` and the name of its corpus.
    added = Signal(object, str)
    # This is emitted when the matches of a new search are ready to show.
    presented = Signal()

    def __init__(self, seed: int) -> None:
        super().__init__()
        self.preview: Preview | None = None
        # This is true while the preview lags behind the user's choices.
        self._unfinished = False
        self._items: dict[Group, QTreeWidgetItem] = {}
        self.summary, self.place = Line(), Line(dim=True)
        self.remarks = button(tr("Remarks…"), self._show_remarks)
        self.groups = TickList(
            tr("Finds by idiom and variant"), (tr("Idiom"), tr("Found"), tr("To add"))
        )
        self.all = button(tr("Tick all"), partial(self._switch_all, on=True))
        self.none = button(tr("Tick none"), partial(self._switch_all, on=False))
        self.table, self.sentence = CandidateTable(), SentenceView()
        self.sentence.set_zoom(-2)
        self.sentence.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.sample = QSpinBox(maximum=10**6, singleStep=10)
        self.sample.setSpecialValueText(tr("all"))
        self.seed = QSpinBox(maximum=2**31 - 1, value=seed)
        self.weak, self.repeats = QCheckBox(tr("Weak matches")), QCheckBox(tr("Repeats"))
        self.weak.setToolTip(
            tr("The words stand as the idiom's would, but the parser does not link them.")
        )
        self.repeats.setToolTip(tr("Sentences that the text holds more than once."))
        self.corpus, self.add = QLineEdit(), button(tr("Add"), self._add)
        self.add.setFont(scaled(self.font(), bold=True))
        self.add.setMinimumSize(190, self.fontMetrics().height() + 18)

        for box in (self.weak, self.repeats):
            box.setChecked(True)
            box.toggled.connect(self._choose)
        for field in (self.sample, self.seed):
            field.valueChanged.connect(self._choose)
        self.groups.currentItemChanged.connect(self._list)
        self.groups.itemChanged.connect(self._switch)
        self.table.ticked.connect(self._count)
        self.table.moved.connect(self._show_current)
        self._arrange()

    def _arrange(self) -> None:
        down, across = QSplitter(Qt.Orientation.Vertical), QSplitter()
        down.addWidget(self.table)
        down.addWidget(panel(column(self.place, self.sentence, grow=self.sentence)))
        down.setSizes([400, 180])
        across.addWidget(
            panel(column(self.groups, row(self.all, self.none, STRETCH), grow=self.groups))
        )
        across.addWidget(down)
        across.setStretchFactor(1, 1)
        across.setSizes([330, 940])
        for splitter in (down, across):
            splitter.setChildrenCollapsible(False)
            splitter.setHandleWidth(8)
        self._seed = panel(row(*_labelled(tr("Seed"), self.seed)))
        choices = row(
            *_labelled(tr("Of each idiom, at most"), self.sample),
            self._seed,
            *(self.weak, self.repeats, STRETCH, *_labelled(tr("Corpus"), self.corpus), self.add),
        )
        choices.setSpacing(10)
        top = row(self.summary, self.remarks, grow=self.summary)
        self.setLayout(column(top, across, choices, margin=8, grow=across))

    def present(self, preview: Preview) -> None:
        self.preview, self._items = preview, {}
        self.groups.clear()
        self.table.fill(preview, ())
        # Among thousands of idioms, most weak matches are no instances.
        if preview.finds.lexicon:
            with QSignalBlocker(self.weak):
                self.weak.setChecked(False)
        self._choose()

    def _introduce(self, preview: Preview) -> None:
        """Fill in what stays fixed for one search: corpus name, remarks and idiom groups."""
        finds = preview.finds
        self.corpus.setText(finds.corpus)
        self.remarks.setText(plural(len(finds.notes), tr("{n} remark…"), tr("{n} remarks…")))
        self.remarks.setVisible(bool(finds.notes))
        self.repeats.setVisible(any(each.repeated for each in finds.candidates))
        with self.groups.refilling():
            everything = self.groups.add_row((tr("All idioms"), "", ""), ticked=None, figures=2)
            self._items = {None: everything}
            for idiom, variant in preview.groups():
                under = self._items[idiom, ""] if variant else None
                self._items[idiom, variant] = self.groups.add_row(
                    (variant or idiom, "", ""), ticked=True, figures=2, under=under
                )
            for each in finds.searched:
                if (each.name, "") not in self._items:
                    item = self.groups.add_row((each.name, "0", ""), ticked=None, figures=2)
                    item.setDisabled(True)
                    for section in range(item.columnCount()):
                        item.setForeground(section, colours().dim)
            self.groups.expandAll()
            self.groups.setCurrentItem(everything)
        self.groups.verticalScrollBar().setValue(0)

    def reload(self) -> None:
        if self.preview and (self.preview.is_outdated or self._unfinished):
            self._choose()

    def _group(self, item: QTreeWidgetItem | None) -> Group:
        return next((group for group, each in self._items.items() if each is item), None)

    def _choose(self) -> None:
        self._seed.setVisible(bool(self.sample.value()))
        if preview := self.preview:
            sample, seed = self.sample.value() or None, self.seed.value()
            choosing = MatchFilter(sample, seed, self.weak.isChecked(), self.repeats.isChecked())
            for earlier in self.findChildren(Waiting):
                earlier.reject()
            self._unfinished = True
            self.add.setEnabled(False)
            self.summary.say(
                tr("Counting… If you cancel that, it begins again when you next open this tab.")
            )
            work = preview.shortlisting(choosing)
            in_background(self, tr("Find"), work, partial(self._take, preview))

    def _take(self, preview: Preview, shortlist: Shortlist) -> None:
        preview.shortlist, self._unfinished = shortlist, False
        if is_new := not self._items:
            self._introduce(preview)
        self._list()
        if is_new:
            self.presented.emit()

    def _switch(self, item: QTreeWidgetItem) -> None:
        if self.preview and (group := self._group(item)):
            off = self.preview.switched_off
            if item.checkState(0) is Qt.CheckState.Checked:
                off.discard(group)
            else:
                off.add(group)
            self._choose()

    def _switch_all(self, *, on: bool) -> None:
        if self.preview:
            self.preview.switch_all(on=on)
            with QSignalBlocker(self.groups):
                for group, item in self._items.items():
                    if group and not group[1]:
                        item.setCheckState(
                            0, Qt.CheckState.Checked if on else Qt.CheckState.Unchecked
                        )
            self._choose()

    def _list(self) -> None:
        if self.preview and self._items:
            self.table.fill(
                self.preview, self.preview.listed(self._group(self.groups.currentItem()))
            )
            self._count()

    def _count(self) -> None:
        if not (preview := self.preview) or self._unfinished:
            return
        counts = preview.counts()
        with QSignalBlocker(self.groups):
            for group, numbers in counts.items():
                for section, each in enumerate(numbers, start=1):
                    self._items[group].setText(section, number(each))
        words = [preview.summary(), tr("Space drops the selected rows, or takes them back.")]
        if not self.weak.isChecked() and (weak := preview.weak):
            words.insert(1, tr("Weak matches are not shown: {n:,}.", n=weak))
        self.summary.say(" ".join(words))
        _, to_add = counts[None]
        self.add.setText(plural(to_add, tr("Add {n} instance"), tr("Add {n} instances")))
        self.add.setEnabled(bool(to_add or preview.new_idioms))

    def _show_current(self) -> None:
        candidate = self.table.current
        self.place.say(f"{candidate.instance.idiom}  ·  {candidate.place}" if candidate else "")
        self.sentence.show_scene(Scene(candidate.instance, None, None, True) if candidate else None)

    def _show_remarks(self) -> None:
        if self.preview:
            show_report(self, tr("Remarks"), self.preview.finds.notes)

    def _add(self) -> None:
        if preview := self.preview:
            corpus = self.corpus.text().strip() or preview.finds.corpus

            def show(addition: Addition) -> None:
                self._list()
                self.added.emit(addition, corpus)

            with errors_shown(self.window()):
                exclusively(self, tr("Add"), lambda _: preview.add(corpus), show)


def _labelled(text: str, field: QWidget) -> tuple[QLabel, QWidget]:
    label = QLabel(text)
    label.setBuddy(field)
    return label, field
