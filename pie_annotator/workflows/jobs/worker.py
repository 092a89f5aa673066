"""A background thread that reports its progress, can be cancelled, and gives way to keys."""

import logging
import sys
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from pie_annotator.errors import Cancelled, PieError
from pie_annotator.i18n import tr

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)
_KEY_SECONDS = 0.05
_NAP_SECONDS = 0.01
# Not for ever, since whoever rests may hold a lock that the other needs.
_PRECEDENCE_SECONDS = 0.5


class _Rest:
    """Shared by all background threads, as the GIL and the cores are."""

    until = after_key = 0.0


def give_way() -> None:
    """Background threads rest for a moment, so that a key press has the machine to itself."""
    _Rest.after_key = time.monotonic() + _KEY_SECONDS
    _Rest.until = max(_Rest.until, _Rest.after_key)


@contextmanager
def precedence() -> Iterator[None]:
    """They rest during work that the user is waiting for."""
    outer, _Rest.until = _Rest.until, time.monotonic() + _PRECEDENCE_SECONDS
    try:
        yield
    finally:
        _Rest.until = max(outer, _Rest.after_key)


def give_way_to_keys() -> None:
    """For the calling thread. It doubles the time that plain Python takes."""
    # On every call, because libraries have long stretches of Python that report no progress.
    sys.setprofile(rest_if_asked)


def rest_if_asked(frame: object = None, event: str = "", argument: object = None) -> None:
    while until := _Rest.until:
        if (left := until - time.monotonic()) > 0:
            time.sleep(min(left, _NAP_SECONDS))
        elif until == _Rest.until:
            _Rest.until = 0.0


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
        """Without `gives_way` it is twice as quick, and rests only where it reports progress."""
        self._gives_way = gives_way
        self.activity = Activity()
        self._wake = threading.Event()
        self._cancelled = self._closed = False
        self._thread = threading.Thread(target=self._begin, name=type(self).__name__, daemon=True)

    def start(self) -> None:
        self._thread.start()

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
        if self._gives_way:
            give_way_to_keys()
        self._run()

    def _report(self, stage: str, done: int = 0, total: int = 0) -> None:
        rest_if_asked()
        self._check()
        self.activity = Activity(stage, done, total)

    def _check(self) -> None:
        if self._cancelled or self._closed:
            raise Cancelled


def on_a_thread(work: Callable[[], _Result]) -> Future[_Result]:
    """On one of its own, which does not keep the program from ending."""
    outcome: Future[_Result] = Future()
    # Let go of before the outcome is in, so that a caller who holds it too is the last to.
    held = [work]

    def run() -> None:
        try:
            outcome.set_result(held.pop()())
        except Cancelled:
            # A new one, whose traceback does not keep all that the work held.
            outcome.set_exception(Cancelled())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def explain(error: BaseException) -> str:
    if isinstance(error, PieError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr(
            "The computer has run out of memory. Your labels are saved. Close other programs and "
            "try again, or work with a smaller part of the corpus."
        )
    _log.error("Unexpected error", exc_info=error)
    return tr("Unexpected error: {kind}: {problem}", kind=type(error).__name__, problem=error)
