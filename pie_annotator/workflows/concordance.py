"""The concordance's columns: what each shows of an instance, and how it sorts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import HELD_OUT, LABELS, Instance, Origin, Split, Standing
from pie_annotator.sparing import once
from pie_annotator.wording import term, tr
from pie_annotator.workflows.desk import NO_LABEL, Desk, label_state
from pie_annotator.workflows.evidence import Evidence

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
    text: Callable[[Desk, Instance], str]
    # Where the text itself would sort wrongly, or slowly.
    key: Callable[[Desk, Instance], bytes | float] | None = None
    uses_evidence: bool = False

    def order(self, desk: Desk, instances: list[Instance], *, descending: bool) -> NDArray[np.intp]:
        """Their indexes, sorted. Empty cells come last either way."""
        # numpy sorts without the GIL, which Python would hold for longer than a key press.
        if key := self.key:
            keys = np.array([key(desk, each) for each in instances])
        else:
            keys = np.array([_short_alphabetic(self.text(desk, each)) for each in instances])
        if descending:
            return len(keys) - 1 - np.argsort(keys[::-1], kind="stable")[::-1]
        return np.roll(np.argsort(keys, kind="stable"), np.count_nonzero(keys))


_BYTES_COMPARED = 48
_DICTIONARY_ORDER = str.maketrans("äöü", "aou")
_LOOSE_PUNCTUATION = re.compile(r"(?<!\S)[^\w\s]+ ?")


def _alphabetic(text: str) -> bytes:
    """By words, or every row with a comma or a quote beside the idiom would come first."""
    plain = _LOOSE_PUNCTUATION.sub("", text).casefold().translate(_DICTIONARY_ORDER)
    return plain.encode(errors="replace")[:_BYTES_COMPARED]


_short_alphabetic = lru_cache(maxsize=2**16)(_alphabetic)


@once
def _left_key(instance: Instance) -> bytes:
    """From the idiom outwards, as concordancers do."""
    return _alphabetic(" ".join(reversed(before(instance))))


@once
def _idiom_key(instance: Instance) -> bytes:
    return _short_alphabetic(instance.idiom_key) + b"\t" + _short_alphabetic(span(instance))


@once
def _right_key(instance: Instance) -> bytes:
    return _alphabetic(" ".join(after(instance)))


def prepare_keys(instance: Instance, evidence: Evidence) -> None:
    """So that the first sort is as quick as the next."""
    for key in (_left_key, _idiom_key, _right_key):
        key(instance)
    if glance := evidence.glance(instance):
        _short_alphabetic(glance.mat)


def before(instance: Instance) -> tuple[str, ...]:
    return instance.tokens[instance.sentence.start : instance.components[0]]


def after(instance: Instance) -> tuple[str, ...]:
    return instance.tokens[instance.components[-1] + 1 : instance.sentence.stop]


def span(instance: Instance) -> str:
    """The components, with a short gap spelled out and a long one as an ellipsis."""
    first, *others = instance.components
    words = [instance.tokens[first]]
    for previous, index in zip(instance.components, others, strict=False):
        gap = instance.tokens[previous + 1 : index]
        words += [*(gap if len(gap) < 2 else ["…"]), instance.tokens[index]]
    return " ".join(words)


def _label(desk: Desk, instance: Instance) -> str:
    state = label_state(desk.annotation(instance))
    return "" if state == NO_LABEL else term(state)


def _predicted(desk: Desk, instance: Instance) -> str:
    glance = desk.glance(instance)
    return term(glance.label) if glance else BLIND * desk.hides(instance)


def _label_rank(desk: Desk, instance: Instance) -> float:
    return LABELS.index(glance.label) + 1 if (glance := desk.glance(instance)) else 0


def _confidence(desk: Desk, instance: Instance) -> float:
    return glance.confidence if (glance := desk.glance(instance)) else 0.0


def _mat(desk: Desk, instance: Instance) -> str:
    return glance.mat if (glance := desk.glance(instance)) else ""


def _relation(desk: Desk, instance: Instance) -> str:
    return glance.relation if (glance := desk.glance(instance)) else ""


def _marks(desk: Desk, instance: Instance) -> str:
    each, project = desk.annotation(instance), desk.project
    states = each.standing, project.is_weak(instance.id), each.flagged, bool(each.notes)
    return _marks_in_words(*states, each.origin, project.splits[instance.id], each.tags)


@lru_cache(maxsize=4096)
def _marks_in_words(
    standing: Standing,
    weak: bool,
    flagged: bool,
    noted: bool,
    origin: Origin | None,
    split: Split | None,
    tags: tuple[str, ...],
) -> str:
    marks = _STANDING_MARKS.get(standing, []) + [tr("weak")] * weak
    marks += [tr("flag")] * flagged + [tr("note")] * noted
    marks += _ORIGIN_MARKS.get(origin, []) + [term(split or "")] * (split in HELD_OUT)
    return ", ".join([*marks, *tags])


COLUMNS = {
    "left": Column(
        tr("Left context"),
        lambda desk, each: " ".join(before(each)),
        key=lambda desk, each: _left_key(each),
    ),
    "idiom": Column(
        tr("Idiom"),
        lambda desk, each: span(each),
        key=lambda desk, each: _idiom_key(each),
    ),
    "right": Column(
        tr("Right context"),
        lambda desk, each: " ".join(after(each)),
        key=lambda desk, each: _right_key(each),
    ),
    "label": Column(tr("Label"), _label),
    "model": Column(tr("Model"), _predicted, key=_label_rank, uses_evidence=True),
    "confidence": Column(
        "%",
        lambda desk, each: f"{share:.0%}"[:-1] if (share := _confidence(desk, each)) else "",
        key=_confidence,
        uses_evidence=True,
    ),
    "mat": Column("MAT", _mat, uses_evidence=True),
    "relation": Column(tr("Relation"), _relation, uses_evidence=True),
    "marks": Column(tr("Marks"), _marks),
}
