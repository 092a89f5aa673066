"""Reads files in the background, and shows a preview where there is something to settle."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Progress
from pie_annotator.gui.files.preview_dialog import PreviewDialog
from pie_annotator.gui.widgets.waiting import in_background
from pie_annotator.i18n import tr
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.preview import Preview
from pie_annotator.workflows.importing.reading import Reading, preview_corpora


def begin_import(
    parent: QWidget,
    paths: Sequence[Path],
    options: ImportOptions,
    target: Target,
    proceed: Callable[[Reading], None],
) -> None:
    def read(options: ImportOptions, progress: Progress) -> Reading:
        return preview_corpora(paths, options, progress, target)

    def look(reading: Reading) -> None:
        if Preview(reading).needs_a_look:
            PreviewDialog(parent, reading, read, proceed).open()
        else:
            proceed(reading)

    in_background(parent, tr("Import", "noun"), partial(read, options), look)
