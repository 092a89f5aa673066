"""Writes into a source file what has become of its instances, and touches nothing else."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from pie_annotator.domain import Instance, Label, SourceRow
from pie_annotator.formats.records import Format
from pie_annotator.formats.text import Document, Edit

_LINE_END = re.compile(r"\r*\n|\r")
_GAP = re.compile(r"(?:[ \t]*(?:\r*\n|\r))*")


@dataclass(frozen=True)
class Outcome:
    """Of one row. One that was marked by hand has the line of the record that it goes after."""

    row: SourceRow
    # None where it is left out.
    instance: Instance | None
    label: Label | None
    # Whether more than its label differs from what the file has.
    mended: bool


def patch(document: Document, format: Format, outcomes: Sequence[Outcome]) -> bytes:
    # A correction is spelled as the file spells that label elsewhere.
    spellings = dict(format.spellings) | {
        each.row.label: document.text[slice(*each.row.label_cells[0])]
        for each in outcomes
        if each.row.label_cells
    }

    def spelled(outcome: Outcome) -> str:
        row = outcome.row
        if row.label_cells and outcome.label == row.label:
            return document.text[slice(*row.label_cells[0])]
        # A file's way to leave a label out may be one that marks no component.
        return spellings[outcome.label] if outcome.label else format.spellings[None]

    rewritten: defaultdict[int, list[Outcome]] = defaultdict(list)
    lines = {each.row.line for each in outcomes if each.mended}
    edits: list[Edit] = []
    for each in outcomes:
        if each.row.line in lines:
            rewritten[each.row.line].append(each)
        elif each.label != each.row.label:
            edits += ((cell, spelled(each)) for cell in each.row.label_cells)
    for record in format.read(document) if rewritten else ():
        if record.line in rewritten:
            texts = [
                format.mend(
                    document.part(record.span), each.instance, spelled(each), bool(each.row.finding)
                )
                if record.has_tokens(each.instance.tokens)
                else format.write(each.instance, each.label).rstrip()
                for each in sorted(rewritten[record.line], key=_own_first)
                if each.instance
            ]
            edits += _replacing(document, record.span, texts, format.gap)
    return document.patched(edits)


def _own_first(outcome: Outcome) -> tuple[bool, tuple[int, ...], str]:
    """Not by when they were marked, which depends on the order of merging."""
    components = outcome.instance.components if outcome.instance else ()
    return bool(outcome.row.finding), components, outcome.row.instance_id


def _replacing(
    document: Document, span: tuple[int, int], texts: Sequence[str], gap: int
) -> Iterator[Edit]:
    if texts:
        line_end = _LINE_END.search(document.text)
        yield span, ((line_end[0] if line_end else "\n") * gap).join(texts)
    elif after := _GAP.match(document.text, span[1]):
        yield (span[0], after.end()), ""
