"""Models. A kind is one module that meets `ModelKind`, and one line in `KINDS`.

Importing this package, `encoders` or `model_file` does not load torch.
"""

import os
from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import TYPE_CHECKING, NamedTuple, Protocol, cast

import numpy as np
from numpy.typing import NDArray

from pie_annotator.domain import Label, Model, Prediction, Progress
from pie_annotator.learning import quick_shapes

if TYPE_CHECKING:
    from pie_annotator.learning.devices import Device

# Read when torch loads. Its threads would spin while they wait for each other, and training
# would take ten times as long whenever anything else needs a core.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

Weights = dict[str, NDArray[np.float32]]


class Kind(NamedTuple):
    module: str
    # What its file must hold, so that a damaged one is refused before it is used.
    shapes: Mapping[str, tuple[int, ...]]


KINDS = {"quick": Kind("pie_annotator.learning.quick", quick_shapes.SHAPES)}


class Example(NamedTuple):
    encoding: bytes
    label: Label
    idiom: str


class ModelKind(Protocol):
    def fit(
        self,
        examples: Sequence[Example],
        start: Model | None,
        seed: int,
        device: "Device",
        progress: Progress,
    ) -> Weights: ...

    def predict(
        self, model: Model, encodings: Sequence[bytes], device: "Device"
    ) -> list[Prediction]: ...


def model_kind(name: str) -> ModelKind:
    return cast(ModelKind, import_module(KINDS[name].module))
