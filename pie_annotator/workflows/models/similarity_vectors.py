"""Short vectors that stand for encodings, by which similar instances are found."""

from collections.abc import Generator, Iterable

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Instance, Progress
from pie_annotator.learning.encoding.encoders import Encoding
from pie_annotator.workflows.models.caches import by_content
from pie_annotator.workflows.models.predicting import Predicting

SimilarityVector = NDArray[np.float16]


def similarity_vectors(
    instances: Iterable[Instance],
    features: str,
    predicting: Predicting,
    progress: Progress,
    *,
    encode: bool,
) -> Generator[dict[str, SimilarityVector], None, None]:
    """Yield vectors by content key. Without `encode`, instances not yet encoded are left out."""
    for batch in predicting.encodings(by_content(instances), progress, features, encode=encode):
        yield {key: Encoding.unpack(data).similarity_vector() for key, data in batch.items()}
