"""The files of an export. Each is a snapshot, which any thread can turn into bytes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pie_annotator.domain import Filing, Instance, Source, SourceRow, Written, digest, name_key
from pie_annotator.formats import FORMATS
from pie_annotator.formats.export_losses import altered, heading_losses, label_losses
from pie_annotator.formats.records import Corrections, Entry, Format, Outcome
from pie_annotator.i18n import tr
from pie_annotator.lazy import kept
from pie_annotator.scheme import CATEGORY
from pie_annotator.stats.sampling import shuffled
from pie_annotator.workflows.exporting import details as export_details
from pie_annotator.workflows.exporting.answers import Answers
from pie_annotator.workflows.exporting.labels import Labelling
from pie_annotator.workflows.exporting.report import ExportReport, described
from pie_annotator.workflows.exporting.scope import (
    ExportOptions,
    all_rows,
    chosen_sources,
    format_of,
)
from pie_annotator.workflows.project.outputs import Output
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.validation import source_document
from pie_annotator.workflows.team.handing_out import without_source_id


class PlannedFile(NamedTuple):
    # This returns the bytes, and adds to the report what it finds on the way.
    make: Callable[[ExportReport], bytes]
    # These sentences say what the format cannot hold.
    losses: Sequence[str] = ()
    # This describes the output, which still lacks its bytes.
    output: Output = Output(b"")


@dataclass(frozen=True)
class Files:
    """Plans the single files of an export."""

    project: Project
    options: ExportOptions
    labelling: Labelling
    # This fills a table's columns of predictions, by instance id.
    evidence: export_details.Evidence | None
    # This reads a source file's bytes from the project. A preview does not need them.
    source_data: Callable[[str], bytes] = lambda id: b""

    @kept
    def _answers(self) -> Answers:
        return Answers(self.project, self.options, self.labelling)

    def patched(self, source: Source, *, partial: bool = False) -> PlannedFile:
        """Plan a copy of a source with new labels. If `partial`, it has only the chosen rows."""
        project, target = self.project, FORMATS[format_of(source, self.options)]
        rows = [row for row in self.labelling.rows if row.source == source.id]
        # What a replaced source has left is written afresh, since its other rows are outdated.
        if not source.is_file or source.filing is Filing.REPLACED:
            ids = (row.instance_id for row in rows if row.instance_id in project.instances)
            return self._written([project.instances[id] for id in ids], target)
        outcomes, data = [self._outcome(each, target) for each in rows], self.source_data(source.id)
        if partial:
            wanted = {(row.instance_id, row.part, row.line) for row in rows}
            unwanted = (
                e
                for e in all_rows(project, [source])
                if (e.instance_id, e.part, e.line) not in wanted
            )
            outcomes += (Outcome(row, None, None, mended=True) for row in unwanted)

        def make(report: ExportReport) -> bytes:
            corrections = Corrections(outcomes, source.layout, partial, report.notes)
            return target.patch(source_document(project.path, source, data), corrections)

        changed = [Written(e.label, e.origin) for e in outcomes if e.instance and e.changed]
        labels = [(e.instance, Written(e.label, e.origin)) for e in outcomes if e.instance]
        output = Output(b"", "" if partial else source.content, target.name, _to_remember(labels))
        lost = self._answers.losses(target, ((each.id, e.label) for each, e in labels))
        losses = [*label_losses(target, changed), *lost, *heading_losses(source, outcomes)]
        return PlannedFile(make, losses, output)

    def fresh(self, instances: Sequence[Instance], target: Format) -> PlannedFile:
        """Plan a new file of these instances in the `target` format."""
        sources = [each for each in chosen_sources(self.project, self.options) if each.is_file]
        if self.options.blank:
            # The order of a source may give the labels away.
            instances = shuffled(instances, "table", self.project.settings.seed)
        file = self._written(instances, target)
        if target.rewrites_whole and all(
            FORMATS[each.format].rewrites_whole if target.is_table else each.format == target.name
            for each in sources
        ):
            return file
        loss = tr(
            "Written afresh as {format}, without {parts}.", format=target.title, parts=target.omits
        )
        return file._replace(losses=[loss, *file.losses])

    def _outcome(self, row: SourceRow, target: Format) -> Outcome:
        id = row.instance_id
        instance = self.project.instances.get(id)
        label, origin = self.labelling.written(id, row) if instance else Written()
        mended = id in self.labelling.edited or self.project.was_mended(id)
        word, cells = (
            self._answers.changed(row, label) if instance and target.is_table else (None, {})
        )
        return Outcome(
            row, instance, label, mended, origin, self.project.originals[id], word, cells
        )

    def _written(self, instances: Sequence[Instance], target: Format) -> PlannedFile:
        entries = [self._entry(each, detailed=target.is_table) for each in instances]
        if target.is_table:
            export_id = {"export_id": _export_id(entries)}
            entries = [each._replace(details={**each.details, **export_id}) for each in entries]

        def make(report: ExportReport) -> bytes:
            report.altered += map(described, altered(target, entries))
            return target.written(entries)

        labels = [(each.instance, Written(each.label, each.origin)) for each in entries]
        losses = [
            *label_losses(target, [written for _, written in labels]),
            *self._answers.losses(target, ((e.instance.id, e.label) for e in entries)),
        ]
        return PlannedFile(make, losses, Output(b"", "", target.name, _to_remember(labels)))

    def _entry(self, instance: Instance, *, detailed: bool) -> Entry:
        id, labelling = instance.id, self.labelling
        written = labelling.written(id)
        entry = Entry(
            instance,
            written.label,
            self.project.splits[id],
            extras=self._extras(id),
            origin=written.origin,
        )
        if not detailed:
            return entry
        origin, annotators = labelling.source_of(id, written)
        details: export_details.Details = {"origin": str(origin)}
        if self.options.blank:
            entry = entry._replace(instance=without_source_id(instance), split=None)
        else:
            details = export_details.provenance(self.project, id, str(origin), annotators)
        if self.evidence is not None:
            details |= export_details.predicted(instance, *self.evidence.get(id, (None, None)))
        return entry._replace(details=details, asked=self._answers.asked(id, written.label))

    def _extras(self, id: str) -> dict[str, Any]:
        """Return an instance's other columns. Where its files differ, the last one wins."""
        project, found = self.project, dict[str, Any]()
        shown = set(map(name_key, project.settings.blind_metadata))
        for name, value in (each for row in project.rows[id] for each in row.metadata):
            is_hidden = self.options.blank and name_key(name) not in shown
            is_asked = project.scheme.field_in(name) or (
                name == CATEGORY and name_key(str(value or "")) in self._category_names
            )
            if not (is_hidden or is_asked) and (value not in (None, "") or name not in found):
                found[name] = value
        return found

    @kept
    def _category_names(self) -> set[str]:
        scheme = self.project.scheme
        return (
            {"", *(e for each in scheme.categories for e in scheme.names[each.id])}
            if scheme.categories
            else set()
        )


def _export_id(entries: Sequence[Entry]) -> str:
    """Return a name that only the versions of this one table share.

    It begins with a letter, or a spreadsheet might take it for a number.
    """
    return (
        "x"
        + digest(
            [
                (
                    e.instance.id,
                    e.label,
                    *e.details.values(),
                    *(each.text for each in e.asked.values()),
                )
                for e in entries
            ]
        )[:7]
    )


def _to_remember(labels: Sequence[tuple[Instance, Written]]) -> dict[str, Written]:
    """Return the labels by export key if any was given by no person, for an import to recognise."""
    if not any(written.origin for _, written in labels):
        return {}
    return {instance.export_key: written for instance, written in labels}
