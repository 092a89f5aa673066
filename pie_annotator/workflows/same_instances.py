"""Recognises an instance that comes back from an export or another project under a new id.

An id is a hash of the instance's content. So a file gives it another one if it was mended, or if
the file lacks its context or its source id.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from pie_annotator.domain import Event, EventKind, Instance, SourceRow, letters
from pie_annotator.store.events import shapes

_EDITS = (EventKind.MEND, EventKind.IDIOM)


class Shapes(NamedTuple):
    """An instance in every shape that it has had, the first one first."""

    all: Sequence[Instance]
    # It was found, marked or changed here, so its id is not that of any file's row.
    edited: bool = False

    @classmethod
    def of(cls, original: Instance, rows: Sequence[SourceRow], events: Sequence[Event]) -> Self:
        edited = bool(rows[0].finding) or any(event.kind in _EDITS for event in events)
        return cls(shapes(original, events), edited)

    @property
    def id(self) -> str:
        return self.all[0].id

    def places(self) -> Iterator[tuple[object, Instance]]:
        """Yield keys without the idiom, which may be renamed, and the context, which may go."""
        for shape in self.all:
            first, last = shape.components[0], shape.components[-1]
            steps = tuple(index - first for index in shape.components)
            # A blind table has the instance's own id in place of its source id.
            for name in (shape.source_id, shape.id):
                yield (name, shape.tokens[first : last + 1], steps), shape


def known_ids(new: Iterable[Shapes], known: Iterable[Shapes]) -> dict[str, str]:
    """Map the ids of `new` instances to those of the `known` ones that they are, one to one."""
    by_place: defaultdict[object, list[tuple[Shapes, Instance]]] = defaultdict(list)
    for each in known:
        for place, shape in each.places():
            by_place[place].append((each, shape))
    ids: dict[str, str] = {}
    taken: set[str] = set()
    for each in new if by_place else ():
        same = (
            other.id
            for place, shape in each.places()
            for other, theirs in by_place.get(place, ())
            if other.id not in taken and _is_same(shape, theirs, edited=each.edited or other.edited)
        )
        if id := next(same, None):
            ids[each.id] = id
            taken.add(id)
    return ids


def _is_same(first: Instance, second: Instance, *, edited: bool) -> bool:
    if edited:
        return first.wording in letters(second.tokens) or second.wording in letters(first.tokens)
    if (first.idiom_key, first.wording) != (second.idiom_key, second.wording):
        return False
    if first.tokens == second.tokens:
        # With the same source id too, they are two equal rows of one file.
        return first.source_id != second.source_id
    return any(len(each.sentence) == len(each.tokens) for each in (first, second))
