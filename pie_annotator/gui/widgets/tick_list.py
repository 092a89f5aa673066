"""Rows of plain text, each with a tick."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from pie_annotator.gui.widgets.basic import tooltip
from pie_annotator.gui.widgets.text_table import paint_note


class TickList(QTreeWidget):
    def __init__(self, name: str, headings: Sequence[str]) -> None:
        super().__init__()
        self.empty_text = ""
        self.setAccessibleName(name)
        self.setHeaderLabels(headings)
        self.setRootIsDecorated(False)
        self.setUniformRowHeights(True)
        self.setAlternatingRowColors(True)
        self.setAllColumnsShowFocus(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @contextmanager
    def refilling(self) -> Iterator[None]:
        scrolled = self.verticalScrollBar().value()
        with QSignalBlocker(self):
            self.clear()
            yield
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)

    def add_row(
        self,
        texts: Sequence[str],
        *,
        ticked: bool | None,
        figures: int,
        under: QTreeWidgetItem | None = None,
    ) -> QTreeWidgetItem:
        """Add a row, with no tick box if `ticked` is None. The last `figures` texts are numbers."""
        item = QTreeWidgetItem(under or self.invisibleRootItem(), list(texts))
        if ticked is not None:
            item.setCheckState(0, Qt.CheckState.Checked if ticked else Qt.CheckState.Unchecked)
        for section, text in enumerate(texts):
            if section < len(texts) - figures:
                item.setToolTip(section, tooltip(text))
            else:
                item.setTextAlignment(
                    section, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
                )
        return item

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.topLevelItemCount():
            paint_note(self, self.empty_text)
