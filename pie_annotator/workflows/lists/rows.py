"""A worklist's instances in their order, which is quick to change however many they are."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Self

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance

Order = NDArray[np.intp]


class Rows:
    """Instances with an order.

    They are stored as they lie in memory, since a walk in another order is far slower.
    """

    def __init__(self, instances: list[Instance], order: Order, indexes: dict[str, int]) -> None:
        self._instances, self._order, self._indexes = instances, order, indexes
        self._rows = np.full(len(instances), -1)
        self._rows[order] = np.arange(len(order))

    @classmethod
    def of(cls, instances: list[Instance], order: Sequence[int] | Order) -> Self:
        """Make rows from `order`, which has each row's index and may leave instances out."""
        indexes = {instance.id: index for index, instance in enumerate(instances)}
        return cls(instances, np.asarray(order, np.intp), indexes)

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, row: int) -> Instance:
        return self._instances[self._order.item(row)]

    def __iter__(self) -> Iterator[Instance]:
        return map(self._instances.__getitem__, self._order.tolist())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Rows) and list(self) == list(other)

    def row_of(self, id: str) -> int | None:
        row = self._rows.item(self._indexes[id]) if id in self._indexes else -1
        return None if row < 0 else row

    def holds(self, id: str) -> bool:
        return self.row_of(id) is not None

    def placing(self, wanted: Mapping[int, Instance]) -> Self:
        """Return a copy with these instances in these rows, or at the end if it is too short.

        The wanted rows must ascend. The other instances keep their order.
        """
        before = [self.row_of(each.id) for each in wanted.values()]
        if before == list(wanted):
            return self
        rest = np.delete(self._order, [row for row in before if row is not None])
        places = [min(row - placed, len(rest)) for placed, row in enumerate(wanted)]
        added = {each.id: n for n, each in enumerate(wanted.values(), start=len(self._instances))}
        order = np.insert(rest, places, list(added.values()))
        return type(self)([*self._instances, *wanted.values()], order, self._indexes | added)
