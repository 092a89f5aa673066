"""A trained model and its card, as far as they can be read without torch."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

# A curve lists pairs of an epoch and its loss.
Curve = Sequence[tuple[float, float]]


@dataclass(frozen=True)
class ModelCard:
    """What a model is and what it has seen, readable without torch."""

    id: str
    kind: str
    features: str
    language: str
    labels: int
    seed: int
    device: str
    seconds: float
    created: str
    from_starter: bool
    description: str
    revision: str
    idioms: frozenset[str]
    sentences: Set[str]
    # The remaining fields have defaults, because some model files lack them.
    settings: Mapping[str, Any] = field(default_factory=dict)
    # This is the fingerprint of the encoder or the vectors. `settings` has only their name.
    supply: str = ""
    # These corpora were chosen for training. It is empty if all were used.
    corpora: tuple[str, ...] = ()
    data_revision: str = ""
    losses: Mapping[str, Curve] = field(default_factory=dict)
    remarks: tuple[str, ...] = ()
    # It learned from this many model-written examples. It was offered those of these entries of
    # the lexicon, and has left out those that labels had replaced.
    examples: int = 0
    entries: frozenset[str] = frozenset()
    # This is the id of its `Tuning` if it has one, and the number of labels that went into that.
    tuning: str = ""
    tuned_on: int = 0


@dataclass(frozen=True)
class Tuning:
    """An encoder's fine-tuned layers, as bytes or in a file. A model's retrainings share them."""

    id: str
    data: bytes = field(default=b"", repr=False)
    file: Path | None = None


@dataclass(frozen=True)
class Model:
    """A trained model: its card, and the bytes of its file."""

    card: ModelCard
    data: bytes = field(repr=False)
    # A large model stays on the disk, and `data` is only the start of the file, with the card.
    file: Path | None = None
    tuning: Tuning | None = None
