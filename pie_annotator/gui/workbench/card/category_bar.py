"""The categories and senses that the instance on screen can have, with their keys."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeySequence, QShortcut

from pie_annotator.domain import LABELS, Label
from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.widgets.chips import Chip, Chips
from pie_annotator.gui.widgets.theme import colour_of
from pie_annotator.i18n import term, tr
from pie_annotator.scheme import Category, Reading, Scheme

_FREE_KEYS = "567890"
_TAKEN = {key for spec in SPECS.values() if spec.name not in LABELS for key in spec.keys}
_LABEL_KEYS = {SPECS[label].keys[0] for label in LABELS}


def keys_for(scheme: Scheme, idiom_key: str) -> dict[Category, str]:
    """Return each offered category's key. A letter that the program uses needs Shift."""
    offered = sorted(scheme.offered(idiom_key), key=lambda each: bool(each.idiom))
    free = (each for each in _FREE_KEYS if all(each != other.key for other in offered))
    keys: dict[Category, str] = {}
    for category in offered:
        key = category.key.upper() if len(category.key.upper()) == 1 else category.key
        key = f"Shift+{key}" if key in _TAKEN else key
        # Two people may have given one key to two categories.
        keys[category] = key if key and key not in keys.values() else next(free, "")
    return keys


class CategoryBar(Chips):
    # This carries the `Category`.
    chosen = Signal(object)

    def __init__(self, add: Callable[[], None]) -> None:
        super().__init__(tr("Categories"))
        self._add, self._keys = add, dict[Category, str]()
        self._offered_for: tuple[Scheme, str] | None = None
        self._offered: list[Chip] = []
        self._shortcuts: dict[str, QShortcut] = {}
        self.clicked.connect(self._click)
        self.hide()

    def show_categories(
        self, scheme: Scheme, idiom_key: str, final: str, suggested: Category | None
    ) -> None:
        if not (
            self._offered_for
            and self._offered_for[0] is scheme
            and self._offered_for[1] == idiom_key
        ):
            self._offer(scheme, idiom_key)
        ids = [each.id for each in self._keys]
        outlined = ids.index(suggested.id) if suggested and suggested.id in ids else None
        self.present(self._offered, [n for n, id in enumerate(ids) if id == final], outlined)

    def _offer(self, scheme: Scheme, idiom_key: str) -> None:
        self._offered_for, self._keys = (scheme, idiom_key), keys_for(scheme, idiom_key)
        native = QKeySequence.SequenceFormat.NativeText
        self._offered = [
            *(
                Chip(
                    each.name,
                    QKeySequence(key).toString(native),
                    colour_of(each, scheme),
                    _help(each),
                )
                for each, key in self._keys.items()
            ),
            Chip(tr("New…"), "+", help=SPECS["category"].title),
        ]
        # These shortcuts work only while the bar is on screen.
        for key in set(self._keys.values()) - {"", *_LABEL_KEYS, *self._shortcuts}:
            self._shortcuts[key] = QShortcut(QKeySequence(key), self, partial(self._press, key))
            self._shortcuts[key].setAutoRepeat(False)
        self.setVisible(bool(scheme.categories))

    def reading_for(self, label: Label) -> Reading:
        """Return the category that has taken over a label's key, or else that label."""
        return next((e for e, key in self._keys.items() if key == SPECS[label].keys[0]), label)

    def _press(self, key: str) -> None:
        for category in [each for each, own in self._keys.items() if own == key]:
            self.chosen.emit(category)

    def _click(self, index: int) -> None:
        if index < len(self._keys):
            self.chosen.emit(list(self._keys)[index])
        else:
            self._add()


def _help(category: Category) -> str:
    counts = tr("“{name}” counts as {label}.", name=category.name, label=term(category.label))
    return f"{counts} {category.definition}".strip()
