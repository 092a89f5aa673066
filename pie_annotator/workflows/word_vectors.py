"""Turns instances into the word vectors that `bilstm` reads."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

import numpy as np

from pie_annotator.domain import Instance, Progress
from pie_annotator.errors import ModelError
from pie_annotator.formats.fasttext import Vector, read_vectors
from pie_annotator.language.parser import Parser

_INSTANCES_AT_ONCE = 512
# So that an instance without a known word still learns the vectors' size.
_IN_ANY_VOCABULARY = (",", ".", "</s>", "in")


class WordVectors:
    def __init__(self, path: Path, progress: Progress) -> None:
        self._path, self._progress = path, progress

    def encode(self, instances: Sequence[Instance]) -> Iterator[list[tuple[Instance, bytes]]]:
        """A word without a vector takes that of its other case, or else zeros."""
        words = {token for each in instances for token in each.sentence_tokens}
        spellings = {word: (word, word.lower(), word.capitalize()) for word in words}
        found = self._look_up(list({*_IN_ANY_VOCABULARY}.union(*spellings.values())))
        if not found:
            raise ModelError(
                f"{self._path}: none of the corpus's words has a vector here. "
                "Choose fastText vectors of the project's language."
            )
        zeros = np.zeros_like(next(iter(found.values())))
        packed = {
            word: next((found[e] for e in each if e in found), zeros).astype(np.float16).tobytes()
            for word, each in spellings.items()
        }
        for start in range(0, len(instances), _INSTANCES_AT_ONCE):
            yield [
                (each, b"".join(packed[token] for token in each.sentence_tokens))
                for each in instances[start : start + _INSTANCES_AT_ONCE]
            ]

    def _look_up(self, words: Sequence[str]) -> dict[str, Vector]:
        if not self._path.is_dir():
            return read_vectors(self._path, words, self._progress)
        with closing(Parser(self._path)) as parser:
            vectors = parser.vectors(words, partial(self._progress, "Reading word vectors"))
        return {word: each for word, each in zip(words, vectors, strict=True) if each is not None}
