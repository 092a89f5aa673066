"""The inputs of `quick`'s training steps, by the numbers of their examples."""

from collections.abc import Iterable

import torch
from torch import Tensor

from pie_annotator.domain import Instance
from pie_annotator.giving_way import unhurried
from pie_annotator.learning import Training
from pie_annotator.learning.encoding.encoders import Encoding
from pie_annotator.learning.models.quick_network import Inputs, Parameters, summaries_of

# This many examples are enough to know each input's mean and scale.
_SAMPLE = 2000


def _read(training: Training, rows: Iterable[int]) -> tuple[list[Instance], list[Encoding]]:
    instances = [training.examples[row].instance for row in rows]
    return instances, [Encoding.unpack(data) for data in unhurried(training.read(instances))]


class Held:
    """Reads every example once, and keeps it on the device."""

    def __init__(self, training: Training, device: torch.device) -> None:
        self._inputs = Inputs.of(*_read(training, range(len(training.examples))), device)

    def sample(self) -> Inputs:
        return self._inputs

    def standardise(self, parameters: Parameters) -> None:
        self._inputs.standardise(parameters)

    def summaries(self, rows: Tensor) -> Tensor:
        return self._inputs.summaries.index_select(0, rows)

    def for_words(self, rows: Tensor) -> Inputs:
        return self._inputs.for_words(rows)


class Streamed:
    """Reads each step's examples anew, which is slower and takes next to no memory."""

    def __init__(self, training: Training, device: torch.device) -> None:
        self._training, self._device = training, device
        self._parameters: Parameters = {}

    def sample(self) -> Inputs:
        size = len(self._training.examples)
        rows = range(0, size, max(1, size // _SAMPLE))
        return Inputs.of(*_read(self._training, rows), self._device)

    def standardise(self, parameters: Parameters) -> None:
        self._parameters = parameters

    def summaries(self, rows: Tensor) -> Tensor:
        _, encodings = _read(self._training, rows.tolist())
        return summaries_of(encodings, self._parameters, self._device)

    def for_words(self, rows: Tensor) -> Inputs:
        inputs = Inputs.of(*_read(self._training, rows.tolist()), self._device)
        inputs.standardise(self._parameters)
        return inputs
