"""Recognises a file as a later version of a source, and works out what it changes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from rapidfuzz import fuzz

from pie_annotator.domain import EventKind, Filing, Instance, Source, SourceRow, letters, name_key
from pie_annotator.formats import FORMATS
from pie_annotator.i18n import count, tr
from pie_annotator.store.events import shapes, undone
from pie_annotator.store.index.reading import positions_in
from pie_annotator.store.index.records import Record
from pie_annotator.workflows.finding.correcting import following
from pie_annotator.workflows.finding.editing import marked, row_beside, shape_of
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.project.annotating import Action
from pie_annotator.workflows.project.contents import Contents

# A sentence counts as corrected from this similarity, out of 100: with its id, and without. The
# idiom's own words are left out of it, since every sentence has them.
_ALIKE, _VERY_ALIKE = 60, 90
_ROWS_TRIED, _MOST_COMPARISONS = 50, 1_000_000


@dataclass(frozen=True)
class Version:
    """What a file changes against an earlier version of it."""

    earlier: Source
    # It takes the earlier one's place. Under another name it stands beside that.
    replaces: bool
    # This maps the ids that the file's rows would get to those of the project's instances.
    ids: Mapping[str, str]
    # Each pair is an instance as it stands, and as the file has it.
    corrected: Sequence[tuple[Instance, Instance]]
    # This many of those were corrected in the project too, and in another way.
    reworded_twice: int
    relabelled: int
    new: int
    missing: int

    def describe(self, file: str) -> str:
        changes = (
            count(len(self.corrected), tr("corrected sentence"), tr("corrected sentences")),
            count(self.relabelled, tr("changed label"), tr("changed labels")),
            count(self.new, tr("new row"), tr("new rows")),
        )
        text = tr(
            "{file} updates the project's {earlier}: {changes}. What was done in the project "
            "stays.",
            file=file,
            earlier=self.earlier.name,
            changes=", ".join(changes),
        )
        if n := self.missing:
            text += " " + tr("Rows that it lacks stay too: {n:,}.", n=n)
        if n := self.reworded_twice:
            text += " " + tr(
                "But it overwrites sentences that were corrected here too: {n:,}.", n=n
            )
        return text

    def changes(self) -> list[dict[str, str]]:
        return [
            {"id": old.id, "source_id": old.source_id, "old": marked(old), "new": marked(new)}
            for old, new in self.corrected
        ]

    def carry_out(self, action: Action, source: Source, rows: Sequence[SourceRow]) -> None:
        """Correct the instances, and retire the earlier source. `rows` are the new one's."""
        project = action.project
        for old, new in self.corrected:
            if replace(new, idiom=old.idiom) != old:
                value = shape_of(project, new) | {"source": source.id}
                action.replace(old.id, EventKind.MEND, value)
            if new.idiom_key != old.idiom_key:
                action.replace(old.id, EventKind.IDIOM, {"idiom": new.idiom})
        if not self.replaces:
            return
        action.refile(replace(self.earlier, filing=Filing.REPLACED, replaced_by=source.id))
        # What was marked by hand goes along with the row that it was marked in.
        places = {row.instance_id: row for row in rows}
        moved = [
            row_beside(places[row.finding.beside], source, record.instance.id)
            for record in _records_of(project, self.earlier)
            for row in record.rows
            if row.source == self.earlier.id and row.finding and row.finding.beside in places
        ]
        project.file.add_instances([], [row._replace(batch=action.id) for row in moved])


def version_of(project: Contents, file: CorpusFile, corpus: str | None) -> Version | None:
    """Return what the file changes, if it is a version of a source in the chosen corpus."""
    sources = [e for e in project.sources.values() if e.is_file and e.filing is Filing.IN_USE]
    is_known = any(each.content == file.source.content for each in sources)
    if (
        is_known
        or file.answers
        or file.read_context.only_labels
        or any(row.origin for row in file.rows)
    ):
        return None
    is_table = FORMATS[file.source.format].is_table
    kin = [
        each
        for each in sources
        if (FORMATS[each.format].is_table if is_table else each.format == file.source.format)
        and name_key(corpus or each.corpus) == name_key(each.corpus)
    ]
    for source in (each for each in kin if name_key(each.name) == name_key(file.source.name)):
        # Two releases of a published corpus have the same files, in folders of other names.
        first_corpus = project.definitions.saved_sources[source.id].corpus
        same_corpus = name_key(file.source.corpus) in map(name_key, (source.corpus, first_corpus))
        if (is_table or same_corpus) and (found := _compared(project, file, source, replaces=True)):
            return found
    shared = _shared_rows(project, file) if is_table else Counter[str]()
    for source in (each for each in kin if 2 * shared[each.id] >= len(file.rows[:_ROWS_TRIED]) > 0):
        if (found := _compared(project, file, source, replaces=False)) and found.corrected:
            return found
    return None


def _shared_rows(project: Contents, file: CorpusFile) -> Counter[str]:
    """Count, by source, how many of the file's first rows the project has word for word."""
    ids = (each.id for each in file.instances[:_ROWS_TRIED] if each.source_id)
    return Counter(row.source for id in ids for row in project.rows.get(id, ()))


def _records_of(project: Contents, source: Source) -> Iterator[Record]:
    return project.records.each_at(positions_in(project.index, [source.id]).tolist())


def _compared(
    project: Contents, file: CorpusFile, source: Source, *, replaces: bool
) -> Version | None:
    rows, known = {}, []
    for record in _records_of(project, source):
        for row in (each for each in record.rows if each.source == source.id and not each.finding):
            rows[record.instance.id] = row
            known.append(record)
    pairs = _pairs(file.instances, known, project)
    labels = [
        (rows[pairs[e.id].instance.id].label, row.label)
        for e, row in zip(file.instances, file.rows, strict=True)
        if e.id in pairs
    ]
    had, lost = sum(1 for old, _ in labels if old), sum(1 for old, new in labels if old and not new)
    # A small part of a file is no version of it, and neither is a copy without its labels.
    close = sum(
        _likeness(e, pairs[e.id])[0] >= _VERY_ALIKE for e in file.instances if e.id in pairs
    )
    if not close or 2 * close < len(known) or (replaces and 2 * lost > had):
        return None
    changes = ((pairs[e.id], _as_updated(pairs[e.id], e)) for e in file.instances if e.id in pairs)
    changed = [(record, new) for record, new in changes if new != record.instance]
    return Version(
        earlier=source,
        replaces=replaces,
        ids={id: record.instance.id for id, record in pairs.items()},
        corrected=[(record.instance, new) for record, new in changed],
        reworded_twice=sum(
            record.instance.tokens not in (new.tokens, _as_imported(record).tokens)
            for record, new in changed
        ),
        relabelled=sum(old != new for old, new in labels),
        new=len(file.rows) - len(pairs),
        missing=len(known) - len(pairs),
    )


def _pairs(
    instances: Sequence[Instance], known: Sequence[Record], project: Contents
) -> dict[str, Record]:
    """Pair the file's rows with instances: equal ones first, since a table may be renumbered."""
    free = {each.instance.id: each for each in known}
    pairs = {each.id: free.pop(each.id) for each in instances if each.id in free}
    # A row that the project has from another source is that instance, and no correction.
    waiting = [e for e in instances if e.id not in pairs and e.id not in project.instances]
    by_words: defaultdict[object, list[str]] = defaultdict(list)
    by_source_id: defaultdict[str, list[str]] = defaultdict(list)
    for id, record in free.items():
        by_source_id[record.original.source_id].append(id)
        for shape in shapes(record.original, record.events):
            by_words[shape.tokens, shape.components].append(id)

    def take(row: Instance, ids: Sequence[str], least: int) -> None:
        scores = {id: _likeness(row, free[id]) for id in ids if id in free and row.id not in pairs}
        if scores and scores[best := max(scores, key=scores.__getitem__)][0] >= least:
            pairs[row.id] = free.pop(best)

    for row in waiting:
        take(row, by_words[row.tokens, row.components], 0)
    for row in (each for each in waiting if each.source_id):
        take(row, by_source_id[row.source_id][:_ROWS_TRIED], _ALIKE)
    waiting = [each for each in waiting if each.id not in pairs]
    for row in waiting if len(waiting) * len(free) <= _MOST_COMPARISONS else ():
        take(
            row,
            [id for id, e in free.items() if e.original.idiom_key == row.idiom_key],
            _VERY_ALIKE,
        )
    return pairs


def _own_words(instance: Instance, idiom_words: Sequence[str]) -> str:
    """Return the sentence's letters without the idiom's. A component may be a whole clause."""

    def rest_of(token: str) -> str:
        rest = reduce(lambda text, word: text.replace(word, "", 1), idiom_words, token)
        return "" if rest == token else rest

    tokens, components = instance.tokens, instance.components
    return letters(
        [rest_of(tokens[e]) if e in components else tokens[e] for e in instance.sentence]
    )


def _likeness(row: Instance, record: Record) -> tuple[float, bool, bool]:
    versions, words = (record.original, record.instance), [row.tokens[e] for e in row.components]
    own = letters([row.tokens[each] for each in row.sentence if each not in row.components])
    return (
        max(fuzz.ratio(own, _own_words(each, words)) for each in versions),
        row.source_id == record.original.source_id,
        any(row.component_words == each.component_words for each in versions),
    )


def _as_imported(record: Record) -> Instance:
    """Return the instance as the last update brought it, or else as it first came."""
    gone = undone(record.events)
    updates = [e for e in record.events if e.kind is EventKind.MEND and "source" in e.value]
    return shapes(record.original, [each for each in updates if each.id not in gone])[-1]


def _as_updated(record: Record, row: Instance) -> Instance:
    """Return the instance with what the file has changed since its earlier version."""
    now, before = record.instance, _as_imported(record)
    if row.idiom_key not in (before.idiom_key, now.idiom_key):
        now = replace(now, idiom=row.idiom)
    moved = following(before, row.tokens) != row.components
    # A project of an earlier format may lack the spacing.
    if not moved and row.tokens == before.tokens and before.spacing in ("", row.spacing):
        return now
    components = row.components if moved else following(now, row.tokens) or row.components
    fits = all(each in row.sentence for each in components)
    return replace(
        now,
        tokens=row.tokens,
        spacing=row.spacing,
        sentence=row.sentence,
        components=components if fits else row.components,
    )
