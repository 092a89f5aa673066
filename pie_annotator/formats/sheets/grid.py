"""What CSV, workbooks and JSON Lines share: sheets of rows of cells, some of which may change."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, time
from typing import Any, NamedTuple, Protocol

from pie_annotator.formats.records import Place, composed

# A version maps columns to new values. A changed row is replaced by one row for each of its
# versions, so it is deleted if it has none.
Version = Mapping[int, Any]
Changes = Mapping[Place, Sequence[Version]]


class Row(NamedTuple):
    line: int
    cells: Sequence[Any]
    # This says why the row cannot be read, if it cannot.
    problem: str = ""

    def value(self, column: int | None) -> Any:
        return self.cells[column] if column is not None and column < len(self.cells) else None

    def text(self, column: int | None) -> str:
        return as_text(self.value(column))

    @property
    def filled(self) -> list[int]:
        return [column for column, each in enumerate(self.cells) if as_text(each).strip()]


@dataclass(frozen=True)
class Sheet:
    name: str
    # Empty rows are left out. The keys of JSON Lines are a row on line 0.
    rows: Sequence[Row]
    hidden: bool = False


class Grid(Protocol):
    @property
    def sheets(self) -> Sequence[Sheet]: ...

    def edited(self, changes: Changes, notes: list[str]) -> bytes: ...


def as_text(value: object) -> str:
    """Return a value as a spreadsheet shows it."""
    if isinstance(value, str):
        return composed(value)
    if isinstance(value, float):
        # pandas writes NaN for an empty cell.
        return "" if math.isnan(value) else f"{value:.15g}"
    if isinstance(value, date | time):
        return value.isoformat().removesuffix("T00:00:00")
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return "" if value is None else str(value)
