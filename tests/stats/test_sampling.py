from collections import Counter
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from pie_annotator.stats.sampling import deal, sample
from tests.samples import instance


def corpus(sizes):
    return [
        instance(f"*w{idiom} {number}", idiom=f"idiom {idiom}")
        for idiom, size in enumerate(sizes)
        for number in range(size)
    ]


def spread(numbers):
    return max(numbers := list(numbers)) - min(numbers)


SIZES = st.lists(st.integers(1, 30), min_size=1, max_size=6)


@given(SIZES, st.integers(2, 5), st.integers(0, 10), st.data())
def test_everyone_has_their_share_of_every_idiom(sizes, people, tenths, data):
    instances, each = corpus(sizes), data.draw(st.integers(1, people - 1))
    hands = deal(instances, people, tenths / 10, each, seed=0)
    holders = Counter(one.id for hand in hands for one in set(hand))
    common = round(tenths / 10 * len(instances))
    assert Counter(holders.values()) == +Counter({people: common, each: len(instances) - common})
    assert spread(map(len, hands)) <= 1
    for idiom, size in Counter(one.idiom for one in instances).items():
        assert spread(sum(one.idiom == idiom for one in hand) for hand in hands) <= 1
        shared = sum(one.idiom == idiom and holders[one.id] == people for one in instances)
        assert abs(shared - size * common / len(instances)) <= 1


def test_partners_change_so_that_every_pair_overlaps():
    hands = deal(corpus([60]), people=4, overlap=0, each=2, seed=0)
    assert min(len(set(a) & set(b)) for a, b in combinations(hands, 2)) >= 8


def test_the_seed_decides_and_not_the_order():
    instances = corpus([10, 20])
    assert deal(instances, 3, 0.2, 1, seed=0) == deal(instances[::-1], 3, 0.2, 1, seed=0)
    assert deal(instances, 3, 0.2, 1, seed=0) != deal(instances, 3, 0.2, 1, seed=1)


def test_a_sample_keeps_the_idioms_in_proportion():
    chosen = sample(corpus([10, 30, 60]), 20, seed=0)
    assert sorted(Counter(each.idiom for each in chosen).values()) == [2, 6, 12]
    assert len(sample(corpus([3]), 20, seed=0)) == 3
