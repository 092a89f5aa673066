"""Export: source files come back patched, and anything else is written fresh."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path, PureWindowsPath

from pie_annotator.domain import Instance, Label, Origin, Source, SourceRow, Split, name_key
from pie_annotator.errors import PieError
from pie_annotator.formats import FORMATS
from pie_annotator.formats.records import Format
from pie_annotator.formats.text import decode
from pie_annotator.store.files import write_files
from pie_annotator.workflows.changes import Change, changes_table, describe_change
from pie_annotator.workflows.project import PROJECT_ENDING, Project
from pie_annotator.workflows.wording import count

FORMAT_ENDINGS = {name: known.ending for name, known in FORMATS.items()}
_FOREIGN_ENDINGS = (".csv", ".xlsx", ".xls", ".json", ".jsonl", ".cupt", ".conllu", PROJECT_ENDING)


@dataclass(frozen=True)
class ExportOptions:
    format: str | None = None
    corpus: str | None = None
    split: Split | None = None
    # Whether labels that were accepted in bulk are written.
    bulk: bool = True


@dataclass
class ExportReport:
    instances: int = 0
    changed: int = 0
    conflicts: int = 0
    accepted_in_bulk: int = 0
    bulk_left_out: int = 0
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def summary(self) -> list[str]:
        place = self.files[0] if len(self.files) == 1 else count(len(self.files), "file")
        lines = [
            f"Exported {count(self.instances, 'instance')} to {place}.",
            f"Labels changed against the source: {self.changed:,}.",
        ]
        if self.accepted_in_bulk:
            lines.append(f"Of these, predictions accepted in bulk: {self.accepted_in_bulk:,}.")
        if self.bulk_left_out:
            lines.append(f"Accepted in bulk, so left without a label: {self.bulk_left_out:,}.")
        if self.conflicts:
            lines.append(f"In conflict, so left with the imported label: {self.conflicts:,}.")
        return lines + self.notes


@dataclass(frozen=True)
class ExportPlan:
    contents: dict[Path, bytes]
    report: ExportReport

    def write(self) -> ExportReport:
        write_files(self.contents)
        return self.report


def chosen_sources(project: Project, options: ExportOptions) -> list[Source]:
    corpus = options.corpus and name_key(options.corpus)
    if corpus and corpus not in map(name_key, project.corpora):
        known = ", ".join(project.corpora) or "none"
        raise PieError(f"There is no corpus {options.corpus!r}. This project has: {known}.")
    holding = {row.source for row in _rows_in(project, options.split)}
    sources = [
        source
        for source in project.sources.values()
        if corpus in (None, name_key(source.corpus)) and source.id in holding
    ]
    if not sources:
        cause = (
            f"No file is in the split {options.split}" if options.split else "The project is empty"
        )
        raise PieError(f"{cause}, so there is nothing to export.")
    return sources


def _rows_in(project: Project, split: Split | None) -> Iterator[SourceRow]:
    """A row is in its file's split, unless a draw has put it into another."""
    for id, rows in project.rows.items():
        for row in rows:
            filed = project.sources[row.source].split
            drawn = project.annotations[id].drawn or (filed is None and project.has_draw)
            if split in (None, project.splits[id] if drawn else filed):
                yield row


def chosen_instances(project: Project, options: ExportOptions) -> list[Instance]:
    sources = {source.id for source in chosen_sources(project, options)}
    ids = {row.instance_id for row in _rows_in(project, options.split) if row.source in sources}
    return [instance for id, instance in project.instances.items() if id in ids]


def _comes_back_whole(project: Project, options: ExportOptions) -> bool:
    """Whether the source files can be patched, which a part of one cannot."""
    sources = chosen_sources(project, options)
    files, ids = {each.id for each in sources}, {i.id for i in chosen_instances(project, options)}
    rows = (row for rows in project.rows.values() for row in rows if row.source in files)
    same_format = all(options.format in (None, source.format) for source in sources)
    return same_format and all(row.instance_id in ids for row in rows)


def needs_folder(project: Project, options: ExportOptions) -> bool:
    return len(chosen_sources(project, options)) > 1 and _comes_back_whole(project, options)


def changes(
    project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None = None
) -> list[Change]:
    """What `plan_export` would change in the source files."""
    job = _Export(project, options, predicted)
    for row in job.rows:
        job.label(row.instance_id, row.label)
    return job.changes()


def proposed_name(project: Project, options: ExportOptions, *, predicted: bool) -> str:
    """A name for an export as one file, which is not its source's."""
    first, *others = chosen_sources(project, options)
    name = project.path if others else Path(_plain_name(first.name))
    as_imported = not others and _comes_back_whole(project, options) and name.suffix
    ending = name.suffix if as_imported else FORMAT_ENDINGS[options.format or first.format]
    part = f"-{options.split}" if options.split and options.split != first.split else ""
    return f"{name.stem}{part}-{'predicted' if predicted else 'corrected'}{ending}"


def plan_export(
    project: Project,
    out: Path,
    options: ExportOptions,
    predicted: Mapping[str, Label] | None = None,
    table: Path | None = None,
) -> ExportPlan:
    """With `predicted`, by instance id, those labels are written in place of the final ones.

    `table` is where the list of changes goes, if it is wanted.
    """
    project.refresh()
    sources, instances = chosen_sources(project, options), chosen_instances(project, options)
    if predicted is not None and any(each.id not in predicted for each in instances):
        raise PieError("More instances were imported while the model predicted. Export again.")
    named_format = None if out.is_dir() else _format_in_name(out, options, sources)
    format = options.format or named_format
    job = _Export(project, options, predicted)
    if _comes_back_whole(project, replace(options, format=format)):
        if out.is_dir() or (len(sources) > 1 and not named_format):
            places = [out / name for name in _distinct_names(sources)]
            contents = dict(zip(places, map(job.patched, sources), strict=True))
        elif len(sources) == 1:
            contents = {out: job.patched(sources[0])}
        else:
            contents = {out: job.fresh(instances, FORMATS[sources[0].format])}
    else:
        target = FORMATS[format or sources[0].format]
        place = out / (project.path.stem + target.ending) if out.is_dir() else out
        contents = {place: job.fresh(instances, target)}
    files, in_bulk = list(map(str, contents)), count_in_bulk(project, instances)
    if table:
        if table.resolve() in map(Path.resolve, [out, *contents]):
            raise PieError(f"{table}: the corpus goes there. Give the table another name.")
        contents[table] = changes_table(table, job.changes())
        job.notes.append(f"The changes are listed in {table}.")
    if any(place.exists() and place.samefile(project.path) for place in contents):
        raise PieError(f"{out}: that is the project itself. Choose another name.")
    final = predicted is None
    report = ExportReport(
        instances=len(instances),
        changed=len(job.changed),
        conflicts=final * sum(project.annotations[each.id].conflict for each in instances),
        accepted_in_bulk=in_bulk if final and options.bulk else 0,
        bulk_left_out=in_bulk if final and not options.bulk else 0,
        files=files,
        notes=job.notes,
    )
    return ExportPlan(contents, report)


def count_in_bulk(project: Project, instances: Sequence[Instance]) -> int:
    return sum(project.annotations[instance.id].origin is Origin.BULK for instance in instances)


def save_changes(path: Path, rows: Sequence[Change]) -> None:
    write_files({path: changes_table(path, rows)})


def _format_in_name(out: Path, options: ExportOptions, sources: Sequence[Source]) -> str | None:
    ending = out.suffix.lower()
    # `.txt` says too little to overrule a source, and so does a source's own ending.
    if len(sources) == 1 and ending in (".txt", Path(sources[0].name).suffix.lower()):
        return None
    if ending == PROJECT_ENDING or (ending in _FOREIGN_ENDINGS and not options.format):
        raise PieError(
            f"{out}: a corpus cannot be exported as {ending}. "
            "Use .tsv for KONVENS TSV, .txt for COLF-VID, or a folder."
        )
    return next((name for name, known in FORMAT_ENDINGS.items() if known == ending), None)


def _distinct_names(sources: Sequence[Source]) -> list[Path]:
    """The files' own names; under their corpus's name, then numbered, where they clash."""
    names = [Path(_plain_name(source.name)) for source in sources]
    if len({name_key(name.name) for name in names}) < len(names):
        names = [_plain_name(s.corpus) / name for s, name in zip(sources, names, strict=True)]
    seen: Counter[str] = Counter()
    distinct = []
    for name in names:
        seen[key := name_key(str(name))] += 1
        distinct.append(name if seen[key] == 1 else name.with_stem(f"{name.stem} ({seen[key]})"))
    return distinct


def _plain_name(name: str) -> str:
    """A project may come from anyone, and its names must not lead out of the folder."""
    last = PureWindowsPath(name).name
    return last if last.strip(". ") else "corpus"


class _Export:
    def __init__(
        self, project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None
    ) -> None:
        self._project, self._predicted, self._bulk = project, predicted, options.bulk
        self._sources = chosen_sources(project, options)
        files = {source.id for source in self._sources}
        self.rows = [row for row in _rows_in(project, options.split) if row.source in files]
        # By id, the new label and those that it replaces.
        self.changed: dict[str, tuple[Label, set[Label | None]]] = {}
        self.notes = [] if predicted is None else ["The labels are the model's predictions."]

    def label(self, id: str, imported: Label | None) -> Label | None:
        """One file's label never overwrites another's, so a blind file stays blind."""
        annotation = self._project.annotations[id]
        label = annotation.label if self._bulk else annotation.gold
        if self._predicted is not None:
            label = self._predicted[id]
        elif label is None or annotation.origin is Origin.IMPORTED:
            return imported
        if label != imported:
            self.changed.setdefault(id, (label, set()))[1].add(imported)
        return label

    def changes(self) -> list[Change]:
        predicted = self._predicted is not None
        return [
            describe_change(self._project, id, old, new, predicted=predicted)
            for id, (new, old) in self.changed.items()
        ]

    def patched(self, source: Source) -> bytes:
        data = self._project.file.source_data(source.id)
        document = decode(Path(source.name), data, source.encoding)
        rows = [row for row in self.rows if row.source == source.id]
        # A correction is spelled as the file spells that label elsewhere.
        spellings = dict(FORMATS[source.format].spellings)
        spellings |= {row.label: document.text[slice(*row.label_cells[0])] for row in rows}
        return document.patched(
            (cell, spellings[label])
            for row in rows
            if (label := self.label(row.instance_id, row.label)) != row.label
            for cell in row.label_cells
        )

    def fresh(self, instances: Sequence[Instance], target: Format) -> bytes:
        if any(each.format != target.name for each in self._sources) or not target.rewrites_whole:
            self.notes.append(f"Written afresh as {target.title}, without {target.omits}.")
        return "".join(
            target.write(instance, self.label(instance.id, self._first_imported(instance.id)))
            for instance in instances
        ).encode()

    def _first_imported(self, id: str) -> Label | None:
        return next((row.label for row in self._project.rows[id] if row.label), None)
