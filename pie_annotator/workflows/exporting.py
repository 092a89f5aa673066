"""Export: source files come back patched, and anything else is written fresh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from pie_annotator.domain import Instance, Label, Origin, Source, SourceRow, Standing
from pie_annotator.errors import PieError
from pie_annotator.formats import FORMATS
from pie_annotator.formats.patching import Outcome, patch
from pie_annotator.formats.records import Format
from pie_annotator.formats.text import Document
from pie_annotator.store.files import write_files
from pie_annotator.workflows.changes import Change, changes_table, describe_change, describe_edit
from pie_annotator.workflows.data_sheet import DataSheet
from pie_annotator.workflows.export_names import distinct_names, format_in_name, proposed_name
from pie_annotator.workflows.export_scope import (
    ExportOptions,
    chosen_instances,
    chosen_rows,
    chosen_sources,
    comes_back_whole,
    format_of,
    rejected_instances,
)
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.side_by_side import side_by_side
from pie_annotator.workflows.soundness import source_text
from pie_annotator.workflows.team import Team
from pie_annotator.workflows.wording import count

_REJECTED_NAMED = 10


@dataclass
class ExportReport:
    instances: int = 0
    changed: int = 0
    conflicts: int = 0
    accepted_in_bulk: int = 0
    bulk_left_out: int = 0
    files: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    mended: int = 0
    # Of each: id, source id, idiom and sentence.
    rejected: list[dict[str, str]] = field(default_factory=list)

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
        if self.mended:
            lines.append(f"Mended, renamed, rewritten or marked by hand: {self.mended:,}.")
        if self.rejected:
            named = ", ".join(each["source_id"] for each in self.rejected[:_REJECTED_NAMED])
            more = ", …" * (len(self.rejected) > _REJECTED_NAMED)
            lines.append(f"Rejected, and so left out: {len(self.rejected):,} ({named}{more}).")
        return lines + self.notes

    def details(self) -> list[str]:
        return [
            "Rejected {source_id} ({idiom}): {sentence}".format(**each) for each in self.rejected
        ]


@dataclass(frozen=True)
class ExportPlan:
    contents: dict[Path, bytes]
    report: ExportReport

    def with_sheet(self, sheet: DataSheet, data: bytes) -> Self:
        if sheet.path.resolve() in map(Path.resolve, self.contents):
            raise PieError(f"{sheet.path}: the corpus goes there. Give the sheet another name.")
        notes = [*self.report.notes, *sheet.remarks()]
        return type(self)(self.contents | {sheet.path: data}, replace(self.report, notes=notes))

    def write(self) -> ExportReport:
        write_files(self.contents)
        return self.report


def changes(
    project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None = None
) -> list[Change]:
    """What `plan_export` would change against the source."""
    job = _Export(project, options, predicted)
    job.compare()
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
    named = None if out.is_dir() or options.side_by_side else format_in_name(out, options, sources)
    options = replace(options, format=options.format or named)
    job = _Export(project, options, predicted)
    if options.side_by_side:
        place = out / proposed_name(project, options, predicted=False) if out.is_dir() else out
        contents = {place: side_by_side(project, instances, place, bulk=options.bulk)}
        job.compare()
    elif comes_back_whole(project, options):
        if out.is_dir() or (len(sources) > 1 and not named):
            places = [out / name for name in distinct_names(sources, options)]
            contents = dict(zip(places, map(job.patched, sources), strict=True))
        elif len(sources) == 1:
            contents = {out: job.patched(sources[0])}
        else:
            contents = {out: job.fresh(instances, FORMATS[format_of(sources[0], options)])}
    else:
        target = FORMATS[options.format or format_of(sources[0], options)]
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
    final = predicted is None and not options.annotator
    if job.own is not None:
        lacking = sum(job.own.get(each.id) is None for each in instances)
        job.notes.append(f"The labels are those by {options.annotator}. Without one: {lacking:,}.")
    if assumed := final * _count_of(project, instances, Origin.ASSUMED):
        job.notes.append(f"Labels that are only assumed, for Wiktionary's examples: {assumed:,}.")
    if disputed := sum(project.annotations[each.id].disputed for each in instances):
        job.notes.append(f"Mended in different ways, so written in one of them: {disputed:,}.")
    if waiting := len(project.with_standing(Standing.UNAPPROVED)):
        job.notes.append(f"Variants whose rewrite is not yet approved are left out: {waiting:,}.")
    report = ExportReport(
        instances=len(instances),
        changed=len(job.changed),
        conflicts=final * sum(project.annotations[each.id].conflict for each in instances),
        accepted_in_bulk=in_bulk if final and options.bulk else 0,
        bulk_left_out=in_bulk if final and not options.bulk else 0,
        files=files,
        notes=job.notes,
        mended=sum(each.id in job.edited for each in instances),
        rejected=[
            {
                "id": each.id,
                "source_id": each.source_id,
                "idiom": each.idiom,
                "sentence": " ".join(each.sentence_tokens),
            }
            for each in rejected_instances(project, options)
        ],
    )
    return ExportPlan(contents, report)


def count_in_bulk(project: Project, instances: Sequence[Instance]) -> int:
    return _count_of(project, instances, Origin.BULK)


def _count_of(project: Project, instances: Sequence[Instance], origin: Origin) -> int:
    return sum(project.annotations[instance.id].origin is origin for instance in instances)


def save_changes(path: Path, rows: Sequence[Change]) -> None:
    write_files({path: changes_table(path, rows)})


class _Export:
    def __init__(
        self, project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None
    ) -> None:
        self._project, self._predicted, self._options = project, predicted, options
        self._sources = chosen_sources(project, options)
        self.rows = chosen_rows(project, options)
        ids = (row.instance_id for row in self.rows if row.instance_id in project.events)
        self.edited = dict.fromkeys(id for id in ids if describe_edit(project, id))
        # By id, the new label and those that it replaces.
        self.changed: dict[str, tuple[Label, set[Label | None]]] = {}
        self.notes = [] if predicted is None else ["The labels are the model's predictions."]
        self.own: dict[str, Label | None] | None = None
        if options.annotator:
            self.own = Team.of(project).labels_of(options.annotator)

    def compare(self) -> None:
        """Finds the changes, without writing anything."""
        patched = comes_back_whole(self._project, self._options)
        for row in (row for row in self.rows if row.instance_id in self._project.instances):
            own_cell = patched and not row.finding
            self.label(
                row.instance_id, row.label if own_cell else self.first_imported(row.instance_id)
            )

    def label(self, id: str, imported: Label | None) -> Label | None:
        """One file's label never overwrites another's, so a blind file stays blind."""
        annotation = self._project.annotations[id]
        label = annotation.label if self._options.bulk else annotation.gold
        if self._predicted is not None:
            label = self._predicted[id]
        elif self.own is not None:
            if (label := self.own.get(id)) is None:
                return None
        elif label is None or annotation.origin in (Origin.IMPORTED, Origin.ASSUMED):
            return imported
        if label != imported:
            self.changed.setdefault(id, (label, set()))[1].add(imported)
        return label

    def changes(self) -> list[Change]:
        predicted, whose = self._predicted is not None, self._options.annotator
        labels: dict[str, tuple[Label | None, set[Label | None]]] = {
            id: (None, {self.first_imported(id)}) for id in self.edited
        }
        return [
            describe_change(self._project, id, old, new, predicted=predicted, annotator=whose)
            for id, (new, old) in {**labels, **self.changed}.items()
        ]

    def patched(self, source: Source) -> bytes:
        project, target = self._project, FORMATS[format_of(source, self._options)]
        rows = [row for row in self.rows if row.source == source.id]
        if not source.is_file:
            ids = (row.instance_id for row in rows if row.instance_id in project.instances)
            return self._written([project.instances[id] for id in ids], target)
        data = project.file.source_data(source.id)
        text = source_text(project.path, source, data)
        document = Document(Path(source.name), data, source.encoding, text)
        return patch(document, target, list(map(self._outcome, rows)))

    def _outcome(self, row: SourceRow) -> Outcome:
        id = row.instance_id
        instance = self._project.instances.get(id)
        label = self.label(id, row.label) if instance else None
        return Outcome(
            row, instance, label, mended=id in self.edited or self._project.was_mended(id)
        )

    def fresh(self, instances: Sequence[Instance], target: Format) -> bytes:
        kept = all(each.format == target.name or not each.is_file for each in self._sources)
        if not (kept and target.rewrites_whole):
            self.notes.append(f"Written afresh as {target.title}, without {target.omits}.")
        return self._written(instances, target)

    def _written(self, instances: Sequence[Instance], target: Format) -> bytes:
        return "".join(
            target.write(instance, self.label(instance.id, self.first_imported(instance.id)))
            for instance in instances
        ).encode()

    def first_imported(self, id: str) -> Label | None:
        """What is only assumed does not count for dev and test."""
        rows, drawn = self._project.rows[id], self._project.annotations[id].drawn
        assumed = rows[0].label if drawn and rows[0].finding else None
        return next((row.label for row in rows if row.label not in (None, assumed)), None)
