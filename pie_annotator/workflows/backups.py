"""When a project is backed up."""

import logging
from datetime import UTC, datetime, timedelta
from pathlib import Path

from pie_annotator.domain import Progress, no_progress
from pie_annotator.errors import StorageError
from pie_annotator.store.backups import Backups, Occasion
from pie_annotator.workflows.places import data_folder

_log = logging.getLogger(__name__)
INTERVAL = timedelta(minutes=10)


def backups_of(project: Path) -> Backups:
    return Backups(data_folder() / "backups", project)


def is_due(backups: Backups, instances: int) -> bool:
    """Events are noted between backups, but instances are not."""
    latest = next(iter(backups.all()), None)
    if not (latest and (counts := latest.counts())):
        return instances > 0
    changed = datetime.fromtimestamp(backups.project.stat().st_mtime, UTC) > latest.time
    recent = timedelta() <= datetime.now(UTC) - latest.time < INTERVAL
    return counts[0] != instances or (changed and not recent)


def back_up_if_due(backups: Backups, instances: int, progress: Progress = no_progress) -> bool:
    if due := is_due(backups, instances):
        backups.make(Occasion.AUTOMATIC, progress)
    return due


def back_up_in_passing(backups: Backups, instances: int) -> None:
    """After a command, whose own work is done and saved."""
    try:
        back_up_if_due(backups, instances)
    except (StorageError, OSError) as error:
        _log.warning("%s", error)
