"""Helpers that cache a result on an object, or split work into short pieces."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

_Value = TypeVar("_Value")


class kept(Generic[_Value]):  # noqa: N801 - a decorator
    """A `cached_property` without the lock that all objects and threads share in Python 3.11."""

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute = compute

    def __get__(self, owner: object, kind: type | None = None) -> _Value:
        if owner is None:
            raise AttributeError(self._compute.__name__)
        value = vars(owner)[self._compute.__name__] = self._compute(owner)
        return value


def finish(steps: Iterator[object]) -> None:
    """Run a generator of short steps to its end, without pausing between them."""
    for _ in steps:
        pass


def pieces(items: Sequence[_Value], size: int = 500) -> Iterator[Sequence[_Value]]:
    return (items[start : start + size] for start in range(0, len(items), size))
