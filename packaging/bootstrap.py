"""Sets up PIE Annotator in the folder .venv, then runs it or its tests.

    python packaging/bootstrap.py demo     open the demo
    python packaging/bootstrap.py test     run the tests; further arguments go to pytest
    python packaging/bootstrap.py          open the window
    python packaging/bootstrap.py COMMAND  run any other command of pie-annotator

It needs only the standard library.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"


def succeeds(*command: object, quiet: bool = False) -> bool:
    # Set-up talks on stderr, so that a command's JSON stands alone on stdout.
    output = subprocess.DEVNULL if quiet else sys.stderr
    try:
        return subprocess.call(list(map(str, command)), cwd=ROOT, stdout=output, stderr=output) == 0
    except OSError:
        return False


def set_up(target: str) -> None:
    wishes = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wishes + target.encode()).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print(f"Setting up in {ENVIRONMENT}. The first time takes some minutes.", file=sys.stderr)
    if not succeeds(PYTHON, "-m", "pip", "--version", quiet=True):
        create_environment()
    if not succeeds(PYTHON, "-m", "pip", "install", "-c", CONSTRAINTS, "--editable", target):
        sys.exit("The installation failed, as said above. Check the network and the disk's space.")
    stamp.touch()


def create_environment() -> None:
    if not succeeds(sys.executable, "-m", "venv", "--clear", ENVIRONMENT):
        sys.exit(
            f"{ENVIRONMENT} could not be created. Check that the folder is not read-only. "
            "On Debian or Ubuntu, first run: sudo apt install python3-venv"
        )


def main(arguments: "list[str]") -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"PIE Annotator needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
    if arguments[:1] == ["test"]:
        set_up(".[dev]")
        return subprocess.call([PYTHON, "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up(".")
    return subprocess.call([PYTHON, "-m", "pie_annotator", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
