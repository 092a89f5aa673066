"""The attention study of a model on some of a project's instances."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from pie_annotator.analysis import attention, lengths
from pie_annotator.analysis.attention import READINGS, Groups, Observation
from pie_annotator.analysis.results import Chart, Entry, Table
from pie_annotator.domain import Instance, Label, Parse, Prediction, Split
from pie_annotator.errors import PieError
from pie_annotator.language.profile import Language
from pie_annotator.language.relations import describe_mat
from pie_annotator.learning.kinds import KINDS, Kind
from pie_annotator.wording import count
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.models import ActiveModel, check_trained, model_name
from pie_annotator.workflows.selection import Selection, select

if TYPE_CHECKING:
    from pandas import DataFrame

__all__ = ["Chart", "Entry", "Table"]

_BLIND = "blind for you"
_UNREADY = "not yet predicted and parsed"


class Case(NamedTuple):
    instance: Instance
    prediction: Prediction
    parse: Parse
    label: Label | None = None
    split: Split | None = None


def observe(case: Case, language: Language) -> Observation:
    instance, prediction, parse = case[:3]
    mat = describe_mat(instance, prediction, parse, language)
    verb, noun, weights = mat.verb_relation, mat.noun_relation, prediction.attention
    tokens, position = instance.sentence_tokens, prediction.mat_position
    # spaCy gives all punctuation one lemma.
    lemmas = [e if e.strip("-") else token for token, e in zip(tokens, parse.lemmas, strict=True)]
    top = sorted(range(len(weights)), key=weights.__getitem__, reverse=True)[:3]
    return Observation(
        instance.id,
        instance.source_id,
        instance.idiom,
        str(case.split or ""),
        str(case.label or ""),
        str(prediction.label),
        prediction.confidence,
        " ".join(tokens),
        len(tokens),
        tokens[position],
        position,
        lemmas[position],
        mat.tag or "",
        mat.word_class or "",
        mat.index in instance.components,
        bool(verb and verb.component == mat.index),
        bool(noun and noun.component == mat.index),
        *((verb.code, verb.words) if verb else ("", "")),
        *((noun.code, noun.words) if noun else ("", "")),
        *attention.attention_levels(weights),
        top_three=[lemmas[each] for each in top if weights[each]],
        lemmas=lemmas,
    )


def check_kind(active: ActiveModel) -> None:
    check_trained(active.model)
    if not KINDS[kind := active.model.card.kind].evidence:
        raise PieError(
            f"The model in use, {kind}, does not read the sentence, so it has no attention to "
            "study. Train or choose another kind."
        )


def describe_selection(selection: Selection) -> str:
    idiom = selection.idiom and f"“{selection.idiom}”"
    return ", ".join(filter(None, [selection.corpus, selection.split, idiom])) or "all instances"


@dataclass(frozen=True)
class Study:
    """A snapshot for any thread. The costly parts are worked out on first use."""

    selection: Selection
    active: ActiveModel
    language: Language
    relations: attention.Relations
    cases: Sequence[Case]
    # By the reason.
    left_out: Counter[str]
    # The ids of the project's instances that are blind, in the selection or not.
    blind: frozenset[str]

    @classmethod
    def of(cls, desk: Desk, selection: Selection, active: ActiveModel) -> Self:
        """Raises, with the reason, where there is nothing to study."""
        project, card = desk.project, active.model.card
        check_kind(active)
        cases, left_out = [], Counter[str]()
        blind = frozenset(id for id, each in project.instances.items() if desk.hides(each))
        for each in select(desk, selection):
            prediction, parse = desk.prediction(each), desk.evidence.parse(each)
            if each.id in blind:
                left_out[_BLIND] += 1
            elif each.stated_text is not None:
                left_out["another sentence than the file announces"] += 1
            elif not (prediction and parse and prediction.model == card.id):
                left_out[_UNREADY] += 1
            elif prediction.label not in READINGS:
                left_out["predicted as both or undecidable"] += 1
            elif not any(prediction.attention):
                left_out["without a word that has any weight"] += 1
            else:
                label = project.annotations[each.id].gold
                cases.append(Case(each, prediction, parse, label, project.splits[each.id]))
        relations = attention.Relations(
            desk.evidence.relation_names(), project.language.papers_relations
        )
        study = cls(selection, active, project.language, relations, cases, left_out, blind)
        if not cases:
            why = study._omissions() or "The project has none. Check the name, or choose another."
            raise PieError(f"Nothing to study in {describe_selection(selection)}. {why}")
        return study

    @property
    def kind(self) -> Kind:
        return KINDS[self.active.model.card.kind]

    @property
    def complete(self) -> bool:
        return not self.left_out[_UNREADY]

    def heading(self) -> str:
        model = f"{model_name(self.active.number)} ({self.active.model.card.kind})"
        size = count(len(self.cases), "instance")
        return f"{model[0].upper()}{model[1:]} on {describe_selection(self.selection)}: {size}"

    def is_like(self, other: "Study") -> bool:
        """Whether they have the same predictions for the same instances."""
        ours, theirs = ([case[:2] for case in each.cases] for each in (self, other))
        return ours == theirs

    def hides_part_of(self, earlier: "Study") -> bool:
        return any(case.instance.id in self.blind for case in earlier.cases)

    def heading_beside(self, latest: "Study") -> str:
        if self.is_like(latest):
            return self.heading()
        return f"⚠ Earlier results, not for the choice above. They are for: {self.heading()}"

    def with_table(self) -> Self:
        _ = self.notes, self.mat_table
        return self

    def with_details(self) -> Self:
        _ = self.charts, self.word_table
        return self

    def _omissions(self) -> str:
        parts = [f"{size:,} {reason}" for reason, size in self.left_out.items()]
        return f"Left out: {'; '.join(parts)}." if parts else ""

    @cached_property
    def notes(self) -> list[str]:
        seen = self.active.model.card.sentences
        # The first key alone is cheap, and finds nearly all.
        known = sum(
            each.wording_key in seen or not seen.isdisjoint(each.sentence_keys)
            for each, *_ in self.cases
        )
        notes = [
            f"What is measured: {self.kind.evidence_help[0].lower()}{self.kind.evidence_help[1:]}",
            self._omissions(),
            f"The model has learned from {known:,} of these sentences." * bool(known),
        ]
        return list(filter(None, notes))

    @cached_property
    def frame(self) -> "DataFrame":
        return attention.as_frame([observe(each, self.language) for each in self.cases])

    @cached_property
    def mat_table(self) -> Table:
        groups = {**attention.by_reading(self.frame), "Overall": self.frame}
        table = self.tabulate("The maximum attention token (MAT), by predicted label", groups)
        trend = f"Highest attention and length, overall: {lengths.describe_pearson(self.frame)}."
        return replace(table, notes=[trend])

    def tabulate(self, title: str, groups: Groups, marks: Mapping[str, str] | None = None) -> Table:
        attends = self.kind.attends_components
        return attention.mat_table(
            title, groups, self.relations, attends_components=attends, marks=marks
        )

    @cached_property
    def word_table(self) -> Table:
        return attention.word_table(self.frame)

    @cached_property
    def charts(self) -> dict[str, Chart]:
        return self.chart(attention.by_reading(self.frame))

    def chart(self, groups: Groups) -> dict[str, Chart]:
        """By the name of their files."""
        return {
            "attention": lengths.attention_chart(groups),
            "word-class": lengths.word_class_chart(groups),
            "relation": lengths.relation_chart(groups, self.relations),
        }

    def figures(self, frame: "DataFrame") -> dict[str, Any]:
        attends = self.kind.attends_components
        return attention.figures(frame, self.relations, attends_components=attends) | {
            "pearson": lengths.pearson(frame),
            "pearson_up_to_30": lengths.pearson(frame, lengths.SHORT),
        }

    def as_json(self) -> dict[str, Any]:
        groups = {**attention.by_reading(self.frame), "overall": self.frame}
        return {
            "model": self.active.model.card.kind,
            "number": self.active.number,
            **{name.lower(): self.figures(frame) for name, frame in groups.items()},
            "left_out": self.left_out.total(),
        }

    def rows(self) -> Iterator[Sequence[str | float]]:
        """A heading, and then each instance."""
        frame = self.frame.drop(columns="lemmas").reset_index()
        frame["top_three"] = frame["top_three"].map(" ".join)
        yield list(frame.columns)
        yield from frame.astype(object).to_numpy().tolist()
