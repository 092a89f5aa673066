"""All that a project holds, in memory, and how it takes in what is new in the file."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple, Self

from pie_annotator.domain import (
    EDITS,
    FOUND,
    HANDED,
    NO_INSTANCE,
    Annotation,
    Event,
    EventKind,
    Handout,
    Idiom,
    Instance,
    MatchOrigin,
    Source,
    SourceRow,
    Split,
    Standing,
    name_key,
)
from pie_annotator.errors import PieError
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Language
from pie_annotator.lazy import pieces
from pie_annotator.store.events import UndoStack, annotate, listed_idioms, mended, strictest_split
from pie_annotator.workflows.project.settings import Settings
from pie_annotator.workflows.system.paths import resource

_TRAINED_ON = (EventKind.JUDGEMENT, EventKind.DRAW, EventKind.MEND, EventKind.REJECTION)


class Growth(NamedTuple):
    """The settings and sources as they are now, and the rows that are new."""

    settings: Settings
    sources: dict[str, Source]
    instances: Sequence[Instance]
    rows: Sequence[SourceRow]
    events: Sequence[Event]


class Contents:
    """A project's data in memory.

    Whatever a key press does not change is replaced and never altered, so that snapshots can share
    it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        # These hold the instances as first imported or found, as edited since, and as edited but
        # only those that are present.
        self.originals: dict[str, Instance] = {}
        self.all_instances: dict[str, Instance] = {}
        self.instances: dict[str, Instance] = {}
        self.sources: dict[str, Source] = {}
        self.rows: dict[str, list[SourceRow]] = {}
        self.events: dict[str, list[Event]] = {}
        self.annotations: dict[str, Annotation] = {}
        self.splits: dict[str, Split | None] = {}
        self.has_draw = False
        # These map a `name_key` to the first spelling of an idiom that has instances, and to its
        # entry in the list of idioms.
        self.idioms: dict[str, str] = {}
        self.entries: dict[str, Idiom] = {}
        # This maps an idiom to the one that it was renamed to or merged into.
        self.successors: dict[str, str] = {}
        self.settings = Settings()
        # This holds the position in the file of each instance's first judgement.
        self.first_judged: dict[str, int] = {}
        # This holds every tag ever given, in force or not.
        self.tags: set[str] = set()
        # These only ever grow. The last three tell a view that it is out of date.
        self.label_changes = 0
        # This counts the times that instances came, went or changed. A rejection does not count,
        # since it is a single key press.
        self.reshapings = 0
        self.version = 0
        self.outside_changes = 0
        self.handouts: list[Handout] = []
        # These count each idiom's present instances, and those of them with a label.
        self.idiom_sizes: Counter[str] = Counter()
        self.idiom_labels: Counter[str] = Counter()
        self._split_sizes: Counter[Split | None] = Counter()
        # These count all instances by standing, and those not withdrawn by source.
        self._standings: Counter[Standing] = Counter()
        self._source_sizes: Counter[str] = Counter()
        self._events_taken = 0
        self._annotators: set[str] = set()
        self._undo_stacks: defaultdict[str, UndoStack] = defaultdict(UndoStack)

    def snapshot(self) -> Self:
        """Return a copy that stays as it is, and that any thread may read."""
        result = copy(self)
        for name, value in vars(self).items():
            altered = name in ("annotations", "events", "first_judged")
            if altered or isinstance(value, Counter | set):
                setattr(result, name, value.copy())
        return result

    @property
    def language(self) -> Language:
        return self.settings.profile

    @property
    def guidelines(self) -> str:
        edited = self.settings.guidelines
        return resource(tr("guidelines.md")).read_text("utf-8") if edited is None else edited

    @property
    def corpora(self) -> list[str]:
        """The names of the corpora, except any whose addition was undone."""
        used = (e for e in self.sources.values() if e.is_file or self._source_sizes[e.id])
        return list(dict.fromkeys(source.corpus for source in used))

    def corpus_called(self, name: str) -> str | None:
        return next((each for each in self.corpora if name_key(each) == name_key(name)), None)

    def sources_of(self, instance_id: str) -> list[Source]:
        return [self.sources[row.source] for row in self.rows.get(instance_id, ())]

    def split_of(self, row: SourceRow) -> Split | None:
        """Return the split that the row's file gives it."""
        return self.sources[row.source].split or row.split

    def is_in(self, instance_id: str, corpora: Container[str]) -> bool:
        return any(source.corpus in corpora for source in self.sources_of(instance_id))

    def finding(self, instance_id: str) -> MatchOrigin | None:
        return self.rows[instance_id][0].finding

    def file_of(self, row: SourceRow) -> str:
        return row.finding.file if row.finding else self.sources[row.source].name

    def is_weak(self, instance_id: str) -> bool:
        """Tell whether it is a match that the parser did not confirm and nobody has corrected."""
        if not ((finding := self.rows[instance_id][0].finding) and finding.weak):
            return False
        return self.all_instances[instance_id].components == self.originals[instance_id].components

    def was_mended(self, instance_id: str) -> bool:
        """Tell whether its words or its idiom were ever edited, even if that was undone."""
        return any(event.kind in EDITS for event in self.events.get(instance_id, ()))

    def gloss(self, idiom_key: str) -> str:
        return self.entries[idiom_key].gloss if idiom_key in self.entries else ""

    def present_annotations(self) -> list[Annotation]:
        return [self.annotations[id] for id in self.instances]

    def split_sizes(self) -> Counter[Split | None]:
        return +self._split_sizes

    def with_standing(self, standing: Standing) -> list[Instance]:
        annotations, instances = self.annotations, self.all_instances if self.has(standing) else {}
        return [each for id, each in instances.items() if annotations[id].standing is standing]

    def has(self, standing: Standing) -> bool:
        return bool(self._standings[standing])

    def known_instances(self) -> list[Instance]:
        """Return all instances but the withdrawn. Rejected and unapproved ones may come back."""
        annotations, gone = self.annotations, Standing.WITHDRAWN
        if not self.has(gone):
            return list(self.all_instances.values())
        return [
            each for id, each in self.all_instances.items() if annotations[id].standing is not gone
        ]

    def name_of(self, user: str) -> str:
        """Return the name under which that user's labels are saved in this project."""
        return self.settings.assignment.annotator if self.settings.assignment else user

    def is_foreign(self, instance: Instance) -> bool:
        """Tell whether the instance is in another language than the project and its models."""
        settings = self.settings
        return instance.language not in ("", settings.language) and not settings.any_language

    def for_models(self, instances: Iterable[Instance] | None = None) -> list[Instance]:
        """Return those of these instances, or of all, that a model may predict and learn from."""
        among = self.instances.values() if instances is None else instances
        return [each for each in among if not self.is_foreign(each)]

    def check_not_blind(self) -> None:
        if self.settings.without_model:
            raise PieError(
                tr(
                    "{file}: this file was handed out blind, so it has no model and shows no "
                    "predictions. Label it, and send it back to be merged.",
                    file=self.path,
                )
            )

    @property
    def annotators(self) -> frozenset[str]:
        """The `name_key` of everyone who has labelled something."""
        return frozenset(self._annotators)

    def undo_stack(self, annotator: str) -> UndoStack:
        return self._undo_stacks[name_key(annotator)]

    def find(self, id: str) -> Instance:
        """Return the instance with this id, or else the one that has this id in its corpus."""
        known = self.known_instances()
        matches = [each for each in known if each.id == id]
        matches = matches or [each for each in known if each.source_id == id]
        if len(matches) == 1:
            return matches[0]
        cause = (
            f"{len(matches)} instances have the source id" if matches else "no instance has the id"
        )
        raise PieError(f"{self.path}: {cause} {id!r}. The command 'list' shows each one's own id.")

    def _take(self, growth: Growth) -> Iterator[None]:
        """Take in what is new, in short steps. The contents are inconsistent between them."""
        settings, sources, instances, rows, events = growth
        recount = settings.counting != self.settings.counting
        sources_changed = any(sources.get(id) != source for id, source in self.sources.items())
        if settings.any_language != self.settings.any_language:
            self.reshapings += 1
        self.settings, self.sources = settings, sources
        ids: dict[str, None] = dict.fromkeys(self.originals if recount else ())
        owners = (each.instance_id for new in (rows, events) for each in new)
        every = chain((each.id for each in instances), owners)
        while piece := dict.fromkeys(islice(every, 5000)):
            ids |= piece
            yield
        idiom_list_changed = NO_INSTANCE in ids
        ids.pop(NO_INSTANCE, None)
        known = [id for id in ids if id in self.annotations]
        self._count(known, -1)
        yield from self._take_corpus(instances, rows)
        for changes in pieces(events):
            self._take_events(changes)
            yield
        if idiom_list_changed:
            self.entries, self.successors = listed_idioms(self.events[NO_INSTANCE])
        yield from self._annotate(list(ids))
        drawn = any(event.subject == EventKind.DRAW for event in events)
        if drawn:
            self.has_draw = any(each.drawn for each in self.annotations.values())
        if sources_changed or drawn or rows:
            yield from self._assign_splits(
                list(self.annotations if sources_changed or drawn else ids)
            )
        for some in pieces(list(ids)):
            self._count(some, +1)
            yield
        if sources_changed or drawn:
            self._split_sizes = Counter(map(self.splits.get, self.instances))
        if len(self.idioms) != len(+self.idiom_sizes):
            self._name_idioms()
        self.version += 1

    def _count(self, ids: Iterable[str], change: int) -> None:
        for id in ids:
            annotation = self.annotations[id]
            self._standings[annotation.standing] += change
            if annotation.standing is not Standing.WITHDRAWN:
                for row in self.rows[id]:
                    self._source_sizes[row.source] += change
            if annotation.standing is Standing.PRESENT:
                idiom = self.all_instances[id].idiom_key
                self.idiom_sizes[idiom] += change
                self.idiom_labels[idiom] += change if annotation.label else 0
                self._split_sizes[self.splits[id]] += change

    def _take_corpus(
        self, instances: Sequence[Instance], rows: Sequence[SourceRow]
    ) -> Iterator[None]:
        originals = dict(self.originals) if instances else self.originals
        for piece in pieces(instances):
            # Keep an unchanged instance, so that its cached hashes are kept too.
            originals.update((e.id, e) for e in piece if e != originals.get(e.id))
            yield
        filed = dict(self.rows) if rows else self.rows
        for some in pieces(rows):
            for row in some:
                if row.counted_label:
                    self.label_changes += 1
                filed[row.instance_id] = with_row(filed.get(row.instance_id, ()), row, self.sources)
            yield
        self.originals, self.rows = originals, filed

    def _take_events(self, events: Sequence[Event]) -> None:
        received = {
            place
            for start, stop in self.settings.received
            for place in range(
                max(start, self._events_taken), min(stop, self._events_taken + len(events))
            )
        }
        for event in events:
            if self._events_taken not in received:
                self.undo_stack(event.annotator).replay(event)
            elif event.kind is EventKind.UNDO:
                self.undo_stack(event.annotator).forget(event.value["action"])
            self._events_taken += 1
            if event.kind is EventKind.JUDGEMENT:
                self._annotators.add(name_key(event.annotator))
                self.first_judged.setdefault(event.instance_id, self._events_taken)
            self.events[event.instance_id] = [*self.events.get(event.instance_id, ()), event]
            if event.kind is EventKind.TAG:
                self.tags.add(event.value["tag"])
            if event.subject in _TRAINED_ON:
                self.label_changes += 1

    def _annotate(self, ids: Sequence[str]) -> Iterator[None]:
        reshaped: dict[str, Instance] = {}
        moved = []
        for piece in pieces(ids, 200):
            for id in piece:
                events, before = self.events.get(id, ()), self.annotations.get(id)
                instance = mended(self.originals[id], events)
                now = self.annotations[id] = annotate(
                    instance, self.rows[id], events, *self.settings.counting
                )
                if instance != self.all_instances.get(id):
                    reshaped[id] = instance
                elif before and before.standing is not now.standing:
                    moved.append(id)
            yield
        if reshaped or moved:
            yield from self._update_instances(reshaped, [*reshaped, *moved])

    def _update_instances(
        self, reshaped: Mapping[str, Instance], changed: Sequence[str]
    ) -> Iterator[None]:
        """Update the dictionaries of instances after some have come, gone or been edited."""
        earlier, instances = self.all_instances, self.instances.copy()
        self.all_instances = {**earlier, **reshaped} if reshaped else earlier
        in_order = True
        for piece in pieces(changed):
            for id in piece:
                if self.annotations[id].standing is not Standing.PRESENT:
                    instances.pop(id, None)
                    continue
                if id in earlier and id not in instances:
                    in_order = False
                instances[id] = self.all_instances[id]
            yield
        if not in_order:
            instances = {id: each for id, each in self.all_instances.items() if id in instances}
        self.instances = instances
        if any(self.annotations[id].standing is not Standing.REJECTED for id in changed):
            self.reshapings += 1
            self._name_idioms()

    def _name_idioms(self) -> None:
        spellings = dict.fromkeys([instance.idiom for instance in self.instances.values()])
        idioms: dict[str, str] = {}
        for spelling in spellings:
            idioms.setdefault(name_key(spelling), spelling)
        self.idioms = idioms

    def _assign_splits(self, ids: Sequence[str]) -> Iterator[None]:
        """Work out these instances' splits. After a draw, whatever was not drawn is train."""
        rest, splits = Split.TRAIN if self.has_draw else None, self.splits.copy()
        for piece in pieces(ids):
            for id in piece:
                filed = map(self.split_of, self.rows[id])
                splits[id] = strictest_split({rest, self.annotations[id].drawn, *filed})
            yield
        self.splits = splits


def with_row(
    rows: Sequence[SourceRow], row: SourceRow, sources: Mapping[str, Source]
) -> list[SourceRow]:
    """Return one instance's rows with a new row added, and without those that it replaces."""
    if not rows:
        return [row]
    # Any row replaces a hand-out's placeholder. A new match replaces an old one, since what is
    # found again after an undo may be in another corpus.
    outdated = (HANDED, FOUND) if sources[row.source].format == FOUND else (HANDED,)
    staying = (each for each in rows if sources[each.source].format not in outdated)
    # A file's row comes again once a person has vouched for its label.
    place = row.source, row.part, row.line
    return [*(each for each in staying if (each.source, each.part, each.line) != place), row]
