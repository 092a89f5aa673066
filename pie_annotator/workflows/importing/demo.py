"""The demo project: sentences written and labelled by a language model."""

from pathlib import Path

from pie_annotator.workflows.importing.adding import import_into
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.reading import read_corpora
from pie_annotator.workflows.system.paths import data_folder, resource

_CORPUS = "demo (model-labelled)"


def demo_project() -> Path:
    """Return the demo project's path. It is made on first use, and keeps any labels given in it."""
    path = data_folder() / "Demo.pie"
    import_into(path, read_corpora([resource("demo.tsv")], ImportOptions(corpus=_CORPUS)))
    return path
