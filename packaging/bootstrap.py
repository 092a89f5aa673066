"""Sets up PIE Annotator in the folder .venv, then runs it or its tests.

    python packaging/bootstrap.py demo     open the demo
    python packaging/bootstrap.py test     run the tests; further arguments go to pytest
    python packaging/bootstrap.py          open the window
    python packaging/bootstrap.py COMMAND  run any other command of pie-annotator

It needs Python 3.8 or newer, with only the standard library. It fetches uv, which finds or
downloads a Python for the program, and the build of torch that suits the computer.
"""

import hashlib
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
CONSTRAINTS = ROOT / "packaging" / "constraints.txt"
_WITHIN = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = ENVIRONMENT / _WITHIN

# uv lies here while it is needed.
_TOOLS = ROOT / ".uv"
_UV = "uv>=0.14,<0.15"
_OLDEST_FOR_UV = (3, 8)
# The release of torch in constraints.txt has wheels for these Pythons.
_OLDEST, _NEWEST = (3, 11), (3, 14)
if sys.platform == "win32" and not str(ROOT).isascii():
    # An older Python there misreads the file that tells it of a folder with such a name.
    _OLDEST = (3, 13)
# uv would pick Intel's Python on a Mac that emulates it, and torch has nothing for Windows on ARM.
_PROCESSORS = {"Darwin": "-macos-aarch64", "Windows": "-windows-x86_64"}
_SUITS = (
    "import platform, sys, sysconfig; "
    f"sys.exit(not {_OLDEST} <= sys.version_info[:2] <= {_NEWEST} "
    "or sys.platform == 'win32' and sysconfig.get_platform() != 'win-amd64' "
    "or sys.platform == 'darwin' and platform.machine() != 'arm64')"
)
# Windows allows a path this long. The others are the longest paths within site-packages: of a
# module, with some to spare, and of any file. uv can write a longer path, and pip cannot.
_WINDOWS_PATH, _LONGEST_MODULE, _LONGEST_FILE = 259, 110, 167

_TOO_DEEP = (
    f"The folder {ROOT} lies too deep for Windows, which limits the length of a path. "
    r"Move it to a short place such as C:\pie, and run this again there."
)
_READ_ONLY = (
    f"A file could not be written. Copy {ROOT} to a folder that you may write to, "
    "and close any window of PIE Annotator."
)
_FULL = "The disk is full. The set-up needs 3 GB, or 10 GB for an NVIDIA card."
# Each cause is told by its signs in the output of pip, uv or Python. The first that fits counts,
# since pip ends with "No matching distribution" whatever went wrong with the network.
_CAUSES = {
    r"No space left|Errno (28|122)\b|(os error|WinError) 112\b|quota exceeded": _FULL,
    r"Long Path|(os error|WinError) 206\b": _TOO_DEEP,
    r"Read-only file system|Errno 13\]|os error (5|13|32)\)|WinError (5|32)\]": _READ_ONLY,
    r"ensurepip is not|No module named '?(venv|ensurepip)": (
        "This Python lacks its module venv. On Debian or Ubuntu, run: sudo apt install python3-venv"
    ),
    r"Visual C\+\+ Redistributable|WinError 126\]": (
        "torch needs Microsoft's Visual C++ Redistributable for x64. Install it from Microsoft."
    ),
    r"CERTIFICATE_VERIFY_FAILED|invalid peer certificate": (
        "The server's certificate is not trusted. Log in to the network, if it has a page for "
        "that. If it inspects connections, set PIP_CERT and SSL_CERT_FILE to its certificate's "
        "file, which your IT service has."
    ),
    r"ProxyError|tunnel error|Proxy Authentication": (
        "The proxy does not answer, or refuses. Set HTTPS_PROXY to its address, as in "
        "http://NAME:PASSWORD@HOST:PORT."
    ),
    r"Failed to download `\S*python-build-standalone|No interpreter found": (
        "This computer has no 64-bit Python from {}.{} to {}.{}, and none could be downloaded. "
        "Check the network, or install one."
    ).format(*_OLDEST, *_NEWEST),
    # uv has a release for every computer, so pip lacks it only where the index is blocked.
    r"Connection(Reset)?Error|NameResolution|Timeout|timed out|error sending request|dns error"
    r"|SSLError|SSLEOFError|ProtocolError|distribution found for uv\b": (
        "The packages could not be downloaded. Check the network. If it needs a proxy, set "
        "HTTPS_PROXY to its address."
    ),
    r"No matching distribution|No solution found|ResolutionImpossible": (
        "A package that the program needs, named above, has no release for this computer."
    ),
}


def say(text: str) -> None:
    # Set-up talks on stderr, so that a command's JSON stands alone on stdout.
    print(text, file=sys.stderr, flush=True)


def answer(*command: object, shows_errors: bool = False, **variables: str) -> "str | None":
    """Run a command quietly. Return its output, or None if it fails or is not there."""
    errors = None if shows_errors else subprocess.DEVNULL
    try:
        output = subprocess.check_output(
            list(map(str, command)), cwd=ROOT, env=_variables(variables), stderr=errors
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return output.decode(errors="replace")


def run(*command: object) -> None:
    """Run a command and show its output. If it fails, end with the cause."""
    output = ""
    with subprocess.Popen(
        list(map(str, command)),
        cwd=ROOT,
        env=_variables({}),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout:
            say(line.rstrip())
            output += line
    if process.returncode:
        sys.exit(f"\n{cause_of(output)}")


def _variables(more: "dict[str, str]") -> "dict[str, str]":
    usual = {"UV_SYSTEM_CERTS": "1", "PYTHONIOENCODING": "utf-8"}
    if os.name == "nt":
        # A folder that OneDrive keeps refuses uv's hard links.
        usual["UV_LINK_MODE"] = "copy"
    return {**usual, **os.environ, **more}


def cause_of(output: str) -> str:
    fitting = (cause for signs, cause in _CAUSES.items() if re.search(signs, output))
    # venv does not pass on why it has failed.
    is_full = shutil.disk_usage(ROOT).free < 50 * 10**6
    return next(fitting, _FULL if is_full else "The set-up failed, as said above.")


def check_computer() -> None:
    """End before anything is downloaded if the program cannot run here."""
    if sys.version_info < _OLDEST_FOR_UV:
        sys.exit(f"This needs Python 3.8 or newer, and is run by {platform.python_version()}.")
    if platform.system() == "Darwin":
        # Ask the system, since an Intel Python on an Apple processor says that it is on Intel.
        if (answer("/usr/sbin/sysctl", "-n", "hw.optional.arm64") or "").strip() != "1":
            sys.exit("PIE Annotator needs torch, which is no longer made for Intel Macs.")
        # Darwin 21 is macOS 12.
        if int(platform.release().partition(".")[0]) < 21:
            sys.exit("PIE Annotator needs macOS 12 or newer. Update this Mac.")
    elif platform.system() == "Linux":
        library, version = platform.libc_ver()
        if library != "glibc" or tuple(map(int, version.split(".")[:2])) < (2, 28):
            sys.exit("PIE Annotator needs a Linux with glibc 2.28 or newer, such as Debian 10.")
    check_depth(_LONGEST_MODULE)


def check_depth(longest: int) -> None:
    length = len(str(ENVIRONMENT / "Lib" / "site-packages")) + 1 + longest
    if platform.system() == "Windows" and length > _WINDOWS_PATH and not allows_long_paths():
        sys.exit(_TOO_DEEP)


def allows_long_paths() -> bool:
    import winreg

    try:
        place = r"SYSTEM\CurrentControlSet\Control\FileSystem"
        with winreg.OpenKey(winreg.HKEY_LOCAL_MACHINE, place) as key:
            return bool(winreg.QueryValueEx(key, "LongPathsEnabled")[0])
    except OSError:
        return False


def torch_builds() -> "list[str]":
    """List the builds of torch to try, best first, by their names in uv."""
    cards = answer("nvidia-smi", "--query-gpu=compute_cap", "--format=csv,noheader") or ""
    capability = max(map(float, re.findall(r"\d+\.\d+", cards)), default=0)
    # uv's "auto" goes by the driver alone. But the builds after CUDA 12.6 lack code for older
    # cards, and without an NVIDIA card it may pick gigabytes for a GPU that the program ignores.
    if capability >= 7.5:
        return ["auto", "cpu"]
    return ["cu126", "cpu"] if capability >= 5 else ["cpu"]


def fetch_uv() -> Path:
    run(sys.executable, "-m", "venv", "--clear", _TOOLS)
    run(_TOOLS / _WITHIN, "-m", "pip", "install", "--quiet", "--only-binary=:all:", _UV)
    return (_TOOLS / _WITHIN).with_name("uv")


def create_environment(uv: Path) -> None:
    """Make .venv, unless it has a Python that suits the program."""
    if answer(PYTHON, "-c", _SUITS) is not None:
        return
    wanted = sys.executable
    if answer(wanted, "-c", _SUITS) is None:
        wanted = "cpython->={}.{},<{}.{}".format(*_OLDEST, _NEWEST[0], _NEWEST[1] + 1)
        wanted += _PROCESSORS.get(platform.system(), "")
    run(uv, "venv", "--quiet", "--clear", "--force", "--no-project", "-p", wanted, ENVIRONMENT)


def install(uv: Path, target: str) -> None:
    # The paths are relative, since uv parts the name of a constraints file at spaces.
    wishes = ("--only-binary=:all:", "-c", CONSTRAINTS.relative_to(ROOT), "--editable", target)
    # A build that the user has chosen is never replaced by another.
    chosen = os.environ.get("UV_TORCH_BACKEND")
    for build in [chosen] if chosen else torch_builds():
        say(f"Trying uv, with the build of torch called {build}.")
        command = (uv, "pip", "install", "--python", PYTHON, f"--torch-backend={build}", *wishes)
        trial = (*command, "--dry-run", "--quiet")
        if chosen or answer(*trial, shows_errors=True, UV_HTTP_RETRIES="1") is not None:
            run(*command, "--compile-bytecode")
            return
    # pip knows the mirror that a closed network may have, since uv does not read pip's settings.
    say(
        "uv has failed, as said above, so pip takes its usual index. "
        "There torch is several GB for Linux, and uses no GPU on Windows."
    )
    check_depth(_LONGEST_FILE)
    run(PYTHON, "-m", "ensurepip")
    run(PYTHON, "-m", "pip", "install", *wishes)


def set_up(target: str) -> None:
    wishes = (ROOT / "pyproject.toml").read_bytes() + CONSTRAINTS.read_bytes() + bytes(ROOT)
    stamp = ENVIRONMENT / f"installed-{hashlib.sha256(wishes + target.encode()).hexdigest()[:16]}"
    if stamp.exists() and answer(PYTHON, "-c", "") is not None:
        return
    check_computer()
    say(f"Setting up in {ENVIRONMENT}. The first time takes some minutes.")
    try:
        _TOOLS.mkdir(exist_ok=True)
        uv = fetch_uv()
        create_environment(uv)
        install(uv, target)
        run(PYTHON, "-c", "import torch")
        stamp.touch()
    except OSError as error:
        sys.exit(f"{error}\n{cause_of(str(error))}")
    finally:
        shutil.rmtree(_TOOLS, ignore_errors=True)


def main(arguments: "list[str]") -> int:
    if arguments[:1] == ["test"]:
        set_up(".[dev]")
        return subprocess.call([str(PYTHON), "-m", "pytest", *arguments[1:]], cwd=ROOT)
    set_up(".")
    return subprocess.call([str(PYTHON), "-m", "pie_annotator", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
