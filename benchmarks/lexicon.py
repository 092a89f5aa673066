"""Checks the lexicon: Find understands each name and finds each example, and no corpus has one.

Without a folder of corpora, the last check is left out.
"""

import argparse
import gzip
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from pathlib import Path

from harness import Targets

from pie_annotator.domain import Instance, no_progress
from pie_annotator.errors import IdiomError, PieError
from pie_annotator.language import OWN_RULES
from pie_annotator.language.matching import Matcher
from pie_annotator.language.profile import Language
from pie_annotator.language.segmenting import sentences
from pie_annotator.workflows.finding.editing import marked
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.lexicon.entries import entries
from pie_annotator.workflows.lexicon.examples import examples_of
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.system.preferences import Preferences

# Shorter runs of words are shared by chance: "hielt für einen Moment den Atem an".
RUN = 10
# A shorter sentence is nobody's: "Es regnete."
SHORTEST_SENTENCE = 4


def not_understood(language: Language) -> Iterator[str]:
    for entry in entries(language.code):
        try:
            language.understand(entry.name)
        except IdiomError as error:
            yield str(error)


def fits(instances: Sequence[Instance], language: Language) -> Iterator[tuple[Instance, str]]:
    """Yield how the matcher finds each example: sure, weak, with other words, or not at all."""
    with closing(Parsing(language, Preferences.load())) as parsing:
        parses = {k: v for some in parsing.parses(instances, no_progress) for k, v in some.items()}
    names = {each.idiom for each in instances}
    matchers = {name: Matcher(language.understand(name), language) for name in names}
    for each in instances:
        found = matchers[each.idiom].matches(each.sentence_tokens, parses[each.content_key])
        same = [e for e in found if set(e.placing.indexes) == set(each.sentence_components)]
        if same:
            yield each, "weak" if same[0].weak else "sure"
        else:
            yield each, "other words" if found else "not found"


def words_of(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", re.sub("</?b>", "", text).casefold()))


def runs(words: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    return (words[start : start + RUN] for start in range(len(words) - RUN + 1))


def texts_of(file: Path) -> Iterator[str]:
    """Yield a file's lines. One with empty lines may have a word a line, so it is imported too."""
    data = gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()
    lines = data.decode("utf-8", errors="replace").split("\n")
    yield from lines
    if lines.count("") > 10:
        try:
            read = read_corpora([file], ImportOptions()).files
        except PieError:
            return
        yield from (" ".join(each.tokens) for one in read for each in one.instances)


def shared(instances: Sequence[Instance], corpora: Path) -> Iterator[str]:
    """Yield the examples of which a corpus has a whole sentence, or a long run of words."""
    wanted: dict[tuple[str, ...], Instance] = {}
    for each in instances:
        text = each.text_of()
        parts = (words_of(part) for _, part in sentences(text, OWN_RULES["de"]))
        wanted |= dict.fromkeys((p for p in parts if SHORTEST_SENTENCE <= len(p) < RUN), each)
        wanted |= dict.fromkeys(runs(words_of(text)), each)
    openings = {words[:SHORTEST_SENTENCE] for words in wanted}
    found = {}
    for file in sorted(each for each in corpora.rglob("*") if each.is_file()):
        for words in map(words_of, texts_of(file)):
            for start in range(len(words)):
                if words[start : start + SHORTEST_SENTENCE] in openings:
                    for stop in range(start + SHORTEST_SENTENCE, start + RUN + 1):
                        if example := wanted.get(words[start:stop]):
                            found[example.id] = f"{file.name} has “{' '.join(words[start:stop])}”"
    return iter(found.values())


def count(faults: Iterator[str]) -> int:
    listed = list(faults)
    for each in listed:
        print(f"  {each}")
    return len(listed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path, nargs="?", help="see docs/benchmarks.md")
    corpora, targets = parser.parse_args().corpora, Targets()
    for code, language in OWN_RULES.items():
        having = list(filter(None, (examples_of(code, each) for each in entries(code))))
        instances = [each.instance for examples in having for each in examples]
        print(
            f"{language.name}: {len(entries(code)):,} idioms, "
            f"{len(having):,} of them with {len(instances):,} examples"
        )
        targets.at_most(
            "Names that are not understood", refused := count(not_understood(language)), 0
        )
        if refused or not instances:
            continue
        found = list(fits(instances, language))
        faults = (
            f"{e.idiom}: {fit}: {marked(e)}" for e, fit in found if fit not in ("sure", "weak")
        )
        targets.at_most("Examples that are not found with exactly their marks", count(faults), 0)
        print(f"Found only as weak: {sum(fit == 'weak' for _, fit in found):,}")
        if corpora:
            targets.at_most(
                "Examples that share text with a corpus", count(shared(instances, corpora)), 0
            )
    targets.finish()


if __name__ == "__main__":
    main()
