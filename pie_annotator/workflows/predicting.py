"""Encodes instances, each only once, and runs a model over the encodings."""

import os
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, TypeVar

from pie_annotator.domain import Instance, Label, Model, Prediction, Progress
from pie_annotator.learning import model_kind
from pie_annotator.learning.encoders import FEATURES, GBERT
from pie_annotator.workflows import derived
from pie_annotator.workflows.downloads import encoder_folder
from pie_annotator.workflows.preferences import Preferences

if TYPE_CHECKING:
    from pie_annotator.learning.devices import Device
    from pie_annotator.learning.encoder import Encoder

_Value = TypeVar("_Value")
# From the cache, in pieces that keep memory flat and progress moving.
_ENCODINGS_AT_ONCE = 1024


class Predicting:
    """Loads torch and the encoder when they are first needed. One thread uses it at a time."""

    def __init__(self, preferences: Preferences, notify: Callable[[str], None]) -> None:
        self._preferences = preferences
        self._notify = notify
        self._device: Device | None = None
        self._encoder: Encoder | None = None

    @property
    def device(self) -> "Device":
        if self._device is None:
            from pie_annotator.learning.devices import Device

            self._device = Device(self._preferences.device, self._notify)
        return self._device

    def predictions(
        self,
        model: Model,
        instances: Iterable[Instance],
        progress: Progress,
        *,
        encode: bool = True,
    ) -> Generator[dict[str, Prediction], None, None]:
        """Yields predictions by content key, the cached ones first.

        Without `encode`, instances that have no cached encoding are left out.
        """
        wanted = derived.by_content(instances)
        cached = derived.cached_predictions(model.card.id, wanted)
        yield cached
        missing = {key: instance for key, instance in wanted.items() if key not in cached}
        for encodings in self.encodings(missing, progress, encode=encode):
            answers = model_kind(model.card.kind).predict(
                model, list(encodings.values()), self.device
            )
            predictions = dict(zip(encodings, answers, strict=True))
            derived.cache_predictions(model.card.id, predictions)
            yield predictions

    def labels(
        self, model: Model, instances: Sequence[Instance], progress: Progress
    ) -> dict[str, Label]:
        """The predicted label of every instance, by its id."""
        predictions = collect(self.predictions(model, instances, progress))
        return {instance.id: predictions[instance.content_key].label for instance in instances}

    def encodings(
        self, wanted: Mapping[str, Instance], progress: Progress, *, encode: bool = True
    ) -> Iterator[dict[str, bytes]]:
        """Each batch is cached before it is yielded, so that a later call resumes there."""
        cache, keys, missing = derived.encoding_cache(FEATURES), list(wanted), []
        for done in range(0, len(keys), _ENCODINGS_AT_ONCE):
            progress("Reading encodings", done, len(keys))
            piece = keys[done : done + _ENCODINGS_AT_ONCE]
            if found := cache.get(piece):
                yield found
            missing += [wanted[key] for key in piece if key not in found]
        if not (missing and encode):
            return
        done = 0
        for batch in self._loaded_encoder(progress).encode(missing):
            encodings = {instance.content_key: encoding for instance, encoding in batch}
            cache.put(encodings)
            done += len(batch)
            yield encodings
            progress("Encoding", done, len(missing))

    def release_encoder(self) -> None:
        self._encoder = None

    def _loaded_encoder(self, progress: Progress) -> "Encoder":
        if self._encoder is None:
            local = os.environ.get("PIE_ENCODER_DIR") or self._preferences.encoder_folder
            folder = encoder_folder(GBERT, local, progress)
            progress("Loading the encoder")
            from pie_annotator.learning.encoder import Encoder

            progress("Loading the encoder")
            self._encoder = Encoder(folder, self.device)
        return self._encoder


def collect(batches: Iterable[dict[str, _Value]]) -> dict[str, _Value]:
    return {key: value for batch in batches for key, value in batch.items()}
