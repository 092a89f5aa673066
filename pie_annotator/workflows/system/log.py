"""The file in which unexpected errors are kept, with what a developer needs to know of them."""

import logging
import platform
from contextlib import suppress
from importlib.metadata import version
from logging.handlers import RotatingFileHandler
from pathlib import Path

from pie_annotator.workflows.system.paths import data_folder

LOG = logging.getLogger("pie_annotator")
_MOST_BYTES = 1_000_000


class Details(logging.Formatter):
    """Formats a record with the versions of the program, Python and the system."""

    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} in {threadName}: {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        about = f"PIE Annotator {version('pie-annotator')}, Python {platform.python_version()}"
        return f"{super().format(record)}\n{about}, {platform.platform()}\n"


class _File(RotatingFileHandler):
    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:  # noqa: N802
        """Drop a record that cannot be written. A full disk may be what it reports."""


def log_file() -> Path:
    return data_folder() / "logs" / "pie-annotator.log"


def start_log() -> logging.Handler:
    handler = _File(log_file(), "a", _MOST_BYTES, 2, "utf-8", delay=True, errors="backslashreplace")
    handler.setFormatter(Details())
    LOG.addHandler(handler)
    return handler
