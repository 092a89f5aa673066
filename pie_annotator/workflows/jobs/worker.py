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
# The pause is limited, since a paused thread may hold a lock that the window needs.
_PRECEDENCE_SECONDS = 0.5


class _Rest:
    """The time until which background threads pause. They share it, as they share the GIL."""

    until = after_key = 0.0


def give_way() -> None:
    """Pause the background threads for a moment, so that a key press is handled at once."""
    _Rest.after_key = time.monotonic() + _KEY_SECONDS
    _Rest.until = max(_Rest.until, _Rest.after_key)


@contextmanager
def precedence() -> Iterator[None]:
    """Pause the background threads during work that the user is waiting for."""
    outer, _Rest.until = _Rest.until, time.monotonic() + _PRECEDENCE_SECONDS
    try:
        yield
    finally:
        _Rest.until = max(outer, _Rest.after_key)


def give_way_to_keys() -> None:
    """Make the calling thread pause whenever asked. That halves the speed of plain Python."""
    # Check at every call, because libraries run Python for long without reporting progress.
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
    """A background thread that reports what it is doing in `activity`."""

    def __init__(self, *, gives_way: bool = True) -> None:
        """Without `gives_way`, the thread is twice as quick, and pauses only when it reports."""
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
    """Run `work` on a new daemon thread, and return the future of its result."""
    outcome: Future[_Result] = Future()
    # Drop `work` before setting the result, so that it is destroyed on the caller's thread.
    held = [work]

    def run() -> None:
        try:
            outcome.set_result(held.pop()())
        except Cancelled:
            # Use a new exception, whose traceback does not keep the work's data alive.
            outcome.set_exception(Cancelled())
        except BaseException as error:
            outcome.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return outcome


def explain(error: BaseException) -> str:
    """Return the message to show the user for an error, and log it if it is unexpected."""
    if isinstance(error, PieError):
        return str(error)
    if isinstance(error, MemoryError):
        return tr(
            "The computer has run out of memory. Your labels are saved. Close other programs and "
            "try again, or work with a smaller part of the corpus."
        )
    _log.error("Unexpected error", exc_info=error)
    return tr("Unexpected error: {kind}: {problem}", kind=type(error).__name__, problem=error)
