"""Notices that an older copy has taken a project's place, as a syncing service may cause."""

from collections.abc import Container, Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path

from pie_annotator.domain import Event, EventKind
from pie_annotator.errors import StorageError
from pie_annotator.i18n import count, tr
from pie_annotator.store.backups import Backup, Backups, Occasion
from pie_annotator.store.project_file import ProjectFile


@dataclass(frozen=True)
class Missing:
    """What this computer has saved in a project, and the present file lacks."""

    file: Path
    events: Sequence[Event]
    instances: int
    # These backups hold the missing instances.
    backups: Sequence[Backup]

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
    kept, pinned = backups.missing.read(), backups.pinned()
    newer, backup = _newer_work(file, backups, {event.id for event in kept})
    # If the disk is full, no backup can be made that would push this work out.
    with suppress(OSError):
        if backup:
            pinned.append(backup)
            backups.pin(backup)
        if newer:
            backups.missing.append(newer)
    events = lacking(file, [*kept, *newer])
    instances = max((_instances_lacking(file, each) for each in pinned), default=0)
    if events or instances:
        return Missing(file.path, events, instances, list(dict.fromkeys(pinned)))
    if pinned or kept:
        # The newer file has come back.
        with suppress(OSError):
            backups.forget_missing()
    return None


def _newer_work(
    file: ProjectFile, backups: Backups, kept: Container[str]
) -> tuple[list[Event], Backup | None]:
    """Return the events that the file lacks beyond those `kept`, and the backup that is newer."""
    latest = next(iter(backups.all()), None)
    # What was there just before a restore has been given up on purpose.
    summary = latest.summary() if latest and latest.occasion is not Occasion.RESTORE else None
    last = [event.id for event in backups.journal.read(last=2)]
    if summary and summary.last_event:
        last.append(summary.last_event)
    has_shrunk = bool(summary and summary.instances > file.ends().instances)
    if not has_shrunk and all(id in kept or file.has_event(id) for id in last):
        return [], None
    events: list[Event] = []
    if latest and summary:
        with suppress(StorageError), closing(ProjectFile.copy_of(latest.path)) as backup:
            events = backup.events()
    newer = lacking(file, [*events, *backups.journal.read()])
    return [each for each in newer if each.id not in kept], latest if summary else None


def _instances_lacking(file: ProjectFile, backup: Backup) -> int:
    return len(backup.instance_ids() - file.instance_ids())


def lacking(file: ProjectFile, events: Iterable[Event]) -> list[Event]:
    """Return each of these events once, unless the file has it."""
    with file.transaction(write=False):
        return list({each.id: each for each in events if not file.has_event(each.id)}.values())


def count_labels(events: Iterable[Event]) -> int:
    return sum(event.kind is EventKind.JUDGEMENT for event in events)
