"""Looks words up in fastText's `.bin` and `.vec` files, gzipped or not.

The libraries for these load the whole file, which for German takes more memory than a laptop
has. This reads only the rows that are asked for.
"""

import gzip
import struct
import unicodedata
import zlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from io import SEEK_CUR, BufferedReader
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Progress
from pie_annotator.errors import ModelError
from pie_annotator.formats.limits import MAX_LINE_LENGTH
from pie_annotator.i18n import tr

Vector = NDArray[np.float32]

_GZIP = b"\x1f\x8b"
_MAGIC = struct.pack("<i", 793712314)
_ROWS_A_REPORT = 2000
_STAGE = tr("Reading word vectors")


class _Layout(NamedTuple):
    buckets: int
    shortest: int
    longest: int


def read_vectors(path: Path, words: Collection[str], progress: Progress) -> dict[str, Vector]:
    """Return the words' vectors. A `.vec` lacks some words; a `.bin` builds them from subwords."""
    with _opened(path) as (file, raw):
        size = path.stat().st_size

        def report(stage: str, done: int = 0, total: int = 0) -> None:
            progress(stage, raw.tell(), size)

        if file.peek(len(_MAGIC)).startswith(_MAGIC):
            vectors = _read_bin(path, file, words, report)
        else:
            vectors = _read_vec(path, file, words, report)
    if not all(np.isfinite(each).all() for each in vectors.values()):
        raise ModelError(
            tr("{path}: some vectors are not numbers. The file may be damaged.", path=path)
        )
    return vectors


@contextmanager
def _opened(path: Path) -> Iterator[tuple[BufferedReader, BufferedReader]]:
    try:
        with ExitStack() as files:
            raw = file = files.enter_context(path.open("rb"))
            if raw.peek(len(_GZIP)).startswith(_GZIP):
                file = files.enter_context(BufferedReader(gzip.GzipFile(fileobj=raw)))
            yield file, raw
    except (EOFError, ValueError, struct.error, zlib.error, gzip.BadGzipFile) as error:
        raise ModelError(
            tr("{path}: the file is damaged or cut short. Fetch it again.", path=path)
        ) from error
    except OSError as error:
        raise ModelError(
            tr("{path}: the vectors cannot be read ({cause}).", path=path, cause=error.strerror)
        ) from error


def _read_vec(
    path: Path, file: BufferedReader, words: Collection[str], progress: Progress
) -> dict[str, Vector]:
    # Compare words as bytes, since real files hold a few words that are not UTF-8.
    wanted = {unicodedata.normalize(f, w).encode(): w for w in words for f in ("NFD", "NFC")}
    read = iter(lambda: file.readline(MAX_LINE_LENGTH), b"")
    lines = filter(bytes.strip, read)
    first = next(lines, b"").removeprefix(b"\xef\xbb\xbf")
    # GloVe leaves this header out.
    announced = list(map(int, first.split())) if b"".join(first.split()).isdigit() else []
    if len(announced) == 2:
        first = next(lines, b"")
    try:
        size = len(np.array(first.split()[1:], np.float32))
    except ValueError:
        size = 0
    if size < 2 or announced[1:] not in ([], [size]):
        raise ModelError(
            tr(
                "{path}: these are not word vectors that can be read. Choose a fastText .bin or "
                ".vec file.",
                path=path,
            )
        )
    vectors, number = {}, 0
    for number, line in enumerate(chain([first], lines), start=1):
        if not number % _ROWS_A_REPORT:
            progress(_STAGE)
        word, *values = line.split(maxsplit=1)
        if word in wanted:
            vectors[wanted[word]] = np.array(b"".join(values).split(), np.float32).reshape(size)
    if announced and number < announced[0]:
        raise EOFError
    return vectors


def _unpack(file: BufferedReader, layout: str) -> tuple[Any, ...]:
    return struct.unpack(layout, file.read(struct.calcsize(layout)))


def _read_bin(
    path: Path, file: BufferedReader, words: Collection[str], progress: Progress
) -> dict[str, Vector]:
    _, version, *arguments = _unpack(file, "<14id")
    layout = _Layout(*arguments[8:11])
    entries, known, _, _, pruned = _unpack(file, "<3i2q")
    wanted, rows = {word.encode(): word for word in words}, defaultdict(list)
    for number in range(entries):
        if not number % _ROWS_A_REPORT:
            progress(_STAGE)
        if (entry := _entry(file)) in wanted and number < known:
            rows[number].append(wanted[entry])
    file.seek(8 * max(pruned, 0), SEEK_CUR)
    quantised, height, size = _unpack(file, "<?2q")
    if quantised or version not in (11, 12):
        raise ModelError(
            tr(
                "{path}: this fastText model is compressed, or of another version. Choose a "
                "fastText .bin or .vec file.",
                path=path,
            )
        )
    if height != known + layout.buckets or size != arguments[0]:
        raise EOFError
    for word in words:
        for bucket in _buckets(word, layout):
            rows[known + bucket].append(word)
    start, parts = file.tell(), defaultdict(list)
    # Read rows in order, since gzip only seeks forwards. The last row shows that the file is whole.
    for done, row in enumerate(sorted({*rows, height - 1})):
        if not done % _ROWS_A_REPORT:
            progress(_STAGE)
        file.seek(start + 4 * size * row)
        vector = np.frombuffer(file.read(4 * size), "<f4").reshape(size)
        for word in rows.get(row, ()):
            parts[word].append(vector)
    return {word: np.mean(each, axis=0) for word, each in parts.items()}


def _entry(file: BufferedReader) -> bytes:
    """Read a dictionary entry and return its word. A zero ends it; its count and type follow."""
    word = b""
    while (end := (ahead := file.peek()).find(0)) < 0:
        if not ahead:
            raise EOFError
        word += file.read(len(ahead))
    return word + file.read(end + 10)[:end]


def _buckets(word: str, layout: _Layout) -> Iterator[int]:
    """Yield the bucket of each character n-gram of the word, by fastText's variant of FNV-1a."""
    letters = [each.encode() for each in f"<{word}>"]
    for start in range(len(letters) if layout.buckets else 0):
        code = 2166136261
        for length, letter in enumerate(letters[start : start + layout.longest], start=1):
            for byte in letter:
                # The bytes count as signed.
                code = (code ^ (byte if byte < 128 else byte - 256)) * 16777619 % 2**32
            lone_bracket = length == 1 and start in (0, len(letters) - 1)
            if length >= layout.shortest and not lone_bracket:
                yield code % layout.buckets
