"""Scores a model against final labels that it was not trained on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pie_annotator.analysis.metrics import Scores, score
from pie_annotator.analysis.overlap import sharing_a_sentence
from pie_annotator.domain import HELD_OUT, Instance, Label, ModelCard, Split
from pie_annotator.errors import PieError
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.sampling import SELECTED_SAMPLE, is_selected_sample
from pie_annotator.workflows.wording import count, figure


@dataclass(frozen=True)
class Gold:
    split: Split | None
    labelled: Sequence[tuple[Instance, Label]]
    trained_on: int
    selected_sample: bool
    # Labels that someone gave with a prediction in front of them.
    assisted: int

    @property
    def instances(self) -> list[Instance]:
        return [instance for instance, _ in self.labelled]


@dataclass(frozen=True)
class Evaluation:
    gold: Gold
    overall: Scores
    unseen: Scores
    from_starter: bool

    def as_json(self) -> dict[str, object]:
        return {
            "split": self.gold.split,
            "instances": self.overall.instances,
            "instances_unseen": self.unseen.instances,
            "left_out_as_trained_on": self.gold.trained_on,
            "literal_f1": self.overall.literal_f1,
            "literal_f1_unseen": self.unseen.literal_f1,
            "weighted_f1": self.overall.weighted_f1,
            "accuracy": self.overall.accuracy,
            "from_starter": self.from_starter,
            "selected_sample": self.gold.selected_sample,
            "labelled_assisted": self.gold.assisted,
            "classes": {label: vars(scores) for label, scores in self.overall.classes.items()},
        }

    def summary(self) -> list[str]:
        where = f"of {self.gold.split}" if self.gold.split else "that the model was not trained on"
        literal = self.overall.classes[Label.LITERAL]
        lines = [
            f"Scores on {count(self.overall.instances, 'instance')} {where}:",
            f"Literal F1: {figure(literal.f1)} "
            f"(precision {figure(literal.precision)}, recall {figure(literal.recall)})",
            f"Literal F1 on idioms new to the model: {figure(self.unseen.literal_f1)} "
            f"({count(self.unseen.instances, 'instance')})",
            f"Weighted F1: {figure(self.overall.weighted_f1)}",
            f"Accuracy: {figure(self.overall.accuracy)}",
        ]
        if self.gold.trained_on:
            left_out = count(self.gold.trained_on, "instance")
            lines.append(f"Left out, because the model was trained on the sentence: {left_out}.")
        if self.gold.selected_sample:
            lines.append(SELECTED_SAMPLE)
        if self.gold.assisted:
            lines.append(
                "Given with a prediction on screen, which can flatter the model: "
                f"{count(self.gold.assisted, 'label')}."
            )
        if self.from_starter:
            lines.append(
                "This model is the starter or descends from it. The starter learned from KONVENS "
                "train, which holds most of COLF-VID, so scores on these corpora may flatter it."
            )
        return lines


def default_split(project: Project) -> Split | None:
    present = project.split_sizes()
    return next((split for split in HELD_OUT if split in present), None)


def gold_labels(project: Project, card: ModelCard, split: Split | None) -> Gold:
    """With no split, every labelled instance that the model has not seen."""
    annotations = project.annotations
    chosen = [each for id, each in project.instances.items() if split in (None, project.splits[id])]
    labelled = [
        (each, label)
        for each in chosen
        if (label := annotations[each.id].gold) and each.stated_text is None
    ]
    # The card has only hashes. Where the project has the sentence itself, that finds more.
    known = [each for each in project.instances.values() if each.wording_key in card.sentences]
    seen = sharing_a_sentence([each for each, _ in labelled], known)
    new = [
        (each, label)
        for each, label in labelled
        if each.id not in seen and card.sentences.isdisjoint(each.sentence_keys)
    ]
    where = f"in the split {split}" if split else "in the project"
    if labelled and not new and card.from_starter:
        raise PieError(
            f"The model, or the starter that it began from, has seen every labelled sentence "
            f"{where}. The starter learned from KONVENS train. For a score, keep a dev or test "
            "set, and retrain without the starter (in the settings, or with --no-starter)."
        )
    if not new:
        cause = "The model was trained on every" if labelled else "There is no"
        raise PieError(
            f"{cause} labelled instance {where}, so there is nothing to score it on. "
            "Import a labelled file as dev or test, or draw those sets in the window."
        )
    return Gold(
        split,
        new,
        trained_on=len(labelled) - len(new),
        selected_sample=is_selected_sample(annotations[each.id] for each in chosen),
        assisted=sum(any(j.assisted for j in annotations[each.id].judgements) for each, _ in new),
    )


def evaluate(gold: Gold, card: ModelCard, predicted: Mapping[str, Label]) -> Evaluation:
    pairs = [(each, (label, predicted[each.id])) for each, label in gold.labelled]
    return Evaluation(
        gold,
        overall=score(pair for _, pair in pairs),
        unseen=score(pair for each, pair in pairs if each.idiom_key not in card.idioms),
        from_starter=card.from_starter,
    )
