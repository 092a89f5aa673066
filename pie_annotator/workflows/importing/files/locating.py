"""Finds an idiom's words in a row that names the idiom and does not mark them.

It does not use the parser, so an import needs no download and gives everyone the same ids.
"""

import re
from collections.abc import Collection, Sequence
from itertools import pairwise

from pie_annotator.errors import IdiomError
from pie_annotator.formats.read_options import Located, TreebankWord, Words
from pie_annotator.formats.records import RowError
from pie_annotator.i18n import tr
from pie_annotator.language import LANGUAGES
from pie_annotator.language.matching import Matcher
from pie_annotator.language.patterns import PAUSES, STOPS, Match, for_naming

_WITHIN_A_COMPOUND = re.compile(r"(?<=\w)[-/](?=\w)")
# A cost is measured in words between the components.
_COST_OF_A_STOP, _COST_OF_A_PAUSE, _COST_OF_DISORDER = 30, 4, 6
_COST_OF_A_DOUBTFUL_FORM = 1
_CLEAR_LEAD = 3
# An idiom without a verb is in doubt if its words are further apart than this, on average.
_USUAL_STEP = 2


class Locator(Words):
    """Finds the likeliest components of an idiom among a sentence's tokens."""

    def __init__(self, language: str) -> None:
        self._language = LANGUAGES[language]
        self.articles, self.elides = self._language.articles, self._language.elides
        self._first_name = self._language.namesakes() if self._language.namesakes else str
        self._matchers: dict[str, Matcher] = {}
        # It has failed on these sentences, perhaps because they are in another language.
        self.missed: list[str] = []

    def __call__(
        self, tokens: Sequence[str], idiom: str, hit: Collection[int] = ()
    ) -> Located | None:
        """Return the idiom's components, or None if the tokens lack one of its words.

        `hit` has the tokens that a concordance or a partial mark points at. With it, only the
        matches that share the most tokens with it count.
        """
        self.missed.append(" ".join(tokens))
        if found := self._locate(tokens, idiom, frozenset(hit)):
            self.missed.pop()
        return found

    def name(self, tokens: Sequence[str], components: Collection[int]) -> str:
        """Return a name for the idiom whose words are marked, from their dictionary forms."""
        words, marked = for_naming(tokens, components)
        if marked:
            return self._first_name(self._language.name_of(words, marked))
        return " ".join(words[index].lower() for index in sorted({*components}))

    def name_in_treebank(self, words: Sequence[TreebankWord]) -> str:
        name = self._language.name_in_treebank
        return name(words) if name else ""

    def _locate(self, tokens: Sequence[str], idiom: str, hit: frozenset[int]) -> Located | None:
        pieces = [
            (index, piece)
            for index, token in enumerate(tokens)
            for piece in _WITHIN_A_COMPOUND.split(token)
        ]
        words, costs = [piece for _, piece in pieces], dict[tuple[int, ...], int]()
        matches = self._matcher(idiom).unparsed(words)
        verbless = all(match.placing.opening for match in matches)
        for match in matches:
            components = tuple(sorted({pieces[each][0] for each in match.components}))
            costs[components] = min(cost := _cost(match, words), costs.get(components, cost))
        if hit:
            most = max((len(hit.intersection(each)) for each in costs), default=0)
            costs = {e: cost for e, cost in costs.items() if 0 < len(hit.intersection(e)) == most}
        if not costs:
            return None
        best, *others = sorted(costs, key=costs.__getitem__)
        # Where the words stand side by side, a looser match that shares some is no rival.
        unbroken = verbless and best[-1] - best[0] < len(best)
        close = (costs[each] - costs[best] < _CLEAR_LEAD and not unbroken for each in others)
        elsewhere = not hit and any({*best}.isdisjoint(each) for each in others)
        scattered = verbless and best[-1] - best[0] > _USUAL_STEP * len(best)
        return Located(best, doubtful=any(close) or elsewhere or scattered)

    def _matcher(self, idiom: str) -> Matcher:
        language = self._language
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
    cost = len(between) + (_COST_OF_A_DOUBTFUL_FORM if match.weak else 0)
    cost += sum(_COST_OF_A_STOP for each in between if each in STOPS)
    cost += sum(_COST_OF_A_PAUSE for each in between if each in PAUSES)
    cost += sum(spot.head - spot.top for spot in placing.spots)
    if match.pattern.in_order:
        order = [placing.verb, *(spot.head for spot in placing.spots)]
        cost += _COST_OF_DISORDER * sum(first > second for first, second in pairwise(order))
    return cost
