"""Finds idioms in sentences: first by their words alone, which is quick, then by the parse."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, product

from pie_annotator.domain import Parse
from pie_annotator.language.patterns import Fit, Pattern, Phrase, Placing, Spot, Word
from pie_annotator.language.profile import Language, Syntax

_LETTERS = re.compile(r"[^\W\d_]+")
# Placings are capped, because a list or a refrain may hold each word dozens of times.
_MOST_PLACINGS = 2000
_FARTHEST_DETERMINER = 4


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    components: tuple[int, ...]
    weak: bool
    placing: Placing


class Matcher:
    def __init__(self, patterns: Iterable[Pattern], language: Language) -> None:
        self._language = language
        self._patterns = list(patterns)
        self._needed = [list(pattern.needed()) for pattern in self._patterns]
        self._by_form: defaultdict[str, list[int]] = defaultdict(list)
        for number, pattern in enumerate(self._patterns):
            for form in pattern.phrases[-1].head.forms:
                self._by_form[form].append(number)

    def may_hold(self, text: str) -> bool:
        """Tell quickly whether the text may hold an idiom, missing none that `matches` finds."""
        return any(self._with_all_words(set(_LETTERS.findall(self._language.fold(text)))))

    def matches(self, tokens: Sequence[str], parse: Parse) -> list[Match]:
        """Return the matches in sentence order. Of two idioms on the same words, the first wins."""
        words, syntax = _Words(tokens, self._language), self._language.syntax(tokens, parse)
        found: dict[frozenset[int], Match] = {}
        for pattern in self._with_all_words(words.places.keys()):
            for match in _best(pattern, words, syntax):
                found.setdefault(frozenset(match.placing.indexes), match)
        return sorted(found.values(), key=lambda match: match.components)

    def nearest(self, tokens: Sequence[str], wanted: Collection[int]) -> Match | None:
        """Return the match whose words stand closest to `wanted`, without using a parse."""

        def distance(match: Match) -> int:
            return sum(min(abs(a - b) for b in wanted) for a in match.placing.indexes)

        return min(self.unparsed(tokens), key=distance, default=None)

    def unparsed(self, tokens: Sequence[str]) -> list[Match]:
        """Return every way to take an idiom's words from the tokens."""
        words = _Words(tokens, self._language)
        return [
            _match(pattern, placing, words, weak=True)
            for pattern in self._with_all_words(words.places.keys())
            for placing in _placings(pattern, words, None)
        ]

    def _with_all_words(self, words: Collection[str]) -> Iterator[Pattern]:
        numbers = {
            number for form in self._by_form.keys() & words for number in self._by_form[form]
        }
        for number in sorted(numbers):
            if not any(forms.isdisjoint(words) for forms in self._needed[number]):
                yield self._patterns[number]


class _Words:
    """An index of a sentence's tokens by their folded form."""

    def __init__(self, tokens: Sequence[str], language: Language) -> None:
        # A hyphenated compound counts as its last part.
        runs = (_LETTERS.findall(language.fold(each.rpartition("-")[2])) for each in tokens)
        self.keys = [run[0] if run else "" for run in runs]
        self.places: defaultdict[str, list[int]] = defaultdict(list)
        for index, key in enumerate(self.keys):
            self.places[key].append(index)

    def find(self, word: Word | None) -> list[int]:
        forms = word.forms & self.places.keys() if word else ()
        return sorted(index for form in forms for index in self.places[form])


def _spots(phrase: Phrase, words: _Words, syntax: Syntax | None) -> Iterator[Spot]:
    for head in words.find(phrase.head):
        if not phrase.preposition:
            yield Spot(phrase, head)
            continue
        fits = [
            (syntax.preposition_fit(place, head) if syntax else Fit.WEAK, place)
            for place in words.find(phrase.preposition)
            if place < head or syntax
        ]
        if fits and (best := max(fits))[0]:
            yield Spot(phrase, head, best[1])


def _placings(pattern: Pattern, words: _Words, syntax: Syntax | None) -> Iterator[Placing]:
    verb = pattern.verb
    verbs = [
        *((place, None) for place in words.find(verb.whole)),
        *product(words.find(verb.base), words.find(verb.particle)),
    ]
    choices = product(product(*(_spots(each, words, syntax) for each in pattern.phrases)), verbs)
    for spots, (place, particle) in islice(choices, _MOST_PLACINGS):
        placing = Placing(spots, place, particle)
        if len(set(placing.indexes)) == len(placing.indexes):
            yield placing


def _best(pattern: Pattern, words: _Words, syntax: Syntax) -> Iterator[Match]:
    """Yield the best match, and then those that share no word with a better one."""
    judged = []
    for placing in _placings(pattern, words, syntax):
        fits = syntax.fits(placing)
        for spot in placing.spots:
            doubtful = words.keys[spot.head] in spot.phrase.head.doubtful
            if spot.preposition is not None and spot.phrase.preposition:
                fits.append(syntax.preposition_fit(spot.preposition, spot.head))
                if words.keys[spot.preposition] in spot.phrase.preposition.doubtful:
                    doubtful = True
            fits.append(Fit.WEAK if doubtful else Fit.SURE)
        span = max(placing.indexes) - min(placing.indexes)
        judged.append(((min(fits), sum(fits), -span), placing))
    taken: set[int] = set()
    for (fit, _, _), placing in sorted(judged, key=lambda each: each[0], reverse=True):
        if fit and taken.isdisjoint(placing.indexes):
            taken.update(placing.indexes)
            yield _match(pattern, placing, words, weak=fit is Fit.WEAK)


def _match(pattern: Pattern, placing: Placing, words: _Words, *, weak: bool) -> Match:
    components = set(placing.indexes)
    for spot in placing.spots:
        start = spot.head - _FARTHEST_DETERMINER if spot.preposition is None else spot.preposition
        near = [each for each in words.find(spot.phrase.determiner) if start <= each < spot.head]
        components.update(near[-1:] if spot.preposition is None else near[:1])
    return Match(pattern, tuple(sorted(components)), weak, placing)
