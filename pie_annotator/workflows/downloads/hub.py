"""Encoders in Hugging Face's cache, which other programs share with this one."""

import fnmatch
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pie_annotator.i18n import tr
from pie_annotator.learning.encoding.encoders import EncoderSpec
from pie_annotator.workflows.downloads import checksums
from pie_annotator.workflows.downloads.checksums import Receipt
from pie_annotator.workflows.downloads.transfer import Meter, is_free

_SMALL_FILES = (".json", ".txt", ".model")


def root() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def folder(spec: EncoderSpec) -> Path:
    return _repository(spec) / "snapshots" / spec.revision


def _repository(spec: EncoderSpec) -> Path:
    return root() / f"models--{spec.name.replace('/', '--')}"


def latest(name: str) -> EncoderSpec:
    import huggingface_hub

    listing = huggingface_hub.model_info(name)
    files = [each.rfilename for each in listing.siblings or () if "/" not in each.rfilename]
    small = [file for file in files if file.endswith(_SMALL_FILES)]
    return EncoderSpec(name, str(listing.sha), (*small, *weights(files)))


def weights(files: Sequence[str]) -> list[str]:
    """Pick the files that hold weights. torch reads a .bin as plain tensors, and runs no code."""
    safe = fnmatch.filter(files, "model*.safetensors")
    return sorted(safe or fnmatch.filter(files, "pytorch_model*.bin"))


def lacking(spec: EncoderSpec, *, thorough: bool = False) -> list[str]:
    """List the encoder's files that are missing or damaged."""
    place = folder(spec)
    if (receipt := checksums.find(place)) and receipt.encoder == spec:
        return receipt.damaged(place, thorough=thorough)
    found = Receipt.of(place, spec.files)
    if not (wrong := _wrong(spec, found)):
        Receipt(found.files, spec).save(place)
    return wrong


def _wrong(spec: EncoderSpec, found: Receipt) -> list[str]:
    """List the files that are missing or do not have the hub's checksum.

    Where the cache uses links, it names each file's content by that checksum.
    """

    def is_right(name: str) -> bool:
        file, item = folder(spec) / name, found.files[name]
        pinned = spec.sha256 if name == spec.files[-1] else ""
        checksum = pinned or (file.readlink().name if file.is_symlink() else item.sha256)
        if len(checksum) == len(item.sha256):
            return checksum == item.sha256
        return checksum == hashlib.sha1(b"blob %d\0%b" % (item.size, file.read_bytes())).hexdigest()

    return [name for name in spec.files if not (name in found.files and is_right(name))]


def fetch(spec: EncoderSpec, meter: Meter) -> Path:
    """Download the encoder's missing or damaged files, and return its folder."""
    import huggingface_hub
    from huggingface_hub import constants
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True)
            meter.done, meter.total = options.get("initial") or 0, options.get("total") or 0

        def update(self, n: float | None = 1) -> None:
            meter.add(int(n or 0))

    # Turn Xet off, since it downloads on threads of its own, which `Bar` cannot stop.
    constants.HF_HUB_DISABLE_XET = True
    sweep(spec)
    place, wanted = folder(spec), lacking(spec, thorough=True)
    earlier = checksums.find(place)
    # Delete damaged files first, since the library would take them for finished downloads.
    _unlink([each for name in wanted for each in ((place / name).resolve(), place / name)])
    for name in wanted:
        huggingface_hub.hf_hub_download(spec.name, name, revision=spec.revision, tqdm_class=Bar)
    arrived = Receipt.of(place, spec.files)
    if _wrong(spec, arrived):
        raise ValueError(tr("the file arrived damaged"))
    ours = bool(earlier and earlier.ours) or not set(wanted).isdisjoint(weights(spec.files))
    Receipt(arrived.files, spec, ours).save(place)
    return place


def sweep(spec: EncoderSpec) -> None:
    """Delete the partial files of killed downloads, which the next download does not resume."""
    locks = root() / ".locks" / _repository(spec).name
    parts = _repository(spec).glob("blobs/*.incomplete")
    _unlink(each for each in parts if is_free(locks / f"{each.name.partition('.')[0]}.lock"))


def fetched_here() -> Iterator[EncoderSpec]:
    """Yield the encoders that this program downloaded itself."""
    for receipt in checksums.all_receipts():
        # A receipt may date from a time when the cache was somewhere else.
        if receipt.ours and receipt.encoder and checksums.find(folder(receipt.encoder)) == receipt:
            yield receipt.encoder


def remove(spec: EncoderSpec) -> None:
    """Delete the files that this program fetched, but no content that another revision shares."""
    place = folder(spec)
    contents = {(place / name).resolve() for name in spec.files}
    _unlink(place / name for name in spec.files)
    contents -= {each.resolve() for each in place.parent.rglob("*")}
    _unlink(each for each in contents if each.parent == (_repository(spec) / "blobs").resolve())
    with suppress(OSError):
        place.rmdir()
    # The receipt stays, so that a model that needs the encoder can fetch it again.
    if receipt := checksums.find(place):
        Receipt(receipt.files, spec).save(place)


def _unlink(files: Iterable[Path]) -> None:
    for each in files:
        # Windows refuses while the file is in use.
        with suppress(OSError):
            each.unlink()
