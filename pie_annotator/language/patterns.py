"""An idiom as the matcher sees it, and a place in a sentence where its words stand."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from operator import and_

from pie_annotator.i18n import tr
from pie_annotator.spacing import OTHER_PAUSES, OTHER_STOPS, WIDE_STOPS

# What stands in brackets in an idiom's name is optional.
BRACKETS = re.compile(r"\([^)]*\)|\[[^\]]*\]|<[^>]*>")
# Words with one of these between them are less likely to belong together.
STOPS, PAUSES = frozenset(f".!?{OTHER_STOPS}{WIDE_STOPS}"), frozenset(f",;:，、；：·{OTHER_PAUSES}")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200d\u2060\ufeff]")


def visible(text: str) -> str:
    """Remove soft hyphens and other signs without width, which would part a word in two."""
    return text if text.isascii() else _INVISIBLE.sub("", text)


def for_naming(tokens: Sequence[str], marked: Iterable[int]) -> tuple[list[str], list[int]]:
    """Return the tokens as a dictionary spells them, and the places of the marked words in order.

    Marked punctuation is left out, since it is no part of an idiom's name.
    """
    words = [unicodedata.normalize("NFC", visible(token)) for token in tokens]
    return words, [index for index in sorted({*marked}) if any(map(str.isalnum, words[index]))]


class Fit(IntEnum):
    """How well the words of a sentence belong together as the idiom's."""

    NONE = 0
    WEAK = 1
    SURE = 2


@dataclass(frozen=True)
class Word:
    """A word of an idiom. Its `forms` are folded, and may include some that do not exist."""

    written: str
    forms: frozenset[str]
    # These forms may equally belong to another word: Fall, for Falle.
    doubtful: frozenset[str] = frozenset()
    # These forms make a verb or another noun of a noun, and count only in its place: mining.
    derived: frozenset[str] = frozenset()


@dataclass(frozen=True)
class Phrase:
    """A content word, with the function words that the idiom puts beside it."""

    head: Word
    # This is None if the idiom is written without capitals, which would show its nouns.
    is_noun: bool | None
    preposition: Word | None = None
    # It is a component where the text has it, and not missed where the text does not.
    determiner: Word | None = None
    # It may be an adjective to the next phrase.
    leads_on: bool = False
    # The name has a word such as "someone" before it.
    after_slot: bool = False
    # That word is "its", which stands for a possessive pronoun.
    after_its: bool = False
    # The verb's object may stand before it, though the name has none: put on the map.
    after_object: bool = False
    # The name has a comma or a dash before it.
    after_pause: bool = False


@dataclass(frozen=True)
class Verb:
    whole: Word
    # A separable verb also has these two parts.
    particle: Word | None = None
    base: Word | None = None


@dataclass(frozen=True)
class Pattern:
    """The words to look for in order to find one idiom."""

    # This is the name as the user wrote it.
    name: str
    phrases: tuple[Phrase, ...]
    verb: Verb
    # These words of the name are not looked for, such as "jemandem".
    passed_over: tuple[str, ...] = ()
    # The name has the form (preposition? attribute* noun)+ adverb? verb+, and is no comparison.
    plain: bool = False
    # A variant keeps the position of the phrase with another noun, and the original phrase.
    swap: tuple[int, Phrase] | None = None
    # If set, as in English, `verb` is the first word of any class, and each other is a phrase.
    in_order: bool = False
    # A German idiom without a verb is in order too, and has its first word here as a phrase.
    opening: Phrase | None = None

    def needed(self) -> Iterator[frozenset[str]]:
        """Yield sets of forms. A sentence can hold the idiom only if it has one from each set."""
        for phrase in self.phrases:
            yield phrase.head.forms
            if phrase.preposition:
                yield phrase.preposition.forms
        yield self.verb.whole.forms | (self.verb.base.forms if self.verb.base else frozenset())

    def overlaps(self, other: "Pattern") -> bool:
        """Tell whether the two patterns are names for the same words."""
        if self.verb.whole.written != other.verb.whole.written:
            return False
        ours, theirs = list(self.needed()), list(other.needed())
        return len(ours) == len(theirs) and all(map(and_, ours, theirs))

    @property
    def words(self) -> str:
        """Return the words that are looked for, which tell variants apart."""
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
        if self.opening:
            words = tr("{words}, with no verb", words=words)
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
        """Return the word by which the phrase hangs in a TIGER tree."""
        return self.head if self.preposition is None else self.preposition


@dataclass(frozen=True)
class Placing:
    """One way to assign all of an idiom's words to tokens of a sentence."""

    spots: tuple[Spot, ...]
    verb: int
    particle: int | None = None
    # This is set for a pattern with an `opening`, and stands at `verb`.
    opening: Spot | None = None

    @property
    def indexes(self) -> list[int]:
        words = [index for spot in self.spots for index in (spot.preposition, spot.head)]
        return [index for index in (*words, self.verb, self.particle) if index is not None]


@dataclass(frozen=True)
class Match:
    pattern: Pattern
    components: tuple[int, ...]
    weak: bool
    placing: Placing
