from dataclasses import replace

import pytest

from pie_annotator.analysis.ranking import most_informative
from pie_annotator.analysis.twins import find_twins, same_use
from tests.samples import instance, leaning

FEAST = "Das große Fest der Feuerwehr *fiel am Samstag wegen des Regens *ins *Wasser ."


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (FEAST.replace(" .", " !").replace("Das", "DAS"), True),
        (FEAST.replace("Samstag", "Sonntag"), True),
        (f"Wie die Stadt gestern in einem langen Schreiben mitteilte : {FEAST}", True),
        ("Ein Ball *fiel beim Spielen *ins *Wasser .", False),
    ],
)
def test_twins_are_the_same_sentence_or_nearly(other, expected):
    assert bool(find_twins([instance(FEAST), instance(other)])) is expected


def test_the_idiom_alone_makes_no_twins():
    short = [instance(f"{noun} *fiel *ins *Wasser .") for noun in ("Er", "Es", "Alles")]
    assert find_twins(short) == {}


def test_twins_of_twins_are_one_group():
    second = FEAST.replace("Samstag", "Sonntag")
    chain = [
        instance(each) for each in (FEAST, second, second.replace("des Regens", "eines Sturms"))
    ]
    assert find_twins([chain[0], chain[2]]) == {}
    assert set(find_twins(chain).values()) == {tuple(chain)}


def test_two_places_in_one_sentence_are_not_the_same_use():
    first = instance("Er *fiel *ins *Wasser , und alles fiel ins Wasser .")
    second = instance("Er fiel ins Wasser , und alles *fiel *ins *Wasser .")
    assert not same_use(first, second)
    assert same_use(first, replace(first, idiom="in Wasser fallen", components=(1, 3)))


def ranked(rows, twins=(), labelled=()):
    """A row is a name, an idiom and the probability of literal."""
    instances = {name: replace(instance("*a", idiom=idiom), id=name) for name, idiom, _ in rows}
    group = tuple(replace(instance("*a"), id=name) for name in twins)
    order = most_informative(
        list(instances.values()),
        [leaning(share) for *_, share in rows],
        dict.fromkeys(twins, group),
        labelled.__contains__,
    )
    return "".join(each.id for each in order)


def test_the_closest_call_comes_first_whichever_way_it_leans():
    assert ranked([("a", "x", 0.9), ("b", "y", 0.45), ("c", "z", 0.6), ("d", "w", 0.01)]) == "bcad"


def test_one_idiom_does_not_fill_the_top():
    assert ranked([("a", "x", 0.5), ("b", "x", 0.51), ("c", "y", 0.6)]) == "acb"


def test_a_twin_waits_until_the_end():
    rows = [("a", "x", 0.5), ("b", "y", 0.51), ("c", "z", 0.99)]
    assert ranked(rows, twins="ab") == "acb"
    assert ranked(rows, twins="ak", labelled="k") == "bca"
