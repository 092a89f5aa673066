"""95% intervals for any scores, by drawing the instances again with replacement."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar

import numpy as np

from pie_annotator.stats.proportions import Estimate

_Outcome = TypeVar("_Outcome", bound=tuple[Any, ...])
DRAWS = 1000


def bootstrap(
    outcomes: Iterable[_Outcome], figures: Callable[[Counter[_Outcome]], Mapping[str, float | None]]
) -> dict[str, Estimate | None]:
    """Return percentile intervals, each over the draws in which its figure is defined.

    The seed is fixed. `outcomes` may be a `Counter`.
    """
    sizes = Counter(outcomes)
    kinds, total = sorted(sizes), sizes.total()
    # Instances with the same outcome cannot be told apart, so only their numbers are drawn.
    draws = np.random.default_rng(0).multinomial(total, [sizes[k] / total for k in kinds], DRAWS)
    drawn = [figures(Counter(dict(zip(kinds, row, strict=True)))) for row in draws.tolist()]

    def estimate(name: str, value: float) -> Estimate:
        values = [figure for each in drawn if (figure := each[name]) is not None]
        return Estimate(value, *map(float, np.quantile(values, [0.025, 0.975])))

    return {
        name: None if value is None else estimate(name, value)
        for name, value in figures(sizes).items()
    }
