"""Finding, importing and exporting in other languages. All sentences are model-written."""

import pytest

from pie_annotator.formats import FORMATS
from pie_annotator.formats.read_options import ReadContext
from pie_annotator.formats.records import identify
from pie_annotator.formats.text import open_document
from pie_annotator.workflows.importing.files.locating import Locator
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.project.project import Project
from tests.cli.running import data, listed, run
from tests.samples import TEXT, WATER, as_csv, queue, write

CHINESE = "公司的生意不好。老板昨天炒了他\n的鱿鱼。他很生气！"
RUSSIAN = "Сегодня на улице идёт дождь, и никто не хочет работать. Он весь день бьёт баклуши.\n"


def instances(path):
    with Project.open(path) as project:
        return list(project.instances.values())


def find(tmp_path, text, idiom, *options):
    files = write(tmp_path / "text.txt", text), "--idioms", write(tmp_path / "idioms.txt", idiom)
    return data("find", tmp_path / "p.pie", *files, *options)


def imported(tmp_path, rows, code):
    table = write(tmp_path / "rows.csv", as_csv(rows))
    data("import", tmp_path / "p.pie", table, "--language", code)
    return instances(tmp_path / "p.pie")


def cupt(*words):
    rows = (
        f"{n}\t{form}\t{lemma}\t{tag}\t_\t_\t0\tdep\t_\t_\t{code}\n"
        for n, (form, lemma, tag, code) in enumerate(map(str.split, words), start=1)
    )
    return f"# source_sent_id = . . s1\n{''.join(rows)}\n"


def test_a_new_project_takes_the_texts_language_and_encoding(tmp_path):
    report = find(tmp_path, RUSSIAN.encode("cp1251"), "бить баклуши", "--no-parser")
    assert (report["language"], report["added"]) == ("ru", 1)
    with Project.open(tmp_path / "p.pie") as project:
        assert project.language.code == "ru"
    refused = run("find", tmp_path / "p.pie", tmp_path / "text.txt", "--language", "fr")
    assert "a project has one language" in refused.stderr


def test_a_search_in_the_wrong_language_says_so(tmp_path):
    assert (
        "seems to be in Russian" in find(tmp_path, RUSSIAN, WATER, "--language", "de")["notes"][0]
    )


@pytest.mark.parametrize("how", ["offline", "option", "setting"])
def test_german_is_found_without_a_parser(tmp_path, models, how):
    models.offline = True
    if how == "setting":
        with Project.create(tmp_path / "p.pie") as project:
            project.file.save_settings({"uses_model": False})
    text = TEXT + "Es fiel, wie man hört, ins Wasser.\n"
    report = find(tmp_path, text, WATER, *(["--no-parser"] if how == "option" else []))
    assert (report["added"], report["weak"]) == (3, 1)
    (note,) = report["notes"]
    assert note.startswith("No parser has confirmed")
    assert ("Could not download" in note) == (how == "offline")


def test_chinese_is_found_across_lines_and_keeps_its_text(tmp_path):
    find(tmp_path, CHINESE, "炒鱿鱼", "--language", "zh", "--layout", "wrapped", "--no-parser")
    (found,) = instances(tmp_path / "p.pie")
    assert found.text_of() == CHINESE.replace("\n", "")
    # Ids rest on these tokens, so a new version of the dictionary must not change them.
    assert found.sentence_tokens == ("老板", "昨天", "炒", "了", "他的", "鱿鱼", "。")
    data("edit", tmp_path / "p.pie", found.id, "--text", "老板今天就炒了他的鱿鱼。")
    assert instances(tmp_path / "p.pie")[0].component_words == "炒 鱿鱼"


@pytest.mark.parametrize(
    ("code", "idiom", "text", "words"),
    [
        ("it", "fare un buco nell'acqua", "Fece un buco nell’acqua.", "Fece un buco nell’ acqua"),
        ("fr", "jeter l'éponge", "Il jette l'éponge, non ?", "jette l' éponge"),
        ("zh", "吃醋", "她又在吃他的醋。", "吃 醋"),
        ("zh", "", "她买了 iPhone，别<b>吃</b>醋<b>了</b>。", "吃 了"),
        ("ja", "腹が立つ", "彼には[腹が立った]。", "腹 が 立っ た"),
        ("ar", "فقد أعصابه", "هل فقدت أعصابها؟", "فقدت أعصابها"),
        ("hi", "", "उसकी <b>नाक</b> <b>कट</b>ी।", "नाक कटी"),
    ],
)
def test_a_tables_text_is_tokenised_and_comes_back(tmp_path, code, idiom, text, words):
    (one,) = imported(tmp_path, [("idiom", "text"), (idiom, text)], code)
    assert one.component_words == words
    for mark in ("<b>", "</b>", "[", "]"):
        text = text.replace(mark, "")
    assert listed(tmp_path / "p.pie")[0]["text"] == text
    for name in ("out.xlsx", "out.jsonl"):
        data("export", tmp_path / "p.pie", tmp_path / name)
        data("import", tmp_path / f"{name}.pie", tmp_path / name, "--language", code)
        (back,) = instances(tmp_path / f"{name}.pie")
        assert (back.tokens, back.components, back.text) == (one.tokens, one.components, text)


def test_marks_of_direction_are_no_part_of_a_word(tmp_path):
    text = "\u202bהם הרימו ידיים.\u202c\u200f זה \u2067נגמר\u2069."
    (one,) = imported(tmp_path, [("idiom", "text"), ("הרים ידיים", text)], "he")
    assert (one.component_words, one.text) == ("הרימו ידיים", "הם הרימו ידיים.")
    assert one.text_of() == "הם הרימו ידיים. זה נגמר."
    report = find(tmp_path, text, "הרים ידיים")
    assert (report["sentences"], report["already_present"]) == (2, 1)


def test_find_knows_an_instance_whose_word_it_cuts_otherwise(tmp_path):
    imported(tmp_path, [("idiom", "text"), ("碰钉子", "结果<b>碰</b>了一个软<b>钉子</b>。")], "zh")
    report = find(tmp_path, "结果碰了一个软钉子。", "碰钉子", "--no-parser")
    assert (report["added"], report["already_present"]) == (0, 1)


def test_what_find_adds_is_searched_in_the_projects_language(tmp_path):
    find(tmp_path, "Işık tutuyor bu kitap.", "ışık tutmak", "--language", "tr")
    with Project.open(tmp_path / "p.pie") as project:
        perspective = Perspective(project, Evidence(project), "first")
        assert len(queue(perspective, "all", search="ışık tutuyor")) == 1


def test_an_import_points_out_two_spellings_of_an_idiom(tmp_path):
    rows = [("idiom", "text"), ("ışık tutmak", "Işık tuttu."), ("Işık tutmak", "Işık tutar.")]
    table = write(tmp_path / "rows.csv", as_csv(rows))
    notes = data("import", tmp_path / "p.pie", table, "--language", "tr")["notes"]
    assert sum("differ only in spelling" in each for each in notes) == 1


def test_a_contraction_is_one_word_in_an_idioms_name(tmp_path):
    file = cupt("pisou pisar VERB 1:VID", "em em ADP 1", "a o DET 1", "bola bola NOUN 1")
    file = file.replace("\n2\t", "\n2-3\tna" + "\t_" * 8 + "\t*\n2\t")
    data("import", tmp_path / "p.pie", write(tmp_path / "a.cupt", file), "--language", "pt")
    assert instances(tmp_path / "p.pie")[0].idiom == "pisar na bola"


def test_a_concordance_gets_no_spaces_around_its_hit(tmp_path):
    rows = [("Left", "KWIC", "Right"), ("下雨了。他被", "炒鱿鱼", "了。真倒霉。")]
    (one,) = imported(tmp_path, rows, "zh")
    assert (one.idiom, one.text) == ("炒鱿鱼", "他被炒鱿鱼了。")


def test_chinese_tokens_are_shown_and_exported_without_spaces(tmp_path):
    file = cupt("他 他 PRON *", "吃 吃 VERB 1:VID", "了 了 AUX *", "醋 醋 NOUN 1", "。 。 PUNCT *")
    data("import", tmp_path / "p.pie", write(tmp_path / "a.cupt", file), "--language", "zh")
    assert [(e.idiom, e.text) for e in instances(tmp_path / "p.pie")] == [("吃醋", "他吃了醋。")]
    data("export", tmp_path / "p.pie", tmp_path / "out.csv")
    assert "他<b>吃</b>了<b>醋</b>。" in (tmp_path / "out.csv").read_text("utf-8")


@pytest.mark.parametrize(
    ("code", "words", "name"),
    [
        (
            "fr",
            ["perd perdre VERB 1:VID", "connaissance connaissance NOUN 1"],
            "perdre connaissance",
        ),
        (
            "fr",
            ["me me PRON 1:VID", "rends rendre VERB 1", "compte compte NOUN 1"],
            "se rendre compte",
        ),
        (
            "pl",
            ["się się PRON 1:VID", "bierze brać VERB 1", "w w ADP 1", "garść garść NOUN 1"],
            "brać się w garść",
        ),
        ("tr", ["Işık ışık NOUN 1:VID", "tuttu tut VERB 1"], "ışık tutmak"),
    ],
)
def test_parsemes_idioms_are_named_in_their_own_order(tmp_path, code, words, name):
    data("import", tmp_path / "p.pie", write(tmp_path / "a.cupt", cupt(*words)), "--language", code)
    assert instances(tmp_path / "p.pie")[0].idiom == name


def test_an_instance_keeps_the_name_that_an_earlier_release_gave_it(tmp_path):
    text = cupt("perd perdre VERB 1:VID", "connaissance connaissance NOUN 1")
    document = open_document(write(tmp_path / "a.cupt", text))

    def read(**options):
        ((instance, _),) = identify(FORMATS["cupt"].read(document, ReadContext(**options)), "")
        return instance

    old = read()
    assert old.idiom == "connaissance perdre"
    assert read(locate=Locator("fr"), known={old.id}) == old
