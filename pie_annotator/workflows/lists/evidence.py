"""What has been worked out about a project's instances so far, and the MATs that it gives."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, Self

from pie_annotator.domain import Instance, Label, Mat, Parse, Prediction
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Language
from pie_annotator.language.relations import IS_COMPONENT, describe_mat, only_passed_over
from pie_annotator.stats.near_duplicates import Group
from pie_annotator.workflows.models import caches
from pie_annotator.workflows.models.saved_models import active_model
from pie_annotator.workflows.models.similarity_vectors import SimilarityVector
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.crosscheck import Crosscheck


class PredictionSummary(NamedTuple):
    """What lists filter and sort by, kept in one tuple since looking up each part is slow."""

    label: Label
    confidence: float
    # Both are empty without evidence. The relation is to the idiom's verb, and needs a parse.
    mat: str
    relation: str
    # These record what the summary was computed from.
    instance: Instance
    position: int
    state: int


class Evidence:
    """The predictions, parses, near duplicates and cross-check that are known so far."""

    def __init__(self, language: Language) -> None:
        self.language = language
        self._crosscheck: Crosscheck | None = None
        self.twins: Mapping[str, Group] = {}
        self.similarity_vectors: dict[str, SimilarityVector] = {}
        self._predictions: dict[str, Prediction] = {}
        self._parses: dict[str, Parse] = {}
        # The first summarises the latest predictions, and the second prefers the cross-check's.
        self._summaries: dict[str, PredictionSummary] = {}
        self._checked_summaries: dict[str, PredictionSummary] = {}
        self._state = 0
        self._mats: dict[str, tuple[Instance, Prediction, Parse | None, Mat]] = {}

    @classmethod
    def from_cache(cls, project: Project) -> Self:
        evidence = cls(project.language)
        if project.settings.without_model:
            return evidence
        keys = caches.by_content(project.instances.values())
        model = active_model(project).model
        evidence.add_predictions(caches.cached_predictions(model.card.id, keys))
        evidence.add_parses(caches.cached_parses(project.language.pipeline, keys))
        return evidence

    @property
    def crosscheck(self) -> Crosscheck | None:
        return self._crosscheck

    @crosscheck.setter
    def crosscheck(self, check: Crosscheck | None) -> None:
        earlier, self._crosscheck = self._crosscheck, check
        if check is not earlier:
            self._state += 1

    def add_predictions(self, predictions: Mapping[str, Prediction]) -> None:
        self._predictions |= predictions
        self._state += 1

    def add_parses(self, parses: Mapping[str, Parse]) -> None:
        self._parses |= parses
        self._state += 1

    def prediction(self, instance: Instance) -> Prediction | None:
        # On opening there are none, and hashing the corpus is left to the background threads.
        return self._predictions.get(instance.content_key) if self._predictions else None

    def parse(self, instance: Instance) -> Parse | None:
        return self._parses.get(instance.content_key)

    def crosschecked(self, instance: Instance) -> Prediction | None:
        return self.crosscheck.predictions.get(instance.content_key) if self.crosscheck else None

    def mat(self, instance: Instance, prediction: Prediction | None = None) -> Mat | None:
        """Return the MAT of the given or else the latest prediction, or None without evidence."""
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

    def glance(
        self, instance: Instance, *, cross_checked: bool = False
    ) -> PredictionSummary | None:
        """Summarise the latest prediction or, with `cross_checked`, the cross-check's if any."""
        # Read the state first, so that a change in the meantime outdates this summary.
        state, check = self._state, self._crosscheck if cross_checked else None
        summaries = self._checked_summaries if check else self._summaries
        known = summaries.get(instance.id)
        if known and known.state == state and known.instance is instance:
            return known
        checked = check.predictions.get(instance.content_key) if check else None
        if not (said := checked or self.prediction(instance)):
            return None
        position, word, relation = said.mat_position, "", ""
        if said.attention[position]:
            word = instance.tokens[instance.sentence.start + position]
            # Reuse the relation: it is slow to find, and models mostly attend to one word.
            for each in (known, self._summaries.get(instance.id)):
                if each and (each.instance, each.position) == (instance, position):
                    relation = relation or each.relation
            if not relation and (parse := self.parse(instance)):
                found = describe_mat(instance, said, parse, self.language).verb_relation
                relation = found.code if found else ""
        summary = PredictionSummary(
            said.label, said.confidence, word, relation, instance, position, state
        )
        summaries[instance.id] = summary
        return summary

    def glances(
        self, instances: Iterable[Instance], *, cross_checked: bool
    ) -> list[PredictionSummary | None]:
        checked = cross_checked and self._crosscheck
        summaries = self._checked_summaries if checked else self._summaries
        cached, state = summaries.get, self._state
        return [
            known
            if (known := cached(each.id)) and known.state == state and known.instance is each
            else self.glance(each, cross_checked=cross_checked)
            for each in instances
        ]

    def predictions_by(self, model: str, instances: Iterable[Instance]) -> dict[str, Prediction]:
        """Return this model's predictions by instance id, as far as it has made them."""
        return {
            each.id: prediction
            for each in instances
            if (prediction := self.prediction(each)) and prediction.model == model
        }

    def of(
        self, instances: Sequence[Instance], model: str
    ) -> dict[str, tuple[Prediction, Mat | None]]:
        """Return this model's predictions with their MATs, by instance id."""
        said = self.predictions_by(model, instances)
        return {e.id: (said[e.id], self.mat(e, said[e.id])) for e in instances if e.id in said}

    def relation_names(self) -> dict[str, str]:
        """Return a name for every code that a MAT relation can have."""
        passed_over = self.language.passed_over
        names = {
            code: name for code, name in self.language.relations.items() if code != passed_over
        }
        return names | {
            only_passed_over(self.language): tr("only {code} arcs", code=passed_over),
            IS_COMPONENT: tr("that component"),
        }
