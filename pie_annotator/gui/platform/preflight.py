"""Finds out what would make Qt abort the process, and says so while that is still possible."""

import ctypes
import os
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from pie_annotator.errors import PieError

_REMEDY = (
    "On Debian or Ubuntu, run: sudo apt install libegl1 libgl1 libglib2.0-0 libfontconfig1 "
    "libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 "
    "libxcb-shape0 libxcb-xkb1"
)
_NO_DISPLAY = (
    "Start PIE Annotator from a desktop, or connect with 'ssh -X'. "
    "The commands that 'pie-annotator --help' lists need no display."
)


def check_desktop() -> None:
    if sys.platform == "win32":
        _load_torch_runtime()
    try:
        import_module("PySide6.QtWidgets")
        if sys.platform == "linux":
            _check_display()
    except (ImportError, OSError) as error:
        remedy = _REMEDY if sys.platform == "linux" else "Install PIE Annotator again."
        raise PieError(f"The window needs a system library ({error}). {remedy}") from error


def _check_display() -> None:
    platform = os.environ.get("QT_QPA_PLATFORM") or ""
    if platform and not platform.startswith(("xcb", "wayland")):
        return
    socket = os.environ.get("WAYLAND_DISPLAY")
    if (
        platform != "xcb"
        and socket
        and Path(os.environ.get("XDG_RUNTIME_DIR", ""), socket).exists()
    ):
        return
    display = os.environ.get("DISPLAY")
    if not display:
        raise PieError(f"There is no display to open the window on. {_NO_DISPLAY}")
    from PySide6.QtCore import QLibraryInfo

    plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
    ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
    xcb = ctypes.CDLL("libxcb.so.1")
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Leave the connection open: an X server resets when its only client leaves, and would then
    # refuse Qt.
    if xcb.xcb_connection_has_error(ctypes.c_void_p(xcb.xcb_connect(None, None))):
        raise PieError(f"The display {display} does not answer. {_NO_DISPLAY}")


def _load_torch_runtime() -> None:
    """Load torch's library before Qt's. The other order is reported to give WinError 1114."""
    torch = find_spec("torch")
    if torch and torch.origin:
        with suppress(OSError):
            ctypes.CDLL(str(Path(torch.origin).parent / "lib" / "c10.dll"))
