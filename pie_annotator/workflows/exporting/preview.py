"""What an export would write and change, before anyone has said where to."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from pie_annotator.domain import Label
from pie_annotator.errors import PieError
from pie_annotator.i18n import count, tr
from pie_annotator.workflows.exporting.changes import Change
from pie_annotator.workflows.exporting.files import Files
from pie_annotator.workflows.exporting.labels import Labelling
from pie_annotator.workflows.exporting.names import proposed_name
from pie_annotator.workflows.exporting.scope import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    needs_folder,
)
from pie_annotator.workflows.exporting.writing import count_in_bulk, losses_of, planned_files
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.project.project import Project


@dataclass(frozen=True)
class ExportPreview:
    words: str
    instances: int = 0
    in_bulk: int = 0
    # The changes to instances that are blind for the user are left out.
    changes: Sequence[Change] = ()
    # This is None where several files are written into a folder.
    file_name: str | None = None
    # These sentences say what the format cannot hold.
    losses: Sequence[str] = ()

    @classmethod
    def of(cls, perspective: Perspective, *, options: ExportOptions, predicted: bool) -> Self:
        project = perspective.project
        try:
            instances = chosen_instances(project, options)
        except PieError as error:
            return cls(str(error))
        what, name = count(len(instances), tr("instance"), tr("instances")), None
        if needs_folder(project, options):
            sources = len(chosen_sources(project, options))
            words = [tr("{instances}, as {n} files in a folder.", instances=what, n=sources)]
        else:
            name = proposed_name(project, options, predicted=predicted)
            words = [tr("{instances}, as one file.", instances=what)]
        labels, readable = None, project.for_models(instances)
        if predicted:
            labels = {
                e.id: said.label for e in readable if (said := perspective.evidence.prediction(e))
            }
        labelling, losses = _rehearsed(project, options, labels, name)
        shown: list[Change] = []
        if labels is not None and len(labels) < len(readable):
            about_them = [tr("The changes can be listed once the model has predicted them all.")]
        else:
            shown, about_them = _visible(perspective, labelling.changes())
        words += about_them
        final = not (predicted or options.annotator or options.blank)
        if final and (conflicts := sum(perspective.annotation(e).conflict for e in instances)):
            words.append(tr("Still in conflict, so without a new label: {n:,}.", n=conflicts))
        in_bulk = count_in_bulk(project, instances) if final else 0
        return cls(" ".join(words), len(instances), in_bulk, shown, name, losses)


def _rehearsed(
    project: Project, options: ExportOptions, labels: Mapping[str, Label] | None, name: str | None
) -> tuple[Labelling, list[str]]:
    """Plan the files without making them. Return what they change, and what they cannot hold."""
    labelling = Labelling(project, options, labels)
    if options.side_by_side:
        labelling.compare()
        return labelling, []
    files = planned_files(
        Files(project, options, labelling, None), Path(name or ""), one_file=False
    )
    return labelling, losses_of(files.values())


def _visible(perspective: Perspective, every: Sequence[Change]) -> tuple[list[Change], list[str]]:
    """Return the changes that the user may see, and sentences that count them."""
    shown = [
        each for each in every if not perspective.hides(perspective.project.all_instances[each.id])
    ]
    words = [tr("Labels changed against the source: {n:,}.", n=sum(bool(e.new) for e in every))]
    if edits := sum(bool(each.edit) for each in every):
        words.append(tr("With other changes: {n:,}.", n=edits))
    if hidden := len(every) - len(shown):
        words.append(tr("Hidden until you have labelled them: {n:,}.", n=hidden))
    return shown, words
