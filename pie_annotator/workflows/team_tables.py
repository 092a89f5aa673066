"""A team's work and agreement as tables, for the window, the commands and the data sheet."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from pie_annotator.analysis.agreement import Agreement, Pair
from pie_annotator.analysis.results import (
    UNDEFINED,
    Entry,
    Table,
    count_entry,
    share_entry,
)
from pie_annotator.domain import LABELS, name_key
from pie_annotator.wording import count
from pie_annotator.workflows.opinions import Manner
from pie_annotator.workflows.team import COMPARED_MANNERS, Measurement, Team

__all__ = ["Table"]

MANNER_TITLES = {None: "All labels", Manner.BLIND: "Blind", Manner.ASSISTED: "Assisted"}
_UNDEFINED_NOTE = (
    "A dash means undefined: no instance has two such labels, or they are all the same."
)


def people_table(team: Team) -> Table:
    given: defaultdict[str, dict[str, Manner]] = defaultdict(dict)
    for id, opinions in team.opinions.items():
        for each in opinions:
            given[each.key][id] = each.manner
    names = dict(team.names)
    for handout in team.handouts:
        names.setdefault(name_key(handout.annotator), handout.annotator)
    manners = [each for each in Manner if each is not Manner.IMPORTED]

    def cells(key: str) -> list[Entry]:
        own = given[key]
        handed = [list(team.handed.get(key, ())), team.awaited(key)] * bool(team.handouts)
        by_manner = ([id for id in own if own[id] is manner] for manner in manners)
        counted = [*handed, list(own), *by_manner]
        return [Entry(names[key]), *map(count_entry, counted)]

    handed_out = ["Handed out", "Not back"] * bool(team.handouts)
    headings = ["Annotator", *handed_out, "Labelled", *(each.title() for each in manners)]
    notes = [
        "Blind labels were given without a prediction or anyone else's label, and assisted ones "
        "with a prediction on screen. Open ones are the rest, as by a command. "
        "Rejected instances are not counted."
    ]
    if any(Manner.IMPORTED in each.values() for each in given.values()):
        notes.append("COLF-VID 1 to 3 are that corpus's three annotator columns.")
    return Table("Annotators", headings, list(map(cells, names)), notes)


def overall_table(measurements: Mapping[Manner | None, Measurement]) -> Table:
    rows = [
        [Entry(MANNER_TITLES[manner]), *_figures(each.overall)]
        for manner, each in measurements.items()
    ]
    headings = ["Labels", "Instances", "Differ", "Alpha"]
    note = (
        "Krippendorff's alpha for nominal data, on the instances with two labels or more. Each "
        "annotator's own latest label counts, and no adjudication."
    )
    return Table("Agreement", headings, rows, _explained(rows, note))


def pairs_table(agreement: Agreement, title: str = "By pair") -> Table:
    rows = [
        [
            Entry(pair_name(pair)),
            *map(count_entry, (pair.ids, pair.differing)),
            share_entry(pair.observed),
            _coefficient(pair.kappa),
        ]
        for pair in agreement.pairs
    ]
    headings = ["Pair", "Instances", "Differ", "Agree", "Kappa"]
    return Table(title, headings, rows, _explained(rows, "Cohen's kappa, on what both labelled."))


def idioms_table(measurement: Measurement, pairs: Sequence[Pair]) -> Table:
    """With a kappa for each of these pairs."""
    shown = list(map(measurement.overall.pairs.index, pairs))
    rows = [
        [Entry(idiom), *_figures(each), *(_coefficient(each.pairs[n].kappa) for n in shown)]
        for idiom, each in measurement.idioms.items()
    ]
    kappas = [f"Kappa: {pair_name(each)}" for each in pairs] if len(pairs) != 1 else ["Kappa"]
    headings = ["Idiom", "Instances", "Differ", "Alpha", *kappas]
    note = "Where nearly all labels are the same, a few differences lower these figures a lot."
    return Table("Agreement by idiom", headings, rows, _explained(rows, note))


def confusion_table(pair: Pair) -> Table:
    first, second = pair.annotators
    rows = [
        [Entry(ours), *(count_entry(pair.confusion.get((ours, theirs), ())) for theirs in LABELS)]
        for ours in LABELS
    ]
    note = f"The rows are the labels by {first}, and the columns those by {second}."
    return Table(f"Confusion: {pair_name(pair)}", [first, *LABELS], rows, [note])


def agreement_tables(measurements: Mapping[Manner | None, Measurement]) -> Iterator[Table]:
    """All that have something to say."""
    everything = measurements[None]
    yield overall_table(measurements)
    if not everything.overall.ids:
        return
    yield pairs_table(everything.overall)
    for manner in COMPARED_MANNERS:
        part = measurements[manner]
        if part.overall.ids and part.labels != everything.labels:
            yield pairs_table(part.overall, f"By pair, {manner} labels only")
    overlapping = [pair for pair in everything.overall.pairs if pair.confusion]
    yield from map(confusion_table, overlapping)
    yield idioms_table(everything, overlapping)


def caveats(team: Team, everything: Measurement) -> Iterator[str]:
    if not everything.overall.ids:
        yield "No instance has labels by two annotators, so agreement is undefined."
    if team.undecided:
        yield (
            f"Left out: {count(team.undecided, 'case')} where two copies have different labels "
            "under one name."
        )


def pair_name(pair: Pair) -> str:
    return " and ".join(pair.annotators)


def _coefficient(value: float | None) -> Entry:
    return Entry(UNDEFINED) if value is None else Entry(f"{value:.4f}", value)


def _figures(agreement: Agreement) -> list[Entry]:
    return [*map(count_entry, (agreement.ids, agreement.differing)), _coefficient(agreement.alpha)]


def _explained(rows: Sequence[Sequence[Entry]], note: str) -> list[str]:
    return [note, *[_UNDEFINED_NOTE] * any(e.text == UNDEFINED for row in rows for e in row[1:])]
