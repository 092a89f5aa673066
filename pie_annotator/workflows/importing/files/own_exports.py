"""Recognises a project's own export, so that its model's labels do not come back as gold."""

from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from pie_annotator.domain import Instance, KnownFile, Label, Origin, SourceRow, Written
from pie_annotator.formats import FORMATS
from pie_annotator.i18n import tr

# A corpus's own labels agree with a good model's in about 93%, so they stay below this share.
_UNCHANGED = 0.97
_EDITED = 0.5


def exported_labels(
    exports: Sequence[KnownFile],
    source_names: Container[str],
    file: KnownFile,
    labels: Mapping[str, Label | None],
) -> Mapping[str, Written]:
    """Return the labels of the export that a file is, even if it was saved again or edited.

    `labels` are the file's own, by `Instance.export_key`.
    """

    def agreement(export: KnownFile) -> float:
        same = [
            export.labels[k].label == label for k, label in labels.items() if k in export.labels
        ]
        return fmean(same) if same else 0

    def is_source_of_file(export: KnownFile) -> bool:
        # A corpus's own labels may come under the name that its blind file has.
        named = file.name.startswith(Path(export.name).stem) and export.name not in source_names
        if named or export.place == file.place:
            return agreement(export) >= _EDITED
        # If the format marks origins, a file without such marks is not that export.
        unmarked = export.format == file.format and not FORMATS[file.format].marks_origins
        return unmarked and agreement(export) >= _UNCHANGED

    found = [each for each in exports if each.id == file.id] or filter(is_source_of_file, exports)
    return next((each.labels for each in found), {})


def with_origins(
    labels: Mapping[str, Written], instances: Sequence[Instance], rows: Sequence[SourceRow]
) -> Iterator[SourceRow]:
    """Give each row the origin that its label had in the export, unless it has been corrected."""
    for instance, row in zip(instances, rows, strict=True):
        written = labels.get(instance.export_key) if labels and not row.origin else None
        yield row._replace(origin=written.origin) if written and written.label == row.label else row


def describe_origin(origin: Origin) -> str:
    return {
        Origin.PREDICTED: tr(
            "These labels are a model's predictions, which count once checked (--checked)"
        ),
        Origin.BULK: tr("These labels were accepted in bulk, so no model is scored against them"),
        Origin.ASSUMED: tr("These labels are only assumed, so any other label overrules them"),
    }[origin]
