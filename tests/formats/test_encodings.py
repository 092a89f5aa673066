"""Corpora, lists of idioms and raw text, in the encodings that users' programs save."""

from dataclasses import replace

import pytest

from pie_annotator.formats.texts.streams import open_stream
from pie_annotator.language.german import GERMAN
from pie_annotator.workflows.finding.editing import mend
from pie_annotator.workflows.finding.idioms import read_list
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.project.annotating import Annotator
from tests.samples import LITERAL, add, exported, read, write

TABLE = "idiom,sentence,label\nins Wasser fallen,Der Schlüssel <b>fiel ins Wasser</b>.,figurative\n"
PLAIN = TABLE.replace("Schlüssel", "Ball")
WIDE = ["utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
WAYS = [
    *(("", each) for each in ("utf-8", "cp1252", "mac-roman", "cp850", *WIDE)),
    *(("\ufeff", each) for each in ("utf-8", *WIDE)),
]


@pytest.mark.parametrize(("mark", "encoding"), WAYS)
def test_a_corpus_is_read_and_corrected_in_its_own_encoding(empty, tmp_path, mark, encoding):
    add(empty, write(tmp_path / "a.csv", data := (mark + TABLE).encode(encoding)))
    (instance,) = empty.instances.values()
    assert instance.tokens[1] == "Schlüssel"
    assert exported(empty, "same.csv")[0] == data
    Annotator(empty, "first").judge(instance.id, LITERAL)
    corrected = mark + TABLE.replace("figurative", "literal")
    assert exported(empty, "out.csv")[0] == corrected.encode(encoding)


@pytest.mark.parametrize(("mark", "encoding"), WAYS)
def test_idioms_and_raw_text_are_read_in_the_same_encodings(tmp_path, mark, encoding):
    lines = ["über Bord gehen", "eine Brücke bauen", "auf der Straße stehen"]
    path = write(tmp_path / "a.txt", (mark + "\n".join(lines)).encode(encoding))
    assert [each.name for each in read_list(path, GERMAN)] == lines
    with open_stream(path) as stream:
        assert [line for _, line in stream.lines()] == lines


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "cp850"])
@pytest.mark.parametrize("name", ["ins Gras beißen", "auf Straße stehen"])
def test_a_list_of_one_idiom_is_read_right(tmp_path, name, encoding):
    (idiom,) = read_list(write(tmp_path / "a.txt", name.encode(encoding)), GERMAN)
    assert idiom.name == name


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1254", "Bu araştırma tarihin karanlık bir dönemine ışık tutuyor."),
        ("cp1250", "vreči puško v koruzo"),
        ("cp1251", "бить баклуши"),
        ("cp866", "Он весь день бьёт баклуши."),
        ("cp1253", "κάνω την πάπια"),
        ("cp1255", "שבר את הקרח"),
        ("cp1252", "O velho bateu as botas ontem à noite."),
        ("cp1252", "It cost £5 – a piece of cake"),
    ],
)
def test_one_line_tells_its_languages_encoding(tmp_path, encoding, text):
    with open_stream(write(tmp_path / "a.txt", text.encode(encoding))) as stream:
        assert stream.head == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "mac-roman", "cp850"])
def test_the_first_umlaut_may_come_late(tmp_path, encoding):
    text = PLAIN + PLAIN.partition("\n")[2] * 4000 + TABLE.partition("\n")[2]
    path = write(tmp_path / "a.csv", text.encode(encoding))
    assert read(path).instances[-1].tokens[1] == "Schlüssel"


@pytest.mark.parametrize("encoding", ["utf-8", *WIDE])
@pytest.mark.parametrize("shift", ["", "a"])
def test_a_long_text_is_recognised_wherever_its_sample_ends(tmp_path, encoding, shift):
    lines = [shift, *["Grüße" + "ü" * 500] * 1100]
    with open_stream(write(tmp_path / "a.txt", "\n".join(lines).encode(encoding))) as stream:
        assert [line for _, line in stream.lines()] == lines


@pytest.mark.parametrize("word", ["Ball", "+AOQ-", "~{ab~}"])
def test_a_correction_can_add_an_umlaut_to_plain_ascii(empty, tmp_path, word):
    add(empty, write(tmp_path / "a.csv", text := PLAIN.replace("Ball", word)))
    (instance,) = empty.instances.values()
    mend(Annotator(empty, "first"), instance.id, instance.components, "ins Gewässer fallen")
    corrected = text.replace("ins Wasser fallen", "ins Gewässer fallen")
    assert exported(empty, "out.csv")[0] == corrected.encode()


@pytest.mark.parametrize(("mark", "saved"), [("\ufeff", "utf-16be"), ("", "windows-1252")])
def test_an_encoding_that_an_earlier_version_saved_still_serves(empty, tmp_path, mark, saved):
    path = write(tmp_path / "a.csv", (mark + TABLE).encode(saved))
    reading = read_corpora([path], ImportOptions())
    files = [replace(e, source=replace(e.source, encoding=saved)) for e in reading.files]
    add_corpora(empty, replace(reading, files=files))
    Annotator(empty, "first").judge(*empty.instances, LITERAL)
    corrected = mark + TABLE.replace("figurative", "literal")
    assert exported(empty, "out.csv")[0] == corrected.encode(saved)
