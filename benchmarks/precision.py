"""How many of `find`'s matches in raw text are instances, by the model-labelled verdicts here."""

import csv
from collections import Counter
from pathlib import Path

from harness import arguments, run, workplace
from matching import instances_of

VERDICTS = Path(__file__).with_name("precision-model-labelled.tsv")


def main() -> None:
    corpora = arguments(__doc__).parse_args().corpora
    with VERDICTS.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        verdicts = {(r["file"], r["line"], r["idiom"]): r["instance"] == "yes" for r in rows}
    colf = {each.idiom for each in instances_of(corpora / "colf-vid-1.0")}
    extra = {each.idiom for each in instances_of(corpora / "konvens-extra")}
    with workplace() as folder:
        for title, names in (
            ("COLF-VID's", colf),
            ("Wiktionary's", extra - {"Così fan tutte", "vae victis"}),
        ):
            (folder / "idioms.txt").write_text("\n".join(sorted(names)), "utf-8")
            options = ("--idioms", folder / "idioms.txt", "--dry-run")
            report = run("find", folder / "none.pie", corpora / "text", *options)
            counts: Counter[tuple[bool, bool]] = Counter()
            for each in report["candidates"]:
                key = (Path(each["file"]).name, str(each["line"]), each["idiom"])
                if key not in verdicts:
                    raise SystemExit(f"{VERDICTS.name} has no verdict on {key}. Add one.")
                counts[each["weak"], verdicts[key]] += 1
            print(f"{title} {len(names)} idioms, in {report['sentences']:,} sentences:")
            for kind, weak in (("sure", [False]), ("weak", [True]), ("all", [False, True])):
                right, wrong = (sum(counts[each, true] for each in weak) for true in (True, False))
                print(f"  {kind}: {right} of {right + wrong} are instances")


if __name__ == "__main__":
    main()
