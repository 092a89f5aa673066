"""What a search has found, choosing among it, and adding it to a project."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Self

from pie_annotator.domain import (
    FOUND,
    EventKind,
    Idiom,
    Instance,
    Label,
    MatchOrigin,
    Progress,
    Source,
    SourceRow,
    digest,
    name_key,
    no_progress,
)
from pie_annotator.formats.texts.places import Place
from pie_annotator.formats.texts.raw_text import clean
from pie_annotator.formats.texts.streams import Pasted
from pie_annotator.i18n import plural, storable, tr
from pie_annotator.stats.seeded_random import lots
from pie_annotator.workflows.finding.duplicates import already_present
from pie_annotator.workflows.finding.idioms import enter
from pie_annotator.workflows.project.annotating import Action
from pie_annotator.workflows.project.project import Project

__all__ = ["Place"]


@dataclass(frozen=True)
class Candidate:
    """A match that may be added to the project as an instance."""

    instance: Instance
    finding: MatchOrigin
    where: Place
    # A dictionary's example has an assumed label.
    label: Label | None = None
    # The same sentence and idiom have come before in this search.
    repeated: bool = False

    def row(self, source: str) -> SourceRow:
        metadata = ("file", storable(self.finding.file)), *self.where.metadata
        return SourceRow(
            self.instance.id,
            source,
            self.where.line,
            self.label,
            (),
            finding=self.finding,
            metadata=metadata,
        )

    @property
    def place(self) -> str:
        file = tr("pasted text") if self.finding.file == Pasted.name else self.finding.file
        return self.where.words_in(file)


class Frequency(NamedTuple):
    """How often a search has found an idiom, without its variants. `found` includes `weak`."""

    idiom: Idiom
    found: int
    weak: int


@dataclass
class Matches:
    """Everything that a search has found, with its counts and notes."""

    # This is the proposed name of the corpus, taken from the text's name.
    corpus: str
    searched: Sequence[Idiom]
    # These were searched for too, but count only where they are found.
    lexicon: Sequence[Idiom] = ()
    # These idioms come from a dictionary among the texts.
    brought: list[Idiom] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    sentences: int = 0
    # This counts the sentences that had all of an idiom's words, and were parsed.
    parsed: int = 0
    notes: list[str] = field(default_factory=list)
    # This is the code of the text's language, if it was searched as another.
    other_language: str = ""

    def present_in(self, project: Project, progress: Progress = no_progress) -> set[str]:
        return already_present(project, [each.instance for each in self.candidates], progress)

    def frequencies(self) -> list[Frequency]:
        """Return the idioms with their counts, the most frequent first if the lexicon was searched.

        Of the lexicon, only the idioms that were found are listed.
        """
        own = [each for each in self.candidates if not each.finding.variant]
        found = Counter(each.instance.idiom for each in own)
        weak = Counter(each.instance.idiom for each in own if each.finding.weak)
        idioms = {each.name: each for each in (*self.searched, *self.brought)}
        for each in self.of_lexicon(own):
            idioms.setdefault(each.name, each)
        counts = [Frequency(idiom, found[name], weak[name]) for name, idiom in idioms.items()]
        if self.lexicon:
            counts.sort(key=lambda each: (-each.found, each.weak, each.idiom.key))
        return counts

    def of_lexicon(self, candidates: Iterable[Candidate]) -> list[Idiom]:
        """Return the lexicon's idioms that these matches belong to."""
        names = {each.instance.idiom for each in candidates}
        return [each for each in self.lexicon if each.name in names]

    def summary(self) -> str:
        texts = tr("Found {found:,} in {n} sentence."), tr("Found {found:,} in {n} sentences.")
        return plural(self.sentences, *texts, found=len(self.candidates))

    def why_empty(self) -> str:
        if not self.sentences:
            return tr("No sentence was read. Check the text, and its layout if you named one.")
        texts = tr("Nothing was found in {n} sentence"), tr("Nothing was found in {n} sentences")
        nothing = plural(self.sentences, *texts)
        if self.parsed:
            return tr(
                "{nothing}. In {n:,} all the words of an idiom occur, but they do not "
                "belong together.",
                nothing=nothing,
                n=self.parsed,
            )
        return tr(
            "{nothing}: none has all the words of an idiom. Try more text, or other idioms.",
            nothing=nothing,
        )


@dataclass(frozen=True)
class MatchFilter:
    """The rules for leaving matches out, before the user drops single ones."""

    # Keep at most this many matches of each idiom, its variants included.
    sample: int | None = None
    seed: int = 0
    weak: bool = True
    repeats: bool = True
    # Each variant is given by its `name_key`.
    skipped_variants: frozenset[str] = frozenset()


def choose(candidates: Iterable[Candidate], choosing: MatchFilter) -> list[Candidate]:
    """Return the candidates that the rules keep.

    Those already in the project take part, so that the same search draws the same sample again.
    """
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
    taken: Counter[str] = Counter()
    for each in sorted(kept, key=lambda each: lot(each.instance.id)):
        taken[each.instance.idiom_key] += 1
        if taken[each.instance.idiom_key] <= choosing.sample:
            drawn.add(each.instance.id)
    return [each for each in kept if each.instance.id in drawn]


@dataclass(frozen=True)
class Addition:
    """The counts of what a search has added to the project."""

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
        yield plural(self.added, tr("Added {n} instance."), tr("Added {n} instances."))
        if n := self.weak:
            yield tr("Of these, weak matches, which have a queue of their own: {n:,}.", n=n)
        if n := self.assumed:
            yield tr("Of these, from Wiktionary, and so assumed to be figurative: {n:,}.", n=n)
        if n := self.variants:
            yield tr("Of these, variants, which count once you approve their rewrite: {n:,}.", n=n)
        if n := self.already_present:
            yield tr("Already in the project: {n:,}.", n=n)


def add_finds(
    action: Action,
    finds: Matches,
    chosen: Sequence[Candidate],
    corpus: str | None = None,
    idioms: Iterable[Idiom] = (),
    present: Container[str] | None = None,
) -> Addition:
    """Add the chosen matches to the project, and to its list `idioms` and theirs of the lexicon.

    An idiom that was renamed or merged since stays so. `present` gives the ids that the project has
    already, if the caller knows them, and spares a search through the project.
    """
    project = action.project
    present = finds.present_in(project) if present is None else present
    new = [each for each in chosen if each.instance.id not in present]
    if new:
        source = _source(project, clean(storable(corpus or "")) or finds.corpus or FOUND)
        # What a removal has withdrawn has an addition in force still, so an undo needs a batch.
        known = [each for each in new if each.instance.id in project.originals]
        is_batch = any(action.in_force(each.instance.id, EventKind.ADDITION) for each in known)
        project.file.add_instances(
            # A withdrawn instance is still in the file, and only gets a new row.
            (each.instance for each in new if each.instance.id not in project.originals),
            (each.row(source)._replace(batch=action.id if is_batch else "") for each in new),
        )
        if is_batch:
            action.add_batch("find", [finds.corpus])
    for each in new:
        id, idiom = each.instance.id, project.definitions.current_name(each.instance.idiom)
        action.add(id, EventKind.ADDITION, {})
        if project.all_instances.get(id, each.instance).idiom != idiom:
            action.replace(id, EventKind.IDIOM, {"idiom": idiom})
    # The lexicon's glosses are not saved, since they would pass for the user's own.
    listed = (*idioms, *(Idiom(each.name) for each in finds.of_lexicon(new)))
    enter(action, (each for each in listed if each.key not in project.definitions.successors))
    return Addition.of(new, len(chosen) - len(new))


def _source(project: Project, corpus: str) -> str:
    """Return the id of the source for a corpus of search results, and add it if it is new."""
    corpus = project.corpus_called(corpus) or corpus
    for source in project.sources.values():
        if source.format == FOUND and name_key(source.corpus) == name_key(corpus):
            return source.id
    id = project.unused_source_id(digest(FOUND, name_key(corpus)))
    project.file.add_source(Source(id, corpus, corpus, FOUND, "utf-8", None), b"")
    return id
