"""Imports each corpus, exports it untouched, and compares the bytes."""

from harness import Targets, arguments, run, workplace

CORPORA = (
    "colf-vid-1.0",
    "colf-vid-1.1",
    "colf-vid-2.0",
    "konvens",
    "konvens-extra",
    "parseme",
    "magpie",
)


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    with workplace() as folder:
        # One project for all, since files that share instances must not leak into each other.
        project = folder / "all.pie"
        imports = {name: run("import", project, corpora / name) for name in CORPORA}
        for name, imported in imports.items():
            (folder / name).mkdir()
            run("export", project, folder / name, "--corpus", name)
            sources = sorted((corpora / name).iterdir())
            same = sum(
                (copy := folder / name / source.name).is_file()
                and copy.read_bytes() == source.read_bytes()
                for source in sources
            )
            print(f"{name}: {imported['added']:,} instances added, {imported['flagged']} flagged")
            targets.at_least(f"{name}: files that are the same", same, len(sources))
    targets.finish()


if __name__ == "__main__":
    main()
