"""Every action once. The menus, the shortcuts and the help panel are made from this table."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenuBar, QWidget

from pie_annotator.domain import LABELS


@dataclass(frozen=True)
class Spec:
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
    def shown_keys(self) -> str:
        native = QKeySequence.SequenceFormat.NativeText
        return ", ".join(QKeySequence(key).toString(native) for key in self.keys[:2])


VIEWS = ("annotate", "review", "find", "progress", "models", "analysis", "team")
MENUS = {
    "&File": [
        Spec("new", "New project…", ("Ctrl+N",), needs_project=False),
        Spec("open", "Open project…", ("Ctrl+O",), needs_project=False),
        Spec("demo", "Open the demo", needs_project=False),
        Spec("close", "Close project", ("Ctrl+W",)),
        Spec("import", "Import…", ("Ctrl+I",), starts_group=True),
        Spec("export", "Export…", ("Ctrl+E",)),
        Spec("picture", "Save the sentence as a picture…"),
        Spec("overview", "Project overview"),
        Spec("settings", "Settings…", ("Ctrl+,",), starts_group=True, needs_project=False),
        Spec("quit", "Quit", ("Ctrl+Q",), starts_group=True, needs_project=False),
    ],
    "&Edit": [
        Spec("undo", "Undo", ("Ctrl+Z",)),
        Spec("redo", "Redo", ("Ctrl+Shift+Z", "Ctrl+Y")),
        Spec("copy", "Copy the sentence", ("Ctrl+C",), starts_group=True),
        Spec("search", "Search", ("Ctrl+F",)),
    ],
    "&Annotate": [
        *(Spec(label, label.title(), (str(key),)) for key, label in enumerate(LABELS, start=1)),
        Spec("confirm", "Confirm the label", ("K",)),
        Spec("skip", "Skip", ("Space", "Right"), starts_group=True),
        Spec("back", "Go back", ("Backspace", "Left")),
        Spec("flag", "Flag", ("F",), starts_group=True),
        Spec("context", "Needed the context", ("C",)),
        Spec("note", "Write a note", ("N",)),
        Spec("tags", "Edit tags", ("T",)),
        Spec("history", "Show the history", ("H",)),
        Spec("reject", "Reject or restore", ("X",), starts_group=True),
        Spec("mend", "Mend components or idiom…", ("E",)),
        Spec("mark", "Mark a new instance…", ("A",)),
        Spec("rewrite", "Rewrite a variant…", ("R",)),
        Spec("gloss", "Rename, merge or gloss the idiom…", ("I",)),
        Spec("blind", "Blind mode", ("Ctrl+B",), starts_group=True, checkable=True),
        Spec("draw", "Draw dev and test…"),
        Spec("bulk", "Accept in bulk"),
    ],
    "&Model": [
        Spec("retrain", "Retrain", ("Ctrl+R",)),
        Spec("train", "Train a model…", ("Ctrl+T",)),
        Spec("evaluate", "Evaluate"),
        Spec("split", "Split into train, dev and test…", starts_group=True),
        Spec("reproduce", "Run a paper's experiments…"),
        Spec("save_model", "Save model as…", starts_group=True),
        Spec("load_model", "Load model…"),
    ],
    "&Team": [
        Spec("hand_out", "Hand out…"),
        Spec("merge", "Merge…"),
        Spec("agreement", "Agreement", ("Ctrl+K",), starts_group=True),
        Spec("adjudicate", "Adjudicate", ("Ctrl+J",)),
        Spec("settle", "Settle majorities…"),
    ],
    "&View": [
        *(Spec(view, view.title(), (f"Ctrl+{key}",)) for key, view in enumerate(VIEWS, start=1)),
        Spec("tables", "Matrix and idioms", ("M",)),
        Spec("effects", "What each word does", ("W",), starts_group=True, checkable=True),
        Spec("zoom_in", "Larger sentence", ("Ctrl++", "Ctrl+="), starts_group=True),
        Spec("zoom_out", "Smaller sentence", ("Ctrl+-",)),
        Spec("zoom_reset", "Usual size", ("Ctrl+0",)),
    ],
    "&Help": [
        Spec("shortcuts", "Shortcuts", ("F1",)),
        Spec("guidelines", "Guidelines", ("G",)),
        Spec("about", "About PIE Annotator", starts_group=True, needs_project=False),
    ],
}
SPECS = {spec.name: spec for specs in MENUS.values() for spec in specs}
# What a blind file lacks, since it would show a prediction or needs one.
NEED_A_MODEL = frozenset(
    [
        *(spec.name for spec in MENUS["&Model"]),
        *("review", "progress", "models", "analysis", "tables"),
        *("effects", "picture", "blind", "draw", "bulk"),
    ]
)


def build_menus(
    bar: QMenuBar, window: QWidget, perform: Callable[[str], None]
) -> dict[str, QAction]:
    actions = {}
    for title, specs in MENUS.items():
        menu = bar.addMenu(title)
        for spec in specs:
            if spec.starts_group:
                menu.addSeparator()
            action = actions[spec.name] = QAction(spec.text, window, checkable=spec.checkable)
            action.setShortcuts([QKeySequence(key) for key in spec.keys])
            # A key that is held down must not label a run of instances unseen.
            action.setAutoRepeat(spec.name.startswith("zoom") or spec.name in ("skip", "back"))
            action.triggered.connect(lambda checked=False, name=spec.name: perform(name))
            menu.addAction(action)
    return actions
