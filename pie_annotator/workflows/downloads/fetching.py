"""Gives encoders, spaCy pipelines and wordnets, and fetches those that are missing or damaged."""

import asyncio
import gzip
import hashlib
import lzma
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pie_annotator.domain import Progress
from pie_annotator.errors import DownloadError
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Pipeline
from pie_annotator.learning.encoding.encoders import EncoderSpec
from pie_annotator.workflows.downloads import checksums, hub
from pie_annotator.workflows.downloads.checksums import Item, Receipt
from pie_annotator.workflows.downloads.transfer import Meter, scratch_folder, watch
from pie_annotator.workflows.system.paths import cache_folder

_OR_A_COPY = tr("Check the network and the disk, or name a local copy.")


def encoder_folder(spec: EncoderSpec, progress: Progress, *, thorough: bool = False) -> Path:
    if not hub.lacking(spec, thorough=thorough):
        return hub.folder(spec)
    return watch(spec.name, partial(hub.fetch, spec), progress, _OR_A_COPY)


def named_encoder_folder(name: str, progress: Progress) -> Path:
    """Download the latest version of an encoder on the hub, and return its folder."""
    remedy = tr("Check the network, the disk and the encoder's name.")
    return watch(name, lambda meter: hub.fetch(hub.latest(name), meter), progress, remedy)


def encoder_fetched_to(folder: Path) -> EncoderSpec | None:
    """Return the encoder that was downloaded to this folder, if any."""
    receipt = checksums.find(folder)
    return receipt.encoder if receipt else None


def usual_encoder_folder(spec: EncoderSpec, local: str, progress: Progress) -> Path:
    """Return the folder of a language's encoder, or the user's `local` copy of it.

    The copy is checked, since saved models and cached encodings fit these very weights only.
    """
    if not local:
        return encoder_folder(spec, progress)
    folder = Path(local)
    if missing := [file for file in spec.files if not (folder / file).is_file()]:
        raise DownloadError(
            tr(
                "{folder}: {file} is missing. Choose a copy of {name}.",
                folder=folder,
                file=missing[0],
                name=spec.name,
            )
        )
    if Item.of(folder / spec.files[-1]).sha256 != spec.sha256:
        raise DownloadError(
            tr("{folder}: these are not the weights of {name}.", folder=folder, name=spec.name)
        )
    return folder


def pipeline_place(pipeline: Pipeline) -> Path:
    return cache_folder() / "pipelines" / f"{pipeline.name}-{pipeline.version}"


def parser_folder(
    pipeline: Pipeline, local: str, progress: Progress, *, thorough: bool = False
) -> Path:
    if local:
        return pipeline_within(Path(local), pipeline)
    if is_whole(place := pipeline_place(pipeline), thorough=thorough):
        return place
    fetch = partial(_put_in_place, place, partial(_fetch_pipeline, pipeline))
    return watch(pipeline.name, fetch, progress, _OR_A_COPY)


def pipeline_within(folder: Path, pipeline: Pipeline) -> Path:
    """Find the spaCy pipeline in a folder, which may be its unpacked package."""
    inner = f"{pipeline.name}-{pipeline.version}"
    found = [folder / "config.cfg", *folder.glob(f"**/{inner}/config.cfg")]
    for config in found:
        if config.is_file():
            return config.parent
    raise DownloadError(
        tr(
            "{folder}: there is no spaCy pipeline here. Choose a copy of {name}.",
            folder=folder,
            name=inner,
        )
    )


def _fetch_pipeline(pipeline: Pipeline, scratch: Path, meter: Meter) -> Path:
    import rattler
    from rattler import package_streaming

    class Counter:
        def __init__(self, write: Callable[[bytes], int]) -> None:
            self._write = write
            self.checksum = hashlib.sha256()

        def write(self, chunk: bytes) -> int:
            meter.add(len(chunk))
            self.checksum.update(chunk)
            return self._write(chunk)

    async def download() -> Path:
        wanted = f"spacy-model-{pipeline.name} =={pipeline.version}"
        gateway = rattler.Gateway(cache_dir=scratch / "index")
        found = await gateway.query(["conda-forge"], ["noarch"], [wanted], recursive=False)
        for record in (record for records in found for record in records):
            if record.sha256 and record.sha256.hex() == pipeline.sha256:
                meter.total, package = record.size or 0, scratch / record.file_name
                with package.open("wb") as file:
                    counter: Any = Counter(file.write)
                    await package_streaming.download_to_writer(
                        rattler.Client(), record.url, counter
                    )
                if counter.checksum.hexdigest() != pipeline.sha256:
                    raise ValueError(tr("the file arrived damaged"))
                return package
        raise ValueError(tr("conda-forge does not list the pinned package"))

    address, unpacked = asyncio.run(download()).absolute().as_uri(), scratch / "unpacked"
    # The plain `extract` holds the GIL, and would freeze the window for seconds.
    asyncio.run(package_streaming.download_and_extract(rattler.Client(), address, unpacked))
    return pipeline_within(unpacked, pipeline)


def wordnet_place(name: str) -> Path:
    return cache_folder() / "wordnets" / name.replace(":", "-")


def wordnet_file(name: str, progress: Progress, *, thorough: bool = False) -> Path:
    if is_whole(place := wordnet_place(name), thorough=thorough):
        return place
    remedy = tr("Check the network and the disk, or choose a wordnet file in WN-LMF.")
    return watch(
        name, partial(_put_in_place, place, partial(_fetch_wordnet, name)), progress, remedy
    )


def _fetch_wordnet(name: str, scratch: Path, meter: Meter) -> Path:
    from pie_annotator.language import wordnet

    def report(done: int, total: int) -> None:
        meter.total = total
        meter.add(done - meter.done)

    file = wordnet.download(name, scratch, report)
    # No checksum is published. But a cut file, or a hotel's login page, does not unpack.
    packed = file.read_bytes()
    try:
        (gzip.decompress if packed.startswith(b"\x1f\x8b") else lzma.decompress)(packed)
    except Exception as error:
        raise ValueError(tr("the file arrived damaged")) from error
    return file


def is_whole(place: Path, *, thorough: bool = False) -> bool:
    """Tell whether a pipeline or a wordnet is present and undamaged."""
    if receipt := checksums.find(place):
        return not receipt.damaged(place, thorough=thorough)
    # A download without checksums may have been copied from another computer.
    if present := (place / "config.cfg").is_file() or place.is_file():
        Receipt.of(place).save(place)
    return present


def _put_in_place(place: Path, fetch: Callable[[Path, Meter], Path], meter: Meter) -> Path:
    """Download into a scratch folder, and move the result to `place` once it is whole."""
    with scratch_folder() as scratch:
        arrived = fetch(scratch, meter)
        # Another window may have been quicker, and be reading its copy.
        if not is_whole(place, thorough=True):
            Receipt.of(arrived).save(place)
            place.parent.mkdir(exist_ok=True)
            if place.exists():
                place.rename(scratch / "damaged")
            try:
                arrived.rename(place)
            except OSError:
                if not is_whole(place):
                    raise
    return place
