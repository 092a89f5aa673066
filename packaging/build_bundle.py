"""Builds the desktop bundle for this system into dist/, and tests it. See docs/install.md.

It needs only the standard library. Its environment in build/ is kept for the next time.
"""

import argparse
import os
import platform
import runpy
import shutil
import subprocess
import sys
import tarfile
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RECIPE, BUILD, DIST = ROOT / "packaging" / "bundle", ROOT / "build", ROOT / "dist"
ENVIRONMENT = BUILD / "environment"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
WORK, FOLDER = BUILD / "pie-annotator", DIST / "pie-annotator"
APP = DIST / "PIE Annotator.app"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


def run(*command: object) -> None:
    # Not in the checkout, whose package would be found before the installed one.
    if subprocess.call(list(map(str, command)), cwd=BUILD):
        sys.exit(f"This failed, as said above: {' '.join(map(str, command))}")


def set_up(torch_index: str | None) -> None:
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", ENVIRONMENT)
    install = (PYTHON, "-m", "pip", "install", "-q", "-c", ROOT / "packaging" / "constraints.txt")
    # By itself first, since a CUDA build brings gigabytes of other packages.
    run(*install, "--no-deps", *(("--index-url", torch_index) if torch_index else ()), "torch")
    if is_for_gpus(next(ENVIRONMENT.glob("**/site-packages/torch/version.py"))):
        run(PYTHON, "-m", "pip", "uninstall", "-q", "-y", "torch")
        sys.exit(
            "That is a build of torch for GPUs, and the bundle needs one for the CPU. Give "
            "--torch-index the address of the CPU builds, from PyTorch's installation guide."
        )
    run(*install, f"{ROOT}[bundle]")


def is_for_gpus(version_file: Path) -> bool:
    about = runpy.run_path(str(version_file))
    return any(about.get(each) for each in ("cuda", "hip", "xpu"))


def furnish() -> Path:
    """Adds what the user sees beside the program, and returns the program."""
    if sys.platform == "darwin":
        return APP / "Contents" / "MacOS" / "pie-annotator"
    (FOLDER / "_internal" / "LICENCES.txt").replace(FOLDER / "LICENCES.txt")
    if sys.platform == "win32":
        return FOLDER / "pie-annotator.exe"
    (FOLDER / "desktop").mkdir()
    shutil.copy(ROOT / "resources" / "icon.svg", FOLDER / "desktop" / "pie-annotator.svg")
    for file in (RECIPE / "linux").iterdir():
        shutil.copy(file, FOLDER / "desktop" if file.stem == "pie-annotator" else FOLDER)
    return FOLDER / "pie-annotator"


def wrap() -> None:
    """Into the one file that a user gets."""
    name = f"pie-annotator-{VERSION}-{{}}-{platform.machine()}"
    if sys.platform == "win32":
        values = {"Version": VERSION, "Source": FOLDER, "Output": DIST, "Icon": WORK / "icon.ico"}
        run("iscc", *(f"/D{key}={value}" for key, value in values.items()), RECIPE / "windows.iss")
    elif sys.platform == "darwin":
        run("ditto", "-c", "-k", "--keepParent", APP, DIST / f"{name.format('macos')}.zip")
    else:
        with tarfile.open(DIST / f"{name.format('linux')}.tar.gz", "w:gz", compresslevel=5) as file:
            file.add(FOLDER, FOLDER.name, filter=_without_owner)


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--torch-index", metavar="URL", help="where pip finds torch's CPU build")
    parser.add_argument("--no-test", action="store_true", help="leave out the smoke test")
    options = parser.parse_args()
    if sys.platform == "win32" and not shutil.which("iscc"):
        sys.exit("Install Inno Setup 6, and add its folder to PATH.")
    BUILD.mkdir(exist_ok=True)
    set_up(options.torch_index)
    settings = ("--noconfirm", "--log-level=WARN", "--distpath", DIST, "--workpath", BUILD)
    run(PYTHON, "-m", "PyInstaller", *settings, RECIPE / "pie-annotator.spec")
    program = furnish()
    if not options.no_test:
        run(PYTHON, ROOT / "packaging" / "smoke_test.py", program)
    wrap()
    print("Built", *(each for each in DIST.glob(f"pie-annotator-{VERSION}-*")))


if __name__ == "__main__":
    main()
