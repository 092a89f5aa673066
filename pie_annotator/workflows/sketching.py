"""Short vectors that stand for encodings, small enough to keep them all in memory."""

from collections.abc import Generator, Mapping

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance, Progress
from pie_annotator.learning.encoders import Encoding
from pie_annotator.workflows.derived import sketch_cache
from pie_annotator.workflows.predicting import Predicting

Sketch = NDArray[np.float16]


def sketches(
    wanted: Mapping[str, Instance],
    features: str,
    predicting: Predicting,
    progress: Progress,
    *,
    encode: bool,
) -> Generator[dict[str, Sketch], None, None]:
    """By content key. Without `encode`, only for those instances that have been encoded."""
    cache = sketch_cache(f"{features}/late-layers-1")
    if cached := cache.get(wanted):
        yield {key: np.frombuffer(data, np.float16) for key, data in cached.items()}
    missing = {key: instance for key, instance in wanted.items() if key not in cached}
    for encodings in predicting.encodings(missing, progress, features, encode=encode):
        made = {key: Encoding.unpack(data).sketch() for key, data in encodings.items()}
        cache.put({key: vector.tobytes() for key, vector in made.items()})
        yield made
