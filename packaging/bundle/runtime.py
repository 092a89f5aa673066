"""Makes a Python that has the product installed, and that runs from any folder.

Nothing of the system that it is for is run, so Linux can make the one for Windows.
"""

import json
import os
import runpy
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bundle.contents import (
    LINUX,
    OLDEST_MACOS,
    PYTHON,
    WINDOWS,
    System,
    is_used_file,
    is_used_package,
)
from bundle.notices import notices
from bundle.tools import BUILD, RECIPE, ROOT, TOOLS, create_environment, run


def make_runtime(system: System, folder: Path, torch: Path | None) -> None:
    site_packages = folder / system.site_packages
    packages = _add_python(system, folder)
    _add_wheels(system, site_packages, torch)
    (folder / "LICENCES.txt").write_text(notices(packages, site_packages), "utf-8")
    shutil.copy(RECIPE / "launcher.py", site_packages / "pie_annotator_launcher.py")
    remove_unused(folder)
    # A start then neither compiles nor writes anything, whatever dates the installer gave files.
    # torch holds one file for a newer Python.
    settings = ("-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", folder, "-x", "py312")
    run(TOOLS / "python", "-W", "ignore", "-m", "compileall", *settings, folder)


def _add_python(system: System, folder: Path) -> list[dict[str, Any]]:
    """Copy conda-forge's Python with its libraries, and return the records of their packages."""
    with TemporaryDirectory(dir=BUILD) as scratch:
        source = Path(scratch, "python")
        create_environment(source, f"--platform={system.conda_platform}", *system.libraries)
        records = [json.loads(each.read_bytes()) for each in source.glob("conda-meta/*.json")]
        records = [each for each in records if is_used_package(each["name"])]
        for file in (file for each in records for file in each["files"] if is_used_file(file)):
            target = folder / _place_of(file, system)
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source / file, target, follow_symlinks=False)
    return records


def _place_of(file: str, system: System) -> str:
    """Move a library to where it is found without a search path, which only conda would set."""
    name = Path(file).name
    if system is WINDOWS and file.startswith("Library/bin/"):
        return name
    if system is LINUX and file.startswith("lib/libxcb-"):
        return f"{system.site_packages}/PySide6/Qt/lib/{name}"
    return file


def _add_wheels(system: System, site_packages: Path, torch: Path | None) -> None:
    os.environ["MACOSX_DEPLOYMENT_TARGET"] = OLDEST_MACOS
    uv = (TOOLS / "uv", "--quiet", "--no-config", "--system-certs")
    python = f"--python={TOOLS / 'python'}"
    with TemporaryDirectory(dir=BUILD) as scratch:
        run(*uv, "build", python, "--wheel", "--out-dir", scratch, ROOT)
        wanted: list[object] = [*Path(scratch).glob("*.whl")]
        if torch:
            wanted.append(torch)
        elif system is LINUX:
            # Only on Linux is the usual torch one for GPUs, with gigabytes of other packages.
            wanted.append("--torch-backend=cpu")
        run(
            *(*uv, "pip", "install", python, "--target", site_packages, "--only-binary=:all:"),
            *(f"--python-version={PYTHON}", f"--python-platform={system.wheel_platform}"),
            # The path is relative, since uv parts this one at spaces.
            *("--constraints=packaging/constraints.txt", *wanted),
            cwd=ROOT,
        )
    about = runpy.run_path(str(site_packages / "torch" / "version.py"))
    if any(about.get(each) for each in ("cuda", "hip", "xpu")):
        sys.exit("That is a build of torch for GPUs. Give --torch a wheel of one for the CPU.")


def remove_unused(folder: Path) -> None:
    # In this order, a folder comes after what it holds.
    paths = sorted(folder.rglob("*"), reverse=True)
    for path in (each for each in paths if each.is_symlink() or not each.is_dir()):
        if not is_used_file(path.relative_to(folder).as_posix()):
            path.unlink()
    for path in paths:
        if path.is_symlink():
            # macOS calls an app damaged if a link in it leads nowhere.
            if not path.exists():
                path.unlink()
        elif path.is_dir() and not any(path.iterdir()):
            path.rmdir()
