"""The concordance's columns: what each shows of an instance, and how it sorts."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pie_annotator.domain import HELD_OUT, Instance, Origin, Standing
from pie_annotator.wording import term, tr
from pie_annotator.workflows.desk import NO_LABEL, Desk, label_state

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
    # Where the text itself would sort wrongly.
    key: Callable[[Desk, Instance], Any] | None = None
    uses_evidence: bool = False

    def sort(self, desk: Desk, instances: list[Instance], *, descending: bool) -> None:
        """Empty cells come last either way."""
        key = self.key or (lambda desk, each: _alphabetic(self.text(desk, each)))
        keys = {each.id: key(desk, each) for each in instances}
        filled = [each for each in instances if keys[each.id]]
        filled.sort(key=lambda each: keys[each.id], reverse=descending)
        instances[:] = filled + [each for each in instances if not keys[each.id]]


_DICTIONARY_ORDER = str.maketrans("äöü", "aou")
_LOOSE_PUNCTUATION = re.compile(r"(?<!\S)[^\w\s]+ ?")


def _alphabetic(text: str) -> str:
    """By words, or every row with a comma or a quote beside the idiom would come first."""
    return _LOOSE_PUNCTUATION.sub("", text).casefold().translate(_DICTIONARY_ORDER)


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
    prediction = desk.prediction(instance)
    return term(prediction.label) if prediction else BLIND * desk.hides(instance)


def _confidence(desk: Desk, instance: Instance) -> float:
    prediction = desk.prediction(instance)
    return prediction.confidence if prediction else 0.0


def _mat(desk: Desk, instance: Instance) -> str:
    mat = desk.mat(instance)
    return instance.tokens[mat.index] if mat else ""


def _marks(desk: Desk, instance: Instance) -> str:
    annotation = desk.annotation(instance)
    marks = _STANDING_MARKS.get(annotation.standing, []) + [tr("weak")] * desk.project.is_weak(
        instance.id
    )
    marks += [tr("flag")] * annotation.flagged + [tr("note")] * bool(annotation.notes)
    split = desk.project.splits[instance.id]
    marks += _ORIGIN_MARKS.get(annotation.origin, []) + [term(split or "")] * (split in HELD_OUT)
    return ", ".join([*marks, *annotation.tags])


COLUMNS = {
    "left": Column(
        tr("Left context"),
        lambda desk, each: " ".join(before(each)),
        # From the idiom outwards, as concordancers do.
        key=lambda desk, each: _alphabetic(" ".join(reversed(before(each)))),
    ),
    "idiom": Column(
        tr("Idiom"),
        lambda desk, each: span(each),
        key=lambda desk, each: _alphabetic(f"{each.idiom_key}\t{span(each)}"),
    ),
    "right": Column(
        tr("Right context"),
        lambda desk, each: " ".join(after(each)),
    ),
    "label": Column(tr("Label"), _label),
    "model": Column(tr("Model"), _predicted, uses_evidence=True),
    "confidence": Column(
        "%",
        lambda desk, each: f"{share:.0%}"[:-1] if (share := _confidence(desk, each)) else "",
        key=_confidence,
        uses_evidence=True,
    ),
    "mat": Column("MAT", _mat, uses_evidence=True),
    "relation": Column(
        tr("Relation"), lambda desk, each: desk.relation_code(each) or "", uses_evidence=True
    ),
    "marks": Column(tr("Marks"), _marks),
}
