"""Fetches encoders, spaCy pipelines and the wordnet on first use. Then no network is needed."""

import asyncio
import fnmatch
import hashlib
import io
import tempfile
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from functools import partial
from pathlib import Path
from typing import Any

from pie_annotator.domain import Progress
from pie_annotator.errors import Cancelled, DownloadError
from pie_annotator.language.profile import Pipeline
from pie_annotator.learning.encoders import EncoderSpec
from pie_annotator.workflows.places import cache_folder

_POLL_SECONDS = 0.1
_SMALL_FILES = (".json", ".txt", ".model")
_A_FOLDER = "name a local copy"


class _Meter:
    """Bytes so far, written by the download's thread and read by the one that waits."""

    done = 0
    total = 0
    abandoned = False

    def add(self, size: int) -> None:
        if self.abandoned:
            raise Cancelled
        self.done += size


def encoder_folder(spec: EncoderSpec, progress: Progress) -> Path:
    import huggingface_hub

    cached = [
        huggingface_hub.try_to_load_from_cache(spec.name, file, revision=spec.revision)
        for file in spec.files
    ]
    if all(isinstance(path, str) for path in cached):
        return Path(str(cached[0])).parent
    return _watch(f"the encoder {spec.name}", partial(_fetch_encoder, spec), progress, _A_FOLDER)


def named_encoder_folder(name: str, progress: Progress) -> Path:
    """Of the hub's latest version."""

    def fetch(meter: _Meter) -> Path:
        import huggingface_hub

        listing = huggingface_hub.model_info(name)
        files = [each.rfilename for each in listing.siblings or () if "/" not in each.rfilename]
        wanted = [file for file in files if file.endswith(_SMALL_FILES)]
        wanted += encoder_weights(files)
        return _fetch_encoder(EncoderSpec(name, str(listing.sha), tuple(wanted)), meter)

    return _watch(f"the encoder {name}", fetch, progress, "check its name")


def encoder_weights(files: Sequence[str]) -> list[str]:
    """torch reads a .bin as plain tensors, and runs no code in it."""
    safe = fnmatch.filter(files, "model*.safetensors")
    return sorted(safe or fnmatch.filter(files, "pytorch_model*.bin"))


def usual_encoder_folder(spec: EncoderSpec, local: str, progress: Progress) -> Path:
    """Saved models and the cached encodings fit these very weights and no others."""
    if not local:
        return encoder_folder(spec, progress)
    folder = Path(local)
    if missing := [file for file in spec.files if not (folder / file).is_file()]:
        raise DownloadError(f"{folder}: {missing[0]} is missing. Choose a copy of {spec.name}.")
    with (folder / spec.files[-1]).open("rb") as weights:
        if hashlib.file_digest(weights, "sha256").hexdigest() != spec.sha256:
            raise DownloadError(f"{folder}: these are not the weights of {spec.name}.")
    return folder


def _fetch_encoder(spec: EncoderSpec, meter: _Meter) -> Path:
    import huggingface_hub
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[type-arg]
        def __init__(self, **options: Any) -> None:
            super().__init__(disable=True)
            meter.done, meter.total = options.get("initial") or 0, options.get("total") or 0

        def update(self, n: float | None = 1) -> None:
            meter.add(int(n or 0))

    paths = [
        huggingface_hub.hf_hub_download(spec.name, file, revision=spec.revision, tqdm_class=Bar)
        for file in spec.files
    ]
    return Path(paths[0]).parent


def parser_folder(pipeline: Pipeline, local: str, progress: Progress) -> Path:
    if local:
        return pipeline_within(Path(local), pipeline)
    folder = cache_folder() / "pipelines" / f"{pipeline.name}-{pipeline.version}"
    if not folder.is_dir():
        _watch(
            f"spaCy's {pipeline.name}",
            partial(_fetch_pipeline, pipeline, folder),
            progress,
            _A_FOLDER,
        )
    return folder


def pipeline_within(folder: Path, pipeline: Pipeline) -> Path:
    inner = f"{pipeline.name}-{pipeline.version}"
    found = [folder / "config.cfg", *folder.glob(f"**/{inner}/config.cfg")]
    for config in found:
        if config.is_file():
            return config.parent
    raise DownloadError(f"{folder}: there is no spaCy pipeline here. Choose a copy of {inner}.")


def _fetch_pipeline(pipeline: Pipeline, folder: Path, meter: _Meter) -> Path:
    import rattler
    from rattler import package_streaming

    class Archive(io.BytesIO):
        def write(self, chunk: Any, /) -> int:
            meter.add(len(chunk))
            return super().write(chunk)

    async def download(archive: Archive, scratch: Path) -> str:
        wanted = f"spacy-model-{pipeline.name} =={pipeline.version}"
        gateway = rattler.Gateway(cache_dir=scratch / "index")
        found = await gateway.query(["conda-forge"], ["noarch"], [wanted], recursive=False)
        for record in (record for records in found for record in records):
            if record.sha256 and record.sha256.hex() == pipeline.sha256:
                meter.total = record.size or 0
                await package_streaming.download_to_writer(rattler.Client(), record.url, archive)
                return record.file_name
        raise ValueError("conda-forge does not list the pinned package")

    folder.parent.mkdir(parents=True, exist_ok=True)
    # The pipeline gets its name only once it is whole.
    with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as name:
        scratch, archive = Path(name), Archive()
        package = scratch / asyncio.run(download(archive, scratch))
        if hashlib.sha256(archive.getvalue()).hexdigest() != pipeline.sha256:
            raise ValueError("the file arrived damaged")
        package.write_bytes(archive.getvalue())
        package_streaming.extract(package, scratch / "unpacked")
        if not folder.is_dir():
            pipeline_within(scratch / "unpacked", pipeline).rename(folder)
    return folder


def wordnet_file(name: str, progress: Progress) -> Path:
    path = cache_folder() / "wordnets" / name.replace(":", "-")

    def fetch(meter: _Meter) -> Path:
        from pie_annotator.language import wordnet

        def report(done: int, total: int) -> None:
            meter.total = total
            meter.add(done - meter.done)

        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent, ignore_cleanup_errors=True) as scratch:
            return wordnet.download(name, Path(scratch), report).replace(path)

    remedy = "choose a wordnet file in WN-LMF"
    return path if path.is_file() else _watch(f"the wordnet {name}", fetch, progress, remedy)


def _watch(what: str, fetch: Callable[[_Meter], Path], progress: Progress, remedy: str) -> Path:
    """Downloads on a thread of its own, so that Cancel works even when the network hangs."""
    meter = _Meter()
    outcome: Future[Path] = Future()

    def run() -> None:
        try:
            outcome.set_result(fetch(meter))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="download", daemon=True).start()
    try:
        while not outcome.done():
            progress(f"Downloading {what}", meter.done, meter.total)
            wait([outcome], _POLL_SECONDS)
    finally:
        meter.abandoned = True
    if error := outcome.exception():
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].split(". ")[0][:160]
        raise DownloadError(
            f"Could not download {what} ({cause}). Check the network and the disk, or {remedy}. "
            "Import, labelling and export work without it."
        ) from error
    return outcome.result()
