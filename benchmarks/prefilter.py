"""`find` on a million lines, against parsing every sentence: speed, memory and losses."""

import json
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
from harness import COMMAND, Targets, arguments, workplace
from matching import instances_of

from pie_annotator.domain import no_progress
from pie_annotator.formats.raw_text import LAYOUTS, recognise_layout
from pie_annotator.formats.streams import open_stream
from pie_annotator.language import GERMAN
from pie_annotator.language.matching import Matcher
from pie_annotator.workflows.parsing import Parsing
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.scanning import hits, parsed

LINES = 1_000_000


def parse_everything(text: Path, matcher: Matcher) -> tuple[float, int, int]:
    """Sentences a second, once the parser is loaded; matches; and those the prefilter loses."""
    sentences = found = lost = 0
    with closing(Parsing(GERMAN, Preferences())) as parsing, open_stream(text) as stream:
        with parsing.parser(no_progress) as parser:
            parser.parse([["Anfang"]], lambda: None)
        began = time.perf_counter()
        passages = LAYOUTS[recognise_layout(stream)](stream)
        every = hits(passages, GERMAN, lambda sentence: True, context=False)
        for each in parsed(every, parsing, no_progress, lambda: None):
            matches = len(matcher.matches(each.words, each.parse))
            sentences, found = sentences + 1, found + matches
            lost += matches and not matcher.may_hold(each.hit.sentence)
    return sentences / (time.perf_counter() - began), found, lost


def find(text: Path, idioms: Path) -> tuple[dict[str, int], float, float]:
    """The whole command: its report, its seconds, and its peak in MB with the parser's process."""
    words = ("find", text.with_suffix(".pie"), text, "--idioms", idioms, "--json")
    began, peak = time.perf_counter(), 0
    with text.with_suffix(".json").open("w+") as out:
        process = psutil.Popen([*COMMAND, *map(str, words)], stdout=out, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            with suppress(psutil.Error):
                family = [process, *process.children(recursive=True)]
                peak = max(peak, sum(each.memory_info().rss for each in family))
            time.sleep(0.1)
        out.seek(0)
        return json.load(out), time.perf_counter() - began, peak / 1e6


def main() -> None:
    corpora, targets = arguments(__doc__).parse_args().corpora, Targets()
    names = sorted({each.idiom for each in instances_of(corpora / "colf-vid-1.0")})
    matcher = Matcher((each for name in names for each in GERMAN.understand(name)), GERMAN)
    source = corpora / "text" / "deu_wikipedia_2016_10K-sentences.txt"
    data = source.read_bytes()
    copies = LINES // data.count(b"\n")
    with workplace() as folder:
        (folder / "idioms.txt").write_text("\n".join(names), "utf-8")
        plain_rate, once, lost = parse_everything(source, matcher)
        print(f"Parsing every sentence: {plain_rate:,.0f} a second, {once} matches")
        peaks = []
        for times in (copies // 10, copies):
            text = folder / f"{times}.txt"
            with text.open("wb") as file:
                file.writelines([data] * times)
            report, seconds, peak = find(text, folder / "idioms.txt")
            rate = report["sentences"] / seconds
            peaks.append(peak)
            print(
                f"find, {report['sentences']:,} sentences: {seconds:.0f} s, {rate:,.0f} a second, "
                f"{report['parsed']:,} parsed, {report['found']:,} found, {peak:,.0f} MB"
            )
    targets.at_least("Times as fast", rate / plain_rate, 20)
    targets.at_most("Peak memory, at ten times the text", peaks[1] / peaks[0], 1.1)
    targets.at_most("Lost to the prefilter", lost + abs(once * copies - report["found"]), 0)
    targets.finish()


if __name__ == "__main__":
    main()
