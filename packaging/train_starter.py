"""Trains resources/starter.piemodel on KONVENS train, and on nothing else.

python packaging/train_starter.py PATH/TO/train.tsv
"""

import argparse
import tempfile
from dataclasses import replace
from pathlib import Path

from pie_annotator.cli.console import ProgressLine
from pie_annotator.learning.model_file import read_weights, write_model
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.reading import ImportOptions, read_corpora
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.models.training import train
from pie_annotator.workflows.models.training_set import TrainingJob, TrainingOptions
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences

OUT = Path(__file__).resolve().parent.parent / "resources" / "starter.piemodel"
DESCRIPTION = (
    "The starter model learned from the training set of the KONVENS 2021 shared task on German "
    "verbal idioms (Ehren, Lichte, Waszczuk and Kallmeyer 2021), which contains COLF-VID (Ehren, "
    "Lichte, Kallmeyer and Waszczuk 2020). Like COLF-VID, the starter and the models that begin "
    "from it are under CC BY-NC-SA 4.0: not for commercial use."
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("train_file", type=Path)
    reading = read_corpora([parser.parse_args().train_file], ImportOptions(format="konvens"))
    with tempfile.TemporaryDirectory() as folder, Project.create(Path(folder, "s.pie")) as project:
        add_corpora(project, reading)
        job = TrainingJob.of(project, TrainingOptions(use_starter=False))
    with ProgressLine() as progress:
        model = train(job, Predicting(Preferences(), progress.notify), progress)
    # So that its own scores carry the warning too.
    OUT.write_bytes(
        write_model(
            replace(model.card, description=DESCRIPTION, from_starter=True), read_weights(model)
        ).data
    )
    print(f"Wrote {OUT.name}, trained on {model.card.labels:,} labels.")


if __name__ == "__main__":
    main()
