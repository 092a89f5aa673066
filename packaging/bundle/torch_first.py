"""A runtime hook for Windows, where torch's libraries are reported to fail to load after Qt's."""

import ctypes
import sys
from contextlib import suppress
from pathlib import Path

with suppress(OSError):
    ctypes.CDLL(str(Path(sys._MEIPASS, "torch", "lib", "c10.dll")))
