"""KONVENS 2021 TSV: id, idiom, label, and text with `<b>` around each component."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from pie_annotator.domain import Instance, Label
from pie_annotator.formats.labels import is_label, read_label
from pie_annotator.formats.records import Format, Record
from pie_annotator.formats.sentences import target_sentence
from pie_annotator.formats.text import SPACES, Cell, Document, Line, unquoted

_SPELLINGS = {
    Label.LITERAL: "literally",
    Label.FIGURATIVE: "figuratively",
    Label.BOTH: "both",
    Label.UNDECIDABLE: "undecidable",
    None: "NONE",
}
_MARK = re.compile(r"(</?b>)", re.IGNORECASE)
_WORD = re.compile(f"[^{SPACES}]+")
_COLUMNS = "id, idiom, label and text"


def _recognises(line: Line) -> bool:
    cells = line.cells()
    return len(cells) >= 3 and any(_MARK.search(cell.text) for cell in cells[2:])


def _read(document: Document) -> Iterator[Record]:
    lines = [line for line in document.lines() if not line.blank]
    preamble = list(takewhile(lambda line: _is_title(line) or _is_header(line.cells()), lines))
    # Without a header below it, a line of two cells is an instance that is cut short.
    if not (preamble and _is_header(preamble[-1].cells())):
        preamble = list(takewhile(lambda line: len(line.cells()) == 1, preamble))
    # Files that were joined repeat theirs.
    passed_over = {line.text for line in preamble}
    for line in lines:
        if line.text not in passed_over:
            yield _record(line, document)


def _is_header(cells: Sequence[Cell]) -> bool:
    """A name for each column. An instance has a label, or a sentence for its text."""
    return (
        len(cells) == 4
        and not is_label(cells[2].text)
        and not (" " in cells[3].text and cells[3].text.endswith((".", "!", "?")))
        and not any(_MARK.search(cell.text) or len(cell.text.split()) > 3 for cell in cells)
    )


def _is_title(line: Line) -> bool:
    return len(line.cells()) <= 2 and not _MARK.search(line.text)


def _record(row: Line, document: Document) -> Record:
    cells, line = row.cells(), row.number
    if len(cells) != 4:
        raise document.error(
            line, f"expected 4 columns with tabs between them ({_COLUMNS}), found {len(cells)}."
        )
    source_id, idiom, label, text = (unquoted(cell.text).strip() for cell in cells)
    if _MARK.search(source_id + idiom + label):
        raise document.error(line, f"the columns must be {_COLUMNS}, in that order.")
    if not idiom:
        raise document.error(line, "the idiom column is empty. Name the idiom there.")
    tokens, components = _tokenise(text, document, line)
    return Record(
        line=line,
        span=(row.start, row.end),
        source_id=source_id,
        idiom=idiom,
        tokens=tokens,
        components=components,
        sentence=target_sentence(tokens, components),
        label=read_label(label, document, line),
        label_cells=(cells[2].span,),
    )


def _tokenise(text: str, document: Document, line: int) -> tuple[list[str], tuple[int, ...]]:
    """Splits at spaces, and at a mark unless it stands inside a word (`ge<b>fallen</b>`)."""
    tokens: list[str] = []
    components: set[int] = set()
    marked, before = False, ""
    for index, piece in enumerate(_MARK.split(text)):
        if index % 2:
            opens = piece.lower() == "<b>"
            if opens and marked:
                break
            if not opens and not marked:
                raise document.error(line, "a </b> has no <b> before it. Add the <b>.")
            marked = opens
        elif piece:
            for word in _WORD.finditer(piece):
                if word.start() == 0 and before.isalnum() and piece[0].isalnum():
                    tokens[-1] += word[0]
                else:
                    tokens.append(word[0])
                if marked:
                    components.add(len(tokens) - 1)
            before = piece[-1]
    if marked:
        raise document.error(line, "a <b> is not closed. Add </b> after the idiom's word.")
    if not components:
        raise document.error(line, "no word is marked. Put <b> and </b> around the idiom's words.")
    return tokens, tuple(sorted(components))


def _marked(tokens: Sequence[str], components: Sequence[int]) -> str:
    words = enumerate(map(_without_marks, tokens))
    return " ".join(f"<b>{word}</b>" if index in components else word for index, word in words)


def _without_marks(text: str) -> str:
    """What looks like a mark would be read back as one."""
    return _MARK.sub(lambda mark: f"&lt;{mark[0][1:]}", text)


def _write(instance: Instance, label: Label | None) -> str:
    names = "\t".join(map(_without_marks, (instance.source_id, instance.idiom)))
    return f"{names}\t{_SPELLINGS[label]}\t{_marked(instance.tokens, instance.components)}\n"


def _mend(document: Document, instance: Instance, label: str, is_new: bool) -> str:
    line = next(document.lines())
    record, (_, idiom, old_label, text) = _record(line, document), line.cells()
    edits = [(old_label.span, label)]
    if not record.is_of(instance.idiom):
        edits.append((idiom.span, _without_marks(instance.idiom)))
    if record.components != instance.components:
        edits.append((text.span, _marked(record.tokens, instance.components)))
    return document.edited(edits)


KONVENS = Format(
    name="konvens",
    title="KONVENS TSV",
    ending=".tsv",
    spellings=_SPELLINGS,
    omits="lemmas, tags, the annotators' votes and context judgements",
    rewrites_whole=True,
    recognises=_recognises,
    read=_read,
    write=_write,
    mend=_mend,
    gap=1,
)
