"""The matches of a search, while the user decides which of them to add."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from pie_annotator.domain import Idiom, Progress, Standing
from pie_annotator.i18n import tr
from pie_annotator.lazy import kept
from pie_annotator.workflows.finding.candidates import (
    Addition,
    Candidate,
    Matches,
    MatchFilter,
    add_finds,
    choose,
)
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project

# A group is an idiom's name with a variant, or with "" for all its matches. None is all idioms.
Group = tuple[str, str] | None


@dataclass(frozen=True)
class Shortlist:
    """The matches by group: all of them, and those that the user's choices have left."""

    found: Mapping[Group, Sequence[Candidate]] = field(default_factory=dict)
    chosen: Mapping[Group, dict[str, Candidate]] = field(default_factory=dict)
    # The project has the matches with these ids. `shape` is its state when that was checked.
    present: frozenset[str] = frozenset()
    shape: tuple[int, int] | None = None


class Preview:
    def __init__(self, annotator: Annotator, finds: Matches) -> None:
        self.finds, self._annotator = finds, annotator
        self.shortlist = Shortlist()
        self.dropped: set[str] = set()
        self.switched_off: set[Group] = set()

    @property
    def is_outdated(self) -> bool:
        return self.shortlist.shape != _shape(self._annotator.project)

    def shortlisting(self, choosing: MatchFilter) -> Callable[[Progress], Shortlist]:
        """Return a function that makes the shortlist on any thread.

        In a large project it takes seconds, unless the instances are unchanged since the last one.
        """
        finds, earlier, off = self.finds, self.shortlist, frozenset(self.switched_off)
        project = self._annotator.project.snapshot() if self.is_outdated else None

        def work(progress: Progress) -> Shortlist:
            found = earlier.found or _grouped(finds.candidates)
            on = (each for each in finds.candidates if off.isdisjoint(_groups(each)))
            chosen = {
                group: {each.instance.id: each for each in members}
                for group, members in _grouped(choose(on, choosing)).items()
            }
            if project is None:
                return replace(earlier, chosen=chosen)
            present = frozenset(finds.present_in(project, progress))
            return Shortlist(found, chosen, present, _shape(project))

        return work

    def groups(self) -> list[tuple[str, str]]:
        """Return each idiom that was found, followed by its variants, the most frequent first.

        The idioms are in order of their names, or of their frequency if the lexicon was searched.
        """
        found = self.shortlist.found

        def order(group: tuple[str, str]) -> tuple[int, str, str, bool, int, str]:
            idiom, variant = group
            rank = -len(found[idiom, ""]) if self.finds.lexicon else 0
            return rank, idiom.casefold(), idiom, bool(variant), -len(found[group]), variant

        return sorted(filter(None, found), key=order)

    def switch_all(self, *, on: bool) -> None:
        """Switch every idiom on or off, so that the user can pick a few among hundreds."""
        idioms = {group for group in self.groups() if not group[1]}
        self.switched_off = self.switched_off - idioms if on else self.switched_off | idioms

    def counts(self) -> dict[Group, tuple[int, int]]:
        """Return, for each group, how many were found and how many will be added."""
        left_out = self.shortlist.present | self.dropped
        return {
            group: (len(found), len(chosen) - len(left_out.intersection(chosen)))
            for group, found in self.shortlist.found.items()
            for chosen in [self.shortlist.chosen.get(group, {})]
        }

    def listed(self, group: Group) -> Sequence[Candidate]:
        """Return a group's chosen matches, or all of them if the group is switched off."""
        if group in self.switched_off:
            return self.shortlist.found[group]
        return list(self.shortlist.chosen.get(group, {}).values())

    def can_add(self, candidate: Candidate) -> bool:
        is_on = self.switched_off.isdisjoint(_groups(candidate))
        return is_on and candidate.instance.id not in self.shortlist.present

    def will_add(self, candidate: Candidate) -> bool:
        return self.can_add(candidate) and candidate.instance.id not in self.dropped

    @kept
    def weak(self) -> int:
        return sum(each.finding.weak for each in self.finds.candidates)

    def summary(self) -> str:
        if not (present := self.shortlist.present):
            return self.finds.summary()
        return f"{self.finds.summary()} " + tr("The project has {n:,} of them.", n=len(present))

    @property
    def new_idioms(self) -> list[Idiom]:
        """Return the idioms from a dictionary that the project's list lacks."""
        project, off = self._annotator.project, self.switched_off
        brought = (each for each in self.finds.brought if (each.name, "") not in off)
        known = {*project.entries, *project.definitions.successors}
        return [each for each in brought if each.key not in known]

    def add(self, corpus: str) -> Addition:
        chosen = list(filter(self.will_add, self.listed(None)))
        with self._annotator.action() as action:
            present = None if self.is_outdated else self.shortlist.present
            addition = add_finds(action, self.finds, chosen, corpus, self.new_idioms, present)
        self.shortlist = replace(
            self.shortlist,
            present=self.shortlist.present.union(each.instance.id for each in chosen),
            shape=None if present is None else _shape(self._annotator.project),
        )
        return addition


def _shape(project: Project) -> tuple[int, int]:
    """Return a value that changes when instances are added or edited, but not when labelled."""
    return project.instance_changes, project.number_with(Standing.WITHDRAWN)


def _grouped(candidates: Iterable[Candidate]) -> dict[Group, list[Candidate]]:
    groups: dict[Group, list[Candidate]] = defaultdict(list, {None: []})
    for each in candidates:
        for group in _groups(each):
            groups[group].append(each)
    return dict(groups)


def _groups(candidate: Candidate) -> Collection[Group]:
    idiom = candidate.instance.idiom
    return {None, (idiom, ""), (idiom, candidate.finding.variant)}
