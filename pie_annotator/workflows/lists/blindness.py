"""A project as one annotator may see it. Whatever the window shows of an instance comes by here."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Self, TypeVar

from pie_annotator.domain import Annotation, Instance, Mat, Prediction
from pie_annotator.stats.seeded_random import lots
from pie_annotator.workflows.lists.evidence import Evidence, PredictionSummary
from pie_annotator.workflows.lists.opinions import Opinion, opinions
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings

_Value = TypeVar("_Value")
NO_LABEL = "unlabelled"
CONFLICT = "conflict"


def label_state(annotation: Annotation) -> str:
    return annotation.label or (CONFLICT if annotation.conflict else NO_LABEL)


@dataclass(frozen=True)
class Perspective:
    """What one annotator may see of a project. `annotator` is a `name_key`."""

    project: Project
    evidence: Evidence
    annotator: str
    # Commands are for programs, and hide nothing.
    blinds: bool = False
    # If true, the cross-check's predictions come before those of the model in use.
    cross_checked: bool = False
    # This caches the last result of `in_the_share`, and copies share it.
    _shares: dict[object, list[str]] = field(default_factory=dict, compare=False, repr=False)

    def snapshot(self) -> Self:
        """Return a copy for another thread. It still sees new predictions and parses."""
        return replace(self, project=self.project.snapshot(), evidence=copy(self.evidence))

    def answered(self, instance: Instance) -> bool:
        return self.annotator in self.project.annotations[instance.id].answered_by

    def hides(self, instance: Instance) -> bool:
        """Tell whether the instance is blind for this annotator."""
        annotation, settings = self.project.annotations[instance.id], self.project.settings
        always = settings.blind_mode or (annotation.drawn and annotation.awaits_a_person)
        if not self.blinds or (annotation.origin and not always):
            return False
        if self.annotator in annotation.answered_by:
            return False
        return bool(always) or self._is_in_share(settings, self.project.originals[instance.id])

    def left_to_chance(self, instance: Instance) -> bool:
        """Tell whether the random share alone decides if the instance is blind."""
        annotation, settings = self.project.annotations[instance.id], self.project.settings
        fixed = settings.blind_mode or annotation.drawn or annotation.origin
        return not fixed and 0 < settings.blind_share < 1

    def annotation(self, instance: Instance) -> Annotation:
        """Return the annotation, without labels and others' notes if the instance is blind."""
        whole = self.project.annotations[instance.id]
        if not ((whole.origin or whole.judgements or whole.notes) and self.hides(instance)):
            return whole
        notes = {name: text for name, text in whole.notes.items() if name == self.annotator}
        hidden = whole._replace(label=None, origin=None, conflict=False, judgements=())
        return hidden._replace(notes=notes, unseen_imports=frozenset())

    def opinions(self, instance: Instance) -> list[Opinion]:
        rows, events = self.project.rows[instance.id], self.project.events.get(instance.id, ())
        return [] if self.hides(instance) else opinions(rows, events)

    def prediction(self, instance: Instance) -> Prediction | None:
        if self._withholds(instance):
            return None
        checked = self.evidence.crosschecked(instance) if self.cross_checked else None
        return checked or self.evidence.prediction(instance)

    def mat(self, instance: Instance) -> Mat | None:
        prediction = self.prediction(instance)
        return self.evidence.mat(instance, prediction) if prediction else None

    def twins(self, instance: Instance) -> list[Instance]:
        """Return the instance's near duplicates that are present."""
        group = self.evidence.twins.get(instance.id, ())
        return [
            each for each in group if each.id != instance.id and each.id in self.project.instances
        ]

    def glance(self, instance: Instance) -> PredictionSummary | None:
        if self._withholds(instance):
            return None
        return self.evidence.glance(instance, cross_checked=self.cross_checked)

    def _withholds(self, instance: Instance) -> bool:
        project = self.project
        return (
            project.settings.without_model or project.is_foreign(instance) or self.hides(instance)
        )

    # The methods below take a whole list, which is far quicker than asking about each instance.

    def annotations(self, instances: Sequence[Instance]) -> list[Annotation]:
        hidden, whole = self.hidden(), self.project.annotations
        return [self.annotation(e) if e.id in hidden else whole[e.id] for e in instances]

    def predictions(self, instances: Sequence[Instance]) -> list[Prediction | None]:
        said = map(self.prediction if self.cross_checked else self.evidence.prediction, instances)
        return self._without_hidden(instances, said)

    def glances(self, instances: Sequence[Instance]) -> list[PredictionSummary | None]:
        summaries = self.evidence.glances(instances, cross_checked=self.cross_checked)
        return self._without_hidden(instances, summaries)

    def _without_hidden(
        self, instances: Sequence[Instance], evidence: Iterable[_Value]
    ) -> list[_Value | None]:
        if self.project.settings.without_model:
            return [None] * len(instances)
        hidden, is_foreign = self.hidden(), self.project.is_foreign
        pairs = zip(instances, evidence, strict=True)
        return [None if e.id in hidden or is_foreign(e) else each for e, each in pairs]

    def hidden(self) -> set[str]:
        """Return the ids of all instances that are blind."""
        if not self.blinds:
            return set()
        project = self.project
        asked = [*(project.all_instances if project.settings.blind_mode else self.in_the_share())]
        if project.has_draw:
            asked += [id for id, each in project.annotations.items() if each.drawn]
        return {id for id in asked if self.hides(project.all_instances[id])}

    def in_the_share(self) -> list[str]:
        """Return the ids that chance makes blind, unless they have a label."""
        originals, settings = self.project.originals, self.project.settings
        # Originals only ever grow.
        state = len(originals), settings.seed, settings.blind_share, self.annotator
        if (ids := self._shares.get(state)) is None:
            self._shares.clear()
            ids = [id for id, each in originals.items() if self._is_in_share(settings, each)]
            self._shares[state] = ids
        return ids

    def _is_in_share(self, settings: Settings, original: Instance) -> bool:
        """Tell whether chance puts the instance in the blind share.

        Its content decides, as it was before any edit, since a copy's prediction would give it
        away.
        """
        return lots(settings.seed, self.annotator)(original.content_key) < settings.blind_share
