from dataclasses import replace

from PySide6.QtWidgets import QLabel

from pie_annotator.domain import Label, Origin
from pie_annotator.gui.files.export_dialog import ExportDialog
from pie_annotator.gui.models.train_dialog import TrainDialog
from pie_annotator.gui.team.hand_out_dialog import HandOutDialog
from pie_annotator.gui.team.merge_dialogs import MergeDialog, NameClashDialog
from pie_annotator.learning.model_file import read_weights, write_model
from pie_annotator.workflows.models.saved_models import load_model, starter
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences
from tests.samples import COLF, FIGURATIVE, LITERAL, add, corpus_text, read, write
from tests.teams import copy, hand_out, label, merge

# The key that each presses for s0 to s7.
KEYS = {"A": "12211212", "B": "12221212", "C": "11231212"}


def merged(user):
    user.click(user.dialog(MergeDialog).proceed)
    user.activate()


def label_a_handed_file(user, path, keys):
    user.start(path)
    for _ in keys:
        assert user.view.scene.prediction is None
        number = int(user.view.scene.instance.tokens[6].removeprefix("N"))
        if (path.stem, number) == ("study-C", 3):
            user.press("N")
            user.type("<b>a pun</b>")
            user.press("Return")
        user.press(keys[number])
    assert any(f"send {path.name} back" in e.text() for e in user.view.card.findChildren(QLabel))
    user.quit()


def test_the_whole_trip_with_three_annotators(user, project, tmp_path):
    user.menu("hand_out")
    dialog = user.dialog(HandOutDialog)
    dialog.names.setText("A, B; C")
    dialog.pool.setCurrentIndex(1)
    user.until(lambda: dialog.outlook.text().startswith("8 instances in 3 files"))
    user.will_pick(tmp_path / "out")
    user.click(dialog.proceed)
    assert "Handed out blind" in user.message()
    user.quit()

    files = [tmp_path / "out" / f"study-{name}.pie" for name in KEYS]
    for path, keys in zip(files, KEYS.values(), strict=True):
        label_a_handed_file(user, path, keys)

    user.start(project.path)
    user.drop(*files)
    preview = user.dialog(MergeDialog)
    assert "study-C.pie, by C: 8 labels, 1 note." in preview.files.toPlainText()
    assert "In conflict afterwards: 2 instances" in preview.outcome.text()
    assert user.annotation("s0").label is None
    merged(user)
    team = user.views.team
    user.until(lambda: ["A", "8", "0", "8", "8", "0", "0"] in team.people.people.table.texts)

    user.press("Ctrl+K")
    user.until(lambda: team.agreement.pairs.table.texts)
    assert team.agreement.pairs.table.texts[0] == ["A and B", "8", "1", "87.5%", "0.7500", "0.7538"]
    user.click_cell(team.agreement.pairs.table, 0, 2)
    assert user.rows == ["s3"]

    user.menu("settle")
    assert "Settle 1 of 2 conflicts" in user.message("Settle")
    assert user.annotation("s1").label is FIGURATIVE
    assert not user.view.card.buttons["confirm"].isEnabled()
    user.press("Ctrl+Z")
    assert user.annotation("s1").conflict
    user.press("Ctrl+Shift+Z", "Ctrl+J")
    assert user.shown == "s3"
    said = " ".join(user.view.card.opinions.toPlainText().split())
    assert said == "A blind literal B blind figurative C blind both <b>a pun</b>"
    user.press("3")
    settled = user.annotation("s3")
    assert (settled.label, settled.origin) == (Label.BOTH, Origin.ADJUDICATED)

    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    dialog.papers.setChecked(True)
    user.will_pick(tmp_path / "final.tsv")
    user.click(dialog.proceed)
    assert "final-sheet.html" in user.message()
    labels = "".join(each.label[0] for each in read(tmp_path / "final.tsv").rows[:8])
    assert labels == "lffblflf"
    assert "Settled by adjudication" in (tmp_path / "final-sheet.html").read_text("utf-8")
    assert (tmp_path / "final-changes.xlsx").is_file()


def test_a_blind_file_computes_nothing_and_has_no_way_to_a_prediction(newcomer, project, models):
    user = newcomer.start(*hand_out(project, "A"))
    user.press("1", "Backspace", "W", "Ctrl+B", "Ctrl+3", "Ctrl+8", "Ctrl+R")
    assert (user.views.name, user.view.scene.prediction, models.encoded) == ("annotate", None, [])
    assert user.annotation(user.shown).answered_by == {"a"}
    assert Preferences.load().annotator == ""
    user.window.open_project(project.path)
    assert all(user.window.commands[name].isEnabled() for name in ("review", "retrain", "effects"))


def test_an_assisted_file_shows_predictions_and_records_that(newcomer, project):
    project.change_settings(blind_share=0)
    user = newcomer.start(*hand_out(project, "A", blind=False))
    user.wait_for_evidence()
    shown = user.shown
    user.press("1")
    assert [(e.annotator, e.assisted) for e in user.annotation(shown).judgements] == [("A", True)]


def test_a_namesake_is_asked_about_first(user, project, tmp_path, monkeypatch):
    theirs = copy(project, "theirs")
    user.press("1")
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("PIE_CONFIG_DIR", str(tmp_path / "elsewhere"))
        label(theirs, {"s0": FIGURATIVE}, "first")
    user.drop(theirs)
    dialog = user.dialog(NameClashDialog)
    ((same, name),) = dialog.answers.values()
    user.click(dialog.proceed)
    assert "Say whether" in user.message()
    same.choose(False)
    name.setText("other")
    user.click(dialog.proceed)
    merged(user)
    assert user.annotation("s0").answered_by == {"first", "other"}


def test_a_dropped_file_may_be_damaged_or_unrelated(user, project, tmp_path):
    user.drop(write(tmp_path / "cut.pie", project.path.read_bytes()[:20000]))
    assert "damaged" in user.message()
    with Project.create(tmp_path / "other.pie") as other:
        add(other, write(tmp_path / "other.tsv", corpus_text(30, start=500)))
    user.drop(other.path)
    assert "unrelated" in user.message("Open it")
    user.until(lambda: user.project.path == other.path)
    project.refresh()
    assert len(project.instances) == 24


def test_imported_votes_can_be_browsed(newcomer, empty, tmp_path):
    Preferences(annotator="first").save()
    add(empty, write(tmp_path / "colf.txt", COLF))
    user = newcomer.start(empty.path)
    user.press("Ctrl+6")
    user.until(user.views.team.people.open_points.isVisible)
    user.click_cell(user.views.team.people.open_points, 6, 1)
    assert user.rows == ["1"]
    assert "COLF-VID 3 imported\nliteral" in user.view.card.opinions.toPlainText()


def test_team_follows_a_merge_by_a_command(user, project):
    user.press("Ctrl+6")
    files = zip(hand_out(project, "A", "B", limit=24), (LITERAL, FIGURATIVE), strict=True)
    merge(project, *(label(path, {"s0": each}) for path, each in files))
    user.until(lambda: user.views.team.people.open_points.texts[:1] == [["In conflict", "1"]])


def test_training_asks_before_it_fetches_what_a_strangers_model_names(newcomer, project):
    card = replace(starter().card, settings={"encoder": "a/b"})
    load_model(project, write_model(card, read_weights(starter())))
    Preferences(annotator="first").save()
    user = newcomer.start(project.path)
    user.menu("train")
    user.click(user.dialog(TrainDialog).proceed)
    assert "“a/b”, which this computer lacks" in user.message("Cancel")
    assert len(project.file.saved_models()) == 1
