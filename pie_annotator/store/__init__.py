"""The project file, its backups, the cache, and atomic file writes."""

import sys
from importlib import import_module

# sqlite-utils loads pandas if it can, only to learn one column type. That is a quarter of the
# time until the window shows.
if "pandas" not in sys.modules:
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        import_module("sqlite_utils")
    finally:
        del sys.modules["pandas"]
