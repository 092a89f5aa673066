"""What a search has found, which of it the project has already, and adding the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Self

from pie_annotator.analysis.lots import lots
from pie_annotator.domain import (
    FOUND,
    EventKind,
    Finding,
    Idiom,
    Instance,
    Label,
    Source,
    SourceRow,
    Standing,
    digest,
    letters,
    name_key,
)
from pie_annotator.formats.raw_text import clean
from pie_annotator.workflows.annotating import Action, Annotator
from pie_annotator.workflows.idioms import enter
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import count, storable


@dataclass(frozen=True)
class Candidate:
    instance: Instance
    finding: Finding
    line: int
    # Assumed, for a dictionary's example.
    label: Label | None = None
    # The same sentence and idiom have come before in this search.
    repeated: bool = False

    @property
    def place(self) -> str:
        return f"{self.finding.file}, line {self.line}"


@dataclass
class Finds:
    # A name for the corpus, after the text.
    corpus: str
    searched: Sequence[Idiom]
    # The idioms of a dictionary among the texts.
    brought: list[Idiom] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    sentences: int = 0
    # Those that had all of an idiom's words, and were parsed.
    parsed: int = 0
    notes: list[str] = field(default_factory=list)

    def why_empty(self) -> str:
        searched = f"Nothing was found in {count(self.sentences, 'sentence')}"
        if self.parsed:
            return (
                f"{searched}. In {self.parsed:,} all the words of an idiom occur, but they do not "
                "belong together."
            )
        return f"{searched}: none has all the words of an idiom. Try more text, or other idioms."


@dataclass(frozen=True)
class Choosing:
    """What to leave out, before anything is dropped one by one."""

    # At most this many of each idiom, and of each variant.
    sample: int | None = None
    seed: int = 0
    weak: bool = True
    repeats: bool = True
    # By `name_key`.
    skipped_variants: frozenset[str] = frozenset()


def choose(candidates: Iterable[Candidate], choosing: Choosing) -> list[Candidate]:
    """Those in the project take part, so that the same search draws the same sample again."""
    kept = [
        each
        for each in candidates
        if (choosing.weak or not each.finding.weak)
        and (choosing.repeats or not each.repeated)
        and name_key(each.finding.variant) not in choosing.skipped_variants
    ]
    if choosing.sample is None:
        return kept
    lot, drawn = lots("sample", choosing.seed), set()
    taken: Counter[tuple[str, bool]] = Counter()
    for each in sorted(kept, key=lambda each: lot(each.instance.id)):
        group = each.instance.idiom_key, bool(each.finding.variant)
        taken[group] += 1
        if taken[group] <= choosing.sample:
            drawn.add(each.instance.id)
    return [each for each in kept if each.instance.id in drawn]


def already_present(project: Project, candidates: Sequence[Candidate]) -> set[str]:
    """Their ids. A rejected or mended instance counts, and so does one from a corpus file.

    Each instance answers for one candidate, since a text may hold a sentence twice.
    """
    known = {
        id: instance
        for id, instance in project.originals.items()
        if project.annotations[id].standing is not Standing.WITHDRAWN
    }
    present = {each.instance.id for each in candidates} & known.keys()
    by_wording: defaultdict[str, list[str]] = defaultdict(list)
    for id, instance in known.items() if len(present) < len(candidates) else ():
        if id not in present:
            by_wording[instance.wording].append(id)
    for candidate in (each.instance for each in candidates if each.instance.id not in present):
        ids = by_wording.get(candidate.wording, [])
        for id in ids:
            if any(same_place(candidate, each) for each in (known[id], project.all_instances[id])):
                ids.remove(id)
                present.add(candidate.id)
                break
    return present


def same_place(first: Instance, second: Instance) -> bool:
    """Of two instances in one sentence. Corpora differ on whether articles are components."""
    ours, theirs = _offsets(first), _offsets(second)
    if first.idiom_key == second.idiom_key:
        return len(ours & theirs) >= min(2, len(ours), len(theirs))
    fewer, more = sorted((ours, theirs), key=len)
    return fewer <= more and len(more) - len(fewer) <= len(fewer) // 2


def _offsets(instance: Instance) -> set[int]:
    starts = [0, *accumulate(len(letters([token])) for token in instance.sentence_tokens)]
    return {starts[index - instance.sentence.start] for index in instance.components}


@dataclass(frozen=True)
class Addition:
    added: int
    already_present: int
    weak: int
    variants: int
    assumed: int

    @classmethod
    def of(cls, new: Sequence[Candidate], already_present: int) -> Self:
        return cls(
            added=len(new),
            already_present=already_present,
            weak=sum(each.finding.weak and not each.finding.variant for each in new),
            variants=sum(bool(each.finding.variant) for each in new),
            assumed=sum(each.label is not None for each in new),
        )

    def summary(self) -> Iterator[str]:
        yield f"Added {count(self.added, 'instance')}."
        for number, sentence in (
            (self.weak, "Of these, weak matches, which have a queue of their own: {}."),
            (self.assumed, "Of these, from Wiktionary, and so assumed to be figurative: {}."),
            (self.variants, "Of these, variants, which count once you approve their rewrite: {}."),
            (self.already_present, "Already in the project: {}."),
        ):
            if number:
                yield sentence.format(f"{number:,}")


def add_candidates(
    annotator: Annotator, candidates: Sequence[Candidate], idioms: Iterable[Idiom], corpus: str
) -> Addition:
    """One step to undo."""
    with annotator.action() as action:
        return add_within(action, candidates, idioms, corpus)


def add_within(
    action: Action, candidates: Sequence[Candidate], idioms: Iterable[Idiom], corpus: str
) -> Addition:
    project = action.project
    present = already_present(project, candidates)
    new = [each for each in candidates if each.instance.id not in present]
    # What was withdrawn is still in the file.
    if unsaved := [each for each in new if each.instance.id not in project.originals]:
        source = _source(project, clean(storable(corpus)) or FOUND)
        project.file.add_instances(
            (each.instance for each in unsaved),
            (
                SourceRow(each.instance.id, source, each.line, each.label, (), finding=each.finding)
                for each in unsaved
            ),
        )
    for each in new:
        action.add(each.instance.id, EventKind.ADDITION, {})
    enter(action, idioms)
    return Addition.of(new, len(present))


def _source(project: Project, corpus: str) -> str:
    corpus = next((each for each in project.corpora if name_key(each) == name_key(corpus)), corpus)
    id = digest(FOUND, name_key(corpus))
    if id not in project.sources:
        project.file.add_source(Source(id, corpus, corpus, FOUND, "utf-8", None), b"")
    return id
