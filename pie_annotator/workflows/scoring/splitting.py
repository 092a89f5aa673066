"""Splits a whole project into train, dev and test, as the papers do."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from pie_annotator.domain import HELD_OUT, EventKind, Instance, Split
from pie_annotator.errors import PieError
from pie_annotator.i18n import count, number, term, tr
from pie_annotator.stats.splits import whole_idioms, within_idioms
from pie_annotator.store.events import in_force, strictest_split
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project

# This key marks the draws that the next split replaces.
_WHOLE = "whole"


@dataclass(frozen=True)
class SplitReport:
    sizes: Counter[Split]
    # This counts the instances that keep the split of their file or of a draw.
    kept: int
    awaiting_labels: int
    outdates_models: bool

    def as_json(self) -> dict[str, object]:
        sizes = {str(split): self.sizes[split] for split in Split}
        return {**sizes, "kept": self.kept, "awaiting_labels": self.awaiting_labels}

    def summary(self) -> list[str]:
        lines = [", ".join(f"{number(self.sizes[split])} {term(split)}" for split in Split) + "."]
        if self.kept:
            lines.append(
                tr(
                    "Kept in the split of their file or draw: {instances}.",
                    instances=count(self.kept, tr("instance"), tr("instances")),
                )
            )
        if self.awaiting_labels:
            lines.append(
                tr(
                    "In dev and test, {instances} still to label, in the queue “Dev and test, "
                    "blind”.",
                    instances=count(self.awaiting_labels, tr("instance"), tr("instances")),
                )
            )
        if self.outdates_models:
            lines.append(
                tr("Train again: earlier models are scored only on what they have not seen.")
            )
        return lines


def filed_splits(project: Project, instances: Sequence[Instance]) -> dict[str, Split]:
    """Return the splits that the instances' files give them, by id."""
    return {
        each.id: split
        for each in instances
        if (split := strictest_split(set(map(project.split_of, project.rows[each.id]))))
    }


def split_project(annotator: Annotator, seed: int, *, by_idiom: bool = False) -> SplitReport:
    """Split the project, replacing any earlier split, as one step to undo."""
    project = annotator.project
    with annotator.action() as action:
        instances = list(project.instances.values())
        filed = filed_splits(project, instances)
        drawn = {
            each.id: split
            for each in instances
            if _was_drawn(project, each.id) and (split := project.splits[each.id])
        }
        if by_idiom and drawn:
            raise PieError(
                tr(
                    "Dev or test was drawn at random from all idioms, and a draw stays as it is. "
                    "Undo it, or split within each idiom."
                )
            )
        # A file's own split leaves the shares of the rest alone.
        ours = instances if by_idiom else [each for each in instances if each.id not in filed]
        splits = (whole_idioms if by_idiom else within_idioms)(ours, filed | drawn, seed)
        _check(Counter((filed | splits).values()), by_idiom=by_idiom)
        for id, split in (splits | dict.fromkeys(filed, Split.TRAIN)).items():
            # A file that has come since the last split ends that split's draw.
            if id not in drawn and split is not (project.annotations[id].drawn or Split.TRAIN):
                action.replace(id, EventKind.DRAW, {"split": split, _WHOLE: True})
    awaiting = sum(
        bool(each.drawn and each.awaits_a_person) for each in project.present_annotations()
    )
    sizes = Counter(project.splits[id] or Split.TRAIN for id in project.instances)
    return SplitReport(
        sizes, len(filed | drawn), awaiting, bool(action.events and project.settings.models_added)
    )


def _was_drawn(project: Project, id: str) -> bool:
    """Tell whether it was drawn to be labelled blind. Days of work may rest on such a draw."""
    live = in_force(project.events_of(id)) if project.annotations[id].drawn else ()
    return any(each.kind is EventKind.DRAW and _WHOLE not in each.value for each in live)


def _check(sizes: Counter[Split], *, by_idiom: bool) -> None:
    if sizes[Split.TRAIN] and (all if by_idiom else any)(sizes[split] for split in HELD_OUT):
        return
    needed = tr("three idioms") if by_idiom else tr("four instances")
    raise PieError(
        tr(
            "There is too little to split. It takes at least {needed} whose files name no split. A "
            "file with “train”, “dev” or “test” in its name keeps that split.",
            needed=needed,
        )
    )
