"""Parses given tokens with spaCy in a child process, because parsing holds the GIL."""

import multiprocessing
import signal
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

from pie_annotator.domain import Parse
from pie_annotator.errors import ModelError

_POLL_SECONDS = 0.05


class Parser:
    def __init__(self, pipeline: Path) -> None:
        # Forking would copy the locks of Qt's and torch's threads.
        context = multiprocessing.get_context("spawn")
        self._pipeline = pipeline
        self._connection, theirs = context.Pipe()
        self._child = context.Process(target=_serve, args=(pipeline, theirs), daemon=True)
        self._child.start()
        theirs.close()
        self._loaded = False

    def parse(self, sentences: Sequence[Sequence[str]], waiting: Callable[[], None]) -> list[Parse]:
        """`waiting` is called until the answer is there, and may raise to give up."""
        try:
            if not self._loaded:
                self._receive(waiting)
                self._loaded = True
            self._connection.send(sentences)
            return self._receive(waiting)
        except (EOFError, OSError) as error:
            raise ModelError("The parser stopped unexpectedly. Memory may be short.") from error

    def _receive(self, waiting: Callable[[], None]) -> list[Parse]:
        while not self._connection.poll(_POLL_SECONDS):
            waiting()
        answer: list[Parse] | str = self._connection.recv()
        if isinstance(answer, str):
            raise ModelError(f"{self._pipeline}: the parser cannot be used ({answer}).")
        return answer

    def close(self) -> None:
        self._child.kill()
        self._child.join()
        self._connection.close()


def _serve(pipeline: Path, connection: Connection) -> None:
    # Ctrl+C reaches the whole process group, and is the parent's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipe closes when the parent ends, however it ends.
    with suppress(EOFError, ConnectionError):
        try:
            parse = _load(pipeline)
        except Exception as error:
            connection.send(str(error))
            return
        connection.send([])
        while True:
            connection.send(parse(connection.recv()))


def _load(pipeline: Path) -> Callable[[Sequence[Sequence[str]]], list[Parse]]:
    import spacy
    from spacy.tokens import Doc

    nlp = spacy.load(pipeline, exclude=["ner", "morphologizer", "senter"])

    def parse(sentences: Sequence[Sequence[str]]) -> list[Parse]:
        # Given starts keep the parser from splitting, so that every token has a path.
        docs = (
            Doc(nlp.vocab, words=list(words), sent_starts=[i == 0 for i in range(len(words))])
            for words in sentences
        )
        return [
            Parse(
                heads=tuple(token.head.i for token in doc),
                relations=tuple(token.dep_ for token in doc),
                pos_tags=tuple(token.tag_ for token in doc),
                lemmas=tuple(token.lemma_ for token in doc),
            )
            for doc in nlp.pipe(docs)
        ]

    return parse
