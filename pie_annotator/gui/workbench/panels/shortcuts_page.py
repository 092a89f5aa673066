"""The list of keys, made from the table of actions."""

import html

from PySide6.QtWidgets import QTextBrowser

from pie_annotator.gui.platform.actions import ANNOTATE_MENU, MENUS
from pie_annotator.i18n import tr


def shortcuts_page() -> QTextBrowser:
    rows: list[str] = []
    # The Annotate menu comes first, since its keys are used most.
    for menu in sorted(MENUS, key=lambda title: title != ANNOTATE_MENU):
        title = ("<br>" if rows else "") + menu.replace("&", "")
        rows.append(f"<tr><th colspan=2 align=left>{title}</th></tr>")
        rows += [
            f"<tr><td>{spec.title}</td><td>{html.escape(spec.shown_keys)}</td></tr>"
            for spec in MENUS[menu]
            if spec.keys
        ]
    hints = (
        tr("The keys are off while you type in a field. Enter or Esc leaves it."),
        tr("In Review, Enter confirms too."),
    )
    page = QTextBrowser()
    page.setAccessibleName(tr("Shortcuts"))
    table = f"<table width=100% cellpadding=1>{''.join(rows)}</table>"
    page.setHtml(table + "".join(f"<p>{hint}</p>" for hint in hints))
    return page
