"""Times the command `merge` on three returned files, and measures agreement on COLF-VID."""

import random
import shutil
import statistics
import time
from itertools import count, islice
from pathlib import Path

from harness import Targets, arguments, run, workplace

from pie_annotator.domain import EventKind, Label
from pie_annotator.workflows.project.annotating import Action, Annotator
from pie_annotator.workflows.project.project import Project

SIZES = (10_000, 100_000)
RUNS = 5


def corpus(corpora: Path, size: int, path: Path) -> Path:
    """KONVENS train without labels, repeated under new ids."""
    rows = [e.split(b"\t") for e in (corpora / "konvens" / "train.tsv").read_bytes().splitlines()]
    lines = (
        b"%s-%d\t%s\tNONE\t%s\n" % (id, turn, idiom, text)
        for turn in count()
        for id, idiom, _, text in rows
    )
    path.write_bytes(b"".join(islice(lines, size)))
    return path


def label_all(path: Path) -> Path:
    """One in ten is literal, at random, so that a quarter comes back in conflict."""
    chance = random.Random(path.name)
    with Project.open(path) as project:
        person = Annotator.at_work(project)
        # An action each, as key presses give, but without a commit each.
        actions = {id: Action(person) for id in project.instances}
        for id, action in actions.items():
            label = Label.LITERAL if chance.random() < 0.1 else Label.FIGURATIVE
            value = {"label": label, "origin": "manual", "queue": "unlabelled", "prediction": None}
            action.add(id, EventKind.JUDGEMENT, value | {"blind": True})
        with project.changing():
            project.file.add_events(event for each in actions.values() for event in each.events)
    return path


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    with workplace() as folder:
        run("import", folder / "colf.pie", corpora / "colf-vid-1.0")
        result = run("agreement", folder / "colf.pie")
        kappas = ", ".join(f"{pair['kappa']:.4f}" for pair in result["pairs"])
        print(f"COLF-VID, {result['n']} instances: kappas {kappas}, alpha {result['alpha']:.4f}")
        print(f"The votes differ on {result['differing']}", flush=True)

        returned = {}
        for size in SIZES:
            run("import", folder / f"{size}.pie", corpus(corpora, size, folder / f"{size}.tsv"))
            handed = run("hand-out", folder / f"{size}.pie", folder, "A", "B", "C")["files"]
            returned[size] = [label_all(Path(each["file"])) for each in handed]
        seconds: dict[int, list[float]] = {size: [] for size in SIZES}
        # In turns, so that a busy machine slows both sizes alike.
        for size in SIZES * RUNS:
            project = shutil.copy(folder / f"{size}.pie", folder / "merged.pie")
            began = time.perf_counter()
            merged = run("merge", project, *returned[size])
            seconds[size].append(time.perf_counter() - began)
            if merged["added"] != 3 * size:
                raise SystemExit(f"Only {merged['added']} judgements were merged.")
            print(f"3 × {size:,}: {seconds[size][-1]:.2f} s, {merged['conflicts']:,} conflicts")
    small, large = (statistics.median(seconds[size]) for size in SIZES)
    targets.at_most("Seconds for three files of 10,000 judgements", small, 5)
    targets.at_most("Times as long for ten times as many", large / small, 12)
    targets.finish()


if __name__ == "__main__":
    main()
