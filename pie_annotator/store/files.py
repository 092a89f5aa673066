"""Writes files so that a reader finds the old content or the new, never a part."""

import errno
import os
import secrets
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from pie_annotator.errors import StorageError

_CAUSES = {
    errno.ENOSPC: "the disk is full. Free some space and try again.",
    errno.EROFS: "the folder is read-only. Choose another folder.",
    errno.EACCES: "the folder is read-only, or another program has the file open.",
    errno.EISDIR: "a folder has that name. Choose another name.",
    errno.EEXIST: "a file stands where a folder is needed. Choose another name.",
}


def write_files(contents: Mapping[Path, bytes]) -> None:
    """No file is replaced until all have been written beside their places."""
    drafts = {path: path.parent / f".{secrets.token_hex(6)}.part" for path in contents}
    with ExitStack() as cleanup:
        try:
            for path, draft in drafts.items():
                if path.is_dir():
                    raise IsADirectoryError(errno.EISDIR, "Is a directory")
                for folder in reversed([parent for parent in path.parents if not parent.is_dir()]):
                    folder.mkdir(exist_ok=True)
                    cleanup.callback(_discard, folder)
                cleanup.callback(_discard, draft)
                with draft.open("wb") as file:
                    file.write(contents[path])
                    file.flush()
                    os.fsync(file.fileno())
            for path, draft in drafts.items():
                draft.replace(path)
        except OSError as error:
            cause = _CAUSES.get(error.errno or 0, f"it cannot be written ({error.strerror}).")
            raise StorageError(f"{path}: {cause}") from error
        cleanup.pop_all()


def _discard(path: Path) -> None:
    with suppress(OSError):
        path.rmdir() if path.is_dir() else path.unlink()
