"""Where a team's work stands: what is left to settle, and what to do next."""

from collections.abc import Callable, Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from pie_annotator.domain import Annotation, Instance, Standing
from pie_annotator.wording import count, tr
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.selection import Picked, Selection, select
from pie_annotator.workflows.settling import majorities
from pie_annotator.workflows.team import Team


class Point(NamedTuple):
    title: str
    size: int
    selection: Selection


def to_settle(desk: Desk) -> list[Point]:
    """The conflicts come first."""
    project = desk.project

    def queue(title: str, name: str) -> Point:
        return Point(title, len(select(desk, Selection(name))), Selection(name))

    def picked(title: str, ids: Sequence[str], name: str = "all") -> Point:
        return Point(title, len(ids), Selection(name, picked=Picked(title, dict.fromkeys(ids, ""))))

    conflicts = select(desk, Selection("conflicts"))
    clear = majorities(project, conflicts)
    rejected = project.with_standing(Standing.REJECTED)

    def marked(mark: Callable[[Annotation], bool], among: Iterable[Instance]) -> list[str]:
        return [e.id for e in among if mark(project.annotations[e.id]) and not desk.hides(e)]

    present = project.instances.values()
    return [
        Point(tr("In conflict"), len(conflicts), Selection("conflicts")),
        picked(tr("Of these, with a clear majority"), list(clear), "conflicts"),
        picked(tr("Mended in different ways"), marked(attrgetter("disputed"), present)),
        picked(
            tr("Rejected by one, labelled by another"),
            marked(attrgetter("contested"), rejected),
            "rejected",
        ),
        queue(tr("Settled"), "settled"),
        picked(tr("Settled, but a later label differs"), marked(attrgetter("challenged"), present)),
        queue(tr("Imported votes differ"), "votes"),
    ]


def next_step(desk: Desk, team: Team) -> str:
    project = desk.project
    if assignment := project.settings.assignment:
        done = sum(map(desk.answered, project.instances.values()))
        return tr(
            "This file was handed to {name}, who has labelled {done:,} of its {instances}. "
            "Close the project, and send {file} back. You can do that as often as you like.",
            name=assignment.annotator,
            done=done,
            instances=count(len(project.instances), tr("instance"), tr("instances")),
            file=project.path.name,
        )
    if not project.instances:
        return tr("This project is empty. Import a corpus or use Find, and then hand it out here.")
    waiting = any(map(team.awaited, team.handed))
    if not waiting and any(each.conflict for each in project.present_annotations()):
        return tr(
            "Look at the agreement, and then adjudicate the conflicts or settle the majorities."
        )
    if team.handouts and not waiting:
        return tr(
            "Everything is back, and nothing is in conflict. Export the corpus with its sheet."
        )
    if not team.handouts:
        return tr(
            "Hand out makes a file for each annotator. When the files come back, drop them on "
            "this window. Then look at the agreement, adjudicate the conflicts, and export."
        )
    return tr("When files come back, drop them on this window. A file can be merged again later.")
