"""Puts a backup in the place of a project."""

from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import Event, EventKind
from pie_annotator.errors import DamagedProjectError, PieError, StorageError
from pie_annotator.store.backups import Backup, Backups, Occasion
from pie_annotator.store.faults import NoProjectError
from pie_annotator.store.files import drafted
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.wording import tr
from pie_annotator.workflows.backups import back_up_in_passing, backups_of
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.soundness import fits

__all__ = ["Backup", "Occasion"]


class Repair(NamedTuple):
    backup: Backup
    # Labels that are newer than the backup: put back, and lost with their instances.
    recovered: int = 0
    lost: int = 0
    # Where the damaged file is now.
    aside: Path | None = None


def go_back(path: Path, backup: Backup) -> None:
    """The project must be closed. Its present state becomes a backup itself."""
    backups = backups_of(path)
    with closing(_opened(backup)) as copy:
        backups.make(Occasion.RESTORE)
        _put_in_place(copy, backups.project)
    # Or a repair would bring back what was just given up.
    backups.forget_noted()
    with suppress(StorageError):
        backups.make(Occasion.AUTOMATIC)


def can_repair(path: Path, error: PieError) -> bool:
    broken = isinstance(error, NoProjectError) and path.is_file()
    broken |= isinstance(error, DamagedProjectError) and error.file == path
    return (broken or not path.exists()) and bool(backups_of(path).all())


def repair(path: Path) -> Repair:
    """From the last good backup, and whatever has been noted since."""
    backups = backups_of(path)
    for backup in backups.all():
        try:
            copy = _opened(backup)
        except StorageError:
            continue
        with closing(copy):
            noted = missed(copy, backups)
            recovered = put_back(copy, noted)
            aside = _put_in_place(copy, backups.project, keep=True)
        back_up_in_passing(backups, len(copy.originals))
        return Repair(backup, recovered, count_labels(noted) - recovered, aside)
    raise StorageError(
        tr(
            "{folder}: none of these backups can be read. Nothing was changed.",
            folder=backups.folder,
        )
    )


def missed(project: Project, backups: Backups) -> list[Event]:
    """What this computer has lately saved under the project's name, and the project lacks."""
    known = {event.id for events in project.events.values() for event in events}
    noted = {e.id: e for e in backups.noted(project.settings.lineage) if e.id not in known}
    return list(noted.values())


def put_back(project: Project, events: Iterable[Event]) -> int:
    """Returns how many labels found their instance."""
    with project.receiving() as fitting:
        fitting += (e for e in events if fits(e, project.originals.get(e.instance_id)))
    return count_labels(fitting)


def count_labels(events: Iterable[Event]) -> int:
    return sum(event.kind is EventKind.JUDGEMENT for event in events)


def _opened(backup: Backup) -> Project:
    """In memory, and read through."""
    copy = Project(ProjectFile.copy_of(backup.path))
    try:
        copy.refresh()
    except BaseException:
        copy.close()
        raise
    return copy


def _put_in_place(copy: Project, path: Path, *, keep: bool = False) -> Path | None:
    """With `keep`, returns the name that the file which stood there has now."""
    stamp = f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    aside = path.with_name(f"{path.name}.damaged {stamp}") if keep and path.exists() else None
    with drafted(path) as draft:
        copy.file.save_as(draft)
        if aside:
            path.rename(aside)
        # SQLite would play the old file's journal back into the new one.
        Path(f"{path}-journal").unlink(missing_ok=True)
    return aside
