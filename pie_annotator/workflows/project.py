"""An open project: its file, and everything in it held in memory for reading."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Self

from pie_annotator.domain import (
    FOUND,
    HANDED,
    NO_INSTANCE,
    Annotation,
    Event,
    EventKind,
    Finding,
    Idiom,
    Instance,
    Source,
    SourceRow,
    Split,
    Standing,
    name_key,
)
from pie_annotator.errors import PieError
from pie_annotator.language.profile import Language
from pie_annotator.store.events import UndoStack, annotate, listed_idioms, mended, strictest_split
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.workflows.places import resource
from pie_annotator.workflows.settings import Settings
from pie_annotator.workflows.soundness import check_parts, read_settings

PROJECT_ENDING = ".pie"
_TRAINED_ON = (EventKind.JUDGEMENT, EventKind.DRAW, EventKind.MEND, EventKind.REJECTION)


class Project:
    """Memory changes only after the file has: what can be read here is on the disk."""

    def __init__(self, file: ProjectFile) -> None:
        self.file = file
        self.path = file.path
        # As first imported or found; as they stand; and those of them that are present.
        self.originals: dict[str, Instance] = {}
        self.all_instances: dict[str, Instance] = {}
        self.instances: dict[str, Instance] = {}
        self.sources: dict[str, Source] = {}
        self.rows: dict[str, list[SourceRow]] = {}
        self.events: dict[str, list[Event]] = {}
        self.annotations: dict[str, Annotation] = {}
        self.splits: dict[str, Split | None] = {}
        self.has_draw = False
        # By `name_key`: the first spelling of each idiom with instances, and the list's entries.
        self.idioms: dict[str, str] = {}
        self.entries: dict[str, Idiom] = {}
        # What an idiom was renamed to or merged into.
        self.successors: dict[str, str] = {}
        self.settings = Settings()
        # The place in the file of each instance's first judgement.
        self.first_judged: dict[str, int] = {}
        # Every tag that has been given, in force or not.
        self.tags: set[str] = set()
        # These only ever grow. The last three tell a view that it is out of date.
        self.label_changes = 0
        # Instances have come, gone or changed. A rejection is one key, and does not count.
        self.reshapings = 0
        self.version = 0
        self.outside_changes = 0
        self._events_read = self._rows_read = 0
        self._settings_read: object = None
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
        return cls(ProjectFile.open(path))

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
        return self.settings.profile

    @property
    def guidelines(self) -> str:
        edited = self.settings.guidelines
        return resource("guidelines.md").read_text("utf-8") if edited is None else edited

    @property
    def corpora(self) -> list[str]:
        sources = list(self.sources.values())
        if not all(source.is_file for source in sources):
            # Not one whose addition was undone.
            used = {row.source for each in self.known_instances() for row in self.rows[each.id]}
            sources = [source for source in sources if source.is_file or source.id in used]
        return list(dict.fromkeys(source.corpus for source in sources))

    def corpus_called(self, name: str) -> str | None:
        return next((each for each in self.corpora if name_key(each) == name_key(name)), None)

    def sources_of(self, instance_id: str) -> list[Source]:
        return [self.sources[row.source] for row in self.rows.get(instance_id, ())]

    def split_of(self, row: SourceRow) -> Split | None:
        """As its file has it."""
        return self.sources[row.source].split or row.split

    def is_in(self, instance_id: str, corpora: Container[str]) -> bool:
        return any(source.corpus in corpora for source in self.sources_of(instance_id))

    def finding(self, instance_id: str) -> Finding | None:
        return self.rows[instance_id][0].finding

    def file_of(self, row: SourceRow) -> str:
        return row.finding.file if row.finding else self.sources[row.source].name

    def is_weak(self, instance_id: str) -> bool:
        """A match that the parser did not confirm, and whose components nobody has mended."""
        finding, original = self.finding(instance_id), self.originals[instance_id]
        as_found = self.all_instances[instance_id].components == original.components
        return bool(finding and finding.weak and as_found)

    def was_mended(self, instance_id: str) -> bool:
        """Or given another idiom, even if that was undone."""
        kinds = (EventKind.MEND, EventKind.IDIOM)
        return any(event.kind in kinds for event in self.events.get(instance_id, ()))

    def gloss(self, idiom_key: str) -> str:
        return self.entries[idiom_key].gloss if idiom_key in self.entries else ""

    def present_annotations(self) -> list[Annotation]:
        return [self.annotations[id] for id in self.instances]

    def split_sizes(self) -> Counter[Split | None]:
        return Counter(self.splits[id] for id in self.instances)

    def with_standing(self, standing: Standing) -> list[Instance]:
        annotations = self.annotations
        return [
            each for id, each in self.all_instances.items() if annotations[id].standing is standing
        ]

    def known_instances(self) -> list[Instance]:
        """The rejected and the unapproved too, which may come back."""
        annotations, gone = self.annotations, Standing.WITHDRAWN
        return [
            each for id, each in self.all_instances.items() if annotations[id].standing is not gone
        ]

    def name_of(self, user: str) -> str:
        """The name under which that user works here."""
        return self.settings.assignment.annotator if self.settings.assignment else user

    def check_not_blind(self) -> None:
        if self.settings.without_model:
            raise PieError(
                f"{self.path}: this file was handed out blind, so it has no model and shows no "
                "predictions. Label it, and send it back to be merged."
            )

    def undo_stack(self, annotator: str) -> UndoStack:
        return self._undo_stacks[name_key(annotator)]

    def find(self, id: str) -> Instance:
        """By its own id, or else by the id that its corpus gives it."""
        known = self.known_instances()
        matches = [each for each in known if each.id == id]
        matches = matches or [each for each in known if each.source_id == id]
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
        with self.receiving():
            yield

    @contextmanager
    def receiving(self) -> Iterator[list[Event]]:
        """The same, and it saves the events of other files that are put into the list."""
        events: list[Event] = []
        with self.file.transaction():
            self.refresh()
            yield events
            if events:
                self.file.add_events(events)
                run = (self._events_read, self._events_read + len(events))
                self.file.save_settings({"received": [*self.settings.received, run]})
        self._catch_up(events)

    def refresh(self, *, wait: bool = True) -> None:
        """Takes in what other windows and commands have written, or are writing if `wait`."""
        self._behind |= self.file.changed_elsewhere(wait=wait)
        if self._behind:
            self._catch_up()
            self.outside_changes += 1

    def _catch_up(self, saved: Sequence[Event] = ()) -> None:
        """`saved` are the next events in the file, which need not be read again."""
        self._behind = True
        with self.file.transaction(write=False):
            # Those of a later round name every earlier label, too many to parse at each key.
            as_saved = self.file.settings_as_saved()
            same = as_saved == self._settings_read
            settings = self.settings if same else read_settings(self.file)
            sources = {source.id: source for source in self.file.sources()}
            events = [*saved, *self.file.events(skip=self._events_read + len(saved))]
            rows = self.file.source_rows(skip=self._rows_read)
            # A new file may bring tags for instances that are here already.
            refiled = sources != self.sources
            instances = self.file.instances(self.originals, 0 if refiled else len(self.originals))
        check_parts(self.path, sources, self.originals, new=instances, rows=rows, events=events)
        required, self.settings = self.settings.required_judgements, settings
        self._settings_read = as_saved
        self._take_corpus(sources, instances, rows)
        self._take_events(events)
        ids = [each.id for each in instances] + [each.instance_id for each in rows]
        ids += [each.instance_id for each in events]
        if NO_INSTANCE in ids:
            self.entries, self.successors = listed_idioms(self.events[NO_INSTANCE])
        if required != self.settings.required_judgements:
            ids = list(self.originals)
        self._follow(self._annotate(filter(None, dict.fromkeys(ids))))
        if refiled or rows or any(event.subject == EventKind.DRAW for event in events):
            self._assign_splits()
        self.version += 1
        self._behind = False

    def _take_corpus(
        self, sources: dict[str, Source], instances: Sequence[Instance], rows: Sequence[SourceRow]
    ) -> None:
        self.sources = sources
        for instance in instances:
            # One that is unchanged keeps the hashes that it has worked out.
            if instance != self.originals.get(instance.id):
                self.originals[instance.id] = instance
        for row in rows:
            self._rows_read += 1
            self.label_changes += bool(row.label)
            self.rows[row.instance_id] = with_row(self.rows.get(row.instance_id, ()), row, sources)

    def _follow(self, changed: Sequence[str]) -> None:
        """Keeps `instances` and `idioms` true."""
        if any(self.annotations[id].standing is not Standing.REJECTED for id in changed):
            self.instances = {each.id: each for each in self.with_standing(Standing.PRESENT)}
            self.reshapings += 1
            self._name_idioms()
            return
        gone = {self.instances.pop(id).idiom_key for id in changed if id in self.instances}
        if not all(any(each.idiom_key == key for each in self.instances.values()) for key in gone):
            self._name_idioms()

    def _name_idioms(self) -> None:
        self.idioms = {}
        for spelling in dict.fromkeys(instance.idiom for instance in self.instances.values()):
            self.idioms.setdefault(name_key(spelling), spelling)

    def _assign_splits(self) -> None:
        """What a draw leaves over is train."""
        self.has_draw = any(each.drawn for each in self.annotations.values())
        rest = Split.TRAIN if self.has_draw else None
        self.splits = {
            id: strictest_split({rest, each.drawn, *map(self.split_of, self.rows.get(id, ()))})
            for id, each in self.annotations.items()
        }

    def _take_events(self, events: Sequence[Event]) -> None:
        received = {
            place
            for start, stop in self.settings.received
            for place in range(
                max(start, self._events_read), min(stop, self._events_read + len(events))
            )
        }
        for event in events:
            if self._events_read not in received:
                self.undo_stack(event.annotator).replay(event)
            elif event.kind is EventKind.UNDO:
                self.undo_stack(event.annotator).forget(event.value["action"])
            self._events_read += 1
            if event.kind is EventKind.JUDGEMENT:
                self.first_judged.setdefault(event.instance_id, self._events_read)
            self.events.setdefault(event.instance_id, []).append(event)
            if event.kind is EventKind.TAG:
                self.tags.add(event.value["tag"])
            self.label_changes += event.subject in _TRAINED_ON

    def _annotate(self, ids: Iterable[str]) -> list[str]:
        """Returns those that have come, gone or changed their shape."""
        changed = []
        for id in ids:
            events, before = self.events.get(id, ()), self.annotations.get(id)
            instance = mended(self.originals[id], events)
            now = self.annotations[id] = annotate(
                instance, self.rows.get(id, ()), events, self.settings.required_judgements
            )
            if instance != self.all_instances.get(id):
                self.all_instances[id] = instance
                changed.append(id)
            elif before and before.standing is not now.standing:
                changed.append(id)
        return changed


def with_row(
    rows: Sequence[SourceRow], row: SourceRow, sources: Mapping[str, Source]
) -> list[SourceRow]:
    """One instance's rows, once another has come."""
    if not rows:
        return [row]
    # A stand-in gives way to any row. What is found again after an undo may change its corpus.
    outdated = (HANDED, FOUND) if sources[row.source].format == FOUND else (HANDED,)
    return [*(each for each in rows if sources[each.source].format not in outdated), row]


@contextmanager
def opened_or_created(path: Path) -> Iterator[Project]:
    """Leaves no new project behind if the work fails."""
    is_new = not path.exists()
    project = Project.create(path) if is_new else Project.open(path)
    try:
        with project:
            yield project
    except BaseException:
        if is_new:
            path.unlink()
        raise
