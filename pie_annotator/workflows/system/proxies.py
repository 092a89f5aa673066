"""Which proxy the computer's settings name for an address."""

import subprocess
import sys
import time
from functools import lru_cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

# Many universities name their proxy by a script. Qt can run it on Windows and macOS.
_HAS_SCRIPTS = sys.platform != "linux"
_SCRIPT_SECONDS = 30
# A bundle's Python must not read another Python's variables, or write into its own folder.
_FLAGS = ("-I", "-B") if sys.flags.isolated else ("-P",)


def proxy_for(url: str) -> str | None:
    """Return the proxy that a variable names, or else the system's settings, or its script."""
    parts, named = urlsplit(url), getproxies()
    if proxy := named.get(parts.scheme) or named.get("all"):
        if proxy_bypass(parts.netloc):
            return None
        return proxy if "://" in proxy else f"http://{proxy}"
    # An answer is kept for a minute only, since a laptop changes its network.
    minute = time.monotonic() // 60
    return _ask_script(f"{parts.scheme}://{parts.netloc}/", minute) if _HAS_SCRIPTS else None


@lru_cache(maxsize=8)
def _ask_script(site: str, _minute: float) -> str | None:
    try:
        answer = subprocess.check_output(
            [sys.executable, *_FLAGS, "-m", f"{__package__}.proxy_script", site],
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            text=True,
            timeout=_SCRIPT_SECONDS,
            # Windows would open a console for it.
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    except (OSError, subprocess.SubprocessError):
        # A browser too goes on directly if the script is not to be had.
        return None
    return answer.strip() or None
