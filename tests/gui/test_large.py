import threading
import time

import pytest
from PySide6.QtCore import QTimer

from pie_annotator.gui.files.export_dialog import ExportDialog
from pie_annotator.gui.widgets.patience import patiently
from pie_annotator.gui.window import loading
from pie_annotator.gui.workbench import workbench
from pie_annotator.workflows.lists import bulk, worklist
from pie_annotator.workflows.lists.selection import arranged
from pie_annotator.workflows.project import project as project_module
from pie_annotator.workflows.system.preferences import Preferences
from tests.samples import FIGURATIVE, LITERAL, execute


@pytest.fixture
def start(newcomer, project, monkeypatch):
    """The samples count as large, and with `loads=False` stay an excerpt until more is needed."""
    Preferences(annotator="first").save()
    monkeypatch.setattr(project_module, "LARGE", 10)
    monkeypatch.setattr(project_module, "EXCERPT", 4)

    def start(*, loads=True):
        monkeypatch.setattr(loading, "_REST_MILLISECONDS", 0 if loads else 600_000)
        return newcomer.start(project.path)

    return start


def test_labels_given_while_loading_are_kept_and_undone(start):
    user = start(loads=False)
    user.press("1", "2")
    assert (user.rows, user.view.position.text()) == (["s0", "s1", "s2", "s3"], "Loading…")
    assert not user.view.filters.isEnabled()
    user.press("Ctrl+Z")
    user.until(user.view.filters.isEnabled)
    assert (user.shown, len(user.project.instances), len(user.rows)) == ("s1", 24, 8)
    assert [user.annotation(id).label for id in ("s0", "s1")] == [LITERAL, None]
    assert user.view.idioms.progress("") == (17, 24)


def test_it_opens_where_the_work_stopped(start):
    user = start()
    user.until(user.view.filters.isEnabled)
    user.press(*["Space"] * 6)
    user.quit()
    assert (start(loads=False).shown, user.project.is_excerpt) == ("s6", True)
    user.press("Ctrl+2")
    user.quit()
    start(loads=False).until(lambda: user.views.name == "review")
    assert not user.project.is_excerpt


def test_it_shows_before_it_is_read_whichever_view_it_was_left_in(start):
    user = start()
    user.press("Ctrl+4")
    path = user.project.path
    user.menu("close")
    user.window.open_project(path)
    assert (user.project.is_excerpt, user.shown) == (True, "s0")
    user.until(lambda: user.views.name == "progress")


def test_a_key_meant_for_the_excerpt_labels_nothing_in_the_view_that_follows(start, monkeypatch):
    monkeypatch.setattr(workbench, "_GLANCE_SECONDS", 600)
    user = start()
    user.press("Ctrl+2")
    user.choose(user.view.queue, "all")
    user.quit()
    start().until(lambda: user.views.name == "review")
    user.press("1")
    assert (user.shown, user.project.events) == ("s0", {})


def test_bulk_accept_is_not_opened_on_an_excerpt(start):
    user = start()
    user.until(user.view.filters.isEnabled)
    user.choose(user.view.queue, bulk.QUEUE)
    user.quit()
    assert (start(loads=False).view.queue.value, user.shown) == ("unlabelled", "s0")


def test_a_search_while_loading_is_no_command(start):
    user = start(loads=False)
    user.press("Ctrl+F", "1", "2", "X")
    assert (user.view.filters.search.text().lower(), user.project.events) == ("12x", {})


def test_keys_pressed_during_a_wait_label_nothing(start, monkeypatch):
    user = start()
    user.until(user.view.filters.isEnabled)
    monkeypatch.setattr(worklist, "arranged", lambda *wish: time.sleep(0.3) or arranged(*wish))
    user.choose(user.view.queue, "all")
    user.press("1")
    assert user.project.events == {}


def test_damage_beyond_the_excerpt_is_noticed(start):
    user = start()
    user.until(user.project.backups.all)
    user.press("2")
    path = user.project.path
    user.quit()
    execute(path, "UPDATE instances SET tokens = 'x' WHERE position = 20")
    assert "is damaged" in start().message("Restore")
    user.message()
    user.until(lambda: len(user.project.instances) == 24)
    assert user.annotation("s0").label is FIGURATIVE


def test_lists_and_the_export_follow_other_programs(start, project, second):
    user = start()
    user.until(lambda: not user.project.is_excerpt)
    second.judge(project.find("s3").id, LITERAL)
    user.until(lambda: "s3" not in user.rows)
    user.menu("export")
    dialog = user.dialog(ExportDialog)
    user.until(dialog.proceed.isEnabled)
    assert [row[0] for row in dialog.changes.texts] == ["s3"]


def test_long_work_has_the_project_to_itself_and_passes_its_error_on(user):
    ticks, timer = [], QTimer(user.window, interval=1)
    timer.timeout.connect(lambda: ticks.append(1))
    timer.start()

    def work():
        time.sleep(0.15)
        raise ValueError(threading.current_thread() is threading.main_thread())

    with pytest.raises(ValueError, match="False"):
        patiently(user.window, "Working", work)
    assert (ticks, timer.isActive()) == ([], True)
