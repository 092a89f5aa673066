"""Splits a corpus's text into tokens, and knows where each stands.

The rules are our own, because ids depend on tokens and must not change with a library's version.
"""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise

from pie_annotator.formats.records import MAX_TOKENS, check_size
from pie_annotator.formats.text import SPACES, Span

BLANKS = f"{SPACES}\t\r\n"
_CHUNK = re.compile(f"[^{BLANKS}]+")
_OPENING = "\"'„“‚‘«»‹›(\\[¿¡"
_CLOSING = "\"'“”‘’«»‹›)\\],;:!?…"
# Each pair matches signs that stand apart and signs attached to a word. The first pair is for
# stops, the second for quotes and brackets.
_SIGNS = [
    (re.compile(rf"(?<![^{BLANKS}])[{signs}](?![^{BLANKS}])"), re.compile(glued))
    for signs, glued in (
        (",;:!?.", rf"\S[,;:!?](?![^{BLANKS}{_CLOSING}])|\S\.[{_CLOSING}]*\Z"),
        ('()"„“”«»', rf'\w[)“”«»"](?![^{BLANKS}])|(?<![^{BLANKS}])[(„»"]\w'),
    )
]
_BEFORE = re.compile(f"[{_OPENING}]")
_AFTER = re.compile(rf"(?:\.{{2,}}|[{_CLOSING}.])\Z")
_CLITIC = re.compile(r"(?:n['’]t|['’](?:s|re|ve|ll|d|m))\Z", re.IGNORECASE)
_DASH = re.compile(r"[—–](?<!\d.(?=\d))|--+")
# Dr., bzw., z.B. and 3. keep their stop, unless the text ends there.
_SHORT = re.compile(
    r"(?:\w{1,2}\.){2,}|\d{1,2}\.|[^\W\d]\."
    r"|(?:Dr|Prof|Mrs?|Ms|St|Nr|Mio|Mrd|bzw|usw|etc|ca|vgl|ggf|evtl|sog|vs)\."
)
_LONGEST_ENDING = 8


def at_blanks(text: str) -> list[Span]:
    """Return the spans of the text between blanks."""
    return [chunk.span() for chunk in _CHUNK.finditer(text)]


def is_tokenised(text: str) -> bool:
    """Return whether the text's punctuation mostly stands apart from the words."""
    for loose, glued in _SIGNS:
        if lead := len(loose.findall(text)) - len(glued.findall(text.rstrip())):
            return lead > 0
    return True


def tokenise(text: str, *, tokenised: bool) -> list[Span]:
    return list(_tokens(text, tokenised=tokenised))


def within_limit(text: str, *, tokenised: bool) -> list[Span]:
    """Tokenise the text, but raise `RowError` as soon as there are too many for an instance."""
    check_size(spans := list(islice(_tokens(text, tokenised=tokenised), MAX_TOKENS + 1)))
    return spans


def _tokens(text: str, *, tokenised: bool) -> Iterator[Span]:
    chunks = map(re.Match.span, _CHUNK.finditer(text))
    return chunks if tokenised else _split(text, chunks)


def _split(text: str, chunks: Iterable[Span]) -> Iterator[Span]:
    end = len(text.rstrip(BLANKS))
    for start, stop in chunks:
        if text[start:stop].isalnum():
            yield start, stop
            continue
        dashes = (place for dash in _DASH.finditer(text, start, stop) for place in dash.span())
        for first, last in pairwise(chain([start], dashes, [stop])):
            if first < last:
                yield from _split_punctuation(text, first, last, last=last == end)


def _split_punctuation(text: str, start: int, stop: int, *, last: bool) -> Iterator[Span]:
    """Split a chunk into its opening punctuation, word, clitic and closing punctuation."""
    while stop - start > 1 and _BEFORE.match(text, start) and not _CLITIC.match(text, start, stop):
        yield start, (start := start + 1)
    ends = [stop]
    while ending := _AFTER.search(text, max(start, stop - _LONGEST_ENDING), stop):
        keeps_stop = _SHORT.fullmatch(text, start, stop) and not (last and len(ends) == 1)
        if ending.start() == start or keeps_stop:
            break
        ends.append(stop := ending.start())
    if clitic := _CLITIC.search(text, max(start + 1, stop - _LONGEST_ENDING), stop):
        ends.append(clitic.start())
    yield from pairwise([start, *reversed(ends)])


def _cut(spans: Sequence[Span], places: Iterable[int]) -> list[Span]:
    """Return the spans, each split at any of `places` that lie inside it."""
    parts = list(spans)
    for place in places:
        index = bisect_left(parts, (place, 0)) - 1
        if index >= 0 and place < parts[index][1]:
            start, stop = parts[index]
            parts[index : index + 1] = (start, place), (place, stop)
            check_size(parts)
    return parts


def with_components(
    text: str, marked: Sequence[Span], *, tokenised: bool
) -> tuple[list[Span], tuple[int, ...]]:
    """Return the tokens' spans, and the indexes of the tokens that `marked` touches.

    A mark splits a token, but never a word.
    """
    edges = (place for span in marked for place in span if not within_a_word(text, place))
    spans, touched = _cut(within_limit(text, tokenised=tokenised), edges), set[int]()
    for start, stop in (span for span in marked if span[0] < span[1]):
        first = bisect_right(spans, start, key=lambda span: span[1])
        touched.update(range(first, bisect_left(spans, (stop, 0))))
    # Punctuation that was marked along with its word is no component.
    words = {index for index in touched if any(map(str.isalnum, text[slice(*spans[index])]))}
    return spans, tuple(sorted(touched if tokenised else words or touched))


def words_at(text: str, spans: Iterable[Span]) -> list[str]:
    return [text[start:stop] for start, stop in spans]


def spans_of(text: str, tokens: Iterable[str]) -> list[Span] | None:
    """Return the spans of the leading tokens that make up the text, or None if they do not."""
    spans, place = [], 0
    for token in tokens:
        if not (chunk := _CHUNK.search(text, place)):
            break
        if not text.startswith(token, chunk.start()):
            return None
        spans.append((chunk.start(), place := chunk.start() + len(token)))
    return None if _CHUNK.search(text, place) else spans


def joined(tokens: Sequence[str]) -> tuple[str, list[Span]]:
    """Join the tokens with spaces, and return the text with each token's span."""
    starts = accumulate((len(token) + 1 for token in tokens), initial=0)
    return " ".join(tokens), [(start, stop - 1) for start, stop in pairwise(starts)]


def within_a_word(text: str, place: int) -> bool:
    return 0 < place < len(text) and text[place - 1].isalnum() and text[place].isalnum()
