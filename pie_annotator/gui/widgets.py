"""Small parts that every view uses. Text given to them stays text."""

import html
from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QLabel,
    QLayout,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from pie_annotator.gui.theme import colours

# In a row or column, the room that is left over.
STRETCH = None


def tooltip(text: str) -> str:
    return f"<p style='white-space: pre-wrap'>{html.escape(text)}</p>" if text else ""


def scaled(font: QFont, factor: float = 1.0, *, bold: bool = False) -> QFont:
    result = QFont(font)
    result.setPointSizeF(font.pointSizeF() * factor)
    result.setBold(bold)
    return result


class Paragraph(QLabel):
    def __init__(self, text: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        # A long path or token must not widen the window.
        self.setMinimumWidth(1)


class Line(QWidget):
    """One line that is cut short where there is no room, and whole in its tooltip.

    Not a QLabel, whose every new text has the whole window laid out and painted again.
    """

    def __init__(
        self, text: str = "", *, dim: bool = False, bold: bool = False, right: bool = False
    ) -> None:
        super().__init__()
        self._text, self._dim = "", dim
        side = Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft
        self._alignment = side | Qt.AlignmentFlag.AlignVCenter
        self.setFont(scaled(self.font(), bold=bold))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.say(text)

    def say(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setToolTip(tooltip(text))
            self.setAccessibleName(text)
            self.update()

    def text(self) -> str:
        return " ".join(self._text.splitlines())

    def minimumSizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height())

    def sizeHint(self) -> QSize:
        """Not the text's width, or its neighbours would move with every new text."""
        return self.minimumSizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width())
        with QPainter(self) as painter:
            painter.setPen(colours(self).dim if self._dim else self.palette().windowText().color())
            painter.drawText(self.rect(), self._alignment, text)


class Choice(QComboBox):
    """A drop-down list whose values stay Python's, where Qt would turn an enum into a string."""

    def __init__(self, options: Iterable[tuple[str, object]] = ()) -> None:
        super().__init__()
        self._options: list[tuple[str, object]] = []
        self.offer(options)

    def offer(self, options: Iterable[tuple[str, object]]) -> None:
        options, chosen = list(options), self.value
        if options != self._options:
            self._options = options
            self.clear()
            self.addItems([title for title, _ in options])
            self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 30, 600))
            self.choose(chosen)

    @property
    def value(self) -> Any:
        return self._options[self.currentIndex()][1] if self._options else None

    def choose(self, value: object) -> None:
        values = [each for _, each in self._options]
        self.setCurrentIndex(values.index(value) if value in values else 0)


def button(text: str, on_click: Callable[[], object]) -> QPushButton:
    result = QPushButton(text, autoDefault=False)
    result.clicked.connect(lambda: on_click())
    return result


_Part = QWidget | QLayout | None


def row(*parts: _Part, margin: int = 0, grow: _Part = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.LeftToRight, parts, margin, grow)


def column(*parts: _Part, margin: int = 0, grow: _Part = None) -> QBoxLayout:
    return _box(QBoxLayout.Direction.TopToBottom, parts, margin, grow)


def panel(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _box(
    direction: QBoxLayout.Direction, parts: Iterable[_Part], margin: int, grow: _Part
) -> QBoxLayout:
    box = QBoxLayout(direction)
    box.setContentsMargins(margin, margin, margin, margin)
    for part in parts:
        if part is STRETCH:
            box.addStretch(1)
        elif isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
        else:
            box.addLayout(part, int(part is grow))
    return box
