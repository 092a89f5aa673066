"""What has been worked out about a project's instances so far, and the MATs that it gives."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from pie_annotator.analysis.twins import Group
from pie_annotator.domain import Instance, Mat, Parse, Prediction
from pie_annotator.language.profile import Language
from pie_annotator.language.relations import IS_COMPONENT, describe_mat, only_passed_over
from pie_annotator.wording import tr
from pie_annotator.workflows import derived
from pie_annotator.workflows.crosscheck import Crosscheck
from pie_annotator.workflows.models import active_model
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.sketching import Sketch


class Evidence:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.crosscheck: Crosscheck | None = None
        self.twins: Mapping[str, Group] = {}
        self.sketches: dict[str, Sketch] = {}
        self._predictions: dict[str, Prediction] = {}
        self._parses: dict[str, Parse] = {}
        self._codes: dict[str, tuple[Instance, int, str | None]] = {}
        self._mats: dict[str, tuple[Instance, Prediction, Parse | None, Mat]] = {}

    @classmethod
    def from_cache(cls, project: Project) -> Self:
        evidence = cls(project.language)
        if project.settings.without_model:
            return evidence
        keys = derived.by_content(project.instances.values())
        model = active_model(project).model
        evidence.add_predictions(derived.cached_predictions(model.card.id, keys))
        evidence.add_parses(derived.cached_parses(project.language.pipeline, keys))
        return evidence

    def add_predictions(self, predictions: Mapping[str, Prediction]) -> None:
        self._predictions |= predictions

    def add_parses(self, parses: Mapping[str, Parse]) -> None:
        self._parses |= parses

    def prediction(self, instance: Instance) -> Prediction | None:
        # On opening there are none, and hashing the corpus is left to the background threads.
        return self._predictions.get(instance.content_key) if self._predictions else None

    def parse(self, instance: Instance) -> Parse | None:
        return self._parses.get(instance.content_key)

    def crosschecked(self, instance: Instance) -> Prediction | None:
        return self.crosscheck.predictions.get(instance.content_key) if self.crosscheck else None

    def mat(self, instance: Instance, prediction: Prediction | None = None) -> Mat | None:
        """For the latest prediction, unless an earlier one is given. None without evidence."""
        prediction = prediction or self.prediction(instance)
        if prediction is None or not any(prediction.attention):
            return None
        parse = self.parse(instance)
        known = self._mats.get(instance.id)
        if known and known[0] is instance and known[1] is prediction and known[2] is parse:
            return known[3]
        mat = describe_mat(instance, prediction, parse, self.language)
        self._mats[instance.id] = (instance, prediction, parse, mat)
        return mat

    def relation_code(self, instance: Instance, prediction: Prediction) -> str | None:
        """To the idiom's verb. It outlasts a new model, which mostly attends to the same word."""
        known, position = self._codes.get(instance.id), prediction.mat_position
        if not prediction.attention[position]:
            return None
        if known and known[0] is instance and known[1] == position:
            return known[2]
        if not (parse := self.parse(instance)):
            return None
        relation = describe_mat(instance, prediction, parse, self.language).verb_relation
        code = relation.code if relation else None
        self._codes[instance.id] = instance, position, code
        return code

    def predictions_by(self, model: str, instances: Iterable[Instance]) -> dict[str, Prediction]:
        """By id, for those instances that this model has reached."""
        return {
            each.id: prediction
            for each in instances
            if (prediction := self.prediction(each)) and prediction.model == model
        }

    def of(
        self, instances: Sequence[Instance], model: str
    ) -> dict[str, tuple[Prediction, Mat | None]]:
        """The same with their MATs."""
        said = self.predictions_by(model, instances)
        return {e.id: (said[e.id], self.mat(e, said[e.id])) for e in instances if e.id in said}

    def relation_names(self) -> dict[str, str]:
        """Every code that a MAT relation can have, in words."""
        passed_over = self.language.passed_over
        names = {
            code: name for code, name in self.language.relations.items() if code != passed_over
        }
        return names | {
            only_passed_over(self.language): tr("only {code} arcs", code=passed_over),
            IS_COMPONENT: tr("that component"),
        }
