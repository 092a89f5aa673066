"""The files that a user means by a path."""

from collections.abc import Iterator
from pathlib import Path

from pie_annotator.errors import CorpusError
from pie_annotator.i18n import tr
from pie_annotator.workflows.system.paths import PROJECT_ENDING


def files_within(path: Path) -> Iterator[Path]:
    """Yield the file itself, or a folder's files without hidden ones and projects."""
    if not path.exists():
        raise CorpusError(path, tr("there is no such file or folder. Check the name."))
    if not path.is_dir():
        yield path
        return
    for file in sorted(path.rglob("*")):
        hidden = any(part.startswith(".") for part in file.relative_to(path).parts)
        if file.is_file() and not hidden and file.suffix != PROJECT_ENDING:
            yield file
