import pytest
from hypothesis import given
from hypothesis import strategies as st

from pie_annotator.errors import IdiomError
from pie_annotator.language.german import GERMAN
from pie_annotator.language.matching import Matcher
from pie_annotator.language.segmenting import sentences
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora


def may_hold(idiom, text):
    return Matcher(GERMAN.understand(idiom), GERMAN).may_hold(text)


@pytest.mark.parametrize(
    ("name", "understood"),
    [
        ("ins Wasser fallen", "ins Wasser + verb fallen"),
        ("in wasser fallen", "in wasser + verb fallen"),
        ("INS WASSER FALLEN!", "ins wasser + verb fallen"),
        ("Ins Wasser Fallen", "ins wasser + verb fallen"),
        ("Ins Wasser fallen", "ins Wasser + verb fallen"),
        ("in_wasser_fallen", "in wasser + verb fallen"),
        ("in's Wasser fallen", "ins Wasser + verb fallen"),
        ("fallen ins Wasser", "ins Wasser + verb fallen"),
        ("jemandem einen Korb geben", "(einen) Korb + verb geben; without jemandem"),
        ("jdn. auf den Arm nehmen", "auf (den) Arm + verb nehmen; without jdn"),
        ("j-n auf den Arm nehmen", "auf (den) Arm + verb nehmen; without j-n"),
        ("(mit etw.) hinterm Berg halten", "hinterm Berg + verb halten; without (mit etw.)"),
        ("mit jemandem Pferde stehlen", "Pferde + verb stehlen; without mit jemandem"),
        ("in jemandes Haut stecken", "in Haut + verb stecken; without jemandes"),
        ("jdm./etw. den Rücken kehren", "(den) Rücken + verb kehren; without jdm"),
        ("einer Sache auf den Grund gehen", "auf (den) Grund + verb gehen; without etwas"),
        ("den Atem anhalten", "(den) Atem + verb an|halten"),
        ("mit den Schultern zucken", "mit (den) Schultern + verb zucken"),
        ("auf dem letzten Loch pfeifen", "auf (dem) letzten Loch + verb pfeifen"),
        ("die Muskeln spielen lassen", "(die) Muskeln + verb spielen|lassen"),
        ("Berge versetzen können", "Berge + verb versetzen; without können"),
        ("jdm. fällt ein Stein vom Herzen", "(ein) Stein + vom Herzen + verb fallen; without jdm"),
        ("jdm. platzt der Kragen", "(der) Kragen + verb platzen; without jdm"),
        ("jdm. bricht die Welt zusammen", "(die) Welt + verb zusammen|brechen; without jdm"),
        ("auf die Palme bringen, jdn.", "auf (die) Palme + verb bringen; without jdn"),
        ("aus dem Schneider sein", "aus (dem) Schneider + verb sein"),
        ("u\u0308ber Bord werfen", "über Bord + verb werfen"),
    ],
)
def test_an_idiom_is_understood_as_people_write_it(name, understood):
    assert [each.explain() for each in GERMAN.understand(name)] == [understood]


def test_every_idiom_of_the_real_corpora_is_understood(corpora):
    files = read_corpora([corpora / "konvens", corpora / "colf-vid-1.1"], ImportOptions()).files
    names = {each.idiom for file in files for each in file.instances}
    verbs = {name: GERMAN.understand(name)[0].verb.whole.written for name in names}
    assert verbs == {name: name.split()[-1] for name in names}


def test_alternatives_are_each_looked_for():
    patterns = GERMAN.understand("einen Korb bekommen / kriegen")
    assert [each.words for each in patterns] == ["einen Korb bekommen", "einen Korb kriegen"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("xyz", "two words"),
        ("ins Wasser fallen, Luft holen", "a comma follows"),
        ("ins Wasser fallen,scheitern", "a comma follows"),
        ("fallen", "only a verb"),
        ("sich freuen", "only a verb"),
        ("123 ???", "no word"),
        ("Wort " * 20 + "fallen", "too long"),
    ],
)
def test_what_is_no_idiom_is_refused_with_the_cause(name, cause):
    with pytest.raises(IdiomError, match=cause):
        GERMAN.understand(name)


@pytest.mark.parametrize(
    ("idiom", "texts"),
    [
        ("ins Gras beißen", "biss ins Gras; biß ins Gras; ins Gras gebissen; bissen in das Gras"),
        ("ins Wasser fallen", "fällt ins Wasser; fiele ins Wasser; im Wasser gefallenes"),
        ("eine Rechnung begleichen", "Rechnungen beglichen; die zu begleichende Rechnung"),
        ("auf den Zug aufspringen", "auf Züge aufzuspringen; sprängen auf den Zug auf"),
        ("faden ziehen", "Fäden gezogen; FAEDEN ZOGEN"),
        ("die Fäden ziehen", "den Faden zieht"),
        ("vor der Tür stehen", "stund vor der Thür; vor Türen stehengeblieben"),
        ("jdm. einen Korb geben", "giebt einen Korb; gäbe Körbe"),
        ("gute Karten haben", "hast bessere Karten; hätte die besten Karten"),
        ("ein Exempel statuieren", "Exempel statuirt; statuierte Exempel"),
        ("den Kopf schütteln", "schüttle den Kopf; geschüttelte Köpfe"),
        ("den Kopf hängen lassen", "ließ den Kopf hängen; den Kopf hängenlassen"),
        ("zu Grunde gehen", "ging zugrunde; zu Grunde gegangen"),
        ("etwas infrage stellen", "stellte in Frage; infrage gestellt"),
        ("ins Gras beissen", "biss ins Gras"),
        ("die A-Karte ziehen", "zog die A-Karte"),
        ("den Faden verlieren", "verlor den Faden; Faden verloren"),
    ],
)
def test_inflected_and_old_forms_pass_the_prefilter(idiom, texts):
    assert [text for text in texts.split("; ") if not may_hold(idiom, text)] == []


WORDS = ["FIEL", "fällt", "in's", "Im", "Wasser", "See-Wasser", "Wässer", "ins", "an", "2"]


@given(
    st.lists(st.tuples(st.sampled_from(WORDS), st.sampled_from(" /,„—3_")), min_size=6, max_size=12)
)
def test_the_prefilter_passes_whatever_the_matcher_could_place(pieces):
    matcher = Matcher(GERMAN.understand("ins Wasser fallen"), GERMAN)
    words = [word for word, _ in pieces] + ["ins", "Wasser"]
    text = "".join(word + glue for word, glue in pieces) + "ins Wasser"
    assert matcher.may_hold(text) == bool(matcher.nearest(words, [0]))


@pytest.mark.parametrize("text", ["fiel ins Bett", "Wasser fiel", "Wasserfall im Tal fiel", "man"])
def test_a_sentence_without_all_the_words_is_not_parsed(text):
    assert not may_hold("ins Wasser fallen", text)


@pytest.mark.parametrize(
    "parts",
    [
        ["Es regnete.", "Das Fest fiel aus!", "Warum?"],
        ["Er fiel vom Rad .", "Dann kam Prof . Weiß am 3 . Mai 1990 .", "Schade ."],
        ["Er rief: „Halt.“", "Dann kam Dr. Weiß am 3. Mai."],
        ["Sie warfen 3 Mio. Euro z.T. Ende Okt. über Bord.", "Zum 100. Geburtstag nicht."],
    ],
)
def test_running_text_is_split_only_where_a_sentence_ends(parts):
    text = " ".join(parts)
    assert list(sentences(text, GERMAN)) == [(text.index(part), part) for part in parts]


def test_text_without_stops_is_cut_and_nothing_is_lost():
    text = "Wort " * 1000 + "x" * 4000
    pieces = [piece for _, piece in sentences(text, GERMAN)]
    assert max(map(len, pieces)) <= 1500
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
