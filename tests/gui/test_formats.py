"""Tables and English, through the window."""

import pandas as pd
from PySide6.QtTest import QTest

from pie_annotator.gui.files.export_dialog import ExportDialog
from pie_annotator.gui.files.preview_dialog import PreviewDialog
from pie_annotator.gui.window.settings_dialog import SettingsDialog
from pie_annotator.workflows.importing.preview import Role, Use
from pie_annotator.workflows.system.preferences import Preferences
from tests.cli.test_formats import english
from tests.cli.test_languages import MIXED
from tests.formats.test_sheets import ROWS, plain
from tests.samples import (
    CASES,
    FIGURATIVE,
    LITERAL,
    WATER,
    add,
    as_csv,
    as_workbook,
    exported,
    fill_in,
    write,
)


def pick(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


def test_the_preview_asks_until_a_table_is_understood(user, tmp_path):
    rows = [
        [f"t{row[0]}", row[1], plain(row[2]), row[0] % 2, "Das ist eine Anmerkung."] for row in ROWS
    ]
    table = [
        ["Nr", "Wendung", "Stelle & <i>", "Lesart", "X"],
        *rows,
        ["t4", WATER, "Es regnet.", 0],
    ]
    user.drop(write(tmp_path / "a.xlsx", as_workbook({"A": table})))
    dialog = user.dialog(PreviewDialog)
    assert dialog.verdict.text().count("Stelle & <i>, Lesart, X. Choose one.")
    pick(dialog.table.uses["Stelle & <i>"], Role.TEXT)
    user.until(lambda: "corpora disagree" in dialog.verdict.text())
    pick(dialog.labels.values["0"], "literal")
    pick(dialog.labels.values["1"], "figurative")
    user.until(lambda: "cannot be read" in dialog.verdict.text())
    assert dialog.examples.texts[1][-2:] == [
        "Dr. Öz ist gestern [ins] [Wasser] [gefallen].",
        "literal",
    ]
    assert (dialog.bad_rows.texts[0][1], dialog.proceed.isEnabled()) == ("5", False)
    dialog.skip.click()
    user.click(dialog.proceed)
    assert "Left out: 1 bad row." in user.message()
    assert [user.annotation(id).label for id in ("t1", "t2")] == [FIGURATIVE, LITERAL]


def test_the_preview_offers_the_encoding_of_a_file_that_is_not_unicode(user, tmp_path):
    table = [["idiom", "text"], [WATER, "Der Schlüssel fiel ins Wasser."]]
    user.drop(write(tmp_path / "a.csv", as_csv(table, encoding="cp1252")))
    dialog = user.dialog(PreviewDialog)
    assert dialog.encoding.isVisible()
    pick(dialog.encoding, "cp1251")
    user.until(lambda: dialog.examples.texts[0][2].startswith("Der Schlьssel"))
    dialog.reject()


def test_a_concordance_needs_its_idiom_and_one_click(user):
    user.drop(CASES / "dwds-kwic.csv")
    dialog = user.dialog(PreviewDialog)
    uses = [each.currentText() for each in dialog.table.uses.values()]
    assert uses == ["Id", *["Metadata"] * 3, "Left context", "Hit", "Right context"]
    assert (dialog.table.item(2, 5).text(), dialog.proceed.isEnabled()) == ("Wasser", True)
    dialog.idiom.setFocus()
    QTest.keyClicks(dialog.idiom, WATER)
    dialog.idiom.editingFinished.emit()
    user.until(lambda: dialog.examples.texts[1][1] == WATER)
    pick(dialog.labels.values["*"], "literal")
    user.until(lambda: dialog.examples.texts[1][3] == "literal")
    user.click(dialog.proceed)
    assert "Added 4 instances" in user.message()


def test_a_column_of_someones_labels_can_be_left_as_metadata(user, tmp_path):
    rows = [["idiom", "text", "A", "B", "C"], [WATER, "Es fiel ins Wasser.", "lit", "lit", "fig"]]
    user.drop(write(tmp_path / "a.xlsx", as_workbook({"A": rows})))
    dialog = user.dialog(PreviewDialog)
    assert dialog.table.uses["C"].value is Use.PERSON
    pick(dialog.table.uses["C"], Use.METADATA)
    user.until(lambda: dialog.examples.texts[0][3] == "literal")
    user.click(dialog.proceed)
    assert "the labels by A, B: 2." in user.message()


def test_a_workbook_goes_to_a_colleague_and_comes_back(user, tmp_path):
    user.will_pick(out := tmp_path / "out.xlsx")
    user.menu("export")
    dialog = user.dialog(ExportDialog)
    dialog.format.choose("xlsx")
    dialog.only.choose("unlabelled")
    dialog.with_predictions.click()
    user.click(dialog.proceed)
    assert "Exported 8 instances" in user.message()
    assert pd.read_excel(out)["mat_verb_relation"].notna().all()
    user.drop(fill_in(out, {"s3": {"label": "literal"}}))
    preview = user.dialog(PreviewDialog)
    assert (preview.author.isVisible(), preview.author.text()) == (True, "Second")
    preview.author.setText("Third")
    user.click(preview.proceed)
    assert "1 label and 0 comments, saved under the name “Third”" in user.message()
    assert user.annotation("s3").judgements[0].annotator == "Third"


def test_an_empty_project_takes_the_language_of_its_first_corpus(newcomer, empty, tmp_path):
    Preferences(annotator="first").save()
    empty.change_settings(retrain_after=0)
    user = newcomer.start(empty.path)
    page = user.window.page
    user.drop(write(tmp_path / "a.jsonl", english()))
    assert "language is now English" in user.message()
    user.until(
        lambda: (
            user.window.page not in (None, page) and "starter model" in user.status.standing.text()
        )
    )
    user.activate()
    user.menu("models")
    user.press("Ctrl+R")
    user.until(lambda: len(user.views.models.runs.table.texts) == 2)
    page = user.window.page
    user.menu("settings")
    dialog = user.dialog(SettingsDialog)
    dialog.language.choose("de")
    user.click(dialog.proceed)
    user.until(
        lambda: user.window.page is not page and "starter model" in user.status.standing.text()
    )


def test_the_preview_offers_one_language_of_a_mixed_file(newcomer, empty, tmp_path):
    Preferences(annotator="first").save()
    user = newcomer.start(empty.path)
    page = user.window.page
    user.drop(write(tmp_path / "mixed.csv", MIXED))
    dialog = user.dialog(PreviewDialog)
    assert dialog.language.currentText() == "Italian"
    assert "one language at a time," in dialog.verdict.text()
    pick(dialog.only, "tr")
    user.until(lambda: dialog.language.value == "tr" and dialog.proceed.isEnabled())
    assert len(dialog.examples.texts) == 2
    user.click(dialog.proceed)
    assert "language is now Turkish" in user.message()
    user.until(lambda: user.window.page not in (None, page))
    background = user.window.page.background
    user.until(lambda: not background.evidence.lacking("predicted"))
    assert (background.parsing.stage, background.parsing.problem) == ("", "")


def test_a_table_under_a_name_that_has_labels_asks_who_it_is(user, project, ids, tmp_path):
    exported(project, "to-label.xlsx")
    table = tmp_path / "to-label.xlsx"
    add(project, fill_in(table, {"s0": {"label": "literal"}}, saved_by=None))
    user.drop(fill_in(table, {"s0": {"label": "both"}}, saved_by=None))
    dialog = user.dialog(PreviewDialog)
    assert "Who has filled this in?" in dialog.verdict.text()
    assert (dialog.author.text(), dialog.proceed.isEnabled()) == ("", False)
    dialog.author.setText("B")
    user.click(dialog.proceed)
    assert "under the name “B”" in user.message()
    assert user.annotation("s0").conflict


def test_the_window_says_why_a_foreign_text_has_no_prediction(user):
    user.drop(CASES / "french.csv")
    user.click(user.dialog(PreviewDialog).proceed)
    assert "4 instances are in French" in user.message()
    user.view.worklist.go_to(list(user.project.instances)[-1])
    user.view.navigate(lambda: None)
    assert "This text is in French" in user.view.card.warning.text()
    assert user.view.scene.prediction is None
