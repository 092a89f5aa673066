"""Gives a table's rows the tokens that the project has for the same text.

An instance's id rests on its tokens. A project may have “l'eau” or a Chinese clause as one token,
from a list of tokens or from an earlier release, and the same row must not come in a second time.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain

from pie_annotator.domain import Instance
from pie_annotator.formats import FORMATS
from pie_annotator.formats.records import Record, fit
from pie_annotator.formats.tokens import spacing_of
from pie_annotator.spacing import is_in_words, ordinary_gaps, unpacked
from pie_annotator.store.index.reading import positions_in
from pie_annotator.workflows.project.contents import Contents


class KnownTokens:
    """The instances that came from a project's tables, by their text without white space."""

    def __init__(self, project: Contents) -> None:
        tables = [
            e.id for e in project.sources.values() if e.is_file and FORMATS[e.format].is_table
        ]
        self._by_text: defaultdict[str, list[Instance]] = defaultdict(list)
        for record in project.records.each_at(positions_in(project.index, tables).tolist()):
            self._by_text["".join(record.original.tokens)].append(record.original)

    def applied_to(self, record: Record) -> Record:
        tokens = tuple(map(fit, record.tokens))
        known = self._by_text.get("".join(tokens), ())
        if any(each.tokens == tokens for each in known):
            return record
        # Prefer the known instance with the same components, since each use in a sentence may be
        # cut at its own marks.
        joined = [(each, _joined(record, tokens, each)) for each in known]
        fitting = [(each, row) for each, row in joined if row]
        same_use = (row for each, row in fitting if row.components == each.components)
        return next(chain(same_use, (row for _, row in fitting)), record)


def _joined(record: Record, tokens: Sequence[str], known: Instance) -> Record | None:
    """Return the row with the known tokens, if it only takes joining some that touch."""
    gaps = unpacked(record.spacing) or ordinary_gaps(tokens)
    starts, known_starts = _starts(tokens), set(_starts(known.tokens))
    is_first = [start in known_starts for start in starts]

    def may_join(index: int) -> bool:
        # A mark that ends at a hyphen or an apostrophe is meant to part the word there.
        is_edge = (index - 1 in record.components) != (index in record.components)
        in_a_word = all(map(is_in_words, tokens[index - 1][-1:] + tokens[index][:1]))
        return not gaps[index] and (in_a_word or not is_edge)

    joins = (index for index, first in enumerate(is_first) if not first)
    if sum(is_first) != len(known_starts) or not all(map(may_join, joins)):
        return None
    places = [count - 1 for count in accumulate(is_first)]
    components = tuple(sorted({places[each] for each in record.components}))
    if not all(each in known.sentence for each in components):
        return None
    text = "".join(map(str.__add__, gaps, tokens))
    return replace(
        record,
        tokens=known.tokens,
        components=components,
        sentence=known.sentence,
        spacing=spacing_of(text, known.tokens),
    )


def _starts(tokens: Sequence[str]) -> list[int]:
    return list(accumulate(map(len, tokens[:-1]), initial=0))
