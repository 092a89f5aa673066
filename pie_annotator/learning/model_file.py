"""A model as one safetensors file, with its card as JSON in the header. Reading runs no code."""

import hashlib
import json
from dataclasses import asdict
from typing import Any, get_origin, get_type_hints

import numpy as np
import safetensors.numpy
from safetensors import SafetensorError

from pie_annotator.domain import Model, ModelCard
from pie_annotator.errors import ModelError
from pie_annotator.learning import KINDS, Weights
from pie_annotator.learning.encoders import FEATURES

MAX_MODEL_BYTES = 100_000_000
_VERSION = 1
_KEY = "pie-annotator"
_LENGTH_BYTES = 8


def write_model(card: ModelCard, weights: Weights) -> Model:
    """The card's id is not saved: it is the hash of the file."""
    saved = {name: value for name, value in asdict(card).items() if name != "id"}
    header = json.dumps({"version": _VERSION, **saved}, default=sorted)
    return read_model(safetensors.numpy.save(weights, {_KEY: header}), "The new model")


def read_model(data: bytes, name: str) -> Model:
    try:
        weights = safetensors.numpy.load(data)
        # The library reads metadata from paths only, and a project's model has none.
        length = int.from_bytes(data[:_LENGTH_BYTES], "little")
        header = json.loads(data[_LENGTH_BYTES : _LENGTH_BYTES + length])
        saved = json.loads(header["__metadata__"][_KEY])
        if (
            saved["version"] > _VERSION
            or saved["kind"] not in KINDS
            or saved["features"] != FEATURES
        ):
            raise ModelError(f"{name}: a newer PIE Annotator saved this model. Update to use it.")
        card = _card({**saved, "id": hashlib.sha256(data).hexdigest()[:16]})
    except (SafetensorError, KeyError, TypeError, ValueError) as error:
        raise ModelError(
            f"{name}: this is not a PIE Annotator model, or it is damaged. Choose a .piemodel file."
        ) from error
    shapes = {key: value.shape for key, value in weights.items()}
    if shapes != KINDS[card.kind].shapes or not all(np.isfinite(w).all() for w in weights.values()):
        raise ModelError(f"{name}: the model's weights are damaged. Ask for a new copy.")
    return Model(card, data)


def read_weights(model: Model) -> Weights:
    return {
        key: value.astype(np.float32) for key, value in safetensors.numpy.load(model.data).items()
    }


def _card(saved: dict[str, Any]) -> ModelCard:
    types = get_type_hints(ModelCard)
    return ModelCard(
        **{name: (get_origin(kind) or kind)(saved[name]) for name, kind in types.items()}
    )
