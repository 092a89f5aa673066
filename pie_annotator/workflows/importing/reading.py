"""Reads the files of an import, on any thread."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pie_annotator.domain import HELD_OUT, Progress, no_progress
from pie_annotator.errors import CorpusError, LayoutError, PieError, UnknownFormatError
from pie_annotator.formats.texts import document_kind
from pie_annotator.formats.texts.streams import open_stream
from pie_annotator.formats.texts.wiktionary import is_wiktionary
from pie_annotator.formats.unread import UNKNOWN, UnannotatedError
from pie_annotator.i18n import plural, tr
from pie_annotator.language import LANGUAGES, OWN_RULES
from pie_annotator.text_languages import can_be_recognised, commonest, language_name
from pie_annotator.workflows.finding.candidates import Matches
from pie_annotator.workflows.finding.searching import Search, search
from pie_annotator.workflows.importing.bad_rows import described_once
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.files.file_reader import FileReader
from pie_annotator.workflows.importing.files.label_files import with_source_ids
from pie_annotator.workflows.importing.files.languages import (
    describe_sizes,
    only_in,
    sizes_by_language,
    taken_as,
)
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.versions import Version, version_of
from pie_annotator.workflows.models.languages import describe_foreign
from pie_annotator.workflows.system.folders import files_within, folder_name
from pie_annotator.workflows.system.preferences import Preferences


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
    reader = FileReader(options, target, reading.language, progress, len(found))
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
