import gc
import multiprocessing
import os
import sys
import threading
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from pie_annotator.domain import no_progress
from pie_annotator.errors import DownloadError
from pie_annotator.language.german import GERMAN
from pie_annotator.learning.encoding.encoders import GBERT
from pie_annotator.workflows.downloads import fetching
from pie_annotator.workflows.lexicon.entries import entry_for
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import all_near_duplicates, save_near_duplicates
from pie_annotator.workflows.models import training, written_examples
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.training_set import TrainingJob, TrainingOptions
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.crosscheck import CrosscheckJob, crosscheck
from pie_annotator.workflows.system.preferences import Preferences
from tests import stand_ins
from tests.samples import add, corpus_text, write
from tests.workflows.lexicon.own_lexicon import own_lexicon

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")
os.environ["QT_QPA_PLATFORM"] = os.environ.get("PIE_TEST_PLATFORM", "offscreen")
if sys.platform == "win32":
    # Qt's offscreen platform finds no fonts there by itself, and would measure empty boxes.
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))
# For the processes that share the tests, which would otherwise each claim every core.
os.environ.setdefault("OMP_NUM_THREADS", "1")


def pytest_addoption(parser):
    parser.addoption(
        "--complete",
        action="store_true",
        help="fail, not skip, where Qt's system libraries or the real models are missing",
    )


def qt_problem():
    try:
        import_module("pie_annotator.gui.platform.preflight").check_desktop()
    except Exception as error:
        return str(error)
    return None


def pytest_configure(config):
    # pytest-qt is loaded here, since it would end the run where Qt lacks a system library.
    if not (problem := qt_problem()):
        config.pluginmanager.register(import_module("pytestqt.plugin"), "qt")
    elif config.getoption("complete"):
        raise pytest.UsageError(problem)


def pytest_ignore_collect(collection_path, config):
    if collection_path == Path(__file__).parent / "gui" and not config.pluginmanager.has_plugin(
        "qt"
    ):
        return True
    return None


def pytest_collection_finish():
    # Spare the garbage collector the large libraries and the tests, which live to the end anyway.
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_make_parametrize_id(val, argname):
    # Packed bytes hold the time, and the processes that share the tests must agree on their ids.
    return argname if isinstance(val, bytes) else None


def pytest_terminal_summary(terminalreporter):
    if problem := qt_problem():
        terminalreporter.write_line(f"The window's tests were left out. {problem}", yellow=True)


@pytest.fixture(autouse=True)
def own_folders(tmp_path_factory, monkeypatch):
    home = tmp_path_factory.mktemp("home")
    for name in ("CACHE", "CONFIG", "DATA"):
        monkeypatch.setenv(f"PIE_{name}_DIR", str(home / name.lower()))
    # Only the tests that ask for `real_models` get these.
    for name in ("ENCODER", "PARSER"):
        monkeypatch.delenv(f"PIE_{name}_DIR", raising=False)


@pytest.fixture(autouse=True)
def nothing_left_running():
    before, children = set(threading.enumerate()), set(multiprocessing.active_children())
    yield
    started = {thread for thread in threading.enumerate() if "tqdm" not in thread.name} - before
    for thread in started:
        thread.join(5)
    assert [thread.name for thread in started if thread.is_alive()] == []
    assert set(multiprocessing.active_children()) <= children


@pytest.fixture(autouse=True)
def models(request, monkeypatch):
    """Stand-ins for the encoder and the parser, unless a test asks for `real_models`."""
    return None if "real_models" in request.fixturenames else stand_ins.install(monkeypatch)


@pytest.fixture(scope="session")
def model_folders(request):
    """Downloaded to the user's own cache, once."""
    encoder, parser = (os.environ.get(f"PIE_{name}_DIR", "") for name in ("ENCODER", "PARSER"))
    try:
        return (
            fetching.usual_encoder_folder(GBERT, encoder, no_progress),
            fetching.parser_folder(GERMAN.pipeline, parser, no_progress),
        )
    except DownloadError as error:
        (pytest.fail if request.config.getoption("complete") else pytest.skip)(str(error))


@pytest.fixture
def real_models(model_folders, monkeypatch):
    monkeypatch.setenv("PIE_ENCODER_DIR", str(model_folders[0]))
    monkeypatch.setenv("PIE_PARSER_DIR", str(model_folders[1]))
    return model_folders


@pytest.fixture(scope="session")
def corpora():
    if not os.environ.get("PIE_CORPORA"):
        pytest.skip("PIE_CORPORA names no folder of real corpora")
    return Path(os.environ["PIE_CORPORA"])


@pytest.fixture
def empty(tmp_path):
    with Project.create(tmp_path / "study.pie") as project:
        # Tests of blindness ask for it.
        project.change_settings(blind_share=0)
        yield project


@pytest.fixture
def project(empty, tmp_path):
    """24 instances of two idioms; the first eight have no label."""
    add(empty, write(tmp_path / "corpus.tsv", corpus_text(24, unlabelled=8)))
    return empty


@pytest.fixture
def ids(project):
    return list(project.instances)


@pytest.fixture
def first(project):
    return Annotator(project, "first")


@pytest.fixture
def second(project):
    return Annotator(project, "second")


@pytest.fixture
def perspective(project):
    """As `first` sees the project in the window."""
    return Perspective(project, Evidence(project), "first", blinds=True)


@pytest.fixture
def predicting():
    return Predicting(Preferences(), print)


@pytest.fixture
def check(perspective, predicting):
    """Runs a cross-check, and gives the perspective that shows it."""

    def run():
        job, evidence = CrosscheckJob.of(perspective.project), perspective.evidence
        save_near_duplicates(evidence.db, no_progress)
        twins = all_near_duplicates(perspective.project, evidence)
        evidence.add_crosscheck(crosscheck(job, twins, predicting, no_progress))
        return replace(perspective, cross_checked=True)

    return run


@pytest.fixture
def more(project, tmp_path):
    """Adds s100 to s159 with their labels."""
    add(project, write(tmp_path / "more.tsv", corpus_text(60, start=100)))


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory):
    return stand_ins.write_encoder(tmp_path_factory.mktemp("encoders") / "tiny")


@pytest.fixture
def small(tiny_encoder, tmp_path):
    """For each kind, settings with which it learns the samples at once and without a download."""
    vectors = stand_ins.write_vectors(tmp_path / "words.vec")
    steps = {"epochs": 12, "batch_size": 8, "learning_rate": 0.01}
    return {
        "quick": {},
        "bilstm": {"vectors": str(vectors), **steps},
        "transformer": {"encoder": str(tiny_encoder), **steps, "learning_rate": 0.003},
        "thorough": {"encoder": str(tiny_encoder), **steps, "epochs": 6, "layers": 1},
        "svm": {},
        "majority": {},
    }


@pytest.fixture
def trained(project, predicting, small):
    def train(kind="quick", *, progress=no_progress, seed=0, use_starter=False, **settings):
        options = TrainingOptions(kind, seed, use_starter, small[kind] | settings)
        return training.train(TrainingJob.of(project, options), predicting, progress)

    return train


@pytest.fixture
def lexicon(models, tmp_path, monkeypatch):
    """Gives three idioms four examples each, with the cues of `corpus_text`."""
    idioms = {
        "ins Wasser fallen": "<b>fiel</b> <b>ins</b> <b>Wasser</b>",
        "den Faden verlieren": "<b>verlor</b> den <b>Faden</b>",
        "Luft holen": "<b>holte</b> <b>Luft</b>",
    }
    rows = [
        f"{idiom}\t{label}\tDer {cue} {words} {when}.\n"
        for idiom, words in idioms.items()
        for label, cue in (("literal", "Stein"), ("figurative", "Plan"))
        for when in ("gestern", "heute")
    ]
    monkeypatch.setattr(written_examples, "entry_for", entry_for)
    with own_lexicon(tmp_path, "\n".join(idioms), "".join(rows)):
        yield


@pytest.fixture
def dev(project, tmp_path):
    """Adds s200 to s211 as dev."""
    add(project, write(tmp_path / "dev.tsv", corpus_text(12, start=200)))
