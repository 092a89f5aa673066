"""Uses an installed PIE Annotator as a new user would, in an empty home and outside the checkout.

It downloads the German encoder and parser. Without a display, the window is drawn offscreen.
The Python that runs it needs transformers, to make a small encoder.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# All else could lend the program a library that it lacks.
_PASSED_ON = re.compile(
    r"HF_.*|.*_PROXY|SSL_CERT_.*|DISPLAY|XAUTHORITY|WAYLAND_DISPLAY|XDG_RUNTIME_DIR|SYSTEMROOT",
    re.IGNORECASE,
)
_WINDOW_SECONDS = 240
_TEXT = "Es regnete den ganzen Tag. Das Fest ist deshalb leider ins Wasser gefallen.\n"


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
            time.sleep(5)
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
    (user.home / "text.txt").write_text(_TEXT, "utf-8")
    expect("find parses and finds", user.ask("find", "a.pie", "text.txt")["added"] == 1)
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
    (user.home / "words.vec").write_text("\n".join(lines) + "\n", "utf-8")
    for kind, *options in (
        ("svm",),
        ("bilstm", "--vectors=words.vec", "--epochs=1"),
        ("transformer", f"--encoder={write_encoder(user.home / 'encoder')}", "--epochs=1"),
    ):
        expect(f"{kind} trains", user.ask("train", "a.pie", "--model", kind, *options)["predicted"])


def write_encoder(folder: Path) -> Path:
    """Tiny, with random weights, and of another family than the German encoder."""
    import transformers

    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "der", "die", "das"]
    vocabulary = {piece: id for id, piece in enumerate(pieces)}
    transformers.BertTokenizer(vocab=vocabulary).save_pretrained(folder)
    sizes = {"hidden_size": 24, "intermediate_size": 8, "num_hidden_layers": 1}
    config = transformers.XLMRobertaConfig(vocab_size=len(pieces), pad_token_id=0, **sizes)
    transformers.XLMRobertaModel(config).save_pretrained(folder)
    return folder


def search_in_english(user: User) -> None:
    """It has dictionaries and a pipeline of its own."""
    (user.home / "en.csv").write_text(
        "idiom,sentence\nspill the beans,Do not <b>spill</b> the <b>beans</b> now .\n", "utf-8"
    )
    (user.home / "en.txt").write_text("In the end she spilled the beans to me.\n", "utf-8")
    user.run("import", "en.pie", "en.csv", "--language=en")
    expect("find works in English", user.ask("find", "en.pie", "en.txt")["added"] == 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="the command pie-annotator")
    with new_user(parser.parse_args().program) as user:
        do_a_study(user, open_the_demo(user))
        train_the_other_kinds(user)
        search_in_english(user)
        expect("setup clears the cache", user.ask("setup", "--clear-cache")["freed"])


if __name__ == "__main__":
    main()
