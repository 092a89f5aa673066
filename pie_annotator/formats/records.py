"""What every format reads into and writes from, and how instances get their ids."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from pie_annotator.domain import Instance, Label, Origin, SourceRow, Split, digest, name_key
from pie_annotator.errors import CorpusError
from pie_annotator.formats.labels import origin_mark
from pie_annotator.formats.read_options import ReadContext
from pie_annotator.formats.text import Document, Span
from pie_annotator.i18n import tr

MAX_TOKENS = 2000
_TOO_LONG = tr("the instance has more than {most:,} tokens. Shorten it.", most=MAX_TOKENS)
# A JSON string or a cell may hold these, and no line of a corpus can.
_UNFIT = re.compile("[\t\r\n\0]|([\ud800-\udfff])")
_Item = TypeVar("_Item")

# A row's part and line.
Place = tuple[int, int]


class RowError(Exception):
    """What is wrong with one row, for a reader that knows where it stands."""


@dataclass(frozen=True)
class Record:
    """One instance as a reader finds it, before it has an id."""

    line: int
    source_id: str
    idiom: str
    tokens: Sequence[str]
    components: tuple[int, ...]
    sentence: range
    label: Label | None
    # In the file's text, without the last line's end.
    span: Span = (0, 0)
    label_cells: tuple[tuple[int, int], ...] = ()
    pos_tags: tuple[str, ...] | None = None
    stated_text: str | None = None
    votes: tuple[Label | None, ...] = ()
    context_judgements: tuple[bool | None, ...] = ()
    part: int = 0
    split: Split | None = None
    # The file says that no person has given the label.
    origin: Origin | None = None

    def has_tokens(self, tokens: Sequence[str]) -> bool:
        return tuple(map(fit, self.tokens)) == tuple(tokens)

    def is_of(self, idiom: str) -> bool:
        return fit(" ".join(self.idiom.split())) == idiom


class Answer(NamedTuple):
    """What one row of our own table says, once it has come back."""

    place: Place
    id: str
    label: Label | None
    exported: Label | None
    origin: str
    comment: str
    # The model's label, if the table shows it.
    predicted: Label | None
    # Whether the table still has its column of exported labels.
    states_export: bool
    # It is the same in every version of one exported table.
    export: str

    @property
    def is_work(self) -> bool:
        return bool(self.comment) or self.label not in (None, self.exported)


class Entry(NamedTuple):
    """An instance to write afresh."""

    instance: Instance
    label: Label | None
    split: Split | None = None
    # For a table, by heading: what the project knows of it, and its source's other columns.
    details: Mapping[str, str | float] = {}
    extras: Mapping[str, Any] = {}
    # It is given only where no person has given the label.
    origin: Origin | None = None


@dataclass(frozen=True)
class Outcome:
    """Of one row. One that was marked by hand has the place of the record that it goes after."""

    row: SourceRow
    # None where it is left out.
    instance: Instance | None
    label: Label | None
    # Whether more than its label differs from what the file has.
    mended: bool
    # It is given only where no person has given the label.
    origin: Origin | None = None

    @property
    def changed(self) -> bool:
        return self.mended or self.label != self.row.label or bool(self.origin or self.row.origin)

    @property
    def mark(self) -> str:
        return origin_mark(self.label, self.origin)


@dataclass(frozen=True)
class Corrections:
    """What has become of one source file's instances."""

    outcomes: Sequence[Outcome]
    layout: str = ""
    # Only some of the file is wanted.
    partial: bool = False
    # For the report. The format adds to them.
    notes: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    ending: str
    # A bad row is yielded as its error, so that all of them can be listed.
    read: Callable[[Document, ReadContext], Iterator[Record | Answer | CorpusError]]
    write: Callable[[Sequence[Entry]], bytes]
    patch: Callable[[Document, Corrections], bytes]
    # What a file written from other sources cannot hold.
    omits: str
    # Whether `write` keeps everything that `read` finds.
    rewrites_whole: bool = False
    keeps_context: bool = True
    is_table: bool = False
    # Whether it has room to say that no person has given a label.
    marks_origins: bool = True
    # What becomes of the labels that it lacks, and those whose instances it cannot hold at all.
    losses: Mapping[Label | None, str] = field(default_factory=dict)
    drops: tuple[Label | None, ...] = ()
    # A file's other columns, given its layout. None where it has no room for any.
    extras: Callable[[Document, str], Mapping[Place, Mapping[str, Any]]] | None = None


def attempts(
    items: Iterable[_Item], read: Callable[[_Item], Record]
) -> Iterator[Record | CorpusError]:
    for item in items:
        try:
            yield read(item)
        except CorpusError as error:
            yield error


def check_size(tokens: Sequence[object]) -> None:
    if len(tokens) > MAX_TOKENS:
        raise RowError(_TOO_LONG)


def check_runaway(document: Document, line: int, rows: Sequence[object]) -> None:
    """So many rows of tokens are no slip in one instance, and the file is not worth reading on."""
    if len(rows) > 10 * MAX_TOKENS:
        raise document.error(line, _TOO_LONG)


class Ids:
    """Tells equal instances apart by their order. Projects rest on these ids: never change them."""

    def __init__(self) -> None:
        self._seen: Counter[str] = Counter()

    def next(
        self, source_id: str, idiom: str, tokens: Sequence[str], components: Sequence[int]
    ) -> str:
        self._seen[content := _content(source_id, idiom, tokens, components)] += 1
        return digest(content, self._seen[content] - 1)


def instance_id(instance: Instance, ordinal: int) -> str:
    """What `Ids` gives to that one of several equal instances."""
    parts = instance.source_id, instance.idiom, instance.tokens, instance.components
    return digest(_content(*parts), ordinal)


def _content(source_id: str, idiom: str, tokens: Sequence[str], components: Sequence[int]) -> str:
    return digest(source_id, name_key(idiom), tokens, components)


def identify(records: Iterable[Record], source: str) -> Iterator[tuple[Instance, SourceRow]]:
    ids = Ids()
    for record in records:
        source_id, idiom = fit(record.source_id), fit(" ".join(record.idiom.split()))
        tokens = tuple(record.tokens)
        if fit(text := " ".join(tokens)) != text:
            tokens = tuple(map(fit, tokens))
        instance = Instance(
            id=ids.next(source_id, idiom, tokens, record.components),
            source_id=source_id,
            idiom=idiom,
            tokens=tokens,
            components=record.components,
            sentence=record.sentence,
            pos_tags=record.pos_tags,
            stated_text=record.stated_text,
        )
        yield (
            instance,
            SourceRow(
                instance_id=instance.id,
                source=source,
                line=record.line,
                label=record.label,
                label_cells=record.label_cells,
                votes=record.votes,
                context_judgements=record.context_judgements,
                part=record.part,
                split=record.split,
                origin=record.origin,
            ),
        )


def composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def fit(text: str) -> str:
    """To be a token or a name."""
    return _UNFIT.sub(lambda unfit: "\ufffd" if unfit[1] else " ", composed(text))
