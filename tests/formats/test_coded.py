"""PARSEME's .cupt and COLF-VID 2.0."""

import conllu
import pytest

from pie_annotator.domain import Label
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mark, mend
from pie_annotator.workflows.project.annotating import Annotator
from tests.samples import (
    COLF,
    FIGURATIVE,
    KONVENS,
    LITERAL,
    add,
    changed_lines,
    exported,
    finds,
    read,
    write,
)

HEADING = "# global.columns = ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC PARSEME:MWE\n"


def sentence(id, rows):
    """A row is id, form, lemma, UPOS and code."""
    cells = [each.split() for each in rows]
    lines = ["\t".join([*each[:4], *"______", each[4]]) for each in cells]
    return "\n".join([f"# source_sent_id = . . {id}", "# text = …", *lines, "", ""])


CUPT = (
    HEADING
    + sentence(
        "a",
        [
            *("1 Sie sie PRON *", "2 hielt halten VERB 1:VID;2:VPC.full", "3-4 im _ _ *"),
            *("3 in in ADP *", "4 dem der DET *", "5 Saal Saal NOUN *", "5.1 _ _ _ *"),
            *("6 Atem Atem NOUN 1", "7 an an ADP 1;2", "8 und und CCONJ *"),
            *("9 gab geben VERB 3:VID", "10 Gas Gas NOUN 3"),
        ],
    )
    + sentence("b", ["1 Gas Gas NOUN 1:VID", "2 geben geben VERB 1", "3 ! ! PUNCT *"])
    + sentence("c", ["1 Er er PRON *", "2 freut freuen VERB 1:IRV", "3 sich er|es|sie PRON 1"])
)


def block(id, text):
    """Codes follow their words after a slash."""
    words = [each.partition("/") for each in text.split()]
    rows = [f"{n}\t{form}\t{code or '_'}" for n, (form, _, code) in enumerate(words, start=1)]
    return "\n".join([f"# sent_id = {id}", "# vid_types = luft holen", *rows, "", ""])


COLF2 = (
    block(1, "Luft/1:literal holen/1 , und wieder Luft/2:non-literal holen/2")
    + block(2, "Er holt/1:* Luft/1")
    + block(3, "Sie holt/1:both-mwe Luft/1")
    + block(4, "Luft/1:non-literal-mwe holen/1;2:undecidable , viel Luft/2")
)


@pytest.fixture
def parseme(empty, tmp_path):
    add(empty, write(tmp_path / "de.cupt", CUPT))
    return Annotator(empty, "first"), list(empty.instances)


@pytest.fixture
def colf(empty, tmp_path):
    add(empty, write(tmp_path / "luft.txt", COLF2))
    return Annotator(empty, "first"), list(empty.instances)


def described(file):
    pairs = zip(file.instances, file.rows, strict=True)
    return [(i.source_id, i.idiom, i.component_words, row.label) for i, row in pairs]


def test_each_vid_is_a_figurative_instance_named_by_its_lemmas(tmp_path):
    file = read(write(tmp_path / "de.cupt", CUPT))
    assert described(file) == [
        ("a", "Atem an halten", "hielt Atem an", FIGURATIVE),
        ("a", "Gas geben", "gab Gas", FIGURATIVE),
        ("b", "Gas geben", "Gas geben", FIGURATIVE),
    ]
    assert " ".join(file.instances[0].tokens) == "Sie hielt in dem Saal Atem an und gab Gas"
    assert read(tmp_path / "de.cupt", language="en").instances[1].idiom == "geben Gas"


def reordered(text):
    def line(each):
        cells = each.split("\t")
        return "\t".join(cells[n] for n in (0, 10, 3, 1, 2)) if len(cells) > 1 else each

    body = "\n".join(map(line, text.removeprefix(HEADING).split("\n")))
    return f"# global.columns = ID PARSEME:MWE UPOS FORM LEMMA\n{body}"


@pytest.mark.parametrize(
    "resave",
    [
        reordered,
        lambda text: text.removeprefix(HEADING),
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\t\t\r\n").encode("utf-16"),
        lambda text: text.replace("\n\n", "\n").rstrip(),
        lambda text: text.replace("\n2\t", "\n \n2\t"),
        lambda text: text.replace("VID", "vid").encode("cp1252"),
    ],
)
def test_a_resaved_cupt_gives_the_same_instances(tmp_path, resave):
    clean = read(write(tmp_path / "a.cupt", CUPT))
    assert read(write(tmp_path / "b.txt", resave(CUPT))).instances == clean.instances


def test_a_literal_instance_loses_its_code_and_the_others_close_the_gap(parseme):
    first, ids = parseme
    first.judge(ids[0], LITERAL)
    data, report = exported(first.project, "out.cupt")
    codes = [each.split("\t")[-1] for each in changed_lines(CUPT.encode(), data)]
    assert codes == ["1:VPC.full", "*", "1", "2:VID", "2"]
    assert "no literal category, so literal instances lose their code: 1." in report.notes[0]
    first.undo()
    assert exported(first.project, "out.cupt")[0] == CUPT.encode()


def test_mends_marks_and_names_reach_a_cupt_and_come_back(parseme, tmp_path):
    first, ids = parseme
    mend(first, ids[0], [1, 5], "den Atem anhalten")
    first.judge(mark(first, ids[1], [2, 4], "im Saal sein"), FIGURATIVE)
    first.reject(ids[2], on=True)
    data, _ = exported(first.project, "out.cupt")
    assert [each[1:3] for each in described(read(tmp_path / "out.cupt"))] == [
        ("den Atem anhalten", "hielt Atem"),
        ("Gas geben", "gab Gas"),
        ("im Saal sein", "in Saal"),
    ]
    assert len(conllu.parse(data.decode())) == 3
    assert add(first.project, tmp_path / "out.cupt").added == 0


def test_the_names_of_idioms_follow_their_new_numbers(empty, tmp_path):
    names = "# idiom_1 = den Atem anhalten\n# idiom_3 = richtig Gas geben\n"
    add(empty, write(tmp_path / "de.cupt", CUPT.replace("1\tSie", f"{names}1\tSie")))
    first, ids = Annotator(empty, "first"), list(empty.instances)
    first.reject(ids[0], on=True)
    first.judge(mark(first, ids[1], [2, 4], "im Saal sein"), FIGURATIVE)
    sentence = conllu.parse(exported(empty, "out.cupt")[0].decode())[0]
    codes = " ".join(word["parseme:mwe"] for word in sentence)
    assert codes == "* 1:VPC.full * 3:VID * 3 * * 1 * 2:VID 2"
    names = {key: name for key, name in sentence.metadata.items() if "idiom" in key}
    assert names == {"idiom_2": "richtig Gas geben", "idiom_3": "im Saal sein"}


def test_a_mended_instance_keeps_the_name_that_its_old_words_gave_it(parseme, tmp_path):
    first, ids = parseme
    mend(first, ids[0], [1, 5], "Atem an halten")
    exported(first.project, "out.cupt")
    assert described(read(tmp_path / "out.cupt"))[0][1:3] == ("Atem an halten", "hielt Atem")


def test_a_part_of_a_cupt_keeps_its_columns(parseme):
    data, report = exported(parseme[0].project, "out.cupt", idiom="atem an halten")
    (only,) = conllu.parse(data.decode())
    assert (report.instances, only[1]["lemma"], only[-1]["parseme:mwe"]) == (1, "halten", "*")


def test_a_blind_cupt_comes_back_and_can_be_searched(empty, tmp_path):
    lines = CUPT.split("\n")
    blind = "\n".join(e.rpartition("\t")[0] + "\t_" if "\t" in e else e for e in lines)
    report = add(empty, path := write(tmp_path / "test.blind.cupt", blind))
    assert (report.added, "no expression of the category VID" in report.notes[0]) == (0, True)
    assert exported(empty, "out.cupt")[0] == blind.encode()
    assert [e.instance.source_id for e in finds(path, idioms=["Gas geben"]).candidates] == [
        "a",
        "b",
    ]


def test_a_cupt_from_other_sources_follows_the_rules(empty, tmp_path):
    twice = "k1\tin Strömen gießen\tboth\tEs <b>goss</b> in <b>Strömen</b> .\n"
    add(empty, write(tmp_path / "a.tsv", KONVENS + twice), write(tmp_path / "b.txt", COLF))
    data, report = exported(empty, "out.cupt")
    sentences = conllu.parse(data.decode())
    ids = [each.metadata["source_sent_id"] for each in sentences]
    assert ids == [f". . {id}" for id in ("k1", "k2", "k3", "k1-2", "1", "2")]
    assert [" ".join(word["parseme:mwe"] for word in each) for each in sentences[:3]] == [
        "* * 1:VID 1 1 *",
        "* * * * * * *",
        "* * * * * *",
    ]
    assert all(s.metadata["text"] == " ".join(word["form"] for word in s) for s in sentences)
    assert [(word["upos"], word["head"], word["deprel"]) for word in sentences[0][:2]] == [
        ("X", 0, "root"),
        ("X", 1, "dep"),
    ]
    assert (sentences[4][2]["xpos"], data[-2:]) == ("VVFIN", b"\n\n")
    assert [each.rpartition(": ")[2] for each in report.notes[1:]] == ["2.", "1.", "1."]


def test_a_cupt_without_any_label_is_blind_and_its_ids_differ_without_slashes(empty, tmp_path):
    line = KONVENS.splitlines(keepends=True)[2].removeprefix("k3")
    add(empty, write(tmp_path / "a.tsv", f"a/b{line}ab{line}"))
    sentences = conllu.parse(exported(empty, "out.cupt")[0].decode())
    assert {word["parseme:mwe"] for each in sentences for word in each} == {"_"}
    assert [each.metadata["source_sent_id"] for each in sentences] == [". . a/b", ". . ab-2"]


def test_every_bad_sentence_is_listed(empty, tmp_path):
    bad = CUPT.replace("\t3:VID", "\t3").replace("\t1:IRV", "\tIRV")
    with pytest.raises(PieError, match=r"line 2: expression 3 has no(.|\n)*line 26: 'IRV' is no"):
        add(empty, path := write(tmp_path / "bad.cupt", bad))
    assert add(empty, path, skip_bad_rows=True).added == 1
    assert exported(empty, "out.cupt")[0] == bad.encode()


@pytest.mark.parametrize("format", [None, "colf", "colf2", "cupt"])
def test_the_readings_of_colf_vid_2(tmp_path, format):
    file = read(write(tmp_path / "luft.txt", COLF2), format=format)
    assert [row.label for row in file.rows] == [
        *(LITERAL, FIGURATIVE, None, Label.BOTH, FIGURATIVE, Label.UNDECIDABLE)
    ]
    assert file.instances[5].components == (1, 4)


def test_a_correction_changes_one_line_of_colf_vid_2(colf):
    first, ids = colf
    for id, label in zip(ids, [FIGURATIVE, FIGURATIVE, Label.BOTH], strict=False):
        first.judge(id, label)
    assert changed_lines(COLF2.encode(), exported(first.project, "out.txt")[0]) == [
        "1\tLuft\t1:non-literal-mwe",
        "2\tholt\t1:both-mwe",
    ]


def test_a_block_goes_with_its_last_instance_and_idioms_may_differ_within_one(colf, tmp_path):
    first, ids = colf
    first.reject(ids[2], on=True)
    first.reject(ids[4], on=True)
    mend(first, ids[1], [4, 6], "wieder holen")
    exported(first.project, "out.txt")
    assert [each[:3] for each in described(read(tmp_path / "out.txt"))] == [
        ("1", "luft holen", "Luft holen"),
        ("1", "wieder holen", "wieder holen"),
        ("3", "luft holen", "holt Luft"),
        ("4", "luft holen", "holen Luft"),
    ]


def test_stars_without_a_number_are_an_unlabelled_instance(empty, tmp_path):
    add(empty, write(tmp_path / "a.txt", text := block(1, "Er holt/* Luft/*")))
    Annotator(empty, "first").judge(*empty.instances, LITERAL)
    lines = changed_lines(text.encode(), exported(empty, "out.txt")[0])
    assert lines == ["2\tholt\t1:literal", "3\tLuft\t1"]


def test_an_untouched_expression_keeps_its_lines_as_they_are(empty, tmp_path):
    text = block(1, "Luft/1:literal holen/1 und Luft/2 holen/2:both")
    add(empty, write(tmp_path / "a.txt", text))
    Annotator(empty, "first").judge(next(iter(empty.instances)), FIGURATIVE)
    assert len(changed_lines(text.encode(), exported(empty, "out.txt")[0])) == 1


def test_a_lossy_export_comes_back_to_its_own_instances(empty, tmp_path):
    both = "k4\tLuft holen\tboth\tEr <b>holt</b> <b>Luft</b> .\n"
    add(empty, write(tmp_path / "a.tsv", KONVENS + both))
    exported(empty, "out.cupt")
    report = add(empty, tmp_path / "out.cupt")
    assert (report.added, report.known_sentences, report.in_conflict) == (0, 0, 1)
