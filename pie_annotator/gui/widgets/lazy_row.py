"""A row of a long table, whose cells are made only when it is looked at."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from pie_annotator.gui.widgets.text_table import Cell

_Source = TypeVar("_Source")


class LazyRow(Sequence[Cell], Generic[_Source]):
    __slots__ = ("_cells", "_make", "_source")

    def __init__(self, make: Callable[[_Source], list[Cell]], source: _Source) -> None:
        self._make, self._source = make, source
        self._cells: list[Cell] | None = None

    def _made(self) -> list[Cell]:
        self._cells = self._cells or self._make(self._source)
        return self._cells

    def __getitem__(self, index: Any) -> Any:
        return self._made()[index]

    def __len__(self) -> int:
        return len(self._made())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LazyRow) and self._source == other._source
