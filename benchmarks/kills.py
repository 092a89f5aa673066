"""Kills the window at random moments while it labels and trains, and counts the labels lost."""

import json
import random
import sqlite3
import subprocess
import sys
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path
from typing import Any

from harness import Targets, arguments, run, workplace

from pie_annotator.workflows.models.saved_models import active_model
from pie_annotator.workflows.project.project import Project

TYPIST = Path(__file__).with_name("typist.py")
# Long enough for torch to load and for several models to be trained and saved.
LONGEST_LIFE_SECONDS = 10
# Milliseconds between keys. The short one keeps a commit going, the long one leaves time to train.
PAUSES = (2, 150, 150)


def acknowledged_before_kill(project: Path, seconds: float, pause: int) -> list[dict[str, Any]]:
    """A label is acknowledged once the next instance is on screen."""
    command = [sys.executable, TYPIST, project, "--keys", "100000", "--pause", str(pause)]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as typist:
        assert typist.stdout
        typist.stdout.readline()
        killer = threading.Timer(seconds, typist.kill)
        killer.start()
        lines = typist.stdout.readlines()
    if not killer.finished.wait(1):
        sys.exit("The window ended before it was killed.")
    return [json.loads(line) for line in lines]


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--kills", type=int, default=50)
    options, targets = parser.parse_args(), Targets()
    moments, stages = random.Random(0), Counter[str]()
    given, lost, damaged, journals = 0, 0, 0, 0
    with workplace() as folder:
        project = folder / "kills.pie"
        run("import", project, options.corpora / "konvens" / "dev.tsv", "--split", "train")
        run("predict", project)
        with Project.open(project) as opened:
            opened.change_settings(retrain_after=1)
        expected: Counter[tuple[str, str]] = Counter()
        for _ in range(options.kills):
            life, pause = moments.uniform(0.1, LONGEST_LIFE_SECONDS), moments.choice(PAUSES)
            keys = acknowledged_before_kill(project, life, pause)
            journals += Path(f"{project}-journal").exists()
            expected.update((key["id"], key["label"]) for key in keys)
            stages.update(key["stage"] or "nothing" for key in keys[-1:])
            with Project.open(project) as opened:
                events = (event for events in opened.events.values() for event in events)
                saved = Counter((event.instance_id, event.value["label"]) for event in events)
                models = active_model(opened).number
            given, lost = expected.total(), max(lost, (expected - saved).total())
            with closing(sqlite3.connect(project)) as db:
                damaged += db.execute("PRAGMA integrity_check").fetchone() != ("ok",)
    print(f"{options.kills} kills, {journals} of them inside a transaction")
    print(f"At the last key before each: {dict(stages)}")
    print(f"{given:,} labels acknowledged, {models} models saved")
    targets.at_most("Labels lost", lost, 0)
    targets.at_most("Damaged files", damaged, 0)
    targets.finish()


if __name__ == "__main__":
    main()
