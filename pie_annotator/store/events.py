"""Computes state from events. The results depend on neither their order nor any clock."""

from collections import defaultdict
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import replace

from pie_annotator.domain import (
    EDITS,
    STEPS,
    UNCHECKED,
    Annotation,
    Event,
    EventKind,
    Idiom,
    Instance,
    Judgement,
    Label,
    Origin,
    SourceRow,
    Split,
    Standing,
    name_key,
)


def undone(events: Sequence[Event]) -> set[str]:
    """Return the ids of undone events. An undo supersedes them, and a redo supersedes the undo."""
    redone = {id for event in events if event.kind is EventKind.REDO for id in event.supersedes}
    return {
        id
        for event in events
        if event.kind is EventKind.UNDO and event.id not in redone
        for id in event.supersedes
    }


def in_force(
    events: Sequence[Event], among: Callable[[Event], bool] = lambda event: True
) -> list[Event]:
    """Return those of one instance's events that are neither undone nor superseded.

    An event for which `among` is false counts as undone.
    """
    if not any(event.supersedes for event in events):
        return [event for event in events if event.kind not in STEPS and among(event)]
    taken_back = undone(events)
    by_id = {event.id: event for event in events}
    standing = [e for e in events if e.kind not in STEPS and e.id not in taken_back and among(e)]
    # Superseding carries through an undone event: another copy may have built on it.
    superseded: set[str] = set()
    pending = list(standing)
    while pending:
        event = pending.pop()
        for id in event.supersedes:
            if id not in superseded and id in by_id and _may_replace(event, by_id[id]):
                superseded.add(id)
                pending.append(by_id[id])
    return [event for event in standing if event.id not in superseded]


def _may_replace(new: Event, old: Event) -> bool:
    """Tell whether `new` may supersede `old`. Nobody can replace another person's opinion.

    A merge may have told two people apart after the events were saved.
    """
    personal = is_own(new) or new.kind in (EventKind.NOTE, EventKind.CONTEXT)
    return not personal or name_key(new.annotator) == name_key(old.annotator)


def _sorted_in_force(events: Sequence[Event]) -> list[Event]:
    """Return the events in force, in an order that every copy of the project agrees on."""
    if not events:
        return []
    live = in_force(events)
    # An undone rewrite stays while someone's label rests on it.
    if (
        len(live) < len(events)
        and any(e.kind is EventKind.JUDGEMENT for e in live)
        and not any(map(_is_rewrite, live))
    ):
        live += in_force(list(filter(_is_rewrite, events)))
    return sorted(live, key=lambda event: event.id)


def _is_rewrite(event: Event) -> bool:
    return event.kind is EventKind.MEND and "tokens" in event.value


def mended(instance: Instance, events: Sequence[Event]) -> Instance:
    """Return the instance with its edits applied, or the same object if they change nothing."""
    if not any(event.kind in EDITS for event in events):
        return instance
    result = instance
    for event in _sorted_in_force(events):
        if event.kind is EventKind.IDIOM:
            result = replace(result, idiom=event.value["idiom"])
        elif event.kind is EventKind.MEND:
            result = replace(_with_edit(instance, event), idiom=result.idiom)
    return instance if result == instance else result


def shapes(instance: Instance, events: Sequence[Event]) -> list[Instance]:
    """Return every version of its tokens and components that the instance has had."""
    return [instance, *(_with_edit(instance, e) for e in events if e.kind is EventKind.MEND)]


def _with_edit(instance: Instance, mend: Event) -> Instance:
    return replace(
        instance,
        tokens=tuple(mend.value.get("tokens", instance.tokens)),
        components=tuple(mend.value["components"]),
        sentence=range(*mend.value["sentence"]),
    )


def listed_idioms(events: Sequence[Event]) -> tuple[dict[str, Idiom], dict[str, str]]:
    """Return the list's entries and the new names of renamed ones, both by `name_key`."""
    live = [event.value for event in _sorted_in_force(events)]
    entries = {name_key(value["name"]): value for value in live}
    glosses = _joined(((value["name"], value["gloss"]) for value in live), "; ")
    return (
        {
            key: Idiom(each["name"], glosses.get(key, ""))
            for key, each in entries.items()
            if each["listed"]
        },
        {key: each["became"] for key, each in entries.items() if "became" in each},
    )


def _joined(texts: Iterable[tuple[str, str]], between: str) -> dict[str, str]:
    """Join texts by `name_key`, so that none is lost when two copies of a project each have one."""
    groups: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for name, text in texts:
        if text:
            groups[name_key(name)][text] = None
    return {key: between.join(group) for key, group in groups.items()}


def rival_edits(events: Sequence[Event]) -> list[Event]:
    """Return the edits of components or idiom that are in force together, and differ."""
    return _rivals(_sorted_in_force(events))


def _rivals(live: Sequence[Event]) -> list[Event]:
    kinds = ([e for e in live if e.kind is kind] for kind in EDITS)
    return [e for edits in kinds if any(e.value != edits[0].value for e in edits) for e in edits]


def _standing(rows: Sequence[SourceRow], live: Sequence[Event]) -> Standing:
    kinds = {event.kind for event in live}
    found = [row.finding for row in rows if row.finding]
    # Undoing an addition must not hide a label that someone else has given meanwhile.
    if found and len(found) == len(rows) and not kinds & {EventKind.ADDITION, EventKind.JUDGEMENT}:
        return Standing.WITHDRAWN
    if any(event.kind is EventKind.REJECTION and event.value["on"] for event in live):
        return Standing.REJECTED
    if any(each.variant for each in found) and not any(map(_is_rewrite, live)):
        return Standing.UNAPPROVED
    return Standing.PRESENT


def annotate(
    instance: Instance,
    rows: Sequence[SourceRow],
    events: Sequence[Event],
    required: int,
    overruling: Container[str] = (),
) -> Annotation:
    """Work out where an instance stands.

    It takes the manual judgements of `required` people to count. The events whose ids are in
    `overruling` overrule an imported label although they were given without sight of it.
    """
    # This shortcut speeds up opening: most instances have one source row and no events.
    if not events and len(rows) == 1 and rows[0].label_origin is Origin.IMPORTED:
        label, flagged = rows[0].label, instance.stated_text is not None
        return Annotation(label, Origin.IMPORTED if label else None, flagged=flagged)
    live, by_kind = _sorted_in_force(events), defaultdict(list)
    for event in live:
        by_kind[event.kind].append(event)
    # A draw for train only ends an earlier one.
    drawn = {event.value["split"] for event in by_kind[EventKind.DRAW]} - {Split.TRAIN}
    judgements = tuple(map(_judgement, by_kind[EventKind.JUDGEMENT]))
    by_people = tuple(each for each in judgements if each.origin is not Origin.BULK)
    # What is drawn for dev or test needs a person's label, whatever was accepted before.
    origin, labels = _highest_rank(by_people if drawn else judgements, rows, required)
    if drawn and origin in UNCHECKED:
        origin, labels = None, set()
    imported = _imported(rows)
    # A label overrules only what its author saw.
    informed = any(
        is_own(e) and (e.id in overruling or not e.value.keys() & {"blind", "alone"}) for e in live
    )
    unseen = imported if origin is Origin.MANUAL and not informed else set()
    labels |= unseen
    label = next(iter(labels)) if len(labels) == 1 else None
    answers = _answers_given(events) if judgements else []
    agreeing = {name_key(event.annotator) for event in answers if event.value["label"] == label}
    confirmations = len(agreeing) + (1 if label in imported else 0)
    manual = {each.label for each in by_people if each.origin is Origin.MANUAL}
    challenged = origin is Origin.ADJUDICATED and not manual <= labels
    dissent = challenged or (origin is Origin.BULK and not manual | imported <= labels)
    flags = [event.value["on"] for event in by_kind[EventKind.FLAG]]
    rejecting = {name_key(e.annotator) for e in by_kind[EventKind.REJECTION] if e.value["on"]}
    disputed = len(live) > len(judgements) and bool(_rivals(live))
    return Annotation(
        label=label,
        origin=origin,
        conflict=len(labels) > 1,
        flagged=dissent or disputed or (any(flags) if flags else instance.stated_text is not None),
        judgements=judgements if origin is Origin.BULK else by_people,
        tags=tuple(sorted({e.value["tag"] for e in by_kind[EventKind.TAG] if e.value["on"]})),
        notes=_joined(((e.annotator, e.value["text"]) for e in by_kind[EventKind.NOTE]), "\n"),
        needed_context=frozenset(
            name_key(event.annotator) for event in by_kind[EventKind.CONTEXT] if event.value["on"]
        ),
        answered_by=frozenset(name_key(event.annotator) for event in answers),
        confirmed=bool(label)
        and not dissent
        and (origin is Origin.ADJUDICATED or confirmations > 1),
        selected=not imported
        and (origin is Origin.BULK or any(event.value.get("selected") for event in answers)),
        drawn=strictest_split(drawn) if drawn else None,
        standing=_standing(rows, live),
        challenged=challenged,
        disputed=disputed,
        contested=bool(rejecting)
        and any(name_key(e.annotator) not in rejecting for e in by_people),
        unseen_imports=frozenset(unseen),
    )


def _imported(rows: Sequence[SourceRow]) -> set[Label]:
    """Return the imported labels. An assumed label that was exported and reimported is none."""
    labels = {row.imported_label for row in rows if row.imported_label}
    return set() if labels == {row.label for row in rows if row.finding} else labels


def is_answer(event: Event) -> bool:
    """Tell whether the event is a label that a person gave, and not one accepted in bulk."""
    return event.kind is EventKind.JUDGEMENT and event.value["origin"] != Origin.BULK


def is_own(event: Event) -> bool:
    """Tell whether the event is a person's own label, neither bulk nor an adjudication."""
    return event.kind is EventKind.JUDGEMENT and event.value["origin"] == Origin.MANUAL


def own_judgements(events: Sequence[Event]) -> list[Judgement]:
    """Return each person's latest own label, even if an adjudication has overruled it."""
    return list(map(_judgement, sorted(in_force(events, is_own), key=lambda event: event.id)))


def _answers_given(events: Sequence[Event]) -> list[Event]:
    """Return the labels that people gave and did not undo, including superseded ones."""
    taken_back = undone(events)
    return [event for event in events if is_answer(event) and event.id not in taken_back]


def strictest_split(splits: Container[str | None]) -> Split | None:
    """Return the first of test, dev and train that is among `splits`."""
    return next((split for split in reversed(Split) if split in splits), None)


def _judgement(event: Event) -> Judgement:
    value = event.value
    return Judgement(
        event.annotator,
        Label(value["label"]),
        Origin(value["origin"]),
        event.time,
        assisted=bool(value.get("prediction")),
        blind="blind" in value,
        by_majority="majority" in value,
    )


def _highest_rank(
    judgements: Sequence[Judgement], rows: Sequence[SourceRow], required: int
) -> tuple[Origin | None, set[Label]]:
    """Return the highest-ranking origin that has enough labels, and those labels."""
    for origin in Origin if judgements else ():
        ranked = [judgement for judgement in judgements if judgement.origin is origin]
        people = {name_key(judgement.annotator) for judgement in ranked}
        if len(people) >= (required if origin is Origin.MANUAL else 1):
            return origin, {judgement.label for judgement in ranked}
    if imported := _imported(rows):
        return Origin.IMPORTED, imported
    for origin in (Origin.BULK, Origin.ASSUMED):
        if labels := {row.label for row in rows if row.label and row.label_origin is origin}:
            return origin, labels
    return None, set()
