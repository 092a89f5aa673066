"""Keeps a project's groups of near duplicates where lists can join them."""

from collections import defaultdict
from collections.abc import Mapping

from pie_annotator.domain import Instance, Progress, Standing
from pie_annotator.stats.near_duplicates import Group, find_near_duplicates, occurrence
from pie_annotator.store.index import evidence as stored
from pie_annotator.store.index import reading
from pie_annotator.store.index.database import Database
from pie_annotator.store.index.state import read_state
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.records import Records


def are_current(db: Database) -> bool:
    state = read_state(db)
    return bool(stored.fact(db, "twins") == [state.build, state.instance_changes])


def save_near_duplicates(db: Database, progress: Progress) -> None:
    """Find the near duplicates and save them, unless they are current. That takes long."""
    if are_current(db):
        return
    with db.transaction():
        state, present = read_state(db), reading.positions_with(db, Standing.PRESENT).tolist()
        instances = [record.instance for record in Records(db).each_at(present)]
    positions = {each.id: n for n, each in zip(present, instances, strict=True)}
    groups = find_near_duplicates(instances, progress)
    rows = [
        (n, positions[groups[each.id][0].id], str(occurrence(each)))
        for n, each in zip(present, instances, strict=True)
        if each.id in groups
    ]
    with db.transaction("facts"):
        db.rows("DELETE FROM twins")
        db.put("twins", rows)
        stored.save_fact(db, "twins", [state.build, state.instance_changes])


def all_near_duplicates(project: Project, evidence: Evidence) -> Mapping[str, Group]:
    """Map each id to its group, as `find_near_duplicates` does."""
    positions, leaders = evidence.db.numbers(["n", "leader"], "FROM twins")
    members: defaultdict[int, list[Instance]] = defaultdict(list)
    for leader, each in zip(
        leaders.tolist(), project.instances_at(positions.tolist()), strict=True
    ):
        members[leader].append(each)
    return {each.id: group for group in map(tuple, members.values()) for each in group}
