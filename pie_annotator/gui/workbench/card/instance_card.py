"""One instance with its evidence, and the buttons that label it."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QStackedLayout, QWidget

from pie_annotator.domain import LABELS, Label, Origin, Standing
from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.sentence.evidence_panel import EvidencePanel
from pie_annotator.gui.sentence.terms import LABEL_HELP
from pie_annotator.gui.sentence.view import Scene, SentenceView
from pie_annotator.gui.widgets.basic import (
    STRETCH,
    Line,
    Menu,
    Paragraph,
    button,
    column,
    panel,
    row,
    scaled,
    set_text,
    tooltip,
)
from pie_annotator.gui.widgets.buttons import LabelButton, QuietButton
from pie_annotator.gui.workbench.card.category_bar import CategoryBar
from pie_annotator.gui.workbench.card.hints import Hint
from pie_annotator.gui.workbench.card.label_standing import label_standing
from pie_annotator.gui.workbench.card.opinions_panel import OpinionsPanel
from pie_annotator.i18n import tr
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.keys import metadata_title

_IN_THE_MENU = (
    "correct",
    "mend",
    "mark",
    "gloss",
    "category",
    "senses",
    "copy",
    "picture",
    "effects",
    "zoom_in",
    "zoom_out",
)
# Each button has an icon, and a shorter text than its action.
_QUIET = {
    "back": ("arrow-left-line", tr("Back")),
    "skip": ("arrow-right-line", tr("Skip")),
    "confirm": ("check-double-line", tr("Confirm")),
    "flag": ("flag-line", tr("Flag")),
    "context": ("file-text-line", tr("I needed the context")),
    "reject": ("close-circle-line", tr("Not an instance")),
    "mend": ("pencil-line", tr("Change marking")),
}


class _MessagePage(QWidget):
    """Takes whatever room the instance's page has, so that the list above it keeps its height."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def hasHeightForWidth(self) -> bool:
        return False


class InstanceCard(QWidget):
    """Shows the instance in full or, beneath the list, as a strip with the label buttons."""

    def __init__(self, actions: Mapping[str, QAction], *, confirms: bool) -> None:
        super().__init__()
        self._actions = actions
        self.idiom, self.standing = Line(bold=True), Line(right=True)
        self.idiom.setFont(scaled(self.font(), 1.3, bold=True))
        self.idiom.setMinimumWidth(200)
        self.gloss, self.warning = Line(dim=True), Paragraph()
        self.sentence, self.evidence = SentenceView(), EvidencePanel(actions["details"])
        self.opinions, self.metadata = OpinionsPanel(), Line(dim=True)
        self.categories = CategoryBar(actions["category"].trigger)
        self.sentence.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.sentence.customContextMenuRequested.connect(
            lambda at: self._menu().popup(self.sentence.mapToGlobal(at))
        )
        self.hints = (Hint.on_the_sentence(), Hint.on_the_labels())
        quiet = [each for each in _QUIET if each != ("context" if confirms else "confirm")]
        self.buttons = {name: _button(name, actions[name]) for name in (*LABELS, *quiet)}
        more = QuietButton("more-line", tr("More"), lambda: self._menu().open_below(more))
        back, skip, *marks, reject, mend = (self.buttons[name] for name in quiet)
        others, title = (
            row(back, skip, STRETCH, *marks),
            row(self.idiom, reject, mend, more, grow=self.idiom),
        )
        for each in (others, title):
            each.setSpacing(2)
        head = column(title, row(self.gloss, self.standing), self.warning, self.hints[0])
        head.setSpacing(2)
        middle = column(self.metadata, self.evidence, self.hints[1])
        self._extras = (panel(head), panel(middle), panel(others))
        labels = row(*(self.buttons[label] for label in LABELS))
        for place in range(len(LABELS)):
            labels.setStretch(place, 1)
        content = column(
            *(
                self._extras[0],
                self.sentence,
                self.opinions,
                self._extras[1],
                labels,
                self.categories,
                self._extras[2],
            ),
            grow=self.sentence,
        )
        self.message = Paragraph()
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setFont(scaled(self.font(), 1.3))
        self.ways: dict[str, QPushButton] = {}
        self._ways = row(STRETCH, STRETCH)
        self._pages = QStackedLayout(self)
        self._pages.addWidget(panel(content))
        self._pages.addWidget(_MessagePage(column(STRETCH, self.message, self._ways, STRETCH)))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def set_compact(self, compact: bool) -> None:
        for each in self._extras:
            each.setVisible(not compact)
        self.sentence.set_compact(compact)

    def _menu(self) -> Menu:
        menu = Menu(self)
        menu.addActions([self._actions[e] for e in _IN_THE_MENU if self._actions[e].isEnabled()])
        return menu

    def show_scene(
        self, scene: Scene, perspective: Perspective, *, needed_context: bool, several: bool
    ) -> None:
        """With `several`, the buttons are for more than this instance, so none has a tick."""
        instance, project = scene.instance, perspective.project
        annotation, metadata = perspective.annotation(instance), perspective.metadata(instance)
        # The line keeps its room, so that the sentence does not jump at a blind instance.
        self.metadata.setVisible(bool(project.metadata_names))
        self.metadata.say("  ·  ".join(f"{metadata_title(k)}: {e}" for k, e in metadata.items()))
        category, suggestion = ("", None) if several else (annotation.category, scene.suggestion)
        self.categories.show_categories(project.scheme, instance.idiom_key, category, suggestion)
        self._pages.setCurrentIndex(0)
        has_context = len(instance.sentence) < len(instance.tokens)
        hint = [tr("C shows the context")] if has_context and not scene.context else []
        self.idiom.say(project.idiom_title(instance.idiom))
        standing = tr("Blind") if scene.blind else label_standing(annotation, project.scheme)
        self.standing.say("  ·  ".join([standing, *hint]))
        self.sentence.show_scene(scene)
        ticked = {"flag": annotation.flagged, "context": needed_context}
        ticked["reject"] = annotation.standing is Standing.REJECTED
        ticked["confirm"] = annotation.origin is Origin.ADJUDICATED
        if confirm := self.buttons.get("confirm"):
            confirm.setEnabled(bool(annotation.label))
        for name, each in self.buttons.items():
            each.setChecked(ticked.get(name, name == annotation.label) and not several)

    def show_remarks(self, gloss: str, warning: str) -> None:
        self.gloss.say(gloss)
        self.warning.setVisible(bool(warning))
        set_text(self.warning.text(), warning, self.warning.setText)

    def show_message(self, text: str, ways: Mapping[str, Callable[[], object]]) -> None:
        """Show a message in place of an instance, with a button for each way to go on."""
        self.message.setText(text)
        if list(ways) != list(self.ways):
            for each in self.ways.values():
                each.hide()
                each.deleteLater()
            self.ways = {title: button(title, act) for title, act in ways.items()}
            for place, each in enumerate(self.ways.values(), start=1):
                self._ways.insertWidget(place, each)
        self._pages.setCurrentIndex(1)

    def take_focus(self) -> None:
        if self._pages.currentIndex():
            self.setFocus()
        else:
            self.sentence.setFocus()


def _button(name: str, action: QAction) -> QPushButton:
    spec = SPECS[name]
    result: QPushButton
    if name in _QUIET:
        key = spec.keys[0] if len(spec.keys[0]) == 1 else ""
        result = QuietButton(*_QUIET[name], action.trigger, key)
        result.setCheckable(True)
        result.setToolTip(tooltip(spec.help))
    else:
        result = LabelButton(name, spec.text, spec.keys[0], action.trigger)
        result.setToolTip(tooltip(LABEL_HELP[Label(name)]))
    result.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return result
