"""Gives encoders, spaCy pipelines and wordnets, and fetches those that are missing or damaged."""

import asyncio
import gzip
import lzma
import shutil
import zlib
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import mkdtemp

from pie_annotator.domain import Progress
from pie_annotator.errors import DownloadError
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Pipeline
from pie_annotator.learning.encoding.encoders import EncoderSpec
from pie_annotator.workflows.downloads import checksums, hub
from pie_annotator.workflows.downloads.checksums import Item, Receipt
from pie_annotator.workflows.downloads.transfer import Meter, watch, work_folder
from pie_annotator.workflows.system.paths import cache_folder

# These are the sizes of encoders and wordnets. They are written down, since the user sees them
# before any server is asked.
MEGABYTES = {
    "deepset/gbert-base": 442,
    "FacebookAI/roberta-base": 500,
    "FacebookAI/xlm-roberta-base": 1125,
    "odenet:1.4": 3,
    "oewn:2024": 13,
}
_OR_A_COPY = tr("Check the network and try again, or name a local copy.")


def encoder_folder(spec: EncoderSpec, progress: Progress, *, thorough: bool = False) -> Path:
    if not hub.lacking(spec, thorough=thorough):
        return hub.folder(spec)
    size = MEGABYTES.get(spec.name, 0) * 10**6
    size = size or watch(spec.name, 0, partial(hub.size, spec), progress, _OR_A_COPY)
    return watch(spec.name, size, partial(hub.fetch, spec), progress, _OR_A_COPY)


def named_encoder_folder(name: str, progress: Progress) -> Path:
    """Download the latest version of an encoder on the hub, and return its folder."""
    remedy = tr("Check the network and the encoder's name.")
    spec = watch(name, 0, partial(hub.latest, name), progress, remedy)
    return encoder_folder(spec, progress, thorough=True)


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
    return watch(pipeline.name, pipeline.megabytes * 10**6, fetch, progress, _OR_A_COPY)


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


def _fetch_pipeline(pipeline: Pipeline, folder: Path, meter: Meter) -> Path:
    import rattler
    from rattler.package_streaming import download_and_extract

    from pie_annotator.workflows.downloads.resuming import Source, download

    url = f"{rattler.Channel('conda-forge').base_url}noarch/{pipeline.package}"
    source = Source(url, lambda file: Item.of(file).sha256 == pipeline.sha256)
    if not (package := folder.absolute() / pipeline.package).exists():
        download(source, package, meter)
    shutil.rmtree(unpacked := folder / "unpacked", ignore_errors=True)
    # The plain `extract` holds the GIL, and would freeze the window for seconds.
    asyncio.run(download_and_extract(rattler.Client(), package.as_uri(), unpacked))
    return pipeline_within(unpacked, pipeline)


def wordnet_place(name: str) -> Path:
    return cache_folder() / "wordnets" / name.replace(":", "-")


def wordnet_file(name: str, progress: Progress, *, thorough: bool = False) -> Path:
    if is_whole(place := wordnet_place(name), thorough=thorough):
        return place
    remedy = tr("Check the network and try again, or choose a wordnet file in WN-LMF.")
    fetch = partial(_put_in_place, place, partial(_fetch_wordnet, name))
    return watch(name, MEGABYTES[name] * 10**6, fetch, progress, remedy)


def _fetch_wordnet(name: str, folder: Path, meter: Meter) -> Path:
    import httpx2

    from pie_annotator.language.wordnet import addresses
    from pie_annotator.workflows.downloads.resuming import Source, download

    *others, last = (Source(url, _unpacks) for url in addresses(name))
    for source in others:
        with suppress(httpx2.HTTPError, ValueError):
            return download(source, folder / "wordnet", meter)
        meter.done = 0
    return download(last, folder / "wordnet", meter)


def _unpacks(file: Path) -> bool:
    """Test a wordnet by the checksum that its compression holds, since no other is published."""
    packed = file.read_bytes()
    try:
        return bool((gzip.decompress if packed[:2] == b"\x1f\x8b" else lzma.decompress)(packed))
    except (EOFError, gzip.BadGzipFile, lzma.LZMAError, zlib.error):
        return False


def is_whole(place: Path, *, thorough: bool = False) -> bool:
    """Tell whether a pipeline or a wordnet is present and undamaged."""
    if receipt := checksums.find(place):
        return not receipt.damaged(place, thorough=thorough)
    # A download without checksums may have been copied from another computer.
    if present := (place / "config.cfg").is_file() or place.is_file():
        Receipt.of(place).save(place)
    return present


def _put_in_place(place: Path, fetch: Callable[[Path, Meter], Path], meter: Meter) -> Path:
    """Download into a folder of its own, and move the result to `place` once it is whole."""
    with work_folder(place.name, meter) as folder:
        # Another window may have been quicker, and be reading its copy.
        if not is_whole(place, thorough=True):
            arrived = fetch(folder, meter)
            Receipt.of(arrived).save(place)
            place.parent.mkdir(exist_ok=True)
            if place.exists():
                place.rename(Path(mkdtemp(dir=folder), "damaged"))
            arrived.rename(place)
    return place
