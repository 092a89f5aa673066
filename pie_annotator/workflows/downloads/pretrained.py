"""The encoders and word vectors that models depend on, and where this computer has them.

A model names them by a fingerprint and never by a path. So it works wherever the same files are,
and a stranger's model can neither point at a file nor start a download that it names.
"""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pie_annotator.domain import ModelCard, Progress
from pie_annotator.errors import ModelError
from pie_annotator.i18n import storable, tr
from pie_annotator.language import LANGUAGES
from pie_annotator.language.profile import Pipeline
from pie_annotator.learning.encoding.encoders import (
    RECIPES,
    USUAL_ENCODERS,
    USUAL_FEATURES,
    EncoderSpec,
)
from pie_annotator.store.cache import Cache
from pie_annotator.workflows.downloads import fetching, hub
from pie_annotator.workflows.system.paths import data_folder

# These settings name an encoder or word vectors.
SUPPLIED = ("encoder", "vectors")
# These encoders have been measured to beat the language's usual one, once there are many labels.
LARGER_ENCODERS = {"de": "FacebookAI/xlm-roberta-large"}
_PINNED_ENCODERS = {
    name: e for e in USUAL_ENCODERS.values() for name in (e.name, Path(e.name).name)
}
_SAMPLES, _SAMPLE_BYTES = 64, 2**16


@dataclass(frozen=True)
class PretrainedSource:
    """An encoder or a set of word vectors."""

    # People see this name: the hub's, or the last part of the path.
    name: str
    # This names the encodings that come from it.
    features: str
    # A language's usual one has no path, as it is fetched only if something has to be encoded.
    path: Path | None = None


def usual_name(setting: str, language: str) -> str:
    """Return the name of the language's encoder or vectors, or "" if it has no vectors."""
    usual = LANGUAGES[language].vectors if setting == "vectors" else USUAL_ENCODERS[language]
    return usual.name if usual else ""


def encoder(given: str, language: str, progress: Progress) -> PretrainedSource:
    """Find an encoder by folder or hub name, and download it if need be.

    An empty `given` means the language's usual encoder.
    """
    if not given or _PINNED_ENCODERS.get(given) is USUAL_ENCODERS[language]:
        return PretrainedSource(USUAL_ENCODERS[language].name, USUAL_FEATURES[language])
    if (path := _as_path(given)).exists():
        path = path if path.is_dir() else path.parent
        name = storable(path.name)
    elif spec := _PINNED_ENCODERS.get(given):
        name, path = spec.name, fetching.encoder_folder(spec, progress)
    elif given.count("/") > 1 or given.startswith(("/", ".", "~")) or "\\" in given:
        raise ModelError(tr("{folder}: there is no such folder. Check the name.", folder=given))
    else:
        _repair(given, progress)
        name, path = given, _recall(given) or fetching.named_encoder_folder(given, progress)
        _remember(name, path)
    return _source_at(name, path, RECIPES[language])


def is_new_download(given: str) -> bool:
    """Tell whether `encoder` would fetch something that this program does not know."""
    return not (given in _PINNED_ENCODERS or _as_path(given).exists() or _recall(given))


def vectors(given: str, language: str) -> PretrainedSource:
    """Find word vectors by file or folder. An empty `given` means the language's usual ones."""
    usual = LANGUAGES[language].vectors
    if usual and given in ("", usual.name):
        return PretrainedSource(usual.name, _usual_features(usual))
    if not given:
        raise ModelError(
            tr("This language has no word vectors to fetch. Choose a fastText .bin or .vec file.")
        )
    if not (found := _as_path(given)).exists():
        raise ModelError(
            tr("{file}: there is no such file. Choose a fastText .bin or .vec file.", file=given)
        )
    if usual and found.is_dir():
        found = fetching.pipeline_within(found, usual)
    return _source_at(storable(found.name), found, recipe=None)


def locate(features: str, progress: Progress) -> Path:
    """Return the path of the encoder or the vectors that give these features."""
    _repair(features, progress)
    if path := _verified(features):
        return path
    if usual := _usual_vectors().get(features):
        return fetching.parser_folder(usual, "", progress)
    raise ModelError(
        tr(
            "The encoder or the vectors that this model was trained with have moved or changed. "
            "Put the model in use again and say where they are, or choose another."
        )
    )


def lacking(card: ModelCard) -> str:
    """Return the setting, `encoder` or `vectors`, whose files the user has to locate, or ""."""
    usual = ("", *USUAL_FEATURES.values(), *_usual_vectors())
    if card.features in usual or _downloaded(card.features) or _verified(card.features):
        return ""
    return card.features.partition("/")[0]


def settings_here(card: ModelCard) -> dict[str, Any]:
    """Return a model's settings for training again, with local paths in place of bare names."""
    path = _verified(card.supply)
    return {
        name: str(path) if path and name in SUPPLIED and not _is_name_of(value, path) else value
        for name, value in card.settings.items()
    }


def _is_name_of(name: str, path: Path) -> bool:
    return name in _PINNED_ENCODERS or _recall(name) == path


def point_out(card: ModelCard, given: str, progress: Progress) -> None:
    """Remember where the user says a model's encoder or vectors are, and raise if they differ."""
    setting = "vectors" if "vectors" in card.settings else "encoder"
    if setting == "vectors":
        found = vectors(given, card.language)
    else:
        found = encoder(given, card.language, progress)
    if found.features != card.features:
        raise ModelError(
            tr(
                "{place}: the model was trained with other files than these. "
                "It needs a copy of “{name}”.",
                place=given,
                name=card.settings[setting],
            )
        )


def _as_path(given: str) -> Path:
    """Read a path that was typed, or pasted with quotes from a file manager."""
    # pathlib's own raises where "~" is followed by no user's name.
    return Path(os.path.expanduser(given.strip().strip('"'))).absolute()  # noqa: PTH111


def _usual_features(pipeline: Pipeline) -> str:
    return f"vectors/{pipeline.name}-{pipeline.version}"


def _usual_vectors() -> dict[str, Pipeline]:
    """Return the pipelines whose vectors can be fetched, by their features."""
    return {_usual_features(e.vectors): e.vectors for e in LANGUAGES.values() if e.vectors}


def _features(path: Path, recipe: str | None) -> str:
    """Name the features of the encoder at `path`, or of the vectors there if `recipe` is None."""
    if not recipe and path.is_dir():
        if (usual := f"vectors/{path.name}") in _usual_vectors():
            return usual
        if not (path := path / "vocab" / "vectors").is_file():
            raise ModelError(
                tr("{folder}: this spaCy pipeline has no vectors.", folder=path.parent.parent)
            )
    if not recipe:
        return f"vectors/{_fingerprint([path])}"
    weights = hub.weights([file.name for file in path.iterdir()])
    if not (weights and (path / "config.json").is_file()):
        raise ModelError(
            tr(
                "{folder}: there is no encoder here. Its folder holds config.json and "
                "model.safetensors.",
                folder=path,
            )
        )
    return f"encoder/{_fingerprint([path / name for name in weights])}/{recipe}"


def _fingerprint(files: Sequence[Path]) -> str:
    """Hash samples of the files, since hashing gigabytes at every start would take too long."""
    checksum = hashlib.sha256()
    for path in files:
        size = path.stat().st_size
        checksum.update(str(size).encode())
        with path.open("rb") as file:
            for start in range(0, size, max(size // _SAMPLES, _SAMPLE_BYTES)):
                file.seek(start)
                checksum.update(file.read(_SAMPLE_BYTES))
    return checksum.hexdigest()[:16]


def _known_paths() -> Cache:
    # The paths are kept with the user's data, since they cannot be worked out again.
    return Cache(data_folder(), "supplies", "places")


def _source_at(name: str, path: Path, recipe: str | None) -> PretrainedSource:
    _remember(features := _features(path, recipe), path)
    return PretrainedSource(name, features, path)


def _remember(key: str, path: Path) -> None:
    _known_paths().put({storable(key): os.fsencode(path)})


def _last_path(key: str) -> Path | None:
    saved = _known_paths().get([storable(key)])
    return next((Path(os.fsdecode(each)) for each in saved.values()), None)


def _recall(key: str) -> Path | None:
    return path if (path := _last_path(key)) and path.exists() else None


def _downloaded(key: str) -> EncoderSpec | None:
    """Return the encoder if this computer has fetched it before, never on a model's word alone."""
    return fetching.encoder_fetched_to(path) if (path := _last_path(key)) else None


def _repair(key: str, progress: Progress) -> None:
    """Fetch a downloaded encoder's files again if they are missing or damaged."""
    if spec := _downloaded(key):
        _remember(key, fetching.encoder_folder(spec, progress))


def _verified(features: str) -> Path | None:
    """Return the remembered path of these features, if the files there are still the same."""
    path = _recall(features)
    recipe = next((each for each in RECIPES.values() if features.endswith(f"/{each}")), None)
    try:
        same = path and _features(path, recipe) == features
    except (ModelError, OSError):
        return None
    return path if same else None
