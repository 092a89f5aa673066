"""Where the product keeps things."""

import os
import re
from pathlib import Path, PureWindowsPath

import platformdirs

PROJECT_ENDING = ".pie"
_LONGEST_NAME = 60
_APPLICATION = "pie-annotator"
_PACKAGE = Path(__file__).parents[2]


def resource(name: str) -> Path:
    """Return the path of a file in `resources/`, which the wheel carries inside the package."""
    bundled = _PACKAGE / "bundled"
    return (bundled if bundled.is_dir() else _PACKAGE.parent / "resources") / name


def cache_folder() -> Path:
    return Path(os.environ.get("PIE_CACHE_DIR") or platformdirs.user_cache_dir(_APPLICATION, False))


def config_folder() -> Path:
    chosen = os.environ.get("PIE_CONFIG_DIR")
    return Path(chosen or platformdirs.user_config_dir(_APPLICATION, False))


def data_folder() -> Path:
    return Path(os.environ.get("PIE_DATA_DIR") or platformdirs.user_data_dir(_APPLICATION, False))


def safe_file_name(name: str) -> str:
    """Turn any name into a short file name without forbidden characters."""
    return plain_name(re.sub(r'[<>:"/\\|?*\x00-\x1f]', "-", name[:_LONGEST_NAME]))


def plain_name(name: str) -> str:
    """Return the name without folders, since a stranger's project must not write elsewhere."""
    last = PureWindowsPath(name.replace("\0", "")).name
    return last if last.strip(". ") else "corpus"
