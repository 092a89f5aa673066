"""The model `svm`: a linear support vector machine on the TF-IDF of an instance's words."""

import re
from collections import Counter
from collections.abc import Sequence

import numpy as np
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC
from sklearn.utils.extmath import softmax

from pie_annotator.domain import LABELS, Instance, Model, Prediction
from pie_annotator.errors import ModelError
from pie_annotator.i18n import tr
from pie_annotator.learning import Fitted, Predictor, Training
from pie_annotator.learning.devices import Device
from pie_annotator.learning.model_file import read_weights
from pie_annotator.learning.models.fitting import class_weights, prediction, training_stage
from pie_annotator.learning.shapes import from_text, to_text

# This is how scikit-learn defines a term.
_TERM = re.compile(r"\w\w+")
# An SVM has no probabilities. With this scale, an instance on the margin gets about 95%.
_SHARPNESS = 2
# A label that was never given gets this score.
_NEVER = -1e4


def _terms(tokens: Sequence[str]) -> list[str]:
    return _TERM.findall(" ".join(tokens).lower())


def fit(training: Training) -> Fitted:
    training.progress(training_stage("cpu"))
    stop_words = training.stop_words()
    texts = [
        [term for term in _terms(each.instance.tokens) if term not in stop_words]
        for each in training.examples
    ]
    if not any(texts):
        raise ModelError(tr("The labelled instances have only stop words, which svm leaves out."))
    vectoriser = TfidfVectorizer(analyzer=list)
    rows = vectoriser.fit_transform(texts)
    labels = [LABELS.index(each.label) for each in training.examples]
    weights = class_weights(training.examples)
    # Weight the examples. With over two classes, `class_weight` would weigh a label only against
    # "the rest".
    svm = LinearSVC(random_state=training.seed).fit(rows, labels, [weights[n] for n in labels])
    training.progress(training_stage("cpu"))
    # Two classes share one row.
    signs = np.array([-1, 1] if len(svm.classes_) == 2 else [1])
    decision = np.zeros((len(LABELS), rows.shape[1]), np.float32)
    bias = np.full(len(LABELS), _NEVER, np.float32)
    decision[svm.classes_], bias[svm.classes_] = signs[:, None] * svm.coef_, signs * svm.intercept_
    return Fitted(
        {
            "terms": from_text("\n".join(vectoriser.get_feature_names_out())),
            "idf": vectoriser.idf_.astype(np.float32),
            "decision.weight": decision,
            "decision.bias": bias,
        }
    )


def load(model: Model, device: Device) -> Predictor:
    weights = read_weights(model)
    terms, decision = to_text(weights["terms"]).split("\n"), weights["decision.weight"]
    vectoriser = TfidfVectorizer(analyzer=_terms, vocabulary=terms)
    vectoriser.idf_ = weights["idf"]

    def predict(instances: Sequence[Instance], encodings: Sequence[bytes]) -> list[Prediction]:
        rows = vectoriser.transform([each.tokens for each in instances])
        scores, predictions = rows @ decision.T + weights["decision.bias"], []
        for instance, row, shares in zip(
            instances, rows, softmax(_SHARPNESS * scores), strict=True
        ):
            second, first = np.argsort(shares)[-2:]
            pulls = row.data * (decision[first, row.indices] - decision[second, row.indices])
            by_term = {terms[n]: abs(pull) for n, pull in zip(row.indices, pulls, strict=True)}
            predictions.append(prediction(model, shares, _by_token(instance, by_term)))
        return predictions

    return predict


def _by_token(instance: Instance, by_term: dict[str, float]) -> list[float]:
    """Share each term's weight among its occurrences, including those in the context."""
    occurrences = Counter(_terms(instance.tokens))
    return [
        sum(by_term[term] / occurrences[term] for term in _terms([token]) if term in by_term)
        for token in instance.sentence_tokens
    ]
