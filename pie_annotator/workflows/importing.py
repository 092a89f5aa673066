"""Import in two steps: read every file, on any thread; then add them all in one transaction."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from pie_annotator.domain import (
    HELD_OUT,
    Instance,
    Label,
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
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.candidates import Finds, add_finds
from pie_annotator.workflows.folders import files_within
from pie_annotator.workflows.idioms import enter
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.project import Project, Settings, opened_or_created
from pie_annotator.workflows.searching import Search, search
from pie_annotator.workflows.wording import count, storable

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


@dataclass
class ImportReport:
    added: int = 0
    already_present: int = 0
    # Labels that the files bring to instances that were present without one.
    labels_added: int = 0
    labels_differing: int = 0
    flagged: int = 0
    files: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def summary(self) -> list[str]:
        files = f" from {count(len(self.files), 'file')}" * (not self.notes)
        lines = [f"Added {count(self.added, 'instance')}{files}.", *self.notes]
        for number, sentence in (
            (self.already_present, "Already in the project: {}."),
            (self.labels_added, "Given a label that they lacked: {}."),
            (self.labels_differing, "Labelled differently here than in the project: {}."),
            (self.flagged, "Flagged, as the tokens are another sentence than their '# text': {}."),
        ):
            if number:
                lines.append(sentence.format(count(number, "instance")))
        for split in Split:
            if names := [source.name for source in self.files if source.split is split]:
                lines.append(f"Split {split}: {', '.join(names)}.")
        if unsplit := sum(source.split is None for source in self.files):
            lines.append(f"No split, so used for training: {count(unsplit, 'file')}.")
        for source in self.files:
            if not source.encoding.lower().startswith(("utf", "ascii")):
                lines.append(f"{source.name} was read as {source.encoding}. Check its umlauts.")
        if self.skipped:
            lines.append(f"Skipped {count(len(self.skipped), 'file')} that held no corpus.")
        return lines

    def details(self) -> list[str]:
        return [
            f"{source.name}: {FORMAT_TITLES[source.format]}, {source.encoding}, "
            f"corpus {source.corpus}, split {source.split or 'none'}"
            for source in self.files
        ] + [f"Skipped {reason}" for reason in self.skipped]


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
        id=hashlib.sha256(document.data).hexdigest()[:32],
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


def add_corpora(project: Project, reading: Reading) -> ImportReport:
    report = ImportReport(skipped=reading.skipped)
    with Annotator(project, Preferences.load().name).action() as action:
        sources, instances = dict(project.sources), dict(project.originals)
        labels = {id: annotation.label for id, annotation in project.annotations.items()}
        for file in reading.files:
            if present := sources.get(file.source.id):
                report.already_present += len(file.rows)
                source = _refiled(present, file, reading.options, project)
                project.file.refile_source(source)
            else:
                source = file.source
                _add_file(project, file, instances, labels, report)
            sources[source.id] = source
            report.files.append(source)
        if finds := reading.dictionary:
            addition = add_finds(action, finds, finds.candidates, reading.options.corpus)
            enter(action, finds.brought)
            report.added += addition.added
            report.already_present += addition.already_present
            report.notes = [*finds.notes, "Their examples are assumed to be figurative."]
    return report


def _refiled(source: Source, file: CorpusFile, options: ImportOptions, project: Project) -> Source:
    """Importing a file again is how its split or corpus is put right."""
    if options.encoding and file.data.decode(source.encoding) != file.data.decode(
        file.source.encoding
    ):
        raise PieError(
            f"{file.source.name} is in {project.path.name} already, read as {source.encoding}. "
            f"To read it as {options.encoding}, import it into a new project."
        )
    return replace(
        source,
        corpus=storable(options.corpus or source.corpus),
        split=options.split or source.split or file.source.split,
    )


def _add_file(
    project: Project,
    file: CorpusFile,
    instances: dict[str, Instance],
    labels: dict[str, Label | None],
    report: ImportReport,
) -> None:
    new, newly_tagged, rows = [], [], []
    for instance, row in _under_known_ids(project, file):
        rows.append(row)
        if present := instances.get(instance.id):
            report.already_present += 1
            if row.label:
                report.labels_added += labels[instance.id] is None
                report.labels_differing += labels[instance.id] not in (None, row.label)
            if instance.pos_tags and not present.pos_tags:
                newly_tagged.append(instance)
        else:
            new.append(instance)
            report.added += 1
            report.flagged += instance.stated_text is not None
        instances[instance.id] = instance
        labels[instance.id] = labels.get(instance.id) or row.label
    project.file.add_source(file.source, file.data)
    project.file.add_instances(new, rows)
    project.file.add_pos_tags(newly_tagged)


def _under_known_ids(project: Project, file: CorpusFile) -> Iterator[tuple[Instance, SourceRow]]:
    """An export that comes back has what was mended or marked here, whose ids say otherwise."""

    def content(each: Instance) -> tuple[object, ...]:
        return each.source_id, each.idiom_key, each.tokens, each.components

    taken = {each.id for each in file.instances}
    ids = {content(each): each.id for each in project.known_instances() if each.id not in taken}
    for instance, row in zip(file.instances, file.rows, strict=True):
        if instance.id not in project.originals and (id := ids.pop(content(instance), None)):
            instance, row = replace(instance, id=id), replace(row, instance_id=id)
        yield instance, row


def import_into(path: Path, reading: Reading) -> ImportReport:
    with opened_or_created(path) as project:
        return add_corpora(project, reading)
