"""What the product has to know about a language."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from pie_annotator.domain import Parse
from pie_annotator.language.patterns import Fit, Pattern, Placing

# A word's case, number, gender and so on, as Universal Dependencies names them.
Features = Mapping[str, str]


class Replacement(NamedTuple):
    """`words` go before the token at `place`, which is not after the start of `phrase`."""

    phrase: range
    words: tuple[str, ...]
    place: int


class Component(NamedTuple):
    word: str
    lemma: str
    word_class: str


class UnfitError(Exception):
    """Why a sentence would not stay grammatical, in words that can follow “as”."""


class Syntax(Protocol):
    """What a parsed sentence says of whether words belong together."""

    def preposition_fit(self, preposition: int, noun: int) -> Fit: ...

    def fits(self, placing: Placing) -> list[Fit]: ...


@dataclass(frozen=True)
class Pipeline:
    """A spaCy pipeline, pinned to the checksum of its conda-forge package."""

    name: str
    version: str
    sha256: str


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    # Two lines of a list of idioms.
    example: str
    pipeline: Pipeline
    # The one whose word vectors `bilstm` reads.
    vectors: Pipeline
    # Dependency labels in words, each to follow "the".
    relations: Mapping[str, str]
    # Those that count as the paper's subject, `sb`, and its modifier, `mo`.
    papers_relations: Mapping[str, tuple[str, ...]]
    # The label that links a verb to one above it, which the MAT relation passes over.
    passed_over: str
    word_class: Callable[[str], str]
    # Whether an idiom's name begins with its verb, or ends with it.
    verb_first: bool
    # Which of the components, by their indexes, is the verb of the idiom with that name, if any.
    idioms_verb: Callable[[Mapping[int, Component], str], int | None]
    # Raises `IdiomError` for a name that it cannot read.
    understand: Callable[[str], list[Pattern]]
    # A pattern with another noun in the phrase at this position.
    variant: Callable[[Pattern, int, str], Pattern]
    # Text in the spelling of a pattern's forms.
    fold: Callable[[str], str]
    syntax: Callable[[Sequence[str], Parse], Syntax]
    # Takes a sentence, its components and a noun in it. Raises `UnfitError`.
    pronominalise: Callable[
        [Sequence[str], Parse, Sequence[Features], Collection[int], int], Replacement
    ]
    # In lower case and without their full stop, which ends no sentence.
    abbreviations: frozenset[str]
    # In lower case.
    articles: frozenset[str]
    # The usual wordnet, as wn names it and as people do.
    wordnet: str
    wordnet_name: str
