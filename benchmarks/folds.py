"""Scores `quick` on folds of KONVENS train that hold whole idioms out. It never reads dev.

The model's design is chosen by these figures.
"""

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import mean

from harness import arguments, run, workplace

from pie_annotator.domain import Label, Model, no_progress
from pie_annotator.stats.metrics import score
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.training_set import Labelled, TrainingJob, TrainingOptions
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.trial_models import TrialModels
from pie_annotator.workflows.system.preferences import Preferences

FOLDS = 5
# Of the idioms that a fold trains on, one instance in this many is held out too.
KNOWN_ONE_IN = 7

Answers = list[tuple[Label, Label]]


@dataclass(frozen=True)
class Fold:
    job: TrainingJob
    new_idioms: Labelled
    known_idioms: Labelled


def training_job(corpora: Path, folder: Path, *, examples: bool, encoder: str = "") -> TrainingJob:
    run("import", folder / "train.pie", corpora / "konvens" / "train.tsv")
    with Project.open(folder / "train.pie") as project:
        options = TrainingOptions(
            use_starter=False, settings={"encoder": encoder}, use_examples=examples
        )
        return TrainingJob.of(project, options)


def folds(job: TrainingJob) -> Iterator[Fold]:
    """Each idiom goes to the lightest fold, with literal instances weighing most."""
    weights: Counter[str] = Counter()
    for instance, label in job.labelled:
        weights[instance.idiom_key] += 5 if label is Label.LITERAL else 1
    groups: list[set[str]] = [set() for _ in range(FOLDS)]
    for idiom, _ in weights.most_common():
        min(groups, key=lambda group: sum(weights[each] for each in group)).add(idiom)
    for number, group in enumerate(groups):
        new = [pair for pair in job.labelled if pair[0].idiom_key in group]
        rest = [pair for pair in job.labelled if pair[0].idiom_key not in group]
        random.Random(number).shuffle(rest)
        known, labelled = rest[: len(rest) // KNOWN_ONE_IN], rest[len(rest) // KNOWN_ONE_IN :]
        held_out = [instance for instance, _ in new + known]
        yield Fold(replace(job, labelled=labelled, held_out=held_out), new, known)


def answers(model: Model, labelled: Labelled, rehearsal: TrialModels) -> Answers:
    predictions = rehearsal.predict(model, [each for each, _ in labelled], no_progress)
    return [(label, each.label) for (_, label), each in zip(labelled, predictions, strict=True)]


def literal_f1(pairs: Answers) -> float:
    return score(pairs).literal_f1 or 0.0


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--no-examples", action="store_true")
    parser.add_argument("--encoder", default="", help="in place of the usual one")
    options = parser.parse_args()
    with workplace() as folder:
        job = training_job(
            options.corpora, folder, examples=not options.no_examples, encoder=options.encoder
        )
    predicting, scores = Predicting(Preferences(), print), []
    for seed in range(options.seeds):
        new: Answers = []
        known: Answers = []
        for fold in folds(replace(job, options=replace(job.options, seed=seed))):
            rehearsal = TrialModels(fold.job, predicting, no_progress)
            model = rehearsal.train(fold.job.examples, no_progress)
            new += answers(model, fold.new_idioms, rehearsal)
            known += answers(model, fold.known_idioms, rehearsal)
        scores.append((literal_f1(new), literal_f1(known)))
        print("Seed {}: literal F1 {:.3f} on new idioms, {:.3f} on known".format(seed, *scores[-1]))
    print(
        "Mean: {:.3f} on new idioms, {:.3f} on known".format(*map(mean, zip(*scores, strict=True)))
    )


if __name__ == "__main__":
    main()
