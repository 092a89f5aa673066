"""Simulates labelling KONVENS train from two queues, and scores each model on dev."""

from pathlib import Path
from statistics import mean

from harness import SEEDS, Targets, arguments, konvens_project, run, workplace

from pie_annotator.workflows.scoring.curves import STRATEGIES, Chart, Point

BUDGET = 1000
COMPARED_AT = (300, 500, 1000)
WINNERS_F1 = 0.762


def mean_curve(project: Path, strategy: str) -> dict[int, float]:
    """A model that cannot be trained yet scores 0."""
    options = ("--strategy", strategy, "--budget", BUDGET)
    curves = [run("simulate", project, *options, "--seed", seed)["curve"] for seed in SEEDS]
    return {
        points[0]["labels"]: mean(point["literal_f1"] or 0 for point in points)
        for points in zip(*curves, strict=True)
    }


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--figure", type=Path, help="where to draw the mean curves")
    options, targets = parser.parse_args(), Targets()
    with workplace() as folder:
        project = konvens_project(options.corpora, folder)
        curves = {strategy: mean_curve(project, strategy) for strategy in STRATEGIES}
    needed = {}
    for strategy, curve in curves.items():
        needed[strategy] = next((n for n, f1 in curve.items() if f1 >= WINNERS_F1), float("inf"))
        scores = ", ".join(f"{curve[size]:.3f} at {size}" for size in (100, *COMPARED_AT))
        print(f"{strategy}: {scores}; {WINNERS_F1} first at {needed[strategy]}")
    targets.at_most(f"Labels until informative reaches {WINNERS_F1}", needed["informative"], 500)
    for size in COMPARED_AT:
        lead = curves["informative"][size] - curves["random"][size]
        targets.at_least(f"Lead over random at {size}", lead, 0.001)
    if options.figure:
        points = {name: [Point(*each) for each in curve.items()] for name, curve in curves.items()}
        Chart(points, caption="").save(options.figure)
    targets.finish()


if __name__ == "__main__":
    main()
