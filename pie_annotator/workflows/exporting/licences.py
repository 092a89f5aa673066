"""Each corpus's licence and credit, in the user's words. No file format states them."""

from collections.abc import Mapping

from pie_annotator.i18n import storable
from pie_annotator.workflows.models.training_set import named_corpora
from pie_annotator.workflows.project.project import Project


def state_licences(project: Project, licences: Mapping[str, str]) -> None:
    """Save the licence of each named corpus. An empty text removes it."""
    stated = {
        named_corpora(project, [corpus])[0]: " ".join(storable(text).split())
        for corpus, text in licences.items()
    }
    with project.changing():
        merged = {**project.settings.licences, **stated}
        project.file.save_settings({"licences": {k: v for k, v in merged.items() if v}})
