"""Reads a row's text as tokens, with the words that its marks, indexes or offsets point at."""

from collections import deque
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from pie_annotator.formats.grids.grid import Row, as_text
from pie_annotator.formats.marks import MARK, Bold, unmarked
from pie_annotator.formats.read_options import Role, SheetLayout
from pie_annotator.formats.records import RowError, check_size, fit
from pie_annotator.formats.sheets import cells, concordance, span_lists
from pie_annotator.formats.sheets.concordance import is_typeset
from pie_annotator.formats.sheets.exported_tables import BETWEEN_RUNS
from pie_annotator.formats.sheets.marking import pair_in, unescaped, with_usual_marks, without_tags
from pie_annotator.formats.text import Span
from pie_annotator.formats.tokens import (
    BLANKS,
    at_blanks,
    at_elisions,
    is_tokenised,
    joined,
    marked_among,
    split_as,
    tokenise,
    within_limit,
    words_at,
)
from pie_annotator.i18n import tr

_TEXTS = (Role.TEXT, *concordance.PARTS)
# Beside one of these columns, a text has no markup but `<b>`.
AS_IT_STANDS = frozenset({Role.OWN_ID, Role.OFFSETS, Role.START, Role.SPANS})


class MarkedText(NamedTuple):
    tokens: list[str]
    components: tuple[int, ...]


def cell(layout: SheetLayout, row: Row, role: Role) -> str:
    """Return a cell's text. Whatever marks words in it is given as `<b>` and `</b>`."""
    value = row.value(layout.columns.get(role))
    if role not in _TEXTS or isinstance(value, Bold) or not AS_IT_STANDS.isdisjoint(layout.columns):
        return as_text(value)
    text = unescaped(as_text(value))
    if Role.HIT in layout.columns:
        return without_tags(text, layout.tags, keeping_breaks=True)
    return with_usual_marks(text, layout)


def is_filled(layout: SheetLayout, row: Row, role: Role) -> bool:
    return cell(layout, row, role).strip() not in ("", "[]")


def idiom_of(layout: SheetLayout, row: Row) -> str:
    return cell(layout, row, Role.IDIOM).strip() or layout.idiom


def plain_cells(layout: SheetLayout, row: Row) -> dict[Role, str]:
    roles = (Role.BEFORE, Role.TEXT, Role.AFTER)
    return {role: MARK.sub("", cell(layout, row, role)).strip(BLANKS) for role in roles}


def own_marks(layout: SheetLayout, row: Row) -> tuple[str, str] | None:
    """Return the signs that mark the row's text, unless it has `<b>` marks or none."""
    return pair_in(unescaped(row.text(layout.columns.get(Role.TEXT))), layout)


def context(layout: SheetLayout, row: Row, role: Role) -> list[str]:
    """Return the tokens of the context before or after the sentence."""
    text = MARK.sub("", cell(layout, row, role))
    return words_at(text, _tokens(layout, row, role, text)) if text else []


def _tokens(layout: SheetLayout, row: Row, role: Role, text: str) -> list[Span]:
    """Tokenise the text of one cell. Our own tables say where tokens meet without a space."""
    if not (listed := cell(layout, row, Role.TOKEN_SPLITS)):
        tokens = within_limit(text, tokenised=_is_tokenised(layout, text))
        elides = layout.elides and Role.OWN_ID not in layout.columns
        return at_elisions(text, tokens) if elides else tokens
    runs = deque[Sequence[str]](each.split(" ") for each in listed.split(BETWEEN_RUNS))
    for _, earlier in takewhile(lambda each: each[0] is not role, plain_cells(layout, row).items()):
        split_as(earlier, runs)
    check_size(tokens := split_as(text, runs))
    return tokens


def _is_tokenised(layout: SheetLayout, text: str) -> bool:
    return Role.OWN_ID in layout.columns or (is_tokenised(text) and not is_typeset(layout, text))


def marked_text(layout: SheetLayout, row: Row, use: span_lists.Labelled | None) -> MarkedText:
    """Return the row's tokens and components. There are no components if the row marks none."""
    if is_filled(layout, row, Role.TOKENS):
        return _listed(layout, row)
    text, marked = unmarked(cell(layout, row, Role.TEXT))
    marked = _pointed_at(layout, row, text, use) if use or not marked else marked
    tokens, exact = _tokens(layout, row, Role.TEXT, text), _is_tokenised(layout, text)
    tokens, components = marked_among(text, tokens, marked, exact=exact)
    return MarkedText(words_at(text, tokens), components)


def _listed(layout: SheetLayout, row: Row) -> MarkedText:
    """Return the tokens and components of a row that has a list of tokens."""
    tokens = cells.token_list(row.value(layout.columns[Role.TOKENS]))
    check_size(tokens)
    if is_filled(layout, row, Role.INDEXES):
        chosen = set(_indexes(layout, row, len(tokens)))
    else:
        # Marks or offsets in the text, if there is one, are carried over by counting letters.
        text, marked = unmarked(cell(layout, row, Role.TEXT) or " ".join(tokens))
        tokens = [MARK.sub("", each) for each in tokens]
        chosen = _covered(tokens, text, marked or _pointed_at(layout, row, text))
    kept = [index for index, token in enumerate(tokens) if token]
    components = tuple(place for place, index in enumerate(kept) if index in chosen)
    return MarkedText([tokens[index] for index in kept], components)


def _covered(tokens: Sequence[str], text: str, marked: Sequence[Span]) -> set[int]:
    """Return the indexes of the tokens that overlap the marked spans of the text."""

    def squeezed(piece: str) -> str:
        return "".join(words_at(piece, at_blanks(piece)))

    if marked and squeezed(fit(text)) != squeezed(" ".join(tokens)):
        raise RowError(tr("the tokens are not those of the text, so its marks do not fit them."))
    places = [(len(squeezed(text[:start])), len(squeezed(text[:stop]))) for start, stop in marked]
    ranges = joined([squeezed(each) for each in tokens])[1]
    return {
        index
        for index, (start, stop) in enumerate(ranges)
        if any(start - index < end and begin < stop - index for begin, end in places)
    }


def _pointed_at(
    layout: SheetLayout, row: Row, text: str, use: span_lists.Labelled | None = None
) -> list[Span]:
    """Return the spans that the row's offsets, token indexes, or start and end point at."""
    value = row.value(layout.columns.get(Role.TEXT))
    raw = value if isinstance(value, str) and not MARK.search(value) else text
    idiom = idiom_of(layout, row)
    if use:
        return cells.whole_words(use.spans, raw, idiom)
    if is_filled(layout, row, Role.OFFSETS):
        return cells.offsets(row.value(layout.columns[Role.OFFSETS]), raw, idiom)
    if is_filled(layout, row, Role.INDEXES):
        counted = counted_spans(layout, text)
        return [counted[index] for index in _indexes(layout, row, len(counted))]
    if is_filled(layout, row, Role.START):
        return cells.offsets(
            f"{cell(layout, row, Role.START)} {cell(layout, row, Role.END)}", raw, idiom
        )
    return cells.composed_spans(value, value.spans) if isinstance(value, Bold) else []


def counted_spans(layout: SheetLayout, text: str) -> list[Span]:
    """Return the spans of the tokens as the sheet's indexes count them."""
    return tokenise(text, tokenised=not layout.counts_punctuation)


def counted_words(layout: SheetLayout, row: Row) -> list[str]:
    """Return the words that the row's token indexes point at."""
    text = MARK.sub("", cell(layout, row, Role.TEXT))
    tokens = cells.token_list(row.value(layout.columns.get(Role.TOKENS)))
    tokens = tokens or words_at(text, counted_spans(layout, text))
    return [tokens[index] for index in _indexes(layout, row, len(tokens))]


def _indexes(layout: SheetLayout, row: Row, size: int) -> list[int]:
    if mask := cells.mask_in(row.value(layout.columns[Role.INDEXES])):
        if len(mask) != size:
            raise RowError(
                tr(
                    "the mask has {marks} entries, and the sentence {words} words.",
                    marks=len(mask),
                    words=size,
                )
            )
        return [index for index, each in enumerate(mask) if each not in "0O"]
    first, stated = layout.first_index, cells.indexes(row.value(layout.columns[Role.INDEXES]))
    if outside := [each for each in stated if not first <= each < first + size]:
        raise RowError(
            tr(
                "there is no token {index}, as they count from {first} to {last}.",
                index=outside[0],
                first=first,
                last=first + size - 1,
            )
        )
    return [each - first for each in stated]
