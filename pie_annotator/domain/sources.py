"""The files that a project has read and written, and what they say of each instance."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple

from pie_annotator.domain.labels import Label, Origin, Split

# A source of this format is no file: it holds the matches found for one corpus.
FOUND = "found"
# A source of this format is a placeholder for the real ones in a handed-out project.
HANDED = "handed"


class Filing(StrEnum):
    """The status of a source. The rows of a removed or undone one do not count."""

    IN_USE = "in use"
    # A later version has taken its place, and it keeps only the rows which that lacks.
    REPLACED = "replaced"
    REMOVED = "removed"
    UNDONE = "undone"


@dataclass(frozen=True)
class Source:
    """An imported file. Its bytes stay in the project, so that an export can patch them."""

    id: str
    name: str
    corpus: str
    format: str
    encoding: str
    split: Split | None
    # How a table's columns and labels were understood, as JSON.
    layout: str = ""
    # This is the action that imported or merged it.
    batch: str = ""
    # Events decide these two, and may have changed the corpus and the split.
    filing: Filing = Filing.IN_USE
    replaced_by: str = ""

    @property
    def content(self) -> str:
        """Return the hash of its bytes. A file that is imported anew has a suffix after that."""
        return self.id.partition("-")[0]

    @property
    def is_withdrawn(self) -> bool:
        return self.filing in (Filing.REMOVED, Filing.UNDONE)

    @property
    def is_file(self) -> bool:
        return self.format not in (FOUND, HANDED)


@dataclass(frozen=True)
class MatchOrigin:
    """The origin of an instance that was found or marked, and not read from a corpus file."""

    file: str
    weak: bool = False
    by_hand: bool = False
    # The words that were looked for in place of the idiom's, and a rewrite to start from.
    variant: str = ""
    draft: str = ""
    # The id of the instance in whose text it was marked.
    beside: str = ""


# These are a source's other columns, each as its heading and a value that JSON can hold.
Metadata = tuple[tuple[str, Any], ...]


class SourceRow(NamedTuple):
    """What one file says about one instance."""

    instance_id: str
    source: str
    line: int
    label: Label | None
    # Where the final label stands in the file's text, as character offsets.
    label_cells: tuple[tuple[int, int], ...]
    votes: tuple[Label | None, ...] = ()
    context_judgements: tuple[bool | None, ...] = ()
    finding: MatchOrigin | None = None
    # This numbers the sheet within a workbook, or the expression within a sentence.
    part: int = 0
    # This is set if the file gives each row a split. The source's split takes precedence.
    split: Split | None = None
    # This is one of `UNCHECKED` if this program's export put such a label into the file.
    origin: Origin | None = None
    # These are the id of the category that the label stands for, and the file's word for that.
    category: str = ""
    word: str = ""
    metadata: Metadata = ()
    # This is the action that imported or merged it.
    batch: str = ""

    @property
    def label_origin(self) -> Origin:
        return self.origin or (Origin.ASSUMED if self.finding else Origin.IMPORTED)

    @property
    def imported_label(self) -> Label | None:
        """Return the file's label, if the people who made the corpus gave it."""
        return self.label if self.label_origin is Origin.IMPORTED else None

    @property
    def counted_label(self) -> Label | None:
        """Return the file's label, unless it is a prediction."""
        return None if self.origin is Origin.PREDICTED else self.label


def metadata_of(rows: Iterable[SourceRow]) -> dict[str, str]:
    """Return what the files say of an instance, as text. Where they differ, the last one wins."""
    return {name: text for row in rows for name, e in row.metadata if (text := _as_text(e))}


def _as_text(value: object) -> str:
    if isinstance(value, list) and not any(isinstance(each, list | dict) for each in value):
        return "; ".join(map(_as_text, value))
    if isinstance(value, float):
        return f"{value:.15g}"
    # A nested object is kept for the export, but is nothing to show or to count.
    return " ".join(str(value).split()) if isinstance(value, str | int) else ""


class Written(NamedTuple):
    """A label as an export writes it. The origin is given only if it is one of `UNCHECKED`."""

    label: Label | None = None
    origin: Origin | None = None


@dataclass(frozen=True)
class KnownFile:
    """A file that the project has written, or has read without keeping it as a source."""

    # `id` is a hash of its bytes, and `place` a hash of its path.
    id: str
    place: str = ""
    name: str = ""
    format: str = ""
    # If any of its labels is `UNCHECKED`, this has all of them, by `Instance.export_key`.
    labels: Mapping[str, Written] = field(default_factory=dict)
