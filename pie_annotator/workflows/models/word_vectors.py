"""Turns instances into the word vectors that `bilstm` reads."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from pie_annotator.domain import MASK, Instance, Progress
from pie_annotator.errors import ModelError
from pie_annotator.formats.texts.fasttext import Vector, read_vectors
from pie_annotator.i18n import tr
from pie_annotator.language.parser import Parser
from pie_annotator.lazy import pieces

_INSTANCES_AT_ONCE = 512
# These are always looked up, so that the vectors' size is known even if no other word is.
_IN_ANY_VOCABULARY = (",", ".", "</s>", "in")
_SHORTEST_FIRST_PART, _HEAD_LETTERS = 2, range(4, 31)


def _spellings(word: str, *, compounds: bool) -> list[str]:
    """List the forms under which a word's vector is looked up, the best first."""
    # A .bin file would make a vector up from the mask's subwords.
    if word == MASK:
        return []
    spellings = [word, word.lower(), word.capitalize()]
    for size in reversed(_HEAD_LETTERS) if compounds else ():
        if size + _SHORTEST_FIRST_PART <= len(word):
            if word[0].isupper():
                spellings.append(word[-size:].capitalize())
            spellings.append(word[-size:])
    return spellings


class WordVectors:
    """Keeps the words that it has looked up, since one pass through a file can take minutes."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._packed: dict[str, bytes] = {}

    def prepare(
        self, instances: Iterable[Instance], later: Iterable[Instance], progress: Progress
    ) -> None:
        """Look up new words. Each takes the vector of its first spelling that has one, or zeros."""
        if not (words := self._new_words(instances)):
            return
        words |= self._new_words(later)
        # A pipeline has no subwords, so it lacks one in eight of a corpus's different words.
        spellings = {word: _spellings(word, compounds=self._path.is_dir()) for word in words}
        found = self._look_up(list({*_IN_ANY_VOCABULARY}.union(*spellings.values())), progress)
        if not found:
            raise ModelError(
                tr(
                    "{path}: none of the corpus's words has a vector here. Choose fastText vectors "
                    "of the project's language.",
                    path=self._path,
                )
            )
        zeros = np.zeros_like(next(iter(found.values())))
        self._packed |= {
            word: next((found[e] for e in each if e in found), zeros).astype(np.float16).tobytes()
            for word, each in spellings.items()
        }

    def encode(self, instances: Sequence[Instance]) -> Iterator[list[tuple[Instance, bytes]]]:
        for piece in pieces(instances, _INSTANCES_AT_ONCE):
            yield [
                (each, b"".join(self._packed[token] for token in each.sentence_tokens))
                for each in piece
            ]

    def _new_words(self, instances: Iterable[Instance]) -> set[str]:
        return {token for each in instances for token in each.sentence_tokens} - self._packed.keys()

    def _look_up(self, words: Sequence[str], progress: Progress) -> dict[str, Vector]:
        if not self._path.is_dir():
            return read_vectors(self._path, words, progress)
        with closing(Parser(self._path)) as parser:
            vectors = parser.vectors(words, partial(progress, tr("Reading word vectors")))
        return {word: each for word, each in zip(words, vectors, strict=True) if each is not None}
