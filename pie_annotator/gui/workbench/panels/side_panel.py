"""The right side of a workbench: the instance's details, and beneath them a page to consult."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSplitter, QStackedWidget, QWidget

from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.widgets.basic import column, row
from pie_annotator.gui.widgets.buttons import QuietButton
from pie_annotator.i18n import tr

_BUTTONS = {
    "guidelines": ("book-open-line", tr("Guidelines")),
    "history": ("history-line", tr("History")),
    "shortcuts": ("keyboard-line", tr("Keys")),
}


class SidePanel(QWidget):
    def __init__(self, details: QWidget, pages: Mapping[str, QWidget]) -> None:
        super().__init__()
        # This is the name of the page that is open, if any.
        self.consulted = ""
        self._pages, self._stack = pages, QStackedWidget()
        self.buttons = {e: QuietButton(*_BUTTONS[e], partial(self.switch, e)) for e in pages}
        for name, page in pages.items():
            self._stack.addWidget(page)
            self.buttons[name].setCheckable(True)
            self.buttons[name].setToolTip(SPECS[name].help)
        self._parts = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=6)
        self._parts.addWidget(details)
        self._parts.addWidget(self._stack)
        buttons = row(*self.buttons.values())
        buttons.setSpacing(0)
        self.setLayout(column(self._parts, buttons, grow=self._parts))
        self.consult("")

    def switch(self, name: str) -> None:
        self.consult("" if name == self.consulted else name)

    def consult(self, name: str) -> None:
        was_open, self.consulted = bool(self.consulted), name if name in self._pages else ""
        self._stack.setVisible(bool(self.consulted))
        if self.consulted:
            self._stack.setCurrentWidget(self._pages[name])
        if self.consulted and not was_open:
            self._parts.setSizes([500, 500])
        for each, button in self.buttons.items():
            button.setChecked(each == self.consulted)
