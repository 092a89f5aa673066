"""Ways to spare work: doing it only once, or in short pieces."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Generic, TypeVar

_Owner = TypeVar("_Owner")
_Value = TypeVar("_Value")


class kept(Generic[_Value]):  # noqa: N801 - a decorator
    """`cached_property` without the lock, which in Python 3.11 all objects and threads share."""

    def __init__(self, compute: Callable[[Any], _Value]) -> None:
        self._compute = compute

    def __get__(self, owner: object, kind: type | None = None) -> _Value:
        if owner is None:
            raise AttributeError(self._compute.__name__)
        value = vars(owner)[self._compute.__name__] = self._compute(owner)
        return value


def once(compute: Callable[[_Owner], _Value]) -> Callable[[_Owner], _Value]:
    """Like `kept`, for a function of another module."""
    name = f"{compute.__module__}.{compute.__name__}"

    def recall(owner: _Owner) -> _Value:
        memory = owner.__dict__
        value: _Value = memory[name] if name in memory else memory.setdefault(name, compute(owner))
        return value

    return recall


def finish(steps: Iterator[object]) -> None:
    """For work in short steps, where nothing has to come between them."""
    for _ in steps:
        pass


def pieces(items: Sequence[_Value], size: int = 500) -> Iterator[Sequence[_Value]]:
    return (items[start : start + size] for start in range(0, len(items), size))
