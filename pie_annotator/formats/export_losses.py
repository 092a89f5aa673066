"""Finds what an export loses because its format cannot hold it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from pie_annotator.domain import Instance, Source, Written
from pie_annotator.formats.read_options import ReadContext
from pie_annotator.formats.records import MAX_TOKENS, Entry, Format, Outcome, Record, fit
from pie_annotator.formats.sheets import XLSX, saved_layout
from pie_annotator.formats.sheets.corrections.correcting import is_under_no_heading
from pie_annotator.formats.text import Document
from pie_annotator.i18n import number, tr

# This matches all but Latin letters and usual punctuation, and a workbook's escape prefix.
_UNUSUAL = re.compile(r"[^ -;=-~¡-ſ–-…‹›€]|_x")


def label_losses(format: Format, labels: Sequence[Written]) -> Iterator[str]:
    """Yield a warning for each thing that the format cannot say about these labels."""
    sizes = Counter(each.label for each in labels)
    for label, text in format.losses.items():
        if sizes[label]:
            yield f"{text}: {number(sizes[label])}."
    if not format.marks_origins and any(each.origin for each in labels):
        yield tr(
            "{format} cannot say that no person has given a label, so only this project will "
            "know that.",
            format=format.title,
        )


def heading_losses(source: Source, outcomes: Sequence[Outcome]) -> Iterator[str]:
    """Yield a warning if a workbook gets columns that no import will understand."""
    sheets = saved_layout(source.layout).sheets if source.format == XLSX.name else ()
    if size := sum(
        is_under_no_heading(sheet, each)
        for sheet in sheets
        for each in outcomes
        if each.row.part == sheet.part
    ):
        yield tr(
            "{name} has no headings, so an import will not understand the columns added for "
            "changed markings, categories and fields. To keep those, export it with ids. "
            "Instances: {n:,}.",
            name=source.name,
            n=size,
        )


def altered(format: Format, entries: Sequence[Entry]) -> list[Instance]:
    """Return the instances whose tokens or components change when written and read again."""
    tried = [
        Entry(each.instance, each.label)
        for each in entries
        if each.label not in format.drops and not _is_plain(each.instance)
    ]
    if not tried:
        return []
    document = Document.of(
        Path(), format.written(tried), "" if format.ending == ".xlsx" else "utf-8"
    )
    read = {
        (tuple(map(fit, each.tokens)), each.components)
        for each in format.read(document, ReadContext())
        if isinstance(each, Record)
    }

    def as_wanted(instance: Instance) -> tuple[tuple[str, ...], tuple[int, ...]]:
        if format.keeps_context:
            return instance.tokens, instance.components
        return instance.sentence_tokens, instance.sentence_components

    return [each.instance for each in tried if as_wanted(each.instance) not in read]


def _is_plain(instance: Instance) -> bool:
    """Return whether every format holds the instance unchanged, so it need not be tried."""
    text = " ".join(tokens := instance.tokens)
    apart = (
        all(tokens) and text.count(" ") == len(tokens) - 1 and text.count('"') == tokens.count('"')
    )
    inside = all(each in instance.sentence for each in instance.components)
    whole = inside and len(tokens) <= MAX_TOKENS
    return apart and whole and not _UNUSUAL.search(f"{instance.source_id} {instance.idiom} {text}")
