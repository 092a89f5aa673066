"""The general profile's matching and naming. All sentences are model-written."""

import pytest

from pie_annotator.domain import Parse
from pie_annotator.errors import IdiomError
from pie_annotator.formats.tokens import words_of
from pie_annotator.language import LANGUAGES
from pie_annotator.language.matching import Matcher
from pie_annotator.language.segmenting import sentences
from pie_annotator.workflows.importing.files.locating import Locator


def tokens_of(code, text):
    return words_of(text, elides=LANGUAGES[code].elides)


def found(code, idiom, text, parse=None):
    """Each match's words, with a question mark if it is weak."""
    language, tokens = LANGUAGES[code], tokens_of(code, text)
    matcher = Matcher(language.understand(idiom), language)
    matches = matcher.matches(tokens, parse)
    assert matcher.may_hold(text) or not matches
    return [" ".join(tokens[n] for n in each.components) + "?" * each.weak for each in matches]


@pytest.mark.parametrize(
    ("code", "idiom", "text", "words"),
    [
        ("fr", "perdre connaissance", "Elle a perdu soudain connaissance.", "perdu connaissance"),
        ("fr", "jeter l'éponge", "Ils jettent l’éponge.", "jettent l’ éponge"),
        ("fr", "jeter l'éponge", "L'éponge a été jetée hier.", "L' éponge jetée?"),
        ("fr", "casser les pieds à qn", "Tu me casses vraiment les pieds !", "casses les pieds"),
        ("fr", "se rendre compte", "Je me suis vite rendu compte.", "me rendu compte"),
        (
            "fr",
            "donner sa langue au chat",
            "Je donne ma langue aux chats.",
            "donne ma langue aux chats",
        ),
        ("fr", "avoir le cafard", "A-t-il encore le cafard ?", "A-t-il le cafard"),
        ("fr", "s'en faire", "Ne t'en fais pas.", "t' en fais"),
        ("fr", "tomber dans les pommes", "Les pommes tombent en automne.", None),
        ("es", "tomar el pelo a alguien", "Deja de tomarme el pelo.", "tomarme el pelo"),
        ("tr", "gözden düşmek", "O artık gözümden iyice düşmüştü.", "gözümden düşmüştü"),
        ("tr", "kafayı yemek", "Bu gidişle kafayı yiyeceğim.", "kafayı yiyeceğim"),
        ("tr", "ipin ucunu kaçırmak", "İpin ucunu çoktan kaçırdık.", "İpin ucunu kaçırdık"),
        ("tr", "ışık tutmak", "BU KİTAP TARİHE IŞIK TUTUYOR.", "IŞIK TUTUYOR"),
        ("tr", "kır atmak", "Kir attı.", None),
        ("ru", "бить баклуши", "Хватит баклуши бить!", "баклуши бить"),
        ("ru", "водить кого-л. за нос", "Она водила нас всех за нос.", "водила за нос"),
        ("ru", "сесть/садиться в лужу", "Он часто садится в лужу.", "садится в лужу"),
        ("ru", "идти на поводу", "Он шёл у них на поводу́.", "шёл на поводу́"),
        ("ru", "сесть в лужу", "Она опять села в лужу.", "села в лужу?"),
        ("ru", "сесть в лужу", "Сергей наступил в лужу.", None),
        ("sl", "delati se Francoza", "Spet se je delal Francoza.", "se delal Francoza"),
        ("ca", "cancel·lar el deute", "Van cancel·lant el deute.", "cancel·lant el deute"),
        ("el", "τρώω ξύλο", "Έφαγε ξύλο· έκλαιγε.", "Έφαγε ξύλο"),
        ("he", "שם לב", "היא לא שמה לב.", "שמה לב"),
        ("ar", "وضع النقاط", "يجب أن نضع النقاط.", "نضع النقاط?"),
        ("ja", "気にする", "気にしないでください。", "気 に しない"),
        ("he", "לשבור את הראש", "שברתי את הראש על השאלה.", "שברתי את הראש"),
        ("he", "להרים ידיים", "וכשהרמנו ידיים הכול נגמר.", "וכשהרמנו ידיים"),
        ("he", "שם לב", "הוּא שָׂם לֵב.", "שָׂם לֵב"),
        ("he", "שבר את הקרח", "הקרח נמס בשמש.", None),
        ("ar", "ضرب عصفورين بحجر", "سنضرب عصفورين بحجر واحد.", "سنضرب عصفورين بحجر"),
        ("ar", "فقد أعصابه", "لماذا تفقد اعصابك؟", "تفقد اعصابك"),
        ("ar", "ألقى الضوء", "يُلْقِي الكِتَابُ الضَّوْءَ.", "يُلْقِي الضَّوْءَ"),
        ("hi", "नाक कटना", "उसकी तो नाक ही कट गई।", "नाक कट"),
        ("zh", "炒鱿鱼", "他昨天被炒鱿鱼了。", "炒鱿鱼"),
        ("zh", "吃醋", "她又在吃他的醋。", "吃 醋"),
        ("zh", "走后门", "后门他是不会走的。", "后门 走?"),
        ("zh", "炒鱿鱼", "鱿鱼很新鲜。", None),
        ("ja", "腹が立つ", "彼の態度には腹が立った。", "腹 が 立っ"),
        ("th", "จับปลาสองมือ", "เขาชอบจับปลาสองมือเสมอ", "จับ ปลา สอง มือ"),
        # These have no dictionary and no stemmer.
        ("ko", "손이 크다", "손이 큰 사람이다.", "손이 큰"),
        ("az", "gözdən düşmək", "O, tez gözdən düşdü.", "gözdən düşdü"),
        ("yo", "ta téru nípàá", "Bàbá ti ta téru nípàá.", "ta téru nípàá"),
    ],
)
def test_an_idiom_is_found_in_its_forms(code, idiom, text, words):
    assert found(code, idiom, text) == ([words] if words else [])


def test_each_use_is_found_and_a_refrain_ends():
    assert len(found("fr", "perdre la tête", "Il perd la tête et " * 60)) == 60


def test_the_parse_confirms_and_doubts():
    def parse(heads, relations):
        return Parse(heads, tuple(relations.split()), ("X",) * len(heads), ("",) * len(heads))

    clause = parse((1, 1, 5, 5, 5, 1), "det ROOT obj nsubj aux acl:relcl")
    text = "L'éponge que Paul a jetée"
    assert found("fr", "jeter l'éponge", text) == ["L' éponge jetée?"]
    assert found("fr", "jeter l'éponge", text, clause) == ["L' éponge jetée"]
    apart = parse((0, 2, 0, 4, 2), "ROOT mark advcl det obj")
    text = "Jette pour garder l'éponge"
    assert found("fr", "jeter l'éponge", text) == ["Jette l' éponge"]
    assert found("fr", "jeter l'éponge", text, apart) == ["Jette l' éponge?"]


def test_a_form_that_the_dictionary_hides_needs_its_neighbours_the_parser_or_a_row():
    idiom, text = "aprire le danze", "Hanno aperto le danze"
    relations, lemmas = ("aux", "ROOT", "det", "obj"), ("avere", "aprire", "il", "danza")
    parse = Parse((1, 1, 3, 1), relations, ("X",) * 4, lemmas)
    assert found("it", idiom, text) == ["aperto le danze?"]
    assert found("it", idiom, "Hanno aperto subito le danze") == []
    assert found("it", idiom, text, parse) == ["aperto le danze"]
    assert Locator("it")(text.split(), idiom).components == (1, 2, 3)


@pytest.mark.parametrize("name", ["", "/", "chat", "(le) chat", "qn", "…", "mot " * 30])
def test_a_name_without_two_words_is_refused(name):
    with pytest.raises(IdiomError):
        LANGUAGES["fr"].understand(name)


@pytest.mark.parametrize(
    ("code", "text", "marked", "name"),
    [
        ("fr", "L'éponge a été jetée", (0, 1, 4), "jeter l'éponge"),
        ("fr", "Je me suis rendu compte", (1, 3, 4), "se rendre compte"),
        ("fr", "Quel coup de foudre", (1, 2, 3), "coup de foudre"),
        ("ru", "Лапшу на уши он вешает", (0, 1, 2, 4), "вешать лапшу на уши"),
        ("tr", "Kaçırdık İPİN ucunu", (0, 1, 2), "ipin ucunu kaçırmak"),
        ("ar", "وضربوا عصفورين بحجر", (0, 1, 2), "ضرب عصفورين بحجر"),
        ("zh", "老板炒了他的鱿鱼", (1, 4), "炒鱿鱼"),
    ],
)
def test_marked_words_are_named_in_the_languages_order(code, text, marked, name):
    assert Locator(code).name(tokens_of(code, text), marked) == name


def test_a_files_forms_of_one_idiom_get_one_name():
    locator = Locator("tr")
    texts = ("gözden düştü", "gözümden düşecek", "göz attı")
    names = [locator.name(each.split(), (0, 1)) for each in texts]
    assert names == ["gözden düşmek", "gözden düşmek", "göz atmak"]


@pytest.mark.parametrize(
    ("code", "parts"),
    [
        ("zh", ["他走了。", "她问：“为什么？”", "没有人知道！"]),
        ("ja", ["「帰る。」と彼は言った。", "雨だった。"]),
        ("ar", ["أين هو؟", " لا أعرف."]),
        ("hi", ["वह गया।", " हम रुके।"]),
    ],
)
def test_sentences_end_at_their_scripts_stops(code, parts):
    split = [each for _, each in sentences("".join(parts), LANGUAGES[code])]
    assert split == [each.strip() for each in parts]
