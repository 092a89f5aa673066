"""A text of one entry a line, which proposes entries as a line is typed."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QListView, QPlainTextEdit

from pie_annotator.gui.widgets.basic import ENTER
from pie_annotator.i18n import tr

_LEAST_LETTERS, _MOST_PASSED_OVER = 3, 2


class CompletingLines(QPlainTextEdit):
    def __init__(self, proposals: Sequence[str], hint: str) -> None:
        super().__init__(placeholderText=hint, tabChangesFocus=True)
        self.completer, self.proposals = QCompleter(list(proposals), self), QListView()
        self.proposals.setAccessibleName(tr("Proposals"))
        self.completer.setPopup(self.proposals)
        self.completer.setWidget(self)
        self.completer.setFilterMode(Qt.MatchFlag.MatchContains)
        self.completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.completer.activated.connect(self._take)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Enter takes a proposal only if one is chosen. Otherwise the line stays as it was typed.
        is_chosen = self.proposals.isVisible() and self.proposals.currentIndex().isValid()
        is_closing = self.proposals.isVisible() and event.key() == Qt.Key.Key_Escape
        if is_closing or (is_chosen and event.key() in (*ENTER, Qt.Key.Key_Tab)):
            event.ignore()
            return
        super().keyPressEvent(event)
        typed = self.textCursor().block().text().strip()
        if len(typed) >= _LEAST_LETTERS and event.text() and self.textCursor().atBlockEnd():
            self._propose_for(typed.split())
            place = self.cursorRect()
            place.setLeft(0)
            place.setWidth(self.width() // 2)
            self.completer.complete(place)
        elif event.text():
            self.proposals.hide()

    def _propose_for(self, words: Sequence[str]) -> None:
        """Pass over first words that no proposal has, such as “jemandem”."""
        for start in range(max(1, min(len(words) - 1, _MOST_PASSED_OVER + 1))):
            self.completer.setCompletionPrefix(" ".join(words[start:]))
            if self.completer.completionCount():
                return

    def _take(self, proposal: str) -> None:
        cursor = self.textCursor()
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(f"{proposal}\n")
        self.setTextCursor(cursor)
