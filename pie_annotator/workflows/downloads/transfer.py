"""Runs a download so that it can be cancelled, and so that a killed one's remains go away."""

import secrets
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from pathlib import Path

from pie_annotator.domain import Progress
from pie_annotator.errors import Cancelled, DownloadError
from pie_annotator.i18n import tr
from pie_annotator.workflows.system.paths import cache_folder

_POLL_SECONDS = 0.1
_SECONDS_TO_TIDY = 1.0
# Progress counts in these, since gigabytes in bytes overflow a progress bar.
KILOBYTE = 1000


class Meter:
    """A count of bytes, written by the download's thread and read by the one that waits."""

    done = 0
    total = 0
    abandoned = False

    def add(self, size: int) -> None:
        if self.abandoned:
            raise Cancelled
        self.done += size


def watch(name: str, fetch: Callable[[Meter], Path], progress: Progress, remedy: str) -> Path:
    """Download on a thread of its own, so that Cancel works even when the network hangs."""
    meter = Meter()
    outcome: Future[Path] = Future()

    def run() -> None:
        try:
            sweep()
            outcome.set_result(fetch(meter))
        except Exception as error:
            outcome.set_exception(error)

    threading.Thread(target=run, name="download", daemon=True).start()
    try:
        while not outcome.done():
            stage = tr("Downloading {name}", name=name)
            progress(stage, meter.done // KILOBYTE, meter.total // KILOBYTE)
            wait([outcome], _POLL_SECONDS)
    finally:
        meter.abandoned = True
        # Give the download a moment to tidy up, since the process may be about to end.
        wait([outcome], _SECONDS_TO_TIDY)
    if error := outcome.exception():
        cause = (str(error).strip().splitlines() or [type(error).__name__])[0].split(". ")[0][:160]
        raise DownloadError(
            tr(
                "Could not download {name} ({cause}). {remedy} "
                "Import, labelling and export work without it.",
                name=name,
                cause=cause,
                remedy=remedy,
            )
        ) from error
    return outcome.result()


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Give a temporary folder on the cache's disk, so that a rename puts a download in place."""
    from filelock import FileLock

    folder = cache_folder() / "unfinished" / secrets.token_hex(8)
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(folder.with_suffix(".lock")):
            folder.mkdir()
            yield folder
    finally:
        _discard(folder)


def sweep() -> None:
    """Remove the scratch folders of processes that were killed."""
    for folder in (cache_folder() / "unfinished").glob("[0-9a-f]" * 16):
        if is_free(folder.with_suffix(".lock")):
            _discard(folder)


def is_free(lock: Path) -> bool:
    """Tell whether nobody holds the lock. The system releases it however its process ends."""
    from filelock import FileLock

    try:
        with FileLock(lock, timeout=0):
            return True
    except OSError:
        return False


def _discard(folder: Path) -> None:
    shutil.rmtree(folder, ignore_errors=True)
    with suppress(OSError):
        folder.with_suffix(".lock").unlink()
