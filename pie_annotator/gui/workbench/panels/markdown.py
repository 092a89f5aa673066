"""Writes formatted text as Markdown that reads back the same.

Qt's own writer wraps lines and closes marks after spaces, which turns italics into stars.
"""

import re
from collections.abc import Iterator
from itertools import groupby

from PySide6.QtGui import (
    QFont,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextListFormat,
    QTextTable,
    QTextTableCell,
)

_Property = QTextFormat.Property
_SPECIAL = re.compile(r"[\\*_`\[\]~|&]")
# These would begin a heading, a quotation or a list at the start of a line.
_OPENING = re.compile(r"^(\d*)((?<=\d)[.)](?= )|(?<!\d)[#>+=-])")


def markdown_of(document: QTextDocument) -> str:
    parts, block = [], document.begin()
    while block.isValid():
        if table := QTextCursor(block).currentTable():
            parts.append(_table(table))
            block = table.lastCursorPosition().block()
        elif block.blockFormat().hasProperty(_Property.BlockTrailingHorizontalRulerWidth):
            parts.append("---")
        elif block.text().strip():
            parts.append(_paragraph(block))
        block = block.next()
    return "\n\n".join(parts)


def _paragraph(block: QTextBlock) -> str:
    shape = block.blockFormat()
    if shape.hasProperty(_Property.BlockCodeLanguage) or shape.nonBreakableLines():
        return f"```\n{block.text()}\n```"
    opening = "> " * shape.intProperty(_Property.BlockQuoteLevel)
    if items := block.textList():
        is_numbered = items.format().style() is QTextListFormat.Style.ListDecimal
        opening += "    " * (items.format().indent() - 1)
        opening += f"{items.itemNumber(block) + 1}. " if is_numbered else "- "
    if level := shape.headingLevel():
        opening += "#" * level + " "
    return opening + _OPENING.sub(r"\1\\\2", _line(block))


def _table(table: QTextTable) -> str:
    rows = [
        [_cell(table.cellAt(row, column)) for column in range(table.columns())]
        for row in range(table.rows())
    ]
    rows.insert(1, ["---"] * table.columns())
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _cell(cell: QTextTableCell) -> str:
    block, lines = cell.firstCursorPosition().block(), []
    while block.isValid() and block.position() <= cell.lastPosition():
        lines.append(_line(block))
        block = block.next()
    return " ".join(lines).strip()


def _line(block: QTextBlock) -> str:
    line, whole, start = "", block.text(), 0
    for (marks, link), run in groupby(_fragments(block), lambda each: each[1:]):
        text = "".join(each[0] for each in run)
        stop = start + len(text)
        # A mark does not count beside a space within it, or between punctuation and a letter.
        opens, closes = (
            r"\W*" if e.isalnum() else r"\s*"
            for e in (whole[start - 1 : start], whole[stop : stop + 1])
        )
        before, inner, after = re.split(f"(?s)\\A({opens})(.*?)({closes})\\Z", text)[1:4]
        marked = inner and marks + (inner if "`" in marks else _escaped(inner)) + marks[::-1]
        linked = f"[{marked}]({link})" if link and link != inner else marked
        line, start = line + _escaped(before) + linked + _escaped(after), stop
    return line.strip()


def _escaped(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", text)


def _fragments(block: QTextBlock) -> Iterator[tuple[str, str, str]]:
    """Yield each stretch of one format with its opening marks and its link."""
    place = block.begin()
    while not place.atEnd():
        letters = place.fragment().charFormat()
        is_bold = (
            letters.fontWeight() > QFont.Weight.Normal and not block.blockFormat().headingLevel()
        )
        marks = {
            "~~": letters.fontStrikeOut(),
            "**": is_bold,
            "*": letters.fontItalic(),
            "_": letters.fontUnderline() and not letters.isAnchor(),
            "`": letters.fontFixedPitch(),
        }
        yield (
            place.fragment().text(),
            "".join(e for e, on in marks.items() if on),
            letters.anchorHref(),
        )
        place += 1
