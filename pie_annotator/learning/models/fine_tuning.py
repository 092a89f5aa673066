"""Fine-tunes an encoder as Pannach and Dönicke (2021) do, and goes on where a run was stopped."""

import json
import math
import re
import time
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np
import safetensors.torch
import torch
from safetensors import SafetensorError
from torch.nn import functional
from transformers import AutoModelForSequenceClassification

from pie_annotator.domain import LABELS
from pie_annotator.errors import Cancelled
from pie_annotator.i18n import tr
from pie_annotator.learning import Training
from pie_annotator.learning.devices import mixed_precision
from pie_annotator.learning.encoding.pretrained import Pretrained, positions
from pie_annotator.learning.models.fitting import checked, class_weights, training_stage
from pie_annotator.learning.models.passages import as_inputs, cut_passage

# A batch is learned in parts, which saves memory and padding, and lets Cancel in between.
AT_ONCE = {"cpu": 8, "cuda": 32, "mps": 16}
_SECONDS_BETWEEN_CHECKPOINTS = 300
_LAYER = re.compile(r"\.layer\.(\d+)\.")
_MOMENTS = ("step", "exp_avg", "exp_avg_sq")


def autocast(device: torch.device) -> torch.autocast:
    dtype = mixed_precision(device)
    return torch.autocast(device.type if dtype else "cpu", dtype, enabled=dtype is not None)


class FineTuning:
    """One run of fine-tuning, which can be stopped and resumed.

    Each step's randomness comes from the seed and its number, so a pause changes nothing.
    """

    def __init__(self, training: Training, device: torch.device) -> None:
        assert training.encoder
        training.progress(tr("Loading the encoder"))
        self._training, self._device = training, device
        pretrained, settings = Pretrained(training.encoder), training.settings
        pretrained.config.num_labels = len(LABELS)
        self.subwords, limit = pretrained.subwords, positions(pretrained.config)
        self.passages = [
            cut_passage(each.instance, self.subwords, min(limit, settings["subwords"]))
            for each in training.examples
        ]
        self._labels = torch.tensor([LABELS.index(each.label) for each in training.examples])
        self._weights = torch.tensor(class_weights(training.examples), device=device)
        self.steps_an_epoch = math.ceil(len(self.passages) / settings["batch_size"])
        self.steps = settings["epochs"] * self.steps_an_epoch
        training.progress(tr("Loading the encoder"))
        torch.manual_seed(training.seed)
        self.network = pretrained.network(AutoModelForSequenceClassification, dtype=torch.float32)
        self.network.to(device).train()
        # Most subwords never occur in a corpus, and would drift apart from those that do.
        self.network.base_model.get_submodule("embeddings").requires_grad_(False)
        self._learned = {k: v for k, v in self.network.named_parameters() if v.requires_grad}
        self._optimiser = torch.optim.AdamW(map(self._group, self._learned), fused=True)
        self._scaler = torch.GradScaler(
            device.type, enabled=mixed_precision(device) is torch.float16
        )
        self.losses: list[float] = []
        self.earlier_seconds, self._began = 0.0, time.monotonic()
        self._resume()

    def _group(self, name: str) -> dict[str, object]:
        """Return the optimiser's settings for one parameter. Lower layers learn more slowly."""
        settings, weights = self._training.settings, self._learned[name]
        layer = _LAYER.search(name)
        depth = self.network.config.num_hidden_layers - 1 - int(layer[1]) if layer else 0
        return {
            "params": [weights],
            "lr": settings["learning_rate"] * settings["rate_decay"] ** depth,
            # Biases and layer norms do not decay.
            "weight_decay": settings["weight_decay"] if weights.dim() > 1 else 0.0,
        }

    def run(self) -> None:
        stage, saved_at = training_stage(self._device.type), time.monotonic()
        size = self._training.settings["batch_size"]

        def report(done: int) -> None:
            self._training.progress(stage, len(self.losses) * size + done, self.steps * size)

        while len(self.losses) < self.steps:
            try:
                loss = self.learn(self.batch(len(self.losses)), report)
            except (Cancelled, KeyboardInterrupt):
                self._save()
                raise
            self.update()
            self.losses.append(loss)
            due = time.monotonic() - saved_at > _SECONDS_BETWEEN_CHECKPOINTS
            # Save at the end too, since predicting and saving can still be cancelled or fail.
            if due or len(self.losses) == self.steps:
                self._save()
                saved_at = time.monotonic()

    def batch(self, step: int) -> list[int]:
        epoch, number = divmod(step, self.steps_an_epoch)
        order = np.random.default_rng([self._training.seed, epoch]).permutation(len(self.passages))
        size = self._training.settings["batch_size"]
        return list(map(int, order[number * size : (number + 1) * size]))

    def learn(self, rows: Sequence[int], report: Callable[[int], None]) -> float:
        """Compute the gradients for these examples, and return the loss."""
        rows = sorted(rows, key=lambda row: len(self.passages[row].ids))
        total, size = 0.0, AT_ONCE[self._device.type]
        for start in range(0, len(rows), size):
            report(start)
            seeds = np.random.SeedSequence([self._training.seed, len(self.losses), start])
            torch.manual_seed(int(seeds.generate_state(1)[0]))
            part, padding = rows[start : start + size], self.subwords.marks.padding
            with autocast(self._device):
                inputs = as_inputs([self.passages[row] for row in part], padding, self._device)
                logits = self.network(**inputs).logits
            labels = self._labels[part].to(self._device)
            loss = functional.cross_entropy(logits.float(), labels, self._weights, reduction="sum")
            torch.autograd.backward(self._scaler.scale(loss / len(rows)))
            total += checked(loss.item())
        return total / len(rows)

    def update(self) -> None:
        self._scaler.step(self._optimiser)
        self._scaler.update()
        self._optimiser.zero_grad()

    def _save(self) -> None:
        if not (self.losses and (path := self._training.checkpoint)):
            return
        tensors = {name: each.detach() for name, each in self._learned.items()}
        for name, each in self._learned.items():
            tensors |= {f"{key}/{name}": self._optimiser.state[each][key] for key in _MOMENTS}
        draft = path.with_suffix(".part")
        seconds = self.earlier_seconds + time.monotonic() - self._began
        try:
            safetensors.torch.save_file(tensors, draft, {"run": json.dumps([self.losses, seconds])})
            draft.replace(path)
        except (OSError, SafetensorError):
            with suppress(OSError):
                draft.unlink()
            self._training.device.notify(
                tr(
                    "{folder}: the checkpoint cannot be written, so this run could not be resumed "
                    "from here. The disk may be full.",
                    folder=path.parent,
                )
            )

    def _resume(self) -> None:
        """Load the checkpoint, unless it is missing or cannot be read."""
        if not (path := self._training.checkpoint):
            return
        try:
            with safetensors.safe_open(path, "pt") as file:
                losses, seconds = json.loads(file.metadata()["run"])
                weights = {name: file.get_tensor(name) for name in self._learned}
                # Copy the tensors, since Windows cannot replace a file that they still map.
                state = {
                    number: {key: file.get_tensor(f"{key}/{name}").clone() for key in _MOMENTS}
                    for number, name in enumerate(self._learned)
                }
        except (OSError, SafetensorError, KeyError, TypeError, ValueError):
            return
        self.network.load_state_dict(weights, strict=False)
        self._optimiser.load_state_dict(self._optimiser.state_dict() | {"state": state})
        self.losses, self.earlier_seconds = losses, seconds
