"""Reads and writes a `.pie` file. One thread owns it."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self

from sqlite_utils import Database

from pie_annotator.domain import Event, Instance, Source, SourceRow
from pie_annotator.errors import StorageError
from pie_annotator.store import rows, schema
from pie_annotator.store.files import write_files

_BUSY_MILLISECONDS = 10_000
_SETTINGS = (
    "foreign_keys = ON",
    "trusted_schema = OFF",
    "synchronous = EXTRA",
    # Some builds would overwrite each replaced model with zeros, while the window waits.
    "secure_delete = OFF",
)
_NOT_A_PROJECT = "this is not a PIE Annotator project. Choose a .pie file."
_DAMAGED = "the project file is damaged. Open a backup copy of it."
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space and try again.",
    sqlite3.SQLITE_READONLY: "the project or its folder is read-only. Copy it to another folder.",
    sqlite3.SQLITE_CANTOPEN: "the project cannot be opened. Check its folder's permissions.",
    sqlite3.SQLITE_BUSY: "another program is using the project. Try again when it is done.",
    sqlite3.SQLITE_IOERR: "the disk refused the operation. It may be full or disconnected.",
    sqlite3.SQLITE_NOTADB: _NOT_A_PROJECT,
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
}


class SavedModel(NamedTuple):
    number: int
    id: str
    reason: str
    # Of the whole file, of which the project may hold only the start.
    size: int


class ProjectFile:
    def __init__(self, path: Path) -> None:
        if not path.is_file():
            cause = _NOT_A_PROJECT if path.exists() else "there is no such project. Check the name."
            raise StorageError(f"{path}: {cause}")
        self.path = path
        self._seen_version: int | None = None
        with self._explained():
            self._db = Database(path, execute_plugins=False)
        try:
            self._check_and_migrate()
        except BaseException:
            self.close()
            raise

    @classmethod
    def create(cls, path: Path) -> Self:
        """Built in memory, so that a half-made project never stands under its name."""
        if path.exists():
            raise StorageError(f"{path}: there is a file of that name already. Choose another.")
        with Database(memory=True, execute_plugins=False) as db:
            schema.migrations.apply(db)
            write_files({path: db.conn.serialize()})
        return cls(path)

    def close(self) -> None:
        self._db.close()

    def _check_and_migrate(self) -> None:
        with self._explained():
            if self._pragma("application_id") != schema.APPLICATION_ID:
                raise StorageError(f"{self.path}: {_NOT_A_PROJECT}")
            if self._pragma("user_version") > schema.VERSION:
                raise StorageError(
                    f"{self.path}: a newer PIE Annotator saved this project. Update to open it."
                )
            for setting in _SETTINGS:
                self._db.execute(f"PRAGMA {setting}")
            if schema.migrations.pending(self._db):
                schema.migrations.apply(self._db)

    def _pragma(self, name: str) -> int:
        return int(self._db.execute(f"PRAGMA {name}").fetchall()[0][0])

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            cause = _CAUSES.get(code, f"the project cannot be used ({error}).")
            raise StorageError(f"{self.path}: {cause} Nothing was changed.") from error

    @contextmanager
    def transaction(self, *, write: bool = True) -> Iterator[None]:
        """All or nothing. A writer takes its lock first, so that what it reads stays true."""
        with self._explained():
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
        with self._explained():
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
        # A list, because a half-read query keeps its lock.
        with self._explained():
            return list(self._db.query(sql, values))

    def _all(self, table: str, skip: int = 0) -> list[dict[str, Any]]:
        """Rows of these tables are never deleted, so positions count from 1 without gaps."""
        return self._select(f"SELECT * FROM {table} WHERE position > ? ORDER BY position", skip)

    def _insert(self, table: str, records: Iterable[Mapping[str, Any]]) -> None:
        # `insert_all` inspects the schema on each call, which a key press has no time for.
        records = list(records)
        if records:
            names = list(records[0])
            columns, values = ", ".join(names), ", ".join(f":{name}" for name in names)
            self._db.conn.executemany(f"INSERT INTO {table} ({columns}) VALUES ({values})", records)

    def instances(self, skip: int = 0) -> list[Instance]:
        return [rows.to_instance(row) for row in self._all("instances", skip)]

    def source_rows(self, skip: int = 0) -> list[SourceRow]:
        return [rows.to_source_row(row) for row in self._all("source_rows", skip)]

    def events(self, skip: int = 0) -> list[Event]:
        return [rows.to_event(row) for row in self._all("events", skip)]

    def sources(self) -> list[Source]:
        sql = "SELECT id, name, corpus, format, encoding, split FROM sources ORDER BY position"
        return [rows.to_source(row) for row in self._select(sql)]

    def source_data(self, source: str) -> bytes:
        return bytes(self._select("SELECT data FROM sources WHERE id = ?", source)[0]["data"])

    def settings(self) -> dict[str, Any]:
        saved = self._select("SELECT * FROM settings")
        return {row["key"]: json.loads(row["value"]) for row in saved}

    def saved_models(self) -> list[SavedModel]:
        sql = "SELECT number, id, reason, size FROM models ORDER BY number"
        return [SavedModel(**row) for row in self._select(sql)]

    def model_data(self, number: int) -> bytes:
        return bytes(self._select("SELECT data FROM models WHERE number = ?", number)[0]["data"])

    def add_source(self, source: Source, data: bytes) -> None:
        self._insert("sources", [rows.from_source(source, data)])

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

    def save_settings(self, settings: Mapping[str, Any]) -> None:
        records = [{"key": key, "value": json.dumps(value)} for key, value in settings.items()]
        self._db.table("settings").insert_all(records, replace=True)

    def add_model(self, model: SavedModel, data: bytes) -> None:
        self._insert("models", [model._asdict() | {"data": data}])

    def change_model_reason(self, number: int, reason: str) -> None:
        self._db.execute("UPDATE models SET reason = ? WHERE number = ?", [reason, number])

    def delete_model(self, number: int) -> None:
        self._db.execute("DELETE FROM models WHERE number = ?", [number])
