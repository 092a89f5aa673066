"""Plans and writes an export. Source files are patched, and anything else is written afresh."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from pie_annotator.domain import Instance, Label, Origin, Progress, Standing, no_progress
from pie_annotator.errors import PieError
from pie_annotator.formats import FORMATS
from pie_annotator.i18n import tr
from pie_annotator.store.files import write_files
from pie_annotator.workflows.exporting.changes import Change, changes_table
from pie_annotator.workflows.exporting.data_sheet import DataSheet
from pie_annotator.workflows.exporting.details import Evidence
from pie_annotator.workflows.exporting.files import Files, PlannedFile
from pie_annotator.workflows.exporting.labels import Labelling
from pie_annotator.workflows.exporting.names import (
    chosen_format,
    distinct_names,
    format_in_name,
    proposed_name,
)
from pie_annotator.workflows.exporting.report import ExportReport, described
from pie_annotator.workflows.exporting.scope import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    format_of,
    patches_part_of_source,
    patches_whole_sources,
    rejected_instances,
)
from pie_annotator.workflows.exporting.side_by_side import side_by_side
from pie_annotator.workflows.models.languages import why_no_predictions
from pie_annotator.workflows.project.outputs import Output, files_to_keep, write_outputs
from pie_annotator.workflows.project.project import Project


@dataclass(frozen=True)
class ExportPlan:
    """The finished bytes of an export's files, ready to be written."""

    outputs: dict[Path, Output]
    report: ExportReport

    def with_sheet(self, sheet: DataSheet, data: bytes) -> Self:
        if sheet.path.resolve() in map(Path.resolve, self.outputs):
            raise PieError(
                tr("{path}: the corpus goes there. Give the sheet another name.", path=sheet.path)
            )
        notes = [*self.report.notes, *sheet.remarks()]
        report = replace(self.report, notes=notes)
        return replace(self, outputs=self.outputs | {sheet.path: Output(data)}, report=report)

    def write(self, project: Project, *, dry_run: bool = False) -> ExportReport:
        for each in (files_to_keep if dry_run else write_outputs)(project, self.outputs):
            self.report.kept.append({"file": str(each.file), "kept_as": str(each.kept_as)})
            self.report.notes.insert(0, each.describe())
        return self.report


@dataclass(frozen=True)
class ExportJob:
    """A snapshot of what an export needs, so that any thread can make the files."""

    files: Mapping[Path, PlannedFile]
    report: ExportReport

    @classmethod
    def of(
        cls,
        project: Project,
        out: Path,
        options: ExportOptions,
        predicted: Mapping[str, Label] | None = None,
        table: Path | None = None,
        evidence: Evidence | None = None,
    ) -> Self:
        """Decide which files an export to `out` makes.

        `predicted` gives labels, by instance id, to write in place of the final ones. `table` is
        where the list of changes goes, and `evidence` fills the columns of predictions.
        """
        project.refresh()
        sources, instances = chosen_sources(project, options), chosen_instances(project, options)
        for known in (each for each in (predicted, evidence) if each is not None):
            if any(each.id not in known for each in project.for_models(instances)):
                raise PieError(
                    tr("More instances were imported while the model predicted. Export again.")
                )
        options = replace(options, with_ids=options.with_ids or evidence is not None)
        plain = out.is_dir() or options.side_by_side
        named = None if plain else format_in_name(out, options, sources)
        options = replace(options, format=chosen_format(out, options, named))
        labelling = Labelling(project, options, predicted)
        planner = Files(project, options, labelling, evidence, project.file.source_data)
        files = planned_files(planner, out, one_file=bool(named))
        report = _report(project, options, labelling, instances)
        report.files = list(map(str, files))
        report.losses = losses_of(files.values())
        report.notes += report.losses
        if predicted is not None:
            report.notes.insert(0, tr("The labels are the model's predictions."))
        if predicted is not None or evidence is not None:
            report.notes += why_no_predictions(project, instances)
        if table:
            if table.resolve() in map(Path.resolve, [out, *files]):
                raise PieError(
                    tr("{table}: the corpus goes there. Give the table another name.", table=table)
                )
            changes = labelling.changes()
            files[table] = PlannedFile(lambda report: changes_table(table, changes))
            report.notes.append(tr("The changes are listed in {table}.", table=table))
        if any(place.exists() and place.samefile(project.path) for place in files):
            raise PieError(tr("{out}: that is the project itself. Choose another name.", out=out))
        return cls(files, report)

    def plan(self, progress: Progress = no_progress) -> ExportPlan:
        """Make the bytes of each file, without writing them."""
        outputs: dict[Path, Output] = {}
        for place, file in self.files.items():
            progress(tr("Writing"), len(outputs), len(self.files))
            outputs[place] = file.output._replace(data=file.make(self.report))
        return ExportPlan(outputs, self.report)


def losses_of(files: Iterable[PlannedFile]) -> list[str]:
    return list(dict.fromkeys(loss for file in files for loss in file.losses))


def planned_files(files: Files, out: Path, *, one_file: bool) -> dict[Path, PlannedFile]:
    """Decide, by path, which files are patched from their sources and which are written afresh."""
    project, options = files.project, files.options
    sources, instances = chosen_sources(project, options), chosen_instances(project, options)
    if options.side_by_side:
        place = out / proposed_name(project, options, predicted=False) if out.is_dir() else out
        data = side_by_side(project, instances, place, bulk=options.bulk)
        files.labelling.compare()
        return {place: PlannedFile(lambda report: data)}
    whole = patches_whole_sources(project, options)
    target = FORMATS[options.format or format_of(sources[0], options)]
    if whole and (out.is_dir() or (len(sources) > 1 and not one_file)):
        places = [out / name for name in distinct_names(sources, options)]
        return dict(zip(places, map(files.patched, sources), strict=True))
    place = out / (project.path.stem + target.ending) if out.is_dir() else out
    if (whole and len(sources) == 1) or patches_part_of_source(project, options):
        return {place: files.patched(sources[0], partial=not whole)}
    return {place: files.fresh(instances, target)}


def _report(
    project: Project, options: ExportOptions, labelling: Labelling, instances: Sequence[Instance]
) -> ExportReport:
    final, in_bulk = labelling.is_final, count_in_bulk(project, instances)
    return ExportReport(
        instances=len(instances),
        changed=len(labelling.changed),
        conflicts=sum(project.annotations[each.id].conflict for each in instances) if final else 0,
        accepted_in_bulk=in_bulk if final and options.bulk else 0,
        bulk_left_out=in_bulk if final and not options.bulk else 0,
        notes=list(_notes(project, options, labelling, instances)),
        mended=sum(each.id in labelling.edited for each in instances),
        rejected=list(map(described, rejected_instances(project, options))),
    )


def _notes(
    project: Project, options: ExportOptions, labelling: Labelling, instances: Sequence[Instance]
) -> Iterator[str]:
    if answered := len(labelling.answered):
        yield tr("With another category or other answers: {n:,}.", n=answered)
    if options.blank:
        yield tr("The rows are shuffled, and have no labels, notes, source ids or other columns.")
    if labelling.own is not None:
        lacking = sum(not (e.id in labelling.own and labelling.own[e.id].label) for e in instances)
        yield tr(
            "The labels are those by {annotator}. Without one: {lacking:,}.",
            annotator=options.annotator,
            lacking=lacking,
        )
    if labelling.is_final and (assumed := _count_of(project, instances, Origin.ASSUMED)):
        yield tr(
            "Labels that are only assumed, for Wiktionary's examples: {assumed:,}.", assumed=assumed
        )
    if disputed := sum(project.annotations[each.id].disputed for each in instances):
        yield tr(
            "Marked in different ways, so written in one of them: {disputed:,}.", disputed=disputed
        )
    if waiting := project.number_with(Standing.UNAPPROVED):
        yield tr(
            "Variants whose rewrite is not yet approved are left out: {waiting:,}.", waiting=waiting
        )


def count_in_bulk(project: Project, instances: Sequence[Instance]) -> int:
    return _count_of(project, instances, Origin.BULK)


def _count_of(project: Project, instances: Sequence[Instance], origin: Origin) -> int:
    return sum(project.annotations[instance.id].origin is origin for instance in instances)


def save_changes(path: Path, rows: Sequence[Change]) -> None:
    write_files({path: changes_table(path, rows)})
