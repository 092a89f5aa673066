"""Models. A kind is one module that meets `ModelKind`, and one entry in `kinds.KINDS`.

Importing this package, `kinds`, `encoders` or `model_file` does not load torch.
"""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from numpy.typing import NDArray

from pie_annotator.domain import Curve, Instance, Label, Model, Prediction, Progress

if TYPE_CHECKING:
    from pie_annotator.learning.devices import Device

# Read when torch loads. Its threads would spin while they wait for each other, and training
# would take ten times as long whenever anything else needs a core.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")

Weights = dict[str, NDArray[Any]]
# Takes instances and their encodings.
Predictor = Callable[[Sequence[Instance], Sequence[bytes]], list[Prediction]]
# Of encodings. Each takes 21 KB, and twice that again while `quick` learns from it.
MOST_IN_MEMORY = 12_000


class Example(NamedTuple):
    instance: Instance
    label: Label


@dataclass(frozen=True)
class Training:
    examples: Sequence[Example]
    settings: Mapping[str, Any]
    seed: int
    device: "Device"
    progress: Progress
    # Gives instances' encodings. Only a kind that has features calls it.
    read: Callable[[Sequence[Instance]], list[bytes]] = lambda instances: []
    # Each of the rest is for one kind.
    start: Model | None = None
    encoder: Path | None = None
    checkpoint: Path | None = None
    stop_words: Callable[[], frozenset[str]] = frozenset


@dataclass(frozen=True)
class Fitted:
    weights: Weights
    losses: Mapping[str, Curve] = field(default_factory=dict)
    remarks: tuple[str, ...] = ()
    # What it took up to the checkpoint that it went on from.
    earlier_seconds: float = 0


class ModelKind(Protocol):
    def fit(self, training: Training) -> Fitted: ...

    def load(self, model: Model, device: "Device") -> Predictor: ...


class SlowKind(ModelKind, Protocol):
    def estimate(self, training: Training, predictions: int) -> float:
        """The seconds that training and that many predictions will take."""
