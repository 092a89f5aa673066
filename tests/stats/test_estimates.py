import random

import pytest

from pie_annotator.stats.calibration import Trial, chances_of_being_right, labels_needed, surest
from pie_annotator.stats.proportions import difference, proportion
from tests.samples import FIGURATIVE, LITERAL, leaning


def bounds(estimate):
    return pytest.approx((estimate.low, estimate.high), abs=1e-4)


def test_intervals_are_those_of_newcombes_examples():
    assert bounds(proportion(81, 263)) == (0.2553, 0.3662)
    assert bounds(proportion(0, 20)) == (0, 0.1611)
    assert bounds(difference(proportion(56, 70), proportion(48, 80))) == (0.0524, 0.3339)
    assert proportion(0, 0) is None


def test_an_overconfident_model_is_brought_down_to_its_record():
    chance = random.Random(0).random
    trials = [
        Trial(leaning(said), LITERAL if chance() < truth else FIGURATIVE)
        for said, truth in ((0.001, 0.05), (0.1, 0.3))
        for _ in range(2000)
    ]
    chances = chances_of_being_right([leaning(0.001), leaning(0.1)], trials)
    assert chances == pytest.approx([0.95, 0.7], abs=0.02)


def test_a_spotless_record_does_not_vouch_for_a_toss_up():
    trials = [Trial(leaning(0.001), FIGURATIVE)] * 400
    sure, toss_up = chances_of_being_right([leaning(0.001), leaning(0.49)], trials)
    assert sure > 0.99
    assert toss_up < 0.6


def test_as_many_are_taken_as_keep_the_mean_the_least_sure_first():
    assert surest([0.97, 1.0, 0.8, 0.999, 1.0], 0.99) == [0, 3, 4, 1]
    assert surest([0.9], 0.99) == []
    assert 0 not in surest([0.4, *[1.0] * 100], 0.99)


def test_a_higher_precision_takes_more_labels():
    assert [labels_needed(each) for each in (0.9, 0.99, 0.999)] == [30, 300, 3000]
