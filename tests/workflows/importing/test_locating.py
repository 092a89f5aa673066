"""Components stand in square brackets."""

import pytest

from pie_annotator.workflows.importing.files.locating import Locator


def split(marked):
    words = marked.split()
    components = tuple(index for index, word in enumerate(words) if word.startswith("["))
    return [word.strip("[]") for word in words], components


@pytest.mark.parametrize(
    ("language", "idiom", "marked"),
    [
        ("de", "schwarzes Schaf", "Es gibt [schwarze] , faule [Schafe] ."),
        ("de", "die Spitze des Eisbergs", "Das ist die [Spitze] des [Eisbergs] ."),
        ("de", "ab und zu", "Er kam [ab] [und] [zu] zu uns ."),
        ("de", "ins Wasser fallen", "Es ist [ins] [Was\u00adser] [gefallen] ."),
        ("de", "kalter Kaf\u00adfee", "Das ist [Unsinn/kalter] [Kaffee] ."),
        ("en", "go the distance", "The van has [gone] the [dis\u00adtance] ."),
        ("en", "ring a bell", "It has [rung] a [bell] ."),
        ("en", "all bets are off", "Then [all] [bets] [were] [off] ."),
        ("en", "the coast is clear", "The [coast] had [been] [clear] ."),
        ("en", "close to home", "It hit [closer] [to] [home] ."),
        ("en", "big fish", "There are [bigger] [fish] ."),
        ("en", "early bird", "She is the [earliest] [bird] ."),
        ("en", "night owl", "It is called [Lark/Night] [Owl] ."),
        ("en", "spill the beans", "The [beans] were [spilled] ."),
    ],
)
def test_an_idiom_is_located_in_any_of_its_forms(language, idiom, marked):
    tokens, components = split(marked)
    assert Locator(language)(tokens, idiom) == (components, False)


@pytest.mark.parametrize(
    ("language", "idiom", "text"),
    [
        ("en", "gold mine", "Northfield Mining , the largest gold miner , closed ."),
        ("en", "fish farm", "Farming is hard , and so is selling fish ."),
        ("de", "Hals über Kopf", "Der Kopf sitzt über dem Hals ."),
    ],
)
def test_other_words_are_not_taken_for_the_idiom(language, idiom, text):
    assert Locator(language)(text.split(), idiom) is None


def test_a_hit_chooses_among_occurrences_and_ends_the_doubt():
    tokens = ["Er", "fiel", "ins", "Wasser", ",", "und", "das", "Fest", "fiel", "ins", "Wasser"]
    locate, idiom = Locator("de"), "ins Wasser fallen"
    assert locate(tokens, idiom).doubtful
    assert locate(tokens, idiom, [1]) == ((1, 2, 3), False)
    assert locate(tokens, idiom, {9, 10}) == ((8, 9, 10), False)
    assert locate(tokens, idiom, [7]) is None


@pytest.mark.parametrize(
    ("language", "name", "texts"),
    [
        (
            "de",
            "ins Wasser fallen",
            "[ins] [Wasser] [gefallen]; es [fiel] [in] das [Wasser]; [Ins] [Wasser] [fällt] es; "
            "es [ist] [ins] [Was\u00adser] [gefallen]; das [ins] [Wasser] [gefallene] Fest",
        ),
        (
            "de",
            "schwarzes Schaf",
            "[Schwarze] [Schafe]; ein [schwarzes] [Schaf]; [dem] [schwarzen] [Schaf]",
        ),
        ("de", "Atem anhalten", "er [hielt] den [Atem] [an]; [den] [Atem] [anzuhalten]"),
        ("de", "Notbremse ziehen", "sie [ziehen] die [Notbremse]; die [Notbremse] [gezogen]"),
        ("de", "dicke Luft", "bei [dicker] [Luft]; [dicke] [Luft]"),
        ("de", "unter vier Augen", "[Unter] [vier] [Augen]; nur [unter] [vier] [Augen]"),
        ("de", "Spitze des Eisbergs", "[die] [Spitze] [des] [Eisberges]; [Spitze] des [Eisbergs]"),
        ("de", "mit Kind und Kegel", "sie kamen [mit] [Kind] [und] [Kegel]"),
        ("de", "klipp und klar", "[klipp] [und] [klar]"),
        ("de", "gang und gäbe", "[gang] [und] [gäbe]"),
        (
            "en",
            "spill the beans",
            "[spilled] [the] [beans]; [Spilling] the [beans]; the [beans] were [spilt]",
        ),
        ("en", "night owl", "[night] [owls]; a [Night] [Owl]"),
        ("en", "smoking jacket", "a [smoking] [jacket]"),
        ("en", "pull one's leg", "[pulled] [his] [leg]; [pulls] my [leg]"),
    ],
)
def test_all_forms_of_an_idiom_get_one_name_that_finds_them_again(language, name, texts):
    locate = Locator(language)
    for tokens, components in map(split, texts.split("; ")):
        assert locate.name(tokens, components) == name
        assert {*locate(tokens, name).components} <= {*components}


@pytest.mark.parametrize(
    ("language", "marked", "name"),
    [
        ("de", "die [Schafe]", "Schaf"),
        ("de", "er [fiel]", "fallen"),
        ("en", "two [mines]", "mine"),
        ("fr", "Il a [Cassé] sa [pipe]", "casser pipe"),
    ],
)
def test_a_single_word_and_another_language_are_named_by_lemmas(language, marked, name):
    assert Locator(language).name(*split(marked)) == name
