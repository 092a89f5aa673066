"""Finds an idiom's words in a row that names the idiom and does not mark them.

It does not use the parser, so an import needs no download and gives everyone the same ids.
"""

import re
from collections.abc import Sequence
from itertools import pairwise

from pie_annotator.errors import IdiomError
from pie_annotator.formats.read_options import Located
from pie_annotator.formats.records import RowError
from pie_annotator.i18n import tr
from pie_annotator.language import LANGUAGES
from pie_annotator.language.matching import Match, Matcher
from pie_annotator.workflows.models.languages import language_name

_WITHIN_A_COMPOUND = re.compile(r"(?<=\w)-(?=\w)")
_STOPS, _PAUSES = ".!?", ",;:"
# A cost is measured in words between the components.
_COST_OF_A_STOP, _COST_OF_A_PAUSE, _COST_OF_DISORDER = 30, 4, 6
_CLEAR_LEAD = 3


class Locator:
    """Finds the likeliest components of an idiom among a sentence's tokens."""

    def __init__(self, language: str) -> None:
        self._code = language
        self._matchers: dict[str, Matcher] = {}
        # It has failed on these sentences, perhaps because they are in another language.
        self.missed: list[str] = []

    def __call__(self, tokens: Sequence[str], idiom: str) -> Located | None:
        self.missed.append(" ".join(tokens))
        if found := self._locate(tokens, idiom):
            self.missed.pop()
        return found

    def _locate(self, tokens: Sequence[str], idiom: str) -> Located | None:
        pieces = [
            (index, piece)
            for index, token in enumerate(tokens)
            for piece in _WITHIN_A_COMPOUND.split(token)
        ]
        words, costs = [piece for _, piece in pieces], dict[tuple[int, ...], int]()
        for match in self._matcher(idiom).unparsed(words):
            components = tuple(sorted({pieces[each][0] for each in match.components}))
            costs[components] = min(cost := _cost(match, words), costs.get(components, cost))
        if not costs:
            return None
        best, *others = sorted(costs, key=costs.__getitem__)
        close = (costs[each] - costs[best] < _CLEAR_LEAD for each in others)
        return Located(best, doubtful=any(close) or any({*best}.isdisjoint(e) for e in others))

    def _matcher(self, idiom: str) -> Matcher:
        if not (language := LANGUAGES.get(self._code)):
            raise RowError(
                tr(
                    "the text is in {language}, in which an idiom's words cannot be looked for. "
                    "Put <b> and </b> around them.",
                    language=language_name(self._code),
                )
            )
        if idiom not in self._matchers:
            try:
                self._matchers[idiom] = Matcher(language.understand(idiom), language)
            except IdiomError as error:
                raise RowError(
                    tr(
                        "“{idiom}” cannot be looked for in {language}, as {cause} Or put <b> and "
                        "</b> around its words.",
                        idiom=idiom[:60],
                        language=language.name,
                        cause=error.cause,
                    )
                ) from None
        return self._matchers[idiom]


def _cost(match: Match, words: Sequence[str]) -> int:
    """Score a match. Words that are close together and in order cost least."""
    placing = match.placing
    between = words[min(placing.indexes) : max(placing.indexes)]
    cost = len(between)
    cost += sum(_COST_OF_A_STOP for each in between if each in _STOPS)
    cost += sum(_COST_OF_A_PAUSE for each in between if each in _PAUSES)
    cost += sum(spot.head - spot.top for spot in placing.spots)
    if match.pattern.in_order:
        order = [placing.verb, *(spot.head for spot in placing.spots)]
        cost += _COST_OF_DISORDER * sum(first > second for first, second in pairwise(order))
    return cost
