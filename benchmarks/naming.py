"""How many instances of an idiom get the same name, where an import names it from the marks."""

from collections import Counter, defaultdict
from contextlib import suppress
from statistics import median

from harness import arguments
from matching import instances_of

from pie_annotator.formats.records import RowError
from pie_annotator.workflows.importing.files.locating import Locator

CORPORA = {
    "konvens/train.tsv": "de",
    "konvens/dev.tsv": "de",
    "magpie/typebased-subset.jsonl": "en",
}


def main() -> None:
    corpora = arguments(__doc__).parse_args().corpora
    for file, code in CORPORA.items():
        locate, instances, found = Locator(code), instances_of(corpora / file), 0
        names = defaultdict[str, Counter[str]](Counter)
        for each in instances:
            name = locate.name(each.tokens, each.components)
            names[each.idiom][name] += 1
            with suppress(RowError):
                found += bool(locate(each.tokens, name, each.components))
        shared = sum(max(each.values()) for each in names.values())
        print(
            f"{file}, {len(names)} idioms: {shared / len(instances):.1%} have their idiom's "
            f"commonest name, and {found / len(instances):.1%} are found again by their own. "
            f"Names an idiom: median {median(map(len, names.values())):g}"
        )


if __name__ == "__main__":
    main()
