"""Brings the German catalogue up to date with the source, and compiles it for the window.

    python packaging/translate.py

New texts arrive unfinished. Translate them with `pyside6-linguist`, and run this again.
"""

import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "de.ts"


def qt_tool(name: str, *arguments: object) -> None:
    tool = Path(sys.executable).with_name(f"pyside6-{name}")
    subprocess.run([tool, "-silent", *map(str, arguments)], check=True)


def update(catalogue: Path) -> None:
    options = ["-extensions", "py", "-locations", "none", "-no-obsolete", "-sort-messages"]
    qt_tool("lupdate", *options, "-target-language", "de", ROOT / "pie_annotator", "-ts", catalogue)
    qt_tool("lrelease", "-nounfinished", catalogue)


if __name__ == "__main__":
    update(CATALOGUE)
