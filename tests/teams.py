"""Handing out, labelling and merging, in a line each."""

import shutil
from contextlib import contextmanager
from dataclasses import replace

from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.team.allocation import Allocation, Pool
from pie_annotator.workflows.team.handing_out import HandoutJob
from pie_annotator.workflows.team.merging import MergeJob
from pie_annotator.workflows.team.received_file import read_received
from tests.samples import named


def hand_out(project, *names, pool=None, **allocation):
    pool = pool or Pool.of(project, project.instances.values(), Selection())
    folder = project.path.parent / "out"
    job = HandoutJob.of(project, pool, Allocation(names, **allocation))
    return [folder / each.file for each in job.save(project, folder, job.build())]


def copy(project, name):
    return shutil.copy(project.path, project.path.with_name(f"{name}.pie"))


@contextmanager
def working(path, name=None):
    with Project.open(path) as project:
        yield Annotator(project, name) if name else Annotator.at_work(project)


def label(path, labels, name=None):
    """By source id."""
    with working(path, name) as person:
        for source_id, each in labels.items():
            person.judge(named(person.project, source_id).id, each)
    return path


def plan(project, *paths, renames=None):
    project.refresh()
    job = MergeJob.of(project)
    return job.plan(read_received(paths, job.ours), renames)


def merge(project, *paths, renames=None):
    return plan(project, *paths, renames=renames).carry_out(project)


def texts(project):
    """Its instances without their source ids, which a hand-out lacks."""
    return {id: replace(each, source_id="") for id, each in project.instances.items()}


def annotation(project, source_id):
    return project.annotations[named(project, source_id).id]
