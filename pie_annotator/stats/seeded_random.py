"""Random numbers that stay the same across restarts and imports, as a shuffle would not."""

from collections.abc import Callable
from functools import cache

from pie_annotator.domain import digest

_PRIME = 2**61 - 1


@cache
def lots(*occasion: object) -> Callable[[str], float]:
    """Return a function that maps a key to a number in [0, 1), by quick universal hashing."""
    factor = int(digest(*occasion), 16)
    return lambda key: int.from_bytes(key.encode()) * factor % _PRIME / _PRIME
