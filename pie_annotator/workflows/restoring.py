"""Puts a backup in the place of a project."""

from collections.abc import Iterable
from contextlib import closing, suppress
from datetime import datetime
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import Event, EventKind
from pie_annotator.errors import DamagedProjectError, PieError, StorageError
from pie_annotator.store.backups import Backup, Occasion, Summary
from pie_annotator.store.faults import NoProjectError
from pie_annotator.store.files import drafted
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.wording import tr
from pie_annotator.workflows.annotating import seat_in
from pie_annotator.workflows.backups import backups_of
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.soundness import fits

__all__ = ["Backup", "Occasion"]


class Repair(NamedTuple):
    backup: Backup
    # Labels that are newer than the backup: put back, and lost with their instances.
    recovered: int
    lost: int
    # Where the damaged file is now.
    aside: Path | None


def go_back(path: Path, backup: Backup) -> None:
    """The project's present state becomes a backup itself."""
    backups, done = backups_of(path), False
    with closing(_opened(backup)) as copy:
        while not done:
            with closing(ProjectFile.open(path)) as file:
                file.changed_elsewhere(wait=True)
                backups.make(Occasion.RESTORE)
                if done := file.overwrite_with(copy.file):
                    # Or what was just given up would be offered back.
                    backups.forget_noted()
    with suppress(StorageError):
        backups.make(Occasion.AUTOMATIC)


def can_repair(path: Path, error: PieError) -> bool:
    broken = isinstance(error, NoProjectError) and path.is_file()
    broken |= isinstance(error, DamagedProjectError) and error.file.resolve() == path.resolve()
    return (broken or not path.exists()) and bool(backups_of(path).all())


def repair(path: Path) -> Repair | None:
    """From the last good backup, and what has been noted since. None if it needs none any more."""
    with suppress(StorageError), Project.open(path):
        return None
    backups = backups_of(path)
    for backup in backups.all():
        try:
            copy = _opened(backup)
        except StorageError:
            continue
        with closing(copy):
            noted = _new_to(copy, backups.noted(copy.settings.lineage))
            recovered = put_back(copy, noted)
            aside = _put_in_place(copy, backups.project)
        with suppress(StorageError):
            backups.make(Occasion.AUTOMATIC)
        return Repair(backup, recovered, count_labels(noted) - recovered, aside)
    raise StorageError(
        tr(
            "{folder}: none of these backups can be read. Nothing was changed.",
            folder=backups.folder,
        )
    )


def seems_older(project: Project) -> bool:
    """Than what this computer has saved under its name. Quick, and right for an excerpt too."""
    ids = [event.id for event in project.backups.last_noted(project.settings.lineage)]
    if (latest := _latest_backup(project)) and latest[1].last_event:
        ids.append(latest[1].last_event)
    return not all(map(project.file.has_event, ids))


def missed(project: Project) -> list[Event]:
    """What such an older file lacks."""
    events: list[Event] = []
    if latest := _latest_backup(project):
        with suppress(StorageError), closing(ProjectFile.copy_of(latest[0].path)) as file:
            events += file.events()
    return _new_to(project, [*events, *project.backups.noted(project.settings.lineage)])


def do_without(project: Project) -> None:
    """What it has missed stays in the earlier backups, and is not offered again."""
    project.backups.make(Occasion.AUTOMATIC)
    project.backups.forget_noted()


def put_back(project: Project, events: Iterable[Event]) -> int:
    """Returns how many labels found their instance."""
    fitting = [each for each in events if fits(each, project.originals.get(each.instance_id))]
    seat = seat_in(project)
    for own, run in groupby(fitting, lambda event: event.seat == seat):
        # Only one's own are steps to undo.
        with project.receiving() as received:
            new = [each for each in run if not project.file.has_event(each.id)]
            project.file.add_events(new) if own else received.extend(new)
    return count_labels(fitting)


def _latest_backup(project: Project) -> tuple[Backup, Summary] | None:
    """None where it is another project's, or holds what was given up on purpose."""
    backup = next(iter(project.backups.all()), None)
    if not backup or backup.occasion is Occasion.RESTORE:
        return None
    summary = backup.summary()
    return (backup, summary) if summary and summary.lineage == project.settings.lineage else None


def _new_to(project: Project, events: Iterable[Event]) -> list[Event]:
    known = {event.id for events in project.events.values() for event in events}
    return list({each.id: each for each in events if each.id not in known}.values())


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


def _put_in_place(copy: Project, path: Path) -> Path | None:
    """Returns the name that the file which stood there has now."""
    stamp = f"{datetime.now():%Y-%m-%d %H.%M.%S}"
    aside = path.with_name(f"{path.name}.damaged {stamp}") if path.exists() else None
    with drafted(path) as draft:
        copy.file.save_as(draft)
        if aside:
            path.rename(aside)
        # SQLite would play the old file's journal back into the new one.
        Path(f"{path}-journal").unlink(missing_ok=True)
    return aside
