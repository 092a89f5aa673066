"""How long work reports its progress, and is cancelled."""

from typing import Protocol


class Progress(Protocol):
    """A callback by which long work reports. It raises `Cancelled` once the user cancels."""

    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None: ...


def no_progress(stage: str, done: int = 0, total: int = 0) -> None:
    """Ignore progress reports, for work that nobody watches."""
