"""The centre of the Annotate view: one instance, its evidence, and the buttons that label it."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedLayout, QWidget

from pie_annotator.domain import LABELS, Annotation, Origin, Standing
from pie_annotator.gui.actions import SPECS
from pie_annotator.gui.evidence_panel import EvidencePanel
from pie_annotator.gui.opinions_panel import OpinionsPanel
from pie_annotator.gui.sentence_view import Scene, SentenceView
from pie_annotator.gui.widgets import (
    STRETCH,
    Line,
    Paragraph,
    button,
    column,
    panel,
    row,
    scaled,
    set_text,
)
from pie_annotator.workflows.settling import BY_MAJORITY, how_settled

_HOW: dict[Origin | None, str] = {
    Origin.ADJUDICATED: "settled by ",
    Origin.BULK: "accepted in bulk by ",
}
_IN_THE_MENU = (
    "mend",
    "mark",
    "reject",
    "gloss",
    "effects",
    "copy",
    "picture",
    "zoom_in",
    "zoom_out",
)
_AT_THE_TOP = {"mend": "E  Mend", "mark": "A  Mark", "reject": "X  Reject"}


class InstanceCard(QWidget):
    def __init__(self, actions: Mapping[str, QAction], *, confirms: bool) -> None:
        super().__init__()
        self.idiom, self.standing = Line(bold=True), Line(right=True)
        self.gloss = Line(dim=True)
        self.warning = Paragraph()
        self.sentence, self.evidence = SentenceView(), EvidencePanel()
        self.opinions = OpinionsPanel()
        self.sentence.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.sentence.addActions([actions[name] for name in _IN_THE_MENU])
        titles = {name: f"{SPECS[name].keys[0]}  {SPECS[name].text}" for name in (*LABELS, "flag")}
        titles |= {"confirm": "K  Confirm"} if confirms else {"context": "C  Context"}
        titles |= {"back": "← Back", "skip": "Skip →"} | _AT_THE_TOP
        self.buttons = {name: _button(title, name, actions[name]) for name, title in titles.items()}
        for label in LABELS:
            self.buttons[label].setFont(scaled(self.font(), bold=True))
        self._titles = titles
        labels = row(*(self.buttons[label] for label in LABELS))
        others = [
            each for name, each in self.buttons.items() if name not in (*LABELS, *_AT_THE_TOP)
        ]
        content = column(
            row(
                column(row(self.idiom, self.standing), self.gloss),
                *(self.buttons[name] for name in _AT_THE_TOP),
            ),
            *(self.warning, self.sentence, self.opinions, self.evidence),
            row(labels, *others, grow=labels),
            grow=self.sentence,
        )
        self.message = Paragraph()
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setFont(scaled(self.font(), 1.3))
        self._beginnings = panel(
            row(
                STRETCH,
                button("Import a corpus…", actions["import"].trigger),
                button("Find idioms in raw text", actions["find"].trigger),
                STRETCH,
            )
        )
        empty = column(STRETCH, self.message, self._beginnings, STRETCH, margin=30)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(content))
        self._pages.addWidget(panel(empty))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def show_scene(self, scene: Scene, annotation: Annotation, *, needed_context: bool) -> None:
        instance = scene.instance
        self._pages.setCurrentIndex(0)
        has_context = len(instance.sentence) < len(instance.tokens)
        hidden = "  ·  C shows the context" if has_context and not scene.context else ""
        self.idiom.say(instance.idiom)
        self.standing.say(("Blind" if scene.blind else _standing(annotation)) + hidden)
        self.sentence.show_scene(scene)
        ticked = {"flag": annotation.flagged, "context": needed_context}
        ticked["reject"] = annotation.standing is Standing.REJECTED
        ticked["confirm"] = annotation.origin is Origin.ADJUDICATED
        if confirm := self.buttons.get("confirm"):
            confirm.setEnabled(bool(annotation.label))
        for name, each in self.buttons.items():
            each.setChecked(ticked.get(name, name == annotation.label))
            each.setText(self._titles[name] + " ✓" * each.isChecked())

    def show_remarks(self, gloss: str, warning: str) -> None:
        self.gloss.say(gloss)
        self.warning.setVisible(bool(warning))
        set_text(self.warning.text(), warning, self.warning.setText)

    def show_message(self, text: str, *, offer_import: bool) -> None:
        self.message.setText(text)
        self._beginnings.setVisible(offer_import)
        self._pages.setCurrentIndex(1)

    def take_focus(self) -> None:
        (self if self._pages.currentIndex() else self.sentence).setFocus()


class _Button(QPushButton):
    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def nextCheckState(self) -> None:  # noqa: N802
        """It shows what is saved, so a click that could not be saved leaves it as it was."""


def _button(title: str, name: str, action: QAction) -> QPushButton:
    result = _Button(title)
    result.setCheckable(True)
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    result.setToolTip(f"{SPECS[name].title} ({SPECS[name].shown_keys})")
    metrics = result.fontMetrics()
    # Room for the tick, so that the buttons stay where they are.
    result.setMinimumSize(metrics.horizontalAdvance(f"{title} ✓") + 12, metrics.height() + 16)
    result.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Fixed)
    result.clicked.connect(action.trigger)
    return result


def _standing(annotation: Annotation) -> str:
    given = ", ".join(sorted(f"{each.annotator}: {each.label}" for each in annotation.judgements))
    if annotation.conflict:
        return f"In conflict ({given or 'the imported files disagree'})"
    if annotation.label is None:
        return f"Waits for more judgements ({given})" if given else "No label yet"
    if annotation.origin in (Origin.IMPORTED, Origin.ASSUMED):
        return f"Label: {annotation.label} ({annotation.origin}{given and '; '}{given})"
    people = ", ".join(
        each.annotator for each in annotation.judgements if each.label is annotation.label
    )
    how = _HOW.get(annotation.origin, "")
    if how_settled(annotation) == BY_MAJORITY:
        how, people = "settled by majority", ""
    others = [each for each in annotation.judgements if each.label is not annotation.label]
    dissent = "".join(f"; {each.annotator}: {each.label}" for each in others)
    return f"Label: {annotation.label} ({how}{people}{dissent})"
