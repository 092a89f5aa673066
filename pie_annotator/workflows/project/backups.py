"""When a project is backed up."""

import time
from dataclasses import dataclass
from pathlib import Path

from pie_annotator.domain import Progress, no_progress
from pie_annotator.store.backups import Backups, Occasion
from pie_annotator.workflows.system.paths import data_folder

INTERVAL_SECONDS = 600


def backups_of(project: Path) -> Backups:
    return Backups(data_folder() / "backups", project)


def followed_backups(project: Path) -> Backups:
    """Return the backups of a project that is being opened, wherever it was before."""
    backups = backups_of(project)
    backups.follow_project()
    return backups


@dataclass(frozen=True)
class Schedule:
    """Decides when a backup is due.

    Any thread may use it. The journal records events between backups, but not instances.
    """

    backups: Backups
    instances: int

    def is_due(self) -> bool:
        latest = next(iter(self.backups.all()), None)
        if not (latest and (summary := latest.summary())):
            return self.instances > 0
        complete = summary.instances == self.instances and not self.backups.journal.has_gap
        made = latest.path.stat().st_mtime
        age, changed = time.time() - made, self.backups.project.stat().st_mtime > made
        outdated = age < -INTERVAL_SECONDS or (changed and age > INTERVAL_SECONDS)
        return outdated or not complete or latest.occasion is Occasion.MIGRATION

    def follow(self, progress: Progress = no_progress) -> bool:
        """Make a backup if one is due, and return whether it was."""
        if due := self.is_due():
            self.backups.make(Occasion.AUTOMATIC, progress)
        return due
