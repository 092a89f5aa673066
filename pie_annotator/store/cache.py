"""Derived data that can always be computed again: parses, encodings and predictions."""

import sqlite3
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from pie_annotator.domain import digest
from pie_annotator.errors import StorageError
from pie_annotator.giving_way import unhurried
from pie_annotator.i18n import tr

_Result = TypeVar("_Result")
# These codes mean damage. The last two come from damage to the table's definition.
_DAMAGE = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_CONSTRAINT,
)
_SCHEMA = "CREATE TABLE IF NOT EXISTS entries (key TEXT PRIMARY KEY, value BLOB NOT NULL)"


class Cache:
    """The results of one producer, stored by content key in a file of their own.

    Each call connects anew, so any thread may use it and the file may be deleted at any time.
    An entry that is damaged counts as missing.
    """

    def __init__(self, folder: Path, kind: str, producer: str) -> None:
        self._path = folder / kind / f"{digest(producer)}.sqlite"

    @property
    def stamp(self) -> str:
        """A text that changes whenever the cache does, and is empty while there is none."""
        with suppress(OSError):
            status = self._path.stat()
            return f"{status.st_size} {status.st_mtime_ns}"
        return ""

    def get(self, keys: Iterable[str]) -> dict[str, bytes]:
        wanted = list(keys)

        def select(db: sqlite3.Connection) -> dict[str, bytes]:
            db.execute("BEGIN")
            sql = "SELECT CAST(value AS BLOB) FROM entries WHERE key = ?"
            found = ((key, data) for key in unhurried(wanted) for (data,) in db.execute(sql, [key]))
            return {
                key: value
                for key, data in found
                if data and _checksum(key, value := data[:-4]) == data[-4:]
            }

        try:
            return self._use(select) if self._path.exists() else {}
        except StorageError:
            return {}

    def put(self, values: Mapping[str, bytes]) -> None:
        sql = "INSERT OR REPLACE INTO entries VALUES (?, ?)"
        rows = [(key, value + _checksum(key, value)) for key, value in values.items()]
        self._use(lambda db: db.executemany(sql, rows))

    def clear(self) -> None:
        for ending in ("", "-journal"):
            # Windows refuses while another thread or program reads it.
            with suppress(OSError):
                Path(f"{self._path}{ending}").unlink()

    def _use(self, work: Callable[[sqlite3.Connection], _Result], *, retry: bool = True) -> _Result:
        """Run `work` in a transaction. If the file is damaged, delete it and try once more."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
                db.execute(_SCHEMA)
                return work(db)
        except (sqlite3.DatabaseError, OSError, UnicodeDecodeError) as error:
            damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
            if retry and (damaged or isinstance(error, UnicodeDecodeError)):
                self.clear()
                return self._use(work, retry=False)
            raise StorageError(
                tr(
                    "{folder}: the cache cannot be written ({cause}). "
                    "Check that the disk has space and that the folder is not read-only.",
                    folder=self._path.parent,
                    cause=error,
                )
            ) from error


def _checksum(key: str, value: bytes) -> bytes:
    """Return an entry's checksum, because SQLite does not notice damage inside a value."""
    return zlib.crc32(value, zlib.crc32(key.encode())).to_bytes(4)
