"""The model `transformer`: a fine-tuned encoder. Its file holds all of it, the tokenizer too."""

import json
import time
from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from transformers import MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING, PreTrainedModel

from pie_annotator.domain import LABELS, Instance, Model, Prediction
from pie_annotator.errors import ModelError
from pie_annotator.i18n import tr
from pie_annotator.learning import Fitted, Predictor, Training
from pie_annotator.learning.devices import Device, mixed_precision
from pie_annotator.learning.encoding.pretrained import Subwords, configuration, loading, positions
from pie_annotator.learning.model_file import read_weights
from pie_annotator.learning.models.fine_tuning import AT_ONCE, FineTuning, autocast
from pie_annotator.learning.models.fitting import loss_curve, prediction
from pie_annotator.learning.models.passages import Passage, as_inputs, cut_passage
from pie_annotator.learning.remarks import TRAINING_CURVE
from pie_annotator.learning.saved_texts import Remark
from pie_annotator.learning.shapes import from_text, to_text
from pie_annotator.learning.turns import Resident

# Predicting an instance takes this share of the time that learning from it takes.
_PREDICTING_SHARE = 0.3
_TRIAL_SECONDS = 3


def fit(training: Training) -> Fitted:
    def run(device: torch.device) -> Fitted:
        tuning = FineTuning(training, device)
        tuning.run()
        # Half precision halves the file, and is finer than what mixed precision computes in.
        weights = {k: each.cpu().half().numpy() for k, each in tuning.network.state_dict().items()}
        # Keep the user's folder names out of the model file.
        tuning.network.config.name_or_path = ""
        weights["config"] = from_text(tuning.network.config.to_json_string(use_diff=False))
        weights["tokenizer"] = from_text(tuning.subwords.to_json())
        precision = str(mixed_precision(device) or torch.float32).removeprefix("torch.")
        curves = {TRAINING_CURVE: loss_curve(tuning.losses, tuning.steps_an_epoch)}
        remark = Remark("precision", {"precision": precision})
        return Fitted(weights, curves, (remark,), tuning.earlier_seconds)

    return training.device.run(run)


def estimate(training: Training, predictions: int) -> float:
    def run(device: torch.device) -> float:
        tuning = FineTuning(training, device)
        left = tuning.steps - len(tuning.losses)
        rows = tuning.batch(0)[: AT_ONCE[device.type]]
        trials: list[tuple[float, float]] = []
        # The first trial is left out, as the device is still warming up.
        while len(trials) < 2 or (sum(map(sum, trials)) < _TRIAL_SECONDS and len(trials) < 10):
            training.progress(tr("Timing a few steps"))
            began = time.perf_counter()
            tuning.learn(rows, lambda done: None)
            learned = time.perf_counter()
            tuning.update()
            trials.append((learned - began, time.perf_counter() - learned))
        learning, updating = np.median(trials[1:], axis=0)
        lengths = [len(each.ids) for each in tuning.passages]
        an_instance = learning * np.mean(lengths) / (len(rows) * max(lengths[n] for n in rows))
        passes = left * len(lengths) / tuning.steps_an_epoch + predictions * _PREDICTING_SHARE
        return float(passes * an_instance + left * updating)

    return training.device.run(run)


def load(model: Model, device: Device) -> Predictor:
    weights = read_weights(model)
    with loading(name := tr("The saved model")):
        config = configuration(json.loads(to_text(weights.pop("config"))), name)
        config.num_labels = len(LABELS)
        subwords = Subwords.from_json(to_text(weights.pop("tokenizer")))
        classifier: Any = MODEL_FOR_SEQUENCE_CLASSIFICATION_MAPPING[type(config)]
        network, report = classifier.from_pretrained(
            None,
            config=config,
            state_dict={key: torch.from_numpy(each) for key, each in weights.items()},
            dtype=torch.float32,
            # The faster implementations do not return their attention.
            attn_implementation="eager",
            output_loading_info=True,
            use_kernels=False,
        )
    if report["missing_keys"]:
        raise ModelError(tr("The saved model lacks some of its weights. Ask for a new copy."))
    limit = min(model.card.settings["subwords"], positions(config))
    resident = Resident(network)

    def predict(instances: Sequence[Instance], encodings: Sequence[bytes]) -> list[Prediction]:
        passages = [cut_passage(each, subwords, limit) for each in instances]
        answers = device.run(partial(_answer, resident, passages, subwords.marks.padding))
        return [
            prediction(model, shares, _by_word(instance, passage, attention))
            for instance, passage, shares, attention in zip(
                instances, passages, *answers, strict=True
            )
        ]

    return predict


def _answer(
    resident: Resident[PreTrainedModel],
    passages: Sequence[Passage],
    padding: int,
    device: torch.device,
) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Return probabilities, and the first token's last-layer attention, averaged over the heads."""
    # Move the weights outside inference mode, which would leave them unfit for anything else.
    network = resident.network
    network.to(device)
    with torch.inference_mode(), autocast(device):
        output = network(**as_inputs(passages, padding, device), output_attentions=True)
        attention = output.attentions[-1][:, :, 0].float().mean(1)
        return output.logits.float().softmax(1).cpu().numpy(), attention.cpu().numpy()


def _by_word(instance: Instance, passage: Passage, attention: NDArray[np.float32]) -> list[float]:
    """Sum the attention by token. Punctuation gets none, since idle heads rest there."""
    weights = dict.fromkeys(instance.sentence, 0.0)
    for index, weight in zip(passage.owners, attention.tolist(), strict=False):
        if index in weights and any(map(str.isalnum, instance.tokens[index])):
            weights[index] += weight
    return list(weights.values())
