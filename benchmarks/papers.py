"""Runs both papers' presets or, with --transformer, XLM-RoBERTa on KONVENS."""

import time
from pathlib import Path
from typing import Any

from harness import Targets, arguments, konvens_project, run, workplace

Rows = dict[tuple[str, str], dict[str, Any]]


def reproduce(project: Path, paper: str, *options: object) -> Rows:
    findings = run("reproduce", project, paper, *options)
    for row in findings["rows"]:
        print(f"{row['system']} on {row['split']}, {row['seconds']:.1f} s on {row['device']}")
        for name, values in row["ours"].items():
            each = ", ".join("undefined" if value is None else f"{value:.4f}" for value in values)
            print(
                f"  {name}: {row['mean'][name] or 0:.4f} ({each}), paper {row['published'][name]}"
            )
    print(*findings["deviations"], sep="\n")
    return {(row["system"], row["split"]): row for row in findings["rows"]}


def colf(corpora: Path, folder: Path, targets: Targets) -> None:
    run("import", folder / "colf.pie", corpora / "colf-vid-1.0")
    rows = reproduce(folder / "colf.pie", "ehren-2022")
    for system in ("bilstm", "bilstm, best epoch"):
        for split in ("dev", "test"):
            ours, theirs = (rows[system, split][k]["weighted_f1"] for k in ("mean", "published"))
            targets.at_least(f"{system}: weighted F1 on {split}", ours, round(theirs - 0.01, 4))
    quick, bilstm = rows["quick", "test"], rows["bilstm", "test"]
    targets.at_least("quick: weighted F1 on test", quick["mean"]["weighted_f1"], 0.91)
    targets.at_least("quick: times as fast as bilstm", bilstm["seconds"] / quick["seconds"], 10)


def konvens(corpora: Path, folder: Path, targets: Targets) -> None:
    project = konvens_project(corpora, folder)
    run("import", project, corpora / "konvens-extra")
    rows = reproduce(project, "pannach-2021", "--model", "svm", "--model", "quick")
    targets.at_least("svm: literal F1 on dev", rows["svm", "dev"]["mean"]["literal_f1"], 0.543)


def transformer(corpora: Path, folder: Path, epochs: int) -> None:
    """The project stays in `folder`, so that a stopped run finds its checkpoint."""
    project, began = konvens_project(corpora, folder), time.monotonic()
    trained = run("train", project, "--model", "transformer", "--epochs", epochs)
    print(f"{trained}, of which this start took {time.monotonic() - began:.0f} s")
    print(run("evaluate", project, "--split", "dev"))


def main() -> None:
    parser = arguments(__doc__)
    parser.add_argument("--transformer", type=Path, metavar="FOLDER", help="for its project")
    parser.add_argument("--epochs", type=int, default=4, help="of the transformer")
    options, targets = parser.parse_args(), Targets()
    with workplace() as folder:
        if options.transformer:
            transformer(options.corpora, options.transformer, options.epochs)
        else:
            konvens(options.corpora, folder, targets)
            colf(options.corpora, folder, targets)
    targets.finish()


if __name__ == "__main__":
    main()
