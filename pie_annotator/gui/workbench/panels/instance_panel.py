"""The instance's fields, note, tags and source."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QCompleter, QLineEdit, QWidget

from pie_annotator.gui.widgets.basic import EnterField, Line, column, set_text
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.gui.workbench.panels.fields_panel import FieldsPanel
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.finding.candidates import Place
from pie_annotator.workflows.project.annotating import Annotator


class _TagCompleter(QCompleter):
    """Completes the tag after the last comma."""

    def __init__(self, field: QLineEdit) -> None:
        super().__init__([], field)
        self._field = field
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)

    def splitPath(self, path: str) -> list[str]:  # noqa: N802
        return [path.rpartition(",")[2].strip()]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:  # noqa: N802
        earlier, comma, _ = self._field.text().rpartition(",")
        return f"{earlier}, {index.data()}" if comma else str(index.data())


class InstancePanel(QWidget):
    """Edits the note and tags, and saves them on leaving a field and before any other action."""

    saved = Signal()
    left = Signal()

    def __init__(self, annotator: Annotator, fields: FieldsPanel, above: QWidget) -> None:
        super().__init__()
        self._annotator, self._fields = annotator, fields
        self._id: str | None = None
        # Track the shown tags here, since the field's `isModified` misses what its completer adds.
        self._tags_shown: set[str] = set()
        self.note = EnterField(tr("Note: N to write, Enter to save"))
        self.note.setFixedHeight(2 * self.fontMetrics().lineSpacing() + 14)
        self.tags = QLineEdit(placeholderText=tr("Tags: T to edit; commas between"))
        self._known_tags = QStringListModel(self)
        completer = _TagCompleter(self.tags)
        completer.setModel(self._known_tags)
        self.tags.setCompleter(completer)
        self._source = Line(dim=True)
        for name, field in ((tr("Note"), self.note), (tr("Tags"), self.tags)):
            field.setAccessibleName(name)
        self.note.entered.connect(self.left)
        self.tags.returnPressed.connect(self.left)
        self.note.finished.connect(self._save_or_say)
        self.tags.editingFinished.connect(self._save_or_say)
        self.setLayout(column(fields, above, self.note, self.tags, self._source, grow=above))

    def show_instance(self, id: str | None, *, blind: bool = False) -> None:
        """Show the note, tags and source. If blind, hide the source, which may tell the label."""
        project, other = self._annotator.project, id != self._id
        self._id = id
        self.setEnabled(id is not None)
        # Keep what is being typed when the same instance is refreshed.
        if other or not self.note.document().isModified():
            set_text(self.note.toPlainText(), self._saved_note(), self.note.setPlainText)
        if other or not (self.tags.hasFocus() or self._typed_tags() != self._tags_shown):
            tags = project.annotations[id].tags if id else ()
            self._tags_shown = set(tags)
            set_text(self.tags.text(), ", ".join(tags), self.tags.setText)
        self._source.say(_source_line(self._annotator, id) if id and not blind else "")

    def edit_note(self) -> None:
        self.note.setFocus()
        self.note.moveCursor(QTextCursor.MoveOperation.End)

    def edit_tags(self) -> None:
        self._known_tags.setStringList(sorted(self._annotator.project.tags))
        if typed := self.tags.text().rstrip(", "):
            self.tags.setText(f"{typed}, ")
        self.tags.setFocus()

    def save(self) -> None:
        """Save what was typed. If this raises, the text stays in its field."""
        self._fields.save()
        note_typed = self.note.document().isModified()
        tags_typed = self._typed_tags() != self._tags_shown
        if self._id is None or not (note_typed or tags_typed):
            return
        if note_typed and self.note.toPlainText().strip() != self._saved_note():
            self._annotator.write_note(self._id, self.note.toPlainText())
        self.note.document().setModified(False)
        if tags_typed:
            self._annotator.set_tags(self._id, self._typed_tags())
            self._tags_shown = self._typed_tags()
        self.saved.emit()

    def _typed_tags(self) -> set[str]:
        return {tag.strip() for tag in self.tags.text().split(",")} - {""}

    def _save_or_say(self) -> None:
        with errors_shown(self.window()):
            self.save()

    def _saved_note(self) -> str:
        notes = self._annotator.project.annotations[self._id].notes if self._id else {}
        return notes.get(self._annotator.key, "")


def _source_line(annotator: Annotator, id: str) -> str:
    project = annotator.project
    row, source_id = project.rows[id][0], project.all_instances[id].source_id
    place = Place.of(row).id_in(project.file_of(row))
    parts = [source_id, place if row.finding and place != source_id else ""]
    parts += [term(project.splits[id] or ""), project.source_of(row).corpus]
    return " · ".join(filter(None, parts))
