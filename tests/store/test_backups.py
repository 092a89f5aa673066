from datetime import UTC, datetime, timedelta

import pytest

from pie_annotator.errors import StorageError
from pie_annotator.store.backups import Occasion
from pie_annotator.workflows import restoring
from pie_annotator.workflows.backups import back_up_if_due, backups_of
from pie_annotator.workflows.project import Project
from tests.cli.running import run
from tests.samples import LITERAL, add, corpus_text, damage, write


def age(backup, **span):
    stamp = f"{datetime.now(UTC) - timedelta(**span):%Y-%m-%dT%H-%M-%S.%fZ}"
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
        return back_up_if_due(project.backups, len(project.originals))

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
    assert [each.counts() for each in project.backups.all()] == [(24, 1)]


def test_damage_never_becomes_a_backup(project):
    good = project.backups.make(Occasion.AUTOMATIC)
    damage(project.path, "pages")
    with pytest.raises(StorageError, match="damaged"):
        project.backups.make(Occasion.AUTOMATIC)
    assert list(project.backups.folder.iterdir()) == [good.path]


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
