import errno
import os
import shutil

import pytest

from pie_annotator.errors import StorageError
from pie_annotator.store.cache import Cache
from pie_annotator.store.files import write_files
from tests.samples import write


def test_each_producer_has_its_own_entries(tmp_path):
    Cache(tmp_path, "parses", "old").put({"key": b"value"})
    assert Cache(tmp_path, "parses", "old").get(["key", "other"]) == {"key": b"value"}
    assert Cache(tmp_path, "parses", "new").get(["key"]) == {}


@pytest.mark.parametrize("damaged", [True, False], ids=["damaged", "deleted"])
def test_a_lost_cache_starts_afresh(tmp_path, damaged):
    cache = Cache(tmp_path, "parses", "producer")
    cache.put({"key": b"value"})
    if damaged:
        write(next(tmp_path.rglob("*.sqlite")), b"rubbish" * 1000)
    else:
        shutil.rmtree(tmp_path / "parses")
    assert cache.get(["key"]) == {}
    cache.put({"key": b"again"})
    assert cache.get(["key"]) == {"key": b"again"}


@pytest.mark.parametrize(
    ("before", "after"), [(b"fresh", b"flesh"), (b"value", b"valve"), (b"TABLE", b"T\xffBLE")]
)
def test_damage_to_an_entry_or_to_the_table_is_mended(tmp_path, before, after):
    cache = Cache(tmp_path, "parses", "producer")
    cache.put({"key": b"fresh"})
    file = next(tmp_path.rglob("*.sqlite"))
    write(file, file.read_bytes().replace(before, after))
    assert cache.get(["key"]) == {}
    cache.put({"key": b"again"})
    assert cache.get(["key"]) == {"key": b"again"}


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.ENOSPC, "the disk is full"), (errno.EROFS, "read-only")]
)
def test_a_failed_write_replaces_no_file_and_leaves_nothing(tmp_path, monkeypatch, code, cause):
    old, calls = write(tmp_path / "old.txt", "old"), []

    def fail_on_second(descriptor):
        calls.append(descriptor)
        if len(calls) == 2:
            raise OSError(code, os.strerror(code))

    monkeypatch.setattr(os, "fsync", fail_on_second)
    with pytest.raises(StorageError, match=rf"new\.txt: .*{cause}"):
        write_files({old: b"new", tmp_path / "folder" / "new.txt": b"new"})
    assert list(tmp_path.iterdir()) == [old]
    assert old.read_bytes() == b"old"


def test_an_interrupted_write_leaves_nothing_and_a_killed_one_is_swept_up(tmp_path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    abandoned = write(tmp_path / ".pie-annotator-1.part", "half")
    in_use = write(tmp_path / ".pie-annotator-2.part", "half")
    os.utime(abandoned, (0, 0))
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        write_files({tmp_path / "new.txt": b"new"})
    assert list(tmp_path.iterdir()) == [in_use]
