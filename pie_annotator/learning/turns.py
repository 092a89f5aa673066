"""Lets threads take turns on a Mac's GPU, since two at once can kill the process.

A thread gives up its turn whenever its work reports progress. So nobody waits for longer than
one step of a training run, and neither Cancel nor quitting needs to interrupt the waiting.
"""

import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Generic, TypeVar

from pie_annotator.domain import Progress

_Value = TypeVar("_Value")
_gpu = threading.Lock()
# The next thread holds this while it waits, so that a training run cannot take every turn.
_next_in_line = threading.Lock()
# These networks are no longer needed, and wait to be freed during a turn.
_dropped: list[object] = []


class _Thread(threading.local):
    has_turn = False


_thread = _Thread()


@contextmanager
def turn() -> Iterator[None]:
    """Wait until no other thread uses the GPU, and keep the others waiting. Turns may be nested."""
    if _thread.has_turn:
        yield
        return
    _take()
    try:
        yield
    finally:
        _give_up()


def free_frames(error: BaseException) -> None:
    """Replace an error's traceback with its text, which frees the tensors of the failed work.

    They would otherwise be freed after the turn, wherever the error is dropped.
    """
    error.add_note("".join(traceback.format_exception(error)))
    error.__traceback__ = error.__context__ = error.__cause__ = None


def between_turns(progress: Progress) -> Progress:
    """Return a `Progress` that lets other threads have the GPU while `progress` runs."""

    def report(stage: str, done: int = 0, total: int = 0) -> None:
        if not _thread.has_turn:
            progress(stage, done, total)
            return
        _give_up()
        try:
            progress(stage, done, total)
        finally:
            _take()

    return report


class Resident(Generic[_Value]):
    """Holds a network that stays on the GPU between turns. Nothing else may keep the network.

    Any thread may drop this without waiting, since the network itself is freed during a turn.
    """

    def __init__(self, network: _Value) -> None:
        self.network = network

    def __del__(self) -> None:
        _dropped.append(vars(self).pop("network"))
        if _gpu.acquire(blocking=False):
            _give_up()


def _take() -> None:
    with _next_in_line:
        _gpu.acquire()
    _thread.has_turn = True


def _give_up() -> None:
    _thread.has_turn = False
    _dropped.clear()
    _gpu.release()
