"""How many labelled instances `find` finds again in their own sentences, and how exactly."""

import re
import tempfile
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path

from harness import Targets, arguments, run, workplace

from pie_annotator.domain import Instance, letters
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora


def instances_of(path: Path) -> list[Instance]:
    files = read_corpora([path], ImportOptions()).files
    return [each for file in files for each in file.instances if each.stated_text is None]


def as_printed(tokens: Sequence[str]) -> str:
    return re.sub(r" (?=[.,;:!?)])|(?<=\() ", "", " ".join(tokens))


def places(tokens: Sequence[str], components: Sequence[int]) -> frozenset[tuple[int, str]]:
    """Each component with the letters before it, which no tokeniser changes."""
    starts = [0, *accumulate(len(letters([token])) for token in tokens)]
    return frozenset((starts[index], letters([tokens[index]])) for index in components)


def measure(gold: Sequence[Instance], texts: Sequence[str], folder: Path) -> dict[str, float]:
    """`texts` has the lines of each instance's own text."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    (folder / "text.txt").write_text("\n".join(texts) + "\n", "utf-8")
    (folder / "idioms.txt").write_text("\n".join({each.idiom for each in gold}), "utf-8")
    options = ("--idioms", folder / "idioms.txt", "--no-context", "--dry-run")
    candidates = run("find", folder / "none.pie", folder / "text.txt", *options)["candidates"]
    owners = [number for number, text in enumerate(texts) for _ in text.split("\n")]
    by_owner = defaultdict(list)
    for each in candidates:
        by_owner[owners[each["line"] - 1]].append(each)
    found = exact = weak = 0
    for number, instance in enumerate(gold):
        wanted, whole = places(instance.tokens, instance.components), letters(instance.tokens)
        shared = []
        for each in by_owner[number]:
            start = whole.find(letters(each["tokens"]))
            got = {(start + at, word) for at, word in places(each["tokens"], each["components"])}
            if each["idiom"] == instance.idiom and len(got & wanted) >= 2:
                shared.append((got == wanted, each["weak"]))
        found += bool(shared)
        exact += any(same for same, _ in shared)
        weak += bool(shared) and all(is_weak for _, is_weak in shared)
    figures = {"found": found, "exact": exact, "weak": weak, "candidates": len(candidates)}
    return {name: number / len(gold) for name, number in figures.items()}


def show(title: str, gold: Sequence[Instance], figures: dict[str, float]) -> None:
    shares = ", ".join(f"{name} {share:.4f}" for name, share in figures.items())
    print(f"{title} ({len(gold):,} of {len({each.idiom for each in gold})} idioms): {shares}")


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    colf = instances_of(corpora / "colf-vid-1.0")
    names, sentences = {each.idiom_key for each in colf}, {each.wording for each in colf}
    dev = instances_of(corpora / "konvens" / "dev.tsv")
    # KONVENS names some of COLF-VID's idioms otherwise.
    names |= {each.idiom_key for each in dev if each.wording in sentences}
    others = [each for each in dev if each.idiom_key not in names]
    with workplace() as folder:
        figures = measure(colf, [" ".join(each.tokens) for each in colf], folder)
        show("COLF-VID, a sentence a line", colf, figures)
        targets.at_least("Found", figures["found"], 0.98)
        targets.at_least("With exactly the gold components", figures["exact"], 0.95)
        targets.at_most("Candidates per gold instance", figures["candidates"], 1.1)
        for title, gold in (("COLF-VID", colf), ("KONVENS dev's other idioms", others)):
            wrapped = [
                textwrap.fill(as_printed(each.tokens), 72, break_on_hyphens=False) + "\n"
                for each in gold
            ]
            show(f"{title}, as printed and hard-wrapped", gold, measure(gold, wrapped, folder))
    targets.finish()


if __name__ == "__main__":
    main()
