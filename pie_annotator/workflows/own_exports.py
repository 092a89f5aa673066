"""Recognises a project's own export, so that its model's labels do not come back as gold."""

from collections.abc import Container, Iterator, Mapping, Sequence
from pathlib import Path

from pie_annotator.domain import Instance, KnownFile, Origin, SourceRow, Written
from pie_annotator.wording import tr
from pie_annotator.workflows.outputs import place_of

# A corpus's own labels agree with a good model's in about 93%, so they stay below this share.
_UNCHANGED = 0.97
_EDITED = 0.5


def exported_labels(
    exports: Sequence[KnownFile],
    source_names: Container[str],
    id: str,
    path: Path,
    instances: Sequence[Instance],
    rows: Sequence[SourceRow],
) -> Mapping[str, Written]:
    """Return the labels of the export that this file is, even if it was saved again or edited.

    That is the export with the same bytes, or else the latest that has nearly all of the file's
    labels. Half of them are enough where the file has the export's path, or is named after it.
    """
    keys = [each.export_key for each in instances] if exports else []

    def is_source_of_file(export: KnownFile) -> bool:
        pairs = zip(keys, rows, strict=True)
        same = [export.labels[k].label == row.label for k, row in pairs if k in export.labels]
        stem = Path(export.name).stem
        # A corpus's own labels may come under the name that its blind file has.
        named = stem and path.stem.startswith(stem) and export.name not in source_names
        least = _EDITED if named or export.place == place_of(path) else _UNCHANGED
        return bool(same) and sum(same) >= least * len(same)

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
        Origin.PREDICTED: tr(
            "These labels are a model's predictions, which count once checked (--checked)"
        ),
        Origin.BULK: tr("These labels were accepted in bulk, so no model is scored against them"),
        Origin.ASSUMED: tr("These labels are only assumed, so any other label overrules them"),
    }[origin]
