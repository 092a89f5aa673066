"""Copies of a project, and the events since the last one, in a folder of their own."""

import json
import re
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import Event, Progress, digest, no_progress
from pie_annotator.errors import StorageError
from pie_annotator.store import rows
from pie_annotator.store.faults import explained
from pie_annotator.store.files import drafted
from pie_annotator.store.project_file import check_pages, read_only
from pie_annotator.wording import tr

_STAMP = "%Y-%m-%dT%H-%M-%S.%fZ"
_NAME = re.compile(r"(\S+) (\w+)\.pie")
# Few enough for a label's commit not to notice the lock.
_PAGES_AT_ONCE = 256
_REST_AFTER_A_CHANGE_SECONDS = 1
_LATEST, _DAYS, _MONTHS = 5, 7, 6


class Occasion(StrEnum):
    AUTOMATIC = "automatic"
    MIGRATION = "migration"
    MERGE = "merge"
    RESTORE = "restore"


class Backup(NamedTuple):
    time: datetime
    occasion: Occasion
    path: Path

    def counts(self) -> tuple[int, int] | None:
        """Of its instances and of the labels given, in any format version. None if unreadable."""
        sql = """SELECT (SELECT count(*) FROM instances),
            (SELECT count(*) FROM events WHERE kind = 'judgement')"""
        with suppress(sqlite3.Error), closing(read_only(self.path)) as db:
            instances, labels = db.execute(sql).fetchone()
            return instances, labels
        return None


class Backups:
    """They go by the project's place, since a damaged file may not say which project it was."""

    def __init__(self, root: Path, project: Path) -> None:
        self.project = project.resolve()
        name = re.sub(r"\W+", "-", self.project.stem)[:40]
        self.folder = root / f"{name}-{digest(str(self.project))}"

    def all(self) -> list[Backup]:
        """The latest first."""
        found = []
        for path in self.folder.glob("*.pie"):
            with suppress(ValueError):
                if named := _NAME.fullmatch(path.name):
                    made = datetime.strptime(named[1], _STAMP).replace(tzinfo=UTC)
                    found.append(Backup(made, Occasion(named[2]), path))
        return sorted(found, reverse=True)

    def make(self, occasion: Occasion, progress: Progress = no_progress) -> Backup:
        """On any thread. It is kept only if it is sound, so damage never pushes a good one out."""
        now = datetime.now(UTC)
        backup = Backup(now, occasion, self.folder / f"{now:{_STAMP}} {occasion}.pie")
        with drafted(backup.path) as draft:
            self._copy(draft, progress)
        self._turn_journals()
        for old in _outdated(self.all(), but=backup):
            with suppress(OSError):
                old.path.unlink()
        return backup

    def check(self, progress: Progress = no_progress) -> None:
        """By way of a copy, since reading through the project itself would keep labels waiting."""
        with drafted(scratch := self.folder / "checked") as draft:
            self._copy(draft, progress)
        scratch.unlink(missing_ok=True)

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
                    source.backup(copy, pages=_PAGES_AT_ONCE, progress=step)
                    check_pages(copy, self.project)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_ERROR:
                    raise
                raise StorageError(
                    tr(
                        "{folder}: no backup could be made ({cause}). Check that the disk has "
                        "space.",
                        folder=self.folder,
                        cause=error,
                    )
                ) from error

    def note(self, lineage: str, events: Iterable[Event]) -> None:
        """They are safe in the project, so neither a sync nor a failure is worth a key's time."""
        lines = "".join(f"\n{json.dumps(rows.from_event(event))}" for event in events)
        with suppress(OSError), self._journal(lineage).open("ab") as journal:
            journal.write(lines.encode())

    def noted(self, lineage: str) -> list[Event]:
        """At least all that this computer has added since the latest backup began."""
        journal = self._journal(lineage)
        return [*_events_in(journal.with_suffix(".earlier")), *_events_in(journal)]

    def forget_noted(self) -> None:
        for journal in [*self.folder.glob("*.events"), *self.folder.glob("*.earlier")]:
            journal.unlink(missing_ok=True)

    def _journal(self, lineage: str) -> Path:
        return self.folder / f"{digest(lineage)}.events"

    def _turn_journals(self) -> None:
        for journal in self.folder.glob("*.events"):
            with suppress(OSError):
                journal.replace(journal.with_suffix(".earlier"))


def _events_in(journal: Path) -> Iterator[Event]:
    with suppress(OSError):
        for line in journal.read_bytes().splitlines():
            # A power cut may have torn it.
            with suppress(*rows.NONSENSE):
                yield rows.to_event(json.loads(line))


def _outdated(backups: Sequence[Backup], but: Backup) -> set[Backup]:
    """Stay: the latest few of each occasion, and the last of each recent day and month."""

    def last_of_each(period: Callable[[datetime], object], number: int) -> list[Backup]:
        return list({period(each.time): each for each in reversed(backups)}.values())[-number:]

    staying = [but, *last_of_each(datetime.date, _DAYS)]
    staying += last_of_each(lambda time: (time.year, time.month), _MONTHS)
    for occasion in Occasion:
        staying += [each for each in backups if each.occasion is occasion][:_LATEST]
    return set(backups) - set(staying)
