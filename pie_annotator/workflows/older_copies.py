"""Notices that an older copy has taken a project's place, as a syncing service may cause."""

from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pie_annotator.domain import Event, EventKind
from pie_annotator.errors import StorageError
from pie_annotator.store.backups import Backup, BackupError, Backups, Occasion
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.wording import count, tr


@dataclass(frozen=True)
class Missing:
    """What this computer has saved in a project, and the present file lacks."""

    file: Path
    events: Sequence[Event]
    instances: int

    def describe(self) -> str:
        labels = count_labels(self.events)
        sizes = (
            (labels, tr("label"), tr("labels")),
            (len(self.events) - labels, tr("other change"), tr("other changes")),
            (self.instances, tr("instance"), tr("instances")),
        )
        return tr(
            "{file} is an older copy: it lacks {work} that it has had.",
            file=self.file.name,
            work=", ".join(count(*each) for each in sizes if each[0]),
        )


def missing_from(file: ProjectFile, backups: Backups) -> Missing | None:
    """Return what the file lacks. That is kept safe until `Backups.forget_missing` is called."""
    try:
        _keep_newer_work(file, backups)
    except OSError as error:
        raise BackupError(backups.folder, error.strerror) from error
    events = lacking(file, backups.missing.read())
    pinned = backups.pinned()
    instances = max((_instances_lacking(file, each) for each in pinned), default=0)
    if events or instances:
        return Missing(file.path, events, instances)
    if pinned or backups.missing.path.exists():
        # The newer file has come back.
        backups.forget_missing()
    return None


def _keep_newer_work(file: ProjectFile, backups: Backups) -> None:
    """Save what the file lacks, before new work pushes it out of the journal and the backups."""
    kept = {event.id for event in backups.missing.read()}
    latest = next(iter(backups.all()), None)
    # What was there just before a restore has been given up on purpose.
    summary = latest.summary() if latest and latest.occasion is not Occasion.RESTORE else None
    last = [event.id for event in backups.journal.read(last=2)]
    if summary and summary.last_event:
        last.append(summary.last_event)
    has_shrunk = bool(summary and summary.instances > file.ends().instances)
    if not has_shrunk and all(id in kept or file.has_event(id) for id in last):
        return
    events: list[Event] = []
    if latest and summary:
        backups.pin(latest)
        with suppress(StorageError), closing(ProjectFile.copy_of(latest.path)) as backup:
            events = backup.events()
    newer = lacking(file, [*events, *backups.journal.read()])
    backups.missing.append(each for each in newer if each.id not in kept)


def _instances_lacking(file: ProjectFile, backup: Backup) -> int:
    return len(backup.instance_ids() - file.instance_ids())


def lacking(file: ProjectFile, events: Iterable[Event]) -> list[Event]:
    """Return each of these events once, unless the file has it."""
    with file.transaction(write=False):
        return list({each.id: each for each in events if not file.has_event(each.id)}.values())


def count_labels(events: Iterable[Event]) -> int:
    return sum(event.kind is EventKind.JUDGEMENT for event in events)
