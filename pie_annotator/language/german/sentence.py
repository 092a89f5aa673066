"""A parsed German sentence: its TIGER tree, and its clauses by word order."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from pie_annotator.domain import Parse

NOUNS = ("NN", "NE")
PREPOSITION_TAGS = ("APPR", "APPRART")
BEFORE_NOUNS = ("ART", "ADJA", "CARD", "PIAT", "PDAT", "PPOSAT", "PRELAT", "PWAT", "TRUNC")
_CLAUSE_OPENERS = ("KOUS", "KOUI", "PRELS", "PRELAT", "PWAV", "PWS")
_COORDINATION = ("cj", "cd", "app")


class Sentence:
    def __init__(self, tokens: Sequence[str], parse: Parse) -> None:
        self.tokens, self.tags = tokens, parse.pos_tags
        self.heads, self.relations = parse.heads, parse.relations

    def in_one_clause(self, first: int, second: int) -> bool:
        """Tell whether, by word order, every clause that begins between them also ends there."""
        start, stop = sorted((first, second))
        stretches: list[list[int]] = [[]]
        for index in range(start + 1, stop):
            if self.tags[index] == "$," or self.tokens[index] in "-–—()":
                stretches.append([])
            elif self.tokens[index] in ";:.!?":
                return False
            else:
                stretches[-1].append(index)
        outer = stretches[0] + (stretches[-1] if len(stretches) > 1 else [])
        if any(self.tags[each] in _CLAUSE_OPENERS for each in outer):
            return False
        # A comma or "und" parts two clauses if each side has a verb, and otherwise only a list.
        joined = len(stretches) == 2 or any(self.tags[each] == "KON" for each in outer)
        if any(self.tags[each].startswith("VV") or self.is_finite(each) for each in outer):
            return len(stretches) == 1 and not joined
        word = second if self.is_verb(first) else first
        return not (joined and self._has_own_verb(word, 1 if word == stop else -1))

    def _has_own_verb(self, word: int, direction: int) -> bool:
        """Tell whether a full verb lies beyond the word, before the next punctuation."""
        for index in range(word + direction, len(self.tags) if direction > 0 else -1, direction):
            if self.tags[index] in ("$,", "$.", "KON") or self.tokens[index] in "-–—()":
                return False
            if self.tags[index].startswith("VV") or (direction > 0 and self.is_verb(index)):
                return True
        return False

    def cluster(self, verb: int) -> list[int]:
        """Return the verb, and the auxiliaries, modals and the like above it."""
        cluster = [verb]
        while not self.is_finite(cluster[-1]):
            word = self.first_conjunct(cluster[-1])
            if self.relations[word] not in ("oc", "pd") or not self.is_verb(self.heads[word]):
                break
            cluster.append(self.heads[word])
        return cluster

    def first_conjunct(self, word: int) -> int:
        while self.relations[word] in _COORDINATION and self.heads[word] != word:
            head = self.heads[word]
            conjunct = self.heads[head] if self.relations[head] == "cd" else head
            if self.is_verb(conjunct) != self.is_verb(word):
                break
            word = conjunct
        return word

    def governor(self, word: int) -> int:
        return self.heads[self.first_conjunct(word)]

    def ancestors(self, word: int) -> Iterator[int]:
        while self.heads[word] != word:
            word = self.heads[word]
            yield word

    def is_verb(self, word: int) -> bool:
        return self.tags[word].startswith("V")

    def is_finite(self, word: int) -> bool:
        return self.tags[word].endswith(("FIN", "IMP"))

    def has_zu(self, start: int) -> bool:
        verb = next((each for each in range(start, len(self.tags)) if self.is_verb(each)), start)
        return self.tags[verb] == "VVIZU" or self.tags[verb - 1] == "PTKZU"

    def has_capital(self, word: int) -> bool:
        """Tell whether it is a noun whose capital is not due to its place or to a headline."""
        opens = word == 0 or (self.tags[word - 1][0] == "$" and self.tags[word - 1] != "$,")
        return self.tokens[word].istitle() and not opens and self.tags[word] in NOUNS

    @cached_property
    def has_capitals(self) -> bool:
        return any(token.istitle() for token in self.tokens[1:])

    @cached_property
    def children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self.heads]
        for word, head in enumerate(self.heads):
            if word != head:
                children[head].append(word)
        return children
