"""Says what a bundle holds for each system: a Python, the product's wheels, and nothing unused."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

PYTHON = "3.11"


@dataclass(frozen=True)
class System:
    name: str
    processor: str
    conda_platform: str
    wheel_platform: str
    site_packages: str = f"lib/python{PYTHON}/site-packages"
    libraries: tuple[str, ...] = ()


WINDOWS = System("windows", "x86_64", "win-64", "x86_64-pc-windows-msvc", "Lib/site-packages")
MACOS = System("macos", "arm64", "osx-arm64", "aarch64-apple-darwin")
LINUX = System(
    "linux",
    "x86_64",
    "linux-64",
    "x86_64-manylinux_2_34",
    libraries=("xcb-util-cursor", "xcb-util-keysyms", "xcb-util-wm"),
)
SYSTEMS = {each.name: each for each in (WINDOWS, MACOS, LINUX)}
# This is the oldest macOS that torch has wheels for.
OLDEST_MACOS = "14.0"

_UNUSED_PACKAGES = (
    # These come with conda-forge's Python, for programmers.
    *("pip", "setuptools", "wheel", "packaging", "tk", "readline", "ncurses"),
    *("ld_impl_*", "zstd", "libgomp", "_openmp_mutex"),
    # These are parts of the system.
    *("ucrt", "xorg-*", "pthread-stubs"),
)
# Qt needs these on X11, and many desktops lack them. Drivers need the system's own libxcb.
_USED_OF_XCB = ("cursor", "icccm", "image", "keysyms", "render-util", "shape", "util", "xkb")
_UNUSED_FILES = (
    # Compilers and debuggers read these.
    *("*.h", "*.hpp", "*.cuh", "*.c", "*.cpp", "*.pyx", "*.pxd", "*.a", "*.lib", "*.pdb"),
    *("include/*", "share/*", "man/*", "*/pkgconfig/*", "*/cmake/*", "*/torch/include/*"),
    *("Library/include/*", "Library/share/*", "compiler_compat/*"),
    # The libraries' own tests and commands are never run.
    *("*/tests/*", "*/torch/test/*", "*/torch/bin/*[Tt]est*", "*/torch/bin/protoc*"),
    *("*/torch/lib/*_test.*", "*/site-packages/bin/*", "Scripts/*", "Tools/*", "Library/*.exe"),
    *("*.pl", "ssl/misc/*"),
    *("*/idlelib/*", "*/ensurepip/*", "*/lib2to3/*", "lib/libpython*", "bin/[!p]*"),
    # The window is made of widgets, and not of QML.
    *("*/PySide6/*[Qq]ml*", "*/PySide6/*Quick*", "*/PySide6/*Labs*", "*/PySide6/*[Dd]esigner*"),
    *("*/PySide6/scripts/*", "*/PySide6/*/libexec/*"),
    *("*/PySide6/*metatypes/*", "*/PySide6/*.exe", "*/PySide6/*.app/*", "*/opengl32sw.dll"),
    # LICENCES.txt has the licences, and torch's lie too deep for Windows.
    *("*.dist-info/licenses/*", "*.dist-info/RECORD", "*.dist-info/direct_url.json"),
    # All modules are compiled anew.
    "*.pyc",
)


def is_used_package(name: str) -> bool:
    return not any(fnmatchcase(name, each) for each in _UNUSED_PACKAGES)


def is_used_file(path: str) -> bool:
    """Tell by a file's path within the Python's folder, which has forward slashes."""
    if path.startswith("lib/libxcb"):
        return any(path.startswith(f"lib/libxcb-{each}.so.") for each in _USED_OF_XCB)
    return not any(fnmatchcase(path, each) for each in _UNUSED_FILES)
