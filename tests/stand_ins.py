"""An encoder and a parser that need no download. Everything around them is the real thing."""

import re
import threading
import zlib

import numpy as np

from pie_annotator.domain import Parse
from pie_annotator.errors import DownloadError
from pie_annotator.language import GERMAN
from pie_annotator.language.patterns import Fit
from pie_annotator.learning import quick
from pie_annotator.learning.encoders import FEATURES, SUMMARY_SIZE, WORD_SIZE, Encoding
from pie_annotator.workflows import parsing
from pie_annotator.workflows.predicting import Predicting


def encode(instance):
    """A random vector for each word, the same wherever it stands."""
    indexes = [index for index in instance.sentence if index not in instance.components]
    seeds = [zlib.crc32(instance.tokens[index].encode()) for index in indexes]
    words = np.float16([np.random.default_rng(seed).normal(size=WORD_SIZE) for seed in seeds])
    places = np.uint16(indexes) - instance.sentence.start
    summary = np.resize(words.mean(0), SUMMARY_SIZE)
    return Encoding(summary, words, places, len(instance.sentence)).pack()


class Models:
    def __init__(self):
        self.encoded = []
        self.offline = False
        # While it is clear, training goes on reporting progress and never ends.
        self.may_train = threading.Event()
        self.may_train.set()
        self.training = threading.Event()
        self.training_error = None
        self.runs = 0
        self.loaded = True

    def download(self):
        if self.offline:
            raise DownloadError("Could not download the stand-in (no network).")
        return self

    def encode(self, instances):
        for start in range(0, len(instances), 4):
            self.encoded += instances[start : start + 4]
            yield [(each, encode(each)) for each in instances[start : start + 4]]

    def parse(self, sentences, waiting):
        """Each word is the subject of the next."""
        return [
            Parse(
                heads=(*range(1, len(words)), len(words) - 1),
                relations=(*["sb"] * (len(words) - 1), "ROOT"),
                pos_tags=tuple("NN" if word.istitle() else "VVFIN" for word in words),
                lemmas=tuple(words),
            )
            for words in sentences
        ]

    def tokenise(self, texts, waiting):
        return [re.findall(r"\w+|\S", text) for text in texts]

    def close(self):
        pass


class Trusting:
    """Links whatever words there are, but weakly after "kaum" and not at all after "nie"."""

    def __init__(self, tokens, parse):
        self._fit = Fit.WEAK if "kaum" in tokens else Fit.NONE if "nie" in tokens else Fit.SURE

    def preposition_fit(self, preposition, noun):
        return Fit.SURE

    def fits(self, placing):
        return [self._fit]


def install(monkeypatch):
    models, fit, loaded = Models(), quick.fit, Predicting._loaded_encoder

    def held_fit(training):
        models.runs += 1
        models.training.set()
        while not models.may_train.wait(0.01):
            training.progress("Training on CPU", 1, 2)
        if models.training_error:
            raise models.training_error
        return fit(training)

    def encoder(self, features, progress):
        return models.download() if features == FEATURES else loaded(self, features, progress)

    monkeypatch.setattr(Predicting, "_loaded_encoder", encoder)
    monkeypatch.setattr(parsing, "parser_folder", lambda *details: models.download())
    monkeypatch.setattr(parsing, "Parser", lambda folder: models)
    monkeypatch.setitem(vars(GERMAN), "syntax", Trusting)
    monkeypatch.setattr(quick, "fit", held_fit)
    # The samples are learned at once, and a cross-check trains five models.
    monkeypatch.setattr(quick, "_FEWEST_STEPS", 15)
    return models
