import threading

import pytest

from pie_annotator.domain import no_progress
from pie_annotator.errors import Cancelled, PieError
from pie_annotator.stats.near_duplicates import find_near_duplicates
from pie_annotator.workflows.jobs.processes import in_a_process
from pie_annotator.workflows.jobs.runner import CANCELLED, JobRunner
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import all_near_duplicates, save_near_duplicates
from tests.samples import add, write


def test_a_queue_keeps_its_order_and_holds_up_no_other():
    runner, go_on, order = JobRunner(), threading.Event(), []
    runner.submit(lambda progress: go_on.wait(), "slow")
    dropped, last = (runner.submit(lambda _, n=n: order.append(n), "slow") for n in (1, 2))
    runner.submit(lambda progress: order.append(3)).wait()
    dropped.cancel()
    go_on.set()
    last.wait()
    assert (order, dropped.problem) == ([3, 2], CANCELLED)


def test_running_out_of_memory_is_explained():
    job = JobRunner().submit(lambda progress: bytearray(2**62))
    job.wait()
    assert job.problem.startswith("The computer has run out of memory.")


def test_a_child_process_finds_the_near_duplicates(project, tmp_path):
    text = "Das große Fest der Stadt <b>fiel</b> gestern wegen Regens <b>ins</b> <b>Wasser</b> ."
    add(project, write(tmp_path / "two.tsv", "".join(f"{id}\tx\tNONE\t{text}\n" for id in "ab")))
    evidence = Evidence(project, lasting=True)
    in_a_process(save_near_duplicates, evidence.db, no_progress, "")
    assert project.find("a").id in all_near_duplicates(project, evidence)
    assert all_near_duplicates(project, evidence) == find_near_duplicates(
        list(project.instances.values())
    )


def test_a_child_that_fails_or_is_cancelled_leaves_nothing_running():
    def cancel(stage, done=0, total=0):
        raise Cancelled

    with pytest.raises(PieError, match="Unexpected error: TypeError"):
        in_a_process(max, 1, no_progress, "")
    with pytest.raises(Cancelled):
        in_a_process(max, 1, cancel, "")
