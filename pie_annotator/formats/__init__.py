"""Corpus files to instances and back. A format is one module and one line in `FORMATS`."""

from itertools import islice

from pie_annotator.errors import UnknownFormatError
from pie_annotator.formats.colf import COLF
from pie_annotator.formats.konvens import KONVENS
from pie_annotator.formats.records import Format
from pie_annotator.formats.text import Document

FORMATS = {known.name: known for known in (COLF, KONVENS)}

_LINES_TO_RECOGNISE = 200


def recognise(document: Document) -> Format:
    for line in islice(document.lines(), _LINES_TO_RECOGNISE):
        for known in FORMATS.values():
            if known.recognises(line):
                return known
    raise UnknownFormatError(
        document.path,
        "this is neither COLF-VID (blocks with a '# vid_types' line) nor KONVENS TSV "
        "(id, idiom, label and text with <b> marks, with tabs between them). "
        "To search raw text for idioms, use Find.",
    )
