"""Reads the files of an import, on any thread."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from pie_annotator.domain import (
    HELD_OUT,
    Instance,
    Progress,
    Source,
    SourceRow,
    Split,
    no_progress,
)
from pie_annotator.errors import CorpusError, PieError, UnknownFormatError
from pie_annotator.formats import FORMATS, recognise
from pie_annotator.formats.records import identify
from pie_annotator.formats.streams import open_stream
from pie_annotator.formats.text import open_document
from pie_annotator.formats.wiktionary import is_wiktionary
from pie_annotator.workflows.candidates import Finds
from pie_annotator.workflows.folders import files_within
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.searching import Search, search
from pie_annotator.workflows.settings import Settings
from pie_annotator.workflows.soundness import source_id
from pie_annotator.workflows.wording import storable

FORMAT_TITLES = {name: known.title for name, known in FORMATS.items()}

_SPLIT_WORDS = {
    **{str(split): split for split in Split},
    "training": Split.TRAIN,
    "development": Split.DEV,
}
_ROWS_BETWEEN_REPORTS = 200


@dataclass(frozen=True)
class ImportOptions:
    """What is None is worked out from each file."""

    format: str | None = None
    corpus: str | None = None
    split: Split | None = None
    encoding: str | None = None


@dataclass(frozen=True)
class CorpusFile:
    source: Source
    data: bytes
    instances: Sequence[Instance]
    rows: Sequence[SourceRow]


@dataclass(frozen=True)
class Reading:
    options: ImportOptions
    files: list[CorpusFile]
    # Files in a folder that are no corpus, each with the reason.
    skipped: list[str]
    # From the files that are Wiktionary's.
    dictionary: Finds | None = None


def read_corpora(
    paths: Sequence[Path], options: ImportOptions, progress: Progress = no_progress
) -> Reading:
    found = list(_find_files(paths))
    dictionaries = [path for path, _ in found if not options.format and _is_dictionary(path)]
    reading = Reading(options, [], [])
    for done, (path, corpus) in enumerate(each for each in found if each[0] not in dictionaries):
        report = partial(progress, "Reading files", done, len(found))
        try:
            reading.files.append(_read(path, corpus, options, report, named=path in paths))
        except UnknownFormatError as error:
            if path in paths:
                raise
            reading.skipped.append(str(error))
    if dictionaries:
        if options.split in HELD_OUT:
            raise CorpusError(
                dictionaries[0], "its labels are only assumed, so it cannot be dev or test."
            )
        job, language = Search((), dictionaries), Settings().profile
        finds = search(job, language, Preferences.load(), progress)
        if not (finds.brought or reading.files):
            raise PieError(" ".join(finds.notes))
        return replace(reading, dictionary=finds)
    if not reading.files:
        reason = f" {reading.skipped[0]}" if reading.skipped else ""
        raise PieError(f"{', '.join(map(str, paths))}: no corpus file was found.{reason}")
    return reading


def _is_dictionary(path: Path) -> bool:
    try:
        with open_stream(path) as stream:
            return is_wiktionary(stream)
    except CorpusError:
        # Reading it as a corpus says what is wrong.
        return False


def _find_files(paths: Sequence[Path]) -> Iterator[tuple[Path, str]]:
    """Each file with its corpus: its folder's name, or its own where it comes alone."""
    loose = Counter(path.resolve().parent for path in paths if not path.is_dir())
    stems = Counter(path.stem for path in paths)
    for path in paths:
        for file in files_within(path):
            folder = file.resolve().parent
            alone = file == path and loose[folder] == 1 and stems[path.stem] == 1
            yield file, path.stem if alone else folder.name


def _read(
    path: Path, corpus: str, options: ImportOptions, report: Callable[[], None], *, named: bool
) -> CorpusFile:
    document = open_document(path, options.encoding)
    # Even with a format named, a folder's README must not be read as a corpus.
    known = FORMATS[options.format] if options.format and named else recognise(document)
    if options.format not in (None, known.name):
        raise UnknownFormatError(path, f"this is {known.title}, not the format that was chosen.")
    source = Source(
        id=source_id(document.data),
        name=storable(path.name),
        corpus=storable(options.corpus or corpus),
        format=known.name,
        encoding=document.encoding,
        split=options.split or _split_in_name(path),
    )
    instances: list[Instance] = []
    rows: list[SourceRow] = []
    for instance, row in identify(known.read(document), document, source.id):
        if len(rows) % _ROWS_BETWEEN_REPORTS == 0:
            report()
        instances.append(instance)
        rows.append(row)
    if not rows:
        raise UnknownFormatError(path, f"the file holds no {known.title} instances.")
    return CorpusFile(source, document.data, instances, rows)


def _split_in_name(path: Path) -> Split | None:
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", path.name).lower())
    stems = (word.removesuffix("set") for word in words)
    splits = {_SPLIT_WORDS[stem] for stem in stems if stem in _SPLIT_WORDS}
    if len(splits) > 1:
        raise CorpusError(
            path, "the name mentions more than one split. Rename it, or choose the split."
        )
    return next(iter(splits), None)
