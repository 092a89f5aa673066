"""The demo project: sentences written and labelled by a language model."""

from pathlib import Path

from pie_annotator.workflows.importing import import_into
from pie_annotator.workflows.places import data_folder, resource
from pie_annotator.workflows.reading import ImportOptions, read_corpora

_CORPUS = "demo (model-labelled)"


def demo_project() -> Path:
    """Made on first use and then kept, with whatever was labelled in it."""
    path = data_folder() / "Demo.pie"
    import_into(path, read_corpora([resource("demo.tsv")], ImportOptions(corpus=_CORPUS)))
    return path
