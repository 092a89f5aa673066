"""Works out the layout of a whole table, and asks the user where it would have to guess."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice, product
from statistics import fmean
from typing import Literal

from pie_annotator.domain import Instance, Label
from pie_annotator.errors import LayoutError, UnknownFormatError
from pie_annotator.formats.grids.delimited import Delimited, announced_delimiter
from pie_annotator.formats.grids.grid import Row, Sheet
from pie_annotator.formats.labels import is_label
from pie_annotator.formats.likeness import likeness
from pie_annotator.formats.marks import MARK, Bold
from pie_annotator.formats.read_options import (
    EVERY_ROW,
    Choices,
    Layout,
    ReadContext,
    Role,
    SheetLayout,
)
from pie_annotator.formats.records import RowError
from pie_annotator.formats.sheets import cells, columns, concordance, marking, span_lists
from pie_annotator.formats.sheets.headings import column_called, heading_key
from pie_annotator.formats.sheets.roles import mostly, names_the_idiom
from pie_annotator.formats.sheets.row_text import (
    AS_IT_STANDS,
    cell,
    counted_words,
    idiom_of,
    is_filled,
)
from pie_annotator.formats.sheets.rows import label_cell, record
from pie_annotator.formats.tables import LISTS_SHEET
from pie_annotator.formats.text import Document
from pie_annotator.i18n import tr
from pie_annotator.spacing import is_unspaced

Delimiter = Literal[",", ";", "\t", "|"]
_DELIMITERS: tuple[Delimiter, ...] = ("\t", ";", ",", "|")
# These headings identify this program's reports, which hold sentences but are not corpora.
_REPORTS = ({"old", "new", "who", "edit"}, {"differ", "settledby"}, {"matlemma", "topthree"})
_STARTS: tuple[Literal[0, 1], ...] = (0, 1)
SENTENCES = {Role.TEXT, Role.TOKENS, Role.HIT, Role.OWN_ID}
_ROWS_SHOWN = 30
_CLEAR_LEAD = 0.05


def choose_delimiter(document: Document, choices: Choices) -> Delimiter:
    """Return the delimiter that gives the most known headings, and then the most even rows."""

    def score(delimiter: Delimiter) -> tuple[bool, int, bool, float]:
        if not (rows := first_rows(document, delimiter)):
            return False, 0, False, 0
        index, headed = columns.find_top(rows, choices)
        width, body = len(rows[index].cells), rows[index:]
        even = fmean(len(row.cells) == width for row in body)
        named = len(columns.roles_named(rows[index], choices)) if headed else 0
        return delimiter == announced_delimiter(document), named, width > 1 and even > 0.8, even

    return max(_DELIMITERS, key=score)


def first_rows(document: Document, delimiter: str) -> list[Row]:
    return list(islice(Delimited(document, delimiter).rows(), 60))


def understand(document: Document, sheets: Sequence[Sheet], read_context: ReadContext) -> None:
    """Work out the table's layout and store it in `read_context`.

    It is stored step by step, so that a preview can show what was found before an error.
    """
    choices, start = read_context.choices, read_context.layout or Layout()
    hidden = [_hidden(e) for e in sheets if e.rows and e.hidden and e.name != LISTS_SHEET]
    for text in hidden:
        read_context.remark(text)
    # An error names the hidden sheets too, since the corpus may be on one of them.
    passed_over = "".join(f" {text}." for text in hidden)
    every = [
        columns.lay_out(n, sheet, choices, read_context.known)
        for n, sheet in enumerate(sheets)
        if sheet.rows and not sheet.hidden
    ]
    data = {each.part: columns.data_rows(sheets[each.part], each) for each in every}
    every = [each for each in every if data[each.part]]
    if not every:
        raise UnknownFormatError(document.path, tr("the table has no rows.") + passed_over)
    if any(set(map(heading_key, every[0].headings)) >= each for each in _REPORTS):
        raise UnknownFormatError(document.path, tr("this is a report, and not a corpus."))
    read_context.samples = {
        e.part: [list(map(row.text, range(len(e.headings)))) for row in data[e.part][:_ROWS_SHOWN]]
        for e in every
    }
    useful = [each for each in every if each.columns.keys() & SENTENCES]
    if not useful:
        useful = [each for each in every if Role.ID in each.columns and each.label_columns]
        read_context.only_labels = bool(useful)
    read_context.layout = replace(start, sheets=tuple(useful or every))
    _check_choices(document, every, choices)
    if not useful or (
        read_context.only_labels and not labelled_instances(useful, sheets, read_context)
    ):
        if useful:
            passed_over += " " + tr("If they are in another file, import both together.")
        cause = tr(
            "no column is known to hold the sentences. Its columns are: {headings}. Choose "
            "one (--column text=NAME).",
            headings=", ".join(every[0].headings[:20]),
        )
        raise LayoutError(document.path, cause + passed_over)
    for each in every:
        if each not in useful:
            read_context.remark(
                tr(
                    "Passed over: the sheet “{name}”, as no column is known to hold its sentences",
                    name=each.name,
                )
            )
    rows = [data[each.part] for each in useful]
    for layout, own in zip(useful, rows, strict=True):
        if above := [row.line for row in sheets[layout.part].rows if row.line < layout.first_line]:
            read_context.remark(tr("Passed over, as standing above the table"), *above)
        read_context.values.update(map(cells.label_key, _label_values(layout, own)))
    read_context.layout = replace(read_context.layout, labels=meanings_of(read_context))
    if read_context.only_labels:
        return
    named = _with_idioms(document, useful, rows, choices.idiom)
    named = [replace(each, elides=read_context.locate.elides) for each in named]
    named = [_with_marks(*each) for each in zip(named, rows, strict=True)]
    named = [_with_guess(*each, read_context) for each in zip(named, rows, strict=True)]
    read_context.layout = replace(read_context.layout, sheets=tuple(named))
    _check_idioms(document, named, rows)
    counted = (
        _with_counting(document, *e, choices.first_index) for e in zip(named, rows, strict=True)
    )
    read_context.layout = replace(read_context.layout, sheets=tuple(counted))
    for layout, own in zip(useful, rows, strict=True):
        _check_label_column(document, layout, own, read_context)


def labelled_instances(
    layouts: Sequence[SheetLayout], sheets: Sequence[Sheet], read_context: ReadContext
) -> Mapping[str, Instance]:
    """Return the instances that a table of ids and labels is about, by their source id."""
    rows = ((each, row) for each in layouts for row in columns.data_rows(sheets[each.part], each))
    return read_context.with_source_ids({cell(each, row, Role.ID).strip() for each, row in rows})


def _label_values(layout: SheetLayout, rows: Sequence[Row]) -> Iterator[object]:
    roles = layout.columns.keys() & SENTENCES or [Role.ID]
    for row in (each for each in rows if any(is_filled(layout, each, role) for role in roles)):
        yield from map(row.value, layout.label_columns)
        if not layout.label_columns and (tag := label_cell(layout, row)):
            yield tag
        if Role.LABEL not in layout.columns:
            with suppress(RowError):
                uses = span_lists.read(row.value(layout.columns.get(Role.SPANS)), "")
                yield from (each.label for each in uses)


def _hidden(sheet: Sheet) -> str:
    return tr(
        "Passed over: the hidden sheet “{name}”. To import it, unhide it in Excel, save the "
        "workbook and import that",
        name=sheet.name,
    )


def meanings_of(read_context: ReadContext) -> dict[str, Label | None]:
    """Return the labels that the table's letters and the user's choices stand for."""
    values = read_context.values
    letters = {key: label for key, label in cells.LETTERS.items() if key in values}
    # "f" means figurative only beside "l". Beside "t" it means false, and beside "i" it is MAGPIE's
    # false extraction.
    if "l" not in values or "i" in values:
        letters.pop("f", None)
    letters |= {key: label for key, label in read_context.categories.items() if key in values}
    return letters | {cells.label_key(k): label for k, label in read_context.choices.labels.items()}


def _check_label_column(
    document: Document, layout: SheetLayout, rows: Sequence[Row], read_context: ReadContext
) -> None:
    choices, others = read_context.choices, columns.unused_labels(layout, rows)
    explained = choices.labels.keys() - {EVERY_ROW} and not read_context.has_company
    if layout.label_columns or read_context.values or EVERY_ROW in choices.labels:
        if others and Role.OWN_ID in layout.columns:
            read_context.remark(
                tr("The labels under {headings} are not read", headings=columns.in_quotes(others))
            )
    elif Role.LABEL not in choices.columns and (len(others) > 1 or explained):
        raise LayoutError(
            document.path,
            tr(
                "it is not clear which holds the labels: {headings}. Choose one (--column "
                "label=NAME), or none (--column label=).",
                headings=", ".join(others or layout.headings),
            ),
            sheet=layout.name,
        )
    else:
        read_context.remark(tr("No column is known to hold the labels, so there are none"))


def check_labels(document: Document, read_context: ReadContext) -> None:
    """Refuse labels such as 0 and 1 until the user has said what they mean."""
    known = read_context.layout.labels if read_context.layout else {}
    values = (key for key in read_context.values if key not in known and not is_label(key))
    if switches := sorted(filter(cells.is_label_code, values)):
        raise LayoutError(
            document.path,
            tr(
                "its labels are {values}, and corpora disagree on what those mean. Say it for "
                "each (--label {first}=LABEL).",
                values=", ".join(switches[:10]),
                first=switches[0],
            ),
        )


def _check_choices(document: Document, sheets: Sequence[SheetLayout], choices: Choices) -> None:
    for name in filter(None, [*choices.columns.values(), *choices.fields]):
        if all(column_called(name, each.headings) is None for each in sheets):
            known = ", ".join(sheets[0].headings[:20])
            raise LayoutError(
                document.path,
                tr("there is no column {name!r}. It has: {known}.", name=name, known=known),
            )


def _with_idioms(
    document: Document, sheets: Sequence[SheetLayout], rows: Sequence[Sequence[Row]], given: str
) -> list[SheetLayout]:
    """Name the idiom of each sheet that has no column for it."""

    def named(layout: SheetLayout, own: Sequence[Row]) -> SheetLayout:
        if Role.IDIOM in layout.columns:
            return layout
        stated = next(_stated_idioms(document, layout, own[:20]), "")
        return replace(layout, idiom=(stated or given) if len(sheets) > 1 else (given or stated))

    return list(map(named, sheets, rows))


def _with_marks(layout: SheetLayout, rows: Sequence[Row]) -> SheetLayout:
    """Find how the sheet marks words. Offsets count the text as it stands, with any markup."""
    if layout.columns.keys() & AS_IT_STANDS:
        return layout
    texts = [(cell(layout, row, Role.TEXT), idiom_of(layout, row)) for row in rows]
    roles = layout.columns.keys() & concordance.PARTS
    found = marking.recognised(
        layout, texts, [cell(layout, e, role) for e in rows for role in roles]
    )
    return replace(found, marks=()) if Role.INDEXES in layout.columns else found


def _with_guess(layout: SheetLayout, rows: Sequence[Row], read_context: ReadContext) -> SheetLayout:
    """Take a concordance's commonest hit for its idiom, so that longer hits are cut to size."""
    if Role.HIT not in layout.columns or layout.idiom or Role.IDIOM in layout.columns:
        return layout
    names = Counter[str]()
    for row in rows[: columns.ROWS_TO_JUDGE]:
        with suppress(RowError):
            names[record(layout.unlabelled, row, {}, read_context).idiom] += 1
    name, size = next(iter(names.most_common(1)), ("", 0))
    has_words = " " in name or (len(name) > 2 and is_unspaced(name))
    if not has_words:
        read_context.remark(
            tr(
                "Each hit is one word, and names its instance. If it is a part of an idiom, name "
                "that (--idiom)"
            )
        )
    is_usual = has_words and 3 * size > names.total()
    return replace(layout, idiom=name, idiom_is_guess=True) if is_usual else layout


def _check_idioms(
    document: Document, sheets: Sequence[SheetLayout], rows: Sequence[Sequence[Row]]
) -> None:
    """Ask for the idiom, unless a sheet names it or marks its words.

    If only some sheets lack both, their rows are bad rows, which can be left out.
    """

    def is_known(layout: SheetLayout, own: Sequence[Row]) -> bool:
        pointing = {Role.IDIOM, Role.OWN_ID, Role.INDEXES, Role.OFFSETS, Role.START, Role.SPANS}
        if Role.HIT in layout.columns and Role.IDIOM not in layout.columns:
            return Role.AFTER in layout.columns or bool(layout.idiom and not layout.idiom_is_guess)
        marked = sum(
            isinstance(row.value(layout.columns.get(Role.TEXT)), Bold)
            or bool(MARK.search(cell(layout, row, Role.TEXT)))
            for row in own
        )
        return bool(layout.idiom or layout.columns.keys() & pointing) or 2 * marked >= len(own)

    if not any(map(is_known, sheets, rows)):
        raise LayoutError(
            document.path,
            tr(
                "no column is known to name the idiom. Choose one (--column idiom=NAME), or name "
                "the idiom (--idiom)."
            ),
        )


def _stated_idioms(document: Document, layout: SheetLayout, rows: Sequence[Row]) -> Iterator[str]:
    """Yield the name of the sheet or the file, if the sentences contain that idiom."""
    column = layout.columns.get(
        Role.TEXT, layout.columns.get(Role.TOKENS, layout.columns.get(Role.HIT, 0))
    )
    for name in (layout.name, document.path.stem):
        idiom = " ".join(name.replace("_", " ").split())
        if 2 * sum(names_the_idiom(idiom, row, column) for row in rows) > len(rows):
            yield idiom


def _with_counting(
    document: Document, layout: SheetLayout, rows: Sequence[Row], first: int | None
) -> SheetLayout:
    """Choose the way of counting tokens that makes the indexes point at the idiom's words."""
    if Role.INDEXES not in layout.columns or Role.OWN_ID in layout.columns:
        return layout
    if mostly(lambda value: bool(cells.mask_in(value)), rows, layout.columns[Role.INDEXES]):
        first = 0

    def score(way: SheetLayout) -> float:
        def fit(row: Row) -> float:
            try:
                words, idiom = counted_words(way, row), idiom_of(way, row)
                return likeness(words, idiom) if idiom else float(bool(words))
            except RowError:
                return 0

        return fmean(map(fit, rows[: columns.ROWS_TO_JUDGE]))

    starts: Sequence[Literal[0, 1]] = [each for each in _STARTS if first in (None, each)]
    ways = [
        replace(layout, first_index=start, counts_punctuation=punctuation)
        for start, punctuation in product(starts, (False, True))
    ]
    scores = list(map(score, ways))
    best = ways[scores.index(max(scores))]
    rivals = [m for m, way in zip(scores, ways, strict=True) if way.first_index != best.first_index]
    if rivals and max(scores) > 0 and max(scores) - max(rivals) < _CLEAR_LEAD:
        raise LayoutError(
            document.path,
            tr(
                "it cannot be told whether the token indexes count from 0 or from 1. Say which "
                "(--first-index)."
            ),
            sheet=layout.name,
        )
    return best
