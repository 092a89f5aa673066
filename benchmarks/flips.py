"""Flips 3% of KONVENS train's labels, and looks for them at the top of the queue `suspect`."""

import json
import random
import subprocess
import time
from pathlib import Path
from statistics import mean

from harness import COMMAND, SEEDS, Targets, arguments, konvens_project, run, workplace

FLIPPED, READ = 0.03, 0.1
OPPOSITE = {b"literally": b"figuratively", b"figuratively": b"literally"}


def flip(source: Path, target: Path, seed: int) -> set[int]:
    """Returns the rows' numbers, since source ids repeat."""
    rows = [line.split(b"\t") for line in source.read_bytes().splitlines()]
    candidates = [number for number, row in enumerate(rows) if row[2] in OPPOSITE]
    flipped = set(random.Random(seed).sample(candidates, round(FLIPPED * len(rows))))
    for number in flipped:
        rows[number][2] = OPPOSITE[rows[number][2]]
    target.write_bytes(b"".join(b"\t".join(row) + b"\n" for row in rows))
    return flipped


def listed(project: Path, queue: str) -> list[str]:
    done = subprocess.run(
        [*COMMAND, "list", project, "--queue", queue], capture_output=True, check=True
    )
    return [json.loads(line)["id"] for line in done.stdout.splitlines()]


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    shares, times = [], []
    with workplace() as folder:
        # Fills the cache.
        run("predict", konvens_project(corpora, folder))
        for seed in SEEDS:
            project, corpus = folder / f"{seed}.pie", folder / "train.tsv"
            rows = flip(corpora / "konvens" / "train.tsv", corpus, seed)
            run("import", project, corpus)
            began = time.perf_counter()
            run("review", project, "--seed", seed)
            times.append(time.perf_counter() - began)
            ids, suspects = listed(project, "all"), listed(project, "suspect")
            read = suspects[: round(READ * len(suspects))]
            found = {ids[row] for row in rows}.intersection(read)
            shares.append(len(found) / len(rows))
            print(f"Seed {seed}: {len(found)} of {len(rows)} in {len(read)}, {times[-1]:.0f} s")
    targets.at_least("Share of the flips in the first tenth", mean(shares), 0.85)
    targets.at_most("The command review, slowest, s", max(times), 60)
    targets.finish()


if __name__ == "__main__":
    main()
