"""The project's guidelines, read and edited as formatted text. They are saved as Markdown."""

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QFont,
    QImage,
    QKeyEvent,
    QKeySequence,
    QShowEvent,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextListFormat,
)
from PySide6.QtWidgets import QTextEdit, QWidget

from pie_annotator.gui.widgets.basic import ENTER, STRETCH, button, column, panel, row
from pie_annotator.gui.widgets.buttons import QuietButton
from pie_annotator.gui.widgets.messages import guarded
from pie_annotator.gui.workbench.panels.markdown import markdown_of
from pie_annotator.i18n import tr
from pie_annotator.workflows.project.project import Project

_Markdown = QTextDocument.MarkdownFeature
_DIALECT = _Markdown.MarkdownDialectGitHub | _Markdown.MarkdownNoHTML
_HEADING = 2


class _Text(QTextEdit):
    def __init__(self) -> None:
        super().__init__(acceptRichText=False, tabChangesFocus=True)
        self.setAccessibleName(tr("Guidelines"))

    def loadResource(self, type: int, name: QUrl | str) -> QImage:  # noqa: N802
        """Load nothing: a project may come from anyone, so its text must not read files."""
        # Given an empty answer, Qt would open the file itself.
        blank = QImage(1, 1, QImage.Format.Format_ARGB32)
        blank.fill(Qt.GlobalColor.transparent)
        return blank

    def showEvent(self, event: QShowEvent) -> None:
        """Keep the place. Qt would scroll to the cursor, and past the heading that it is in."""
        scrolled = self.verticalScrollBar().value()
        super().showEvent(event)
        self.verticalScrollBar().setValue(scrolled)

    def event(self, event: QEvent) -> bool:
        # Ctrl+B and Ctrl+I are the window's keys too.
        if event.type() is QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = (QKeySequence.StandardKey.Bold, QKeySequence.StandardKey.Italic)
            if not self.isReadOnly() and any(map(event.matches, keys)):
                event.accept()
                return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.isReadOnly():
            super().keyPressEvent(event)
        elif event.matches(QKeySequence.StandardKey.Bold):
            self.switch_bold()
        elif event.matches(QKeySequence.StandardKey.Italic):
            self.switch_italics()
        else:
            cursor = self.textCursor()
            ends_heading = (
                event.key() in ENTER and cursor.atBlockEnd() and cursor.blockFormat().headingLevel()
            )
            # Markdown has paragraphs, but no lines within one.
            if event.key() in ENTER:
                event.setModifiers(Qt.KeyboardModifier.NoModifier)
            super().keyPressEvent(event)
            if ends_heading:
                self._set_heading(0)

    def switch_bold(self) -> None:
        is_bold = self.fontWeight() > QFont.Weight.Normal
        self.setFontWeight(QFont.Weight.Normal if is_bold else QFont.Weight.Bold)

    def switch_italics(self) -> None:
        self.setFontItalic(not self.fontItalic())

    def switch_heading(self) -> None:
        self._set_heading(0 if self.textCursor().blockFormat().headingLevel() else _HEADING)

    def _set_heading(self, level: int) -> None:
        cursor, letters = self.textCursor(), QTextCharFormat()
        block = cursor.blockFormat()
        block.setHeadingLevel(level)
        letters.setFontWeight(QFont.Weight.Bold if level else QFont.Weight.Normal)
        letters.setProperty(QTextFormat.Property.FontSizeAdjustment, level)
        cursor.beginEditBlock()
        cursor.setBlockFormat(block)
        cursor.movePosition(QTextCursor.MoveOperation.StartOfBlock)
        cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(letters)
        cursor.endEditBlock()
        self.mergeCurrentCharFormat(letters)

    def switch_list(self) -> None:
        cursor = self.textCursor()
        if items := cursor.currentList():
            items.remove(cursor.block())
            block = cursor.blockFormat()
            block.setIndent(0)
            cursor.setBlockFormat(block)
        else:
            cursor.createList(QTextListFormat.Style.ListDisc)


class GuidelinesPanel(QWidget):
    def __init__(self, project: Project) -> None:
        super().__init__()
        self._project, self.editor = project, _Text()
        self._shown: str | None = None
        self.edit_button = QuietButton("pencil-line", tr("Edit"), self._edit)
        self.save_button = button(tr("Save"), guarded(self, self.save))
        self.styles = {
            "bold": QuietButton("bold", "", self.editor.switch_bold),
            "italic": QuietButton("italic", "", self.editor.switch_italics),
            "heading": QuietButton("heading", "", self.editor.switch_heading),
            "list": QuietButton("list-unordered", "", self.editor.switch_list),
        }
        names = (tr("Bold"), tr("Italics"), tr("Heading"), tr("Bullet points"))
        for each, name in zip(self.styles.values(), names, strict=True):
            each.setAccessibleName(name)
            each.setToolTip(name)
        tools = row(
            *self.styles.values(), STRETCH, button(tr("Discard"), self._read), self.save_button
        )
        tools.setSpacing(1)
        self._tools = panel(tools)
        self.setLayout(
            column(self.editor, self._tools, row(STRETCH, self.edit_button), grow=self.editor)
        )
        self._read()

    @property
    def _is_changed(self) -> bool:
        return not self.editor.isReadOnly() and self.editor.document().isModified()

    def save(self) -> None:
        if self._is_changed:
            # An emptied text brings the built-in one back.
            text = markdown_of(self.editor.document())
            self._project.change_settings(guidelines=text or None)
        self._read()

    def reload(self) -> None:
        if self.editor.isReadOnly():
            self._read()

    def _read(self) -> None:
        if self._is_changed or self._shown != self._project.guidelines:
            self._shown = self._project.guidelines
            document = QTextDocument(self.editor, defaultFont=self.font())
            document.setMarkdown(self._shown, _DIALECT)
            document.setModified(False)
            earlier = self.editor.document()
            is_ours = earlier.parent() is self.editor
            self.editor.setDocument(document)
            if is_ours:
                earlier.deleteLater()
        self._set_editing(False)

    def _edit(self) -> None:
        self._set_editing(True)
        self.editor.setFocus()

    def _set_editing(self, editing: bool) -> None:
        self.editor.setReadOnly(not editing)
        # While they are only read, a click must not take the keys.
        self.editor.setFocusPolicy(
            Qt.FocusPolicy.StrongFocus if editing else Qt.FocusPolicy.TabFocus
        )
        self._tools.setVisible(editing)
        self.edit_button.setVisible(not editing)
