import threading

import huggingface_hub
import pytest

from pie_annotator.domain import no_progress
from pie_annotator.errors import Cancelled, DownloadError
from pie_annotator.language.german import GERMAN
from pie_annotator.learning.encoders import GBERT
from pie_annotator.workflows import downloads
from pie_annotator.workflows.places import cache_folder
from tests.samples import write


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(huggingface_hub, "try_to_load_from_cache", lambda *_, **__: None)
    return lambda download: monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)


def unreachable(*details, **more):
    raise ConnectionError("Network is unreachable")


def test_a_failed_download_names_the_cause_and_what_still_works(hub):
    hub(unreachable)
    with pytest.raises(DownloadError, match=r"gbert-base \(Network is unreachable\).*labelling"):
        downloads.usual_encoder_folder(GBERT, "", no_progress)


def test_a_failed_pipeline_download_leaves_nothing_behind(monkeypatch):
    monkeypatch.setattr("rattler.Gateway", unreachable)
    with pytest.raises(DownloadError, match="de_core_news_md"):
        downloads.parser_folder(GERMAN.pipeline, "", no_progress)
    assert list((cache_folder() / "pipelines").iterdir()) == []


def test_cancel_works_while_the_network_hangs(hub):
    def cancel(*details):
        raise Cancelled

    over = threading.Event()
    hub(lambda *_, **__: over.wait(30) and "folder/file")
    with pytest.raises(Cancelled):
        downloads.usual_encoder_folder(GBERT, "", cancel)
    over.set()


def test_a_local_encoder_must_be_the_pinned_one(tmp_path):
    with pytest.raises(DownloadError, match=r"config\.json is missing"):
        downloads.usual_encoder_folder(GBERT, str(tmp_path), no_progress)
    for name in GBERT.files:
        write(tmp_path / name, "other")
    with pytest.raises(DownloadError, match="not the weights"):
        downloads.usual_encoder_folder(GBERT, str(tmp_path), no_progress)


def test_a_local_parser_is_found_inside_its_package(tmp_path):
    config = write(tmp_path / "de_core_news_md" / "de_core_news_md-3.8.0" / "config.cfg", "")
    assert downloads.parser_folder(GERMAN.pipeline, str(tmp_path), no_progress) == config.parent
