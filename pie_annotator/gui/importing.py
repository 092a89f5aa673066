"""Reads files in the background, and shows a preview where there is something to settle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Progress
from pie_annotator.gui.preview_dialog import PreviewDialog
from pie_annotator.gui.waiting import in_background
from pie_annotator.wording import tr
from pie_annotator.workflows.import_preview import Preview
from pie_annotator.workflows.languages import LANGUAGE_NAMES
from pie_annotator.workflows.reading import ImportOptions, Reading, Target, preview_corpora


def begin_import(
    parent: QWidget,
    paths: Sequence[Path],
    options: ImportOptions,
    target: Target,
    proceed: Callable[[Reading], None],
) -> None:
    def read(options: ImportOptions, progress: Progress) -> Reading:
        return preview_corpora(paths, options, progress, target)

    def read_first(progress: Progress) -> Reading:
        """An empty project takes the language of its first corpus, if that is plain."""
        reading = read(options, progress)
        found = {file.language for file in reading.files} - {None}
        other = found & LANGUAGE_NAMES.keys() - {reading.language}
        if other and len(found) == 1 and not (target.instances or options.language):
            return read(replace(options, language=other.pop()), progress)
        return reading

    def look(reading: Reading) -> None:
        if Preview(reading).needs_a_look:
            PreviewDialog(parent, reading, read, proceed).open()
        else:
            proceed(reading)

    in_background(parent, tr("Import", "noun"), read_first, look)
