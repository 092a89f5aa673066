"""Reads a project's records from its index when they are asked for, and remembers a few."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Self, TypeVar

from pie_annotator.giving_way import rest_if_asked
from pie_annotator.lazy import pieces
from pie_annotator.store.index import reading
from pie_annotator.store.index.database import Database
from pie_annotator.store.index.records import Record

_Part = TypeVar("_Part")
_REMEMBERED = 1000
# This many records take a few milliseconds, after which a background job may give way.
_AT_ONCE = 100


class Records:
    """The records of one state of the index. A change of the project replaces this object."""

    def __init__(self, db: Database) -> None:
        self._db = db
        # These are keyed by id and by position.
        self._recent: dict[str | int, Record] = {}
        self._all: dict[str, Record] | None = None

    def copy(self) -> Self:
        """Return records that stay as they are if all have been read, and are else read anew."""
        result = type(self)(self._db)
        result._all = self._all
        return result

    def without(self, ids: set[str]) -> Self:
        """Return the records of the next state, in which these have changed."""
        result = type(self)(self._db)
        recent = self._recent.copy().items()
        result._recent = {key: each for key, each in recent if each.original.id not in ids}
        return result

    def get(self, id: str) -> Record | None:
        if self._all is not None:
            # A list that a job makes later may name an instance that has come since.
            return self._all.get(id) or self._recent.get(id)
        return self._recent.get(id) or self._remember(reading.records_with_ids(self._db, [id]))

    def at(self, n: int) -> Record:
        if record := self._recent.get(n) or self._remember(reading.records_at(self._db, [n])):
            return record
        raise self._db.damaged()

    def each_at(self, positions: Sequence[int]) -> Iterator[Record]:
        """Yield the records in this order, without holding them all."""
        for some in pieces(positions, _AT_ONCE):
            rest_if_asked()
            found = {each.n: each for each in reading.records_at(self._db, some)}
            if len(found) < len(set(some)):
                raise self._db.damaged()
            self._remember(found.values())
            yield from map(found.__getitem__, some)

    def all(self) -> dict[str, Record]:
        """Read every record, and keep them. That takes seconds in a large project."""
        if self._all is None:
            with self._db.transaction():
                every = self.each_at(range(1, reading.last_position(self._db) + 1))
                self._all = {each.original.id: each for each in every}
        return self._all

    def _remember(self, records: Iterable[Record]) -> Record | None:
        if len(self._recent) > _REMEMBERED:
            self._recent = {}
        last = None
        for last in records:
            self._recent[last.n] = self._recent[last.original.id] = last
        return last


class View(Mapping[str, _Part]):
    """One part of each record, by the instance's id.

    Looking up an id reads one record. Iterating reads them all, so only jobs and commands do that.
    """

    def __init__(
        self,
        records: Callable[[], Records],
        part: Callable[[Record], _Part],
        holds: Callable[[Record], object] = bool,
        size: Callable[[], int] | None = None,
    ) -> None:
        self._records, self._part, self._holds, self._size = records, part, holds, size

    def __getitem__(self, id: str) -> _Part:
        record = self._records().get(id)
        if record is None or not self._holds(record):
            raise KeyError(id)
        return self._part(record)

    def __iter__(self) -> Iterator[str]:
        return (id for id, record in self._records().all().items() if self._holds(record))

    def __len__(self) -> int:
        return self._size() if self._size else sum(1 for _ in self)
