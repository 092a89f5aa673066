"""Labelled instances that are like the one on screen. A click opens one."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QTextBrowser, QToolTip

from pie_annotator.direction import is_right_to_left
from pie_annotator.domain import Instance, Progress
from pie_annotator.gui.widgets.basic import tooltip
from pie_annotator.gui.widgets.theme import colours
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.jobs.runner import Job, JobRunner
from pie_annotator.workflows.labelling.similar import SimilarFinder, SimilarInstance
from pie_annotator.workflows.labelling.similar_examples import ExampleFinder
from pie_annotator.workflows.lexicon.examples import Example
from pie_annotator.workflows.lists.blindness import Perspective

# The excerpt keeps this many words around the components. The tooltip has the whole sentence.
_BEFORE, _BETWEEN, _AFTER = 8, 3, 4


class SimilarPanel(QTextBrowser):
    picked = Signal(str)

    def __init__(self, perspective: Perspective) -> None:
        super().__init__(openLinks=False)
        self.similar: list[SimilarInstance] = []
        self._perspective, self.finder = perspective, SimilarFinder(perspective)
        self.examples: list[Example] = []
        self._example_finder, self._markup = ExampleFinder(perspective), ""
        self._preparing: Job[None] | None = None
        self.setAccessibleName(tr("Similar, labelled"))
        self.setPlaceholderText(tr("These need a model."))
        # A click must not take the focus, so that the keys still label.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse
            | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.anchorClicked.connect(lambda url: self.picked.emit(url.toString()))

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 40)

    def prepare(self, instances: Sequence[Instance], jobs: JobRunner) -> None:
        """Look for what is like these instances in the background, before they are shown."""
        if self._preparing:
            self._preparing.cancel()
        finders = self.finder, self._example_finder

        def prepare(progress: Progress) -> None:
            for each in finders:
                each.prepare(instances)

        self._preparing = jobs.submit(prepare, self.finder, quiet=True)

    def show_news(self, instance: Instance | None) -> None:
        if self._preparing and self._preparing.done:
            self._preparing = None
            self.show_instance(instance)

    def show_instance(self, instance: Instance | None) -> None:
        self.similar = self.finder.of(instance) if instance else []
        parts = [self._dim(tr("Similar, labelled")), *map(self._entry, self.similar)]
        if self._perspective.project.settings.without_model:
            parts = []
        elif instance and self._perspective.hides(instance):
            parts.append(self._dim(tr("Hidden until you have answered.")))
        elif instance and self._perspective.project.is_foreign(instance):
            parts.append(self._dim(tr("There are none for a text in another language.")))
        elif instance and not self.finder.is_ready(instance):
            parts.append(self._dim(tr("They show once this instance is encoded.")))
        elif instance and not self.similar:
            blind = self._perspective.project.settings.blind_mode
            parts.append(
                self._dim(
                    tr("Others of this idiom show here once labelled by you.")
                    if blind
                    else tr("Others of this idiom show here once labelled.")
                )
            )
        self.examples = self._example_finder.beside(instance, self.similar) if instance else []
        if self.examples:
            parts = parts if self.similar else []
            parts += [self._dim(tr("Model-written examples")), *map(self._example, self.examples)]
        way = "rtl" if instance and is_right_to_left(instance.sentence_tokens) else "ltr"
        markup = "".join(f"<p dir='{way}' style='margin: 0 0 7px 0'>{part}</p>" for part in parts)
        if markup != self._markup:
            self._markup = markup
            self.setHtml(markup)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            instance = self._perspective.project.instances.get(self.anchorAt(event.pos()))
            text = tooltip(instance.text) if instance else ""
            QToolTip.showText(event.globalPos(), text, self)
            return True
        return super().viewportEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a double click, since its first click put other instances under the pointer."""

    def _dim(self, text: str) -> str:
        return f"<span style='color: {colours().dim.name()}'>{text}</span>"

    def _example(self, example: Example) -> str:
        colour = colours().labels[example.label].name()
        text = _excerpt(example.instance, whole=True)
        return f"<b style='color: {colour}'>{term(example.label)}</b> <i>{text}</i>"

    def _entry(self, similar: SimilarInstance) -> str:
        theme, instance = colours(), similar.instance
        colour = theme.labels.get(similar.label or "", theme.dim).name()
        label = term(similar.label) if similar.label else tr("no label")
        heading = f"<b style='color: {colour}'>{label}</b>"
        if similar.twin:
            split = self._perspective.project.splits[instance.id]
            same = tr("same sentence, {split}", split=term(split)) if split else tr("same sentence")
            heading += self._dim(f" ({same})")
        style = f"color: {theme.ink.name()}; text-decoration: none"
        link = f'<a href="{html.escape(instance.id)}" style="{style}">'
        return f"{link}{heading} {_excerpt(instance)}</a>"


def _excerpt(instance: Instance, *, whole: bool = False) -> str:
    first, last, words = instance.components[0], instance.components[-1], list[str]()
    for index in range(len(instance.tokens)) if whole else instance.sentence:
        reach = _BEFORE if index < first else _AFTER if index > last else _BETWEEN
        distance = min(abs(index - each) for each in instance.components)
        word = instance.tokens[index]
        if whole or distance <= reach:
            shown = html.escape(word) if distance else f"<u>{html.escape(word)}</u>"
            words.append(f" {shown}" if instance.gaps[index] or words[-1:] == [" …"] else shown)
        elif words[-1:] != [" …"]:
            words.append(" …")
    return "".join(words).lstrip()
