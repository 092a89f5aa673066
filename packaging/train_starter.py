"""Trains a starter on the training sets of its corpora.

python packaging/train_starter.py de PATH/TO/train.tsv
python packaging/train_starter.py en PATH/TO/typebased-subset.jsonl
python packaging/train_starter.py mul PATH/TO/train.tsv PATH/TO/typebased-subset.jsonl
"""

import argparse
import tempfile
import time
from collections import Counter
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path

from pie_annotator.cli.console import ProgressLine
from pie_annotator.domain import Label, Model, ModelCard, Progress, digest
from pie_annotator.learning import Example, Training
from pie_annotator.learning.encoding.encoders import MULTILINGUAL
from pie_annotator.learning.hashes import Hashes
from pie_annotator.learning.kinds import QUICK
from pie_annotator.learning.model_file import read_weights, write_model
from pie_annotator.learning.models import quick
from pie_annotator.stats.overlap import card_hashes
from pie_annotator.workflows.downloads.pretrained import usual_encoder
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.lexicon.entries import entries
from pie_annotator.workflows.lexicon.examples import examples_of
from pie_annotator.workflows.models.encodings import Encodings
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.saved_models import STARTER_FILES
from pie_annotator.workflows.models.training import train
from pie_annotator.workflows.models.training_set import Labelled, TrainingJob, TrainingOptions
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences

RESOURCES = Path(__file__).resolve().parent.parent / "resources"
FORMATS = {"de": "konvens", "en": "magpie"}
DESCRIPTIONS = {
    "de": (
        "The starter model learned from the training set of the KONVENS 2021 shared task on German "
        "verbal idioms (Ehren, Lichte, Waszczuk and Kallmeyer 2021), which contains COLF-VID "
        "(Ehren, Lichte, Kallmeyer and Waszczuk 2020). Like COLF-VID, the starter and the models "
        "that begin from it are under CC BY-NC-SA 4.0: not for commercial use."
    ),
    "en": (
        "The English starter model learned from a part of MAGPIE (Haagsma, Bos and Nissim 2020), "
        "taken from the subset of Dankers et al. (2022). Like MAGPIE, it is under CC BY 4.0."
    ),
    MULTILINGUAL: (
        "The multilingual starter model learned from German and English alone: from a part of the "
        "training set of the KONVENS 2021 shared task (Ehren, Lichte, Waszczuk and Kallmeyer "
        "2021), which contains COLF-VID (Ehren, Lichte, Kallmeyer and Waszczuk 2020), from a part "
        "of MAGPIE (Haagsma, Bos and Nissim 2020), and from the lexicon's model-written examples. "
        "Like COLF-VID, it and the models that begin from it are under CC BY-NC-SA 4.0: not for "
        "commercial use."
    ),
}
# The multilingual starter takes at most this many instances of a source, and of an idiom's reading.
_A_SOURCE, _A_READING = 3000, 40
# The readings get these shares of each source's weight, so that no corpus's prior is learned.
# With even shares, a model of German leans to figurative in English, and the other way round, even
# though `quick` weights literal instances up.
_SHARES = {Label.LITERAL: 0.6, Label.FIGURATIVE: 0.4}


def corpus_job(language: str, corpus: Path) -> TrainingJob:
    reading = read_corpora([corpus], ImportOptions(format=FORMATS[language]))
    with tempfile.TemporaryDirectory() as folder, Project.create(Path(folder, "s.pie")) as project:
        project.change_settings(language=language)
        add_corpora(project, reading)
        return TrainingJob.of(project, TrainingOptions(use_starter=False, use_examples=False))


def balanced_sample(source: Labelled) -> list[Example]:
    """Draw instances in the order of their hashes, and weight the readings by `_SHARES`."""
    taken, sample = Counter[tuple[str, Label]](), []
    for instance, label in sorted(source, key=lambda each: each[0].content_key):
        taken[instance.idiom_key, label] += 1
        if label in _SHARES and taken[instance.idiom_key, label] <= _A_READING:
            sample.append((instance, label))
    sample = sample[:_A_SOURCE]
    sizes = Counter(label for _, label in sample)
    return [Example(e, label, _SHARES[label] * len(sample) / sizes[label]) for e, label in sample]


def lexicon_sample(language: str) -> list[Example]:
    return balanced_sample([e for entry in entries(language) for e in examples_of(language, entry)])


def multilingual(
    labelled: list[Example], written: list[Example], predicting: Predicting, progress: Progress
) -> Model:
    """Train `quick` on the multilingual encoder, with the lexicon's examples counting as labels."""
    source, examples = usual_encoder(MULTILINGUAL), labelled + written
    instances, settings = [each.instance for each in examples], {"encoder": source.name}
    encodings = Encodings(source.features, instances, predicting, progress)
    began = time.perf_counter()
    fitted = quick.fit(Training(examples, settings, 0, predicting.device, progress, encodings.read))
    revision = digest([(each.instance.content_key, each.label) for each in examples])
    card = ModelCard(
        id="",
        kind=QUICK,
        features=source.features,
        language=MULTILINGUAL,
        labels=len(labelled),
        seed=0,
        device=predicting.device.name,
        seconds=round(time.perf_counter() - began, 2),
        created=datetime.now(UTC).isoformat(timespec="seconds"),
        from_starter=False,
        description="",
        revision=revision,
        idioms=frozenset(each.idiom_key for each in instances),
        sentences=Hashes(key for each in instances for key in card_hashes(each)),
        settings=settings,
        supply=source.features,
        data_revision=revision,
        losses=fitted.losses,
        examples=len(written),
    )
    return write_model(card, fitted.weights)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=list(STARTER_FILES))
    parser.add_argument("corpus", type=Path, nargs="+")
    language, corpora = vars(parser.parse_args()).values()
    learned = list(FORMATS) if language == MULTILINGUAL else [language]
    if len(corpora) != len(learned):
        parser.error(f"name one corpus for each of these, in this order: {', '.join(learned)}")
    jobs = list(map(corpus_job, learned, corpora))
    with ProgressLine() as progress:
        predicting = Predicting(Preferences(), progress.notify)
        if language == MULTILINGUAL:
            labelled = [each for job in jobs for each in balanced_sample(job.examples)]
            written = [each for code in learned for each in lexicon_sample(code)]
            model = multilingual(labelled, written, predicting, progress)
        else:
            model = train(jobs[0], predicting, progress)
    # So that its own scores carry the warning too.
    card = replace(model.card, description=DESCRIPTIONS[language], from_starter=True)
    (out := RESOURCES / STARTER_FILES[language]).write_bytes(
        write_model(card, read_weights(model)).data
    )
    print(f"Wrote {out.name}, trained on {card.labels:,} labels.")


if __name__ == "__main__":
    main()
