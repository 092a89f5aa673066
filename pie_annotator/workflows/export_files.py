"""The files of an export. Each is a snapshot, which any thread can turn into bytes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pie_annotator.domain import Instance, Source, SourceRow
from pie_annotator.formats import FORMATS
from pie_annotator.formats.proofing import altered, label_losses
from pie_annotator.formats.records import Corrections, Entry, Format, Outcome
from pie_annotator.formats.text import Document
from pie_annotator.wording import tr
from pie_annotator.workflows import export_details
from pie_annotator.workflows.export_labels import Labelling
from pie_annotator.workflows.export_report import ExportReport, described
from pie_annotator.workflows.export_scope import ExportOptions, all_rows, chosen_sources, format_of
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.soundness import source_document

# It adds to the report what the file cannot hold.
Maker = Callable[[ExportReport], bytes]
_WITHOUT_IDS = tr(
    "A table comes back with its own columns. For a colleague to label, export it with ids "
    "(by naming the format in the window, or with --with-ids)."
)


@dataclass(frozen=True)
class Files:
    project: Project
    options: ExportOptions
    labelling: Labelling
    # By id, for a table's columns of predictions.
    evidence: export_details.Evidence | None

    def patched(self, source: Source, *, partial: bool = False) -> Maker:
        project, target = self.project, FORMATS[format_of(source, self.options)]
        rows = [row for row in self.labelling.rows if row.source == source.id]
        if not source.is_file:
            ids = (row.instance_id for row in rows if row.instance_id in project.instances)
            return self._written([project.instances[id] for id in ids], target, {})
        outcomes, document = list(map(self._outcome, rows)), self._document(source)
        if partial:
            unwanted = set(all_rows(project, [source])) - set(rows)
            outcomes += (Outcome(row, None, None, mended=True) for row in unwanted)

        def make(report: ExportReport) -> bytes:
            labels = (each.label for each in outcomes if each.instance and each.changed)
            report.notes += label_losses(target, labels)
            corrections = Corrections(outcomes, source.layout, partial, report.notes)
            data = target.patch(document, corrections)
            if target.is_table and _WITHOUT_IDS not in report.notes:
                report.notes.append(_WITHOUT_IDS)
            return data

        return make

    def fresh(self, instances: Sequence[Instance], target: Format) -> Maker:
        sources = [each for each in chosen_sources(self.project, self.options) if each.is_file]
        kept = all(
            FORMATS[each.format].rewrites_whole if target.is_table else each.format == target.name
            for each in sources
        )
        # A source's other columns may give the label away.
        with_extras = [each for each in sources if FORMATS[each.format].extras and target.extras]
        documents = {} if self.options.blank else {e: self._document(e) for e in with_extras}
        written = self._written(instances, target, documents)

        def make(report: ExportReport) -> bytes:
            if not (kept and target.rewrites_whole):
                report.notes.append(
                    tr(
                        "Written afresh as {format}, without {parts}.",
                        format=target.title,
                        parts=target.omits,
                    )
                )
            return written(report)

        return make

    def _document(self, source: Source) -> Document:
        return source_document(self.project.path, source, self.project.file.source_data(source.id))

    def _outcome(self, row: SourceRow) -> Outcome:
        id = row.instance_id
        instance = self.project.instances.get(id)
        label = self.labelling.label(id, row.label) if instance else None
        mended = id in self.labelling.edited or self.project.was_mended(id)
        return Outcome(row, instance, label, mended)

    def _written(
        self, instances: Sequence[Instance], target: Format, documents: Mapping[Source, Document]
    ) -> Maker:
        entries = [self._entry(each, detailed=target.is_table) for each in instances]
        rows = [self.project.rows[each.id] for each in instances]

        def make(report: ExportReport) -> bytes:
            columns = {
                source.id: extras(document, source.layout)
                for source, document in documents.items()
                if (extras := FORMATS[source.format].extras)
            }
            whole = [
                each._replace(extras=_extras(own, columns))
                for each, own in zip(entries, rows, strict=True)
            ]
            data = target.write(whole)
            report.notes += label_losses(target, (each.label for each in whole))
            report.altered += map(described, altered(target, whole))
            return data

        return make

    def _entry(self, instance: Instance, *, detailed: bool) -> Entry:
        id, labelling = instance.id, self.labelling
        entry = Entry(
            instance, labelling.label(id, labelling.first_imported(id)), self.project.splits[id]
        )
        if not detailed:
            return entry
        origin, annotators = labelling.source_of(id, entry.label)
        details: export_details.Details = {"origin": str(origin)}
        if not self.options.blank:
            details = export_details.provenance(self.project, id, str(origin), annotators)
        else:
            entry = entry._replace(
                instance=export_details.without_telling_id(self.project, instance)
            )
        if self.evidence is not None:
            details |= export_details.predicted(instance, *self.evidence[id])
        return entry._replace(details=details)


def _extras(
    rows: Sequence[SourceRow], columns: Mapping[str, Mapping[tuple[int, int], Mapping[str, Any]]]
) -> dict[str, Any]:
    """Of several files, the one that was imported last has the last word."""
    found: dict[str, Any] = {}
    for row in (each for each in rows if each.source in columns):
        for key, value in columns[row.source].get((row.part, row.line), {}).items():
            if value not in (None, "") or key not in found:
                found[key] = value
    return found
