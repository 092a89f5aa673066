"""Downloads one file, and goes on where an earlier attempt or an earlier run broke off."""

import errno
import shutil
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import TypeVar

import httpx2
from huggingface_hub.errors import HfHubHTTPError

from pie_annotator.i18n import tr
from pie_annotator.workflows.downloads import network
from pie_annotator.workflows.downloads.transfer import PART_ENDING, Meter

# These are the pauses between attempts that bring nothing new. They outlast a change of Wi-Fi.
_PAUSE_SECONDS = (1.0, 2.0, 4.0, 8.0, 15.0)
_BUSY = (408, 429, 500, 502, 503, 504)
_UNREACHABLE = (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.ProxyError)
_Result = TypeVar("_Result")


@dataclass(frozen=True)
class Source:
    """A file on a server, and the test that it must pass once it is here."""

    url: str
    is_right: Callable[[Path], bool]
    headers: Mapping[str, str] = field(default_factory=dict)
    patience: float = network.PATIENCE_SECONDS


def download(source: Source, file: Path, meter: Meter) -> Path:
    """Download to `file`, which appears only once it is whole. The caller must hold a lock."""
    part = file.with_name(file.name + PART_ENDING)
    part.parent.mkdir(parents=True, exist_ok=True)
    before = meter.done
    # A wrong file gets a second chance if it was resumed, since its old part may be at fault.
    for _ in range(2 if _size(part) else 1):
        with network.client(source.patience) as client:
            append = partial(_append, client, source, part, meter, before)
            persist(append, meter, partial(_size, part))
        if source.is_right(part):
            return part.replace(file)
        part.unlink()
    raise ValueError(tr("the file arrived damaged"))


def persist(
    ask: Callable[[], _Result], meter: Meter, got: Callable[[], int] = lambda: 0
) -> _Result:
    """Repeat a request after passing failures, and for as long as it has `got` further."""
    began = furthest = got()
    pauses = iter(_PAUSE_SECONDS)
    while True:
        try:
            return ask()
        except httpx2.TransportError as error:
            # Someone without a network should hear so at once.
            if got() == began and isinstance(error, _UNREACHABLE):
                raise
            failure: Exception = error
        except (httpx2.HTTPStatusError, HfHubHTTPError) as error:
            if error.response.status_code not in _BUSY:
                raise
            failure = error
        if got() > furthest:
            furthest, pauses = got(), iter(_PAUSE_SECONDS)
        if (pause := next(pauses, None)) is None:
            raise failure
        meter.pause(pause)


def _append(client: httpx2.Client, source: Source, part: Path, meter: Meter, before: int) -> None:
    """Ask for the rest of the file. The meter stood at `before` when this file's turn came."""
    meter.done = before
    meter.add(have := _size(part))
    # Compression is off, since a range counts the bytes that are sent.
    headers = {**source.headers, "Accept-Encoding": "identity"}
    if have:
        headers["Range"] = f"bytes={have}-"
    with client.stream("GET", source.url, headers=headers) as response:
        if have and response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
            return
        response.raise_for_status()
        if response.headers.get("Content-Type", "").startswith("text/html"):
            raise ValueError(tr("a web page came in its place, perhaps to log in or to block it"))
        # A server that cannot resume sends the whole file.
        resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
        coming = int(response.headers.get("Content-Length", 0))
        with part.open("ab" if resumed else "wb") as file:
            if shutil.disk_usage(part.parent).free < coming:
                raise OSError(errno.ENOSPC, tr("the disk is too full"))
            meter.done = meter.done if resumed else before
            for chunk in response.iter_bytes():
                file.write(chunk)
                meter.add(len(chunk))


def _size(part: Path) -> int:
    return part.stat().st_size if part.exists() else 0
