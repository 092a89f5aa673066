"""An open project: its file, and everything in it held in memory for reading."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Self

from pie_annotator.domain import (
    Annotation,
    Event,
    EventKind,
    Instance,
    Source,
    SourceRow,
    Split,
    name_key,
)
from pie_annotator.errors import PieError
from pie_annotator.language import LANGUAGES
from pie_annotator.language.profile import Language
from pie_annotator.store.events import UndoStack, annotate, strictest_split
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.workflows.places import resource

PROJECT_ENDING = ".pie"
LANGUAGE_CODES = tuple(LANGUAGES)


@dataclass(frozen=True)
class Settings:
    """Choices that travel with the project."""

    language: str = "de"
    # None until someone edits the built-in text.
    guidelines: str | None = None
    required_judgements: int = 1
    # Label changes between automatic runs; 0 switches them off.
    retrain_after: int = 25
    use_starter: bool = True
    seed: int = 0
    blind_mode: bool = False
    # Of the instances without a label.
    blind_share: float = 0.1
    bulk_precision: float = 0.99
    label_changes_when_trained: int = 0


class Project:
    """Memory changes only after the file has: what can be read here is on the disk."""

    def __init__(self, file: ProjectFile) -> None:
        self.file = file
        self.path = file.path
        self.instances: dict[str, Instance] = {}
        self.sources: dict[str, Source] = {}
        self.rows: dict[str, list[SourceRow]] = {}
        self.events: dict[str, list[Event]] = {}
        self.annotations: dict[str, Annotation] = {}
        self.splits: dict[str, Split | None] = {}
        self.has_draw = False
        # The first spelling of each idiom, by its `name_key`.
        self.idioms: dict[str, str] = {}
        self.settings = Settings()
        # The place in the file of each instance's first judgement.
        self.first_judged: dict[str, int] = {}
        # Every tag that has been given, in force or not.
        self.tags: set[str] = set()
        # These only ever grow. The last two tell a view that it is out of date.
        self.label_changes = 0
        self.version = 0
        self.outside_changes = 0
        self._events_read = 0
        # Stays set where reading fails, so that the next `refresh` tries again.
        self._behind = False
        self._undo_stacks: defaultdict[str, UndoStack] = defaultdict(UndoStack)
        try:
            self.refresh()
        except BaseException:
            file.close()
            raise

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls(ProjectFile(path))

    @classmethod
    def create(cls, path: Path) -> Self:
        return cls(ProjectFile.create(path))

    def close(self) -> None:
        self.file.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    @property
    def language(self) -> Language:
        return LANGUAGES[self.settings.language]

    @property
    def guidelines(self) -> str:
        edited = self.settings.guidelines
        return resource("guidelines.md").read_text("utf-8") if edited is None else edited

    @property
    def corpora(self) -> list[str]:
        return list(dict.fromkeys(source.corpus for source in self.sources.values()))

    def sources_of(self, instance_id: str) -> list[Source]:
        return [self.sources[row.source] for row in self.rows.get(instance_id, ())]

    def undo_stack(self, annotator: str) -> UndoStack:
        return self._undo_stacks[name_key(annotator)]

    def find(self, id: str) -> Instance:
        """By its own id, or else by the id that its corpus gives it."""
        if id in self.instances:
            return self.instances[id]
        matches = [instance for instance in self.instances.values() if instance.source_id == id]
        if len(matches) == 1:
            return matches[0]
        cause = (
            f"{len(matches)} instances have the source id" if matches else "no instance has the id"
        )
        raise PieError(f"{self.path}: {cause} {id!r}. The command 'list' shows each one's own id.")

    def change_settings(self, **changes: object) -> None:
        with self.changing():
            self.file.save_settings(changes)

    @contextmanager
    def changing(self) -> Iterator[None]:
        """One user action: sees what other programs wrote, commits, then updates memory."""
        with self.file.transaction():
            self.refresh()
            yield
        self._catch_up()

    def refresh(self, *, wait: bool = True) -> None:
        """Takes in what other windows and commands have written, or are writing if `wait`."""
        self._behind |= self.file.changed_elsewhere(wait=wait)
        if self._behind:
            self._catch_up()
            self.outside_changes += 1

    def _catch_up(self) -> None:
        self._behind = True
        with self.file.transaction(write=False):
            saved = self.file.settings()
            sources = {source.id: source for source in self.file.sources()}
            events = self.file.events(skip=self._events_read)
            corpus_changed = sources != self.sources
            if corpus_changed:
                self._take_corpus(sources, self.file.instances(), self.file.source_rows())
        required = self.settings.required_judgements
        self.settings = Settings(
            **{f.name: saved[f.name] for f in fields(Settings) if f.name in saved}
        )
        self._take_events(events)
        if corpus_changed or required != self.settings.required_judgements:
            self._annotate(self.instances)
        else:
            self._annotate({event.instance_id for event in events})
        if corpus_changed or any(_kind(event) == EventKind.DRAW for event in events):
            self._assign_splits()
        self.version += 1
        self._behind = False

    def _take_corpus(
        self, sources: dict[str, Source], instances: Sequence[Instance], rows: Sequence[SourceRow]
    ) -> None:
        self.label_changes += sum(bool(row.label) for row in rows if row.source not in self.sources)
        self.sources = sources
        self.instances = {instance.id: instance for instance in instances}
        self.rows = {}
        for row in rows:
            self.rows.setdefault(row.instance_id, []).append(row)
        for spelling in dict.fromkeys(instance.idiom for instance in instances):
            self.idioms.setdefault(name_key(spelling), spelling)

    def _assign_splits(self) -> None:
        """What a draw leaves over is train."""
        self.has_draw = any(each.drawn for each in self.annotations.values())
        rest = Split.TRAIN if self.has_draw else None
        self.splits = {
            id: strictest_split({rest, each.drawn, *(file.split for file in self.sources_of(id))})
            for id, each in self.annotations.items()
        }

    def _take_events(self, events: Sequence[Event]) -> None:
        for event in events:
            self._events_read += 1
            if event.kind is EventKind.JUDGEMENT:
                self.first_judged.setdefault(event.instance_id, self._events_read)
            self.events.setdefault(event.instance_id, []).append(event)
            self.undo_stack(event.annotator).replay(event)
            if event.kind is EventKind.TAG:
                self.tags.add(event.value["tag"])
            self.label_changes += _kind(event) in (EventKind.JUDGEMENT, EventKind.DRAW)

    def _annotate(self, ids: Iterable[str]) -> None:
        for id in ids:
            self.annotations[id] = annotate(
                self.instances[id],
                self.rows.get(id, ()),
                self.events.get(id, ()),
                self.settings.required_judgements,
            )


def _kind(event: Event) -> str:
    """For an undo or a redo, the kind of what it takes back or restores."""
    return str(event.value.get("of", event.kind))
