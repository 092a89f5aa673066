"""The concordance's columns: what each shows of an instance, and how it sorts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import TypeVar

import numpy as np

from pie_annotator.domain import HELD_OUT, LABELS, Annotation, Instance, Origin, Split, Standing
from pie_annotator.i18n import term, tr
from pie_annotator.lazy import once
from pie_annotator.workflows.lists.blindness import NO_LABEL, Perspective, label_state
from pie_annotator.workflows.lists.evidence import Evidence, PredictionSummary
from pie_annotator.workflows.lists.rows import Order
from pie_annotator.workflows.project.project import Project

_Value = TypeVar("_Value")
_Marks = tuple[Standing, bool, bool, bool, Origin | None, Split | None, tuple[str, ...]]
BLIND = tr("blind")
_ORIGIN_MARKS: dict[Origin | None, list[str]] = {
    Origin.ADJUDICATED: [tr("settled")],
    Origin.BULK: [tr("bulk")],
    Origin.ASSUMED: [tr("assumed")],
}
_STANDING_MARKS = {Standing.REJECTED: [tr("rejected")], Standing.UNAPPROVED: [tr("variant")]}


@dataclass(frozen=True)
class Column:
    title: str
    text: Callable[[Perspective, Instance], str]
    # This gives the sort keys of a whole list. An empty cell's key is empty or 0.
    keys: Callable[[Perspective, list[Instance]], Sequence[bytes | float]]
    uses_evidence: bool = False

    def sort(
        self, perspective: Perspective, instances: list[Instance], order: Order, *, descending: bool
    ) -> Order:
        """Sort `order` by this column. Ties keep their order, and empty cells come last."""
        # numpy sorts without the GIL, which Python would hold for longer than a key press.
        keys = np.array(self.keys(perspective, instances))[order]
        if descending:
            return order[::-1][np.argsort(keys[::-1], kind="stable")[::-1]]
        return order[np.roll(np.argsort(keys, kind="stable"), np.count_nonzero(keys))]


_BYTES_COMPARED = 48
_DICTIONARY_ORDER = str.maketrans("äöü", "aou")
_LOOSE_PUNCTUATION = re.compile(r"(?<!\S)[^\w\s]+ ?")


def _alphabetic(text: str) -> bytes:
    """Return a sort key without loose punctuation, which would otherwise sort first."""
    plain = _LOOSE_PUNCTUATION.sub("", text).casefold().translate(_DICTIONARY_ORDER)
    return plain.encode(errors="replace")[:_BYTES_COMPARED]


_short_alphabetic = lru_cache(maxsize=2**16)(_alphabetic)


@once
def _left_key(instance: Instance) -> bytes:
    """Return a key that reads from the idiom outwards, as concordancers sort."""
    return _alphabetic(" ".join(reversed(before(instance))))


@once
def _idiom_key(instance: Instance) -> bytes:
    return _short_alphabetic(instance.idiom_key) + b"\t" + _short_alphabetic(span(instance))


@once
def _right_key(instance: Instance) -> bytes:
    return _alphabetic(" ".join(after(instance)))


def prepare_keys(instance: Instance, evidence: Evidence) -> None:
    """Cache the instance's sort keys, so that the first sort is as quick as the next."""
    for key in (_left_key, _idiom_key, _right_key):
        key(instance)
    for cross_checked in (False, True):
        if summary := evidence.glance(instance, cross_checked=cross_checked):
            _short_alphabetic(summary.mat)


def _ranks(values: list[_Value], text: Callable[[_Value], str] = str) -> list[int]:
    """Return each value's alphabetical rank, for a column with few different texts."""
    texts = {each: text(each) for each in set(values)}
    # A punctuation mark is no empty cell.
    keys = {each: _short_alphabetic(said) or said.encode() for each, said in texts.items()}
    ranks = {key: rank for rank, key in enumerate(sorted({b"", *keys.values()}))}
    return list(map({each: ranks[key] for each, key in keys.items()}.__getitem__, values))


def before(instance: Instance) -> tuple[str, ...]:
    return instance.tokens[instance.sentence.start : instance.components[0]]


def after(instance: Instance) -> tuple[str, ...]:
    return instance.tokens[instance.components[-1] + 1 : instance.sentence.stop]


def span(instance: Instance) -> str:
    """Return the components, with a short gap spelled out and a long one as an ellipsis."""
    first, *others = instance.components
    words = [instance.tokens[first]]
    for previous, index in zip(instance.components, others, strict=False):
        gap = instance.tokens[previous + 1 : index]
        words += [*(gap if len(gap) < 2 else ["…"]), instance.tokens[index]]
    return " ".join(words)


def _state_in_words(state: str) -> str:
    return "" if state == NO_LABEL else term(state)


def _predicted(perspective: Perspective, instance: Instance) -> str:
    if summary := perspective.glance(instance):
        return term(summary.label)
    return BLIND if perspective.hides(instance) else ""


def _confidence(perspective: Perspective, instance: Instance) -> str:
    return f"{summary.confidence:.0%}"[:-1] if (summary := perspective.glance(instance)) else ""


def _evidence_column(title: str, text: Callable[[PredictionSummary], str]) -> Column:
    return Column(
        title,
        lambda perspective, each: text(summary) if (summary := perspective.glance(each)) else "",
        lambda perspective, some: _ranks(
            [text(each) if each else "" for each in perspective.glances(some)]
        ),
        uses_evidence=True,
    )


def _marks(project: Project, id: str, each: Annotation) -> _Marks:
    weak, split = project.is_weak(id), project.splits[id]
    return each.standing, weak, each.flagged, bool(each.notes), each.origin, split, each.tags


def _marks_ranks(perspective: Perspective, instances: list[Instance]) -> list[int]:
    project = perspective.project
    pairs = zip(instances, perspective.annotations(instances), strict=True)
    return _ranks([_marks(project, each.id, said) for each, said in pairs], _marks_in_words)


def _marks_in_words(states: _Marks) -> str:
    standing, weak, flagged, noted, origin, split, tags = states
    marks = list(_STANDING_MARKS.get(standing, []))
    if weak:
        marks.append(tr("weak"))
    if flagged:
        marks.append(tr("flag"))
    if noted:
        marks.append(tr("note"))
    marks += _ORIGIN_MARKS.get(origin, [])
    if split and split in HELD_OUT:
        marks.append(term(split))
    return ", ".join([*marks, *tags])


COLUMNS = {
    "left": Column(
        tr("Left context"),
        lambda perspective, each: " ".join(before(each)),
        lambda perspective, some: list(map(_left_key, some)),
    ),
    "idiom": Column(
        tr("Idiom"),
        lambda perspective, each: span(each),
        lambda perspective, some: list(map(_idiom_key, some)),
    ),
    "right": Column(
        tr("Right context"),
        lambda perspective, each: " ".join(after(each)),
        lambda perspective, some: list(map(_right_key, some)),
    ),
    "label": Column(
        tr("Label"),
        lambda perspective, each: _state_in_words(label_state(perspective.annotation(each))),
        lambda perspective, some: _ranks(
            [*map(label_state, perspective.annotations(some))], _state_in_words
        ),
    ),
    "model": Column(
        tr("Model"),
        _predicted,
        lambda perspective, some: [
            LABELS.index(e.label) + 1 if e else 0 for e in perspective.glances(some)
        ],
        uses_evidence=True,
    ),
    "confidence": Column(
        "%",
        _confidence,
        lambda perspective, some: [
            each.confidence if each else 0.0 for each in perspective.glances(some)
        ],
        uses_evidence=True,
    ),
    "mat": _evidence_column("MAT", attrgetter("mat")),
    "relation": _evidence_column(tr("Relation"), attrgetter("relation")),
    "marks": Column(
        tr("Marks"),
        lambda perspective, each: _marks_in_words(
            _marks(perspective.project, each.id, perspective.annotation(each))
        ),
        _marks_ranks,
    ),
}
