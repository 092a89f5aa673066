"""The table of all actions, from which the menus, shortcuts and help panel are made."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar, QWidget

from pie_annotator.domain import Label
from pie_annotator.i18n import tr


@dataclass(frozen=True)
class Spec:
    """Describes one action: its menu text, its shortcuts and when it is enabled."""

    name: str
    text: str
    keys: tuple[str, ...] = ()
    starts_group: bool = False
    needs_project: bool = True
    checkable: bool = False

    @property
    def title(self) -> str:
        return self.text.removesuffix("…")

    @property
    def help(self) -> str:
        return f"{self.title} ({self.shown_keys})"

    @property
    def has_plain_key(self) -> bool:
        return any(not key.startswith("Ctrl+") for key in self.keys)

    @property
    def shown_keys(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return ", ".join(QKeySequence(key).toString(native) for key in self.keys[:2])


# These are the views on the left, with their icons.
VIEWS = {
    "annotate": "edit-box-line",
    "list": "list-check-2",
    "review": "checkbox-multiple-line",
    "find": "search-line",
    "results": "bar-chart-2-line",
    "team": "team-line",
    "model": "cpu-line",
}
MODEL_PAGES = ("progress", "models", "analysis")
ANNOTATE_MENU, _MODEL_MENU = tr("&Annotate"), tr("&Model")
MENUS = {
    tr("&File"): [
        Spec("new", tr("New project…"), ("Ctrl+N",), needs_project=False),
        Spec("open", tr("Open project…"), ("Ctrl+O",), needs_project=False),
        Spec("demo", tr("Open the demo"), needs_project=False),
        Spec("close", tr("Close project"), ("Ctrl+W",)),
        Spec("import", tr("Import…"), ("Ctrl+I",), starts_group=True, needs_project=False),
        Spec("export", tr("Export…"), ("Ctrl+E",)),
        Spec("corpora", tr("Rename or remove a corpus…")),
        Spec("picture", tr("Save the sentence as a picture…")),
        Spec("overview", tr("Project overview")),
        Spec("restore", tr("Restore a backup…")),
        Spec("settings", tr("Settings…"), ("Ctrl+,",), starts_group=True, needs_project=False),
        Spec("quit", tr("Quit"), ("Ctrl+Q",), starts_group=True, needs_project=False),
    ],
    tr("&Edit"): [
        Spec("undo", tr("Undo"), ("Ctrl+Z",)),
        Spec("redo", tr("Redo"), ("Ctrl+Shift+Z", "Ctrl+Y")),
        Spec("copy", tr("Copy"), ("Ctrl+C",), starts_group=True),
        Spec("select_all", tr("Select all rows"), ("Ctrl+A",)),
        Spec("select_group", tr("Select the group"), ("Ctrl+G",)),
        Spec("search", tr("Search"), ("Ctrl+F",), starts_group=True),
        Spec("filter", tr("Filter by field or metadata…"), ("Ctrl+Shift+F",)),
        Spec("sort", tr("Sort the list…"), ("S",)),
        Spec("columns", tr("Choose the list's columns…")),
        Spec("saved", tr("Saved lists…"), ("Ctrl+L",)),
    ],
    ANNOTATE_MENU: [
        Spec(Label.LITERAL, tr("Literal"), ("1",)),
        Spec(Label.FIGURATIVE, tr("Figurative"), ("2",)),
        Spec(Label.BOTH, tr("Both"), ("3",)),
        Spec(Label.UNDECIDABLE, tr("Undecidable"), ("4",)),
        Spec("confirm", tr("Confirm the label"), ("K",)),
        Spec("category", tr("Add a category or sense…"), ("+",), starts_group=True),
        Spec("senses", tr("Take the lexicon's senses as categories…")),
        Spec("fields", tr("Answer the fields"), ("V",)),
        Spec("scheme", tr("Categories and fields…")),
        Spec("skip", tr("Skip"), ("Space", "Right"), starts_group=True),
        Spec("back", tr("Go back"), ("Backspace", "Left")),
        Spec("flag", tr("Flag"), ("F",), starts_group=True),
        Spec("context", tr("I needed the context to decide"), ("C",)),
        Spec("note", tr("Write a note"), ("N",)),
        Spec("tags", tr("Edit tags"), ("T",)),
        Spec("history", tr("Show the history"), ("H",)),
        Spec("reject", tr("Reject as not an instance, or restore"), ("X",), starts_group=True),
        Spec("mend", tr("Change the marked words or the idiom…"), ("E",)),
        Spec("correct", tr("Correct the sentence…"), ("F2",)),
        Spec("mark", tr("Mark another idiom in this text…"), ("A",)),
        Spec("rewrite", tr("Rewrite a variant…"), ("R",)),
        Spec("gloss", tr("Rename, merge or gloss the idiom…"), ("I",)),
        Spec("blind", tr("Blind mode"), ("Ctrl+B",), starts_group=True, checkable=True),
        Spec("draw", tr("Draw dev and test…")),
        Spec("bulk", tr("Accept in bulk")),
    ],
    _MODEL_MENU: [
        Spec("progress", tr("Progress")),
        Spec("models", tr("Models and papers")),
        Spec("analysis", tr("Attention study"), ("Ctrl+8",)),
        Spec("retrain", tr("Retrain"), ("Ctrl+R",), starts_group=True),
        Spec("train", tr("Train a model…"), ("Ctrl+T",)),
        Spec("thorough", tr("Train a thorough model…")),
        Spec("evaluate", tr("Evaluate")),
        Spec("split", tr("Split into train, dev and test…"), starts_group=True),
        Spec("reproduce", tr("Run a paper's experiments…")),
        Spec("save_model", tr("Save model as…"), starts_group=True),
        Spec("load_model", tr("Load model…")),
        Spec("pause", tr("Cancel the background work"), starts_group=True),
        Spec("resume", tr("Resume the background work")),
    ],
    tr("&Team"): [
        Spec("hand_out", tr("Hand out…")),
        Spec("merge", tr("Merge…")),
        Spec("agreement", tr("Agreement"), ("Ctrl+K",), starts_group=True),
        Spec("adjudicate", tr("Adjudicate"), ("Ctrl+J",)),
        Spec("settle", tr("Settle majorities…")),
    ],
    tr("&View"): [
        Spec("annotate", tr("Annotate"), ("Ctrl+1",)),
        Spec("list", tr("List"), ("Ctrl+2",)),
        Spec("review", tr("Review"), ("Ctrl+3",)),
        Spec("find", tr("Find"), ("Ctrl+4",)),
        Spec("results", tr("Results"), ("Ctrl+5",)),
        Spec("team", tr("Team"), ("Ctrl+6",)),
        Spec("model", tr("Model"), ("Ctrl+7",)),
        Spec("turn", tr("List or single instance"), ("L",), starts_group=True),
        Spec("tables", tr("Labels against the model, as a table"), ("M",)),
        Spec(
            "pulls", tr("Mark the words that move the decision"), starts_group=True, checkable=True
        ),
        Spec("effects", tr("Colour all words by their effect"), ("W",), checkable=True),
        Spec("details", tr("Details of the prediction"), ("D",), checkable=True),
        Spec("zoom_in", tr("Larger sentence"), ("Ctrl++", "Ctrl+="), starts_group=True),
        Spec("zoom_out", tr("Smaller sentence"), ("Ctrl+-",)),
        Spec("zoom_reset", tr("Usual size"), ("Ctrl+0",)),
    ],
    tr("&Help"): [
        Spec("shortcuts", tr("Shortcuts"), ("F1",)),
        Spec("guidelines", tr("Guidelines"), ("G",)),
        Spec("about", tr("About PIE Annotator"), starts_group=True, needs_project=False),
    ],
}
SPECS = {spec.name: spec for specs in MENUS.values() for spec in specs}
# A blind file disables these actions, since they show or need a prediction.
NEED_A_MODEL = frozenset(
    [
        *(spec.name for spec in MENUS[_MODEL_MENU]),
        *("review", "model", "tables", "select_group"),
        *("pulls", "details", "effects", "picture", "blind", "draw", "bulk"),
    ]
)


# On a Mac these move to the program's own menu. Qt would guess at the others by their texts.
_ROLES = {
    "about": QAction.MenuRole.AboutRole,
    "settings": QAction.MenuRole.PreferencesRole,
    "quit": QAction.MenuRole.QuitRole,
}


def build_menus(
    bar: QMenuBar, window: QWidget, perform: Callable[[str], None], applies: Callable[[str], bool]
) -> dict[str, QAction]:
    """Make the actions, and menus that show only those that are enabled and apply."""
    actions = {spec.name: _action(spec, window, perform) for spec in SPECS.values()}

    def fill(menu: QMenu, specs: Sequence[Spec]) -> None:
        menu.clear()
        for spec in specs:
            if spec.starts_group:
                menu.addSeparator()
            if (action := actions[spec.name]).isEnabled() and applies(spec.name):
                hides_key = bar.isNativeMenuBar() and spec.has_plain_key
                menu.addAction(_without_keys(spec, action, menu) if hides_key else action)

    def show_if_of_use(menu: QMenu, specs: Sequence[Spec], *_: object) -> None:
        menu.menuAction().setVisible(any(actions[each.name].isEnabled() for each in specs))
        # A Mac hides a menu that has no entry of its own, so it would never be filled again.
        own = (e for e in menu.actions() if e.menuRole() is QAction.MenuRole.NoRole)
        if all(each.isSeparator() for each in own):
            fill(menu, specs)

    for title, specs in MENUS.items():
        fill(menu := bar.addMenu(title), specs)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        menu.aboutToShow.connect(partial(fill, menu, specs))
        for spec in specs:
            actions[spec.name].enabledChanged.connect(partial(show_if_of_use, menu, specs))
    return actions


def _without_keys(spec: Spec, action: QAction, menu: QMenu) -> QAction:
    """Make an entry that only names its key, and leaves the key itself to the window.

    A Mac's menu bar would take the key from fields and dialogs, and repeat it while it is held.
    """
    entry = QAction(f"{spec.text} ({spec.shown_keys})", menu, checkable=spec.checkable)
    entry.setChecked(action.isChecked())
    entry.setMenuRole(action.menuRole())
    entry.triggered.connect(action.trigger)
    return entry


def _action(spec: Spec, window: QWidget, perform: Callable[[str], None]) -> QAction:
    action = QAction(spec.text, window, checkable=spec.checkable)
    action.setShortcuts([QKeySequence(key) for key in spec.keys])
    action.setMenuRole(_ROLES.get(spec.name, QAction.MenuRole.NoRole))
    # A key that is held down must not label a run of instances unseen.
    action.setAutoRepeat(spec.name.startswith("zoom") or spec.name in ("skip", "back"))
    action.triggered.connect(lambda checked=False: perform(spec.name))
    # The keys belong to the window, since an action is not always in its menu.
    window.addAction(action)
    return action
