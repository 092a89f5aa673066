import pytest

from pie_annotator.errors import PieError, UnknownFormatError
from tests.samples import BALL, COLF, FEAST, FIGURATIVE, LITERAL, colf_block, read, write

AS_USERS_SAVE_IT = {
    "byte-order mark": COLF.encode("utf-8-sig"),
    "UTF-16": COLF.encode("utf-16"),
    "Windows-1252": COLF.encode("cp1252"),
    "CRLF": COLF.replace("\n", "\r\n"),
    "no blank lines": COLF.replace("\n\n", "\n"),
    "more blank lines": COLF.replace("\n", "\n\n"),
    "header": "ID\tFORM\tLEMMA\tPOS\tA1\tA2\tA3\tFINAL\n" + COLF,
    "other labels": COLF.replace("LIT", "literally").replace("FIG", "idiomatic"),
    "a spreadsheet's empty cells": COLF.replace("\n", "\t\t\t\n"),
}


def test_votes_tags_and_context_judgements_are_kept_beside_the_final_label(tmp_path):
    file = read(write(tmp_path / "a.txt", COLF))
    assert file.source.format == "colf"
    assert [each.components for each in file.instances] == [(2, 3, 4), (2, 4, 5)]
    assert file.instances[0].pos_tags == ("ART", "NN", "VVFIN", "APPRART", "NN", "$.")
    assert file.rows[0].label is FIGURATIVE
    assert file.rows[0].votes == (FIGURATIVE, FIGURATIVE, LITERAL)
    assert file.rows[0].context_judgements == (False, True)


def test_version_1_1_has_no_tags_and_may_repeat_an_id(tmp_path):
    text = "".join(colf_block(7, each, "LIT LIT LIT LIT", tagged=False) for each in (FEAST, BALL))
    one, other = read(write(tmp_path / "a.tsv", text)).instances
    assert one.pos_tags is None
    assert one.source_id == other.source_id == "7"
    assert one.id != other.id


@pytest.mark.parametrize("content", AS_USERS_SAVE_IT.values(), ids=AS_USERS_SAVE_IT)
def test_a_file_as_users_save_it_reads_as_the_clean_one(tmp_path, content):
    clean, saved = read(write(tmp_path / "a.txt", COLF)), read(write(tmp_path / "b", content))
    assert saved.instances == clean.instances
    assert [(r.label, r.votes) for r in saved.rows] == [(r.label, r.votes) for r in clean.rows]


@pytest.mark.parametrize(
    ("text", "differs"),
    [("Morgen beginnt die Ernte im Tal.", True), ("Das Fest fällt ins Wasser.", False)],
)
def test_a_text_line_is_kept_only_if_it_is_another_sentence(tmp_path, text, differs):
    file = read(write(tmp_path / "a.txt", colf_block(1, FEAST, "FIG FIG FIG FIG", text=text)))
    assert file.instances[0].stated_text == (text if differs else None)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("Fest\tfest\tNN", "Fest", 7, "expected 8 columns"),
        ("2\tFest", "5\tFest", 7, "expected token number 2"),
        ("VVFIN\tFIG\tFIG\tLIT\tFIG", "VVFIN\tFIG\tFIG\tLIT\tHM", 8, "'HM' is not a label"),
        ("APPRART\tFIG\tFIG\tLIT\tFIG", "APPRART\tFIG\tFIG\tLIT\tLIT", 9, "the same label"),
        ("FIG\tFIG\tLIT\tFIG", "*\t*\t*\t*", 1, "no token of the block is marked"),
        ("\n\n", "\n\n# sent_id = 9\n", 13, "no token rows"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, old, new, line, cause):
    with pytest.raises(PieError, match=rf"bad\.txt, line {line}: .*{cause}"):
        read(write(tmp_path / "bad.txt", COLF.replace(old, new)))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"PK\x03\x04\0\0\x08\0\0", "not an Excel workbook"),
        ("Ein Brief.", "no corpus in a known format"),
    ],
)
def test_a_file_that_is_no_corpus_says_so(tmp_path, content, cause):
    with pytest.raises(UnknownFormatError, match=cause):
        read(write(tmp_path / "a.txt", content))
