"""The project's guidelines and the shortcuts."""

import html

from PySide6.QtCore import QUrl
from PySide6.QtGui import QTextCursor, QTextDocument
from PySide6.QtWidgets import QPlainTextEdit, QStackedLayout, QTextBrowser, QWidget

from pie_annotator.gui.platform.actions import ANNOTATE_MENU, MENUS
from pie_annotator.gui.widgets.basic import STRETCH, Paragraph, button, column, panel, row
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.i18n import tr
from pie_annotator.workflows.project.project import Project

_Markdown = QTextDocument.MarkdownFeature


class _Page(QTextBrowser):
    def __init__(self, name: str) -> None:
        super().__init__(openLinks=False)
        self.setAccessibleName(name)

    def loadResource(self, type: int, name: QUrl | str) -> bytes:  # noqa: N802
        """Load nothing: a project may come from anyone, so its text must not read files."""
        return b""


class GuidelinesPanel(QWidget):
    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project = project
        self.page, self.editor = _Page(tr("Guidelines")), QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Guidelines"))
        self.edit_button = button(tr("Edit"), self._edit)
        self.save_button = button(tr("Save"), self._save_or_say)
        self._modes = QStackedLayout(self)
        self._modes.addWidget(panel(column(self.page, row(STRETCH, self.edit_button), margin=6)))
        hint = Paragraph(tr("## begins a heading. Stars make *italics* and **bold**."))
        buttons = row(STRETCH, button(tr("Discard"), self._read), self.save_button)
        self._modes.addWidget(panel(column(self.editor, hint, buttons, margin=6)))
        self._read()

    def save(self) -> None:
        if self._modes.currentIndex() and self.editor.document().isModified():
            # An emptied text brings the built-in one back.
            self._project.change_settings(guidelines=self.editor.toPlainText().strip() or None)
        self._read()

    def reload(self) -> None:
        if not self._modes.currentIndex():
            self._read()

    def _save_or_say(self) -> None:
        with errors_shown(self.window()):
            self.save()

    def _read(self) -> None:
        dialect = _Markdown.MarkdownDialectGitHub | _Markdown.MarkdownNoHTML
        self.page.document().setMarkdown(self._project.guidelines, dialect)
        self.page.moveCursor(QTextCursor.MoveOperation.Start)
        self._modes.setCurrentIndex(0)

    def _edit(self) -> None:
        self.editor.setPlainText(self._project.guidelines)
        self._modes.setCurrentIndex(1)
        self.editor.setFocus()


def shortcuts_page() -> QTextBrowser:
    rows: list[str] = []
    # The Annotate menu comes first, since its keys are used most.
    for menu in sorted(MENUS, key=lambda title: title != ANNOTATE_MENU):
        title = ("<br>" if rows else "") + menu.replace("&", "")
        rows.append(f"<tr><th colspan=2 align=left>{title}</th></tr>")
        rows += [
            f"<tr><td>{spec.title}</td><td>{html.escape(spec.shown_keys)}</td></tr>"
            for spec in MENUS[menu]
            if spec.keys
        ]
    hints = (
        tr("While you type in a field, the keys rest. Enter or Esc leaves it."),
        tr("In Review, Enter confirms too."),
    )
    page = _Page(tr("Shortcuts"))
    table = f"<table width=100% cellpadding=1>{''.join(rows)}</table>"
    page.setHtml(table + "".join(f"<p>{hint}</p>" for hint in hints))
    return page
