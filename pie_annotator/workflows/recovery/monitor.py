"""Backs an open project up in the background, and finds damage on the way."""

import time

from pie_annotator.domain import Progress
from pie_annotator.errors import StorageError
from pie_annotator.store.backups import BackupError
from pie_annotator.workflows.jobs.runner import Job, JobRunner
from pie_annotator.workflows.project.project import Project

_SECONDS_BETWEEN_CHECKS = 30


class BackupMonitor:
    def __init__(self, project: Project, jobs: JobRunner) -> None:
        self._project, self._jobs = project, jobs
        # A project whose index is current opens without the slow check of every page.
        self._unchecked = True
        self._job: Job[StorageError | None] | None = None
        self._next_check, self._reported = 0.0, ""

    def poll(self) -> StorageError | None:
        """Start a backup check when one is due, and return a new problem, only once."""
        if self._job and self._job.done:
            problem, self._job = self._job.result, None
            self._next_check = time.monotonic() + _SECONDS_BETWEEN_CHECKS
            reported, self._reported = self._reported, str(problem)
            return None if reported == self._reported else problem
        if not self._job and time.monotonic() > self._next_check:
            self._job = self._start()
        return None

    def _start(self) -> Job[StorageError | None]:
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

        # A backup must not pause while it holds the project's lock, or a label would wait.
        return self._jobs.submit(work, quiet=True, gives_way=False)
