from collections import Counter

from pie_annotator.domain import digest
from pie_annotator.stats.seeded_random import lots


def test_lots_are_even_and_unrelated_between_occasions():
    one, other = lots(0), lots(0, "draw")
    keys = map(digest, range(16_000))
    cells = Counter((int(4 * one(key)), int(4 * other(key))) for key in keys)
    assert len(cells) == 16
    assert all(900 < size < 1100 for size in cells.values())
