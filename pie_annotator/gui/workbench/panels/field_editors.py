"""The widgets in which a field is answered, by mouse or by keyboard alone."""

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from pie_annotator.domain import Instance, Value
from pie_annotator.errors import PieError
from pie_annotator.gui.editing.edit_dialogs import WordsDialog
from pie_annotator.gui.widgets.basic import ENTER, ERASING, claims, set_text
from pie_annotator.gui.widgets.chips import Chip, Chips
from pie_annotator.i18n import number, tr
from pie_annotator.scheme import Field, FieldType

_ARROWS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class _ChipEditor(Chips):
    # `answered` carries the new value. `done` asks to go on to the next field.
    answered = Signal(object)
    done = Signal()

    def __init__(self, field: Field) -> None:
        super().__init__(field.name)
        self.field = field
        self.value: Value | None = None
        # A click must not take the focus, so that the keys still label.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def event(self, event: QEvent) -> bool:
        is_override = event.type() is QEvent.Type.ShortcutOverride
        if (
            is_override
            and isinstance(event, QKeyEvent)
            and event.key() in (*_ARROWS, *ERASING, *ENTER)
        ):
            event.accept()
            return True
        return claims(event, str.isprintable) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _ARROWS:
            self.cursor_at = (self.cursor_at + _ARROWS[event.key()]) % len(self.chips)
            self.update()
        elif event.isAutoRepeat():
            return
        elif event.key() in ERASING:
            self.answered.emit(None)
        elif event.key() == Qt.Key.Key_Space:
            self.clicked.emit(self.cursor_at)
        else:
            self._take_key(event)

    def has_keys(self) -> bool:
        return self.hasFocus()

    def _take_key(self, event: QKeyEvent) -> None:
        raise NotImplementedError

    def begin(self) -> None:
        self.setFocus()

    def save(self) -> None:
        """Do nothing, since each click is saved at once."""


class OptionsEditor(_ChipEditor):
    """Answers with values that are listed. A value's key is its number or its first letter."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._options: list[Value] = (
            [True, False] if field.type is FieldType.YES_NO else list(field.values)
        )
        texts = list(map(field.shown, self._options))
        # The points of a scale are their own keys.
        is_scale = all(len(each) == 1 and each.isdigit() for each in texts)
        self._offered = [
            Chip(e, "" if is_scale or n > 9 else str(n)) for n, e in enumerate(texts, start=1)
        ]
        if field.type is FieldType.MULTIPLE:
            self._options.append(())
            self._offered.append(Chip(tr("none of these"), "" if is_scale else "0"))
        self.clicked.connect(self._choose)

    def show_value(self, instance: Instance | None, value: Value | None) -> None:
        self.value = value
        chosen = value if isinstance(value, tuple) and value else [value]
        self.present(self._offered, [n for n, each in enumerate(self._options) if each in chosen])

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.cursor_at = next(iter(self.ticked), 0)
        super().focusInEvent(event)

    def _choose(self, index: int, *, by_key: bool = False) -> None:
        option, self.cursor_at = self._options[index], index
        if isinstance(option, str) and self.field.type is FieldType.MULTIPLE:
            before = self.value if isinstance(self.value, tuple) else ()
            self.answered.emit(self.field.in_order(list({*before} ^ {option})) or None)
        elif option == self.value and not (by_key or self.hasFocus()):
            self.answered.emit(None)
        else:
            self.answered.emit(option)
            self.done.emit()

    def _take_key(self, event: QKeyEvent) -> None:
        typed = event.text().casefold()
        keys = [n for n, each in enumerate(self.chips) if typed and each.key == typed]
        starts = [
            n
            for n, each in enumerate(self.chips)
            if typed and each.text.casefold().startswith(typed)
        ]
        if event.key() in ENTER:
            self.done.emit()
        elif keys or len(starts) == 1:
            self._choose((keys or starts)[0], by_key=True)
        elif starts:
            self.cursor_at = next((n for n in starts if n > self.cursor_at), starts[0])
            self.update()


class WordsEditor(_ChipEditor):
    """Shows the chosen words, and opens the sentence to pick them in."""

    def __init__(self, field: Field) -> None:
        super().__init__(field)
        self._instance: Instance | None = None
        self.clicked.connect(lambda _: self._pick())

    def show_value(self, instance: Instance | None, value: Value | None) -> None:
        self._instance, self.value = instance, value
        chip = Chip(tr("Pick words…") if value is None else self.field.shown(value))
        self.present([chip], [] if value is None else [0])

    def begin(self) -> None:
        self.setFocus()
        self._pick()

    def _take_key(self, event: QKeyEvent) -> None:
        if event.key() in ENTER:
            self.done.emit()

    def _pick(self) -> None:
        def save(words: tuple[str, ...]) -> None:
            self.answered.emit(words)
            self.done.emit()

        if self._instance:
            chosen = self.value if isinstance(self.value, tuple) else ()
            WordsDialog(self, self.field, self._instance, chosen, save).open()


class LineEditor(QLineEdit):
    """Answers with a number or a text, which is saved on leaving it and before any other action."""

    answered = Signal(object)
    done = Signal()
    # The editor is left without Enter, so what was typed has to be saved.
    left = Signal()

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field, self._saved = field, ""
        self._instance: Instance | None = None
        self.setAccessibleName(field.name)
        self.setPlaceholderText(tr("A number") if field.type is FieldType.NUMBER else tr("A text"))
        self.returnPressed.connect(self.done)
        self.editingFinished.connect(self.left)

    def show_value(self, instance: Instance | None, value: Value | None) -> None:
        is_other = (instance and instance.id) != (self._instance and self._instance.id)
        is_typing = self.text() != self._saved
        self._instance = instance
        self._saved = number(value, ".15g") if isinstance(value, float) else self.field.shown(value)
        if is_other or not is_typing:
            set_text(self.text(), self._saved, self.setText)

    def begin(self) -> None:
        self.setFocus()
        self.selectAll()

    def save(self) -> None:
        if self.text() != self._saved:
            try:
                value = self.field.read(self.text())
            except PieError:
                self.setText(self._saved)
                raise
            self._saved = self.text()
            self.answered.emit(value)


Editor = OptionsEditor | WordsEditor | LineEditor


def editor_for(field: Field) -> Editor:
    if field.type in (FieldType.NUMBER, FieldType.TEXT):
        return LineEditor(field)
    return WordsEditor(field) if field.type is FieldType.WORDS else OptionsEditor(field)
