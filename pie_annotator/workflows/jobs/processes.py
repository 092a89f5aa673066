"""Runs work in a child process, where it holds neither the window's GIL nor its memory."""

import multiprocessing
import signal
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import TypeVar

from pie_annotator.domain import Progress
from pie_annotator.errors import PieError
from pie_annotator.i18n import tr
from pie_annotator.workflows.jobs.runner import explain

_Argument = TypeVar("_Argument")
_POLL_SECONDS = 0.1


def in_a_process(
    work: Callable[[_Argument, Progress], None], argument: _Argument, progress: Progress, stage: str
) -> None:
    """Call a module's function, which saves its own result. A raising `progress` ends it."""
    # Forking would copy the locks of Qt's and torch's threads.
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe(duplex=False)
    child = context.Process(target=_serve, args=(work, argument, theirs), daemon=True)
    child.start()
    theirs.close()
    try:
        # The child sends its progress, and last a problem or "".
        message: tuple[int, int] | str = (0, 0)
        while not isinstance(message, str):
            progress(stage, *message)
            if ours.poll(_POLL_SECONDS):
                message = ours.recv()
    except (EOFError, ConnectionError):
        message = tr("The work stopped unexpectedly. Memory may be short.")
    finally:
        child.kill()
        child.join()
        ours.close()
    if message:
        raise PieError(message)


def _serve(
    work: Callable[[_Argument, Progress], None], argument: _Argument, parent: Connection
) -> None:
    # Ctrl+C reaches the whole process group, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def progress(stage: str, done: int = 0, total: int = 0) -> None:
        parent.send((done, total))

    # If the parent has gone, the next report fails, and that ends the child.
    with suppress(ConnectionError):
        try:
            work(argument, progress)
            parent.send("")
        except Exception as error:
            parent.send(explain(error))
