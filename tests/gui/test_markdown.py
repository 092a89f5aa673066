import pytest
from PySide6.QtGui import QFont, QImage, QTextCharFormat, QTextCursor, QTextDocument

from pie_annotator.gui.workbench.panels.markdown import markdown_of
from pie_annotator.workflows.system.paths import resource

OWN = """# Title

1. one ***both*** and `a*b`

2. two [link](https://example.org/a)

    - inner ~~gone~~

> quoted _under_

| a | b |
| --- | --- |
| 1 | *x* |

After it."""


def read(markdown):
    document, features = QTextDocument(), QTextDocument.MarkdownFeature
    document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
    return document


@pytest.mark.parametrize("name", ["guidelines.md", "guidelines.de.md", ""])
def test_a_text_is_the_same_after_saving(qapp, name):
    first = read(resource(name).read_text("utf-8") if name else OWN)
    second = read(markdown_of(first))
    assert second.toPlainText() == first.toPlainText()
    assert markdown_of(second) == markdown_of(first)
    assert markdown_of(first).count("*") >= 8


@pytest.mark.parametrize(
    "typed", ["_x_ *y* a\\b &amp; [z](u)", "1. Mai", "# 3", "- a | b", "> <b>"]
)
def test_what_is_typed_stays_text(qapp, typed):
    document, bold = QTextDocument(), QTextCharFormat()
    bold.setFontWeight(QFont.Weight.Bold)
    cursor = QTextCursor(document)
    cursor.insertText(typed)
    cursor.insertText(" bold ", bold)
    cursor.insertText("end", QTextCharFormat())
    assert markdown_of(document).endswith(" **bold** end")
    assert read(markdown_of(document)).toPlainText() == f"{typed} bold end"


def test_the_guidelines_show_no_picture_from_a_file(user, tmp_path):
    picture = QImage(80, 80, QImage.Format.Format_RGB32)
    picture.fill(0xFF0000)
    picture.save(str(tmp_path / "red.png"))
    user.project.change_settings(guidelines=f"![x]({(tmp_path / 'red.png').as_posix()})")
    user.view.guidelines.reload()
    user.press("G")
    assert user.view.guidelines.editor.grab().toImage().pixel(30, 30) != picture.pixel(0, 0)
