"""Measures commands and the window at 10,000 and 100,000 instances. It needs a display."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import psutil
from harness import COMMAND, Targets, arguments, peak_gigabytes, print_unevenness, workplace
from sizes import FIELDS, Originals, label_as_by_key, write_corpus
from window import type_into

from pie_annotator.domain import no_progress
from pie_annotator.language.german import GERMAN
from pie_annotator.workflows.downloads.fetching import parser_folder
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.paths import cache_folder

TOUR = Path(__file__).with_name("tour.py")
SIZES = (10_000, 100_000)
LISTS = ("queue", "filter", "search", "sort")


def seconds_to_open(project: Path) -> float:
    began = time.time()
    return float(type_into(project)[0]["opened"]) - began


def cpu_seconds(command: list[object]) -> float:
    before = psutil.Process().cpu_times()
    subprocess.run(list(map(str, command)), capture_output=True, check=True)
    after = psutil.Process().cpu_times()
    return (
        after.children_user + after.children_system - before.children_user - before.children_system
    )


class Size:
    def __init__(self, size: int, folder: Path, targets: Targets) -> None:
        self.size, self.folder, self.targets = size, folder, targets
        self.project, self.corpus = folder / f"{size}.pie", folder / f"corpus-{size}"
        self.seconds: dict[str, float] = {}
        self.cpu_seconds: dict[str, float] = {}
        self.peak = self.memory = 0.0

    def command(self, name: str, *words: object) -> None:
        began = time.perf_counter()
        self._watch([*COMMAND, name, *words], subprocess.DEVNULL)
        self.seconds[name] = time.perf_counter() - began
        print(f"{name}: {self.seconds[name]:.1f} s", flush=True)

    def _watch(self, command: list[object], output: Any, pause: float = 0.02) -> None:
        process = psutil.Popen(list(map(str, command)), stdout=output)
        self.peak = max(self.peak, peak_gigabytes(process, pause=pause))
        if process.returncode:
            sys.exit(f"This failed: {command}")

    def prepare(self, corpora: Path, originals: Originals) -> None:
        later = write_corpus(corpora, self.corpus, self.size)
        self.command("import", self.project, self.corpus)
        (scheme := self.folder / "scheme.json").write_text(json.dumps({"fields": FIELDS}))
        self.command("scheme", self.project, scheme)
        with Project.open(self.project) as project:
            label_as_by_key(project, later)
            project.change_settings(retrain_after=0)
            originals.lend_to(list(project.instances.values()))
        self.command("train", self.project)
        for file in cache_folder().glob("predictions/*"):
            file.unlink()
        self.command("predict", self.project)
        self.command("export", self.project, self.folder / f"out-{self.size}")
        self.command("count", self.project, "--by", "Datum:decade", "--by", "label")

    def time_small_commands(self) -> None:
        """Take the median CPU time of five runs, after a first that fills the index's evidence."""
        with Project.open(self.project) as project:
            id = project.records.at(9).instance.id
        for name, *words in (("label", id, "literal"), ("status",), ("list", "--limit", 5)):
            times = [cpu_seconds([*COMMAND, name, self.project, *words]) for _ in range(6)]
            self.cpu_seconds[name] = median(times[1:])
            print(f"{name}: {self.cpu_seconds[name]:.2f} s of CPU time (first: {times[0]:.2f})")

    def tour(self, project: Path, *options: object) -> list[dict[str, Any]]:
        with (log := self.folder / "tour.jsonl").open("w") as output:
            self._watch([sys.executable, TOUR, project, *options], output, pause=0.25)
        return list(map(json.loads, log.read_text("utf-8").splitlines()))

    def measure_the_window(self, keys: int, everything: bool) -> None:
        print_unevenness()
        more = ["--everything"] if everything else []
        facts = self.tour(self.project, "--keys", keys, "--settle", "--retrain", *more)
        if everything:
            Project.create(empty := self.folder / f"empty-{self.size}.pie").close()
            facts += self.tour(empty, "--corpus", self.corpus)
        self.report(facts)
        times = [seconds_to_open(self.project) for _ in range(5)]
        self.targets.at_most("On screen, slowest of 5, s", max(times), 2)
        # Everything is predicted by now, so without the words' marks this tour loads no model.
        *plain, last = self.tour(self.project, "--keys", keys, "--no-marks")
        assert not last["torch"]
        times = [1000 * each["seconds"] for each in plain if each.get("kind") == "key"]
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        print(f"At rest, without the marks: median {median(times):.0f} ms, p99 {p99:.0f} ms")
        self.memory = last["memory"] / 1e6
        print(f"Memory of the window without the models: {self.memory:.0f} MB")

    def report(self, facts: list[dict[str, Any]]) -> None:
        self._report_waits([each for each in facts if "kind" in each])
        self._report_stalls([each for each in facts if "stall" in each])
        self.targets.at_most("Peak memory of any command or window, GB", self.peak, 4)

    def _report_waits(self, waits: list[dict[str, Any]]) -> None:
        for name in dict.fromkeys(each["name"] for each in waits if each["kind"] == "key"):
            keys = [each for each in waits if each["name"] == name]
            if name == "While retraining":
                keys = [each for each in keys if each["busy"]]
            times = [1000 * each["seconds"] for each in keys]
            print(f"{name}: {len(times)} keys, the slowest {max(times):.0f} ms")
            self.targets.at_most(f"{name}: median, ms", median(times), 16)
            p99 = quantiles(times, n=100, method="inclusive")[-1]
            self.targets.at_most(f"{name}: p99, ms", p99, 33)
        for kind in (*LISTS, "opening", "other"):
            times = {e["name"]: 1000 * e["seconds"] for e in waits if e["kind"] == kind}
            print("; ".join(f"{name} {each:.0f}" for name, each in times.items()))
            if kind in LISTS:
                self.targets.at_most(f"Slowest {kind}, ms", max(times.values()), 150)

    def _report_stalls(self, stalls: list[dict[str, Any]]) -> None:
        """Report the longest stall of each step. Lists are left out: they have their own target."""
        longest: dict[str, float] = {}
        for each in (each for each in stalls if each["during"] not in LISTS):
            name = "While torch loads" if each["torch"] else each["doing"]
            longest[name] = max(longest.get(name, 0), 1000 * each["stall"])
        print("Stalls over 50 ms:", "; ".join(f"{name} {ms:.0f}" for name, ms in longest.items()))
        opening = (1000 * each["stall"] for each in stalls if each["during"] == "opening")
        name = "Longest stall on opening, closing or switching (0: under 50), ms"
        self.targets.at_most(name, max(opening, default=0), 100)


def try_a_million(corpora: Path, folder: Path, targets: Targets) -> None:
    """Nothing is encoded beforehand, so the encoder and the parser run all the while."""
    million = Size(1_000_000, folder, targets)
    write_corpus(corpora, million.corpus, million.size)
    million.command("import", million.project, million.corpus)
    print(f"Peak memory of the import: {million.peak:.1f} GB")
    million.peak = 0
    with Project.open(million.project) as project:
        project.change_settings(retrain_after=0)
    million.time_small_commands()
    print(f"On screen: {seconds_to_open(million.project):.1f} s")
    million.report(million.tour(million.project, "--keys", 400))


def compare_sizes(
    corpora: Path, folder: Path, targets: Targets, keys: int, everything: bool
) -> None:
    originals = Originals(corpora, folder)
    small, large = (Size(size, folder, targets) for size in SIZES)
    for each in (small, large):
        print(f"{each.size:,} instances", flush=True)
        each.prepare(corpora, originals)
        each.measure_the_window(keys, everything)
        each.time_small_commands()
    for name in ("import", "export", "predict"):
        targets.at_most(f"{name}, times as long", large.seconds[name] / small.seconds[name], 12)
    for name, seconds in large.cpu_seconds.items():
        targets.at_most(f"{name}, times the CPU time", seconds / small.cpu_seconds[name], 1.5)
    targets.at_most("Memory without the models, times as much", large.memory / small.memory, 1.5)


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--keys", type=int, default=1000)
    parser.add_argument("--million", action="store_true", help="try a million instances instead")
    parser.add_argument("--everything", action="store_true", help="open every view and dialog too")
    options, targets = parser.parse_args(), Targets()
    with workplace() as folder:
        if options.million:
            os.environ["PIE_PARSER_DIR"] = str(parser_folder(GERMAN.pipeline, "", no_progress))
            os.environ["PIE_CACHE_DIR"] = str(folder / "cache")
            try_a_million(options.corpora, folder, targets)
        else:
            compare_sizes(options.corpora, folder, targets, options.keys, options.everything)
    targets.finish()


if __name__ == "__main__":
    main()
