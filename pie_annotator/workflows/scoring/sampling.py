"""Fair samples: drawing dev and test at random, and telling when labels are not one."""

from collections.abc import Iterable
from typing import Protocol

from pie_annotator.domain import Origin, Split
from pie_annotator.errors import PieError
from pie_annotator.i18n import count, tr
from pie_annotator.stats.seeded_random import lots
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project

SELECTED_SAMPLE = tr(
    "The model had a say in which of these instances were labelled, so they are a "
    "selected sample, and their rates and scores do not hold for the corpus."
)


class Labelled(Protocol):
    """This is an annotation, or a count of instances that are alike."""

    @property
    def origin(self) -> str | None: ...

    @property
    def selected(self) -> bool: ...


def is_selected_sample(population: Iterable[Labelled], *, bulk_counts: bool = False) -> bool:
    """Tell whether a model picked some of the labelled instances while others lack a label.

    Once everything is labelled, the order no longer matters.
    """
    selected = incomplete = False
    for each in population:
        unlabelled = each.origin is None or (each.origin == Origin.BULK and not bulk_counts)
        selected = selected or each.selected
        incomplete = incomplete or unlabelled
    return bool(selected and incomplete)


def drawable(project: Project) -> list[int]:
    """Return the positions of the instances that a draw may take.

    Labelled ones are included, or what the model picked first would be missing from the draw.
    """
    rest = """FROM items WHERE standing = 'present' AND NOT broken
        AND ifnull(split, 'train') = 'train'"""
    return list(project.index.numbers(["n"], rest)[0].tolist())


def draw(annotator: Annotator, *, dev: int, test: int) -> None:
    """Add that many random instances to dev and to test, as one step to undo."""
    project = annotator.project
    project.refresh()
    lot = lots("draw", project.settings.seed)
    pool = sorted((each.id for each in project.instances_at(drawable(project))), key=lot)
    if not dev + test:
        raise PieError(tr("Both sets are empty. Give at least one of them a size."))
    if dev + test >= len(pool):
        raise PieError(
            tr(
                "With {instances} to draw from, that would leave none to train on. Choose "
                "smaller sets.",
                instances=count(len(pool), tr("instance"), tr("instances")),
            )
        )
    splits = [Split.DEV] * dev + [Split.TEST] * test
    annotator.hold_out(dict(zip(pool, splits, strict=False)))
