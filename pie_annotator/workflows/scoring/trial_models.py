"""Trains `quick` models that are asked once and thrown away: for folds, curves and simulations."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from pie_annotator.domain import Instance, Model, Prediction, Progress
from pie_annotator.i18n import tr
from pie_annotator.learning.kinds import model_kind
from pie_annotator.workflows.downloads import pretrained
from pie_annotator.workflows.models.encodings import Encodings
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.training import fit
from pie_annotator.workflows.models.training_set import Labelled, TrainingJob

_PREDICTED_AT_ONCE = 1024
_STEPS_A_ROUND = 1000


class Rounds:
    """The `Progress` of each of several runs, as a part of one bar."""

    def __init__(self, progress: Progress, stage: str, total: int) -> None:
        self._progress, self._stage, self._total = progress, stage, total * _STEPS_A_ROUND
        self._start = self._done = 0

    def __call__(self, stage: str, done: int = 0, total: int = 0) -> None:
        self._done = max(self._done, self._start + _STEPS_A_ROUND * done // max(total, 1))
        self._progress(self._stage, self._done, self._total)

    def next(self) -> None:
        self._start += _STEPS_A_ROUND


class TrialModels:
    """Trains and asks throwaway models, and caches no prediction.

    `others` are instances that will be predicted again and again.
    """

    def __init__(
        self,
        job: TrainingJob,
        predicting: Predicting,
        progress: Progress,
        others: Iterable[Instance] = (),
    ) -> None:
        self._job, self._predicting = job, predicting
        self._encoder = pretrained.encoder(job.options.settings["encoder"], job.language, progress)
        wanted = [*(instance for instance, _ in job.labelled), *others]
        self._encodings = Encodings(self._encoder.features, wanted, predicting, progress)

    def train(self, labelled: Labelled, progress: Progress) -> Model:
        job = replace(self._job, labelled=labelled, held_out=())
        return fit(job, self._encoder, self._encodings, self._predicting, progress)

    def predict(
        self, model: Model, instances: Sequence[Instance], progress: Progress
    ) -> list[Prediction]:
        predictions = []
        predict = model_kind(model.card.kind).load(model, self._predicting.device)
        for start in range(0, len(instances), _PREDICTED_AT_ONCE):
            progress(tr("Predicting"), start, len(instances))
            piece = instances[start : start + _PREDICTED_AT_ONCE]
            predictions += predict(piece, self._encodings.read(piece))
        return predictions
