"""Works out a row's idiom, components and sentence, from its marks or from the idiom's name."""

import re
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from pie_annotator.formats.grids.grid import Row
from pie_annotator.formats.likeness import likeness
from pie_annotator.formats.marks import MARK, Bold, unmarked
from pie_annotator.formats.read_options import ReadContext, Role, SheetLayout
from pie_annotator.formats.records import RowError, check_size
from pie_annotator.formats.sentences import target_sentence
from pie_annotator.formats.sheets import cells, concordance, repeats, span_lists
from pie_annotator.formats.sheets.row_text import (
    AS_IT_STANDS,
    cell,
    context,
    idiom_of,
    is_filled,
    marked_text,
    own_marks,
    plain_cells,
)
from pie_annotator.formats.tokens import spacing_of
from pie_annotator.i18n import tr
from pie_annotator.spacing import run_on, word_names

_UNLIKE = 0.4
_DOUBTFUL = tr("The idiom's words stand there more than once, and the closest were taken")
_ONE_WORD = tr("Only one word is marked, and the idiom's other words were not found")
_NO_IDIOM = tr("the idiom is missing. Name it in every row.")


class Words(NamedTuple):
    """What a row says of its instance's text. The idiom is "" if its components are to name it."""

    idiom: str
    tokens: list[str]
    components: tuple[int, ...]
    sentence: range
    spacing: str


def marked_uses(layout: SheetLayout, row: Row, read_context: ReadContext) -> list[tuple[int, ...]]:
    """Return the marked words of each use, if the row's text has the idiom marked several times."""
    if layout.columns.keys() & {*AS_IT_STANDS, Role.TOKENS, Role.INDEXES}:
        return []
    value, idiom = row.value(layout.columns.get(Role.TEXT)), idiom_of(layout, row)
    marks = value.spans if isinstance(value, Bold) else unmarked(cell(layout, row, Role.TEXT))[1]
    if len(marks) < 2:
        return []
    words, marked = marked_text(layout, row, None)
    uses = repeats.uses_among(words, marked, idiom, read_context.locate)
    if idiom and len(uses) > 1:
        # A word of the idiom may be marked where it stands alone too.
        whole = len(idiom.split())
        uses = [e for e in uses if len(e) >= whole or _stands_at(words, e, idiom, read_context)]
    return uses if len(uses) > 1 else []


def _stands_at(
    words: Sequence[str], marked: Sequence[int], idiom: str, read_context: ReadContext
) -> bool:
    found, sentence = _match(words, idiom, marked, read_context), target_sentence(words, marked)
    return bool(found) and all(each in sentence for each in found)


def concordance_line(layout: SheetLayout, row: Row, read_context: ReadContext) -> Words:
    passage = concordance.passage(layout, [cell(layout, row, role) for role in concordance.PARTS])
    idiom, tokens = idiom_of(layout, row), passage.tokens
    if not (components := _named(layout, row, tokens)):
        is_guess = layout.idiom_is_guess and not is_filled(layout, row, Role.IDIOM)
        if idiom and not (is_guess and not _match(tokens, idiom, passage.hit, read_context)):
            components = _located(tokens, idiom, row, read_context, passage.hit)
        elif not (components := passage.words) or len(components) > concordance.MOST_WORDS_A_HIT:
            raise RowError(_NO_IDIOM)
        else:
            idiom = ""
    return Words(idiom, tokens, components, passage.sentence(components), passage.spacing)


def sentence_row(
    layout: SheetLayout,
    row: Row,
    read_context: ReadContext,
    use: span_lists.Labelled | None,
    only: tuple[int, ...],
) -> Words:
    idiom, (words, components) = idiom_of(layout, row), marked_text(layout, row, use)
    check_size(words)
    components = only or components
    if not idiom and (Role.OWN_ID in layout.columns or not components):
        raise RowError(_NO_IDIOM)
    by_index = is_filled(layout, row, Role.INDEXES) and Role.OWN_ID not in layout.columns
    if by_index and idiom and likeness([words[each] for each in components], idiom) < _UNLIKE:
        read_context.remark(tr("The token indexes point at words unlike the idiom's"), row.line)
    if idiom and components and (use or _is_loosely_marked(layout, row)):
        components = _completed(words, components, idiom, read_context)
        if len(components) == 1 and " " in idiom:
            read_context.remark(_ONE_WORD, row.line)
    if not (components := components or _named(layout, row, words)):
        if not is_filled(layout, row, Role.TOKENS):
            words = _split_at_slashes(words, idiom, read_context)
        components = _located(words, idiom, row, read_context)
    before, after = (context(layout, row, role) for role in (Role.BEFORE, Role.AFTER))
    check_size(tokens := [*before, *words, *after])
    sentence, shift = _sentence(layout, row, words, components), len(before)
    return Words(
        idiom,
        tokens,
        tuple(shift + index for index in components),
        range(shift + sentence.start, shift + sentence.stop),
        spacing_of(run_on(plain_cells(layout, row).values()), tokens),
    )


def _split_at_slashes(words: list[str], idiom: str, read_context: ReadContext) -> list[str]:
    """Split a token such as "Lark/Night" if one of its halves is a word of the idiom."""
    found = _match(words, idiom, (), read_context) if "/" in "".join(words) else ()
    parts = (re.split(r"(?<=\w)(/)(?=\w)", e) if n in found else [e] for n, e in enumerate(words))
    return [part for each in parts for part in each]


def _completed(
    words: Sequence[str], marked: tuple[int, ...], idiom: str, read_context: ReadContext
) -> tuple[int, ...]:
    """Add the idiom's words that the marks lack, and leave out what is marked for other reasons."""
    if not (found := _match(words, idiom, marked, read_context)):
        # The marks may be a headline's.
        is_unlike = likeness([words[each] for each in marked], idiom) < _UNLIKE
        return (is_unlike and _match(words, idiom, (), read_context)) or marked
    sentence = target_sentence(words, found)
    lacking = {each for each in found if words[each].lower() not in read_context.locate.articles}
    return tuple(sorted(lacking | {each for each in marked if each in sentence}))


def _match(
    words: Sequence[str], idiom: str, hit: Collection[int], read_context: ReadContext
) -> tuple[int, ...]:
    """Return the idiom's words, or () if they are not found or cannot be looked for."""
    with suppress(RowError):
        if found := read_context.locate(words, idiom, hit):
            return found.components
    return ()


def _is_loosely_marked(layout: SheetLayout, row: Row) -> bool:
    """Tell whether the row is marked in a way that people use for a part of the idiom too."""
    text = row.value(layout.columns.get(Role.TEXT))
    pointed = any(is_filled(layout, row, e) for e in (Role.INDEXES, Role.OFFSETS, Role.START))
    is_bold = isinstance(text, Bold) and not (pointed or MARK.search(text))
    return Role.OWN_ID not in layout.columns and (is_bold or bool(own_marks(layout, row)))


def _named(layout: SheetLayout, row: Row, words: Sequence[str]) -> tuple[int, ...]:
    """Return the components that our workbooks name, for when the bold type is lost."""
    if not (names := cell(layout, row, Role.COMPONENT_WORDS).split()):
        return ()
    known = word_names(words, range(len(words)))
    return tuple(sorted({known[each] for each in names})) if known.keys() >= {*names} else ()


def _sentence(
    layout: SheetLayout, row: Row, tokens: Sequence[str], components: Sequence[int]
) -> range:
    if is_filled(layout, row, Role.SENTENCE):
        ends = cells.indexes(row.value(layout.columns[Role.SENTENCE]))
        first, last = components[0], components[-1]
        if len(ends) != 2 or not ends[0] <= first <= last < ends[1] <= len(tokens):
            raise RowError(tr("the sentence's span does not hold the components."))
        return range(*ends)
    if layout.columns.keys() & {Role.BEFORE, Role.AFTER}:
        return range(len(tokens))
    return target_sentence(tokens, components)


def _located(
    tokens: Sequence[str],
    idiom: str,
    row: Row,
    read_context: ReadContext,
    hit: Collection[int] = (),
) -> tuple[int, ...]:
    if not (found := read_context.locate(tokens, idiom, hit)):
        raise RowError(
            tr("the words of “{idiom}” do not stand at the hit.", idiom=idiom[:60])
            if hit
            else tr(
                "the words of “{idiom}” were not found. Put <b> and </b> around each of them.",
                idiom=idiom[:60],
            )
        )
    if found.doubtful:
        read_context.remark(_DOUBTFUL, row.line)
    return found.components
