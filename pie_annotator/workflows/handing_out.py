"""Hands work out as project files that are built fresh, and hold nobody's labels."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from itertools import count as count_from
from pathlib import Path
from typing import Any, Self

from pie_annotator.analysis.dealing import deal, sample, shuffled
from pie_annotator.domain import (
    HANDED,
    NO_INSTANCE,
    Event,
    EventKind,
    Handout,
    Instance,
    Model,
    Progress,
    Source,
    SourceRow,
    Split,
    digest,
    name_key,
    no_progress,
)
from pie_annotator.errors import PieError
from pie_annotator.learning.model_file import whole_file
from pie_annotator.store.events import is_own
from pie_annotator.store.files import write_files
from pie_annotator.store.project_file import ProjectFile, SavedModel
from pie_annotator.wording import count, number, storable, tr
from pie_annotator.workflows.annotating import checked_person
from pie_annotator.workflows.export_details import without_telling_id
from pie_annotator.workflows.export_names import fit_for_a_file
from pie_annotator.workflows.models import STARTER, Reason, saved_model
from pie_annotator.workflows.project import PROJECT_ENDING, Project
from pie_annotator.workflows.queues import QUEUES
from pie_annotator.workflows.selection import Selection
from pie_annotator.workflows.settings import Assignment, Settings

# What gives an instance its shape and its split, and the glosses. None of it is an opinion.
_CARRIED = (EventKind.MEND, EventKind.IDIOM, EventKind.DRAW, EventKind.ENTRY)
_LARGEST_MODEL = 200_000_000


@dataclass(frozen=True)
class Sharing:
    """Who gets what."""

    annotators: Sequence[str]
    # The share that everyone gets.
    overlap: float = 1.0
    # How many people get each of the other instances.
    each: int = 1
    blind: bool = True
    limit: int | None = None
    # Leave out what has been handed out before.
    only_new: bool = False


@dataclass(frozen=True)
class Pool:
    """The instances to choose from."""

    instances: Sequence[Instance]
    # The first are the ones that matter most, so a limit takes those.
    ordered: bool = False
    # A model has picked or ordered them.
    selected: bool = False

    @classmethod
    def of(cls, instances: Sequence[Instance], selection: Selection) -> Self:
        queue = QUEUES[selection.queue]
        return cls(instances, queue.arrange is not None, selection.uses_predictions)


def stand_in(lineage: str, name: str, split: Split | None) -> Source:
    """In place of the real sources, whose very names may tell the labels."""
    name = storable(name)
    return Source(digest(HANDED, lineage, split), name, name, HANDED, "utf-8", split)


def names_in(typed: str) -> list[str]:
    return [name for name in re.split("[,;]", typed) if name.strip()]


def share_out(project: Project, pool: Pool, sharing: Sharing) -> dict[str, list[Instance]]:
    """By annotator."""
    names = list(map(checked_person, sharing.annotators))
    keys = list(map(name_key, names))
    if not names:
        raise PieError(tr("Name at least one annotator."))
    if twice := [name for name, key in zip(names, keys, strict=True) if keys.count(key) > 1]:
        raise PieError(
            tr("“{name}” is named twice. Give each person a name of their own.", name=twice[0])
        )
    if sharing.each > len(names):
        raise PieError(
            tr("An instance cannot go to {n} people: name more annotators.", n=sharing.each)
        )
    instances, seed = (
        [e for e in pool.instances if e.id in project.instances],
        project.settings.seed,
    )
    if not instances:
        raise PieError(tr("This selection holds no instance to hand out."))
    if sharing.only_new:
        gone = {id for handout in project.file.handouts() for id in handout.instances}
        if not (instances := [each for each in instances if each.id not in gone]):
            raise PieError(tr("Every instance of this selection has been handed out before."))
    if limit := sharing.limit:
        instances = instances[:limit] if pool.ordered else sample(instances, limit, seed)
    hands = deal(instances, len(names), sharing.overlap, sharing.each, seed)
    if not all(hands):
        raise PieError(
            tr(
                "{instances} cannot be shared among {people} in this way. "
                "Choose more instances, or more overlap.",
                instances=_instances(len(instances)),
                people=len(names),
            )
        )
    return dict(zip(names, hands, strict=True))


def describe_shares(hands: dict[str, list[Instance]]) -> str:
    ids = [{each.id for each in hand} for hand in hands.values()]
    sizes, whole = sorted(map(len, ids)), len(set.union(*ids))
    if len(ids) == 1:
        return tr("{instances} in one file.", instances=_instances(whole))
    each = number(sizes[0])
    if sizes[0] != sizes[-1]:
        each = tr("{fewest:,} to {most:,}", fewest=sizes[0], most=sizes[-1])
    common = tr("{n:,} go to everyone.", n=len(set.intersection(*ids)))
    if sum(sizes) == whole:
        common = tr("None goes to two people, so agreement will be undefined.")
    shares = tr(
        "{instances} in {files} files, with {each} in each.",
        instances=_instances(whole),
        files=len(ids),
        each=each,
    )
    return f"{shares} {common}"


def _instances(n: int) -> str:
    return count(n, tr("instance"), tr("instances"))


@dataclass(frozen=True)
class HandoutJob:
    """A snapshot of the project, so that any thread can build the files."""

    title: str
    hands: dict[str, list[Instance]]
    blind: bool
    selected: bool
    settings: Settings
    guidelines: str
    splits: dict[str, Split | None]
    events: dict[str, list[Event]]
    earlier: dict[str, dict[str, tuple[str, ...]]]
    model: Model | None

    @classmethod
    def of(cls, project: Project, pool: Pool, sharing: Sharing) -> Self:
        hands = {
            name: [
                without_telling_id(project, project.originals[each.id])
                for each in shuffled(hand, name_key(name))
            ]
            for name, hand in share_out(project, pool, sharing).items()
        }
        earlier = {name: _earlier_labels(project, name, hand) for name, hand in hands.items()}
        events = {
            id: [event for event in events if event.subject in _CARRIED]
            for id, events in project.events.items()
        }
        return cls(
            *(project.path.stem, hands, sharing.blind, pool.selected),
            *(project.settings, project.guidelines, dict(project.splits), events),
            earlier=earlier,
            model=None if sharing.blind else _model_to_carry(project),
        )

    def build(self, progress: Progress = no_progress) -> dict[str, bytes]:
        """By annotator."""
        files: dict[str, bytes] = {}
        for name in self.hands:
            progress(tr("Building the files"), len(files), len(self.hands))
            with closing(ProjectFile.draft(Path(name))) as file:
                with file.transaction():
                    self._fill(file, name)
                files[name] = file.as_bytes()
        return files

    def _fill(self, file: ProjectFile, name: str) -> None:
        instances, ours = self.hands[name], self.settings
        splits = dict.fromkeys(self.splits[each.id] for each in instances)
        sources = {split: stand_in(ours.lineage, self.title, split) for split in splits}
        for source in sources.values():
            file.add_source(source, b"")
        rows = (
            SourceRow(each.id, sources[self.splits[each.id]].id, line, None, ())
            for line, each in enumerate(instances, start=1)
        )
        file.add_instances(instances, rows)
        ids = (NO_INSTANCE, *(each.id for each in instances))
        file.add_events(events := [event for id in ids for event in self.events.get(id, ())])
        settings: dict[str, Any] = {
            "language": ours.language,
            "guidelines": self.guidelines,
            "seed": ours.seed,
            "lineage": ours.lineage,
            "blind_share": ours.blind_share,
            "blind_mode": self.blind,
            # A model from one person's few labels must not replace the project's.
            "retrain_after": 0,
            "assignment": asdict(Assignment(name, self.blind, self.selected, self.earlier[name])),
            "received": [(0, len(events))],
        }
        if self.model:
            data = whole_file(self.model)
            file.add_model(SavedModel(1, self.model.card.id, Reason.LOADED, len(data)), data)
            settings |= {"model": 1, "models_added": 1, "model_chosen": True}
        file.save_settings(settings)

    def save(self, project: Project, folder: Path, files: dict[str, bytes]) -> list[Handout]:
        """Writes the files and notes them in the project, or does neither."""
        time = datetime.now(UTC).isoformat(timespec="seconds")
        places = dict(zip(files, self._free_places(folder), strict=True))
        handouts = [
            Handout(name, storable(places[name].name), self.blind, time, tuple(e.id for e in hand))
            for name, hand in self.hands.items()
        ]
        with project.changing():
            project.file.add_handouts(handouts)
            write_files({places[name]: data for name, data in files.items()})
        return handouts

    def _free_places(self, folder: Path) -> Iterator[Path]:
        """A file of that name may be someone's finished work, so none is ever replaced."""
        taken = {name_key(each.name) for each in folder.iterdir()} if folder.is_dir() else set()
        for name in self.hands:
            stem = f"{fit_for_a_file(self.title)}-{fit_for_a_file(name)}"
            numbered = (f"{stem}{f'-{n}' * (n > 1)}{PROJECT_ENDING}" for n in count_from(1))
            free = next(each for each in numbered if name_key(each) not in taken)
            taken.add(name_key(free))
            yield folder / free

    def summary(self, folder: Path, handouts: Sequence[Handout]) -> list[str]:
        shares = describe_shares(self.hands)
        lines = [
            tr("Handed out blind, to {folder}: {shares}", folder=folder, shares=shares)
            if self.blind
            else tr(
                "Handed out with the model, to {folder}: {shares}", folder=folder, shares=shares
            )
        ]
        lines += [f"{each.file}: {_instances(len(each.instances))}" for each in handouts]
        return [*lines, tr("Send each person their file, and merge the files when they come back.")]


def _earlier_labels(
    project: Project, name: str, hand: Sequence[Instance]
) -> dict[str, tuple[str, ...]]:
    def own(id: str) -> tuple[str, ...]:
        given = filter(is_own, project.events.get(id, ()))
        return tuple(each.id for each in given if name_key(each.annotator) == name_key(name))

    return {each.id: ids for each in hand if (ids := own(each.id))}


def _model_to_carry(project: Project) -> Model | None:
    """The starter is in every installation."""
    project.check_not_blind()
    if project.settings.model == STARTER:
        return None
    model = saved_model(project, project.settings.model)
    if model.file and model.file.stat().st_size > _LARGEST_MODEL:
        raise PieError(
            tr(
                "The model in use has over {size} MB, too much for a file that is "
                "to be sent. Put a smaller one in use, or hand out blind.",
                size=_LARGEST_MODEL // 10**6,
            )
        )
    return model
