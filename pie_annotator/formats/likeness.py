"""How much words look like an idiom's, without knowing their language."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from functools import lru_cache
from statistics import fmean

from pie_annotator.domain import name_key

_LONGEST_WORD, _MOST_WORDS = 40, 20


def likeness(words: Sequence[str], idiom: str) -> float:
    """Return how closely the words resemble those of the idiom's name, from 0 to 1."""
    named = tuple(name_key(idiom).split()[:_MOST_WORDS])
    return fmean(_best(name_key(word), named) for word in words) if words and named else 0.0


@lru_cache(maxsize=8192)
def _best(word: str, named: tuple[str, ...]) -> float:
    start = word[:_LONGEST_WORD]
    return max(SequenceMatcher(None, start, each[:_LONGEST_WORD]).ratio() for each in named)
