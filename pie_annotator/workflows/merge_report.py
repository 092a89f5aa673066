"""What a merge brings, for its preview and its report."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pie_annotator.domain import STEPS, Annotation, Event, EventKind, Origin, Standing
from pie_annotator.wording import count
from pie_annotator.workflows.namesakes import Namesake

# By JSON key, what people call it.
_NOUNS = {
    "judgements": "label",
    "adjudications": "adjudication",
    "bulk": "bulk-accepted label",
    "notes": "note",
    "tags": "tag",
    "flags": "flag",
    "context_marks": "context mark",
    "mends": "mend",
    "rejections": "rejection",
    "draws": "dev or test draw",
    "undos": "undo or redo step",
    "idiom_entries": "idiom or gloss change",
}
_BY_KIND = {
    EventKind.NOTE: "notes",
    EventKind.TAG: "tags",
    EventKind.FLAG: "flags",
    EventKind.CONTEXT: "context_marks",
    EventKind.ENTRY: "idiom_entries",
    EventKind.MEND: "mends",
    EventKind.IDIOM: "mends",
    EventKind.REJECTION: "rejections",
    EventKind.DRAW: "draws",
    **dict.fromkeys(STEPS, "undos"),
}
_BY_ORIGIN = {Origin.MANUAL: "judgements", Origin.ADJUDICATED: "adjudications", Origin.BULK: "bulk"}


@dataclass(frozen=True)
class Arrival:
    """What one file adds, to the project and the files before it."""

    file: Path
    events: Sequence[Event]
    instances: int
    imported_labels: int
    unrelated: bool
    namesakes: Sequence[Namesake]
    remarks: Sequence[str]

    @cached_property
    def counts(self) -> dict[str, int]:
        found = Counter(
            _BY_ORIGIN[event.value["origin"]]
            if event.kind is EventKind.JUDGEMENT
            else _BY_KIND.get(event.kind)
            for event in self.events
        )
        return {key: found[key] for key in _NOUNS}

    @property
    def annotators(self) -> list[str]:
        return sorted({event.annotator for event in self.events})

    def brings(self) -> str:
        numbers = {"new instance": self.instances, "imported label": self.imported_labels}
        numbers = {_NOUNS[key]: number for key, number in self.counts.items()} | numbers
        parts = [count(number, noun) for noun, number in numbers.items() if number]
        return ", ".join(parts) or ("finds that are here too" if self.events else "nothing new")

    def describe(self) -> str:
        by = f", by {', '.join(self.annotators)}" * bool(self.events)
        return f"{self.file.name}{by}: {self.brings()}."

    def describe_unrelated(self) -> str:
        return f"{self.file.name} seems to be an unrelated project: it shares hardly any instance."

    def warnings(self) -> list[str]:
        return [self.describe_unrelated()] * self.unrelated + [e.describe() for e in self.namesakes]


@dataclass(frozen=True)
class MergeReport:
    arrivals: Sequence[Arrival]
    # In the whole project, afterwards.
    conflicts: int
    new_conflicts: int
    labels_changed: int
    challenged: int
    redrawn: int
    disputed: int
    contested: int

    @classmethod
    def of(
        cls,
        arrivals: Sequence[Arrival],
        before: Mapping[str, Annotation],
        touched: Mapping[str, Annotation],
    ) -> Self:
        def in_conflict(annotation: Annotation) -> bool:
            return annotation.conflict and annotation.standing is Standing.PRESENT

        pairs = [(before.get(id, Annotation()), new) for id, new in touched.items()]
        return cls(
            arrivals,
            conflicts=sum(map(in_conflict, {**before, **touched}.values())),
            new_conflicts=sum(in_conflict(new) and not in_conflict(old) for old, new in pairs),
            labels_changed=sum(bool(a.label and b.label) and a.label != b.label for a, b in pairs),
            challenged=sum(new.challenged and not old.challenged for old, new in pairs),
            redrawn=sum(new.drawn != old.drawn for old, new in pairs),
            disputed=sum(new.disputed and not old.disputed for old, new in pairs),
            contested=sum(new.contested and not old.contested for old, new in pairs),
        )

    @property
    def brings_nothing(self) -> bool:
        return not any(e.events or e.instances or e.imported_labels for e in self.arrivals)

    def warnings(self) -> list[str]:
        return [warning for arrival in self.arrivals for warning in arrival.warnings()]

    def outcome(self) -> list[str]:
        new = f" ({self.new_conflicts:,} new)" * (self.new_conflicts != self.conflicts)
        lines = [f"In conflict afterwards: {count(self.conflicts, 'instance')}{new}."]
        for number, sentence in (
            (self.labels_changed, "Final labels that change: {}. The history keeps the old ones."),
            (self.challenged, "Settled, but flagged for a new label that differs: {}."),
            (self.redrawn, "Moved to another split, as the files' draws apply here too: {}."),
            (self.disputed, "Mended in different ways, and so flagged: {}."),
            (self.contested, "Rejected by one and labelled by another, so left out: {}."),
        ):
            if number:
                lines.append(sentence.format(f"{number:,}"))
        return lines + [f"{e.file.name}: {remark}" for e in self.arrivals for remark in e.remarks]

    def summary(self) -> list[str]:
        return [each.describe() for each in self.arrivals] + self.outcome()

    def as_json(self) -> dict[str, Any]:
        return {
            "added": sum(len(each.events) for each in self.arrivals),
            "instances_added": sum(each.instances for each in self.arrivals),
            "conflicts": self.conflicts,
            "new_conflicts": self.new_conflicts,
            "labels_changed": self.labels_changed,
            "settled_but_differing": self.challenged,
            "splits_changed": self.redrawn,
            "mended_differently": self.disputed,
            "rejected_though_labelled": self.contested,
            "warnings": self.warnings(),
            "files": [
                {"file": str(each.file), "annotators": each.annotators, **each.counts}
                | {"instances": each.instances, "imported_labels": each.imported_labels}
                for each in self.arrivals
            ],
        }
