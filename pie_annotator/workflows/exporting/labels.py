"""Which label an export gives each instance, and how that differs from the source."""

from collections.abc import Mapping

from pie_annotator.domain import UNCHECKED, Label, Origin, SourceRow, Written
from pie_annotator.formats.sheets.exported_tables import HIDDEN
from pie_annotator.workflows.exporting.changes import Change, describe_change, describe_edit
from pie_annotator.workflows.exporting.scope import (
    ExportOptions,
    chosen_rows,
    patches_part_of_source,
    patches_whole_sources,
)
from pie_annotator.workflows.lists.opinions import Opinion
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.team.agreement import Team

_STAND_INS = (Origin.BULK, Origin.ASSUMED)


class Labelling:
    """Chooses the label to export for each instance, and records the changes.

    `predicted` gives labels, by instance id, to write in place of the final ones.
    """

    def __init__(
        self, project: Project, options: ExportOptions, predicted: Mapping[str, Label] | None
    ) -> None:
        self._project, self._predicted, self._options = project, predicted, options
        self.rows = chosen_rows(project, options)
        ids = (row.instance_id for row in self.rows if row.instance_id in project.events)
        self.edited = dict.fromkeys(id for id in ids if describe_edit(project, id))
        # This holds the new label and those that it replaces, by instance id.
        self.changed: dict[str, tuple[Label, set[Label | None]]] = {}
        # This says, by instance id, which categories and fields of a source table have changed.
        self.answered: dict[str, str] = {}
        self.own: dict[str, Opinion] | None = None
        if options.annotator:
            self.own = Team.of(project).opinions_of(options.annotator)

    @property
    def is_final(self) -> bool:
        """Tell whether the export has the project's final labels."""
        return self._predicted is None and self.own is None and not self._options.blank

    def compare(self) -> None:
        """Find the changes, without writing anything."""
        scope = self._project, self._options
        patched = patches_whole_sources(*scope) or patches_part_of_source(*scope)
        for row in (row for row in self.rows if row.instance_id in self._project.instances):
            self.written(row.instance_id, row if patched and not row.finding else None)

    def written(self, id: str, row: SourceRow | None = None) -> Written:
        """Return the label to write, into this row of a source file or else into a new file."""
        old = Written(row.label, row.origin) if row else self._imported(id)
        new = self._chosen(id, old)
        if new.label and new.label != old.label:
            self.changed.setdefault(id, (new.label, set()))[1].add(old.label)
        return new

    def _chosen(self, id: str, old: Written) -> Written:
        annotation, options = self._project.annotations[id], self._options
        if options.blank:
            return Written()
        if self._predicted is not None:
            # A text in another language than the model's has no prediction.
            label = self._predicted.get(id)
            return Written(label, Origin.PREDICTED) if label else Written()
        if self.own is not None:
            return Written(self.own[id].label if id in self.own else None)
        # One file's label never overwrites another's, so a blind file stays blind.
        if annotation.label and any(j.origin is annotation.origin for j in annotation.judgements):
            if annotation.origin is not Origin.BULK or old == Written(annotation.label):
                return Written(annotation.label)
            if options.bulk:
                return Written(annotation.label, Origin.BULK)
        unwanted = old.origin is Origin.PREDICTED or (
            old.origin is Origin.BULK and not options.bulk
        )
        return Written() if unwanted else old

    def changes(self) -> list[Change]:
        predicted, whose = self._predicted is not None, self._options.annotator
        labels: dict[str, tuple[Label | None, set[Label | None]]] = {
            id: (None, {self._imported(id).label}) for id in (*self.edited, *self.answered)
        }
        return [
            describe_change(
                self._project,
                id,
                old,
                new,
                predicted=predicted,
                annotator=whose,
                answered=self.answered.get(id, ""),
            )
            for id, (new, old) in {**labels, **self.changed}.items()
        ]

    def _imported(self, id: str) -> Written:
        """Return the best label of the instance's files. Only people's count for dev and test."""
        rows, annotation = self._project.rows[id], self._project.annotations[id]
        origins = [Origin.IMPORTED] if annotation.drawn else [Origin.IMPORTED, *_STAND_INS]
        assumed = {row.label for row in rows if row.finding}
        for origin in origins:
            for row in (each for each in rows if each.label and each.label_origin is origin):
                if origin is not Origin.IMPORTED:
                    return Written(row.label, origin)
                # An assumed label does not become a known one by being exported and imported.
                if row.label not in assumed:
                    return Written(row.label)
        return Written()

    def source_of(self, id: str, written: Written) -> tuple[str, list[str]]:
        """Return the origin of the label that is written, and who has given it."""
        annotation, whose = self._project.annotations[id], self._options.annotator
        if self._options.blank:
            return HIDDEN, []
        if self._predicted is not None:
            return str(written.origin or ""), []
        if whose:
            return (Origin.MANUAL, [whose]) if written.label else ("", [])
        deciding = [j.annotator for j in annotation.judgements if j.origin is annotation.origin]
        if written.origin:
            return written.origin, deciding if written.origin is annotation.origin else []
        if annotation.conflict and not annotation.label:
            return "conflict", []
        if annotation.origin in UNCHECKED:
            return Origin.IMPORTED if written.label else "", []
        return str(annotation.origin or ""), deciding
