"""Copies of a project, and the events since the last one, in a folder of their own."""

import re
import sqlite3
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime, timedelta
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import Progress, no_progress
from pie_annotator.errors import StorageError
from pie_annotator.i18n import tr
from pie_annotator.store.backup_folders import Summary, claim, folder_of, summary_of
from pie_annotator.store.faults import explained
from pie_annotator.store.files import drafted
from pie_annotator.store.journal import EventFile, Journal
from pie_annotator.store.project_file import check_pages, read_only

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"
_NAME = re.compile(r"(\S+) (\w+)\.pie")
# Copy so few pages at a time that a label's commit does not notice the lock.
_PAGES_AT_ONCE = 256
_REST_AFTER_A_CHANGE_SECONDS = 1
_PIN = ".pinned"
_LATEST, _DAYS, _MONTHS = 5, 7, 6


class BackupError(StorageError):
    def __init__(self, folder: Path, cause: object) -> None:
        super().__init__(
            tr(
                "{folder}: no backup could be made ({cause}). Check that the disk has space and "
                "that the folder is not read-only.",
                folder=folder,
                cause=cause,
            )
        )


class Occasion(StrEnum):
    """The reason why a backup was made."""

    AUTOMATIC = "automatic"
    MIGRATION = "migration"
    MERGE = "merge"
    RESTORE = "restore"


class Backup(NamedTuple):
    time: datetime
    occasion: Occasion
    path: Path

    def summary(self) -> Summary | None:
        return summary_of(self.path)

    def instance_ids(self) -> set[str]:
        with suppress(sqlite3.Error), closing(read_only(self.path)) as db:
            return {id for (id,) in db.execute("SELECT id FROM instances")}
        return set()

    def count_labels(self) -> int | None:
        """Count all labels that were ever given, including undone and superseded ones."""
        with suppress(sqlite3.Error), closing(read_only(self.path)) as db:
            return int(
                db.execute("SELECT count(*) FROM events WHERE kind = 'judgement'").fetchone()[0]
            )
        return None


class Backups:
    """The backups and the journal of one project file."""

    def __init__(self, root: Path, project: Path) -> None:
        self.project = project.resolve()
        self.folder = folder_of(root, self.project)
        self.journal = Journal(self.folder)
        # These are the events that an older copy lacks, until the user decides what to do.
        self.missing = EventFile(self.folder / "missing.events")

    def follow_project(self) -> None:
        """Note where the project is now. If that fails, the next backup fails too and says why."""
        with suppress(OSError):
            claim(self.folder, self.project)

    def all(self) -> list[Backup]:
        """Return the backups, the latest first."""
        found = []
        for path in self.folder.glob("*.pie"):
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.name):
                    made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made, Occasion(named[2]), path))
        return sorted(found, reverse=True)

    def make(self, occasion: Occasion, progress: Progress = no_progress) -> Backup:
        """Make a backup, on any thread. A damaged copy is dropped, so it displaces no good one."""
        # Date it after the last one, even if the clock has been put back.
        now = max([datetime.now(UTC), *(e.time + timedelta(microseconds=1) for e in self.all())])
        backup = Backup(now, occasion, self.folder / f"{now:{_STAMP}} {occasion}.pie")
        with self._draft(backup.path) as draft:
            self._copy(draft, progress)
        self.journal.turn()
        for old in _outdated(self.all(), but=backup) - set(self.pinned()):
            with suppress(OSError):
                old.path.unlink()
        return backup

    def check(self, progress: Progress = no_progress) -> None:
        """Check a copy for damage, because reading the project itself would delay labels."""
        try:
            with self._draft(scratch := self.folder / "checked") as draft:
                self._copy(draft, progress)
            scratch.unlink(missing_ok=True)
        except BackupError:
            with explained(self.project), closing(read_only(self.project)) as source:
                check_pages(source, self.project)

    def pinned(self) -> list[Backup]:
        """Return the backups that hold what an older copy lacks. They are never deleted."""
        return [each for each in self.all() if each.path.with_suffix(_PIN).exists()]

    def pin(self, backup: Backup) -> None:
        backup.path.with_suffix(_PIN).touch()

    def forget_missing(self) -> None:
        self.missing.clear()
        for pin in self.folder.glob(f"*{_PIN}"):
            pin.unlink(missing_ok=True)

    @contextmanager
    def _draft(self, path: Path) -> Iterator[Path]:
        try:
            with drafted(path) as draft:
                yield draft
        except StorageError as error:
            if isinstance(error.__cause__, OSError):
                raise BackupError(self.folder, error.__cause__.strerror) from error
            raise

    def _copy(self, target: Path, progress: Progress) -> None:
        left = None

        def step(status: int, remaining: int, total: int) -> None:
            nonlocal left
            progress(tr("Backing up"), total - remaining, total)
            # Each label makes SQLite begin again, so wait for a pause in the work.
            if left is not None and remaining > left:
                time.sleep(_REST_AFTER_A_CHANGE_SECONDS)
            left = remaining

        with explained(self.project):
            try:
                with (
                    closing(read_only(self.project)) as source,
                    closing(sqlite3.connect(target)) as copy,
                ):
                    copy.execute("PRAGMA journal_mode = OFF")
                    copy.execute("PRAGMA fullfsync = ON")
                    source.backup(copy, pages=_PAGES_AT_ONCE, progress=step)
                    check_pages(copy, self.project)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                    raise
                raise BackupError(self.folder, error) from error


def _outdated(backups: Sequence[Backup], but: Backup) -> set[Backup]:
    """Return all but the latest few of each occasion and the last of each recent day and month."""

    def last_of_each(period: Callable[[datetime], object], number: int) -> list[Backup]:
        return list({period(each.time): each for each in reversed(backups)}.values())[-number:]

    staying = [but, *last_of_each(datetime.date, _DAYS)]
    staying += last_of_each(lambda time: (time.year, time.month), _MONTHS)
    for occasion in Occasion:
        staying += [each for each in backups if each.occasion is occasion][:_LATEST]
    return set(backups) - set(staying)
