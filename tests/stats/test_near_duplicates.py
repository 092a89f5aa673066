from dataclasses import replace

import pytest

from pie_annotator.stats.near_duplicates import find_near_duplicates, occurrence
from tests.samples import instance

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
    assert bool(find_near_duplicates([instance(FEAST), instance(other)])) is expected


def test_the_idiom_alone_makes_no_twins():
    short = [instance(f"{noun} *fiel *ins *Wasser .") for noun in ("Er", "Es", "Alles")]
    assert find_near_duplicates(short) == {}


def test_twins_of_twins_are_one_group():
    second = FEAST.replace("Samstag", "Sonntag")
    chain = [
        instance(each) for each in (FEAST, second, second.replace("des Regens", "eines Sturms"))
    ]
    assert find_near_duplicates([chain[0], chain[2]]) == {}
    assert set(find_near_duplicates(chain).values()) == {tuple(chain)}


def test_two_places_in_one_sentence_are_not_the_same_use():
    first = instance("Er *fiel *ins *Wasser , und alles fiel ins Wasser .")
    second = instance("Er fiel ins Wasser , und alles *fiel *ins *Wasser .")
    assert occurrence(first) != occurrence(second)
    assert occurrence(first) == occurrence(
        replace(first, idiom="in Wasser fallen", components=(1, 3))
    )
