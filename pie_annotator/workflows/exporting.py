"""Export: source files come back patched, and anything else is written fresh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from pie_annotator.domain import Instance, Label, Origin, Source
from pie_annotator.errors import PieError
from pie_annotator.formats import FORMATS
from pie_annotator.formats.records import Format
from pie_annotator.formats.text import decode
from pie_annotator.store.files import write_files
from pie_annotator.workflows.changes import Change, changes_table, describe_change
from pie_annotator.workflows.export_names import distinct_names, format_in_name
from pie_annotator.workflows.export_scope import (
    ExportOptions,
    chosen_instances,
    chosen_rows,
    chosen_sources,
    comes_back_whole,
)
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import count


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
            lines.append(f"Accepted in bulk, so left as imported: {self.bulk_left_out:,}.")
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


def changes(
    project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None = None
) -> list[Change]:
    """What `plan_export` would change against the source."""
    job, patched = _Export(project, options, predicted), comes_back_whole(project, options)
    for row in job.rows:
        job.label(row.instance_id, row.label if patched else job.first_imported(row.instance_id))
    return job.changes()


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
    named_format = None if out.is_dir() else format_in_name(out, options, sources)
    format = options.format or named_format
    job = _Export(project, options, predicted)
    if comes_back_whole(project, replace(options, format=format)):
        if out.is_dir() or (len(sources) > 1 and not named_format):
            places = [out / name for name in distinct_names(sources)]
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


class _Export:
    def __init__(
        self, project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None
    ) -> None:
        self._project, self._predicted, self._bulk = project, predicted, options.bulk
        self._sources = chosen_sources(project, options)
        self.rows = chosen_rows(project, options)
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
            target.write(instance, self.label(instance.id, self.first_imported(instance.id)))
            for instance in instances
        ).encode()

    def first_imported(self, id: str) -> Label | None:
        return next((row.label for row in self._project.rows[id] if row.label), None)
