import pytest

from pie_annotator.domain import Label
from pie_annotator.stats.agreement import Agreement
from tests.samples import FIGURATIVE, LITERAL

LETTERS = {"l": LITERAL, "f": FIGURATIVE, "b": Label.BOTH}


def agreement(**columns):
    """A letter for each instance, and a dot where that annotator gave no label."""
    rows = zip(*columns.values(), strict=True)
    ratings = {
        str(id): {who: LETTERS[e] for who, e in zip(columns, row, strict=True) if e != "."}
        for id, row in enumerate(rows)
    }
    return Agreement.of(ratings, list(columns))


def test_two_annotators_as_worked_out_on_paper():
    result = agreement(a="llllffffff", b="lllfffffll")
    (pair,) = result.pairs
    # Observed 0.7, and by chance 0.4 * 0.5 + 0.6 * 0.5.
    assert (pair.observed, pair.kappa) == pytest.approx((0.7, 0.4))
    # Of 20 labels 9 are literal and 11 figurative, and 3 instances differ.
    assert result.alpha == pytest.approx(1 - 19 * 3 / (9 * 11))
    assert pair.confusion[LITERAL, FIGURATIVE] == ["3"]
    assert pair.confusion[FIGURATIVE, LITERAL] == ["8", "9"]
    assert result.differing == ["3", "8", "9"]


def test_alpha_takes_gaps_and_leaves_out_single_labels():
    result = agreement(a="llf.b", b="lf.f.", c="l.ff.")
    # 9 labels can be paired, 4 literal and 5 figurative, and one pair differs.
    assert result.alpha == pytest.approx(1 - 8 * 1 / (4 * 5))
    assert [len(pair.ids) for pair in result.pairs] == [2, 2, 2]


@pytest.mark.parametrize("columns", [("lf..", "..lf"), ("fff", "fff"), ("", "")])
def test_without_overlap_or_variation_agreement_is_undefined(columns):
    result = agreement(a=columns[0], b=columns[1])
    assert (result.alpha, result.pairs[0].kappa) == (None, None)


def test_one_pair_may_be_undefined_and_the_others_not():
    result = agreement(a="lf..", b="lflf", c="..fl")
    assert [pair.kappa for pair in result.pairs] == [1, None, -1]
