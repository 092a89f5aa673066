"""Where the product keeps things."""

import os
from pathlib import Path

import platformdirs

_APPLICATION = "pie-annotator"
_PACKAGE = Path(__file__).parent.parent


def resource(name: str) -> Path:
    """The wheel carries the checkout's `resources/` inside the package."""
    bundled = _PACKAGE / "bundled"
    return (bundled if bundled.is_dir() else _PACKAGE.parent / "resources") / name


def cache_folder() -> Path:
    return Path(os.environ.get("PIE_CACHE_DIR") or platformdirs.user_cache_dir(_APPLICATION, False))


def config_folder() -> Path:
    chosen = os.environ.get("PIE_CONFIG_DIR")
    return Path(chosen or platformdirs.user_config_dir(_APPLICATION, False))


def data_folder() -> Path:
    return Path(os.environ.get("PIE_DATA_DIR") or platformdirs.user_data_dir(_APPLICATION, False))
