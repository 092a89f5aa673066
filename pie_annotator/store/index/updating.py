"""Writes records into an index, with everything that lists and counts need of them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pie_annotator.domain import Event, EventKind, Instance, Origin, Source, SourceRow
from pie_annotator.store.events import annotate, mended, own_judgements, strictest_split
from pie_annotator.store.index.database import Database, as_number, sealed
from pie_annotator.store.index.reading import ALL_IDIOMS
from pie_annotator.store.index.records import Record, pack, with_row
from pie_annotator.store.index.text_keys import alphabetic, as_set, idiom_number, searchable

_COUNT = """INSERT INTO counts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT DO UPDATE SET size = size + excluded.size"""


class Rules(NamedTuple):
    """What decides where an instance stands, beside its own rows and events."""

    sources: Mapping[str, Source]
    required_judgements: int
    overruling: frozenset[str]


class Change(NamedTuple):
    """A record as it was, which is None for a new instance, and as it is now."""

    before: Record | None
    now: Record


def changed(
    before: Record | None,
    rules: Rules,
    filed: tuple[int, Instance] | None = None,
    new_rows: Iterable[SourceRow] = (),
    new_events: Sequence[tuple[int, Event]] = (),
) -> Change:
    """Work out a record anew. `filed` and `new_events` come with their positions in the file."""
    if before is None:
        assert filed
        (n, original), rows, events, first_judged = filed, [], [], 0
    else:
        n, original = filed or (before.n, before.original)
        rows, events, first_judged = before.rows, before.events, before.first_judged
    for row in new_rows:
        rows = with_row(rows, row, rules.sources)
    events = [*events, *(event for _, event in new_events)]
    instance = mended(original, events)
    annotation = annotate(instance, rows, events, rules.required_judgements, rules.overruling)
    splits = (rules.sources[row.source].split or row.split for row in rows)
    split = strictest_split({annotation.drawn, *splits})
    judged = (position for position, event in new_events if event.kind is EventKind.JUDGEMENT)
    first_judged = first_judged or next(judged, 0)
    now = Record(n, original, instance, rows, events, annotation, split, first_judged)
    return Change(before, now)


def write(db: Database, changes: Sequence[Change]) -> None:
    records = [now for _, now in changes]
    reworded = [now for before, now in changes if not before or before.instance != now.instance]
    refiled = [now for before, now in changes if not before or before.rows != now.rows]
    remarked = [now for before, now in changes if _remarks(now) != _remarks(before)]
    for table, outdated in (("remarks", remarked), ("filed", refiled)):
        if outdated:
            db.run_many(f"DELETE FROM {table} WHERE n = ?", [(each.n,) for each in outdated])
    db.put(
        "records", [(e.n, e.original.id, e.original.source_id, sealed(pack(e))) for e in records]
    )
    db.put("items", [_item(each) for each in records])
    db.put("names", [(e.n, e.instance.idiom, e.original.content_key) for e in reworded])
    db.put("sort_keys", [_sort_keys(each) for each in reworded])
    db.put("texts", [_texts(each) for each in reworded])
    db.put("remarks", [remark for each in remarked for remark in _remarks(each)])
    db.put("filed", [(each.n, row.source) for each in refiled for row in each.rows])
    sizes = Counter(key for each in records for key in _counted_as(each))
    sizes.subtract(key for before, _ in changes if before for key in _counted_as(before))
    db.run_many(_COUNT, [(*key, change) for key, change in sizes.items() if change])
    shrunk = {key[:1] for key, change in sizes.items() if change < 0}
    db.run_many("DELETE FROM counts WHERE idiom_number = ? AND size = 0", shrunk)


def _item(record: Record) -> tuple[object, ...]:
    """Return the row of `items`, in the order of its columns."""
    instance, said = record.instance, record.annotation
    votes = {vote for row in record.rows for vote in row.votes if vote}
    adjudicated = said.origin is Origin.ADJUDICATED and not said.conflict
    settled = adjudicated and len(votes | {e.label for e in own_judgements(record.events)}) > 1
    return (
        *(record.n, said.standing, said.origin, said.label, as_number(instance.content_key)),
        *(said.conflict, record.split, bool(said.drawn), as_set(said.answered_by)),
        *(instance.language, idiom_number(instance.idiom_key), as_set(said.notes)),
        *(as_set(said.tags), said.flagged, said.confirmed, bool(said.judgements), said.selected),
        *(record.is_weak, settled, len(votes) > 1, instance.stated_text is not None, instance.id),
    )


def _sort_keys(record: Record) -> tuple[object, ...]:
    """Return keys that read the contexts from the idiom outwards, as concordancers do."""
    instance = record.instance
    before = alphabetic(" ".join(reversed(instance.words_before)))
    span = alphabetic(instance.idiom_key) + b"\t" + alphabetic(instance.span)
    return record.n, before, span, alphabetic(" ".join(instance.words_after))


def _texts(record: Record) -> tuple[object, ...]:
    instance = record.instance
    text = f"{' '.join(instance.tokens)}\n{instance.idiom}"
    return record.n, searchable(instance.source_id), searchable(text)


def _remarks(record: Record | None) -> list[tuple[int, str, str]]:
    """Return each note under its annotator, and the tags under no name."""
    if not (record and record.events):
        return []
    texts = {**record.annotation.notes, "": "\n".join(record.annotation.tags)}
    return [(record.n, name, searchable(text)) for name, text in texts.items() if text]


def _counted_as(record: Record) -> Iterator[tuple[object, ...]]:
    """Yield the keys of the rows in `counts` that include this record."""
    instance, said = record.instance, record.annotation
    for idiom in (ALL_IDIOMS, idiom_number(instance.idiom_key)):
        yield (
            *(idiom, said.standing, record.split or "", bool(said.drawn), said.label or ""),
            *(said.origin or "", said.conflict, said.flagged, said.selected, instance.language),
        )
