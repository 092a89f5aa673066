"""The model `bilstm`: Ehren, Kallmeyer and Lichte (2022), sections 4 and 5.

An encoding is the target sentence's word vectors, one after another, in half precision.
"""

import math
from collections.abc import Sequence
from copy import deepcopy
from functools import partial
from itertools import chain
from typing import NamedTuple

import numpy as np
import torch
from sklearn.metrics import f1_score
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from pie_annotator.domain import LABELS, Instance, Model, Prediction, digest
from pie_annotator.errors import ModelError
from pie_annotator.i18n import tr
from pie_annotator.lazy import pieces
from pie_annotator.learning import Example, Fitted, Predictor, Training
from pie_annotator.learning.devices import Device
from pie_annotator.learning.model_file import read_weights
from pie_annotator.learning.models.fitting import checked, prediction, training_stage
from pie_annotator.learning.remarks import HELD_OUT_CURVE, TRAINING_CURVE
from pie_annotator.learning.saved_texts import Remark
from pie_annotator.learning.shapes import BILSTM_HIDDEN
from pie_annotator.learning.turns import Resident

_HELD_OUT_ONE_IN = 10
_READ_AT_ONCE, _PREDICTED_AT_ONCE = 1024, 64
_LEAST_COVERAGE = 0.5


class _Sentence(NamedTuple):
    vectors: Tensor
    # The query is the mean of the components' vectors.
    query: Tensor


class _Network(nn.Module):
    def __init__(self, size: int) -> None:
        super().__init__()
        hidden = BILSTM_HIDDEN
        self.forwards = nn.LSTM(size, hidden, batch_first=True)
        self.backwards = nn.LSTM(size, hidden, batch_first=True)
        self.query = nn.Linear(size, hidden, bias=False)
        self.key = nn.Linear(2 * hidden, hidden, bias=False)
        self.score = nn.Linear(hidden, 1, bias=False)
        self.hidden = nn.Linear(2 * hidden + size, hidden)
        self.output = nn.Linear(hidden, len(LABELS))

    def forward(self, sentences: Sequence[_Sentence]) -> tuple[Tensor, Tensor]:
        """Return the logits and the attention.

        Each direction reads its padding last, so no word sees it. Packing would do that too, at
        half the speed on a CPU.
        """
        device = self.score.weight.device
        words = pad_sequence([each.vectors for each in sentences], batch_first=True)
        words = words.to(device, torch.float32)
        lengths = torch.tensor([[len(each.vectors)] for each in sentences], device=device)
        places = torch.arange(words.shape[1], device=device)
        padding, rows = places >= lengths, torch.arange(len(words), device=device)[:, None]
        mirrored = rows, torch.where(padding, places, lengths - 1 - places)
        keys = torch.cat([self.forwards(words)[0], self.backwards(words[mirrored])[0][mirrored]], 2)
        queries = torch.stack([each.query for each in sentences]).to(device)
        scores = self.score((self.query(queries)[:, None] + self.key(keys)).tanh())[..., 0]
        attention = scores.masked_fill(padding, -math.inf).softmax(1)
        context = (attention[..., None] * keys).sum(1)
        return self.output(self.hidden(torch.cat([context, queries], 1)).tanh()), attention

    def answer(self, sentences: Sequence[_Sentence]) -> tuple[Tensor, list[Tensor]]:
        """Run any number of sentences, and return CPU tensors. Attention may end in padding."""
        with torch.no_grad():
            parts = [self(piece) for piece in pieces(sentences, _PREDICTED_AT_ONCE)]
        return torch.cat([each for each, _ in parts]).cpu(), [r for _, a in parts for r in a.cpu()]


def _sentence(instance: Instance, encoding: bytes) -> _Sentence:
    vectors = torch.from_numpy(np.frombuffer(encoding, np.float16).copy())
    vectors = vectors.view(len(instance.sentence), -1)
    components = list(instance.sentence_components)
    return _Sentence(vectors, vectors[components].float().mean(0))


def _read(training: Training, examples: Sequence[Example]) -> tuple[list[_Sentence], Tensor]:
    instances = [each.instance for each in examples]
    labels = torch.tensor([LABELS.index(each.label) for each in examples])
    sentences: list[_Sentence] = []
    for piece in pieces(instances, _READ_AT_ONCE):
        sentences += map(_sentence, piece, training.read(piece))
    return sentences, labels


def _hold_out(training: Training) -> tuple[Sequence[Example], Sequence[Example]]:
    """Return the examples to learn and those to hold out. Copies of a sentence stay together."""
    examples = training.examples
    if not training.settings["best_epoch"]:
        return examples, []
    wordings = sorted(
        {each.instance.wording for each in examples}, key=partial(digest, training.seed)
    )
    if len(wordings) < 2 * _HELD_OUT_ONE_IN:
        raise ModelError(
            tr(
                "Choosing the best epoch takes at least {least} labelled sentences, and there are "
                "{n}. Label more, or train without that option.",
                least=2 * _HELD_OUT_ONE_IN,
                n=len(wordings),
            )
        )
    held = set(wordings[: len(wordings) // _HELD_OUT_ONE_IN])
    learned = [each for each in examples if each.instance.wording not in held]
    return learned, [each for each in examples if each.instance.wording in held]


def _coverage(examples: Sequence[Example], sentences: Sequence[_Sentence]) -> Remark:
    """Report the share of words that have a vector, and raise if it is too small."""
    known = [
        has_vector
        for each, sentence in zip(examples, sentences, strict=True)
        for token, has_vector in zip(
            each.instance.sentence_tokens, sentence.vectors.any(1).tolist(), strict=True
        )
        if token.isalpha()
    ]
    if (share := sum(known) / max(len(known), 1)) < _LEAST_COVERAGE:
        raise ModelError(
            tr(
                "Only {share:.0%} of the labelled sentences' words have a vector. Choose vectors "
                "of the project's language.",
                share=share,
            )
        )
    return Remark("coverage", {"share": share})


def _by_length(rows: list[int], sentences: Sequence[_Sentence]) -> list[list[int]]:
    """Split off the longest third of a batch, so that little work goes into padding."""
    rows.sort(key=lambda row: len(sentences[row].vectors))
    cut = len(rows) * 2 // 3
    return [part for part in (rows[:cut], rows[cut:]) if part]


def fit(training: Training) -> Fitted:
    # An LSTM's steps are so small that waking a second thread for each doubles the time.
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        return training.device.run(partial(_fit, training))
    finally:
        torch.set_num_threads(threads)


def _fit(training: Training, device: torch.device) -> Fitted:
    learned, held_out = _hold_out(training)
    (sentences, labels), (held, held_labels) = _read(training, learned), _read(training, held_out)
    remarks = [_coverage([*learned, *held_out], [*sentences, *held])]
    epochs, size = training.settings["epochs"], training.settings["batch_size"]
    torch.manual_seed(training.seed)
    network = best = _Network(len(sentences[0].query)).to(device)
    optimiser = torch.optim.Adam(network.parameters(), training.settings["learning_rate"])
    random = torch.Generator().manual_seed(training.seed)
    losses: list[float] = []
    held_losses: list[float] = []
    scores: list[float] = []
    for epoch in range(epochs):
        total, done = 0.0, epoch * len(sentences)
        for rows in torch.split(torch.randperm(len(sentences), generator=random), size):
            training.progress(training_stage(device.type), done, epochs * len(sentences))
            parts = _by_length(rows.tolist(), sentences)
            logits = torch.cat([network([sentences[row] for row in part])[0] for part in parts])
            loss = functional.cross_entropy(logits, labels[list(chain(*parts))].to(device))
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            total, done = total + checked(loss.item()) * len(rows), done + len(rows)
        losses.append(total / len(sentences))
        if held:
            logits, _ = network.answer(held)
            held_losses.append(functional.cross_entropy(logits, held_labels).item())
            scores.append(f1_score(held_labels, logits.argmax(1), average="weighted"))
            # On a tie the later epoch wins, since few held-out labels often give equal scores.
            if scores[-1] == max(scores):
                best, kept = deepcopy(network), epoch + 1
    if held:
        remarks.append(Remark("kept_epoch", {"epoch": kept, "n": len(held)}))
    curves = {TRAINING_CURVE: losses, HELD_OUT_CURVE: held_losses}
    return Fitted(
        {name: each.cpu().numpy() for name, each in best.state_dict().items()},
        {name: tuple(enumerate(each, start=1)) for name, each in curves.items() if each},
        tuple(remarks),
    )


def load(model: Model, device: Device) -> Predictor:
    weights = read_weights(model)
    with torch.device("meta"):
        network = _Network(weights["query.weight"].shape[1])
    state = {name: torch.from_numpy(each).float() for name, each in weights.items()}
    network.load_state_dict(state, assign=True)
    resident = Resident(network)

    def predict(instances: Sequence[Instance], encodings: Sequence[bytes]) -> list[Prediction]:
        sentences = list(map(_sentence, instances, encodings))
        logits, attention = device.run(lambda place: resident.network.to(place).answer(sentences))
        return [
            prediction(model, shares.numpy(), row[: len(each.sentence)].numpy())
            for each, shares, row in zip(instances, logits.softmax(1), attention, strict=True)
        ]

    return predict
