"""Servers on this computer in place of the hub, conda-forge, the wordnets' sites and a proxy."""

import gzip
import hashlib
import io
import json
import os
import select
import socket
import tarfile
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random
from types import SimpleNamespace

import huggingface_hub
import pytest

from pie_annotator.language import LANGUAGES
from pie_annotator.learning.encoding.encoders import USUAL_ENCODERS, EncoderSpec
from pie_annotator.workflows.downloads import hub, resuming, transfer
from pie_annotator.workflows.system import proxies

WEIGHTS = Random(0).randbytes(7000)
WORDNET = gzip.compress(WEIGHTS, mtime=0)
TINY = EncoderSpec("someone/tiny", "0" * 40, ("config.json", "model.safetensors"))
_PIPELINES = [each for one in LANGUAGES.values() for each in (one.pipeline, one.vectors) if each]


def _package():
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:bz2") as archive:
        for name, content in {"config.cfg": b"", "parser/model": WEIGHTS}.items():
            (member := tarfile.TarInfo(name)).size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return packed.getvalue()


PACKAGE = _package()


def hub_file(name):
    """Return a file's content, and the hub's checksum of it."""
    if name.endswith("safetensors"):
        return WEIGHTS, hashlib.sha256(WEIGHTS).hexdigest()
    content = b"{}" + b" " * (len(name) - len("config.json"))
    return content, hashlib.sha1(b"blob %d\0%b" % (len(content), content)).hexdigest()


def fetch_as_another_program(spec):
    """Have the hub's own library download the files, as earlier releases did too."""
    for name in spec.files:
        huggingface_hub.hf_hub_download(spec.name, name, revision=spec.revision)


class _Quiet(BaseHTTPRequestHandler):
    def log_message(self, *details):
        pass

    def begin(self, status, headers=()):
        self.send_response(status)
        for name, value in dict(headers).items():
            self.send_header(name, value)
        self.end_headers()


class _Files(_Quiet):
    def do_HEAD(self):
        content, checksum = hub_file(name := self.path.split("/")[-1])
        if any(each in self.path for each in self.server.absent):
            return self.begin(404)
        if self.server.busy:
            return self.begin(self.server.busy.pop())
        revision = self.path.removesuffix(name).split("/")[-2]
        about = {"ETag": checksum, "X-Repo-Commit": revision, "Content-Length": len(content)}
        return self.begin(200, about)

    def do_GET(self):
        server, content = self.server, self._content()
        start = int(self.headers.get("Range", "bytes=0-")[6:-1]) if server.resumes else 0
        server.asked.append((self.path, start))
        is_large = len(content) >= len(WEIGHTS)
        if any(each in self.path for each in server.absent):
            return self.begin(404)
        if is_large and server.mishaps:
            return self.begin(server.mishaps.pop(0), {"Content-Type": "text/html"})
        if start >= len(content):
            return self.begin(416)
        rest = bytes(len(content) - start) if is_large and server.garbles else content[start:]
        self.begin(206 if start else 200, {"Content-Length": server.claims or len(rest)})
        with suppress(OSError):
            self.wfile.write(rest[: server.cuts.pop(0)] if is_large and server.cuts else rest)
        return is_large and server.hangs and server.over.wait(30)

    def _content(self):
        match self.path.split("/")[1:]:
            case ["api", *_]:
                files = [{"rfilename": each} for each in TINY.files]
                return json.dumps({"id": "", "sha": TINY.revision, "siblings": files}).encode()
            case ["noarch", _]:
                return PACKAGE
            case ["first" | "second", _]:
                return WORDNET
        return hub_file(self.path.split("/")[-1])[0]


class _Tunnel(_Quiet):
    """Leads every connection to the one server, whatever host is asked for."""

    def do_CONNECT(self):
        self.server.asked.append(self.path)
        if self.headers.get("Proxy-Authorization") != self.server.wants:
            return self.begin(407)
        self.begin(200)
        with socket.create_connection(self.server.target) as far, suppress(OSError):
            ends = {far: self.connection, self.connection: far}
            while (ready := select.select(list(ends), [], [], 5)[0]) and (
                data := ready[0].recv(2**16)
            ):
                ends[ready[0]].sendall(data)
        return None


class _Server(ThreadingHTTPServer):
    def __init__(self, handler):
        super().__init__(("127.0.0.1", 0), handler)
        self.address = f"127.0.0.1:{self.server_port}"
        self.asked = []
        self.over = threading.Event()

    def handle_error(self, *details):
        """Say nothing of a client that hangs up."""


class Servers(_Server):
    """Serves all downloads. Its mishaps befall the large files only."""

    def __init__(self):
        super().__init__(_Files)
        # A path that holds one of these is not found.
        self.absent = set()
        # The next answers are web pages with these codes, and then break off after so many bytes.
        self.mishaps, self.cuts = [], []
        # The next questions about a file are answered with these codes.
        self.busy = []
        self.resumes, self.garbles, self.hangs, self.claims = True, False, False, 0

    @property
    def starts(self):
        """The byte at which each answer with a large file began."""
        return [start for path, start in self.asked if not path.endswith(".json")]


class Proxy(_Server):
    def __init__(self, target):
        super().__init__(_Tunnel)
        self.target, self.wants = target.server_address, None


@contextmanager
def running(server):
    with server:
        threading.Thread(target=server.serve_forever, args=[0.005]).start()
        try:
            yield server
        finally:
            server.over.set()
            server.shutdown()


def look_at(url, monkeypatch):
    """Have every download come from this address."""
    for name, value in {
        "huggingface_hub.constants.ENDPOINT": url,
        "huggingface_hub.constants.HUGGINGFACE_CO_URL_TEMPLATE": (
            url + "/{repo_id}/resolve/{revision}/{filename}"
        ),
        "huggingface_hub.hf_api.api.endpoint": url,
        "rattler.Channel": lambda name: SimpleNamespace(base_url=f"{url}/"),
        "pie_annotator.language.wordnet.addresses": lambda name: [f"{url}/first/{name}"],
    }.items():
        monkeypatch.setattr(name, value)


@pytest.fixture(name="servers", autouse=True)
def no_network(monkeypatch, tmp_path):
    """For a file that imports it: a hub cache of its own, and checksums that fit `Servers`."""
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_OFFLINE", False)
    # The library would otherwise save an answer of these servers in the user's own folder.
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY", True)
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_ETAG_TIMEOUT", 10)
    monkeypatch.setattr(resuming, "_PAUSE_SECONDS", (0, 0))
    monkeypatch.setattr(proxies, "_HAS_SCRIPTS", False)
    for name in [each for each in os.environ if each.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    # With any such variable set, Python leaves the system's own proxy aside.
    monkeypatch.setenv("no_proxy", "nowhere.test")
    for spec in USUAL_ENCODERS.values():
        monkeypatch.setitem(vars(spec), "sha256", hashlib.sha256(WEIGHTS).hexdigest())
    for pipeline in _PIPELINES:
        monkeypatch.setitem(vars(pipeline), "sha256", hashlib.sha256(PACKAGE).hexdigest())
        monkeypatch.setitem(vars(pipeline), "ending", ".tar.bz2")
    with running(Servers()) as these:
        look_at(f"http://{these.address}", monkeypatch)
        yield these
    huggingface_hub.close_session()


def unfinished_bytes():
    folders = (hub.root(), transfer.unfinished_folder())
    return sum(e.stat().st_size for one in folders for e in one.rglob(f"*{transfer.PART_ENDING}"))
