"""The hashes of the sentences that a model has seen.

There are about 16 for each label. As strings in a set, reading and writing them would stall the
window.
"""

import base64
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Set
from typing import Self

import numpy as np

_AS_SAVED = "<u8"


class Hashes(Set[str]):
    """A compact set of hashes, as `digest` returns them."""

    def __init__(self, hashes: Iterable[str] = ()) -> None:
        numbers = np.unique(np.fromiter((int(each, 16) for each in hashes), np.uint64))
        self._sorted = numbers.data

    @classmethod
    def from_text(cls, text: str) -> Self:
        result = cls()
        result._sorted = np.frombuffer(base64.b64decode(text), _AS_SAVED).astype(np.uint64).data
        return result

    def to_text(self) -> str:
        return base64.b64encode(np.asarray(self._sorted, _AS_SAVED).tobytes()).decode()

    def __contains__(self, hash: object) -> bool:
        number = int(str(hash), 16)
        place = bisect_left(self._sorted, number)
        return place < len(self._sorted) and self._sorted[place] == number

    def __iter__(self) -> Iterator[str]:
        return (f"{number:016x}" for number in self._sorted)

    def __len__(self) -> int:
        return len(self._sorted)
