"""The model `majority`: each label is as likely as it was frequent."""

from collections import Counter

import numpy as np

from pie_annotator.domain import LABELS, Model
from pie_annotator.learning import Fitted, Predictor, Training
from pie_annotator.learning.devices import Device
from pie_annotator.learning.model_file import read_weights
from pie_annotator.learning.models.fitting import prediction


def fit(training: Training) -> Fitted:
    sizes = Counter(example.label for example in training.examples)
    return Fitted({"shares": np.array([sizes[label] / sizes.total() for label in LABELS])})


def load(model: Model, device: Device) -> Predictor:
    shares = read_weights(model)["shares"]
    return lambda instances, encodings: [
        prediction(model, shares, np.zeros(len(each.sentence))) for each in instances
    ]
