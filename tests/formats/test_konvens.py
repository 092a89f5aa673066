import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pie_annotator.errors import PieError
from pie_annotator.formats.corpora.konvens import KONVENS as FORMAT
from pie_annotator.formats.records import Entry
from tests.samples import FIGURATIVE, KONVENS, LITERAL, instance, read, write

AS_USERS_SAVE_IT = {
    "byte-order mark": KONVENS.encode("utf-8-sig"),
    "UTF-16": KONVENS.encode("utf-16"),
    "Windows-1252": KONVENS.encode("cp1252"),
    "CRLF": KONVENS.replace("\n", "\r\n"),
    "CR": KONVENS.replace("\n", "\r"),
    "blank lines": "\n" + KONVENS.replace("\n", "\n \t\n"),
    "no last newline": KONVENS.rstrip(),
    "header": "ID\tIdiom\tLabel\tText\n" + KONVENS,
    "title and header": "Meine Belege\n\nNr\tWendung\tLesart\tSatz\n" + KONVENS,
    "header again": "ID\tIdiom\tLabel\tText\n".join(["", *KONVENS.splitlines(keepends=True)]),
    "short labels": KONVENS.replace("literally", "LIT").replace("figuratively", "Fig"),
    "other labels": KONVENS.replace("figuratively", "idiomatic").replace("NONE", ""),
    "padding": KONVENS.replace("\t", " \t ").replace("\n", " \t\t\n"),
    "decomposed umlauts": unicodedata.normalize("NFD", KONVENS),
    "capital marks": KONVENS.replace("<b>", "<B>").replace("</b>", "</B>"),
    "one mark for several words": KONVENS.replace("</b> <b>", " "),
    "quoted cells": '"' + KONVENS.rstrip().replace("\t", '"\t"').replace("\n", '"\n"') + '"\n',
}


def test_a_row_gives_tokens_components_sentence_and_label(tmp_path):
    file = read(write(tmp_path / "a.tsv", KONVENS))
    concert = file.instances[0]
    assert (concert.source_id, concert.idiom) == ("k1", "ins Wasser fallen")
    assert concert.sentence_tokens == ("Das", "Konzert", "fiel", "ins", "Wasser", ".")
    assert concert.components == (7, 8, 9)
    assert [row.label for row in file.rows] == [FIGURATIVE, LITERAL, None]


@pytest.mark.parametrize("content", AS_USERS_SAVE_IT.values(), ids=AS_USERS_SAVE_IT)
def test_a_file_as_users_save_it_reads_as_the_clean_one(tmp_path, content):
    clean, saved = read(write(tmp_path / "a.tsv", KONVENS)), read(write(tmp_path / "b", content))
    assert saved.instances == clean.instances
    assert [row.label for row in saved.rows] == [row.label for row in clean.rows]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("k4\tLuft holen\tEr <b>holt</b> Luft", "expected 4 columns"),
        ("k4\tLuft holen\tmaybe\tEr <b>holt</b> Luft", "'maybe' is not a label"),
        ("k4\tLuft holen\t1\tEr <b>holt</b> Luft", "'1' is not a label"),
        ("k4\tLuft holen\tLIT\tEr <b>holt Luft", "<b> is not closed"),
        ("k4\tLuft holen\tLIT\tEr <b>holt <b>Luft</b>", "<b> is not closed"),
        ("k4\tLuft holen\tLIT\tEr holt</b> Luft", "</b> has no <b>"),
        ("k4\tLuft holen\tLIT\tEr holt Luft", "no word is marked"),
        ("k4\t\tLIT\tEr <b>holt</b> Luft", "idiom column is empty"),
        ("k4\tLuft holen\tEr <b>holt</b>\tLIT", "in that order"),
        ("k4\tLuft holen\tLIT\t<b>holt</b>" + " ja" * 2000, "more than 2,000 tokens"),
        ("k4\tLuft holen\tLIT\t<b>holt</b>" + "a" * 10**6, "longer than 1 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_named_with_its_cause(tmp_path, line, cause):
    with pytest.raises(PieError, match=rf"bad\.tsv, line 4: .*{cause}"):
        read(write(tmp_path / "bad.tsv", KONVENS + line))


def test_controls_entities_and_leading_quotes_stay_in_their_tokens(tmp_path):
    text = 'k\tLuft holen\tLIT\t" Er\x85 &amp; <i>sie</i> <b>holt</b> <b>Luft</b> "\n'
    tokens = read(write(tmp_path / "a.tsv", text)).instances[0].tokens
    assert tokens == ('"', "Er\x85", "&amp;", "<i>sie</i>", "holt", "Luft", '"')


def test_equal_rows_are_separate_instances_with_the_same_ids_on_every_machine(tmp_path):
    line = KONVENS.splitlines(keepends=True)[2]
    ids = [each.id for each in read(write(tmp_path / "a.tsv", line * 2)).instances]
    assert ids == ["28f78cc19abb4cb1", "446b903c75dbf891"]


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("Am 3 . Mai <b>fiel</b> es aus . Nun ja .", "Am 3 . Mai fiel es aus ."),
        ('" Wirklich ? " Es <b>fiel</b> aus .', "Es fiel aus ."),
        ("Es <b>fiel</b> . <b>Ins</b> Wasser ! Nun ja .", "Es fiel . Ins Wasser !"),
        ("Alles vergebens. Dr. X <b>fiel</b> hinein. Nun", "Dr. X fiel hinein."),
    ],
)
def test_the_target_sentence_is_the_one_that_holds_the_components(tmp_path, text, sentence):
    found = read(write(tmp_path / "a.tsv", f"k\tfallen\tLIT\t{text}")).instances[0]
    assert " ".join(found.sentence_tokens) == sentence


@given(st.lists(st.text('aÜß"<>&=#.', min_size=1, max_size=4), max_size=6))
def test_what_is_written_reads_back(tmp_path, words):
    original = instance(" ".join([*words, "*fiel", *words]))
    file = read(write(tmp_path / "a.tsv", FORMAT.write([Entry(original, LITERAL)])))
    assert file.instances[0].tokens == original.tokens
    assert file.instances[0].components == original.components
    assert file.rows[0].label is LITERAL


@pytest.mark.parametrize(
    ("text", "line"),
    [
        (KONVENS + "k9\tLuft holen\tliterl\tSie holt Luft", 4),
        ("k9\tLuft holen\tliterl\tSie holt Luft.\n" + KONVENS, 1),
        ("k9\tLuft holen\n" + KONVENS, 1),
    ],
)
def test_a_damaged_instance_is_not_taken_for_a_header_or_a_title(tmp_path, text, line):
    with pytest.raises(PieError, match=f"line {line}:"):
        read(write(tmp_path / "a.tsv", text))
