"""Short vectors that stand for encodings, small enough to keep them all in memory."""

from collections.abc import Generator, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance, Progress
from pie_annotator.learning.encoding.encoders import Encoding
from pie_annotator.workflows.models.caches import recalled, similarity_cache
from pie_annotator.workflows.models.predicting import Predicting

SimilarityVector = NDArray[np.float16]


def similarity_vectors(
    wanted: Mapping[str, Instance],
    features: str,
    predicting: Predicting,
    progress: Progress,
    *,
    encode: bool,
) -> Generator[dict[str, SimilarityVector], None, None]:
    """Yield vectors by content key. Without `encode`, instances not yet encoded are left out."""
    cache = similarity_cache(f"{features}/late-layers-1")

    def cached(keys: Iterable[str]) -> dict[str, SimilarityVector]:
        return {key: np.frombuffer(data, np.float16) for key, data in cache.get(keys).items()}

    missing = {key: wanted[key] for key in (yield from recalled(cached, wanted, progress))}
    for encodings in predicting.encodings(missing, progress, features, encode=encode):
        made = {key: Encoding.unpack(data).similarity_vector() for key, data in encodings.items()}
        cache.put({key: vector.tobytes() for key, vector in made.items()})
        yield made
