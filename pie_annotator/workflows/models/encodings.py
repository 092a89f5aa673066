"""The encodings that a model learns from: in memory if they are few, and else from the cache."""

from collections.abc import Iterable, Sequence

from pie_annotator.domain import Instance, Progress, no_progress
from pie_annotator.learning import MOST_IN_MEMORY
from pie_annotator.workflows.models.caches import by_content
from pie_annotator.workflows.models.predicting import Predicting, collect


class Encodings:
    def __init__(
        self,
        features: str,
        instances: Iterable[Instance],
        predicting: Predicting,
        progress: Progress,
    ) -> None:
        """Encode the instances that the cache lacks."""
        self._features, self._predicting = features, predicting
        self._kept: dict[str, bytes] = {}
        wanted = by_content(instances)
        for batch in predicting.encodings(wanted, progress, features):
            if len(wanted) <= MOST_IN_MEMORY:
                self._kept |= batch

    def read(self, instances: Sequence[Instance]) -> list[bytes]:
        """Return the encodings of any instances, in their order."""
        absent = by_content(each for each in instances if each.content_key not in self._kept)
        read = collect(self._predicting.encodings(absent, no_progress, self._features))
        return [read.get(each.content_key) or self._kept[each.content_key] for each in instances]
