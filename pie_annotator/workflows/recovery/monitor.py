"""Backs an open project up in the background, and finds damage on the way."""

import time

from pie_annotator.domain import Progress
from pie_annotator.errors import StorageError
from pie_annotator.store.backups import BackupError
from pie_annotator.workflows.jobs.runner import Errand, Errands
from pie_annotator.workflows.project.project import Project

_SECONDS_BETWEEN_LOOKS = 30


class BackupMonitor:
    def __init__(self, project: Project) -> None:
        # It must not rest while it holds the project's lock, which a label would wait for.
        self.errands = Errands(gives_way=False)
        self._project = project
        # An excerpt has opened without the check that would have kept it waiting.
        self._unchecked = project.is_excerpt
        self._errand: Errand[StorageError | None] | None = None
        self._next_look, self._told = 0.0, ""

    def poll(self) -> StorageError | None:
        """What has gone wrong, once."""
        if self._errand and self._errand.done:
            problem, self._errand = self._errand.result, None
            self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
            told, self._told = self._told, str(problem)
            return None if told == self._told else problem
        if not (self._errand or self._project.is_excerpt) and time.monotonic() > self._next_look:
            self._errand = self._look()
            self.errands.add(self._errand)
        return None

    def _look(self) -> Errand[StorageError | None]:
        schedule = self._project.schedule

        def work(progress: Progress) -> StorageError | None:
            problem = None
            try:
                try:
                    self._unchecked &= not schedule.follow(progress)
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
