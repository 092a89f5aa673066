"""Shows unexpected errors of any thread, with details to copy, while labelling goes on."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QFontDatabase, QGuiApplication
from PySide6.QtWidgets import QDialog, QPlainTextEdit, QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.widgets.basic import STRETCH, Paragraph, button, column, row
from pie_annotator.gui.widgets.messages import show_error
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.runner import explain
from pie_annotator.workflows.system.log import LOG, Details, log_file


class FaultDialog(QDialog):
    # Any thread may emit these.
    reported = Signal(str)
    refused = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.setWindowTitle(tr("Unexpected error"))
        # Leave the focus where it is, since the next key is meant for the sentence.
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        words = Paragraph(
            tr(
                "Something went wrong in PIE Annotator. Every label that you have given is saved, "
                "and you can go on. If you report this, send the details along. They are also in "
                "{file}.",
                file=log_file(),
            )
        )
        self.details = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.details.setAccessibleName(tr("Details"))
        self.details.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.copy = button(tr("Copy the details"), self._copy)
        buttons = row(self.copy, STRETCH, button(tr("Close"), self.reject))
        self.setLayout(column(words, self.details, buttons, margin=14, grow=self.details))
        self.resize(640, 300)
        self.reported.connect(self._add, Qt.ConnectionType.QueuedConnection)
        self.refused.connect(self._refuse, Qt.ConnectionType.QueuedConnection)
        self._window = window

    def _add(self, details: str) -> None:
        self.details.appendPlainText(details)
        if not self.isVisible():
            # Open in the corner, so that the sentence stays visible.
            self.move(self._window.geometry().bottomRight() - self.rect().bottomRight() * 1.1)
            self.show()

    def _refuse(self, text: str) -> None:
        show_error(self._window, text)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self.details.toPlainText())


class _Shown(logging.Handler):
    """Passes logged errors to the fault dialog."""

    def __init__(self, dialog: FaultDialog) -> None:
        super().__init__(logging.ERROR)
        self.setFormatter(Details())
        self._dialog = dialog
        self._seen: set[str | None] = set()

    def emit(self, record: logging.LogRecord) -> None:
        details = self.format(record)
        # Show each error once, or one that repeats on a timer would keep reopening the dialog.
        if record.exc_text not in self._seen:
            self._seen.add(record.exc_text)
            self._dialog.reported.emit(details)


@contextmanager
def faults_shown(window: QWidget) -> Iterator[None]:
    dialog, earlier = FaultDialog(window), (sys.excepthook, threading.excepthook)

    def take(error: BaseException | None) -> None:
        if isinstance(error, PieError):
            dialog.refused.emit(str(error))
        elif error:
            explain(error)

    LOG.addHandler(handler := _Shown(dialog))
    sys.excepthook = lambda kind, error, trace: take(error)
    threading.excepthook = lambda details: take(details.exc_value)
    try:
        yield
    finally:
        sys.excepthook, threading.excepthook = earlier
        LOG.removeHandler(handler)
