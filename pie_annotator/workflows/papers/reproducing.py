"""Runs a paper's experiments, on any thread. The project's own models stay as they are."""

import json
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from itertools import groupby
from statistics import fmean
from typing import Any

from pie_annotator.domain import Progress
from pie_annotator.i18n import tr
from pie_annotator.learning.kinds import KINDS
from pie_annotator.learning.saved_texts import Remark
from pie_annotator.workflows.models import checkpoints, training
from pie_annotator.workflows.models.caches import experiment_cache
from pie_annotator.workflows.models.predicting import Predicting, collect
from pie_annotator.workflows.papers.experiments import Experiment, Trial
from pie_annotator.workflows.papers.presets import PAPERS, Paper
from pie_annotator.workflows.papers.results import PaperResults, Result, save_findings
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.evaluating import evaluate
from pie_annotator.workflows.scoring.gold import Gold


def estimate(experiment: Experiment, predicting: Predicting, progress: Progress) -> float:
    """Return the seconds that the slow kinds have left."""
    cache = experiment_cache(experiment.name)
    slow = [each for each in experiment.trials if KINDS[each.system.kind].slow]
    return sum(
        training.estimate(each.job, len(each.asked), predicting, progress)
        for each in slow
        if not any(cache.get([each.key]).values())
    )


def run_experiment(
    experiment: Experiment, predicting: Predicting, progress: Progress
) -> PaperResults:
    """Train and score each run.

    Finished runs are cached until `conclude`, so a restart skips them.
    """
    cache, trials, outcomes = experiment_cache(experiment.name), experiment.trials, []
    for number, trial in enumerate(trials, start=1):
        report = _prefixed(
            progress,
            tr("Run {n} of {total}, {kind}", n=number, total=len(trials), kind=trial.system.kind),
        )
        saved = cache.get([key := trial.key]).get(key) or _run(trial, predicting, report)
        cache.put({key: saved})
        checkpoints.discard(trial.job)
        outcomes.append((trial, json.loads(saved)))
    rows = [
        row
        for _, runs in groupby(outcomes, lambda each: each[0].system.title)
        for row in _results(PAPERS[experiment.name], *zip(*runs, strict=True))
    ]
    left_out = max(len(each.job.labelled) - len(each.job.examples) for each in trials)
    deviations = dict(experiment.deviations)
    if left_out:
        deviations[""] = [*deviations[""], Remark("leaking", {"n": left_out})]
    now = datetime.now(UTC).isoformat(timespec="seconds")
    return PaperResults(experiment.name, rows, deviations, now, experiment.data)


def conclude(project: Project, experiment: Experiment, findings: PaperResults) -> None:
    """Save the results, and forget the cached runs so that the same experiment runs afresh."""
    save_findings(project, findings)
    experiment_cache(experiment.name).put({each.key: b"" for each in experiment.trials})


def _prefixed(progress: Progress, run: str) -> Progress:
    return lambda stage, done=0, total=0: progress(f"{run}. {stage}", done, total)


def _run(trial: Trial, predicting: Predicting, progress: Progress) -> bytes:
    model = training.train(trial.job, predicting, progress)
    answers = collect(predicting.predictions(model, trial.asked, progress, keep=False))
    labels = {each.id: answers[each.content_key].label for each in trial.asked}
    figures = {
        split: evaluate(Gold(split, labelled, model.card.idioms), labels, model.card).figures
        for split, labelled in trial.scored.items()
    }
    card = model.card
    return json.dumps({**figures, "seconds": card.seconds, "device": card.device}).encode()


def _results(
    paper: Paper, trials: Sequence[Trial], runs: Sequence[dict[str, Any]]
) -> Iterator[Result]:
    system = trials[0].system
    for split in trials[0].scored:
        published = system.published.get(split, [None] * len(paper.measures))
        yield Result(
            system.title,
            split,
            {name: [run[split][name] for run in runs if split in run] for name in paper.measures},
            dict(zip(paper.measures, published, strict=True)),
            fmean(run["seconds"] for run in runs),
            runs[-1]["device"],
        )
