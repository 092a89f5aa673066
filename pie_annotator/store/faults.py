"""Turns SQLite's errors into messages for the user."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pie_annotator.errors import DamagedProjectError, StorageError
from pie_annotator.i18n import tr


class NoProjectError(StorageError):
    """The file is not a project, or its header is destroyed."""

    def __init__(self, file: Path) -> None:
        super().__init__(
            tr("{file}: this is not a PIE Annotator project. Choose a .pie file.", file=file)
        )


class ReadOnlyProjectError(StorageError):
    """The project can be read, but not changed."""


def check_exists(path: Path) -> None:
    if path.exists() and not path.is_file():
        raise NoProjectError(path)
    if not path.exists():
        raise StorageError(tr("{file}: there is no such project. Check the name.", file=path))


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turn SQLite's errors into a `StorageError` that names the cause and the remedy."""
    try:
        yield
    except UnicodeDecodeError as error:
        # SQLite's own message quotes the broken part of the file.
        raise DamagedProjectError(path) from error
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_NOTADB:
            raise NoProjectError(path) from error
        if code in (0, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
            raise DamagedProjectError(path, " ".join(str(error).split())[:80]) from error
        cause = _cause(code) or tr("the project cannot be used ({cause}).", cause=error)
        kind = ReadOnlyProjectError if code == sqlite3.SQLITE_READONLY else StorageError
        raise kind(tr("{file}: {cause} Nothing was changed.", file=path, cause=cause)) from error


def _cause(code: int) -> str | None:
    return {
        sqlite3.SQLITE_FULL: tr("the disk is full. Free some space and try again."),
        sqlite3.SQLITE_READONLY: tr(
            "the project or its folder is read-only. Copy it to another folder."
        ),
        sqlite3.SQLITE_CANTOPEN: tr(
            "the project cannot be opened. Check its folder's permissions."
        ),
        sqlite3.SQLITE_BUSY: tr("another program is using the project. Try again when it is done."),
        sqlite3.SQLITE_IOERR: tr("the disk refused the operation. It may be full or disconnected."),
    }.get(code)
