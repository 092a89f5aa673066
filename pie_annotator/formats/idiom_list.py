"""A list of idioms: one a line, perhaps with a gloss after a tab, a semicolon or ` = `."""

import re
from collections.abc import Iterable, Iterator

from pie_annotator.domain import Idiom, name_key
from pie_annotator.formats.raw_text import clean
from pie_annotator.formats.text import unquoted

_BULLET = re.compile(r"^\s*(\d+[.)]?[\s;,]|[-–•*·]\s)\s*")
_SEPARATOR = re.compile(r"\t|;|\s=\s|(?<=\"),(?=\")")
_QUOTES = "\"„“”«»'‚‘’"
_HEADING = re.compile(
    r"(nr\.?|id|#)?\W*(verbal\w* )?(idiom|redewendung|redensart|phras|pie|vid|name|typ|wendung)"
    r"\w{0,10}\W*"
)


def read_idioms(lines: Iterable[str]) -> Iterator[tuple[int, Idiom]]:
    """With the number of each one's line."""
    for number, line in enumerate(lines, start=1):
        cells = [clean(unquoted(cell.strip())) for cell in _SEPARATOR.split(_BULLET.sub("", line))]
        name, *others = [cell for cell in cells if cell] or [""]
        name = name.rstrip(",. ").strip(_QUOTES).strip()
        if name and not name.startswith("#") and not _HEADING.fullmatch(name_key(name)):
            yield number, Idiom(name, "; ".join(others))
