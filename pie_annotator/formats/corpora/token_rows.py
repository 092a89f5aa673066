"""What the formats with a row for each token share: titles, and the checks of a row."""

import re

from pie_annotator.formats.read_options import ReadContext
from pie_annotator.formats.records import RowError
from pie_annotator.formats.text import Line, unquoted
from pie_annotator.i18n import tr

_COMMENT_OR_ROW = re.compile(r'"?(#|\d+([-.]\d+)?"? *\t[^\t]*\t)')
_NUMBER = re.compile(r"[0-9]{1,6}")
_TITLE = tr("Passed over, as a title")
_STRAY = tr("Read as it stands, although the number of a sentence's last token is out of order")


def passes_as_title(line: Line, read_context: ReadContext) -> bool:
    """Returns whether a line is neither a comment nor a token's row, and tells the user of it."""
    if _COMMENT_OR_ROW.match(line.text.strip()):
        return False
    if not line.blank:
        read_context.remark(_TITLE, line.number)
    return True


def wrong_width(expected: int | str, found: int) -> str:
    """Return the message for a row with the wrong number of columns."""
    return tr(
        "expected {expected} columns with tabs between them, found {found}.",
        expected=expected,
        found=found,
    )


def check_token(
    expected: int, number: str, form: str, last_line: int | None, read_context: ReadContext
) -> None:
    """Checks a token's number and form. `last_line` is its line, if it ends its sentence.

    The last token's number may repeat or go back, as it does in the published COLF-VID 1.1 and
    2.0. A number that jumps ahead means that a row is missing, and a 1 begins another sentence.
    """
    if (found := unquoted(number)) != str(expected):
        if not (last_line and _NUMBER.fullmatch(found) and 1 < int(found) < expected):
            raise RowError(
                tr(
                    "expected token number {expected}, found {found!r}. A row or the comments of "
                    "a new block may be missing.",
                    expected=expected,
                    found=number[:20],
                )
            )
        read_context.remark(_STRAY, last_line)
    if not form:
        raise RowError(tr("the token's form is empty. Fill in the second column."))
