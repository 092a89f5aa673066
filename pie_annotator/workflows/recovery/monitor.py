"""Backs an open project up in the background, and finds damage on the way."""

import time

from pie_annotator.domain import Progress
from pie_annotator.errors import StorageError
from pie_annotator.store.backups import BackupError
from pie_annotator.workflows.jobs.runner import Errand, Errands
from pie_annotator.workflows.project.project import Project

_SECONDS_BETWEEN_CHECKS = 30


class BackupMonitor:
    def __init__(self, project: Project) -> None:
        # A backup must not pause while it holds the project's lock, or a label would wait.
        self.errands = Errands(gives_way=False)
        self._project = project
        # An excerpt opens without the slow integrity check, so that is still to be done.
        self._unchecked = project.is_excerpt
        self._errand: Errand[StorageError | None] | None = None
        self._next_check, self._reported = 0.0, ""

    def poll(self) -> StorageError | None:
        """Start a backup check when one is due, and return a new problem, only once."""
        if self._errand and self._errand.done:
            problem, self._errand = self._errand.result, None
            self._next_check = time.monotonic() + _SECONDS_BETWEEN_CHECKS
            reported, self._reported = self._reported, str(problem)
            return None if reported == self._reported else problem
        if not (self._errand or self._project.is_excerpt) and time.monotonic() > self._next_check:
            self._errand = self._backup_job()
            self.errands.add(self._errand)
        return None

    def _backup_job(self) -> Errand[StorageError | None]:
        schedule = self._project.schedule

        def work(progress: Progress) -> StorageError | None:
            problem = None
            try:
                try:
                    if schedule.follow(progress):
                        self._unchecked = False
                except BackupError as error:
                    problem = error
                if self._unchecked:
                    schedule.backups.check(progress)
                    self._unchecked = False
            except StorageError as error:
                return error
            except FileNotFoundError:
                pass  # The project's own thread will say that it is gone.
            return problem

        return Errand(work, quiet=True)
