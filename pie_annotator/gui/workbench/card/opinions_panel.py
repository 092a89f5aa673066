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
    """Shows everyone's labels and notes, and hides itself if there is nothing to compare."""

    def __init__(self) -> None:
        super().__init__(openLinks=False)
        self._markup = ""
        self.setAccessibleName(tr("Everyone's labels and notes"))
        # A click must not take the focus, so that the keys still label.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.document().setDocumentMargin(2)
        self.setFixedHeight(_LINES * self.fontMetrics().lineSpacing() + 14)
        self.hide()

    def show_instance(self, perspective: Perspective, instance: Instance) -> None:
        opinions = annotator_labels(perspective, instance)
        self.setVisible(bool(opinions))
        people = [each for each in opinions if not each.imported]
        # If people have labelled, the imported labels share one column, to leave room for notes.
        columns = [
            (5 if each.note or each.answers else 2, self._cell(each)) for each in people or opinions
        ]
        if people and (from_files := [each for each in opinions if each.imported]):
            lines = (
                " · ".join(
                    [
                        f"{html.escape(each.name)}: {self._labels(each)}",
                        *map(html.escape, each.answers),
                    ]
                )
                for each in from_files
            )
            columns.append((3, "<br>".join(lines)))
        whole = sum(share for share, _ in columns)
        cells = "".join(f"<td width='{100 * n // whole}%'>{text}</td>" for n, text in columns)
        markup = f"<table width='100%' cellspacing='0' cellpadding='3'><tr>{cells}</tr></table>"
        if markup != self._markup:
            self._markup = markup
            self.setHtml(markup)

    def _labels(self, opinion: AnnotatorLabel) -> str:
        shades = colours().labels
        marked = (f"<b style='color: {shades[e].name()}'>{term(e)}</b>" for e in opinion.labels)
        categories = (f"<b>{html.escape(each)}</b>" for each in opinion.categories)
        return ": ".join(filter(None, [tr(" or ").join(marked), tr(" or ").join(categories)]))

    def _cell(self, opinion: AnnotatorLabel) -> str:
        theme, labels = colours(), self._labels(opinion)
        name, remarks = html.escape(opinion.name), html.escape(", ".join(opinion.remarks))
        lines = [
            f"<b>{name}</b> <span style='color: {theme.dim.name()}'>{remarks}</span>",
            labels or tr("no label"),
            *filter(None, [html.escape(" · ".join(opinion.answers))]),
            *map(html.escape, opinion.note.splitlines()),
        ]
        return "<br>".join(lines)
