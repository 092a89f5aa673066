"""Models. A kind is one module that meets `ModelKind`, and one line in `KINDS`.

Importing this package, `encoders` or `model_file` does not load torch.
"""

from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Protocol, cast

from pie_annotator.domain import Label, Model, Prediction, Progress

if TYPE_CHECKING:
    from pie_annotator.learning.devices import Device
    from pie_annotator.learning.model_file import Weights

KINDS = {"quick": "pie_annotator.learning.quick"}


class ModelKind(Protocol):
    """The bytes are an instance's encoding."""

    def fit(
        self,
        examples: Sequence[tuple[bytes, Label]],
        start: Model | None,
        seed: int,
        device: "Device",
        progress: Progress,
    ) -> "Weights": ...

    def predict(
        self, model: Model, encodings: Sequence[bytes], device: "Device"
    ) -> list[Prediction]: ...


def model_kind(name: str) -> ModelKind:
    return cast(ModelKind, import_module(KINDS[name]))
