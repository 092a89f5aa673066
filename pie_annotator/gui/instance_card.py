"""The centre of the Annotate view: one instance, its evidence, and the buttons that label it."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton, QSizePolicy, QStackedLayout, QWidget

from pie_annotator.domain import LABELS, Annotation, Origin
from pie_annotator.gui.actions import SPECS
from pie_annotator.gui.evidence_panel import EvidencePanel
from pie_annotator.gui.sentence_view import Scene, SentenceView
from pie_annotator.gui.widgets import STRETCH, Line, Paragraph, button, column, panel, row, scaled

_HOW: dict[Origin | None, str] = {
    Origin.ADJUDICATED: "settled by ",
    Origin.BULK: "accepted in bulk by ",
}


class InstanceCard(QWidget):
    def __init__(self, actions: Mapping[str, QAction], *, confirms: bool) -> None:
        super().__init__()
        self.idiom, self.standing = Line(bold=True), Line(right=True)
        self.warning = Paragraph()
        self.sentence, self.evidence = SentenceView(), EvidencePanel()
        self.sentence.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.sentence.addActions([actions[name] for name in ("copy", "zoom_in", "zoom_out")])
        titles = {name: f"{SPECS[name].keys[0]}  {SPECS[name].text}" for name in (*LABELS, "flag")}
        titles |= {"confirm": "K  Confirm"} if confirms else {"context": "C  Context"}
        titles |= {"back": "← Back", "skip": "Skip →"}
        self.buttons = {name: _button(title, name, actions[name]) for name, title in titles.items()}
        for label in LABELS:
            self.buttons[label].setFont(scaled(self.font(), bold=True))
        self._titles = titles
        labels = row(*(self.buttons[label] for label in LABELS))
        others = [each for name, each in self.buttons.items() if name not in LABELS]
        content = column(
            row(self.idiom, self.standing),
            *(self.warning, self.sentence, self.evidence),
            row(labels, *others, grow=labels),
            grow=self.sentence,
        )
        self.message = Paragraph()
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setFont(scaled(self.font(), 1.3))
        self._import = button("Import files or folders…", actions["import"].trigger)
        empty = column(
            STRETCH, self.message, row(STRETCH, self._import, STRETCH), STRETCH, margin=30
        )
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
        self.warning.setVisible(instance.stated_text is not None)
        if instance.stated_text is not None:
            self.warning.setText(
                "⚠ The tokens below are another sentence than the file announces, so this instance "
                f"is left out of training. Announced: {instance.stated_text[:400]}"
            )
        self.sentence.show_scene(scene)
        ticked = {"flag": annotation.flagged, "context": needed_context}
        ticked["confirm"] = annotation.origin is Origin.ADJUDICATED
        for name, each in self.buttons.items():
            each.setChecked(ticked.get(name, name == annotation.label))
            each.setText(self._titles[name] + " ✓" * each.isChecked())

    def show_message(self, text: str, *, offer_import: bool) -> None:
        self.message.setText(text)
        self._import.setVisible(offer_import)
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
    given = ", ".join(f"{each.annotator}: {each.label}" for each in annotation.judgements)
    if annotation.conflict:
        return f"In conflict ({given or 'the imported files disagree'})"
    if annotation.label is None:
        return f"Waits for more judgements ({given})" if given else "No label yet"
    if annotation.origin is Origin.IMPORTED:
        return f"Label: {annotation.label} (imported{given and '; '}{given})"
    people = ", ".join(
        each.annotator for each in annotation.judgements if each.label is annotation.label
    )
    how = _HOW.get(annotation.origin, "")
    others = [each for each in annotation.judgements if each.label is not annotation.label]
    dissent = "".join(f"; {each.annotator}: {each.label}" for each in others)
    return f"Label: {annotation.label} ({how}{people}{dissent})"
