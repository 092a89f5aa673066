"""What an export would write and change, before anyone has said where to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from pie_annotator.domain import Instance
from pie_annotator.errors import PieError
from pie_annotator.wording import count, tr
from pie_annotator.workflows.changes import Change
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.export_labels import changes
from pie_annotator.workflows.export_names import proposed_name
from pie_annotator.workflows.export_scope import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    needs_folder,
)
from pie_annotator.workflows.exporting import count_in_bulk


@dataclass(frozen=True)
class Outlook:
    words: str
    instances: int = 0
    in_bulk: int = 0
    # Without those that are blind.
    changes: Sequence[Change] = ()
    # None where several files come back, into a folder.
    file_name: str | None = None

    @classmethod
    def of(cls, desk: Desk, *, options: ExportOptions, predicted: bool) -> Self:
        project = desk.project
        try:
            instances = chosen_instances(project, options)
        except PieError as error:
            return cls(str(error))
        what, name = count(len(instances), tr("instance"), tr("instances")), None
        if needs_folder(project, options):
            files = len(chosen_sources(project, options))
            words = [tr("{instances}, as {n} files in a folder.", instances=what, n=files)]
        else:
            name = proposed_name(project, options, predicted=predicted)
            words = [tr("{instances}, as one file.", instances=what)]
        shown, about_them = _changes(desk, options, instances, predicted=predicted)
        words += about_them
        final = not (predicted or options.annotator or options.blank)
        if conflicts := final * sum(desk.annotation(each).conflict for each in instances):
            words.append(tr("Still in conflict, so without a new label: {n:,}.", n=conflicts))
        in_bulk = count_in_bulk(project, instances) if final else 0
        return cls(" ".join(words), len(instances), in_bulk, shown, name)


def _changes(
    desk: Desk, options: ExportOptions, instances: Sequence[Instance], *, predicted: bool
) -> tuple[list[Change], list[str]]:
    labels = None
    if predicted:
        labels = {e.id: said.label for e in instances if (said := desk.evidence.prediction(e))}
        if len(labels) < len(instances):
            return [], [tr("The changes can be listed once the model has predicted them all.")]
    every = changes(desk.project, options, labels)
    shown = [each for each in every if not desk.hides(desk.project.all_instances[each.id])]
    words = [tr("Labels changed against the source: {n:,}.", n=sum(bool(e.new) for e in every))]
    if edits := sum(bool(each.edit) for each in every):
        words.append(tr("Mended, marked or rejected: {n:,}.", n=edits))
    if hidden := len(every) - len(shown):
        words.append(tr("Blind for you, so not listed: {n:,}.", n=hidden))
    return shown, words
