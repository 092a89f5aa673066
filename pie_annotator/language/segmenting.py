"""Splits running text into sentences, quickly enough to read all of a large corpus."""

import re
from collections.abc import Iterator

from simplemma import split_sentences

from pie_annotator.language.profile import Language

# Text without stops, such as a table, is cut so that the parser can take it.
_MOST_LETTERS = 1500
# The library knows only English closing quotes.
_CLOSING_QUOTES = str.maketrans("“«‘‹›", '"""""')
# The library takes a stop with spaces on both sides, as in tokenised text, for no end.
_LOOSE_STOP = re.compile(r"(?<=[^\W\d]{3} \.) (?=[A-ZÄÖÜ„»])|(?<=\d{4} \.) (?=[A-ZÄÖÜ„»])")
_LAST_WORD = re.compile(r"([^\s(„»\"-]+) ?\.$")
_DOTTED_OR_ORDINAL = re.compile(r"(\w{1,2}\.)+\w{1,2}|\d{3}")


def sentences(text: str, language: Language, *, whole: bool = False) -> Iterator[tuple[int, str]]:
    """Yield each sentence with its offset. With `whole`, the text is known to be one sentence."""
    if whole:
        yield from _cut(text, 0, len(text))
        return
    plain = text.translate(_CLOSING_QUOTES)
    start = stop = 0
    pieces = split_sentences(plain, language.code)
    for piece in (each for whole_piece in pieces for each in _LOOSE_STOP.split(whole_piece)):
        stop = plain.index(piece, stop) + len(piece)
        if not _ends_in_abbreviation(piece, language):
            yield from _cut(text, start, stop)
            start = stop
    yield from _cut(text, start, stop)


def _ends_in_abbreviation(piece: str, language: Language) -> bool:
    """Detect an abbreviation generously, because only a wrong split loses an instance."""
    word = _LAST_WORD.search(piece, max(0, len(piece) - 20))
    return bool(
        word
        and (word[1].lower() in language.abbreviations or _DOTTED_OR_ORDINAL.fullmatch(word[1]))
    )


def _cut(text: str, start: int, stop: int) -> Iterator[tuple[int, str]]:
    while start < stop:
        end = stop
        if stop - start > _MOST_LETTERS:
            end = text.rfind(" ", start + 1, start + _MOST_LETTERS) + 1 or start + _MOST_LETTERS
        if sentence := text[start:end].strip():
            yield text.index(sentence, start), sentence
        start = end
