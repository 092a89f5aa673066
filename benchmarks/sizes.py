"""Projects of any size, made from KONVENS train, with caches as if they had been prepared.

Each instance is a real one in which half of the other words are exchanged, so that hardly two
are twins. Its encoding and its parse are those of the real one, and so synthetic.
"""

import os
import random
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from harness import konvens_project, run

from pie_annotator.domain import LABELS, Instance, Label, Origin, Prediction, no_progress
from pie_annotator.domain import EventKind as Kind
from pie_annotator.learning.encoding.encoders import USUAL_FEATURES
from pie_annotator.store.cache import Cache
from pie_annotator.workflows.downloads.fetching import parser_folder
from pie_annotator.workflows.models import caches
from pie_annotator.workflows.project.annotating import (
    Action,
    Annotator,
    Presentation,
    judgement_value,
)
from pie_annotator.workflows.project.project import Project

# Of ten instances: one is dev, three more come with a label, and two are labelled in the window.
DEV, IMPORTED, BY_KEY = {0}, {0, 1, 2, 3}, {4, 5}
AT_ONCE = 2000


def varied_rows(source: Path, size: int) -> Iterator[list[str]]:
    rows = [line.split("\t") for line in source.read_text("utf-8").strip("\n").split("\n")]
    words = [word for row in rows for word in row[3].split(" ") if word.isalpha()]
    alike = {case: [word for word in words if word[0].isupper() == case] for case in (True, False)}
    chance = random.Random(0)
    for number in range(size):
        id, idiom, label, text = chance.choice(rows)
        tokens = text.split(" ")
        for place, (word, after) in enumerate(pairwise(tokens[1:]), start=1):
            # Not beside a full stop, or the sentence might end elsewhere.
            if (tokens[place - 1] + word + after).isalpha() and chance.random() < 0.6:
                tokens[place] = chance.choice(alike[word[0].isupper()])
        yield [f"{id}#{number}", idiom, label, " ".join(tokens)]


def write_corpus(corpora: Path, folder: Path, size: int) -> dict[str, Label]:
    """train.tsv and dev.tsv. Returns the labels that are left to be given, by source id."""
    lines: dict[str, list[str]] = {"train": [], "dev": []}
    later = {}
    for number, row in enumerate(varied_rows(corpora / "konvens" / "train.tsv", size)):
        if number % 10 in BY_KEY:
            later[row[0]] = Label.LITERAL if row[2] == "literally" else Label.FIGURATIVE
        row[2] = row[2] if number % 10 in IMPORTED else "NONE"
        lines["dev" if number % 10 in DEV else "train"].append("\t".join(row) + "\n")
    folder.mkdir(parents=True)
    for split, texts in lines.items():
        (folder / f"{split}.tsv").write_text("".join(texts), "utf-8")
    return later


def label_as_by_key(project: Project, labels: dict[str, Label]) -> None:
    """In one transaction, but as one action each, with a prediction of its own on screen."""
    annotator, chance = Annotator.at_work(project), random.Random(0)
    chosen = [each for each in project.instances.values() if each.source_id in labels]
    with project.changing():
        for each in chosen:
            shares = [chance.random() for _ in LABELS]
            shown = Prediction("benchmark", tuple(share / sum(shares) for share in shares), ())
            value = judgement_value(
                labels[each.source_id], Origin.MANUAL, Presentation("random", shown)
            )
            action = Action(annotator)
            action.add(each.id, Kind.JUDGEMENT, value)
            project.file.add_events(action.events)


class Originals:
    """The real instances, prepared in the user's cache. The benchmark then uses another."""

    def __init__(self, corpora: Path, folder: Path) -> None:
        run("predict", path := konvens_project(corpora, folder))
        with Project.open(path) as project:
            self._pipeline = project.language.pipeline
            self._instances = list(project.instances.values())
        self._caches = self._current_caches()
        os.environ["PIE_PARSER_DIR"] = str(parser_folder(self._pipeline, "", no_progress))
        os.environ["PIE_CACHE_DIR"] = str(folder / "cache")

    def _current_caches(self) -> list[Cache]:
        return [caches.encoding_cache(USUAL_FEATURES["de"]), caches.parse_cache(self._pipeline)]

    def lend_to(self, instances: list[Instance]) -> None:
        by_length = {len(each.sentence): each for each in self._instances}
        by_id = {(each.source_id, len(each.sentence)): each for each in self._instances}
        for start in range(0, len(instances), AT_ONCE):
            lenders = {
                each.content_key: lender.content_key
                for each in instances[start : start + AT_ONCE]
                for length in [len(each.sentence)]
                for id in [each.source_id.rpartition("#")[0]]
                if (lender := by_id.get((id, length)) or by_length.get(length))
            }
            for real, made in zip(self._caches, self._current_caches(), strict=True):
                values = real.get(lenders.values())
                made.put({key: values[lender] for key, lender in lenders.items()})
