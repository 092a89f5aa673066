"""What Qt does differently on a Mac, as far as other systems can show it."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QAction, QFileOpenEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QApplication, QMenuBar

from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import Line

Role = QAction.MenuRole
# Qt's Ctrl is the Command key there, and its Meta is the Control key.
THE_SYSTEMS_KEYS = (
    *("Ctrl+H", "Ctrl+Alt+H", "Ctrl+M", "Ctrl+Alt+M", "Ctrl+Tab", "Ctrl+Space", "Ctrl+`"),
    *("Ctrl+?", "Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+Q", "F11"),
)


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(QMenuBar, "isNativeMenuBar", lambda bar: True)
    monkeypatch.setattr(forms, "_LACKS_TITLE_BAR", True)


def entries(user):
    menus = user.window.menuBar().actions()
    for each in menus:
        each.menu().aboutToShow.emit()
    return [*menus, *(e for each in menus for e in each.menu().actions() if not e.isSeparator())]


def entry(user, text):
    return next(each for each in entries(user) if each.text() == text)


def test_qt_is_left_to_guess_no_role_from_a_text(mac, user):
    every = [*entries(user), *user.window.commands.values()]
    assert {each.text(): each.menuRole() for each in every if each.menuRole() != Role.NoRole} == {
        "About PIE Annotator": Role.AboutRole,
        "Settings…": Role.PreferencesRole,
        "Quit": Role.QuitRole,
    }


def test_help_has_its_entries_again_without_being_opened(mac, newcomer, project):
    user = newcomer.start()
    assert not any(each.text().startswith("Shortcuts") for each in entries(user))
    user.window.open_project(project.path)
    help_menu = user.window.menuBar().actions()[-1].menu()
    assert any(each.text().startswith("Shortcuts") for each in help_menu.actions())


def test_no_key_is_the_systems_or_types_a_character_with_option():
    keys = [key for spec in SPECS.values() for key in spec.keys]
    assert set(map(QKeySequence, keys)).isdisjoint(map(QKeySequence, THE_SYSTEMS_KEYS))
    assert [key for key in keys if "Alt" in key or "Meta" in key] == []


def test_the_menu_bar_names_plain_keys_and_leaves_them_to_the_window(mac, user):
    held = [key[0].keyboardModifiers() for each in entries(user) for key in each.shortcuts()]
    assert all(each & Qt.KeyboardModifier.ControlModifier for each in held)
    entry(user, "Literal (1)").trigger()
    user.press("2")
    assert [user.annotation(each).label for each in ("s0", "s1")] == ["literal", "figurative"]
    was_on = (details := entry(user, "Details of the prediction (D)")).isChecked()
    details.trigger()
    assert entry(user, "Details of the prediction (D)").isChecked() is not was_on


def test_a_dialog_without_a_title_bar_shows_its_title(mac, user):
    user.menu("draw")
    dialog = user.dialog(forms.Form)
    assert dialog.windowTitle() in [each.text() for each in dialog.findChildren(Line)]


def test_a_double_clicked_project_opens_once_and_other_words_are_ignored(qapp, newcomer, project):
    def send(path):
        QApplication.sendEvent(qapp, QFileOpenEvent(str(path)))
        QApplication.processEvents()

    user, sent = newcomer.start(), []
    qapp.project_sent.connect(user.window.take_sent_project)
    qapp.project_sent.connect(sent.append)
    send("demo")
    send(project.path)
    user.until(lambda: user.window.page)
    page = user.window.page
    send(project.path)
    qapp.project_sent.disconnect()
    assert (sent, user.window.page) == ([project.path] * 2, page)


def test_a_touchpads_small_steps_add_up_to_a_zoom(user):
    sentence = user.view.card.sentence
    how = (Qt.MouseButton.NoButton, Qt.KeyboardModifier.ControlModifier)
    for _ in range(13):
        where = (QPointF(), QPointF(), QPoint(), QPoint(0, 20))
        sentence.wheelEvent(QWheelEvent(*where, *how, Qt.ScrollPhase.ScrollUpdate, False))
    assert sentence.zoom == 2
