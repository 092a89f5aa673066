"""Everyone's labels and notes for one instance, side by side."""

import html

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QTextBrowser

from pie_annotator.domain import Instance
from pie_annotator.gui.widgets.theme import colours
from pie_annotator.i18n import term, tr
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.conflicts import AnnotatorLabel, annotator_labels

_LINES = 4


class OpinionsPanel(QTextBrowser):
    """Hidden where there is nothing to compare."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._markup = ""
        self.setAccessibleName(tr("Everyone's labels and notes"))
        # After a click, the keys must still label.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(2)
        self.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 14)
        self.hide()

    def show_instance(self, perspective: Perspective, instance: Instance) -> None:
        heard = annotator_labels(perspective, instance)
        self.setVisible(bool(heard))
        people = [each for each in heard if not each.imported]
        # Beside people, what is imported shares one column, which leaves room for their notes.
        columns = [(5 if each.note else 2, self._cell(each)) for each in people or heard]
        if people and (filed := [each for each in heard if each.imported]):
            lines = (f"{html.escape(each.name)}: {self._labels(each)}" for each in filed)
            columns.append((3, "<br>".join(lines)))
        whole = sum(share for share, _ in columns)
        cells = "".join(f"<td width='{100 * n // whole}%'>{text}</td>" for n, text in columns)
        markup = f"<table width='100%' cellspacing='0' cellpadding='3'><tr>{cells}</tr></table>"
        if markup != self._markup:
            self._markup = markup
            self.setHtml(markup)

    def _labels(self, voice: AnnotatorLabel) -> str:
        shades = colours(self).labels
        marked = (f"<b style='color: {shades[e].name()}'>{term(e)}</b>" for e in voice.labels)
        return tr(" or ").join(marked)

    def _cell(self, voice: AnnotatorLabel) -> str:
        theme, labels = colours(self), self._labels(voice)
        name, remarks = html.escape(voice.name), html.escape(", ".join(voice.remarks))
        lines = [
            f"<b>{name}</b> <span style='color: {theme.dim.name()}'>{remarks}</span>",
            labels or tr("no label"),
            *map(html.escape, voice.note.splitlines()),
        ]
        return "<br>".join(lines)
