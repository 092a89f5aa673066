"""Recognises a project's own export, so that its model's labels do not come back as gold."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from pie_annotator.domain import Instance, KnownFile, Origin, SourceRow, Written
from pie_annotator.wording import tr
from pie_annotator.workflows.outputs import place_of

# A corpus's own labels agree with a good model's in about 93%, so they stay below this share.
_UNCHANGED = 0.97


def exported_labels(
    exports: Sequence[KnownFile],
    id: str,
    path: Path,
    instances: Sequence[Instance],
    rows: Sequence[SourceRow],
) -> Mapping[str, Written]:
    """Return the labels of the export that this file is, even if it was saved again or edited.

    It is one with the same bytes, or else the latest with the same path or nearly all its labels.
    """
    keys = [each.export_key for each in instances] if exports else []

    def is_source_of_file(export: KnownFile) -> bool:
        pairs = zip(keys, rows, strict=True)
        same = [export.labels[k].label == row.label for k, row in pairs if k in export.labels]
        return bool(same) and (
            export.place == place_of(path) or sum(same) >= _UNCHANGED * len(same)
        )

    found = [each for each in exports if each.id == id] or filter(is_source_of_file, exports)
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
        Origin.PREDICTED: tr("These labels are a model's predictions, so they do not count"),
        Origin.BULK: tr("These labels were accepted in bulk, so no model is scored against them"),
        Origin.ASSUMED: tr("These labels are only assumed, so any other label overrules them"),
    }[origin]
