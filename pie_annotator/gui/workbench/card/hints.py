"""The hints that stand beside a newcomer's first instances."""

from typing import Self

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.widgets.basic import Paragraph, row
from pie_annotator.gui.widgets.buttons import QuietButton
from pie_annotator.gui.widgets.icons import paint_icon
from pie_annotator.gui.widgets.theme import RADIUS, colours
from pie_annotator.i18n import tr


def how_to_label(*, has_categories: bool) -> str:
    keys = tr("Press 1 or 2, or a category's key.") if has_categories else tr("Press 1 or 2.")
    saved = tr("Your label is saved at once, and the next instance comes.")
    return f"{keys} {saved} " + tr("{keys} takes it back.", keys=SPECS["undo"].shown_keys)


class Hint(QWidget):
    dismissed = Signal()

    def __init__(self, text: str) -> None:
        super().__init__()
        self.text = Paragraph(text)
        self.dismiss = QuietButton("close-line", tr("Got it"), self.dismissed.emit)
        layout = row(self.text, self.dismiss, grow=self.text)
        layout.setContentsMargins(34, 4, 4, 4)
        self.setLayout(layout)
        self.hide()

    @classmethod
    def on_the_sentence(cls) -> Self:
        return cls(
            tr(
                "The underlined words may be an idiom. Are they meant literally here, or "
                "figuratively?"
            )
        )

    @classmethod
    def on_the_labels(cls) -> Self:
        return cls(how_to_label(has_categories=False))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colours().selection)
            painter.drawRoundedRect(self.rect(), RADIUS, RADIUS)
            painter.setPen(colours().accent)
            paint_icon(painter, QRectF(0, 0, 34, self.height()), "lightbulb-line", 18)
