import os
import shutil
import time
from datetime import UTC, datetime, timedelta

import pytest

from pie_annotator.errors import ReplacedProjectError, StorageError
from pie_annotator.store.backups import Backups, Occasion
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.backups import backups_of
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.recovery import restoring
from tests.cli.running import run
from tests.samples import LITERAL, add, corpus_text, damage, write
from tests.teams import copy, label


def age(backup, **span):
    stamp = f"{datetime.now(UTC) - timedelta(**span):%Y-%m-%dT%H-%M-%S.%fZ}"
    os.utime(backup.path, (0, time.time() - timedelta(**span).total_seconds()))
    backup.path.rename(backup.path.with_name(f"{stamp} {backup.occasion}.pie"))


def test_backups_thin_out_with_age(project):
    backups = project.backups
    age(backups.make(Occasion.MIGRATION), days=400)
    for days in (*range(300, 0, -20), *range(9, 0, -1)):
        age(backups.make(Occasion.AUTOMATIC), days=days)
    latest = [backups.make(Occasion.AUTOMATIC) for _ in range(8)][::-1]
    kept = backups.all()
    days = [round((datetime.now(UTC) - each.time) / timedelta(1)) for each in kept]
    assert kept[:5] == latest[:5]
    assert days[5:11] == [1, 2, 3, 4, 5, 6]
    assert (len(kept), days[-1]) in ((17, 400), (16, 400))
    assert 100 <= days[-2] <= 160


def test_one_is_due_after_new_instances_or_ten_minutes_of_work(project, first, ids, tmp_path):
    def made():
        return project.schedule.follow()

    assert made()
    first.judge(ids[0], LITERAL)
    assert not made()
    age(project.backups.all()[0], minutes=11)
    assert [made(), made()] == [True, False]
    add(project, write(tmp_path / "more.tsv", corpus_text(2, start=100)))
    assert made()


def test_a_command_that_changes_a_project_backs_it_up(project):
    run("status", project.path)
    assert project.backups.all() == []
    run("label", project.path, "s0", "literal")
    assert [(e.summary().instances, e.count_labels()) for e in project.backups.all()] == [(24, 1)]


def test_damage_never_becomes_a_backup(project):
    good = project.backups.make(Occasion.AUTOMATIC)
    damage(project.path, "pages")
    with pytest.raises(StorageError, match="damaged"):
        project.backups.make(Occasion.AUTOMATIC)
    assert list(project.backups.folder.glob("*.p*")) == [good.path]


def test_a_repair_passes_over_a_damaged_backup(project, first, ids):
    good = project.backups.make(Occasion.AUTOMATIC)
    first.judge(ids[0], LITERAL)
    damage(project.backups.make(Occasion.AUTOMATIC).path, "pages")
    first.judge(ids[1], LITERAL)
    project.close()
    repair = restoring.repair(damage(project.path, "cut"))
    assert (repair.backup, repair.recovered, repair.lost) == (good, 2, 0)
    with Project.open(project.path) as repaired:
        assert [repaired.annotations[id].label for id in ids[:3]] == [LITERAL, LITERAL, None]


def test_a_repair_without_a_sound_backup_changes_nothing(project):
    damage(project.backups.make(Occasion.AUTOMATIC).path, "cut")
    damaged = damage(project.path, "pages").read_bytes()
    with pytest.raises(StorageError, match="none of these backups"):
        restoring.repair(project.path)
    assert (project.path.read_bytes(), len(backups_of(project.path).all())) == (damaged, 1)


def test_backups_go_on_after_the_clock_is_put_back(project, first, ids):
    age(project.backups.make(Occasion.AUTOMATIC), days=-300)
    first.judge(ids[0], LITERAL)
    assert [project.schedule.follow(), project.schedule.follow()] == [True, False]
    assert project.backups.all()[0].count_labels() == 1


def test_a_label_given_during_a_restore_is_in_its_backup(project, first, ids, monkeypatch):
    backup, make = project.backups.make(Occasion.AUTOMATIC), Backups.make

    def make_and_label(*arguments):
        make(*arguments)
        if not project.events:
            first.judge(ids[0], LITERAL)

    monkeypatch.setattr(Backups, "make", make_and_label)
    restoring.restore_backup(project.path, backup)
    assert [each.count_labels() for each in project.backups.all()[:2]] == [0, 1]
    with pytest.raises(ReplacedProjectError):
        first.judge(ids[1], LITERAL)


def test_undo_goes_on_after_a_repair_and_a_sound_project_is_left_alone(project, first, ids):
    first.judge(ids[0], LITERAL)
    project.backups.make(Occasion.AUTOMATIC)
    first.judge(ids[1], LITERAL)
    project.close()
    restoring.repair(damage(project.path, "pages"))
    assert restoring.repair(project.path) is None
    with Project.open(project.path) as repaired:
        assert [each.instance_id for each in Annotator(repaired, "first").undo()] == [ids[1]]


def test_a_copy_with_as_many_commits_is_noticed(project, first, ids):
    other = label(copy(project, "other"), {"s5": LITERAL}, "second")
    first.judge(ids[0], LITERAL)
    project.refresh()
    time.sleep(0.02)
    shutil.copyfile(other, project.path)
    with pytest.raises(ReplacedProjectError):
        first.judge(ids[1], LITERAL)


def test_damage_is_found_where_no_backup_can_be_made(project):
    shutil.rmtree(project.backups.folder)
    write(project.backups.folder, "a file in the way")
    with pytest.raises(StorageError, match="no backup could be made"):
        project.backups.make(Occasion.AUTOMATIC)
    project.backups.check()
    damage(project.path, "pages")
    with pytest.raises(StorageError, match="damaged"):
        project.backups.check()
