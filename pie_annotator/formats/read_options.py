"""What a reader is told about a file, and what it makes of it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from pie_annotator.domain import Label, Progress, no_progress

# Excel's limit.
MAX_COLUMNS = 16_384


class Role(StrEnum):
    """What a table's column holds."""

    ID = "id"
    IDIOM = "idiom"
    TEXT = "text"
    TOKENS = "tokens"
    INDEXES = "indexes"
    OFFSETS = "offsets"
    START = "start"
    END = "end"
    BEFORE = "before"
    AFTER = "after"
    LABEL = "label"
    SPLIT = "split"
    # An export adds this column to a source table if no person has given one of its labels.
    LABEL_ORIGIN = "label origin"
    # The rest are in our own tables only.
    OWN_ID = "own id"
    SENTENCE = "sentence span"
    EXPORTED = "exported label"
    ORIGIN = "origin"
    COMMENT = "comment"
    PREDICTION = "prediction"
    EXPORT_ID = "export id"


@dataclass(frozen=True)
class Choices:
    """The user's, which overrule what would be recognised."""

    # By role, a heading or a column's letter. Empty for none.
    columns: Mapping[Role, str] = field(default_factory=dict)
    # By a cell's value.
    labels: Mapping[str, Label | None] = field(default_factory=dict)
    # For a table that does not name it.
    idiom: str = ""
    first_index: int | None = None


@dataclass(frozen=True)
class SheetLayout:
    part: int
    name: str
    # The last line that is no data, and whether it holds the headings.
    top: int
    headed: bool
    headings: tuple[str, ...]
    columns: Mapping[Role, Annotated[int, Meta(ge=0, lt=MAX_COLUMNS)]]
    idiom: str = ""
    first_index: Literal[0, 1] = 0
    # Whether token indexes count punctuation that stands without a space.
    counts_punctuation: bool = False

    @property
    def first_line(self) -> int:
        """Of the table, its headings included."""
        return self.top + (not self.headed)


@dataclass(frozen=True)
class Layout:
    """Saved with the source, so that an export does not depend on what a later version guesses."""

    delimiter: Literal["", ",", ";", "\t", "|"] = ""
    sheets: tuple[SheetLayout, ...] = ()
    # By `label_key`, the values that are no usual spelling or are to mean something else.
    labels: Mapping[str, Label | None] = field(default_factory=dict)


class Located(NamedTuple):
    components: tuple[int, ...]
    # The idiom's words stand there more than once.
    doubtful: bool


def _nowhere(tokens: Sequence[str], idiom: str) -> Located | None:
    return None


@dataclass
class ReadContext:
    choices: Choices = field(default_factory=Choices)
    # Of the language: how to name an idiom from its lemmas, and how to find its words.
    verb_first: bool = False
    locate: Callable[[Sequence[str], str], Located | None] = _nowhere
    # The ids of the project's instances.
    known: Container[str] = ()
    progress: Progress = no_progress

    layout: Layout | None = None
    # Of a table.
    last_line: int = 0
    # The values in the label columns.
    values: Counter[str] = field(default_factory=Counter)
    # Who last saved the file, if it says.
    author: str = ""
    # What the user should know, each with the lines that it is about.
    remarks: defaultdict[str, list[int]] = field(default_factory=lambda: defaultdict(list))

    def remark(self, text: str, *lines: int) -> None:
        self.remarks[text] += lines
