"""Tests what is quick to test of the bundles. packaging/smoke_test.py tries a whole one."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.samples import write

ROOT = Path(__file__).parent.parent
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="These are the scripts for Linux.")


@pytest.fixture
def bundle(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging")
    return lambda name: import_module(f"bundle.{name}")


def test_every_file_of_the_product_goes_in(bundle):
    files = [*ROOT.glob("pie_annotator/**/*.py"), *ROOT.glob("resources/**/*.*")]
    paths = [f"Lib/site-packages/{each.relative_to(ROOT).as_posix()}" for each in files]
    assert len(paths) > 200
    assert [each for each in paths if not bundle("contents").is_used_file(each)] == []


def test_the_notices_give_every_starter_a_licence(bundle, tmp_path):
    text = bundle("notices").notices([], tmp_path)
    assert text.count(" starter is under CC BY") == len(list(ROOT.glob("resources/*.piemodel")))
    assert "multilingual starter is under CC BY-NC-SA 4.0" in text


@on_linux
def test_no_link_is_left_to_a_file_that_is_left_out(bundle, tmp_path):
    for name in ("script.pl", "library.so"):
        write(tmp_path / "lib" / name, "")
        (tmp_path / "lib" / f"to {Path(name).stem}").symlink_to(name)
    bundle("runtime").remove_unused(tmp_path)
    assert sorted(each.name for each in tmp_path.glob("lib/*")) == ["library.so", "to library"]


class Desktop:
    """A Linux user, who installs bundles that have `sleep` in place of Python."""

    def __init__(self, linux, folder):
        self.linux, self.folder, self.home = linux, folder, folder / "Jürgen M"
        self.app = self.home / ".local" / "opt" / "pie-annotator"

    def install(self, library):
        runtime = self.linux.runtime_in(work := self.folder / library)
        write(runtime / "LICENCES.txt", "")
        write(runtime / library / "module.py", "")
        (runtime / "bin").mkdir()
        shutil.copy(shutil.which("sleep"), runtime / "bin" / "python")
        return self.run(self.linux.furnish(work, "1").with_name("install.sh"), "--no-start")

    def run(self, *command):
        variables = {"HOME": str(self.home), "PATH": os.defpath}
        return subprocess.run(command, env=variables, capture_output=True, text=True)

    def libraries(self):
        return [each.parent.name for each in self.home.rglob("module.py")]


@on_linux
def test_an_update_and_the_removal_take_only_the_programs_files(bundle, tmp_path):
    desktop = Desktop(bundle("linux"), tmp_path)
    desktop.install("old")
    write(project := desktop.app / "runtime" / "my study.pie", "labels")
    assert desktop.install("new").returncode == 0
    assert desktop.libraries() == ["new"]
    assert desktop.run(desktop.app / "uninstall.sh").returncode == 0
    left = [each for each in (desktop.home / ".local" / "opt").rglob("*") if not each.is_dir()]
    assert left == [project]
    assert not list(desktop.home.rglob("pie-annotator.*"))


@on_linux
def test_a_running_program_is_not_replaced(bundle, tmp_path):
    desktop = Desktop(bundle("linux"), tmp_path)
    desktop.install("old")
    with subprocess.Popen([desktop.app / "python", "60"]) as program:
        refused = desktop.install("new")
        program.kill()
    assert refused.returncode
    assert "still running" in refused.stderr
    assert desktop.libraries() == ["old"]
