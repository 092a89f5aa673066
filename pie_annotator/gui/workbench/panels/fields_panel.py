"""The scheme's fields for the instance on screen, and the way through them by keyboard."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget

from pie_annotator.domain import Instance, Value
from pie_annotator.gui.widgets.basic import STRETCH, Line, column, panel
from pie_annotator.gui.widgets.messages import errors_shown
from pie_annotator.gui.workbench.panels.field_editors import Editor, LineEditor, editor_for
from pie_annotator.i18n import tr
from pie_annotator.scheme import Field
from pie_annotator.workflows.labelling.answering import Answering


class FieldsPanel(QScrollArea):
    # An answer has been saved.
    saved = Signal()
    # The user is through with the fields. This carries whether the next instance is due.
    left = Signal(bool)

    def __init__(self, answering: Answering) -> None:
        super().__init__(widgetResizable=True)
        self._answering = answering
        self._fields: Sequence[Field] = ()
        self._instance: Instance | None = None
        self.editors: dict[str, Editor] = {}
        self._titles: dict[str, Line] = {}
        # The instance has just been labelled, and waits only for its open fields.
        self._is_finishing = False
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    def sizeHint(self) -> QSize:
        return content.sizeHint() if (content := self.widget()) else QSize()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        # The chips wrap as the panel's width changes, and it is to grow with them.
        if event.type() is QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def show_instance(self, fields: Sequence[Field], instance: Instance | None) -> None:
        if fields != self._fields:
            self._build(fields)
        if (instance and instance.id) != (self._instance and self._instance.id):
            self._is_finishing = False
        self._instance = instance
        open_ones = self._answering.still_open(instance) if instance and fields else []
        for field in fields:
            value = self._answering.value_of(instance, field) if instance else None
            self.editors[field.id].show_value(instance, value)
            key = "  ·  V" if field is fields[0] else ""
            self._titles[field.id].say(self._title(field, is_open=field in open_ones) + key)

    def _title(self, field: Field, *, is_open: bool) -> str:
        if self._instance and self._answering.is_in_conflict(self._instance, field):
            return tr("{name} (in conflict)", name=field.name)
        return tr("{name} (required)", name=field.name) if is_open else field.name

    def _build(self, fields: Sequence[Field]) -> None:
        self._fields, self.editors, self._titles = fields, {}, {}
        parts: list[QWidget] = []
        for field in fields:
            editor = self.editors[field.id] = editor_for(field)
            title = self._titles[field.id] = Line(bold=True, help=field.definition)
            editor.answered.connect(partial(self._answer, field))
            editor.done.connect(partial(self._or_say, partial(self._go_on, field)))
            if isinstance(editor, LineEditor):
                editor.left.connect(partial(self._or_say, editor.save))
            parts += (title, editor)
        layout = column(*parts, STRETCH)
        layout.setSpacing(2)
        self.setWidget(panel(layout))
        self.setVisible(bool(fields))

    def _or_say(self, act: Callable[[], None]) -> None:
        with errors_shown(self.window()):
            act()

    def _answer(self, field: Field, value: Value | None) -> None:
        with errors_shown(self.window()):
            if self._instance:
                self._answering.answer_field(self._instance, field, value)
        self.saved.emit()

    def save(self) -> None:
        for editor in list(self.editors.values()):
            editor.save()

    def begin(self, *, finishing: bool = False) -> None:
        """Go to the first field or, if `finishing`, to the first open one."""
        self._is_finishing = finishing
        self._go_to_first(self._open() if finishing else self._fields)

    def _open(self) -> Sequence[Field]:
        return self._answering.still_open(self._instance) if self._instance and self._fields else ()

    def _go_to_first(self, fields: Sequence[Field]) -> bool:
        for field in fields[:1]:
            self.ensureWidgetVisible(self.editors[field.id], 0, 24)
            self.editors[field.id].begin()
        return bool(fields)

    def _go_on(self, field: Field) -> None:
        editor = self.editors[field.id]
        editor.save()
        later = self._fields[self._fields.index(field) + 1 :]
        if self._is_finishing:
            if not self._go_to_first(self._open()):
                self.left.emit(True)
        elif not (self.window().focusWidget() is editor and self._go_to_first(later)):
            self.left.emit(False)
