"""Uses an installed PIE Annotator as a new user would, in an empty home and outside the checkout.

Run it with the Python of that installation, which a bundle has beside its command. It downloads
the three encoders and three parsers. Without a display, the window is drawn offscreen.
"""

import argparse
import json
import os
import pkgutil
import re
import runpy
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Any

# All else could lend the program a library that it lacks.
_PASSED_ON = re.compile(
    r"HF_.*|.*_PROXY|SSL_CERT_.*|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR"
    r"|SYSTEMROOT|USERNAME|PROCESSOR_.*|WINE.*|KMP_AFFINITY",
    re.IGNORECASE,
)
_WINDOW_SECONDS = 900
_TEXT = "Es regnete den ganzen Tag. Das Fest ist deshalb leider ins Wasser gefallen.\n"
_TESTS = Path(__file__).resolve().parent.parent / "tests"


class User:
    def __init__(self, program: Path, home: Path) -> None:
        self.program, self.home = program, home
        self.environment = {k: v for k, v in os.environ.items() if _PASSED_ON.fullmatch(k)}
        self.environment |= dict.fromkeys(("HOME", "USERPROFILE", "TEMP", "TMPDIR"), str(home))
        for kind in ("cache", "config", "data"):
            self.environment[f"PIE_{kind.upper()}_DIR"] = str(home / kind)
        self.environment |= {"PATH": os.defpath, "LANG": "C.UTF-8", "LANGUAGE": "de"}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys():
            self.environment["QT_QPA_PLATFORM"] = "offscreen"

    def start(self, *words: object, **streams: Any) -> subprocess.Popen[str]:
        command = [self.program, *map(str, words)]
        return subprocess.Popen(
            command, cwd=self.home, env=self.environment, encoding="utf-8", **streams
        )

    def run(self, *words: object) -> str:
        process = self.start(*words, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        output, errors = process.communicate()
        if process.returncode or "Traceback" in errors:
            sys.exit(f"FAILED: {' '.join(map(str, words))}\n{errors}")
        return output

    def ask(self, *words: object) -> Any:
        return json.loads(self.run(*words, "--json"))

    def write(self, name: str, content: str | bytes) -> str:
        (self.home / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def instances(self, project: object) -> list[Any]:
        return list(map(json.loads, self.run("list", project).splitlines()))


def expect(what: str, holds: object) -> None:
    if not holds:
        sys.exit(f"FAILED: {what}")
    print(f"ok: {what}", flush=True)


@contextmanager
def new_user(program: Path) -> Iterator[User]:
    with tempfile.TemporaryDirectory(prefix="pie smoke ü ", ignore_cleanup_errors=True) as home:
        yield User(program.absolute(), Path(home))


def open_the_demo(user: User) -> Path:
    """A prediction with a relation shows that the window has run the encoder and the parser."""
    fetched = user.ask("setup", "--fetch", "--language=de", "--part=encoder", "--part=parser")
    expect("setup fetches", [each["state"] for each in fetched["downloads"]] == ["present"] * 2)
    demo, log = user.home / "data" / "Demo.pie", user.home / "window.log"

    def is_explained() -> bool:
        predictions = [each["prediction"] or {} for each in user.instances(demo)]
        mats = [each.get("mat") or {} for each in predictions]
        return all(predictions) and any(each.get("verb_relation") for each in mats)

    with log.open("w") as errors:
        window, explained = user.start("demo", stderr=errors), False
    try:
        deadline = time.monotonic() + _WINDOW_SECONDS
        while not explained and window.poll() is None and time.monotonic() < deadline:
            time.sleep(15)
            for faults in user.home.glob("data/logs/*"):
                sys.exit(f"FAILED: the window has logged a fault\n{faults.read_text('utf-8')}")
            explained = demo.exists() and is_explained()
    finally:
        window.terminate()
        window.wait(60)
        print(said := log.read_text("utf-8", errors="replace"), end="", file=sys.stderr)
    if not explained:
        # The window shows the cause only on its screen.
        user.run("predict", demo)
    expect("the window predicts and parses the demo", explained)
    # Windows ends it by force.
    expect(
        "the window quits", "Traceback" not in said and (os.name == "nt" or not window.returncode)
    )
    return demo


def do_a_study(user: User, demo: Path) -> None:
    total = user.ask("export", demo, "corpus.xlsx")["instances"]
    expect("a workbook comes back", user.ask("import", "a.pie", "corpus.xlsx")["added"] == total)
    text = user.write("text.txt", _TEXT)
    expect("find parses and finds", user.ask("find", "a.pie", text)["added"] == 1)
    user.run("split", "a.pie")
    expect("quick trains", user.ask("train", "a.pie", "--no-starter")["predicted"] == total + 1)
    expect("evaluate scores", user.ask("evaluate", "a.pie", "--split=dev")["accuracy"] > 0)
    user.run("analyze", "a.pie", "study", "--masking")
    endings = {each.suffix for each in (user.home / "study").rglob("*")}
    expect("analyze draws and reports", {".pdf", ".svg", ".png", ".html"} <= endings)
    expect("review cross-checks", user.ask("review", "a.pie")["checked"])
    for name in ("first", "second"):
        user.run("label", "a.pie", "demo-001", "figurative", "--annotator", name)
    expect("agreement counts", user.ask("agreement", "a.pie")["n"] == 1)
    user.run("export", "a.pie", "all.jsonl", "--sheet", "sheet.html")
    expect("export writes", len((user.home / "all.jsonl").read_bytes().splitlines()) == total + 1)


def train_the_other_kinds(user: User) -> None:
    words = sorted({word for each in user.instances("a.pie") for word in each["tokens"]})
    lines = [f"{len(words)} 2", *(f"{word} {len(word) / 10} 0.5" for word in words)]
    user.write("words.vec", "\n".join(lines) + "\n")
    for kind, *options in (
        ("svm",),
        ("bilstm", "--vectors=words.vec", "--epochs=1"),
        ("transformer", f"--encoder={write_encoder(user.home / 'encoder')}", "--epochs=1"),
    ):
        expect(f"{kind} trains", user.ask("train", "a.pie", "--model", kind, *options)["predicted"])


def write_encoder(folder: Path) -> Path:
    """Write a tiny encoder with random weights, of another family than the German one."""
    import transformers

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "der", "die", "das"]
    vocabulary = {piece: id for id, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    sizes = {"hidden_size": 24, "intermediate_size": 8, "num_hidden_layers": 1}
    config = transformers.XLMRobertaConfig(vocab_size=len(pieces), pad_token_id=0, **sizes)
    transformers.XLMRobertaModel(config).save_pretrained(folder)
    return folder


def read_every_kind_of_file(user: User) -> None:
    """Each kind has a library of its own. The idiom comes from the lexicon."""
    make = runpy.run_path(str(_TESTS / "documents.py"))
    sentence = "Das {} ist deshalb leider ins Wasser gefallen.".format
    files = (
        user.write("a.pdf", make["pdf"](make["printed"](sentence("Fest")))),
        user.write("a.docx", make["docx"](make["paragraph"](sentence("Konzert")))),
        user.write("a.html", f"<html><body><p>{sentence('Spiel')}</p></body></html>"),
        user.write("a.srt", f"1\n00:00:01,000 --> 00:00:03,000\n{sentence('Rennen')}\n"),
        user.write("old.txt", sentence("schöne Frühstück").encode("cp1252")),
    )
    user.run("find", "kinds.pie", *files, "--lexicon", "--language=de", "--no-parser")
    found = [each for each in user.instances("kinds.pie") if each["idiom"] == "ins Wasser fallen"]
    expect("find reads documents", {Path(each["file"]).name for each in found} == set(files))
    workbook = _TESTS / "cases" / "bold-and-own-labels.xls"
    imported = user.ask("import", "old.pie", workbook, "--label=Wortspiel=both")
    expect("an old workbook is read", imported["added"])


def use_every_starter(user: User) -> None:
    """Each of these languages has another starter. The lexicon names the idiom where it can."""
    for language, text, idiom in (
        ("de", "Das Fest ist deshalb leider ins Wasser gefallen.", ""),
        ("en", "In the end she spilled the beans to me.", ""),
        ("it", "Ieri il direttore ha tirato la corda con tutti.", "tirare la corda"),
    ):
        project = f"{language}.pie"
        idioms = f"--idioms={user.write('idioms.txt', idiom)}" if idiom else "--lexicon"
        user.run("find", project, user.write("other.txt", text), idioms, "--language", language)
        user.run("predict", project)
        (instance,) = user.instances(project)
        expect(f"{language} is found, predicted and parsed", instance["prediction"]["mat"]["pos"])
        user.run("label", project, instance["id"], "figurative")
        exported = user.ask("export", project, f"{language}.xlsx")
        expect(f"{language} is labelled and exported", exported["instances"] == 1)


def search_without_a_parser(user: User) -> None:
    """Polish needs its dictionary, Basque its stemmer, and Thai the words that ICU knows."""
    for language, idiom, text in (
        ("pl", "iść na rękę", "Dyrektor zawsze szedł na rękę swoim pracownikom."),
        ("eu", "hanka sartu", "Nire lagunak beti hanka sartzen du."),
        ("th", "จับปลาสองมือ", "เขาชอบจับปลาสองมือเสมอ"),
    ):
        idioms = user.write("idioms.txt", idiom)
        where = (f"{language}.pie", user.write("other.txt", text), "--idioms", idioms)
        found = user.ask("find", *where, "--language", language, "--no-parser")
        expect(f"find works in {language}", found["added"] == 1)


def load_what_is_named_by_language() -> None:
    """The product goes on without these, so a missing one would only make its results worse."""
    import spacy.lang
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    codes = [each.name for each in pkgutil.iter_modules(spacy.lang.__path__) if each.ispkg]
    loaded = [import_module(f"spacy.lang.{each}") for each in codes]
    expect(f"spaCy loads {len(loaded)} languages", len(loaded) > 70)
    expect(f"simplemma has {len(SUPPORTED_LANGUAGES)} dictionaries", len(SUPPORTED_LANGUAGES) > 50)


def draw_an_icon() -> None:
    from pie_annotator.gui.platform.preflight import check_desktop

    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    check_desktop()
    from PySide6.QtGui import QGuiApplication, QImage, QPainter

    from pie_annotator.gui.widgets.icons import paint_icon

    application = QGuiApplication([])
    pictures = [QImage(32, 32, QImage.Format.Format_ARGB32) for _ in range(2)]
    for picture, name in zip(pictures, ("search-line", "check-line"), strict=True):
        picture.fill(0)
        with QPainter(picture) as painter:
            paint_icon(painter, picture.rect().toRectF(), name, 24)
    # Without their font, both would be the same empty box.
    expect("icons are drawn", pictures[0] != pictures[1])
    application.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the command pie-annotator")
    program = parser.parse_args().program
    load_what_is_named_by_language()
    draw_an_icon()
    with new_user(program) as user:
        do_a_study(user, open_the_demo(user))
        train_the_other_kinds(user)
        read_every_kind_of_file(user)
        use_every_starter(user)
        search_without_a_parser(user)
        expect("setup clears the cache", user.ask("setup", "--clear-cache")["freed"])


if __name__ == "__main__":
    main()
