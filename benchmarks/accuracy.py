"""Trains `quick` on KONVENS train without the starter, and scores it on dev, for three seeds."""

from statistics import mean

from harness import SEEDS, Targets, arguments, konvens_project, run, workplace

SCORES = ("literal_f1", "literal_f1_unseen", "weighted_f1", "accuracy")


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    results = []
    with workplace() as folder:
        project = konvens_project(corpora, folder)
        for seed in SEEDS:
            trained = run("train", project, "--no-starter", "--seed", seed)
            results.append(run("evaluate", project, "--split", "dev"))
            print(
                f"Seed {seed}: trained on {trained['trained_on']:,} on {trained['device']}, "
                f"scored on {results[-1]['instances']:,}"
            )
    for name in SCORES:
        values = [result[name] for result in results]
        print(f"{name}: {mean(values):.3f} ({', '.join(f'{value:.3f}' for value in values)})")
    targets.at_least("Literal F1 on dev", mean(result["literal_f1"] for result in results), 0.85)
    targets.finish()


if __name__ == "__main__":
    main()
