"""What every format reads into and writes from, and how instances get their ids."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from pie_annotator.domain import Instance, Label, SourceRow, digest, name_key
from pie_annotator.formats.text import Document, Line, Span

MAX_TOKENS = 2000


@dataclass(frozen=True)
class Record:
    """One instance as a reader finds it, before it has an id."""

    line: int
    # In the file's text, without the last line's end.
    span: Span
    source_id: str
    idiom: str
    tokens: Sequence[str]
    components: tuple[int, ...]
    sentence: range
    label: Label | None
    label_cells: tuple[tuple[int, int], ...]
    pos_tags: tuple[str, ...] | None = None
    stated_text: str | None = None
    votes: tuple[Label | None, ...] = ()
    context_judgements: tuple[bool | None, ...] = ()

    def has_tokens(self, tokens: Sequence[str]) -> bool:
        return tuple(map(_composed, self.tokens)) == tuple(tokens)

    def is_of(self, idiom: str) -> bool:
        return _composed(" ".join(self.idiom.split())) == idiom


@dataclass(frozen=True)
class Format:
    name: str
    title: str
    ending: str
    spellings: Mapping[Label | None, str]
    # What a file written from other sources cannot hold.
    omits: str
    # Whether `write` keeps everything that `read` finds.
    rewrites_whole: bool
    recognises: Callable[[Line], bool]
    read: Callable[[Document], Iterator[Record]]
    write: Callable[[Instance, Label | None], str]
    # One record's text, changed to hold that instance and that spelling of a label. With the
    # flag it is a new instance, of which the file's annotators have said nothing.
    mend: Callable[[Document, Instance, str, bool], str]
    # How many line ends stand between two records.
    gap: int


def identify(
    records: Iterable[Record], document: Document, source: str
) -> Iterator[tuple[Instance, SourceRow]]:
    equal_rows: Counter[str] = Counter()
    for record in records:
        if len(record.tokens) > MAX_TOKENS:
            raise document.error(
                record.line, f"the instance has more than {MAX_TOKENS:,} tokens. Shorten it."
            )
        source_id, idiom = _composed(record.source_id), _composed(" ".join(record.idiom.split()))
        tokens = tuple(map(_composed, record.tokens))
        content = digest(source_id, name_key(idiom), tokens, record.components)
        instance = Instance(
            id=digest(content, equal_rows[content]),
            source_id=source_id,
            idiom=idiom,
            tokens=tokens,
            components=record.components,
            sentence=record.sentence,
            pos_tags=record.pos_tags,
            stated_text=record.stated_text,
        )
        equal_rows[content] += 1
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
            ),
        )


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)
