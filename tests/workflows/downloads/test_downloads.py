import gzip
import os
import subprocess
import sys
import threading

import pytest
from filelock import FileLock

from pie_annotator.domain import no_progress
from pie_annotator.errors import Cancelled, DownloadError
from pie_annotator.language.german import GERMAN
from pie_annotator.learning.encoding.encoders import GBERT
from pie_annotator.workflows.downloads import fetching, hub, pretrained, transfer
from pie_annotator.workflows.system.paths import cache_folder
from tests.samples import write
from tests.servers import TINY, WEIGHTS, no_network  # noqa: F401


def unreachable(*details, **more):
    raise ConnectionError("Network is unreachable")


def cancel(*details):
    raise Cancelled


def encoder(**options):
    return fetching.encoder_folder(TINY, no_progress, **options) / "model.safetensors"


def pipeline(**options):
    return fetching.parser_folder(GERMAN.pipeline, "", no_progress, **options) / "parser" / "model"


def wordnet(**options):
    return fetching.wordnet_file(GERMAN.wordnet, no_progress, **options)


def left_behind():
    return [each for each in cache_folder().rglob("*") if each.is_file()]


def overwrite(file):
    file.write_bytes(bytes(file.stat().st_size))
    os.utime(file, (0, 0))


def test_a_failed_download_names_the_cause_and_what_still_works(servers):
    servers.before_each = unreachable
    with pytest.raises(DownloadError, match=r"gbert-base \(Network is unreachable\).*labelling"):
        fetching.usual_encoder_folder(GBERT, "", no_progress)


@pytest.mark.parametrize("get", [encoder, pipeline, wordnet])
def test_a_cut_or_garbled_download_is_never_taken_for_whole(servers, get):
    servers.cut = True
    for _ in range(2):
        with pytest.raises(DownloadError, match="arrived damaged"):
            get()
    assert left_behind() == []
    servers.cut = False
    assert get().read_bytes() in (WEIGHTS, gzip.compress(WEIGHTS, mtime=0))


@pytest.mark.parametrize("get", [encoder, pipeline, wordnet])
@pytest.mark.parametrize("harm", [os.unlink, lambda file: os.truncate(file, 3), overwrite])
def test_what_is_damaged_later_is_fetched_again_and_nothing_else(servers, get, harm):
    whole = (file := get()).read_bytes()
    servers.asked.clear()
    assert (get(), servers.asked) == (file, [])
    harm(file.resolve())
    assert (get().read_bytes(), len(servers.asked)) == (whole, 1)


@pytest.mark.parametrize("get", [encoder, pipeline, wordnet])
def test_a_thorough_check_sees_damage_that_left_size_and_time_alone(get):
    whole, about = (file := get()).read_bytes(), get().stat()
    overwrite(file)
    os.utime(file, ns=(about.st_atime_ns, about.st_mtime_ns))
    assert get(thorough=True).read_bytes() == whole


@pytest.mark.parametrize("get", [encoder, pipeline, wordnet])
def test_what_is_there_without_a_receipt_needs_no_network(servers, get):
    file = get()
    for each in (cache_folder() / "receipts").iterdir():
        each.unlink()
    servers.before_each = unreachable
    assert get() == file


def test_a_damaged_file_that_another_program_fetched_is_not_trusted(servers):
    for name in TINY.files:
        servers.hub_download(TINY.name, name, revision=TINY.revision)
    (config := hub.folder(TINY) / "config.json").write_text("{")
    encoder()
    assert config.read_text() == "{}"


def test_a_named_encoder_is_fetched_again_for_the_model_that_needs_it(servers):
    supply = pretrained.encoder(TINY.name, "de", no_progress)
    hub.remove(TINY)
    assert not supply.path.exists()
    assert pretrained.locate(supply.features, no_progress) == supply.path
    (supply.path / "config.json").unlink()
    assert pretrained.encoder(TINY.name, "de", no_progress) == supply


def test_cancel_works_while_the_network_hangs(servers, monkeypatch):
    monkeypatch.setattr(transfer, "_SECONDS_TO_TIDY", 0.01)
    over = threading.Event()
    servers.before_each = lambda: over.wait(30) and unreachable()
    with pytest.raises(Cancelled):
        fetching.usual_encoder_folder(GBERT, "", cancel)
    over.set()


@pytest.mark.parametrize("interruption", [Cancelled, KeyboardInterrupt])
def test_an_interrupted_download_has_tidied_up_when_it_ends(servers, interruption):
    def interrupt(stage, done, total):
        if done:
            raise interruption

    servers.endless = True
    with pytest.raises(interruption):
        fetching.parser_folder(GERMAN.pipeline, "", interrupt)
    assert left_behind() == []


def test_the_next_download_sweeps_up_after_a_killed_one_but_not_a_running_one():
    script = (
        "from pie_annotator.workflows.downloads.transfer import scratch_folder\n"
        "with scratch_folder() as folder:\n"
        "    (folder / 'half').touch(); print(folder / 'half', flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", script], text=True, **pipes) as other:
        half = other.stdout.readline().strip()
        wordnet()
        assert os.path.exists(half)  # noqa: PTH110
        other.kill()
    pipeline()
    assert list((cache_folder() / "unfinished").iterdir()) == []


def test_a_killed_encoder_download_is_swept_up_but_not_a_running_one():
    repository = hub.folder(TINY).parent.parent
    killed, running = (write(repository / "blobs" / f"{each}.0.incomplete", "") for each in "ab")
    with FileLock(hub.root() / ".locks" / repository.name / "b.lock"):
        encoder()
    assert (killed.exists(), running.exists()) == (False, True)


def test_a_local_encoder_must_be_the_pinned_one(tmp_path):
    with pytest.raises(DownloadError, match=r"config\.json is missing"):
        fetching.usual_encoder_folder(GBERT, str(tmp_path), no_progress)
    for name in GBERT.files:
        write(tmp_path / name, "other")
    with pytest.raises(DownloadError, match="not the weights"):
        fetching.usual_encoder_folder(GBERT, str(tmp_path), no_progress)


def test_a_local_parser_is_found_inside_its_package(tmp_path):
    config = write(tmp_path / "de_core_news_md" / "de_core_news_md-3.8.0" / "config.cfg", "")
    assert fetching.parser_folder(GERMAN.pipeline, str(tmp_path), no_progress) == config.parent
