"""Reads and writes a `.pie` file. One thread owns it."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import closing, contextmanager
from functools import partial
from operator import itemgetter
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeVar

from msgspec import convert
from sqlite_utils import Database

from pie_annotator.domain import Event, Handout, Instance, Source, SourceRow
from pie_annotator.errors import DamagedProjectError, StorageError
from pie_annotator.store import rows, schema
from pie_annotator.store.files import write_files

_Item = TypeVar("_Item")
_BUSY_MILLISECONDS = 10_000
_SETTINGS = (
    "foreign_keys = ON",
    "trusted_schema = OFF",
    "synchronous = EXTRA",
    # Some builds would overwrite each replaced model with zeros, while the window waits.
    "secure_delete = OFF",
)
_NOT_A_PROJECT = "this is not a PIE Annotator project. Choose a .pie file."
# SQLite would run what these hold, in place of a plain read or write.
_PROGRAMS = """SELECT name FROM sqlite_master WHERE type = 'trigger' OR (rootpage = 0 AND
    lower(name) IN ('settings', 'sources', 'instances', 'source_rows', 'events', 'models',
    'handouts', 'layouts', '_sqlite_migrations'))"""
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "the project or its folder is read-only. Copy it to another folder.",
    sqlite3.SQLITE_CANTOPEN: "the project cannot be opened. Check its folder's permissions.",
    sqlite3.SQLITE_BUSY: "another program is using the project. Try again when it is done.",
    sqlite3.SQLITE_IOERR: "the disk refused the operation. It may be full or disconnected.",
    sqlite3.SQLITE_NOTADB: _NOT_A_PROJECT,
}


class SavedModel(NamedTuple):
    number: int
    id: str
    reason: str
    # Of the whole file, of which the project may hold only the start.
    size: int


class ProjectFile:
    def __init__(self, path: Path, db: Database) -> None:
        self.path, self._db = path, db
        self._seen_version: int | None = None

    @classmethod
    def open(cls, path: Path) -> Self:
        _check_exists(path)
        with _explained(path):
            file = cls(path, Database(path, execute_plugins=False))
        with file._closed_on_error():
            file._check()
            file._migrate()
        return file

    @classmethod
    def copy_of(cls, path: Path) -> Self:
        """In memory and checked through. The file is only read, even if it needs a migration."""
        _check_exists(path)
        copy, address = cls(path, _in_memory()), f"{path.absolute().as_uri()}?mode=ro"
        with copy._closed_on_error(), _explained(path):
            with closing(sqlite3.connect(address, _BUSY_MILLISECONDS / 1000, uri=True)) as file:
                # With a read begun, the backup cannot wait for ever on someone who writes.
                file.execute("BEGIN")
                cls(path, Database(file, execute_plugins=False))._check()
                file.backup(copy._db.conn)
            if copy._db.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
                raise DamagedProjectError(path)
            copy._migrate()
        return copy

    @classmethod
    def draft(cls, path: Path) -> Self:
        """Empty and in memory, so that a half-made project never stands under its name."""
        file = cls(path, _in_memory())
        file._migrate()
        return file

    @classmethod
    def create(cls, path: Path) -> Self:
        if path.exists():
            raise StorageError(f"{path}: there is a file of that name already. Choose another.")
        with closing(cls.draft(path)) as draft:
            write_files({path: draft.as_bytes()})
        return cls.open(path)

    def as_bytes(self) -> bytes:
        return bytes(self._db.conn.serialize())

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _closed_on_error(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self.close()
            raise

    def _check(self) -> None:
        with _explained(self.path):
            if self._pragma("application_id") != schema.APPLICATION_ID:
                raise StorageError(f"{self.path}: {_NOT_A_PROJECT}")
            if self._pragma("user_version") > schema.VERSION:
                raise StorageError(
                    f"{self.path}: a newer PIE Annotator saved this project. Update to open it."
                )
            if self._db.execute(_PROGRAMS).fetchall():
                raise DamagedProjectError(self.path, "another program has added SQL code to it")

    def _migrate(self) -> None:
        with _explained(self.path):
            for setting in _SETTINGS:
                self._db.execute(f"PRAGMA {setting}")
            try:
                pending = schema.migrations.pending(self._db)
            except KeyError as error:
                raise DamagedProjectError(self.path) from error
            if pending:
                schema.migrations.apply(self._db)

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchall()[0][0])

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing. A writer takes its lock first, so that what it reads stays true."""
        with _explained(self.path):
            if self._db.conn.in_transaction:
                yield
                return
            self._db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
            try:
                yield
                self._db.commit()
            except BaseException:
                self._db.rollback()
                raise

    def changed_elsewhere(self, *, wait: bool) -> bool:
        """Whether another program has written since the last call."""
        with _explained(self.path):
            self._db.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS if wait else 0}")
            try:
                version = self._pragma("data_version")
            except sqlite3.OperationalError as error:
                if wait or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                return False
            finally:
                self._db.execute(f"PRAGMA busy_timeout = {_BUSY_MILLISECONDS}")
        changed, self._seen_version = version != self._seen_version, version
        return changed

    def _select(self, sql: str, *values: object) -> list[dict[str, Any]]:
        # A list, because a half-read query keeps its lock. `query` takes twice as long.
        with _explained(self.path):
            cursor = self._db.execute(sql, values)
            names = [column[0] for column in cursor.description]
            return [dict(zip(names, row, strict=False)) for row in cursor]

    def _read(self, make: Callable[[rows.Row], _Item], sql: str, *values: object) -> list[_Item]:
        try:
            return list(map(make, self._select(sql, *values)))
        except rows.NONSENSE as error:
            raise DamagedProjectError(self.path, "one of its entries cannot be read") from error

    def _all(self, make: Callable[[rows.Row], _Item], table: str, skip: int = 0) -> list[_Item]:
        """Rows of these tables are never deleted, so positions count from 1 without gaps."""
        return self._read(make, f"SELECT * FROM {table} WHERE position > ? ORDER BY position", skip)

    def _insert(self, table: str, records: Iterable[Mapping[str, Any]]) -> None:
        # `insert_all` inspects the schema on each call, which a key press has no time for.
        records = list(records)
        if records:
            names = list(records[0])
            columns, places = ", ".join(names), ", ".join("?" * len(names))
            sql = f"INSERT INTO {table} ({columns}) VALUES ({places})"
            self._db.conn.executemany(sql, map(itemgetter(*names), records))

    def instances(self, known: Mapping[str, Instance], skip: int = 0) -> list[Instance]:
        return self._all(partial(rows.to_instance, known), "instances", skip)

    def source_rows(self, skip: int = 0) -> list[SourceRow]:
        return self._all(rows.to_source_row, "source_rows", skip)

    def events(self, skip: int = 0) -> list[Event]:
        return self._all(rows.to_event, "events", skip)

    def handouts(self) -> list[Handout]:
        return self._all(rows.to_handout, "handouts")

    def sources(self) -> list[Source]:
        sql = """SELECT id, name, corpus, format, encoding, split, ifnull(layout, '') AS layout
            FROM sources LEFT JOIN layouts ON source = id ORDER BY position"""
        return self._read(rows.to_source, sql)

    def source_data(self, source: str) -> bytes:
        return self._read(_data, "SELECT data FROM sources WHERE id = ?", source)[0]

    def settings_as_saved(self) -> object:
        """Equal for as long as `settings` is, and far quicker to get."""
        return self._select("SELECT * FROM settings")

    def settings(self) -> dict[str, Any]:
        sql = "SELECT * FROM settings"
        return dict(self._read(lambda row: (row["key"], rows.read_json(row["value"])), sql))

    def saved_models(self) -> list[SavedModel]:
        sql = "SELECT number, id, reason, size FROM models ORDER BY number"
        return self._read(lambda row: convert(list(row.values()), SavedModel), sql)

    def model_data(self, number: int) -> bytes:
        return self._read(_data, "SELECT data FROM models WHERE number = ?", number)[0]

    def add_source(self, source: Source, data: bytes) -> None:
        self._insert("sources", [rows.from_source(source, data)])
        if source.layout:
            self._insert("layouts", [{"source": source.id, "layout": source.layout}])

    def add_instances(
        self, instances: Iterable[Instance], source_rows: Iterable[SourceRow]
    ) -> None:
        self._insert("instances", map(rows.from_instance, instances))
        self._insert("source_rows", map(rows.from_source_row, source_rows))

    def refile_source(self, source: Source) -> None:
        self._db.execute(
            "UPDATE sources SET corpus = ?, split = ? WHERE id = ?",
            [source.corpus, source.split, source.id],
        )

    def add_pos_tags(self, instances: Iterable[Instance]) -> None:
        self._db.conn.executemany(
            "UPDATE instances SET pos_tags = :pos_tags WHERE id = :id",
            map(rows.from_instance, instances),
        )

    def add_events(self, events: Iterable[Event]) -> None:
        self._insert("events", map(rows.from_event, events))

    def add_handouts(self, handouts: Iterable[Handout]) -> None:
        self._insert("handouts", map(rows.from_handout, handouts))

    def save_settings(self, settings: Mapping[str, Any]) -> None:
        records = [{"key": key, "value": json.dumps(value)} for key, value in settings.items()]
        self._db.table("settings").insert_all(records, replace=True)

    def add_model(self, model: SavedModel, data: bytes) -> None:
        self._insert("models", [model._asdict() | {"data": data}])

    def change_model_reason(self, number: int, reason: str) -> None:
        self._db.execute("UPDATE models SET reason = ? WHERE number = ?", [reason, number])

    def delete_model(self, number: int) -> None:
        self._db.execute("DELETE FROM models WHERE number = ?", [number])


def _in_memory() -> Database:
    return Database(memory=True, execute_plugins=False)


def _data(row: rows.Row) -> bytes:
    return bytes(memoryview(row["data"]))


def _check_exists(path: Path) -> None:
    if not path.is_file():
        cause = _NOT_A_PROJECT if path.exists() else "there is no such project. Check the name."
        raise StorageError(f"{path}: {cause}")


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the broken part of the file.
        raise DamagedProjectError(path) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _CAUSES:
            raise StorageError(f"{path}: {_CAUSES[code]} Nothing was changed.") from error
        if code in (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            raise DamagedProjectError(path, " ".join(str(error).split())[:80]) from error
        raise StorageError(
            f"{path}: the project cannot be used ({error}). Nothing was changed."
        ) from error
