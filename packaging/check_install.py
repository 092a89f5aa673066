"""Installs the last commit as a wheel and from its git URL, and has each do the main job.

Each gets a new environment outside the checkout. It needs only the standard library and git.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from smoke_test import expect, new_user, open_the_demo, use_every_starter

ROOT = Path(__file__).resolve().parent.parent
_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def run(*command: object) -> None:
    if subprocess.call(list(map(str, command))):
        sys.exit(f"This failed, as said above: {' '.join(map(str, command))}")


def check(source: str, *, as_wheel: bool) -> None:
    print(f"{'The wheel of' if as_wheel else 'pip install'} {source}", flush=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder = Path(name)
        run(sys.executable, "-m", "venv", folder)
        pip = (folder / _PROGRAMS / "python", "-I", "-m", "pip", "-q")
        if as_wheel:
            run(*pip, "wheel", "--no-deps", "--wheel-dir", folder, source)
            source = str(next(folder.glob("*.whl")))
        run(*pip, "install", "--no-compile", "-c", ROOT / "packaging" / "constraints.txt", source)
        with new_user(folder / _PROGRAMS / "pie-annotator") as user:
            demo = open_the_demo(user)
            use_every_starter(user)
            user.run("label", demo, "demo-001", "figurative")
            expect("quick learns from the lexicon's examples", user.ask("train", demo)["examples"])


if __name__ == "__main__":
    for as_wheel in (True, False):
        check(f"git+{ROOT.as_uri()}", as_wheel=as_wheel)
