"""`fasttext/tiny.bin` is fastText 0.9.2's model of three sentences, and `tiny.json` its answers."""

import gzip
import json
import unicodedata
from pathlib import Path

import pytest

from pie_annotator.domain import no_progress
from pie_annotator.errors import ModelError
from pie_annotator.formats.texts.fasttext import read_vectors
from tests.samples import KONVENS, write

BIN = (Path(__file__).parent / "fasttext" / "tiny.bin").read_bytes()
ANSWERS = json.loads((Path(__file__).parent / "fasttext" / "tiny.json").read_bytes())
VEC = "3 2\n, 0.5 1 \nStraße -1e-1 2 \nStein 3 4 \n"


@pytest.fixture
def look_up(tmp_path):
    def run(content, words=("Straße", "Stein", "Kiesel")):
        found = read_vectors(write(tmp_path / "vectors", content), words, no_progress)
        return {word: pytest.approx(each.tolist(), abs=1e-6) for word, each in found.items()}

    return run


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_bin_gives_what_fasttext_gives_for_known_and_unknown_words(look_up, pack):
    assert look_up(pack(BIN), list(ANSWERS)) == ANSWERS


@pytest.mark.parametrize(
    "content",
    [
        VEC,
        gzip.compress(VEC.encode()),
        VEC.encode("utf-8-sig"),
        VEC.replace("\n", "\r\n"),
        VEC.replace(" ", "\t"),
        VEC.partition("\n")[2],
        VEC.rstrip(),
        f"\n{VEC}\n\n",
        unicodedata.normalize("NFD", VEC),
        VEC.encode().replace(b",", b"\xff"),
    ],
)
def test_a_vec_is_read_however_it_was_saved(look_up, content):
    assert look_up(content) == {"Straße": [-0.1, 2], "Stein": [3, 4]}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "not word vectors"),
        (KONVENS, "not word vectors"),
        (b"2 2\nStein " + bytes(range(128, 136)) + b"\n", "not word vectors"),
        (VEC.replace("3 2", "3 300"), "not word vectors"),
        (VEC.replace("3 2", "4 2"), "cut short"),
        (VEC[:-4], "cut short"),
        (VEC.replace("3 4", "nan 4"), "not numbers"),
        (BIN[:200], "cut short"),
        (BIN[: len(BIN) // 2], "cut short"),
        (gzip.compress(BIN)[:300], "cut short"),
        (BIN[:4] + b"\x63" + BIN[5:], "another version"),
    ],
    ids=lambda each: each if isinstance(each, str) and len(each) < 20 else "",
)
def test_a_wrong_file_is_refused_with_the_cause(look_up, content, cause):
    with pytest.raises(ModelError, match=cause):
        look_up(content)
