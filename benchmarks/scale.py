"""Measures commands and the window at 10,000 and 100,000 instances. It needs a display."""

import json
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
from harness import COMMAND, Targets, arguments, peak_gigabytes, print_unevenness, workplace
from sizes import Originals, label_as_by_key, write_corpus
from window import type_into

from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.paths import cache_folder

TOUR = Path(__file__).with_name("tour.py")
SIZES = (10_000, 100_000)
REPEATS = 3


def seconds_to_open(project: Path) -> float:
    began = time.time()
    return float(type_into(project)[0]["opened"]) - began


class Size:
    def __init__(self, size: int, folder: Path, targets: Targets) -> None:
        self.size, self.folder, self.targets = size, folder, targets
        self.project, self.corpus = folder / f"{size}.pie", folder / f"corpus-{size}"
        self.seconds: dict[str, list[float]] = {}
        self.peak = 0.0

    def command(self, name: str, *words: object) -> None:
        began = time.perf_counter()
        self._watch([*COMMAND, name, *words], subprocess.DEVNULL)
        self.seconds.setdefault(name, []).append(time.perf_counter() - began)

    def _watch(self, command: list[object], output: Any, pause: float = 0.02) -> None:
        process = psutil.Popen(list(map(str, command)), stdout=output)
        self.peak = max(self.peak, peak_gigabytes(process, pause=pause))
        if process.returncode:
            sys.exit(f"This failed: {command}")

    def prepare(self, corpora: Path, originals: Originals) -> None:
        later = write_corpus(corpora, self.corpus, self.size)
        for _ in range(REPEATS):
            self.project.unlink(missing_ok=True)
            self.command("import", self.project, self.corpus)
        with Project.open(self.project) as project:
            label_as_by_key(project, later)
            originals.lend_to(list(project.instances.values()))
        self.command("train", self.project)
        for repeat in range(REPEATS):
            for file in cache_folder().glob("predictions/*"):
                file.unlink()
            self.command("predict", self.project)
            self.command("export", self.project, self.folder / f"out-{self.size}-{repeat}")
        for name, times in self.seconds.items():
            print(f"{name}: {', '.join(f'{each:.1f}' for each in times)} s")

    def tour(self, project: Path, *options: object) -> list[dict[str, Any]]:
        with (log := self.folder / "tour.jsonl").open("w") as output:
            self._watch([sys.executable, TOUR, project, *options], output, pause=0.25)
        return list(map(json.loads, log.read_text("utf-8").splitlines()))

    def measure_the_window(self, keys: int) -> None:
        times = [seconds_to_open(self.project) for _ in range(5)]
        self.targets.at_most("On screen, slowest of 5, s", max(times), 2)
        print_unevenness()
        facts = self.tour(self.project, "--keys", keys)
        Project.create(empty := self.folder / f"empty-{self.size}.pie").close()
        facts += self.tour(empty, "--corpus", self.corpus)
        self._report_waits([each for each in facts if "kind" in each])
        self._report_stalls([each for each in facts if "stall" in each])
        self.targets.at_most("Peak memory of any command or window, GB", self.peak, 4)

    def _report_waits(self, waits: list[dict[str, Any]]) -> None:
        for name in dict.fromkeys(each["name"] for each in waits if each["kind"] == "key"):
            times = [1000 * each["seconds"] for each in waits if each["name"] == name]
            print(
                f"{name}: {len(times)} keys, median {median(times):.0f}, most {max(times):.0f} ms"
            )
            p99 = quantiles(times, n=100, method="inclusive")[-1]
            self.targets.at_most(f"{name}: p99, ms", p99, 50)
        for kind in ("queue", "filter", "search", "sort", "other"):
            times = {e["name"]: 1000 * e["seconds"] for e in waits if e["kind"] == kind}
            print("; ".join(f"{name} {each:.0f}" for name, each in times.items()))
            if kind != "other":
                self.targets.at_most(f"Slowest {kind}, ms", max(times.values()), 300)

    def _report_stalls(self, stalls: list[dict[str, Any]]) -> None:
        listed = (f"{e['doing']}{' (torch)' * e['torch']} {1000 * e['stall']:.0f}" for e in stalls)
        print("Stalls:", "; ".join(listed))
        for torch, name, target in ((True, "while torch loads", 500), (False, "otherwise", 100)):
            longest = max((e["stall"] for e in stalls if e["torch"] is torch), default=0)
            self.targets.at_most(f"Longest stall {name} (0: under 50), ms", 1000 * longest, target)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--keys", type=int, default=1000)
    options, targets = parser.parse_args(), Targets()
    with workplace() as folder:
        originals = Originals(options.corpora, folder)
        small, large = (Size(size, folder, targets) for size in SIZES)
        for each in (small, large):
            print(f"{each.size:,} instances", flush=True)
            each.prepare(options.corpora, originals)
            each.measure_the_window(options.keys)
        for name in ("import", "export", "predict"):
            times = median(large.seconds[name]) / median(small.seconds[name])
            targets.at_most(f"{name}, times as long", times, 12)
    targets.finish()


if __name__ == "__main__":
    main()
