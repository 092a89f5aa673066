"""Times the window on KONVENS train and dev: opening, and from a key to the next instance."""

import json
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median, quantiles
from typing import Any

from harness import Targets, arguments, konvens_project, run, workplace

from pie_annotator.workflows.project import Project

TYPIST = Path(__file__).with_name("typist.py")


def type_into(project: Path, *options: object) -> list[dict[str, Any]]:
    command = [sys.executable, TYPIST, project, *map(str, options)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def seconds_to_open(project: Path) -> float:
    began = time.time()
    return float(type_into(project)[0]["opened"]) - began


def report(name: str, keys: Sequence[dict[str, Any]], targets: Targets) -> None:
    times = [key["seconds"] * 1000 for key in keys]
    print(f"{name}: {len(times)} keys, median {median(times):.0f} ms, longest {max(times):.0f} ms")
    targets.at_most(f"{name}: p99, ms", quantiles(times, n=100, method="inclusive")[-1], 50)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--keys", type=int, default=1000)
    options, targets = parser.parse_args(), Targets()
    with workplace() as folder:
        project = konvens_project(options.corpora, folder)
        run("train", project, "--no-starter")
        times = [seconds_to_open(project) for _ in range(5)]
        targets.at_most("From the start of Python to the instance, slowest of 5, s", max(times), 2)

        def keys(retrain_after: int) -> list[dict[str, Any]]:
            with Project.open(project) as opened:
                opened.change_settings(retrain_after=retrain_after)
            return type_into(project, "--settle", "--keys", options.keys)[1:]

        report("At rest", keys(retrain_after=0), targets)
        busy = keys(retrain_after=1)
        print(f"Models adopted meanwhile: {busy[-1]['model'] - busy[0]['model']}")
        report("While retraining without pause", busy, targets)
    targets.finish()


if __name__ == "__main__":
    main()
