"""Chance that holds across restarts and imports, which a shuffle would not."""

from collections.abc import Callable
from functools import cache

from pie_annotator.domain import digest

_PRIME = 2**61 - 1


@cache
def lots(*occasion: object) -> Callable[[str], float]:
    """Gives each key a number from 0 up to 1, by universal hashing, which is quick for a corpus."""
    factor = int(digest(*occasion), 16)
    return lambda key: int.from_bytes(key.encode()) * factor % _PRIME / _PRIME
