from itertools import combinations

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from pie_annotator.domain import Arc, Mat, Relation
from pie_annotator.gui.sentence.layout import Fonts, lay_out
from pie_annotator.gui.widgets import theme
from pie_annotator.gui.widgets.basic import Line
from tests.samples import FEAST, KONVENS, colf_block, instance, write


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(colour):
        parts = colour.getRgbF()[:3]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    return max(luminance(one) / luminance(other), luminance(other) / luminance(one))


@pytest.mark.parametrize("colours", [theme.LIGHT, theme.DARK], ids=["light", "dark"])
def test_text_is_readable_at_every_weight(colours):
    shades = (colours.attention(n / 100, measured=e) for n in range(101) for e in (False, True))
    assert min(contrast(colours.ink, shade) for shade in shades) >= 4.5
    inks = [colours.dim, colours.arc, *colours.labels.values()]
    assert min(contrast(ink, colours.paper) for ink in inks) >= 4.5


def test_the_prediction_is_painted_and_spelled_out(user):
    user.wait_for_evidence()
    card, scene = user.view.card, user.view.scene
    assert card.evidence.prediction.text().startswith(scene.prediction.label)
    assert f"weight {scene.mat.weight:.2f}" in card.evidence.mat.text()
    assert "(sb)" in card.evidence.to_verb.text()
    assert {stroke.arc for stroke in card.sentence.placed.strokes if stroke.to_verb} == set(
        scene.mat.verb_relation.path
    )
    image = card.sentence.viewport().grab().toImage()
    painted = {image.pixel(x, y) for x in range(0, 400, 2) for y in range(0, image.height(), 2)}
    assert theme.colours(card).attention(scene.mat.weight).rgb() in painted


def test_no_text_or_button_covers_another_on_a_small_screen(user):
    user.window.showNormal()
    user.window.resize(1366, 700)
    user.wait_for_evidence()
    parts = [
        part for kind in (Line, QLabel, QPushButton) for part in user.window.findChildren(kind)
    ]
    boxes = [
        QRect(part.mapTo(user.window, QPoint()), part.size()) for part in parts if part.isVisible()
    ]
    assert len(boxes) > 20
    assert all(QRect(0, 0, 1366, 700).contains(box) for box in boxes)
    assert [pair for pair in combinations(boxes, 2) if QRect.intersects(*pair)] == []


def test_a_judgement_keeps_the_prediction_that_was_on_screen(user):
    user.wait_for_evidence()
    scene = user.view.scene
    user.press("1")
    (event,) = user.project.events[scene.instance.id]
    assert event.value["prediction"]["probabilities"] == scene.prediction.by_label
    assert event.value["queue"] == "unlabelled"


def test_a_long_sentence_wraps_and_its_arc_goes_on_in_the_next_line(qapp):
    example = instance("Anfang " + "Wort " * 40 + "*fiel")
    mat = Mat(0, 1, verb_relation=Relation(41, "sb", "", (Arc(41, 0, "sb"),)))
    placed = lay_out(example, mat, Fonts.of(QApplication.font(), 1.8), 400, context=True)
    boxes = [word.box for word in placed.words.values()]
    assert all(box.right() <= 400 for box in boxes)
    assert not any(one.intersects(other) for n, one in enumerate(boxes) for other in boxes[:n])
    feet = {(stroke.left_foot, stroke.right_foot) for stroke in placed.strokes}
    assert feet == {(0, None), (None, 41)}


def test_a_block_with_two_sentences_shows_both(user, tmp_path):
    block = colf_block(1, FEAST, "* * * FIG", text="Morgen beginnt die Ernte.")
    user.drop(write(tmp_path / "a.txt", block))
    assert "Flagged" in user.message()
    user.choose(user.view.queue, "flagged")
    assert user.view.card.warning.isVisible()
    assert "Morgen beginnt die Ernte." in user.view.card.warning.text()
    assert "Fest" in user.view.scene.instance.tokens


def test_markup_in_a_corpus_is_shown_as_text(user, tmp_path):
    markup = "<h1>Luft&amp;</h1>"
    user.drop(write(tmp_path / "a.tsv", KONVENS.replace("Luft holen", markup)))
    user.message()
    user.view.idioms.setCurrentRow(1)
    assert user.view.card.idiom.text() == markup
    for tooltip in (user.view.card.idiom.toolTip(), user.view.idioms.item(1).toolTip()):
        rendered = QTextDocument()
        rendered.setHtml(tooltip)
        assert rendered.toPlainText() == markup
