"""Decodes a corpus file, and writes it back with only the edited cells changed."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pie_annotator.errors import CorpusError, UnknownFormatError, why_unreadable
from pie_annotator.formats.limits import (
    LINE_TOO_LONG,
    MAX_LINE_LENGTH,
    blocks,
    check_file_size,
    check_lines,
    check_workbook,
)
from pie_annotator.i18n import tr

# Other white space is left out: it includes C1 controls, which real corpora have as tokens.
SPACES = " \u00a0\u2009\u202f"

# `splitlines` would also split at U+0085, which real corpora have inside lines.
_LINE = re.compile(r"([^\r\n]*)(?:\r*\n|\r|\Z)")
LINE_END = re.compile(r"\r*\n|\r")
_ZIP, OLD_OFFICE, _GZIP = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"
# Programs write a whole array on one line.
_JSON_ARRAY = re.compile(rb'(?:\xef\xbb\xbf)?(?:\{"\w+": ?)?\[\{"')
_SAMPLE_BYTES = 4096
_NOT_TEXT = tr("this is not a text file. Save it as .xlsx, or as text in UTF-8.")
_QUOTED = re.compile(r'"(?! )(?:[^"]|"")*+"')
BYTE_ORDER_MARK = "\ufeff"
# These codecs keep a byte-order mark in the text. UTF-32's begins with UTF-16's, so it comes first.
_UNICODE = ("utf-8", "utf-32le", "utf-32be", "utf-16le", "utf-16be")
_WESTERN = ("cp1252", "iso8859-1", "mac-roman", "cp850")
_OTHERS = (
    *("cp1250", "iso8859-2", "cp1254", "cp1257"),
    *("cp1251", "koi8-r", "cp866", "mac-cyrillic"),
    *("cp1253", "cp1255", "cp1256", "cp874"),
    *("gb18030", "big5", "cp932", "euc-jp", "cp949"),
)
# One of the others must be this many times as likely, or "ins Gras beißen" is taken for Turkish.
_LEAD = 1.5
_NOT_ASCII = re.compile(rb"[^\x01-\x7f]")

Span = tuple[int, int]
Edit = tuple[Span, str]


class Cell(NamedTuple):
    """A tab-separated value without its padding, and where it stands in the file's text."""

    text: str
    start: int

    @property
    def span(self) -> Span:
        return self.start, self.start + len(self.text)


class Line(NamedTuple):
    number: int
    start: int
    text: str

    @property
    def blank(self) -> bool:
        return not self.text.strip()

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def cells(self) -> list[Cell]:
        """Return the cells, without the empty ones that spreadsheets add at the end."""
        cells, start = [], self.start
        for raw in self.text.rstrip().split("\t"):
            cells.append(Cell(raw.strip(SPACES), start + len(raw) - len(raw.lstrip(SPACES))))
            start += len(raw) + 1
        return cells


@dataclass(frozen=True)
class Document:
    """A corpus file, held both as bytes and as decoded text."""

    path: Path
    data: bytes
    # Both are empty for a workbook.
    encoding: str
    text: str

    @classmethod
    def of(cls, path: Path, data: bytes, encoding: str) -> "Document":
        """Decode a file. A byte-order mark stays in the text, so that encoding restores it."""
        return cls(path, data, encoding, data.decode(encoding) if encoding else "")

    def lines(self) -> Iterator[Line]:
        for number, match in enumerate(_LINE.finditer(self.text), start=1):
            if len(match[1]) > MAX_LINE_LENGTH:
                raise self.error(number, LINE_TOO_LONG)
            # Files joined with `cat` or `copy` have a mark at the start of each part.
            text = match[1].lstrip(BYTE_ORDER_MARK)
            yield Line(number, match.end(1) - len(text), text)

    def error(self, line: int | None, cause: object, sheet: str = "") -> CorpusError:
        return CorpusError(self.path, str(cause), line, sheet)

    @property
    def line_end(self) -> str:
        found = LINE_END.search(self.text)
        return found[0] if found else "\n"

    def part(self, span: Span) -> "Document":
        return Document(self.path, b"", self.encoding, self.text[slice(*span)])

    def edited(self, edits: Iterable[Edit]) -> str:
        parts, position = [], 0
        for (start, end), replacement in sorted(edits):
            parts += [self.text[position:start], replacement]
            position = end
        return "".join([*parts, self.text[position:]])

    def patched(self, edits: Sequence[Edit]) -> bytes:
        """Return the file's bytes with the edits applied to its text."""
        try:
            return self.edited(edits).encode(self.encoding) if edits else self.data
        except UnicodeEncodeError as error:
            raise self.error(
                None,
                tr(
                    "its encoding, {encoding}, has no “{sign}”. Rename the idiom that has it, or "
                    "export in another format.",
                    encoding=self.encoding,
                    sign=error.object[error.start],
                ),
            ) from error


def choose_encoding(place: Path | str, data: bytes, named: str | None) -> str:
    """Returns the encoding that a byte-order mark states, or else the named or the detected one."""
    marked = (each for each in _UNICODE if data.startswith(BYTE_ORDER_MARK.encode(each)))
    chosen = next(marked, named) or _detected(data) or "utf-8"
    try:
        b"test".decode(chosen, "ignore")
    except LookupError as error:
        raise CorpusError(
            place, tr("there is no encoding {encoding!r}. Try utf-8.", encoding=named)
        ) from error
    return chosen


def is_unicode(encoding: str) -> bool:
    """Tell whether a file's letters need no check. A workbook has "" as its encoding."""
    return not encoding or encoding.lower().startswith(("utf", "ascii"))


def _detected(data: bytes) -> str | None:
    """Returns None for plain ASCII, which is read as UTF-8 so that it can take any correction."""
    # It is imported here, because it is slow to load and only reading a file needs it.
    import chardet

    if not (first := _NOT_ASCII.search(data)):
        return None
    # chardet weighs only the first 16 KB, so begin near the first letter that tells it something.
    start = max(first.start() // 1024 - 1, 0) * 1024

    found = chardet.detect_all(
        data[start:],
        ignore_threshold=True,
        max_bytes=len(data),
        include_encodings=_UNICODE + _WESTERN + _OTHERS,
        prefer_superset=True,
        compat_names=False,
    )
    best = max(found, key=lambda e: e["confidence"] / (_LEAD if e["encoding"] in _OTHERS else 1))
    return best["encoding"]


def open_document(path: Path, encoding: str | None = None) -> Document:
    try:
        # A pipe can be read only once.
        if path.is_file():
            _check_before_reading(path, encoding)
        with path.open("rb") as file:
            data = b"".join(blocks(path, file))
    except OSError as error:
        raise CorpusError(path, why_unreadable(error)) from error
    if not data:
        raise UnknownFormatError(path, tr("the file is empty."))
    if data.startswith((_ZIP, OLD_OFFICE)):
        return Document.of(path, data, "")
    chosen = choose_encoding(path, data, encoding)
    try:
        document = Document.of(path, data, chosen)
    except UnicodeError as error:
        refusal = CorpusError if encoding else UnknownFormatError
        cause = tr("this is not {encoding} text. Name its encoding.", encoding=chosen)
        raise refusal(path, cause) from error
    if "\0" in document.text:
        raise UnknownFormatError(path, _NOT_TEXT)
    return document


def _check_before_reading(path: Path, encoding: str | None) -> None:
    """Refuse a file that exceeds a limit or is not text, without loading it whole."""
    check_file_size(path, path.stat().st_size)
    with path.open("rb") as file:
        start = file.read(_SAMPLE_BYTES)
        file.seek(0)
        if start.startswith(_ZIP):
            check_workbook(path, file)
        elif start.startswith(OLD_OFFICE):
            return
        elif start.startswith(_GZIP):
            raise UnknownFormatError(path, tr("the file is compressed. Unpack it first."))
        elif _has_nulls(start, choose_encoding(path, start, encoding)):
            raise UnknownFormatError(path, _NOT_TEXT)
        elif not _JSON_ARRAY.match(start):
            check_lines(path, file)


def _has_nulls(start: bytes, encoding: str) -> bool:
    try:
        return "\0" in start.decode(encoding, "ignore")
    except UnicodeError:
        # Decoding the whole file says what is wrong.
        return False


def unquoted(cell: str) -> str:
    """Takes off the quotes that spreadsheets put around a cell.

    Corpora have cells that begin with a quotation mark of their own, but there it is a token
    and a space follows it.
    """
    return cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell


def quoted_if_need_be(cell: str) -> str:
    """Quote a cell only if `unquoted` would otherwise change it."""
    return cell if unquoted(cell) in (cell, "") else quoted(cell)


def quoted(cell: str) -> str:
    return '"{}"'.format(cell.replace('"', '""'))
