import pytest

from pie_annotator.stats.overlap import card_hashes, is_on_card, sharing_a_sentence
from tests.samples import instance

FEAST = "Das große Sommerfest *fiel *ins *Wasser"


def recognised(learned, asked):
    """Tell whether a card knows `asked`. Training must then keep the two apart as well."""
    on_card = is_on_card(asked, set(card_hashes(learned)))
    assert bool(sharing_a_sentence([learned], [asked])) is on_card
    return on_card


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (FEAST, f"{FEAST} Die Gäste blieben daheim ."),
        (f"{FEAST} .", f"Von Eva Roth {FEAST} ."),
        (f"taz : {FEAST} ?", f"G E S P R Ä C H taz : {FEAST} ? Ja"),
        (f"{FEAST} , sagte", f"{FEAST} , sagte der Wirt am Montag ."),
        ("Fest *fiel *ins *Wasser", "Nasser Mai Fest *fiel *ins *Wasser Es goss ."),
        (f"Es goss ... {FEAST} , sagt er .", f"{FEAST} , sagt er . dpa"),
    ],
)
def test_a_short_sentence_is_recognised_however_it_is_cut(one, other):
    assert recognised(instance(one), instance(other))
    assert recognised(instance(other), instance(one))


@pytest.mark.parametrize(
    ("text", "sentence"),
    [
        ("{} . Nun *holt man *Luft .", range(7, 12)),
        ("Nun *holt man *Luft . {} .", range(5)),
        ("{} Auch der Umzug *fiel *ins *Wasser .", None),
    ],
)
def test_a_sentence_is_recognised_beside_the_one_that_was_labelled(text, sentence):
    learned = instance(text.format(FEAST.replace("*", "")), sentence=sentence)
    assert recognised(learned, instance(FEAST))


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (f"{FEAST} , weil es goss .", f"{FEAST} und wurde verschoben ."),
        (f"{FEAST} .", "Der große Stein *fiel *ins *Wasser ."),
        ("*Luft *holen .", "Er muss erst einmal *Luft *holen ."),
    ],
)
def test_other_sentences_with_the_idiom_are_not_recognised(one, other):
    assert not recognised(instance(one), instance(other))
    assert not recognised(instance(other), instance(one))


def test_the_hashes_that_saved_models_rest_on_stay_the_same():
    learned = instance("Am Ende *fiel es")
    assert set(card_hashes(learned)) == {
        "c989db25129aa64b",
        "64fb73973d21cd34",
        "fb79789d8f27d551",
        "7802f7a75328b004",
    }
