"""The finds of a search while the user decides which of them to add."""

from collections import Counter
from dataclasses import dataclass

from pie_annotator.domain import Idiom
from pie_annotator.wording import tr
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.candidates import (
    Addition,
    Candidate,
    Choosing,
    Finds,
    add_finds,
    choose,
)

# An idiom's name, and a variant of it or "" for all its finds.
Group = tuple[str, str]


@dataclass(frozen=True)
class GroupCount:
    group: Group
    found: int
    to_add: int


class Preview:
    def __init__(self, annotator: Annotator, finds: Finds) -> None:
        self.finds, self._annotator = finds, annotator
        self.present: set[str] = set()
        self.dropped: set[str] = set()
        self.switched_off: set[Group] = set()
        self._choosing = Choosing()
        self._chosen = finds.candidates
        self._looked_at: tuple[int, int] | None = None
        self.look_at_project()

    def look_at_project(self) -> None:
        """It takes a second for thousands of finds, so not after mere labelling."""
        project = self._annotator.project
        state = project.reshapings, len(project.known_instances())
        if state != self._looked_at:
            self._looked_at, self.present = state, self.finds.present_in(project)

    def choose(self, choosing: Choosing) -> None:
        self._choosing = choosing
        self._chosen = choose(filter(self._is_on, self.finds.candidates), choosing)

    def switch(self, group: Group, *, on: bool) -> None:
        (self.switched_off.discard if on else self.switched_off.add)(group)
        self.choose(self._choosing)

    def listed(self, group: Group | None) -> list[Candidate]:
        """A group that is switched off can still be looked at."""
        pool = self.finds.candidates if group in self.switched_off else self._chosen
        return [each for each in pool if group is None or group in _groups(each)]

    def can_add(self, candidate: Candidate) -> bool:
        return candidate.instance.id not in self.present and self._is_on(candidate)

    def will_add(self, candidate: Candidate) -> bool:
        return self.can_add(candidate) and candidate.instance.id not in self.dropped

    @property
    def to_add(self) -> list[Candidate]:
        return list(filter(self.will_add, self._chosen))

    def counts(self) -> list[GroupCount]:
        """Each idiom that was found, and after it its variants, the most frequent first."""
        found = Counter(group for each in self.finds.candidates for group in _groups(each))
        to_add = Counter(group for each in self.to_add for group in _groups(each))
        order = sorted(found, key=lambda g: (g[0].casefold(), g[0], bool(g[1]), -found[g], g[1]))
        return [GroupCount(group, found[group], to_add[group]) for group in order]

    def summary(self) -> str:
        finds = self.finds
        if not self.present:
            return finds.summary()
        known = tr("The project has {n:,} of them.", n=len(self.present))
        return f"{finds.summary()} {known}"

    @property
    def new_idioms(self) -> list[Idiom]:
        """Those from a dictionary that the project's list lacks."""
        project, off = self._annotator.project, self.switched_off
        brought = (each for each in self.finds.brought if (each.name, "") not in off)
        known = {*project.entries, *project.successors}
        return [each for each in brought if each.key not in known]

    def add(self, corpus: str) -> Addition:
        with self._annotator.action() as action:
            addition = add_finds(action, self.finds, self.to_add, corpus, self.new_idioms)
        self.look_at_project()
        return addition

    def _is_on(self, candidate: Candidate) -> bool:
        return not self.switched_off or self.switched_off.isdisjoint(_groups(candidate))


def _groups(candidate: Candidate) -> set[Group]:
    idiom = candidate.instance.idiom
    return {(idiom, ""), (idiom, candidate.finding.variant)}
