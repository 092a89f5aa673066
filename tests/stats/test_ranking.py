from dataclasses import replace

import pytest

from pie_annotator.domain import Label
from pie_annotator.stats.ranking import most_informative_of, support
from tests.samples import instance, leaning


def ranked(rows, twins=(), labelled=()):
    """A row is a name, an idiom and the probability of literal."""
    instances = {name: replace(instance("*a", idiom=idiom), id=name) for name, idiom, _ in rows}
    group = tuple(replace(instance("*a"), id=name) for name in twins)
    order = most_informative_of(
        list(instances.values()),
        [leaning(share) for *_, share in rows],
        dict.fromkeys(twins, group),
        labelled.__contains__,
    )
    return "".join(rows[index][0] for index in order)


def test_the_closest_call_comes_first_whichever_way_it_leans():
    assert ranked([("a", "x", 0.9), ("b", "y", 0.45), ("c", "z", 0.6), ("d", "w", 0.01)]) == "bcad"


def test_one_idiom_does_not_fill_the_top():
    assert ranked([("a", "x", 0.5), ("b", "x", 0.51), ("c", "y", 0.6)]) == "acb"


def test_a_twin_waits_until_the_end():
    rows = [("a", "x", 0.5), ("b", "y", 0.51), ("c", "z", 0.99)]
    assert ranked(rows, twins="ab") == "acb"
    assert ranked(rows, twins="ak", labelled="k") == "bca"


def test_a_model_that_is_torn_supports_both():
    assert support(leaning(0.45), Label.BOTH) == pytest.approx(0.9)
    assert support(leaning(0.01), Label.BOTH) > support(leaning(0.01), Label.LITERAL) == 0.01
