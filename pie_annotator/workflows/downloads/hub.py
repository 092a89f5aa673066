"""Encoders in Hugging Face's cache, which other programs share with this one.

The hub's library is only asked about files. Its own download cannot resume after a failure.
"""

import fnmatch
import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from pie_annotator.i18n import tr
from pie_annotator.learning.encoding.encoders import EncoderSpec
from pie_annotator.workflows.downloads import checksums
from pie_annotator.workflows.downloads.checksums import Item, Receipt
from pie_annotator.workflows.downloads.transfer import PART_ENDING, Meter, alone, if_unused

_SMALL_FILES = (".json", ".txt", ".model")


def root() -> Path:
    from huggingface_hub import constants

    return Path(constants.HF_HUB_CACHE)


def folder(spec: EncoderSpec) -> Path:
    return _repository(spec) / "snapshots" / spec.revision


def _repository(spec: EncoderSpec) -> Path:
    return root() / f"models--{spec.name.replace('/', '--')}"


def latest(name: str, meter: Meter) -> EncoderSpec:
    from huggingface_hub import model_info

    from pie_annotator.workflows.downloads.resuming import persist

    listing = persist(partial(model_info, name, timeout=_connect()), meter)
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
        file = folder(spec) / name
        checksum = _pinned(spec, name) or (file.readlink().name if file.is_symlink() else "")
        return not checksum or _has_checksum(checksum, file, found.files[name])

    return [name for name in spec.files if not (name in found.files and is_right(name))]


def _pinned(spec: EncoderSpec, name: str) -> str:
    return spec.sha256 if name == spec.files[-1] else ""


def _has_checksum(checksum: str, file: Path, item: Item | None = None) -> bool:
    """Compare a file with the hub's checksum, which is SHA-256 if it is large, and else git's."""
    item = item or Item.of(file)
    if len(checksum) == len(item.sha256):
        return checksum == item.sha256
    return checksum == hashlib.sha1(b"blob %d\0%b" % (item.size, file.read_bytes())).hexdigest()


def size(spec: EncoderSpec, meter: Meter) -> int:
    """Ask the hub how many bytes the encoder's files have."""
    return sum(_about(spec, name, meter)[1] for name in spec.files)


def fetch(spec: EncoderSpec, meter: Meter) -> Path:
    """Download the encoder's missing or damaged files, and return its folder."""
    with alone(_lock(place := folder(spec)), meter):
        wanted, earlier = lacking(spec, thorough=True), checksums.find(place)
        # A damaged content goes too, since another program would take it for whole.
        _unlink([each for name in wanted for each in ((place / name).resolve(), place / name)])
        for name in wanted:
            _download(spec, name, meter)
        ours = bool(earlier and earlier.ours) or not set(wanted).isdisjoint(weights(spec.files))
        Receipt(Receipt.of(place, spec.files).files, spec, ours).save(place)
    return place


def _download(spec: EncoderSpec, name: str, meter: Meter) -> None:
    """Save a plain file in the encoder's folder, as the hub's library does on Windows."""
    from huggingface_hub.utils import build_hf_headers  # type: ignore[attr-defined]

    from pie_annotator.workflows.downloads.resuming import Source, download

    patience = _connect()
    is_right = partial(_has_checksum, _pinned(spec, name) or _about(spec, name, meter)[0])
    source = Source(_url(spec, name), is_right, build_hf_headers(), patience)
    download(source, folder(spec) / name, meter)


def _url(spec: EncoderSpec, name: str) -> str:
    from huggingface_hub import hf_hub_url

    return hf_hub_url(spec.name, name, revision=spec.revision)


def _about(spec: EncoderSpec, name: str, meter: Meter) -> tuple[str, int]:
    """Ask the hub for a file's checksum and size."""
    from huggingface_hub import get_hf_file_metadata

    from pie_annotator.workflows.downloads.resuming import persist

    about = persist(partial(get_hf_file_metadata, _url(spec, name), timeout=_connect()), meter)
    if not about.etag:
        raise ValueError(tr("a web page came in its place, perhaps to log in or to block it"))
    return about.etag, about.size or 0


def _connect() -> float:
    """Prepare the hub's library for a request, and return the seconds to wait for an answer."""
    from huggingface_hub import constants

    from pie_annotator.workflows.downloads.network import PATIENCE_SECONDS

    if constants.is_offline_mode():
        raise ValueError(tr("the variable HF_HUB_OFFLINE is set"))
    _lend_client()
    return max(PATIENCE_SECONDS, constants.HF_HUB_DOWNLOAD_TIMEOUT)


@cache
def _lend_client() -> None:
    """Give the library our client once, since doing so closes one that may be in use."""
    from huggingface_hub import set_client_factory

    from pie_annotator.workflows.downloads.network import client

    set_client_factory(client)


def _lock(place: Path) -> Path:
    return root() / ".locks" / place.parent.parent.name / f"{place.name}.lock"


def unfinished() -> list[Path]:
    return list(root().glob(f"models--*/snapshots/*/*{PART_ENDING}"))


def discard_unfinished() -> None:
    for part in unfinished():
        if_unused(_lock(part.parent), part.unlink)


def fetched_here() -> Iterator[EncoderSpec]:
    """Yield the encoders that this program downloaded itself."""
    for receipt in checksums.all_receipts():
        # A receipt may date from a time when the cache was somewhere else.
        if receipt.ours and receipt.encoder and checksums.find(folder(receipt.encoder)) == receipt:
            yield receipt.encoder


def remove(spec: EncoderSpec) -> None:
    """Delete the files that this program fetched, but no content that another revision shares.

    Windows refuses the weights while they are in use. They go first, so that all else then stays.
    """
    place, blobs = folder(spec), (_repository(spec) / "blobs").resolve()
    files = [place / name for name in dict.fromkeys([*weights(spec.files), *spec.files])]
    shared = {each.resolve() for each in place.parent.rglob("*") if each not in files}
    for file in files:
        if (content := file.resolve()).parent == blobs and content not in shared:
            content.unlink(missing_ok=True)
        file.unlink(missing_ok=True)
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
