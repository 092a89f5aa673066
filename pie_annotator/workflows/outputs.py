"""Writes files for the user, and never over content that the project does not hold."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import KnownFile, Written, digest
from pie_annotator.errors import StorageError
from pie_annotator.store.files import write_files
from pie_annotator.wording import storable, tr
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.soundness import source_id


class KeptFile(NamedTuple):
    """A file that stood where a new one was to go."""

    file: Path
    kept_as: Path

    def describe(self) -> str:
        return tr(
            "{file} held something that the project does not have, so it is kept as {name}.",
            file=self.file,
            name=self.kept_as.name,
        )


def write_outputs(
    project: Project,
    contents: Mapping[Path, bytes],
    labels: Mapping[Path, Mapping[str, Written]] = {},
) -> list[KeptFile]:
    """Write the files, and note them in the project with their `labels`, to know them again."""
    kept = write_beside(project, contents)
    files = [
        KnownFile(source_id(data), place_of(path), storable(path.name), labels.get(path, {}))
        for path, data in contents.items()
    ]
    # A project that is read-only, or whose disk is full, can still be exported.
    with suppress(StorageError):
        if new := [e for e in files if e.labels or not project.file.knows_file(e.id)]:
            with project.changing():
                project.file.add_known_files(new)
    return kept


def write_beside(project: Project, contents: Mapping[Path, bytes]) -> list[KeptFile]:
    """Write the files. One in the way gets another name, unless the project knows its content."""
    kept = [
        KeptFile(path, next(name for name in _other_names(path) if not name.exists()))
        for path, data in contents.items()
        if path.is_file() and not _may_replace(project, path, data)
    ]
    write_files(contents, keep=dict(kept))
    return kept


def place_of(path: Path) -> str:
    """Return a hash of the path, since a project is sent to others and a path may tell a name."""
    return digest(str(path.resolve()))


def _may_replace(project: Project, path: Path, data: bytes) -> bool:
    try:
        present = path.read_bytes()
    except OSError:
        return False
    return present in (b"", data) or project.file.knows_file(source_id(present))


def _other_names(path: Path) -> Iterator[Path]:
    word = tr("kept", "in a file's name")
    yield path.with_stem(f"{path.stem} ({word})")
    yield from (path.with_stem(f"{path.stem} ({word} {number})") for number in count(2))
