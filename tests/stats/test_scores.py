import pytest

from pie_annotator.domain import Label
from pie_annotator.stats.metrics import score
from pie_annotator.stats.overlap import sharing_a_sentence
from tests.samples import FIGURATIVE, LITERAL, instance


def test_scores_match_a_count_on_paper():
    scores = score(
        [(LITERAL, LITERAL)] * 2
        + [(LITERAL, FIGURATIVE)] * 2
        + [(FIGURATIVE, FIGURATIVE)] * 5
        + [(Label.BOTH, LITERAL)]
    )
    literal = scores.classes[LITERAL]
    assert (literal.precision, literal.recall, literal.f1) == pytest.approx((2 / 3, 1 / 2, 4 / 7))
    assert scores.accuracy == 0.7
    assert scores.weighted_f1 == pytest.approx(0.4 * 4 / 7 + 0.5 * 10 / 12)


def test_what_is_undefined_is_none():
    assert score([(FIGURATIVE, FIGURATIVE)]).literal_f1 is None
    assert score([]).accuracy is None


def test_a_sentence_is_found_under_another_tokenisation_or_behind_a_headline():
    held_out = [instance("Das Open-Air-Konzert *fiel gestern ins Wasser .")]
    same = instance("das Open - Air - Konzert *fiel gestern ins Wasser")
    longer = instance("Regen : Das Open-Air-Konzert *fiel gestern ins Wasser .")
    short = instance("*fiel gestern")
    assert sharing_a_sentence([same, longer, short], held_out) == {same.id, longer.id}


@pytest.mark.parametrize("before", range(10))
@pytest.mark.parametrize(("letters", "shared"), [(23, False), (24, True)])
def test_a_long_enough_sentence_is_found_wherever_it_stands_in_another(before, letters, shared):
    wording = "*" + "abcdefghijklmnopqrstuvwx"[:letters]
    part, whole = instance(wording), instance("z " * before + wording + " y" * (before == 0))
    assert bool(sharing_a_sentence([part], [whole])) is shared
    assert bool(sharing_a_sentence([whole], [part])) is shared
