"""Runs a download so that it says its size first, can be cancelled, and names why it failed."""

import errno
import shutil
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import TypeVar

from pie_annotator.domain import Progress, digest
from pie_annotator.errors import Cancelled, DownloadError
from pie_annotator.i18n import size_text, tr
from pie_annotator.workflows.jobs.pace import Announcement
from pie_annotator.workflows.system.paths import cache_folder

_POLL_SECONDS = 0.1
_SECONDS_TO_TIDY = 1.0
# Progress counts in these, since gigabytes in bytes overflow a progress bar.
KILOBYTE = 1000
# A file has this ending until it is whole.
PART_ENDING = ".pie-part"
_REFUSED = (errno.EACCES, errno.EPERM, errno.EROFS)
_Result = TypeVar("_Result")


class Meter:
    """A count of bytes, written by the download's thread and read by the one that waits."""

    def __init__(self) -> None:
        self.done = 0
        self.abandoned = threading.Event()

    def add(self, size: int) -> None:
        self.done += size
        self.pause(0)

    def pause(self, seconds: float) -> None:
        if self.abandoned.wait(seconds):
            raise Cancelled


def watch(
    name: str, size: int, fetch: Callable[[Meter], _Result], progress: Progress, remedy: str
) -> _Result:
    """Download on a thread of its own, so that Cancel works even when the network hangs.

    A `size` of 0 stands for a mere question to the server.
    """
    meter = Meter()
    outcome: Future[_Result] = Future()

    def run() -> None:
        try:
            outcome.set_result(fetch(meter))
        except Exception as error:
            outcome.set_exception(error)

    stage = tr("Checking {name}", name=name)
    if size:
        stage = Announcement(tr("Downloading {name} ({size})", name=name, size=size_text(size)))
    progress(stage, 0, size // KILOBYTE)
    threading.Thread(target=run, name="download", daemon=True).start()
    try:
        while not wait([outcome], _POLL_SECONDS).done:
            progress(stage, min(meter.done, size) // KILOBYTE, size // KILOBYTE)
    finally:
        meter.abandoned.set()
        # Give the download a moment to save what it has, since the process may be about to end.
        wait([outcome], _SECONDS_TO_TIDY)
    if error := outcome.exception():
        raise _explained(error, name, remedy) from error
    return outcome.result()


def _explained(error: BaseException, name: str, remedy: str) -> DownloadError:
    import httpx2

    from pie_annotator.workflows.downloads.network import remedy_for

    cause = (str(error).strip().splitlines() or [type(error).__name__])[0].split(". ")[0][:160]
    if isinstance(error, httpx2.HTTPStatusError):
        response = error.response
        cause = f"{response.url.host}: {response.status_code} {response.reason_phrase}"
    elif isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        remedy = tr("Free some room on the disk.")
    elif isinstance(error, OSError) and error.errno in _REFUSED and error.filename:
        folder = Path(error.filename).parent
        remedy = tr("Make sure that you may write to {folder}.", folder=folder)
    return DownloadError(
        tr(
            "Could not download {name} ({cause}). {remedy} "
            "Import, labelling and export work without it.",
            name=name,
            cause=cause,
            remedy=remedy_for(error) or remedy,
        )
    )


@contextmanager
def alone(lock: Path, meter: Meter) -> Iterator[None]:
    """Hold the lock, after waiting for any other window that fetches the same."""
    from filelock import FileLock, Timeout

    lock.parent.mkdir(parents=True, exist_ok=True)
    while True:
        try:
            held = FileLock(lock, timeout=0).acquire()
            break
        except Timeout:
            meter.pause(_POLL_SECONDS)
    with held:
        yield


def if_unused(lock: Path, act: Callable[[], object]) -> None:
    """Call `act` unless someone holds the lock. The system frees it however its process ends."""
    from filelock import FileLock

    with suppress(OSError), FileLock(lock, timeout=0):
        act()


def unfinished_folder() -> Path:
    return cache_folder() / "unfinished"


@contextmanager
def work_folder(name: str, meter: Meter) -> Iterator[Path]:
    """Give a download a folder on the cache's disk, which stays until the download succeeds."""
    folder = unfinished_folder() / digest(name)
    with alone(folder.with_suffix(".lock"), meter):
        folder.mkdir(exist_ok=True)
        yield folder
        shutil.rmtree(folder, ignore_errors=True)


def discard_unfinished() -> None:
    """Remove the folders of downloads that have broken off."""
    for folder in unfinished_folder().glob("[0-9a-f]" * 16):
        if_unused(folder.with_suffix(".lock"), partial(shutil.rmtree, folder))
