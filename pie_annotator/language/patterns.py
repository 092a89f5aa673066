"""An idiom as the matcher sees it, and a place in a sentence where its words stand."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum
from operator import and_

from pie_annotator.i18n import tr

# What stands in brackets in an idiom's name is optional.
BRACKETS = re.compile(r"\([^)]*\)|\[[^\]]*\]|<[^>]*>")


class Fit(IntEnum):
    """How well the words of a sentence belong together as the idiom's."""

    NONE = 0
    WEAK = 1
    SURE = 2


@dataclass(frozen=True)
class Word:
    """`forms` are folded, and may hold some that do not exist."""

    written: str
    forms: frozenset[str]
    # Those of `forms` that may as well belong to another word: Fall, for Falle.
    doubtful: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Phrase:
    """A word of substance, with the small words that the idiom puts beside it."""

    head: Word
    # None where the idiom is written without capitals, so that it cannot be told.
    is_noun: bool | None
    preposition: Word | None = None
    # It is a component where the text has it, and not missed where the text does not.
    determiner: Word | None = None
    # It may be an adjective to the next phrase.
    leads_on: bool = False
    # The name has a word such as "someone" before it.
    after_slot: bool = False


@dataclass(frozen=True)
class Verb:
    whole: Word
    # Of a separable verb, the two parts.
    particle: Word | None = None
    base: Word | None = None


@dataclass(frozen=True)
class Pattern:
    # As the user wrote it.
    name: str
    phrases: tuple[Phrase, ...]
    verb: Verb
    # Words of the name that are not looked for, such as "jemandem".
    passed_over: tuple[str, ...] = ()
    # Whether it is (preposition? attribute* noun)+ adverb? verb+, and no comparison.
    plain: bool = False
    # Of a variant: which phrase has another noun, and the idiom's own phrase.
    swap: tuple[int, Phrase] | None = None
    # As in English: `verb` is the first word, whatever its class, and each other is a phrase.
    in_order: bool = False

    def needed(self) -> Iterator[frozenset[str]]:
        """A sentence holds the idiom only if it has a form from each of these."""
        for phrase in self.phrases:
            yield phrase.head.forms
            if phrase.preposition:
                yield phrase.preposition.forms
        yield self.verb.whole.forms | (self.verb.base.forms if self.verb.base else frozenset())

    def overlaps(self, other: "Pattern") -> bool:
        """Whether the two are names for the same words."""
        if self.verb.whole.written != other.verb.whole.written:
            return False
        ours, theirs = list(self.needed()), list(other.needed())
        return len(ours) == len(theirs) and all(map(and_, ours, theirs))

    @property
    def words(self) -> str:
        """What is looked for, which tells variants apart."""
        phrases, verb = list(self._phrases_as_written("{}")), self.verb.whole.written
        return " ".join([verb, *phrases] if self.in_order else [*phrases, verb])

    def _phrases_as_written(self, determiner: str) -> Iterator[str]:
        attributes: list[str] = []
        for phrase in self.phrases:
            if phrase.leads_on and not phrase.is_noun:
                attributes.append(phrase.head.written)
                continue
            small = [phrase.preposition.written] if phrase.preposition else []
            small += [determiner.format(phrase.determiner.written)] if phrase.determiner else []
            yield " ".join([*small, *attributes, phrase.head.written])
            attributes = []
        yield from attributes

    def explain(self) -> str:
        verb, parts = self.verb, list(self._phrases_as_written("({})"))
        if self.in_order:
            parts.insert(0, verb.whole.written)
        else:
            pieces = (verb.particle, verb.base) if verb.particle and verb.base else (verb.whole,)
            parts.append(tr("verb {verb}", verb="|".join(each.written for each in pieces)))
        words = " + ".join(parts)
        if not self.passed_over:
            return words
        return tr("{words}; without {others}", words=words, others=", ".join(self.passed_over))


@dataclass(frozen=True)
class Spot:
    """Where one phrase stands, as indexes in the sentence."""

    phrase: Phrase
    head: int
    preposition: int | None = None

    @property
    def top(self) -> int:
        """The word by which the phrase hangs in a TIGER tree."""
        return self.head if self.preposition is None else self.preposition


@dataclass(frozen=True)
class Placing:
    spots: tuple[Spot, ...]
    verb: int
    particle: int | None = None

    @property
    def indexes(self) -> list[int]:
        words = [index for spot in self.spots for index in (spot.preposition, spot.head)]
        return [index for index in (*words, self.verb, self.particle) if index is not None]
