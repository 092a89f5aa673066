"""What a format could not hold of the instances that were written in it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from pie_annotator.domain import Instance, Label
from pie_annotator.formats.records import Entry, Format, Record, fit
from pie_annotator.formats.text import Document
from pie_annotator.formats.understanding import Understanding


def label_losses(format: Format, labels: Iterable[Label | None]) -> Iterator[str]:
    sizes = Counter(labels)
    return (f"{text}: {sizes[label]:,}." for label, text in format.losses.items() if sizes[label])


def altered(format: Format, entries: Sequence[Entry], data: bytes) -> list[Instance]:
    """Those whose tokens or components are others when the file is read again."""
    kept = [each.instance for each in entries if each.label not in format.drops]
    encoding = "" if format.ending == ".xlsx" else "utf-8"
    document = Document.of(Path(), data, encoding)
    read = {
        (tuple(map(fit, each.tokens)), each.components)
        for each in (format.read(document, Understanding()) if kept else ())
        if isinstance(each, Record)
    }

    def as_wanted(instance: Instance) -> tuple[tuple[str, ...], tuple[int, ...]]:
        if format.keeps_context:
            return instance.tokens, instance.components
        return instance.sentence_tokens, instance.sentence_components

    return [each for each in kept if as_wanted(each) not in read]
