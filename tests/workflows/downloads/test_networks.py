"""Downloads through what a university's network does to them."""

import errno
import socket
import ssl
import sys
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import trustme

from pie_annotator.domain import no_progress
from pie_annotator.errors import Cancelled, DownloadError, StorageError
from pie_annotator.language import LANGUAGES
from pie_annotator.language.wordnet import addresses
from pie_annotator.workflows.downloads import disk, transfer
from pie_annotator.workflows.system import proxies
from tests.servers import (
    Proxy,
    Servers,
    look_at,
    no_network,  # noqa: F401
    running,
    unfinished_bytes,
)
from tests.workflows.downloads.kinds import arrives_whole, each_kind, encoder, pipeline, wordnet


def break_off(servers, get):
    """Leave the first 3,000 bytes, as a run does whose network has gone for good."""
    servers.cuts = [3000, 0, 0]
    with pytest.raises(DownloadError, match="peer closed connection"):
        get()
    servers.asked.clear()


@pytest.fixture
def nobody():
    """Give an address on this computer at which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{held.getsockname()[1]}"


@each_kind
def test_a_connection_that_keeps_breaking_gets_there_and_fetches_no_byte_twice(servers, get):
    servers.cuts = [1000] * 6
    assert arrives_whole(get)
    assert servers.starts == list(range(0, 7000, 1000))


@each_kind
def test_the_next_run_goes_on_where_the_last_broke_off(servers, get):
    break_off(servers, get)
    disk.clear_cache()
    assert arrives_whole(get)
    assert (servers.starts, unfinished_bytes()) == ([3000], 0)


@each_kind
@pytest.mark.parametrize("interruption", [Cancelled, KeyboardInterrupt])
def test_a_hanging_download_can_be_stopped_and_resumed(servers, get, interruption, monkeypatch):
    def interrupt(stage, done, total):
        if done >= 3:
            raise interruption

    monkeypatch.setattr(transfer, "_SECONDS_TO_TIDY", 0.01)
    servers.cuts, servers.hangs = [3000], True
    with pytest.raises(interruption):
        get(interrupt)
    servers.over.set()
    assert arrives_whole(get)
    assert servers.starts == [0, 3000]


def test_a_server_that_cannot_resume_sends_it_all_again(servers):
    break_off(servers, pipeline)
    servers.resumes = False
    assert arrives_whole(pipeline)
    assert servers.starts == [0]


@pytest.mark.parametrize("length", [10, 99_999])
def test_a_wrong_beginning_is_given_up_for_a_new_one(servers, length):
    break_off(servers, pipeline)
    next(transfer.unfinished_folder().rglob("*.pie-part")).write_bytes(bytes(length))
    assert arrives_whole(pipeline)
    assert servers.starts == [length, 0]


def test_a_login_page_is_named_and_costs_nothing_of_what_has_arrived(servers):
    break_off(servers, encoder)
    servers.mishaps = [200]
    with pytest.raises(DownloadError, match="a web page came in its place"):
        encoder()
    assert unfinished_bytes() == 3000


def test_a_busy_server_is_asked_again_but_not_for_ever(servers):
    servers.mishaps = [503] * 5
    with pytest.raises(DownloadError, match="503 Service Unavailable"):
        wordnet()
    assert arrives_whole(wordnet)


def test_a_busy_hub_is_asked_again_about_a_file(servers):
    servers.busy = [503, 429]
    assert arrives_whole(encoder)
    assert servers.busy == []


@pytest.mark.parametrize(
    ("code", "said"), [(errno.EDQUOT, "Free some room"), (errno.EACCES, "may write to models")]
)
def test_the_network_is_not_blamed_for_the_disk(code, said):
    def fail(meter):
        raise OSError(code, "refused", "models/weights")

    with pytest.raises(DownloadError, match=said):
        transfer.watch("encoder", 1, fail, no_progress, "Check the network.")


def test_an_encoder_in_use_stays_whole_and_can_be_removed_later(servers, monkeypatch):
    def refuse_weights(file, **options):
        if file.name == "model.safetensors":
            raise PermissionError
        unlink(file, **options)

    encoder()
    before, unlink = disk.usage().downloads, Path.unlink
    with monkeypatch.context() as windows:
        windows.setattr(Path, "unlink", refuse_weights)
        with pytest.raises(StorageError, match="someone/tiny, which is in use"):
            disk.remove_downloads()
    assert disk.remove_downloads() == before > 0


def test_a_wordnet_comes_from_its_next_site_if_one_fails(servers, monkeypatch):
    sites = [f"http://{servers.address}/{each}/wordnet" for each in ("first", "second")]
    monkeypatch.setattr("pie_annotator.language.wordnet.addresses", lambda name: sites)
    servers.absent = {"first"}
    assert arrives_whole(wordnet)


def test_every_wordnet_has_an_address():
    named = [each.wordnet for each in LANGUAGES.values() if each.wordnet]
    assert {addresses(each)[0].partition(":")[0] for each in named} == {"https"}


@each_kind
def test_without_a_network_it_says_so_and_what_still_works(get, nobody, monkeypatch):
    look_at(f"http://{nobody}", monkeypatch)
    with pytest.raises(DownloadError, match=r"\(.*refused.*\)\. Check the network.*labelling"):
        get()


def test_a_disk_that_is_too_full_is_named_before_it_fills(servers):
    servers.claims = 10**17
    with pytest.raises(DownloadError, match=r"too full\)\. Free some room"):
        pipeline()
    assert unfinished_bytes() == 0


@pytest.mark.parametrize(("get", "size"), [(encoder, 1), (pipeline, 38), (wordnet, 3)])
def test_the_size_is_said_before_anything_is_fetched(servers, get, size):
    def refuse(stage, done, total):
        if stage.endswith(f"({size} MB)"):
            raise Cancelled

    with pytest.raises(Cancelled):
        get(refuse)
    assert servers.asked == []


@each_kind
def test_two_windows_fetch_it_once(servers, get):
    servers.cuts = [1000]
    with ThreadPoolExecutor() as pool:
        assert list(pool.map(arrives_whole, [get, get])) == [True, True]
    assert servers.starts == [0, 1000]


@each_kind
def test_what_has_broken_off_counts_as_a_download_and_is_removed_with_them(servers, get):
    break_off(servers, get)
    assert disk.remove_downloads() >= 3000
    assert unfinished_bytes() == 0


def test_the_hubs_switch_for_offline_work_is_obeyed(servers, monkeypatch):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", True)
    with pytest.raises(DownloadError, match="HF_HUB_OFFLINE"):
        encoder()
    assert servers.asked == []


@pytest.fixture
def campus(monkeypatch, tmp_path):
    """Give a proxy, behind which a server has a certificate from the university's authority."""
    authority, context = trustme.CA(), ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    authority.cert_pem.write_to_path(tmp_path / "campus.pem")
    secure = Servers()
    secure.socket = context.wrap_socket(secure.socket, server_side=True)
    with running(secure), running(Proxy(secure)) as proxy:
        look_at(f"https://{secure.address}", monkeypatch)
        monkeypatch.setenv("https_proxy", proxy.address)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "campus.pem"))
        proxy.secure = secure
        yield proxy


@each_kind
def test_it_resumes_through_a_proxy_that_has_its_own_certificate(campus, get, nobody, monkeypatch):
    # Only the proxy can reach the server at this address.
    look_at(f"https://{nobody}", monkeypatch)
    campus.secure.cuts = [3000]
    assert arrives_whole(get)
    assert (set(campus.asked), campus.secure.starts) == ({nobody}, [0, 3000])


@each_kind
def test_a_certificate_that_the_computer_does_not_trust_is_refused(campus, get, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    with pytest.raises(DownloadError, match="does not trust the server's certificate"):
        get()
    assert campus.secure.asked == []


def test_a_proxy_that_wants_a_password_is_named_and_then_served(campus, monkeypatch):
    campus.wants = f"Basic {b64encode(b'name:word').decode()}"
    with pytest.raises(DownloadError, match=r"407.*HTTPS_PROXY"):
        encoder()
    monkeypatch.setenv("https_proxy", f"http://name:word@{campus.address}")
    assert arrives_whole(encoder)


def test_a_proxy_that_is_not_there_is_named_without_its_password(campus, nobody, monkeypatch):
    monkeypatch.setenv("https_proxy", f"http://name:secret@{nobody}")
    with pytest.raises(DownloadError, match=f"{nobody}.*The proxy does not answer") as caught:
        wordnet()
    assert "secret" not in str(caught.value)


def test_a_host_that_the_settings_exempt_is_reached_directly(campus, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    assert arrives_whole(wordnet)
    assert campus.asked == []


@pytest.mark.skipif(sys.platform != "linux", reason="only there Qt's answer comes from a variable")
def test_qt_names_the_proxy_where_python_knows_of_none(campus, monkeypatch):
    monkeypatch.delenv("https_proxy")
    monkeypatch.setattr(proxies, "_HAS_SCRIPTS", True)
    assert proxies.proxy_for("https://files.test/a") is None
    # Qt, unlike Python, takes this for https too. It never gives a proxy for this computer itself.
    monkeypatch.setenv("http_proxy", f"http://{campus.address}")
    assert proxies.proxy_for("https://other.test/a") == f"http://{campus.address}"
