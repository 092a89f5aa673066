"""The set-up's decisions, on computers that are only described."""

import ast
import importlib.util
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import pytest

from tests.samples import write

SCRIPT = Path(__file__).parent.parent / "packaging" / "bootstrap.py"


def load(script):
    spec = importlib.util.spec_from_file_location("bootstrap", script)
    spec.loader.exec_module(module := importlib.util.module_from_spec(spec))
    return module


@pytest.fixture
def bootstrap(monkeypatch):
    monkeypatch.delenv("UV_TORCH_BACKEND", raising=False)
    return load(SCRIPT)


def describe(bootstrap, answers=(), system="Linux", release="", glibc="2.36"):
    """Have only the commands succeed that hold a word in `answers`. Give the list of those run."""

    def answer(*command, **variables):
        return next((text for word, text in dict(answers).items() if word in command), None)

    commands = []
    bootstrap.platform = SimpleNamespace(
        system=lambda: system, release=lambda: release, libc_ver=lambda: ("glibc", glibc)
    )
    bootstrap.answer, bootstrap.allows_long_paths = answer, lambda: False
    bootstrap.run = lambda *command: commands.append(" ".join(map(str, command)))
    return commands


def test_an_old_python_can_read_it():
    tree = ast.parse(SCRIPT.read_bytes(), feature_version=(3, 7))
    annotations = [
        getattr(e, name, 0) for e in ast.walk(tree) for name in ("annotation", "returns")
    ]
    assert not any(isinstance(each, ast.Subscript | ast.BinOp) for each in annotations)


@pytest.mark.parametrize(
    ("card", "offered", "taken"),
    [
        (None, "auto cu126 cpu", "cpu"),
        ("8.9\n", "auto cu126 cpu", "auto"),
        ("6.1\n", "auto cu126 cpu", "cu126"),
        ("3.5\n", "auto cu126 cpu", "cpu"),
        ("[N/A]\n", "auto cu126 cpu", "cpu"),
        ("8.9\n", "cpu", "cpu"),
    ],
)
def test_the_build_of_torch_suits_the_card(bootstrap, card, offered, taken):
    answers = {f"--torch-backend={each}": "" for each in offered.split()}
    commands = describe(bootstrap, {"nvidia-smi": card, **answers})
    bootstrap.install("uv", ".")
    assert [f"--torch-backend={taken} " in each for each in commands] == [True]


def test_pip_serves_where_torchs_index_cannot_be_reached(bootstrap, capsys):
    commands = describe(bootstrap)
    bootstrap.install("uv", ".[dev]")
    assert "-m pip install" in commands[-1]
    assert commands[-1].endswith("constraints.txt --editable .[dev]")
    said = capsys.readouterr()
    assert (said.out, "pip takes its usual index" in said.err) == ("", True)


def test_a_chosen_build_is_not_replaced_by_pips(bootstrap, monkeypatch):
    monkeypatch.setenv("UV_TORCH_BACKEND", "cpu")
    commands = describe(bootstrap)
    bootstrap.install("uv", ".")
    assert ["--torch-backend=cpu " in each for each in commands] == [True]


@pytest.mark.parametrize(
    ("system", "wanted"),
    [("Linux", ""), ("Darwin", "-macos-aarch64"), ("Windows", "-windows-x86_64")],
)
def test_uv_is_asked_for_another_python_if_this_one_does_not_suit(bootstrap, system, wanted):
    commands = describe(bootstrap, system=system)
    bootstrap.create_environment("uv")
    assert f",<3.15{wanted} " in commands[0]


@pytest.mark.parametrize(("folder", "oldest"), [("Idiome", "3.11"), ("Übung", "3.13")])
def test_windows_gets_a_python_that_can_read_the_folders_name(
    tmp_path, monkeypatch, folder, oldest
):
    copy = write(tmp_path / folder / "packaging" / "bootstrap.py", SCRIPT.read_bytes())
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        bootstrap = load(copy)
    commands = describe(bootstrap, system="Windows")
    bootstrap.create_environment("uv")
    assert f" cpython->={oldest}," in commands[0]


def test_a_python_that_suits_is_taken_and_an_environment_that_suits_is_kept(bootstrap):
    bootstrap.run = lambda *command: commands.append(command)
    for bootstrap.PYTHON, made in ((SCRIPT.with_name("none"), [True]), (sys.executable, [])):
        commands = []
        bootstrap.create_environment("uv")
        assert [sys.executable in each for each in commands] == made


@pytest.mark.parametrize(
    ("computer", "said"),
    [
        ({"system": "Darwin", "release": "24.1.0"}, "Intel Macs"),
        ({"system": "Darwin", "release": "20.6.0", "answers": {"-n": "1\n"}}, "macOS 12"),
        ({"glibc": "2.17"}, "glibc 2.28"),
    ],
)
def test_a_computer_that_cannot_run_it_hears_why(bootstrap, computer, said):
    describe(bootstrap, **computer)
    with pytest.raises(SystemExit, match=said):
        bootstrap.check_computer()


def test_macos_13_is_not_refused(bootstrap):
    describe(bootstrap, {"hw.optional.arm64": "1\n"}, "Darwin", "22.6.0")
    assert bootstrap.check_computer() is None


def test_a_folder_on_windows_is_refused_only_if_it_is_too_deep_for_the_tool(bootstrap):
    describe(bootstrap, system="Windows")
    bootstrap.ENVIRONMENT = PureWindowsPath("C:/", "a" * 80, ".venv")
    bootstrap.check_computer()
    with pytest.raises(SystemExit, match="too deep"):
        bootstrap.install("uv", ".")
    bootstrap.ENVIRONMENT = PureWindowsPath("C:/", "a" * 140, ".venv")
    with pytest.raises(SystemExit, match="too deep"):
        bootstrap.check_computer()
    bootstrap.allows_long_paths = lambda: True
    bootstrap.check_computer()


@pytest.mark.parametrize(
    ("output", "said"),
    [
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Es steht nicht genug Speicherplatz zur Verfuegung. (os error 112)", "disk is full"),
        ("[Errno 30] Read-only file system: '.uv'", "could not be written"),
        ("[WinError 5] Zugriff verweigert", "could not be written"),
        ("Access is denied. (os error 5)", "could not be written"),
        ("No matching distribution found for uv<0.15,>=0.14", "the network"),
        ("Retrying after 'SSLError(SSLEOFError(8))'\nNo matching distribution", "the network"),
        ("not created successfully because ensurepip is not\navailable", "python3-venv"),
        ("Retrying after 'NewConnectionError(...)'\nNo matching distribution", "the network"),
        ("Retrying after 'ProxyError(NewConnectionError)'\nNo matching distribution", "proxy does"),
        ("[SSL: CERTIFICATE_VERIFY_FAILED]\nNo matching distribution", "not trusted"),
        ("Failed to download `https://x/python-build-standalone/x`\ndns error", "no 64-bit Python"),
        ("[WinError 126] Error loading c10.dll", "Visual C"),
        ("No matching distribution found for torch", "no release for this computer"),
        ("Something new", "as said above"),
    ],
)
def test_a_failure_names_its_cause(bootstrap, output, said):
    with pytest.raises(SystemExit, match=said):
        bootstrap.run(sys.executable, "-Sc", f"print({output!r}); raise SystemExit(1)")


def test_a_full_disk_is_named_where_the_tool_does_not_say_so(bootstrap, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda place: SimpleNamespace(free=4096))
    assert "disk is full" in bootstrap.cause_of("ensurepip returned non-zero exit status 1")
