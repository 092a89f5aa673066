"""Tables and charts as plain data. Each figure knows the instances behind it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from pie_annotator.i18n import number, tr

UNDEFINED = "–"


class Entry(NamedTuple):
    """A table's cell: its text, its unrounded value, and the ids of the instances behind it."""

    text: str
    value: float | None = None
    ids: Sequence[str] = ()


def count_entry(ids: Sequence[str]) -> Entry:
    return Entry(number(len(ids)), len(ids), ids)


def share_entry(share: float | None, ids: Sequence[str] = ()) -> Entry:
    return Entry(UNDEFINED) if share is None else Entry(number(share, ".1%"), share, ids)


def share_and_count(ids: Sequence[str], total: int) -> list[Entry]:
    return [share_entry(len(ids) / total if total else None, ids), count_entry(ids)]


def paired_headings(groups: Iterable[str]) -> list[str]:
    """Return headings for a name column, and then a figure and a count for each group."""
    return [tr("Measure", "noun"), *(each for name in groups for each in (name, f"{name}, n"))]


def weight_entry(weight: float | None, ids: Sequence[str] = ()) -> Entry:
    return Entry(UNDEFINED) if weight is None else Entry(number(weight, ".3f"), weight, ids)


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Entry]]
    notes: Sequence[str] = ()
    # This many columns name a row. The rest are figures.
    names: int = 1

    @property
    def short_headings(self) -> list[str]:
        """Return the headings with just "n" for a count, since the column before it names it."""
        return ["n" if each.endswith(", n") else each for each in self.headings]

    def texts(self) -> list[Sequence[str]]:
        return [self.short_headings, *([entry.text for entry in row] for row in self.rows)]

    def values(self) -> list[Sequence[str | float]]:
        """Return the rows unrounded, with shares from 0 to 1, and "" for an undefined figure."""
        return [self.headings, *(list(map(_value, row)) for row in self.rows)]


def _value(entry: Entry) -> str | float:
    if entry.value is not None:
        return entry.value
    return "" if entry.text == UNDEFINED else entry.text


class Point(NamedTuple):
    """A figure for the sentences of some lengths. One that is not drawn has no band."""

    lengths: str
    middle: float
    size: int
    value: float
    band: tuple[float, float] | None
    ids: Sequence[str]


@dataclass(frozen=True)
class Chart:
    title: str
    x_title: str
    y_title: str
    # The points are grouped by panel, and then by line.
    points: Mapping[str, Mapping[str, Sequence[Point]]]
    shares: bool
    notes: Sequence[str]
    subtitles: Mapping[str, str] = field(default_factory=dict)

    def entry(self, value: float | None, ids: Sequence[str] = ()) -> Entry:
        return (share_entry if self.shares else weight_entry)(value, ids)

    def table(self) -> Table:
        rows = [
            [
                *map(Entry, (panel, line, point.lengths)),
                Entry(number(point.size), point.size),
                self.entry(point.value, point.ids),
                *map(self.entry, point.band or (None, None)),
            ]
            for panel, lines in self.points.items()
            for line, points in lines.items()
            for point in points
        ]
        headings = [
            tr("Group"),
            tr("Line", "in a figure"),
            tr("Tokens"),
            tr("Instances"),
            self.y_title,
            tr("95% from"),
            tr("95% to"),
        ]
        return Table(self.title, headings, rows, self.notes, names=3)
