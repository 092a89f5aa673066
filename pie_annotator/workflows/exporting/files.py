"""The files of an export. Each is a snapshot, which any thread can turn into bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pie_annotator.domain import Instance, Source, SourceRow, Written, digest
from pie_annotator.formats import FORMATS
from pie_annotator.formats.export_losses import altered, label_losses
from pie_annotator.formats.records import Corrections, Entry, Format, Outcome
from pie_annotator.i18n import tr
from pie_annotator.stats.sampling import shuffled
from pie_annotator.workflows.exporting import details as export_details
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

_WITHOUT_IDS = tr(
    "A table comes back with its own columns. For a colleague to label, export it with ids "
    "(by naming the format in the window, or with --with-ids)."
)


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

    def patched(self, source: Source, *, partial: bool = False) -> PlannedFile:
        """Plan a copy of a source with new labels. If `partial`, it has only the chosen rows."""
        project, target = self.project, FORMATS[format_of(source, self.options)]
        rows = [row for row in self.labelling.rows if row.source == source.id]
        if not source.is_file:
            ids = (row.instance_id for row in rows if row.instance_id in project.instances)
            return self._written([project.instances[id] for id in ids], target, {})
        outcomes, data = list(map(self._outcome, rows)), self.source_data(source.id)
        if partial:
            unwanted = set(all_rows(project, [source])) - set(rows)
            outcomes += (Outcome(row, None, None, mended=True) for row in unwanted)

        def make(report: ExportReport) -> bytes:
            corrections = Corrections(outcomes, source.layout, partial, report.notes)
            patched = target.patch(source_document(project.path, source, data), corrections)
            if target.is_table and _WITHOUT_IDS not in report.notes:
                report.notes.append(_WITHOUT_IDS)
            return patched

        changed = [Written(e.label, e.origin) for e in outcomes if e.instance and e.changed]
        labels = [(e.instance, Written(e.label, e.origin)) for e in outcomes if e.instance]
        output = Output(b"", "" if partial else source.id, target.name, _to_remember(labels))
        return PlannedFile(make, list(label_losses(target, changed)), output)

    def fresh(self, instances: Sequence[Instance], target: Format) -> PlannedFile:
        """Plan a new file of these instances in the `target` format."""
        sources = [each for each in chosen_sources(self.project, self.options) if each.is_file]
        with_extras = [each for each in sources if FORMATS[each.format].extras and target.extras]
        if self.options.blank:
            # The order of a source and its other columns may give the labels away.
            instances, with_extras = shuffled(instances, "table", self.project.settings.seed), []
        file = self._written(instances, target, {e: self.source_data(e.id) for e in with_extras})
        if target.rewrites_whole and all(
            FORMATS[each.format].rewrites_whole if target.is_table else each.format == target.name
            for each in sources
        ):
            return file
        loss = tr(
            "Written afresh as {format}, without {parts}.", format=target.title, parts=target.omits
        )
        return file._replace(losses=[loss, *file.losses])

    def _outcome(self, row: SourceRow) -> Outcome:
        id = row.instance_id
        instance = self.project.instances.get(id)
        label, origin = self.labelling.written(id, row) if instance else Written()
        mended = id in self.labelling.edited or self.project.was_mended(id)
        return Outcome(row, instance, label, mended, origin)

    def _written(
        self, instances: Sequence[Instance], target: Format, sources: Mapping[Source, bytes]
    ) -> PlannedFile:
        entries = [self._entry(each, detailed=target.is_table) for each in instances]
        if target.is_table:
            export_id = {"export_id": _export_id(entries)}
            entries = [each._replace(details={**each.details, **export_id}) for each in entries]
        rows, path = [self.project.rows[each.id] for each in instances], self.project.path

        def make(report: ExportReport) -> bytes:
            columns = {
                source.id: extras(source_document(path, source, data), source.layout)
                for source, data in sources.items()
                if (extras := FORMATS[source.format].extras)
            }
            whole = [
                each._replace(extras=_extras(own, columns))
                for each, own in zip(entries, rows, strict=True)
            ]
            report.altered += map(described, altered(target, whole))
            return target.write(whole)

        labels = [(each.instance, Written(each.label, each.origin)) for each in entries]
        losses = label_losses(target, [written for _, written in labels])
        return PlannedFile(make, list(losses), Output(b"", "", target.name, _to_remember(labels)))

    def _entry(self, instance: Instance, *, detailed: bool) -> Entry:
        id, labelling = instance.id, self.labelling
        written = labelling.written(id)
        entry = Entry(instance, written.label, self.project.splits[id], origin=written.origin)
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
        return entry._replace(details=details)


def _export_id(entries: Sequence[Entry]) -> str:
    """Return a name that only the versions of this one table share.

    It begins with a letter, or a spreadsheet might take it for a number.
    """
    return "x" + digest([(e.instance.id, e.label, *e.details.values()) for e in entries])[:7]


def _to_remember(labels: Sequence[tuple[Instance, Written]]) -> dict[str, Written]:
    """Return the labels by export key if any was given by no person, for an import to recognise."""
    if not any(written.origin for _, written in labels):
        return {}
    return {instance.export_key: written for instance, written in labels}


def _extras(
    rows: Sequence[SourceRow], columns: Mapping[str, Mapping[tuple[int, int], Mapping[str, Any]]]
) -> dict[str, Any]:
    """Return an instance's extra columns. Where its files differ, the last one imported wins."""
    found: dict[str, Any] = {}
    for row in (each for each in rows if each.source in columns):
        for key, value in columns[row.source].get((row.part, row.line), {}).items():
            if value not in (None, "") or key not in found:
                found[key] = value
    return found
