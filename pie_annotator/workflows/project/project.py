"""An open project: its file, and the contents in memory that follow it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Self, TypeVar

from pie_annotator.domain import Event, Instance, SourceRow
from pie_annotator.errors import ReplacedProjectError, StorageError
from pie_annotator.i18n import tr
from pie_annotator.lazy import finish, pieces
from pie_annotator.store.backups import Backups, Occasion
from pie_annotator.store.project_file import Ends, ProjectFile
from pie_annotator.workflows.project.backups import Schedule, followed_backups
from pie_annotator.workflows.project.contents import Contents, Growth
from pie_annotator.workflows.project.older_copies import missing_from
from pie_annotator.workflows.project.validation import checking_parts, read_settings

# From this many instances on, the window first opens an excerpt, and does not work through all
# of them on its own thread.
LARGE = 3000
EXCERPT = 300
_Row = TypeVar("_Row")
Notify = Callable[[str], object]
# Only commands and programs get this, so it is not translated.
HOW_TO_RECOVER = " To put that back or to leave it out, open it in the window, or use 'recover'."


def ignore(text: str) -> None:
    """Ignore a notice. The window looks for these problems itself."""


def _back_up_before_migration(path: Path) -> None:
    """Back up a project before its format changes.

    Work that an older copy lacks is saved first, since this backup becomes the latest.
    """
    backups = followed_backups(path)
    with closing(ProjectFile.copy_of(path)) as copy:
        missing_from(copy, backups)
    backups.make(Occasion.MIGRATION)


class Project(Contents):
    """An open project. Memory changes only after the file has, so what is read here is saved."""

    def __init__(self, file: ProjectFile, backups: Backups, notify: Notify = ignore) -> None:
        super().__init__(file.path)
        self.file, self.backups, self._notify = file, backups, notify
        # An excerpt can be labelled, and anything else has to wait for `completing`.
        self.is_excerpt = False
        self._read, self._last_event = Ends(), ""
        self._settings_read: object = None
        # `_behind` stays set if reading fails, so that the next `refresh` tries again.
        self._behind = self._has_written = False

    @classmethod
    def open(
        cls, path: Path, notify: Notify = ignore, *, beginning_with: Sequence[str] | None = None
    ) -> Self:
        """Open a project. `notify` is told if it is an older copy, or if its backup fails.

        With `beginning_with`, which may be empty, a large project opens as an excerpt of those ids.
        """
        file = ProjectFile.open(path, partial(_back_up_before_migration, path))
        try:
            project = cls(file, followed_backups(path), notify)
            if beginning_with is not None and file.ends().instances >= LARGE:
                project._read_excerpt(beginning_with)
            else:
                file.verify()
                project.refresh()
            if missing := missing_from(file, project.backups):
                notify(missing.describe() + HOW_TO_RECOVER)
        except BaseException:
            file.close()
            raise
        return project

    @classmethod
    def create(cls, path: Path, notify: Notify = ignore) -> Self:
        project = cls(ProjectFile.create(path), followed_backups(path), notify)
        project.refresh()
        return project

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        self.close()
        if self._has_written and not failure:
            try:
                self.schedule.follow()
            except (StorageError, OSError) as error:
                self._notify(tr("Your work is saved in the project. {problem}", problem=error))

    def snapshot(self) -> Self:
        result = super().snapshot()
        del result.file
        return result

    @property
    def is_large(self) -> bool:
        return len(self.originals) >= LARGE

    @property
    def schedule(self) -> Schedule:
        return Schedule(self.backups, len(self.originals))

    def change_settings(self, **changes: object) -> None:
        with self.changing():
            self.file.save_settings(changes)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Wrap one user action: read what other programs wrote, commit, then update memory."""
        with self.receiving():
            yield

    @contextmanager
    def receiving(self) -> Iterator[list[Event]]:
        """Work like `changing`, and also save other files' events that are added to the list."""
        events: list[Event] = []
        with self.file.transaction():
            self.refresh()
            yield events
            if events:
                self.file.add_events(events)
                run = (self._read.events, self._read.events + len(events))
                self.file.save_settings({"received": [*self.settings.received, run]})
        self._has_written = True
        finish(self._catching_up(events, own=True))

    def refresh(self, *, wait: bool = True) -> None:
        """Read what other windows and commands have written. With `wait`, wait for a write."""
        if self.is_behind(wait=wait):
            finish(self._catching_up())
            self.outside_changes += 1

    def is_behind(self, *, wait: bool) -> bool:
        if self.file.changed_elsewhere(wait=wait):
            self._behind = True
        return self._behind

    @property
    def is_far_behind(self) -> bool:
        return self.is_behind(wait=False) and sum(self.file.ends()) - sum(self._read) >= LARGE

    def completing(self) -> Iterator[None]:
        """Read the rest of an excerpt in short steps, between which labelling goes on."""
        whole = type(self)(self.file, self.backups, self._notify)
        yield from whole._catching_up()
        for piece in pieces(list(whole.instances.values()), 200):
            # Compute the hashes now, or every thread would begin with that, the window's too.
            _ = [each.content_key for each in piece]
            yield
        finish(whole._catching_up())
        for counter in ("reshapings", "version", "outside_changes"):
            setattr(whole, counter, getattr(self, counter) + 1)
        vars(self).update(vars(whole), _has_written=self._has_written)

    def _read_excerpt(self, ids: Sequence[str]) -> None:
        file, self.is_excerpt = self.file, True
        with file.transaction(write=False):
            self._read, settings = file.ends(), read_settings(file)
            sources = {source.id: source for source in file.sources()}
            parts = file.excerpt(ids) if ids else None
            parts = parts if parts and parts[0] else file.excerpt(file.first_to_label(EXCERPT))
        finish(checking_parts(self.path, sources, {}, *parts))
        finish(self._take(Growth(settings, sources, *parts)))
        file.changed_elsewhere(wait=True)

    def _catching_up(self, saved: Sequence[Event] = (), *, own: bool = False) -> Iterator[None]:
        """Read what is new in the file, in short steps.

        `saved` are the next events in the file, which need not be read again.
        """
        self._behind, file, read = True, self.file, self._read
        with file.transaction(write=False):
            # Parse the settings only when they change. In a second hand-out they list every earlier
            # label.
            as_saved, ends = file.settings_as_saved(), file.ends()
            settings = self.settings if as_saved == self._settings_read else read_settings(file)
            sources = {source.id: source for source in file.sources()}
            handouts = file.handouts(skip=len(self.handouts))
            if self._last_event and file.event_id(read.events) != self._last_event:
                raise ReplacedProjectError(self.path)
        if any(now < before for now, before in zip(ends, read, strict=True)):
            raise ReplacedProjectError(self.path)
        instances: list[Instance] = []
        rows: list[SourceRow] = []
        events = [*saved]
        yield from _gathering(events, file.events_in_pieces(read.events + len(saved), ends.events))
        last_event = events[-1].id if events else self._last_event
        if own and events:
            self.backups.journal.note(events)
        if self.is_excerpt:
            events = [each for each in events if each.instance_id in self.originals]
        else:
            yield from _gathering(
                rows, file.source_rows_in_pieces(read.source_rows, ends.source_rows)
            )
            # A new file may bring tags for instances that are here already.
            retagged = any(e.instance_id in self.originals and not e.finding for e in rows)
            start = 0 if retagged else read.instances
            yield from _gathering(
                instances, file.instances_in_pieces(self.originals, start, ends.instances)
            )
        yield from checking_parts(self.path, sources, self.originals, instances, rows, events)
        yield from self._take(Growth(settings, sources, instances, rows, events))
        self.handouts = [*self.handouts, *handouts]
        self._read, self._last_event, self._settings_read = ends, last_event, as_saved
        self._behind = False


def _gathering(rows: list[_Row], pieces: Iterator[list[_Row]]) -> Iterator[None]:
    for piece in pieces:
        rows += piece
        yield


@contextmanager
def opened_or_created(path: Path, notify: Notify = ignore) -> Iterator[Project]:
    """Open a project or create it. A new one is deleted again if the work fails."""
    is_new = not path.exists()
    project = Project.create(path, notify) if is_new else Project.open(path, notify)
    try:
        with project:
            yield project
    except BaseException:
        if is_new:
            path.unlink()
        raise
