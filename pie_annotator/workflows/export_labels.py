"""Which label an export gives each instance, and how that differs from the source."""

from collections.abc import Mapping

from pie_annotator.domain import Label, Origin
from pie_annotator.workflows.changes import Change, describe_change, describe_edit
from pie_annotator.workflows.export_scope import (
    ExportOptions,
    chosen_rows,
    comes_back_in_part,
    comes_back_whole,
)
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.returned import HIDDEN
from pie_annotator.workflows.team import Team


class Labelling:
    def __init__(
        self, project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None
    ) -> None:
        """With `predicted`, by instance id, those labels are written in place of the final ones."""
        self._project, self._predicted, self._options = project, predicted, options
        self.rows = chosen_rows(project, options)
        ids = (row.instance_id for row in self.rows if row.instance_id in project.events)
        self.edited = dict.fromkeys(id for id in ids if describe_edit(project, id))
        # By id, the new label and those that it replaces.
        self.changed: dict[str, tuple[Label, set[Label | None]]] = {}
        self.own: dict[str, Label | None] | None = None
        if options.annotator:
            self.own = Team.of(project).labels_of(options.annotator)

    @property
    def is_final(self) -> bool:
        return self._predicted is None and self.own is None and not self._options.blank

    def compare(self) -> None:
        """Finds the changes, without writing anything."""
        scope = self._project, self._options
        patched = comes_back_whole(*scope) or comes_back_in_part(*scope)
        for row in (row for row in self.rows if row.instance_id in self._project.instances):
            own_cell = patched and not row.finding
            self.label(
                row.instance_id, row.label if own_cell else self.first_imported(row.instance_id)
            )

    def label(self, id: str, imported: Label | None) -> Label | None:
        """One file's label never overwrites another's, so a blind file stays blind."""
        annotation = self._project.annotations[id]
        label = annotation.label if self._options.bulk else annotation.gold
        if self._options.blank:
            return None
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

    def first_imported(self, id: str) -> Label | None:
        """What is only assumed does not count for dev and test."""
        rows, drawn = self._project.rows[id], self._project.annotations[id].drawn
        assumed = rows[0].label if drawn and rows[0].finding else None
        return next((row.label for row in rows if row.label not in (None, assumed)), None)

    def source_of(self, id: str, label: Label | None) -> tuple[str, list[str]]:
        """The origin of the label that is written, and who has given it."""
        annotation, whose = self._project.annotations[id], self._options.annotator
        if self._options.blank or self._predicted is not None:
            return HIDDEN if self._options.blank else "predicted", []
        if whose:
            return (Origin.MANUAL, [whose]) if label else ("", [])
        if annotation.conflict:
            return "conflict", []
        if annotation.origin is Origin.BULK and not self._options.bulk:
            return Origin.IMPORTED if label else "", []
        deciding = [j.annotator for j in annotation.judgements if j.origin is annotation.origin]
        return str(annotation.origin or ""), deciding


def changes(
    project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None = None
) -> list[Change]:
    """What an export would change against the source."""
    labelling = Labelling(project, options, predicted)
    labelling.compare()
    return labelling.changes()
