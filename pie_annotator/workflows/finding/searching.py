"""Searches raw text and documents for idioms, on any thread. Nothing here touches a project."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path

from pie_annotator.domain import Idiom, Progress
from pie_annotator.errors import IdiomError, PieError, UnknownFormatError
from pie_annotator.formats.text import is_unicode
from pie_annotator.formats.texts.documents.kinds import recognise
from pie_annotator.formats.texts.documents.source import Source
from pie_annotator.formats.texts.raw_text import LAYOUTS, Passage, recognise_layout
from pie_annotator.formats.texts.streams import Pasted, Stream, open_bytes
from pie_annotator.formats.texts.wiktionary import is_wiktionary
from pie_annotator.i18n import plural, storable, tr
from pie_annotator.language.matching import Matcher
from pie_annotator.language.patterns import Pattern
from pie_annotator.language.profile import Language
from pie_annotator.text_languages import language_name
from pie_annotator.workflows.finding.candidates import Matches
from pie_annotator.workflows.finding.dictionary import Dictionary
from pie_annotator.workflows.finding.scanning import Analysis, Collector, hits
from pie_annotator.workflows.finding.text_language import language_of_texts
from pie_annotator.workflows.finding.variants import variants_of
from pie_annotator.workflows.models.parsing import Parsing
from pie_annotator.workflows.system.folders import files_within, folder_name
from pie_annotator.workflows.system.preferences import Preferences

__all__ = ["Pasted"]

LAYOUT_TITLES = {
    "wrapped": tr("Sentences run over line ends"),
    "lines": tr("Each line ends a sentence"),
    "leipzig": tr("Leipzig: id, tab, sentence"),
    "conllu": "CoNLL-U",
}
_SENTENCES_BETWEEN_REPORTS = 200
_NOTES_NAMED = 20
_PAGES_NAMED = 10


@dataclass(frozen=True)
class Search:
    """What to search for, and where. A layout or encoding of None is worked out from each file."""

    idioms: Sequence[Idiom]
    texts: Sequence[Path | Pasted]
    variants: bool = False
    wordnet: Path | None = None
    context: bool = True
    layout: str | None = None
    encoding: str | None = None
    # These are searched for too, without variants. No word is then given to two idioms.
    lexicon: Sequence[Idiom] = ()
    # Without the parser, nothing is downloaded.
    uses_parser: bool = True


@dataclass(frozen=True)
class _Text:
    source: Path | Pasted
    name: str
    size: int
    # The user named this file itself. Otherwise it is skipped if it holds no text.
    named: bool


def search(
    job: Search, language: Language, preferences: Preferences, progress: Progress
) -> Matches:
    texts = list(_texts(job.texts))
    finds = Matches(_corpus_name(job.texts), job.idioms, job.lexicon)
    patterns = list(_patterns(job.idioms, language, finds))
    finds.notes += dict.fromkeys(
        tr(
            "“{first}” and “{second}” have the same words, and the finds go to the first. "
            "You may want to merge them.",
            first=first.name,
            second=second.name,
        )
        for first, second in combinations(patterns, 2)
        if first.name != second.name and first.overlaps(second)
    )
    if job.variants and patterns:
        variants = list(variants_of(patterns, job.wordnet, language, progress))
        finds.notes.append(
            plural(
                len(variants),
                tr("The wordnet gave {n} variant. Those with finds are listed."),
                tr("The wordnet gave {n} variants. Those with finds are listed."),
            )
        )
        patterns += variants
    patterns += _patterns(_of_lexicon(job, progress), language, finds)
    matcher = Matcher(patterns, language, exclusive=bool(job.lexicon)) if patterns else None
    skipped = []
    with closing(Parsing(language, preferences)) as parsing:
        analysis = Analysis(language, parsing, uses_parser=job.uses_parser)
        run = _Run(job, finds, matcher, language, analysis, progress, sum(t.size for t in texts))
        for text in texts:
            before = len(finds.candidates), finds.sentences, finds.parsed
            try:
                run.read(text)
            except UnknownFormatError as error:
                if text.named:
                    raise
                # A document's damage may show only after a part of it has been searched.
                kept, finds.sentences, finds.parsed = before
                del finds.candidates[kept:]
                skipped.append(tr("Skipped {error}", error=error))
    if len(skipped) == len(texts):
        nothing = tr("{places}: no text was found.", places=", ".join(map(str, job.texts)))
        raise PieError(" ".join([nothing, *skipped[:1]]))
    finds.notes += skipped
    if finds.candidates:
        finds.notes[:0] = analysis.notes
    if (code := language_of_texts(job.texts, job.encoding)) not in ("", language.code):
        finds.other_language = code
        finds.notes[:0] = [
            tr(
                "The text seems to be in {found}, but it was searched as {own}.",
                found=language_name(code),
                own=language.name,
            )
        ]
    if others := finds.notes[_NOTES_NAMED:]:
        finds.notes[_NOTES_NAMED:] = [
            plural(
                len(others),
                tr("And {n} more remark of these kinds."),
                tr("And {n} more remarks of these kinds."),
            )
        ]
    return finds


def _texts(sources: Sequence[Path | Pasted]) -> Iterator[_Text]:
    seen = set()
    for source in sources:
        if isinstance(source, Pasted):
            yield _Text(source, source.name, len(source.text), named=True)
            continue
        for file in files_within(source):
            if (place := file.resolve()) not in seen:
                seen.add(place)
                name = Path(source.resolve().name) / file.relative_to(source)
                yield _Text(file, storable(name.as_posix()), file.stat().st_size, file == source)


def _corpus_name(sources: Sequence[Path | Pasted]) -> str:
    first = sources[0]
    if isinstance(first, Pasted):
        return first.name
    place = first.resolve()
    if first.is_dir() or len(sources) > 1:
        return storable(folder_name(place if first.is_dir() else place.parent))
    return storable(Path(place.name.removesuffix(".gz")).stem)


def _of_lexicon(job: Search, progress: Progress) -> Iterator[Idiom]:
    """Yield the lexicon's idioms that the job does not name anyway. Reading them takes seconds."""
    named = {idiom.key for idiom in job.idioms}
    for done, idiom in enumerate(job.lexicon):
        progress(tr("Reading the lexicon"), done, len(job.lexicon))
        if idiom.key not in named:
            yield idiom


def _patterns(idioms: Iterable[Idiom], language: Language, finds: Matches) -> Iterator[Pattern]:
    for idiom in idioms:
        try:
            yield from language.understand(idiom.name)
        except IdiomError as error:
            finds.notes.append(tr("Not searched for: {error}", error=error))


class _Run:
    """Reads the texts of one search, and collects the matches."""

    def __init__(
        self,
        job: Search,
        finds: Matches,
        matcher: Matcher | None,
        language: Language,
        analysis: Analysis,
        progress: Progress,
        size: int,
    ) -> None:
        self._job, self._finds, self._language = job, finds, language
        self._matcher, self._analysis, self._progress = matcher, analysis, progress
        self._collector, self._done, self._size = Collector(), 0, size

    def read(self, text: _Text) -> None:
        try:
            with open_bytes(text.source) as (place, raw):
                source = Source(place, raw, text.size, self._job.encoding, self._report)
                if kind := recognise(source, as_text=bool(self._job.layout)):
                    with closing(kind.read(source)) as passages:
                        self._search(passages, text.name, lambda: self._report(source.position))
                    self._note_encoding(text, source)
                    self._note_gaps(text, source)
                else:
                    self._read_plain(text, Stream(place, raw, self._job.encoding))
        finally:
            self._done += text.size

    def _report(self, position: int) -> None:
        # Count in kilobytes, as a progress bar counts only to 2**31.
        done = min(self._done + position, self._size)
        self._progress(tr("Searching"), done // 1000, self._size // 1000 + 1)

    def _read_plain(self, text: _Text, stream: Stream) -> None:
        def report() -> None:
            self._report(stream.position)

        report()
        if is_wiktionary(stream):
            dictionary = Dictionary(self._finds, self._collector, self._language, self._analysis)
            dictionary.read(stream, text.name, self._progress, report)
        else:
            layout = self._job.layout or recognise_layout(stream)
            self._search(LAYOUTS[layout](stream), text.name, report)
        self._note_encoding(text, stream)

    def _note_gaps(self, text: _Text, source: Source) -> None:
        if source.unknown_letters:
            self._finds.notes.append(
                tr(
                    "{file} has characters that its fonts do not name: {n:,}. Words with them "
                    "are not found. Text recognition (OCR) can put that right.",
                    file=text.name,
                    n=source.unknown_letters,
                )
            )
        if empty := source.pages_without_text:
            pages = [*map(str, empty[:_PAGES_NAMED]), *(["…"] if empty[_PAGES_NAMED:] else [])]
            self._finds.notes.append(
                plural(
                    len(empty),
                    tr(
                        "{file} has {n} page without text, which was not searched: {pages}. "
                        "If it is a scan, run text recognition (OCR) on the file."
                    ),
                    tr(
                        "{file} has {n} pages without text, which were not searched: {pages}. "
                        "If they are scans, run text recognition (OCR) on the file."
                    ),
                    file=text.name,
                    pages=", ".join(pages),
                )
            )

    def _note_encoding(self, text: _Text, stream: Stream | Source) -> None:
        if not is_unicode(stream.encoding):
            self._finds.notes.append(
                tr(
                    "{file} was read as {encoding}. Check its letters, and if they are "
                    "wrong, name its encoding.",
                    file=text.name,
                    encoding=stream.encoding,
                )
            )
        if stream.damaged:
            self._finds.notes.append(
                plural(
                    stream.damaged,
                    tr(
                        "{file} has {n} line with characters that are not {encoding}. "
                        "Words with such characters are not found."
                    ),
                    tr(
                        "{file} has {n} lines with characters that are not {encoding}. "
                        "Words with such characters are not found."
                    ),
                    file=text.name,
                    encoding=stream.encoding,
                )
            )

    def _search(self, passages: Iterable[Passage], file: str, report: Callable[[], None]) -> None:
        finds, matcher = self._finds, self._matcher
        if matcher is None:
            raise PieError(
                " ".join([tr("There is no idiom to search for. Give some."), *finds.notes])
            )

        def wanted(sentence: str) -> bool:
            finds.sentences += 1
            if finds.sentences % _SENTENCES_BETWEEN_REPORTS == 0:
                report()
            return matcher.may_hold(sentence)

        sentences = hits(passages, self._language, wanted, context=self._job.context)
        for found in self._analysis(sentences, self._progress, report):
            finds.parsed += 1
            finds.candidates += (
                self._collector.candidate(found, match, file)
                for match in matcher.matches(found.words, found.parse)
            )
