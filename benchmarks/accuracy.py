"""Trains `quick` on KONVENS train without the starter, and scores it on dev, for three seeds.

It does so without the model-written examples, and with them. Further arguments, such as
`--encoder`, go to `train`.
"""

from statistics import mean

from harness import SEEDS, Targets, arguments, konvens_project, print_means, run, workplace

SCORES = ("literal_f1", "literal_f1_unseen", "weighted_f1", "accuracy", "training_seconds")


def main() -> None:
    (options, further), targets = arguments(__doc__).parse_known_args(), Targets()
    with workplace() as folder:
        project = konvens_project(options.corpora, folder)
        for flags in (["--no-examples"], []):
            results = [
                run("train", project, "--no-starter", "--seed", seed, *flags, *further)
                | run("evaluate", project, "--split", "dev")
                for seed in SEEDS
            ]
            title = "{trained_on:,} labels and {examples} examples, scored on {instances:,}"
            print_means(title.format(**results[0]), results, SCORES)
    targets.at_least("Literal F1 on dev", mean(result["literal_f1"] for result in results), 0.84)
    targets.finish()


if __name__ == "__main__":
    main()
