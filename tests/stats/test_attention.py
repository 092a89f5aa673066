"""Small cases, each worked out on paper."""

import math

import pytest

from pie_annotator.domain import Prediction
from pie_annotator.stats import attention, lengths
from pie_annotator.stats.attention import Observation, as_frame, by_reading
from pie_annotator.stats.effects import effect
from pie_annotator.stats.figures.charts import draw_chart

RELATIONS = attention.Relations({"sb": "subject"}, {"sb": ("sb",), "mo": ("mo",)})

BLANK = Observation(
    *(
        kind() if kind in (str, int, float, bool) else ()
        for kind in Observation.__annotations__.values()
    )
)


def frame(columns, *rows):
    names = ["id", *columns.split()]
    return as_frame([BLANK._replace(**dict(zip(names, row, strict=True))) for row in rows])


FIVE = frame(
    "predicted max_attention word_class verb_relation noun_relation on_noun",
    ("a", "figurative", 0.2, "noun", "sb", "nk", False),
    ("b", "figurative", 0.4, "noun", "sb", "nk", False),
    ("c", "figurative", 0.9, "verb", "oa", "", False),
    ("d", "literal", 0.5, "noun", "mo", "self", True),
    ("e", "literal", 0.7, "adjective", "mo", "nk", False),
)


def table(data, *, attends=True):
    groups = {**by_reading(data), "Overall": data}
    result = attention.mat_table("", groups, RELATIONS, attends_components=attends)
    return {row[0].text: row[1:] for row in result.rows}


def texts(row):
    return [entry.text for entry in row]


def test_the_three_levels():
    assert attention.attention_levels([0.1, 0.6, 0, 0.3]) == pytest.approx((0.6, 0.3, 0.4 / 3))
    assert attention.attention_levels([0.5, 0.5]) == (0.5, 0.5, 0.5)
    assert attention.attention_levels([1.0]) == (1, 0, 0)


def test_table_2():
    rows = table(FIVE)
    assert texts(rows["Mean of the highest attention"]) == [
        "0.500",
        "3",
        "0.600",
        "2",
        "0.540",
        "5",
    ]
    # The squares about the means add up to 0.26, 0.02 and 0.292.
    deviations = [entry.value for entry in rows["SD of the highest attention"][::2]]
    assert deviations == pytest.approx([math.sqrt(0.13), math.sqrt(0.02), math.sqrt(0.073)])
    assert texts(rows["Word class: noun"]) == ["66.7%", "2", "50.0%", "1", "60.0%", "3"]
    assert texts(rows["MAT is the idiom's noun"]) == ["0.0%", "0", "50.0%", "1", "20.0%", "1"]
    assert [list(e.ids) for e in rows["To the verb: subject (sb)"][::2]] == [
        ["a", "b"],
        [],
        ["a", "b"],
    ]
    assert texts(rows["To the noun: there is no noun"])[-2:] == ["20.0%", "1"]
    for group in ("Word class", "To the verb", "To the noun"):
        assert sum(row[-1].value for name, row in rows.items() if name.startswith(group)) == 5


def test_what_a_model_cannot_attend_to_is_not_zero():
    assert (
        texts(table(FIVE, attends=False)["MAT is the idiom's verb"])[::2] == ["cannot attend"] * 3
    )
    assert attention.figures(FIVE, RELATIONS, attends_components=False)["on_verb"] is None
    assert attention.figures(FIVE, RELATIONS, attends_components=True)["on_verb"] == 0


def test_no_instance_and_one_instance_leave_figures_undefined():
    rows = table(FIVE[:1])
    assert texts(rows["Mean of the highest attention"]) == ["0.200", "1", "–", "0", "0.200", "1"]
    assert (
        texts(rows["SD of the highest attention"])[0] == texts(rows["Word class: noun"])[2] == "–"
    )
    none = attention.figures(FIVE[:0], RELATIONS, attends_components=True)
    assert {none[key] for key in ("mean_max_attention", "noun", "sb", "mo")} == {None}


def by_length(*pairs):
    rows = ((str(n), "literal", "noun" if n else "verb", *pair) for n, pair in enumerate(pairs))
    return frame("predicted word_class length max_attention", *rows)


def test_pearson():
    # About the means: (-10, 0, 10) and (0.2, -0.2, 0). So r is -2 / (200 * 0.08) ** 0.5.
    data = by_length(*[(10, 0.7), (20, 0.3), (30, 0.5), (31, 1.0)] * 4)
    assert lengths.pearson(data, 30) == pytest.approx(-0.5)
    assert lengths.pearson(data) > 0
    assert lengths.pearson(data[:9]) is None
    assert lengths.pearson(by_length(*[(5, 0.1), (6, 0.1)] * 5)) is None
    assert lengths.pearson(by_length(*[(5, 0.1), (5, 0.2)] * 5)) is None


BINNED = by_length((6, 0.3), (7, 0.4), (8, 0.5), (9, 0.6), (10, 0.7), (11, 0.9), *[(61, 0.2)] * 5)


def test_bands():
    full, small, long = lengths.attention_chart(by_reading(BINNED)).points["Literal"]["highest"]
    # The standard error is 0.005 ** 0.5, and t is 2.7764 at four degrees of freedom.
    assert (full.lengths, full.middle, full.value) == ("6 to 10", 8, pytest.approx(0.5))
    assert full.band == pytest.approx((0.3037, 0.6963), abs=1e-4)
    assert [(e.lengths, e.band) for e in (small, long)] == [("11 to 15", None), ("over 60", None)]
    nouns = lengths.word_class_chart(by_reading(BINNED)).points["Literal"]["noun"][0]
    # Wilson's interval for 4 of 5.
    assert (nouns.value, *nouns.band) == pytest.approx((0.8, 0.3755, 0.9638), abs=1e-4)
    assert nouns.ids == ["1", "2", "3", "4"]


def test_a_group_too_small_for_a_band_is_not_drawn_and_is_counted():
    chart = lengths.attention_chart(by_reading(BINNED))
    assert "Not drawn are 6 of the instances" in chart.notes[-1]
    assert {spot.description.split(", ")[1] for spot in draw_chart(chart, ".png").spots} == {
        "6 to 10 tokens"
    }
    svg = draw_chart(lengths.attention_chart(by_reading(BINNED[:4])), ".svg")
    assert not svg.spots
    assert b"Too few instances" in svg.data
    assert b"No instances" in svg.data


def test_words():
    data = frame(
        "idiom predicted label mat_lemma top_three lemmas",
        ("a", "X", "literal", "literal", "tief", ["tief", "er"], ["tief", "er", "tief"]),
        ("b", "X", "literal", "figurative", "er", ["er", "tief"], ["tief", "er"]),
        ("c", "X", "figurative", "", "tief", ["tief"], ["tief"]),
        ("d", "X", "figurative", "figurative", "Land", ["Land"], ["Land", "tief"]),
        ("e", "Y", "literal", "literal", "tief", ["tief"], ["tief"]),
    )
    rows = attention.word_table(data).rows
    assert [" ".join(texts(row)) for row in rows] == [
        "X tief 2 3 4 1 2 1 1",
        "X er 1 2 2 0 2 1 1",
        "Y tief 1 1 1 0 1 0 1",
    ]
    assert rows[0][2].ids == ["a", "c"]


def test_an_effect_is_the_change_in_log_odds_either_way():
    def says(literal, figurative):
        return Prediction("", (literal, figurative, 0, 0), ())

    assert effect(says(0.8, 0.2), says(0.5, 0.5)) == pytest.approx(math.log(4))
    assert effect(says(0.2, 0.8), says(0.1, 0.9)) == pytest.approx(math.log(9 / 4))
    assert effect(says(1, 1e-12), says(1, 1e-9)) == pytest.approx(math.log(1000))
    assert effect(says(1, 0), says(1, 0)) == 0
