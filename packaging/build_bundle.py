"""Builds the desktop bundle for a system into dist/. See docs/install.md.

It needs only the standard library and micromamba. Its tools in build/ are kept for the next time.
"""

import argparse
import shutil
import sys
import tomllib
from pathlib import Path

from bundle import linux, macos, windows
from bundle.contents import SYSTEMS
from bundle.runtime import make_runtime
from bundle.tools import BUILD, ROOT, fetch_tools, run

RECIPES = {"linux": linux, "macos": macos, "windows": windows}
# The bundle for Windows is built on Linux too.
BUILT_HERE = {"linux": ("linux", "windows"), "darwin": ("macos",)}.get(sys.platform, ())
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def build(name: str, torch: Path | None, *, test: bool) -> Path:
    system, recipe, work, dist = SYSTEMS[name], RECIPES[name], BUILD / name, ROOT / "dist"
    if missing := [each for each in ("micromamba", *recipe.PROGRAMS) if not shutil.which(each)]:
        sys.exit(f"The build needs {', '.join(missing)} on PATH. See docs/install.md.")
    if work.exists():
        shutil.rmtree(work)
    work.mkdir(parents=True)
    dist.mkdir(exist_ok=True)
    fetch_tools()
    make_runtime(system, recipe.runtime_in(work), torch)
    program = recipe.furnish(work, VERSION)
    if test and recipe is not windows:
        run(program.with_name("python"), "-I", "-B", ROOT / "packaging" / "smoke_test.py", program)
    return recipe.wrap(work, VERSION, dist / f"pie-annotator-{VERSION}-{name}-{system.processor}")


def main() -> None:
    if not BUILT_HERE:
        sys.exit("Build the bundles for Windows and Linux on Linux, and that for macOS on a Mac.")
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", nargs="?", choices=BUILT_HERE, default=BUILT_HERE[0])
    parser.add_argument(
        "--torch", metavar="WHEEL", type=Path, help="torch's CPU build, in place of a download"
    )
    parser.add_argument("--no-test", action="store_true", help="leave out the smoke test")
    options = parser.parse_args()
    torch = options.torch and options.torch.absolute()
    print("Built", build(options.system, torch, test=not options.no_test))


if __name__ == "__main__":
    main()
