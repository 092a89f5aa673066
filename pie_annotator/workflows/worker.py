"""A background thread that reports its progress, can be cancelled, and gives way to keys."""

import logging
import sys
import threading
import time
from abc import ABC, abstractmethod
from dataclasses import dataclass

from pie_annotator.errors import Cancelled, PieError
from pie_annotator.wording import tr

_log = logging.getLogger(__name__)
_REST_SECONDS = 0.04


@dataclass(frozen=True)
class Activity:
    """What a worker is doing. `problem` is why it has stopped; both empty means it is done."""

    stage: str = ""
    done: int = 0
    total: int = 0
    problem: str = ""

    def describe(self) -> str:
        return self.problem or (self.stage or tr("Starting")) + "…"


class Worker(ABC):
    def __init__(self, *, gives_way: bool = True) -> None:
        """Being ready to give way doubles the time that plain Python takes."""
        self._gives_way = gives_way
        self.activity = Activity()
        self._rest_until = 0.0
        self._wake = threading.Event()
        self._cancelled = self._closed = False
        self._thread = threading.Thread(target=self._begin, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def give_way(self) -> None:
        """Rests for a moment, so that a key press has the GIL and the cores to itself."""
        self._rest_until = time.monotonic() + _REST_SECONDS

    def cancel(self) -> None:
        self._cancelled = True
        self._wake.set()

    def close(self) -> None:
        self._closed = True
        self._wake.set()

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def join(self) -> None:
        if self.running:
            self._thread.join()

    @abstractmethod
    def _run(self) -> None: ...

    def _begin(self) -> None:
        # On every call, because libraries have long stretches of Python that report no progress.
        sys.setprofile(self._rest_if_asked if self._gives_way else None)
        self._run()

    def _rest_if_asked(self, frame: object, event: str, argument: object) -> None:
        if self._rest_until:
            until, self._rest_until = self._rest_until, 0.0
            time.sleep(max(0.0, until - time.monotonic()))

    def _report(self, stage: str, done: int = 0, total: int = 0) -> None:
        self._check()
        self.activity = Activity(stage, done, total)

    def _check(self) -> None:
        if self._cancelled or self._closed:
            raise Cancelled


def explain(error: BaseException) -> str:
    if isinstance(error, PieError):
        return str(error)
    _log.error("Unexpected error", exc_info=error)
    return tr("Unexpected error: {kind}: {problem}", kind=type(error).__name__, problem=error)
