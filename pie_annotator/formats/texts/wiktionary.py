"""The idioms in wiktextract's JSON Lines of the German Wiktionary."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from pie_annotator.errors import CorpusError
from pie_annotator.formats.texts.raw_text import clean
from pie_annotator.formats.texts.streams import Stream
from pie_annotator.i18n import tr

_IDIOM = "Redewendung"
_MALFORMED = (ValueError, TypeError, KeyError, AttributeError, OverflowError, RecursionError)
_MARKS = ("bold_text_offsets", "italic_text_offsets")


@dataclass(frozen=True)
class Example:
    text: str
    # These are offsets in `text`. They often fall inside other words than the idiom's.
    marks: list[tuple[int, int]]


@dataclass(frozen=True)
class Article:
    line: int
    idiom: str
    gloss: str
    examples: list[Example]


def is_wiktionary(stream: Stream) -> bool:
    entries = (line for line in stream.head if line.lstrip().startswith("{"))
    return any('"word"' in line and ('"senses"' in line or '"pos"' in line) for line in entries)


def read_articles(stream: Stream, language: str) -> Iterator[Article | None]:
    """Yield each idiom's article, and None for other lines so the caller can report progress."""
    for number, line in stream.lines():
        # Most lines need not be parsed.
        if _IDIOM not in line:
            yield None
            continue
        try:
            entry = json.loads(line)
            wanted = entry.get("lang_code", language) == language and _is_idiom(entry)
            article = _article(number, entry) if wanted else None
        except _MALFORMED as error:
            raise CorpusError(
                stream.place,
                tr(
                    "this is not a whole wiktextract entry. "
                    "Remove the line, or fetch the file again."
                ),
                number,
            ) from error
        yield article


def _is_idiom(entry: Any) -> bool:
    parts = [entry, *entry.get("senses", ())]
    categories = (each for part in parts for each in part.get("categories", ()))
    names = (each if isinstance(each, str) else each["name"] for each in categories)
    return any(name.partition(" (")[0] == _IDIOM for name in (entry.get("pos_title", ""), *names))


def _article(line: int, entry: Any) -> Article:
    senses = entry.get("senses", ())
    glosses = (clean(gloss) for sense in senses for gloss in sense.get("glosses", ()))
    examples = [
        Example(
            each["text"].encode(errors="replace").decode(),
            [(int(start), int(stop)) for key in _MARKS for start, stop in each.get(key, ())],
        )
        for sense in senses
        for each in sense.get("examples", ())
        if each.get("text")
    ]
    texts = (clean(entry["word"]), "; ".join(dict.fromkeys(glosses)))
    idiom, gloss = (text.encode(errors="replace").decode() for text in texts)
    return Article(line, idiom, gloss, examples)
