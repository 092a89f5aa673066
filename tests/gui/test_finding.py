import threading

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest

from pie_annotator.gui.editing.edit_dialogs import MarkDialog, RewriteDialog
from pie_annotator.gui.editing.idiom_dialogs import AddIdiomsDialog, EditIdiomDialog
from pie_annotator.gui.widgets.waiting import Waiting
from pie_annotator.workflows.finding import editing
from pie_annotator.workflows.system.preferences import Preferences
from tests.documents import PICTURE, pdf, printed
from tests.samples import FIRE, LITERAL, TEXT, WATER, wordnet_text, write


@pytest.fixture
def seeker(newcomer, empty):
    """In Find, with two idioms and a pasted text."""
    Preferences(annotator="first").save()
    user = newcomer.start(empty.path)
    user.press("Ctrl+4", "Return")
    dialog = user.dialog(AddIdiomsDialog)
    dialog.text.setPlainText(f"{WATER} = <b>to fail</b>\nHals\n{FIRE}")
    user.until(dialog.proceed.isEnabled)
    assert dialog.understood.texts[0][1].startswith("Not understood: it needs two words")
    user.click(dialog.proceed)
    user.activate()
    user.views.find_.form.pasted.setPlainText(TEXT)
    return user


def search(user):
    view = user.views.find_
    user.click(view.form.search)
    user.until(view.finds.isVisible)
    user.activate()
    return view.finds


def marked(user):
    return editing.marked(user.view.scene.instance)


def point_at(view, index):
    """In a view that does not scroll."""
    box = view.placed.words[index].box
    spare = (view.viewport().height() - view.placed.height) / 2
    return (box.center() + QPointF(0, spare)).toPoint()


def answer(user, dialog, *keys):
    dialog.activateWindow()
    user.until(dialog.isActiveWindow)
    user.press(*keys, "Return")
    user.activate()


def test_finds_reach_annotate_with_gloss_and_prediction(seeker):
    finds = search(seeker)
    assert (len(finds.table.rows), finds.place.text()) == (2, f"{WATER}  ·  pasted text, line 2")
    seeker.press("Space")
    assert finds.add.text() == "Add 1 instance"
    seeker.click(finds.add)
    assert seeker.message() == "Added 1 instance."
    assert (seeker.views.name, marked(seeker)) == ("annotate", "Der Ball [fiel] [ins] [Wasser].")
    assert seeker.view.card.gloss.text() == "<b>to fail</b>"
    seeker.wait_for_evidence()
    seeker.press("Ctrl+Z")
    assert (seeker.view.scene, seeker.project.instances) == (None, {})
    seeker.press("Ctrl+Shift+Z")
    assert seeker.shown == "pasted text:5"


def test_what_the_search_misses_is_marked_in_the_pasted_text(seeker):
    form = seeker.views.find_.form
    form.pasted.setPlainText("Es goss. Ein Reinfall, z.B. ins Nass!")
    seeker.click(form.by_hand)
    dialog = seeker.dialog(MarkDialog)
    for index in (4, 7, 8):
        dialog.picker.toggle(index)
    answer(seeker, dialog)
    seeker.press("Ctrl+1")
    assert marked(seeker) == "Ein [Reinfall], z.B. [ins] [Nass]!"
    assert seeker.view.card.idiom.text() == WATER


def test_the_preview_samples_and_knows_what_is_added(seeker):
    finds = search(seeker)
    finds.sample.setValue(1)
    seeker.until(finds.add.isEnabled)
    seeker.click(finds.add)
    seeker.message()
    seeker.press("Ctrl+4")
    assert not finds.add.isEnabled()
    finds.sample.setValue(0)
    seeker.until(finds.add.isEnabled)
    assert finds.add.text() == "Add 1 instance"


def test_a_dropped_document_is_searched_and_its_page_is_shown(seeker, tmp_path):
    form = seeker.views.find_.form
    form.pasted.clear()
    seeker.drop(write(tmp_path / "a.pdf", pdf(PICTURE, printed("Das Fest fiel ins Wasser."))))
    seeker.until(form.files.count)
    assert search(seeker).place.text() == f"{WATER}  ·  a.pdf, page 2"


def test_an_empty_result_and_a_binary_file_say_why(seeker, tmp_path):
    form = seeker.views.find_.form
    form.pasted.setPlainText("Es regnet.")
    seeker.click(form.search)
    assert "none has all the words" in seeker.message()
    seeker.drop(write(tmp_path / "scan.pdf", b"%PDF-1.7"))
    seeker.until(form.files.count)
    seeker.click(form.search)
    assert "scan.pdf: the file is damaged" in seeker.message()


def test_cancel_keeps_the_project_as_it_was(seeker, models, monkeypatch):
    def forever(texts, waiting):
        while not threading.Event().wait(0.01):
            waiting()

    monkeypatch.setattr(models, "tokenise", forever)
    before = seeker.project.path.read_bytes()
    seeker.click(seeker.views.find_.form.search)
    seeker.dialog(Waiting).reject()
    assert not seeker.views.find_.tabs.isTabEnabled(1)
    assert seeker.project.path.read_bytes() == before


def test_a_variant_is_switched_off_or_rewritten_and_labelled(seeker, tmp_path):
    form = seeker.views.find_.form
    form.variants.setChecked(True)
    seeker.will_pick(write(tmp_path / "nouns.xml", wordnet_text()))
    seeker.choose(form.wordnet, "another")
    finds = search(seeker)
    water, fire = (finds.groups.topLevelItem(number) for number in (1, 2))
    water.setCheckState(0, Qt.CheckState.Unchecked)
    seeker.until(lambda: water.text(2) == "0")
    assert [fire.child(0).text(column) for column in range(3)] == ["mit Flamme spielen", "1", "1"]
    fire.child(0).setCheckState(0, Qt.CheckState.Unchecked)
    seeker.until(lambda: fire.text(2) == "0")
    assert not finds.add.isEnabled()
    fire.child(0).setCheckState(0, Qt.CheckState.Checked)
    seeker.until(finds.add.isEnabled)
    seeker.click(finds.add)
    seeker.message()
    assert "“mit Flamme spielen”" in seeker.view.card.warning.text()
    seeker.press("1")
    dialog = seeker.dialog(RewriteDialog)
    assert dialog.outcome.text() == "spielen mit dem Feuer"
    answer(seeker, dialog)
    (instance,) = seeker.project.instances.values()
    assert editing.marked(instance) == "Kinder [spielen] [mit] [dem] [Feuer]."
    assert seeker.project.annotations[instance.id].label is LITERAL


def test_one_key_rejects_and_undo_returns(user):
    user.press("X")
    assert (user.shown, user.view.idioms.progress("")[1]) == ("s1", 23)
    user.press("Ctrl+Z")
    assert (user.shown, user.view.idioms.progress("")[1]) == ("s0", 24)
    user.press("X")
    user.choose(user.view.queue, "rejected")
    assert user.view.card.warning.text().startswith("Rejected")
    user.press("X")
    assert len(user.project.instances) == 24


def test_components_are_mended_by_clicks(user):
    sentence = user.view.card.sentence
    QTest.mouseDClick(sentence.viewport(), Qt.MouseButton.LeftButton, pos=point_at(sentence, 5))
    dialog = user.dialog(MarkDialog)
    user.click(dialog.picker.viewport(), point_at(dialog.picker, 8))
    answer(user, dialog)
    assert marked(user) == "Der [Stein] N0 [fiel] ins [Wasser]."
    user.wait_for_evidence()
    user.press("2", "Ctrl+Z", "Ctrl+Z")
    assert marked(user) == "Der Stein N0 [fiel] [ins] [Wasser]."


def test_undoing_a_mend_brings_the_prediction_for_those_words_back(user):
    user.wait_for_evidence()
    before = user.view.scene
    editing.mend(user.view.annotator, before.instance.id, [1, 2], WATER)
    user.view.show_changes()
    user.wait_for_evidence()
    user.press("Ctrl+Z")
    user.wait_for_evidence()
    assert user.view.scene == before


def test_a_new_instance_is_marked_by_keys_and_labelled_next(user):
    user.press("A")
    dialog = user.dialog(MarkDialog)
    answer(user, dialog, "Left", "Left", "Space", "Left", "Space")
    assert (marked(user), user.view.card.idiom.text()) == ("Es [war] [spät].", "spät sein")
    user.press("1")
    assert marked(user) == "Der Stein N0 [fiel] [ins] [Wasser]."
    user.press("Ctrl+Z", "Ctrl+Z")
    assert (len(user.project.instances), len(user.rows)) == (24, 8)
    assert user.view.scene.instance.idiom != "spät sein"


def test_a_name_that_the_user_has_typed_stays_while_words_are_marked(user):
    user.press("A")
    dialog = user.dialog(MarkDialog)
    dialog.idiom.setEditText("zu spät sein")
    answer(user, dialog, "Left", "Left", "Space", "Left", "Space")
    assert user.view.card.idiom.text() == "zu spät sein"


def test_idioms_are_merged_in_find_and_undone_there(user):
    user.press("Ctrl+4")
    table = user.views.find_.form.idioms
    table.list.setCurrentItem(table.list.topLevelItem(0))
    user.click(table.edit)
    dialog = user.dialog(EditIdiomDialog)
    dialog.activateWindow()
    user.until(dialog.isActiveWindow)
    user.type(WATER)
    assert dialog.proceed.text() == "Merge"
    user.click(dialog.proceed)
    assert [each.name for each in table.ticked] == [WATER]
    user.activate()
    user.views.find_.form.pasted.setFocus()
    user.press("Ctrl+Z")
    assert (user.views.name, len(table.ticked)) == ("find", 2)


def test_an_empty_project_is_offered_its_texts_language_and_keeps_the_text(seeker):
    text = "He finally spilled the beans about the merger, and nobody was surprised at all."
    seeker.views.find_.form.pasted.setPlainText(text)
    seeker.click(seeker.views.find_.form.search)
    page = seeker.window.page
    assert "seems to be in English" in seeker.message("Change to English")
    seeker.until(lambda: seeker.window.page is not page)
    form = seeker.views.find_.form
    assert (seeker.project.language.code, form.language.value) == ("en", "en")
    assert (form.isVisible(), form.pasted.toPlainText()) == (True, text)
    seeker.choose(form.language, "it")
    seeker.until(lambda: seeker.views.find_.form is not form)
    assert seeker.project.language.code == "it"


def test_an_idiom_is_proposed_after_a_placeholder_and_not_added_twice(seeker):
    seeker.click(seeker.views.find_.form.idioms.add)
    dialog = seeker.dialog(AddIdiomsDialog)
    dialog.text.setPlainText("jemandem ins Wasser fallen")
    seeker.until(lambda: f"already, as “{WATER}”" in dialog.outcome.text())
    dialog.text.clear()
    QTest.keyClicks(dialog.text, "jemandem den Kopf wa")
    assert dialog.text.completer.currentCompletion() == "den Kopf waschen"
    dialog.text.proposals.hide()
    dialog.reject()
