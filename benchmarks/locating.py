"""How often an import finds the components in rows that only name their idiom."""

from collections import Counter

from harness import arguments

from pie_annotator.formats.records import RowError
from pie_annotator.workflows.importing.files.locating import Locator
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora

CORPORA = {"colf-vid-1.0": "de", "konvens/train.tsv": "de", "magpie/typebased-subset.jsonl": "en"}


def main() -> None:
    corpora = arguments(__doc__).parse_args().corpora
    for name, code in CORPORA.items():
        locate, outcomes = Locator(code), Counter[str]()
        files = read_corpora([corpora / name], ImportOptions()).files
        for each in (each for file in files for each in file.instances if not each.stated_text):
            try:
                found = locate(each.tokens, each.idiom)
            except RowError:
                found = None
            # The corpora differ in whether they mark articles and possessives.
            nested = found and (
                {*found.components} <= {*each.components}
                or {*each.components} <= {*found.components}
            )
            doubt = ", and reported" if found and found.doubtful else ""
            outcomes["right" if nested else f"other words{doubt}" if found else "refused"] += 1
        shares = (f"{what}: {size / outcomes.total():.1%}" for what, size in outcomes.most_common())
        print(f"{name}, {outcomes.total():,} instances. {'; '.join(shares)}")


if __name__ == "__main__":
    main()
