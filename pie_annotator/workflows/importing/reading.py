"""Reads the files of an import, on any thread."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Self

from pie_annotator.domain import (
    HELD_OUT,
    Filing,
    Instance,
    KnownFile,
    Progress,
    Source,
    Split,
    Written,
    no_progress,
)
from pie_annotator.errors import CorpusError, LayoutError, PieError, UnknownFormatError
from pie_annotator.formats import FORMATS
from pie_annotator.formats.corpora.cupt import CUPT
from pie_annotator.formats.read_options import Choices, ReadContext
from pie_annotator.formats.recognition import as_named, matches_name, recognise
from pie_annotator.formats.records import Answer, Format, Record, identify
from pie_annotator.formats.sheets import layout_as_saved
from pie_annotator.formats.sheets.cells import label_key
from pie_annotator.formats.splits import split_in_name
from pie_annotator.formats.text import Document, open_document
from pie_annotator.formats.texts import document_kind
from pie_annotator.formats.texts.streams import open_stream
from pie_annotator.formats.texts.wiktionary import is_wiktionary
from pie_annotator.formats.unread import UNKNOWN, UnannotatedError
from pie_annotator.i18n import plural, storable, tr
from pie_annotator.language import LANGUAGES, OWN_RULES
from pie_annotator.scheme import Scheme
from pie_annotator.store.index.reading import all_ids
from pie_annotator.text_languages import can_be_recognised, commonest, language_name, main_language
from pie_annotator.workflows.finding.candidates import Matches
from pie_annotator.workflows.finding.searching import Search, search
from pie_annotator.workflows.importing.bad_rows import described_once
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.known_tokens import KnownTokens
from pie_annotator.workflows.importing.label_files import with_source_ids
from pie_annotator.workflows.importing.languages import (
    describe_sizes,
    only_in,
    sizes_by_language,
    taken_as,
    with_languages,
)
from pie_annotator.workflows.importing.locating import Locator
from pie_annotator.workflows.importing.own_exports import (
    describe_origin,
    exported_labels,
    with_origins,
)
from pie_annotator.workflows.importing.own_words import without_bad_answers
from pie_annotator.workflows.importing.versions import Version, version_of
from pie_annotator.workflows.models.languages import describe_foreign
from pie_annotator.workflows.project.contents import Contents
from pie_annotator.workflows.project.outputs import place_of
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings
from pie_annotator.workflows.project.validation import source_id
from pie_annotator.workflows.system.folders import files_within, folder_name
from pie_annotator.workflows.system.preferences import Preferences

__all__ = ["Choices"]

FORMAT_TITLES = {name: known.title for name, known in FORMATS.items()}
WRITTEN_TITLES = {name: known.title for name, known in FORMATS.items() if known.write}
_ROWS_BETWEEN_REPORTS = 200
_Others = Callable[[Collection[str]], Mapping[str, Instance]]


@dataclass(frozen=True)
class ImportOptions:
    """The user's choices for an import. An option that is None is worked out from each file."""

    format: str | None = None
    corpus: str | None = None
    split: Split | None = None
    encoding: str | None = None
    language: str | None = None
    choices: Choices = field(default_factory=Choices)
    # This names the person who has filled in a returned table.
    annotator: str | None = None
    skip_bad_rows: bool = False
    # A person has checked the labels, so they count even if they came from a model.
    checked: bool = False
    # The project's models are to read texts that seem to be in another language too.
    any_language: bool = False
    # A file that seems to be a later version of a source is to be added beside that.
    as_new: bool = False
    # Rows in other languages than this are left out.
    only_language: str | None = None

    @property
    def chosen_language(self) -> str | None:
        return self.language or self.only_language


@dataclass(frozen=True)
class Target:
    """What reading needs to know of the project. By default, that is a new one."""

    language: str = Settings.language
    instances: frozenset[str] = frozenset()
    sources: frozenset[str] = frozenset()
    annotators: frozenset[str] = frozenset()
    # These are its exports that held labels which no person gave.
    exports: Sequence[KnownFile] = ()
    any_language: bool = False
    source_names: frozenset[str] = frozenset()
    # This is a snapshot.
    project: Contents | None = None

    @property
    def scheme(self) -> Scheme:
        return self.project.scheme if self.project else Scheme()

    @cached_property
    def known_tokens(self) -> KnownTokens | None:
        return KnownTokens(self.project) if self.project else None

    @classmethod
    def of(cls, project: Project) -> Self:
        in_use = (e.content for e in project.sources.values() if e.filing is Filing.IN_USE)
        parts = frozenset(all_ids(project.index)), frozenset(in_use)
        settings, exports = project.settings, project.file.files_with_model_labels()
        names = frozenset(source.name for source in project.sources.values())
        return cls(
            settings.language,
            *parts,
            project.annotators,
            exports,
            settings.any_language,
            names,
            project.snapshot(),
        )


@dataclass(frozen=True)
class Reading:
    """The result of reading all the files of one import."""

    options: ImportOptions
    # This is the project's language once the files are imported.
    language: str
    target: Target
    files: list[CorpusFile] = field(default_factory=list)
    # These files in a folder are no corpus. Each entry gives the reason.
    skipped: list[str] = field(default_factory=list)
    # These matches come from the Wiktionary files.
    dictionary: Matches | None = None
    # These files are later versions of sources. The key is the hash of the file's bytes.
    versions: dict[str, Version] = field(default_factory=dict)
    # This counts the files' rows by the language that they were recognised to be in.
    languages: Mapping[str, int] = field(default_factory=dict)
    # One file has several of them.
    is_mixed: bool = False
    # The text was recognised as this language, and counts as the project's all the same.
    overruled: str = ""

    @property
    def bad_rows(self) -> list[CorpusError]:
        return [each for file in self.files for each in file.bad_rows]

    @property
    def question(self) -> LayoutError | None:
        return next((file.question for file in self.files if file.question), None)

    @property
    def left_out(self) -> dict[str, int]:
        """Count the rows that are left out for their language."""
        only = self.options.only_language
        return {code: size for code, size in self.languages.items() if only and code != only}

    @property
    def language_notes(self) -> list[str]:
        notes = []
        if self.left_out:
            notes.append(
                tr("Left out for their language: {sizes}.", sizes=describe_sizes(self.left_out))
            )
        if self.overruled:
            notes.append(
                tr(
                    "The text looks like {found}, and is taken as {own}.",
                    found=language_name(self.overruled),
                    own=language_name(self.language),
                )
            )
        return notes

    @property
    def warnings(self) -> list[str]:
        if self.options.any_language or self.target.any_language:
            return []
        every = (each for file in self.files for each in file.instances)
        foreign = [each for each in every if each.language not in ("", self.language)]
        return [*self._mixture(), *describe_foreign(foreign, self.language)]

    def _mixture(self) -> Iterator[str]:
        if self.is_mixed and not self.options.only_language:
            yield tr(
                "The rows are in several languages: {sizes}. You can import one language at a "
                "time (--only-language CODE), each into a project of its own.",
                sizes=describe_sizes(self.languages),
            )

    def check(self) -> None:
        """Raise an error unless the files can be imported as they are."""
        if self.question:
            raise self.question
        any_good = self.dictionary or any(file.rows or file.answers for file in self.files)
        if (bad := self.bad_rows) and not (self.options.skip_bad_rows and any_good):
            verdict = plural(
                len(bad),
                tr("Nothing was imported, because of {n} bad row."),
                tr("Nothing was imported, because of {n} bad rows."),
            )
            # Only a command gets this far with good rows, since the preview has a box to tick.
            if any_good:
                verdict += " To import the others all the same, use --skip-bad-rows."
            raise PieError("\n".join([*described_once(bad), *self._mixture(), verdict]))


def read_corpora(
    paths: Sequence[Path],
    options: ImportOptions,
    progress: Progress = no_progress,
    target: Target | None = None,
) -> Reading:
    """Read the files, and raise an error unless they can be imported as they are."""
    reading = preview_corpora(paths, options, progress, target)
    reading.check()
    return reading


def preview_corpora(
    paths: Sequence[Path],
    options: ImportOptions,
    progress: Progress = no_progress,
    target: Target | None = None,
) -> Reading:
    """Read the files, and return bad rows and open questions as a part of the result."""
    found, named, target = list(_find_files(paths)), set(paths), target or Target()
    dictionaries = [path for path, _ in found if not options.format and _is_dictionary(path)]
    reading = Reading(options, options.chosen_language or target.language, target)
    reader = _Reader(options, target, reading.language, progress, len(found))
    for path, corpus in (each for each in found if each[0] not in dictionaries):
        try:
            reading.files.append(reader.read(path, corpus, named=path in named))
        except UnknownFormatError as error:
            if path in named and not (isinstance(error, UnannotatedError) and len(found) > 1):
                raise _as_a_document(path, error) from None
            reading.skipped.append(str(_as_a_document(path, error)))
    for n, file in enumerate(reading.files):
        if file.read_context.only_labels:
            others = partial(with_source_ids, file.path, reading.files, target.project)
            reading.files[n] = reader.read(file.path, file.source.corpus, named=True, others=others)
    # A table of labels is added after the sentences that it is about.
    reading.files.sort(key=lambda file: file.read_context.only_labels)
    reading = _with_one_language(reading)
    for file in () if options.as_new else reading.files:
        version = target.project and version_of(target.project, file, options.corpus)
        # Of two files in one import, only the first can take a source's place.
        if version and version.earlier not in (each.earlier for each in reading.versions.values()):
            reading.versions[file.source.id] = version
    if dictionaries:
        if options.split in HELD_OUT:
            raise CorpusError(
                dictionaries[0], tr("its labels are only assumed, so it cannot be dev or test.")
            )
        uses_parser = not target.project or target.project.settings.uses_model
        job, language = (
            Search((), dictionaries, uses_parser=uses_parser),
            LANGUAGES[reading.language],
        )
        finds = search(job, language, Preferences.load(), progress)
        if not (finds.brought or reading.files):
            raise PieError(" ".join(finds.notes))
        return replace(reading, dictionary=finds)
    if not reading.files:
        lack = tr("{paths}: no corpus file was found.", paths=", ".join(map(str, paths)))
        telling = sorted(reading.skipped, key=lambda reason: reason.endswith(UNKNOWN))
        raise PieError(" ".join([lack, *telling[:1]]))
    return reading


def _with_one_language(reading: Reading) -> Reading:
    """Settle the project's language, and which rows are imported and count as in it."""
    options, files, language = reading.options, reading.files, reading.language
    sizes, skipped = sizes_by_language(files), list(reading.skipped)
    is_mixed = any(len(sizes_by_language([file])) > 1 for file in files)
    if not (options.chosen_language or reading.target.instances):
        language = next((file.language for file in files if file.language), language)
    if (only := options.only_language) and sizes:
        if only not in sizes:
            raise PieError(
                tr(
                    "No row is in {language}. There are {sizes}.",
                    language=language_name(only),
                    sizes=describe_sizes(sizes),
                )
            )
        parts, files = [(file, only_in(only, file)) for file in files], []
        for whole, part in parts:
            if part.rows or part.bad_rows or not (whole.rows or whole.bad_rows):
                files.append(part)
            else:
                cause = tr("no row is in {language}.", language=language_name(only))
                skipped.append(f"{whole.path}: {cause}")
    # The user knows better than the library. But German's and English's models read nothing else.
    present = [each.language for file in files for each in file.instances]
    may_overrule = language not in OWN_RULES and language not in present
    overruled = ""
    if may_overrule and (options.language or not can_be_recognised(language)):
        overruled = commonest(present)
        files = [taken_as(language, overruled, file) for file in files]
    return replace(
        reading,
        language=language,
        files=files,
        skipped=skipped,
        languages=sizes,
        is_mixed=is_mixed,
        overruled=overruled,
    )


def _as_a_document(path: Path, error: UnknownFormatError) -> UnknownFormatError:
    """Return the error or, for a file that Find reads, one that says so."""
    if not (kind := document_kind(path)):
        return error
    cause = tr("this is {kind}, and no corpus. To search it for idioms, use Find.", kind=kind)
    return UnknownFormatError(path, cause)


def _is_dictionary(path: Path) -> bool:
    try:
        with open_stream(path) as stream:
            return is_wiktionary(stream)
    except CorpusError:
        # Reading it as a corpus says what is wrong.
        return False


def _find_files(paths: Sequence[Path]) -> Iterator[tuple[Path, str]]:
    """Yield each file with its corpus's name: its folder's name, or its own if it comes alone."""
    loose = Counter(path.resolve().parent for path in paths if not path.is_dir())
    stems = Counter(path.stem for path in paths)
    for path in paths:
        for file in files_within(path):
            folder = file.resolve().parent
            alone = file == path and loose[folder] == 1 and stems[path.stem] == 1
            yield file, path.stem if alone else folder_name(folder)


class _Reader:
    def __init__(
        self, options: ImportOptions, target: Target, language: str, progress: Progress, files: int
    ) -> None:
        self._options, self._target, self._progress = options, target, progress
        self._files, self._begun = files, 0
        self._language = language
        self._others: _Others = lambda ids: {}

    def _report(self, share: float) -> None:
        """Report progress, given the share of the current file that has been read."""
        done = self._begun - 1 + min(share, 1)
        self._progress(tr("Reading files"), round(100 * done), 100 * self._files)

    def read(
        self, path: Path, corpus: str, *, named: bool, others: _Others = lambda ids: {}
    ) -> CorpusFile:
        self._begun, self._others = min(self._begun + 1, self._files), others
        self._report(0)
        document = open_document(path, self._options.encoding)
        known = self._format(document, named=named)
        file = self._read_as(self._language, document, known, corpus)
        options, target = self._options, self._target
        language_given = (
            options.chosen_language
            or options.any_language
            or target.any_language
            or not can_be_recognised(self._language)
        )
        if (
            known.needs_language
            and not language_given
            and file.language not in ("", self._language)
        ):
            file = self._read_as(file.language, document, known, corpus)
        expected = options.only_language or options.language or file.language
        file = with_languages(file, expected, self._progress)
        is_known = file.source.id in self._target.sources
        return file if is_known else without_bad_answers(file, self._target.scheme)

    def _read_as(self, language: str, document: Document, known: Format, corpus: str) -> CorpusFile:
        options, path, locator = self._options, document.path, Locator(language)
        verb_first = LANGUAGES[language].verb_first
        scheme = self._target.scheme
        categories = {
            label_key(name): e.label for e in scheme.categories for name in scheme.names[e.id]
        }
        categories |= {label_key(each.name): each.label for each in scheme.categories}
        read_context = ReadContext(
            options.choices,
            verb_first,
            locator,
            self._target.instances,
            self._progress,
            categories,
            with_source_ids=self._others,
            has_company=self._files > 1,
        )
        items: list[Record | Answer | CorpusError] = []
        question, lines = None, document.data.count(b"\n") + 1
        unread, missed = dict[CorpusError, str](), 0
        try:
            for item in known.read(document, read_context):
                if len(items) % _ROWS_BETWEEN_REPORTS == 0:
                    line = item.place[1] if isinstance(item, Answer) else item.line or 0
                    self._report(line / (read_context.last_line or lines))
                if isinstance(item, CorpusError) and len(locator.missed) > missed:
                    unread[item] = locator.missed[-1]
                missed = len(locator.missed)
                items.append(item)
        except LayoutError as error:
            question = error
        if not (items or question or (known is CUPT and "\t" in document.text)):
            raise UnknownFormatError(
                path, tr("the file holds no {format} instances.", format=known.title)
            )
        id, records = source_id(document.data), [e for e in items if isinstance(e, Record)]
        if known.is_table and (known_tokens := self._target.known_tokens):
            records = list(map(known_tokens.applied_to, records))
        split = options.split
        if not (split or (records and all(each.split for each in records))):
            split = split_in_name(path)
            # A row's own split takes precedence over the one in the file's name.
            if any(each.split for each in records):
                records, split = [replace(e, split=e.split or split) for e in records], None
        pairs = list(identify(records, id))
        bad_rows = [each for each in items if isinstance(each, CorpusError)]
        if id in self._target.sources and options.choices == Choices():
            # The file was imported before, and its question and bad rows were settled then.
            question, bad_rows, unread = None, [], {}
        instances, rows = [instance for instance, _ in pairs], [row for _, row in pairs]
        exported: Mapping[str, Written] = {}
        if (target := self._target).exports and id not in target.sources:
            labels = {instance.export_key: row.label for instance, row in pairs}
            arrived = KnownFile(id, place_of(path), path.name, known.name)
            exported = exported_labels(target.exports, target.source_names, arrived, labels)
        if options.checked:
            rows = [row._replace(origin=None) for row in rows]
        else:
            rows = list(with_origins(exported, instances, rows))
        for row in rows:
            if row.origin:
                read_context.remark(describe_origin(row.origin), row.line)
        sentences = [each.text for each in instances]
        names = storable(path.name), storable(options.corpus or corpus)
        layout = layout_as_saved(read_context.layout)
        return CorpusFile(
            path=path,
            source=Source(id, *names, known.name, document.encoding, split, layout),
            data=document.data,
            instances=instances,
            rows=rows,
            read_context=read_context,
            answers=[each for each in items if isinstance(each, Answer)],
            bad_rows=bad_rows,
            question=question,
            language=main_language([*sentences, *locator.missed], language),
            unread=unread,
            exported=exported,
            opinions=[
                (instance, opinion)
                for instance, record in zip(instances, records, strict=True)
                for opinion in record.opinions
            ],
        )

    def _format(self, document: Document, *, named: bool) -> Format:
        chosen, choices = self._options.format, self._options.choices
        if chosen and named:
            return as_named(document, chosen, choices)
        # Even with a format named, a folder's README must not be read as a corpus.
        known = recognise(document, choices)
        if chosen and not matches_name(known, chosen):
            cause = tr("this is {format}, not the format that was chosen.", format=known.title)
            raise UnknownFormatError(document.path, cause)
        return known
