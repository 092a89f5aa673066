"""An idiom, and one occurrence of it in a text."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from itertools import chain, pairwise

from pie_annotator.domain.keys import digest, letters, name_key
from pie_annotator.domain.labels import Value
from pie_annotator.lazy import kept
from pie_annotator.spacing import ordinary_gaps, spelled_out, unpacked, word_names

# Two sentences that share a stretch of this length, the idiom aside, hardly do so by chance.
TELLING_LETTERS = 24
# This replaces a word that a model must not read. Unicode reserves it for internal use.
MASK = "\ufdd0"


@dataclass(frozen=True)
class Idiom:
    """An entry in a list of idioms."""

    name: str
    gloss: str = ""

    @property
    def key(self) -> str:
        return name_key(self.name)


@dataclass(frozen=True)
class Instance:
    """One occurrence of an idiom. Its fields' indexes count in `tokens`, context included."""

    id: str
    source_id: str
    idiom: str
    tokens: tuple[str, ...]
    components: tuple[int, ...]
    sentence: range
    pos_tags: tuple[str, ...] | None = None
    # The sentence that the file announces, kept only where the tokens are another one.
    stated_text: str | None = None
    # The ISO 639 code of the language that the sentence was recognised to be in, if any.
    language: str = ""
    # This is the white space as it was written, or "" if the text came as tokens.
    spacing: str = ""

    @kept
    def gaps(self) -> list[str]:
        """Return the white space to show before each token."""
        own = unpacked(self.spacing)
        return own if len(own) == len(self.tokens) else ordinary_gaps(self.tokens)

    def text_of(self, start: int = 0, stop: int | None = None) -> str:
        """Return a stretch of the text for people to read and quote."""
        pairs = zip(self.gaps[start:stop], self.tokens[start:stop], strict=True)
        return "".join(chain.from_iterable(pairs)).lstrip()

    @property
    def text(self) -> str:
        return self.text_of(self.sentence.start, self.sentence.stop)

    @kept
    def word_names(self) -> dict[str, int]:
        return word_names(self.tokens, self.sentence)

    def names_at(self, indexes: Container[int]) -> tuple[str, ...]:
        """Return the `word_names` of these tokens, in the text's order."""
        chosen = (name for name, index in self.word_names.items() if index in indexes)
        return tuple(sorted(chosen, key=self.word_names.__getitem__))

    def places_of(self, answers: Iterable[Value | None]) -> frozenset[int]:
        """Return the indexes of the words that these answers name, as far as the text has them."""
        names = (name for each in answers if isinstance(each, tuple) for name in each)
        return frozenset(self.word_names[each] for each in names if each in self.word_names)

    @property
    def sentence_tokens(self) -> tuple[str, ...]:
        return self.tokens[self.sentence.start : self.sentence.stop]

    @property
    def sentence_components(self) -> tuple[int, ...]:
        """Return the components as indexes into `sentence_tokens`."""
        return tuple(index - self.sentence.start for index in self.components)

    @property
    def component_words(self) -> str:
        return " ".join(self.tokens[index] for index in self.components)

    @property
    def text_before(self) -> str:
        return self.text_of(self.sentence.start, self.components[0])

    @property
    def text_after(self) -> str:
        return self.text_of(self.components[-1] + 1, self.sentence.stop)

    @property
    def span(self) -> str:
        """Return the components, with a short gap spelled out and a long one as an ellipsis."""
        words = [self.tokens[self.components[0]]]
        for previous, index in pairwise(self.components):
            gap = self.tokens[previous + 1 : index]
            words += [*(gap if len(gap) < 2 else ["…"]), self.tokens[index]]
        return spelled_out(words)

    @kept
    def idiom_key(self) -> str:
        return name_key(self.idiom)

    @kept
    def content_key(self) -> str:
        """Return a hash of all that parses, encodings and predictions are computed from."""
        return digest(self.tokens, self.components, self.sentence.start, self.sentence.stop)

    @kept
    def wording(self) -> str:
        """Return the sentence's letters and digits, which do not depend on tokenisation."""
        return letters(self.sentence_tokens)

    @property
    def wording_key(self) -> str:
        """Return the one of `sentence_keys` that stands for the whole sentence."""
        return digest(self.wording)

    @property
    def export_key(self) -> str:
        """Return a hash that identifies the instance in an exported table or KONVENS file."""
        return digest(self.source_id, letters(self.tokens), letters([self.component_words]))

    @kept
    def sentence_keys(self) -> frozenset[str]:
        """Return hashes by which a model recognises the sentence, even if it is cut differently.

        Saved models rest on them: never change them.
        """
        start = len(letters(self.tokens[self.sentence.start : self.components[0]]))
        stop = start + len(letters(self.tokens[self.components[0] : self.components[-1] + 1]))
        spans = [(start - TELLING_LETTERS, stop), (start, stop + TELLING_LETTERS)]
        parts = [self.wording[a:b] for a, b in spans if a >= 0 and b <= len(self.wording)]
        return frozenset([self.wording_key, *map(digest, parts)])
