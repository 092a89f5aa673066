"""The one presenter of errors and reports. Their text is never taken for markup."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from pie_annotator.errors import PieError, paths_explained


def show_error(parent: QWidget, text: str) -> None:
    # A fault that repeats on a timer must not bury the window in boxes.
    if not any(box.isVisible() and box.text() == text for box in parent.findChildren(QMessageBox)):
        _box(parent, QMessageBox.Icon.Warning, "That did not work", text).open()


def show_report(
    parent: QWidget, title: str, lines: Iterable[str], details: Iterable[str] = ()
) -> None:
    box = _box(parent, QMessageBox.Icon.Information, title, "\n".join(lines))
    box.setDetailedText("\n".join(details))
    box.open()


def confirm(parent: QWidget, question: str, verb: str, proceed: Callable[[], None]) -> None:
    box = _box(parent, QMessageBox.Icon.Question, verb, question)
    box.setStandardButtons(QMessageBox.StandardButton.Cancel)
    box.addButton(verb, QMessageBox.ButtonRole.AcceptRole).clicked.connect(lambda: proceed())
    box.setDefaultButton(QMessageBox.StandardButton.Cancel)
    box.open()


@contextmanager
def errors_shown(parent: QWidget) -> Iterator[None]:
    try:
        with paths_explained():
            yield
    except PieError as error:
        show_error(parent, str(error))


def _box(parent: QWidget, icon: QMessageBox.Icon, title: str, text: str) -> QMessageBox:
    box = QMessageBox(icon, title, text, QMessageBox.StandardButton.Ok, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    box.setEscapeButton(QMessageBox.StandardButton.Ok)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    return box
