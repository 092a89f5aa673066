"""Times the window on KONVENS train and dev: from a key to the next instance."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from harness import (
    Targets,
    arguments,
    konvens_project,
    print_unevenness,
    run,
    without_labels,
    workplace,
)

from pie_annotator.workflows.project.project import Project

TYPIST = Path(__file__).with_name("typist.py")


def type_into(project: Path, *options: object) -> list[dict[str, Any]]:
    command = [sys.executable, TYPIST, project, *map(str, options)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def measure(
    name: str, project: Path, retrain_after: int, targets: Targets, *options: object
) -> None:
    with Project.open(project) as opened:
        opened.change_settings(retrain_after=retrain_after)
    keys = type_into(project, "--settle", *options)[1:]
    times = [key["seconds"] * 1000 for key in keys]
    print(
        f"{name}: {len(times)} keys in {', '.join(sorted({key['queue'] for key in keys}))}, "
        f"{sum(bool(key['similar']) for key in keys)} with similar instances, "
        f"{sum(key['busy'] for key in keys)} during background work, "
        f"{keys[-1]['model'] - keys[0]['model']} new models, "
        f"median {median(times):.0f} ms, longest {max(times):.0f} ms"
    )
    targets.at_most(f"{name}: p99, ms", quantiles(times, n=100, method="inclusive")[-1], 50)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--keys", type=int, default=1000)
    options, targets = parser.parse_args(), Targets()
    konvens, keys = options.corpora / "konvens", ("--keys", options.keys)
    with workplace() as folder:
        full, begun = konvens_project(options.corpora, folder), folder / "begun.pie"
        pool = without_labels(konvens / "train.tsv", folder / "pool.tsv", keep_one_in=10)
        run("import", begun, pool, konvens / "dev.tsv")
        for project in (full, begun):
            run("train", project, "--no-starter")
        print_unevenness()
        measure("While retraining without pause", full, 1, targets, *keys)
        measure("In Review, while cross-checking", full, 25, targets, *keys, "--review")
        measure("Rejecting", full, 0, targets, *keys, "--reject")
        measure("Ranked anew by each model", begun, 25, targets, *keys)
        measure("Changing the queue", begun, 0, targets, "--keys", options.keys // 5, "--switch")
    targets.finish()


if __name__ == "__main__":
    main()
