"""Works out the rows that take one source row's place after its instances were corrected."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pie_annotator.domain import Instance, Label, name_key
from pie_annotator.formats.grids.grid import Row, as_text
from pie_annotator.formats.labels import ORIGIN_KEY
from pie_annotator.formats.read_options import Role, SheetLayout
from pie_annotator.formats.records import Outcome
from pie_annotator.formats.sheets import columns, row_text, rows, span_lists
from pie_annotator.formats.sheets.cells import only_item
from pie_annotator.formats.sheets.corrections.corrected_text import moved_cells
from pie_annotator.formats.tokens import aligned, as_written, spans_of, stretches

# A version names a column that the sheet lacks by its heading, until it is numbered.
Cells = dict[int | str, Any]
# These are the headings of the columns that an export adds where they are needed.
ADDED = {
    Role.LABEL: "label",
    Role.LABEL_ORIGIN: ORIGIN_KEY,
    Role.COMPONENT_WORDS: "component_words",
}


def row_versions(
    layout: SheetLayout,
    row: Row,
    outcomes: Sequence[Outcome],
    spellings: Mapping[Label | None, Any],
) -> list[Cells]:
    """Return a version for each of a row's instances, which has only that one's marks.

    Uses that are marked in one text stay in one row as long as nothing tells them apart.
    """
    present = [(each, each.instance) for each in outcomes if each.instance]
    cells = [_version(layout, row, each, instance, spellings) for each, instance in present]
    if sum(not each.row.finding for each in outcomes) < 2:
        return cells
    if not any(each.mended or not each.instance for each in outcomes) and all(
        each == cells[0] for each in cells
    ):
        return cells[:1]
    return [_version(layout, row, replace(e, mended=True), one, spellings) for e, one in present]


def _version(
    layout: SheetLayout,
    row: Row,
    outcome: Outcome,
    instance: Instance,
    spellings: Mapping[Label | None, Any],
) -> Cells:
    """Return the cells that one outcome changes in a row, by column."""
    values = moved_cells(layout, row, instance, outcome) if outcome.mended else {}
    if row_text.idiom_of(layout, row).split() != instance.idiom.split() and outcome.mended:
        values[Role.IDIOM] = instance.idiom
    if outcome.row.finding:
        values |= {Role.OWN_ID: instance.id, Role.OWN_LABEL: "", Role.JUDGEMENTS: ""}
    added: dict[Role, Any] = {}
    if Role.HIT in layout.columns and Role.COMPONENT_WORDS in values:
        added[Role.COMPONENT_WORDS] = values[Role.COMPONENT_WORDS]
    if outcome.label != outcome.row.label or outcome.row.finding or outcome.word is not None:
        values |= {Role.EXPORTED: str(outcome.label or ""), Role.ORIGIN: ""}
        if outcome.label or Role.LABEL in layout.columns:
            added[Role.LABEL] = outcome.word or spellings.get(
                outcome.label, str(outcome.label or "")
            )
            if isinstance(row.value(layout.columns.get(Role.LABEL)), list):
                added[Role.LABEL] = [added[Role.LABEL]] if outcome.label else []
    if outcome.origin or outcome.row.origin:
        values |= {Role.ORIGIN: str(outcome.origin or ""), Role.LABEL_ORIGIN: outcome.mark}
        # Without a heading, a further column would not be understood.
        if outcome.origin and layout.headed and Role.ORIGIN not in layout.columns:
            added[Role.LABEL_ORIGIN] = outcome.mark
    if outcome.cells and (exported := rows.exported_cells(layout, row)) is not None:
        values[Role.EXPORTED_CELLS] = as_text({**exported, **outcome.cells})
    others = {name_key(name): column for name, column in columns.other_columns(layout).items()}
    cells: Cells = {layout.columns[k]: v for k, v in values.items() if k in layout.columns}
    cells |= {layout.columns.get(role, ADDED[role]): value for role, value in added.items()}
    cells |= dict.fromkeys(layout.people.values() if outcome.row.finding else (), "")
    cells |= {others.get(name_key(name), name): text for name, text in outcome.cells.items()}
    return {k: v for k, v in cells.items() if isinstance(k, str) or not _is_same(row.value(k), v)}


def _is_same(old: object, new: object) -> bool:
    return as_text(old) == as_text(new) and getattr(old, "spans", ()) == getattr(new, "spans", ())


class Group(NamedTuple):
    """The instances that go into one row. `shown` has its text, if that is corrected."""

    present: list[tuple[Outcome, Instance]]
    shown: Instance | None

    @property
    def others(self) -> int:
        """Count the instances that get a text which is not their own."""
        text = self.shown and wording(self.shown)
        return sum(wording(each) != text for _, each in self.present) if text else 0


def wording(instance: Instance) -> tuple[tuple[str, ...], str]:
    return instance.tokens, instance.spacing


def sharing_a_row(layout: SheetLayout, outcomes: Sequence[Outcome]) -> list[Group]:
    """Group a row's instances. Each corrected text needs a row, as does each label of a row.

    An instance whose text is not corrected takes the first correction that keeps its components.
    """
    present = [(each, each.instance) for each in outcomes if each.instance]
    old = outcomes[0].original and wording(outcomes[0].original)
    corrected = {wording(each): each for _, each in present if old and wording(each) != old}
    groups: dict[object, Group] = {}
    for outcome, instance in present:
        fitting = (
            each
            for each in corrected.values()
            if aligned(instance.tokens, each.tokens).keys() >= {*instance.components}
        )
        shown = corrected.get(wording(instance)) or next(fitting, None)
        key = outcome.label if Role.LABEL in layout.columns else None, shown and shown.id
        groups.setdefault(key, Group([], shown)).present.append((outcome, instance))
    return list(groups.values())


def with_spans(
    layout: SheetLayout,
    row: Row,
    group: Group,
    spellings: Mapping[Label | None, Any],
) -> Cells:
    """Return the version of a row whose cell of spans has all of these instances."""
    present, shown = group
    spans_have_labels = Role.LABEL not in layout.columns
    column, text = layout.columns[Role.SPANS], row_text.cell(layout, row, Role.TEXT)
    old = span_lists.items(row.value(column))
    # The offsets count from the text's own cell, which has no context from other columns.
    start, after = (len(row_text.context(layout, row, e)) for e in (Role.BEFORE, Role.AFTER))
    new_text, places = text, spans_of(text, present[0][1].tokens[start:])
    if shown:
        new_text, places = as_written(shown, start, len(shown.tokens) - after)
    items = []
    for each, instance in (pair for pair in present if pair[0].label or not spans_have_labels):
        own = [item for item in old if span_lists.span_of(item) in each.row.label_cells]
        model = next(iter(own or old), [0, 0, ""])
        label = only_item(span_lists.label_of(model))
        if spans_have_labels:
            label = each.word or spellings.get(each.label, str(each.label))
        if own and not (shown or each.mended):
            same = each.label == each.row.label and each.word is None
            items += (
                own if same else [span_lists.like(e, span_lists.span_of(e), label) for e in own]
            )
        elif places:
            moved = aligned(instance.tokens, (shown or instance).tokens)
            runs = stretches(sorted(moved[n] - start for n in instance.components))
            runs = [each for each in runs if each[0] >= 0 and each[-1] < len(places)]
            items += (
                span_lists.like(model, (places[e[0]][0], places[e[-1]][1]), label) for e in runs
            )
    # A prediction's mark, a category and the fields stand once for the row.
    bare = replace(present[0][0], mended=False)
    if spans_have_labels:
        bare = replace(bare, row=bare.row._replace(label=bare.label), word=None)
    cells = _version(layout, row, bare, present[0][1], spellings)
    cells |= {layout.columns[Role.TEXT]: new_text} if shown else {}
    if items != old:
        cells[column] = as_text(items) if isinstance(row.value(column), str) else items
    return cells
