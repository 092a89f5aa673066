"""What the dialogs share: a form with two buttons, and the system's file pickers."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFileDialog, QFormLayout, QWidget

from pie_annotator.gui.widgets.basic import Line, Paragraph, column
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.i18n import tr
from pie_annotator.text_languages import language_name

_ENCODINGS = {
    "Unicode": ("utf-8", "utf-16-le"),
    tr("Western European"): ("cp1252", "iso-8859-15", "mac-roman", "cp850"),
    tr("Central European"): ("cp1250", "iso-8859-2"),
    tr("Baltic"): ("cp1257",),
    tr("Cyrillic"): ("cp1251", "koi8-r", "cp866", "mac-cyrillic"),
}
_ENCODINGS_OF_LANGUAGES = {
    "tr": ("cp1254",),
    "el": ("cp1253",),
    "he": ("cp1255",),
    "ar": ("cp1256",),
    "th": ("cp874",),
    "zh": ("gb18030", "big5"),
    "ja": ("cp932", "euc-jp"),
    "ko": ("cp949",),
}
# A Mac shows a dialog as a sheet within its window.
_LACKS_TITLE_BAR = sys.platform == "darwin"

_Result = TypeVar("_Result")


class Form(QDialog):
    """A dialog that stays open, with what was entered, if `submit` raises or returns False."""

    def __init__(self, parent: QWidget, title: str, verb: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setMinimumWidth(520)
        # Start with no height, or Qt would size it for its text wrapped at a far smaller width.
        self.resize(self.minimumWidth(), 0)
        self.fields = QFormLayout()
        buttons = QDialogButtonBox()
        self.proceed = buttons.addButton(verb, QDialogButtonBox.ButtonRole.AcceptRole)
        # Cancel comes second, so that Tab and Enter do not throw away what was typed.
        cancel = buttons.addButton(QDialogButtonBox.StandardButton.Cancel)
        # It must not become the default by getting the focus while the other is disabled.
        cancel.setAutoDefault(False)
        buttons.accepted.connect(self._try)
        buttons.rejected.connect(self.reject)
        heading = [Line(title, bold=True)] if _LACKS_TITLE_BAR else []
        self.setLayout(column(*heading, self.fields, buttons, margin=14))
        # Set the default only once the button is inside the dialog, or Enter would cancel.
        self.proceed.setDefault(True)

    def event(self, event: QEvent) -> bool:
        # Qt does not make a window taller for text that wraps.
        if event.type() is QEvent.Type.LayoutRequest:
            self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))
        return super().event(event)

    def shrink(self) -> None:
        """Reduce the dialog's height after rows have been hidden."""
        self.fields.invalidate()
        if layout := self.layout():
            layout.activate()
        self.resize(self.width(), self.sizeHint().height())

    def submit(self) -> bool:
        raise NotImplementedError

    def submit_as_job(
        self, work: Callable[[], _Result], proceed: Callable[[_Result], object]
    ) -> bool:
        """Run `work` exclusively and then `proceed`, and close only if neither raises."""

        def finish(result: _Result) -> None:
            proceed(result)
            self.accept()

        exclusively(self, self.windowTitle(), lambda _: work(), finish)
        return False

    def _try(self) -> None:
        with errors_shown(self):
            if self.submit():
                self.accept()


class Caption(Paragraph):
    """A text three lines high, since Qt mismeasures wrapped text in a form that hides rows."""

    def __init__(self) -> None:
        super().__init__()
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setFixedHeight(3 * self.fontMetrics().lineSpacing() + 4)

    def hasHeightForWidth(self) -> bool:
        return False


def _or_any(kinds: str) -> str:
    return ";;".join([kinds, tr("All files (*)")])


def ask_file(parent: QWidget, title: str, folder: Path, kinds: str) -> Path | None:
    name, _ = QFileDialog.getOpenFileName(parent, title, str(folder), _or_any(kinds))
    return Path(name) if name else None


def ask_files(parent: QWidget, title: str, folder: Path, kinds: str = "") -> list[Path]:
    filters = kinds and _or_any(kinds)
    return list(map(Path, QFileDialog.getOpenFileNames(parent, title, str(folder), filters)[0]))


def ask_folder(parent: QWidget, title: str, folder: Path) -> Path | None:
    name = QFileDialog.getExistingDirectory(parent, title, str(folder))
    return Path(name) if name else None


def ask_new_file(parent: QWidget, title: str, proposal: Path) -> Path | None:
    """Ask where to save, and add the proposal's ending to a name without one.

    The caller must ask before it replaces a file.
    """
    name, _ = QFileDialog.getSaveFileName(
        parent, title, str(proposal), options=QFileDialog.Option.DontConfirmOverwrite
    )
    return Path(name if Path(name).suffix else name + proposal.suffix) if name else None


def encoding_choices() -> list[tuple[str, str]]:
    """Return the encodings of text files, each after a title that says what it is for."""
    named = _ENCODINGS | {language_name(code): e for code, e in _ENCODINGS_OF_LANGUAGES.items()}
    return [(f"{title} ({each})", each) for title, encodings in named.items() for each in encodings]
