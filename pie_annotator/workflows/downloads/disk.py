"""How much room the program's folders take, and freeing it. The user's data is never touched."""

import shutil
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp

from pie_annotator.errors import StorageError
from pie_annotator.i18n import tr
from pie_annotator.language import LANGUAGES
from pie_annotator.learning.encoding.encoders import USUAL_ENCODERS, XLM_ROBERTA
from pie_annotator.store.index.database import delete_if_unused
from pie_annotator.workflows.downloads import fetching, hub, transfer
from pie_annotator.workflows.downloads.transfer import Meter
from pie_annotator.workflows.project.indexing import index_folders
from pie_annotator.workflows.system.paths import cache_folder, data_folder

_DAY_SECONDS = 24 * 3600
_DIGEST = "[0-9a-f]" * 16


@dataclass(frozen=True)
class Usage:
    """The bytes that the cache, the downloads and the user's data take."""

    cache: int
    downloads: int
    data: int


def usage() -> Usage:
    encoders = {*USUAL_ENCODERS.values(), XLM_ROBERTA, *hub.fetched_here()}
    fetched = [hub.folder(spec) / name for spec in encoders for name in spec.files]
    fetched += [file for place in _own_downloads() for file in _within(place)]
    fetched += [*hub.unfinished(), *_within(transfer.unfinished_folder())]
    cache = [*_cache_files(), *_within(cache_folder() / "checkpoints")]
    cache += (file for folder in index_folders() for file in _within(folder))
    # On Windows the cache lies within the data folder.
    data = set(_within(data_folder())) - {*cache, *fetched}
    return Usage(_bytes(cache), _bytes(fetched), _bytes(data))


def clear_cache() -> int:
    """Clear the cache, and return the bytes freed.

    Files are picked by name, since the folder may hold other programs' files.
    """
    before = usage().cache
    runs = list(cache_folder().glob(f"checkpoints/{_DIGEST}-*"))
    # A run that is going on needs its small files to stay, and the one that it is writing.
    for run in filter(_is_old, runs):
        shutil.rmtree(run, ignore_errors=True)
    for file in (*_cache_files(), *(each for run in runs for each in run.glob("*.safetensors"))):
        # Windows refuses while the file is in use.
        with suppress(OSError):
            file.unlink()
    for folder in index_folders():
        delete_if_unused(folder)
    return max(0, before - usage().cache)


def remove_downloads() -> int:
    """Remove downloads, and return the bytes freed.

    An encoder that another program fetched stays.
    """
    before = usage().downloads
    hub.discard_unfinished()
    in_use = []
    for spec in list(hub.fetched_here()):
        try:
            hub.remove(spec)
        except OSError:
            in_use.append(spec.name)
    for place in filter(Path.exists, _own_downloads()):
        # Move it away in one step, so that no half of it stays.
        with suppress(OSError), transfer.work_folder(f"old {place.name}", Meter()) as folder:
            place.rename(Path(mkdtemp(dir=folder), "removed"))
    transfer.discard_unfinished()
    if in_use:
        raise StorageError(
            tr(
                "All is removed but {names}, which is in use. Close your projects in all windows, "
                "and try again.",
                names=", ".join(in_use),
            )
        )
    return max(0, before - usage().downloads)


def _own_downloads() -> Iterator[Path]:
    for language in LANGUAGES.values():
        yield from map(fetching.pipeline_place, filter(None, {language.pipeline, language.vectors}))
        if language.wordnet:
            yield fetching.wordnet_place(language.wordnet)


def _cache_files() -> list[Path]:
    """List each `Cache` file, except the user's list of paths, which may lie in the same folder."""
    files = cache_folder().glob(f"*/{_DIGEST}.sqlite")
    return [each for each in files if each.parent.name != "supplies"]


def _is_old(folder: Path) -> bool:
    try:
        return time.time() - folder.stat().st_mtime > _DAY_SECONDS
    except OSError:
        return False


def _within(place: Path) -> list[Path]:
    return [place, *place.rglob("*")]


def _bytes(files: Iterable[Path]) -> int:
    total = 0
    for each in files:
        with suppress(OSError):
            total += each.stat().st_size if each.is_file() else 0
    return total
