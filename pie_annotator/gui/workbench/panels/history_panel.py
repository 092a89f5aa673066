"""The instance's history, latest first: what its files said and what people did to it."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QPlainTextEdit

from pie_annotator.gui.widgets.basic import set_text
from pie_annotator.i18n import tr
from pie_annotator.workflows.labelling.history import Entry, history
from pie_annotator.workflows.lists.blindness import Perspective


class HistoryPanel(QPlainTextEdit):
    def __init__(self, perspective: Perspective) -> None:
        super().__init__(readOnly=True)
        self._perspective = perspective
        self._id: str | None = None
        self.setAccessibleName(tr("History"))

    def show_instance(self, id: str | None) -> None:
        self._id = id
        if self.isVisible():
            self._read()

    def showEvent(self, event: QShowEvent) -> None:
        self._read()
        super().showEvent(event)

    def _read(self) -> None:
        entries = reversed(history(self._perspective, self._id)) if self._id else ()
        set_text(self.toPlainText(), "\n\n".join(map(_in_words, entries)), self.setPlainText)


def _in_words(entry: Entry) -> str:
    when = f", {entry.time:%Y-%m-%d %H:%M}" if entry.time else ""
    what = tr("{what} (undone)", what=entry.what) if entry.undone else entry.what
    return f"{entry.who}{when}\n{what}"
