"""Trains a model on a snapshot of the project, on any thread."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from pie_annotator.analysis.overlap import sharing_a_sentence
from pie_annotator.domain import HELD_OUT, Instance, Label, Model, ModelCard, Progress, digest
from pie_annotator.errors import ModelError
from pie_annotator.learning import KINDS, Example, model_kind
from pie_annotator.learning.encoders import FEATURES
from pie_annotator.learning.model_file import write_model
from pie_annotator.workflows.derived import by_content
from pie_annotator.workflows.models import starter
from pie_annotator.workflows.predicting import Predicting, collect
from pie_annotator.workflows.project import Project

Labelled = Sequence[tuple[Instance, Label]]

MODEL_KINDS = tuple(KINDS)
# From this many labels on, a project's own are enough to start from nothing.
STARTER_LIMIT = 1000


@dataclass(frozen=True)
class TrainingOptions:
    kind: str = "quick"
    seed: int = 0
    use_starter: bool = True


@dataclass(frozen=True)
class TrainingJob:
    """Cheap to take on the project's thread. The costly parts are worked out on first use."""

    labelled: Labelled
    held_out: Sequence[Instance]
    options: TrainingOptions
    language: str
    label_changes: int

    @classmethod
    def of(cls, project: Project, options: TrainingOptions, *, bulk: bool = True) -> "TrainingJob":
        labelled, held_out = [], []
        for id, instance in project.instances.items():
            label = project.annotations[id].label if bulk else project.annotations[id].gold
            if project.splits[id] in HELD_OUT:
                held_out.append(instance)
            elif label and instance.stated_text is None:
                labelled.append((instance, label))
        return cls(labelled, held_out, options, project.settings.language, project.label_changes)

    @classmethod
    def for_estimates(cls, project: Project, seed: int | None = None) -> "TrainingJob":
        """Without the starter, which may know the answers, and without a model's own labels."""
        seed = project.settings.seed if seed is None else seed
        return cls.of(project, TrainingOptions(seed=seed, use_starter=False), bulk=False)

    @cached_property
    def examples(self) -> list[tuple[Instance, Label]]:
        leaking = sharing_a_sentence([instance for instance, _ in self.labelled], self.held_out)
        return [example for example in self.labelled if example[0].id not in leaking]

    @cached_property
    def revision(self) -> str:
        """Equal for two jobs that would train the same model."""
        labels = [(instance.content_key, label) for instance, label in self.examples]
        return digest(labels, vars(self.options))


def lacking_labels(examples: Labelled) -> list[Label]:
    present = {label for _, label in examples}
    return [label for label in (Label.LITERAL, Label.FIGURATIVE) if label not in present]


def check_labels(examples: Labelled) -> None:
    if lacking := lacking_labels(examples):
        raise ModelError(
            f"There is no {' and no '.join(lacking)} instance to train on outside dev and test. "
            "Label at least one literal and one figurative instance first."
        )


def train(
    job: TrainingJob, predicting: Predicting, progress: Progress, description: str = ""
) -> Model:
    check_labels(job.examples)
    wanted = by_content(instance for instance, _ in job.examples)
    encodings = collect(predicting.encodings(wanted, progress))
    return fit(job, encodings, predicting, progress, description)


def fit(
    job: TrainingJob,
    encodings: Mapping[str, bytes],
    predicting: Predicting,
    progress: Progress,
    description: str = "",
) -> Model:
    instances = [instance for instance, _ in job.examples]
    start = starter() if job.options.use_starter and len(instances) < STARTER_LIMIT else None
    began = time.perf_counter()
    weights = model_kind(job.options.kind).fit(
        [
            Example(encodings[each.content_key], label, each.idiom_key)
            for each, label in job.examples
        ],
        start,
        job.options.seed,
        predicting.device,
        progress,
    )
    idioms = frozenset(instance.idiom_key for instance in instances)
    sentences = frozenset(key for instance in instances for key in instance.sentence_keys)
    card = ModelCard(
        id="",
        kind=job.options.kind,
        features=FEATURES,
        language=job.language,
        labels=len(instances),
        seed=job.options.seed,
        device=predicting.device.name,
        seconds=round(time.perf_counter() - began, 2),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        from_starter=start is not None,
        description=start.card.description if start else description,
        revision=job.revision,
        idioms=idioms | start.card.idioms if start else idioms,
        sentences=sentences | start.card.sentences if start else sentences,
    )
    return write_model(card, weights)
