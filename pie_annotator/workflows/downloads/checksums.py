"""What each download consisted of when it arrived, so that later damage is noticed."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from pie_annotator.domain import digest
from pie_annotator.errors import StorageError
from pie_annotator.learning.encoding.encoders import EncoderSpec
from pie_annotator.store.files import write_files
from pie_annotator.workflows.system.paths import cache_folder


class Item(msgspec.Struct):
    """One file's size, time of change and checksum."""

    size: int
    modified: int
    sha256: str

    @classmethod
    def of(cls, file: Path) -> "Item":
        about = file.stat()
        with file.open("rb") as opened:
            checksum = hashlib.file_digest(opened, "sha256").hexdigest()
        return cls(about.st_size, about.st_mtime_ns, checksum)


class Receipt(msgspec.Struct):
    """The files of one download, as they were when it arrived."""

    # The keys are paths within the download's folder. A download of one file has only ".".
    files: dict[str, Item]
    encoder: EncoderSpec | None = None
    # This is set if this program fetched the encoder, and did not find it in the shared cache.
    ours: bool = False

    @classmethod
    def of(cls, place: Path, names: Iterable[str] = ()) -> "Receipt":
        # Skip hidden files, which a file manager writes and changes.
        files = [place / name for name in names] or [place, *place.rglob("[!.]*")]
        return cls({_name(each, place): Item.of(each) for each in files if each.is_file()})

    def damaged(self, place: Path, *, thorough: bool = False) -> list[str]:
        """List the missing or changed files.

        Unless `thorough` is set, a file with its old size and time is not read.
        """
        return [name for name, item in self.files.items() if _differs(place / name, item, thorough)]

    def save(self, place: Path) -> None:
        # Ignore a failure, since whole files in a read-only cache can still be used.
        with suppress(StorageError):
            write_files({_file(place): msgspec.json.encode(self)})


def find(place: Path) -> Receipt | None:
    return _read(_file(place))


def all_receipts() -> Iterator[Receipt]:
    return filter(None, map(_read, sorted(_folder().glob("*.json"))))


def _name(file: Path, place: Path) -> str:
    return file.relative_to(place).as_posix()


def _differs(file: Path, item: Item, thorough: bool) -> bool:
    try:
        about = file.stat()
        if about.st_size != item.size:
            return True
        touched = about.st_mtime_ns != item.modified
        return (thorough or touched) and Item.of(file).sha256 != item.sha256
    except OSError:
        return True


def _folder() -> Path:
    return cache_folder() / "receipts"


def _file(place: Path) -> Path:
    return _folder() / f"{digest(str(place.absolute()))}.json"


def _read(file: Path) -> Receipt | None:
    try:
        return msgspec.json.decode(file.read_bytes(), type=Receipt)
    except (OSError, msgspec.DecodeError):
        return None
