"""One person's choices, which hold for all of their projects."""

import getpass
import json
import os
import platform
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from pathlib import Path
from typing import Self

from pie_annotator.errors import StorageError
from pie_annotator.store.files import write_files
from pie_annotator.workflows.system.paths import config_folder

DEVICES = ("auto", "cpu", "cuda", "mps")


@dataclass(frozen=True)
class Preferences:
    annotator: str = ""
    hide_context: bool = False
    device: str = "auto"
    # An empty value means the system's language.
    interface_language: str = ""
    # This is "light", "dark", or empty for the system's choice.
    theme: str = ""
    # These local copies replace downloads. The keys are from `folder_key`.
    folders: Mapping[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        """The annotator's name, or the login name until they have given one."""
        try:
            return self.annotator or getpass.getuser()
        except (KeyError, OSError):
            # An account may have no name, as in some containers.
            return "annotator"

    @property
    def for_models(self) -> tuple[str, ...]:
        """The preferences that background work reads once, when it starts."""
        return self.device, *sorted(f"{key}={path}" for key, path in self.folders.items() if path)

    def local_copy(self, part: str, language: str) -> str:
        """Return the user's folder for the `encoder` or the `parser`, or "".

        PIE_ENCODER_DIR and similar environment variables come first.
        """
        key = folder_key(part, language)
        variable = f"PIE_{key.replace('folder', 'dir').upper()}"
        return os.environ.get(variable) or self.folders.get(key, "")

    @classmethod
    def load(cls) -> Self:
        try:
            saved = json.loads(_path().read_bytes())
            known = {each.name: saved[each.name] for each in fields(cls) if each.name in saved}
            known["folders"] = {
                key: str(saved[key]) for key in saved if "_folder" in key and saved[key]
            }
            return cls(**known)
        except (OSError, ValueError, TypeError):
            return cls()

    def save(self) -> None:
        values = asdict(self)
        folders = values.pop("folders")
        write_files({_path(): json.dumps(values | folders, indent=2).encode()})


def folder_key(part: str, language: str) -> str:
    """Return the name under which a local copy of this part is saved."""
    return f"{part}_folder" if language == "de" else f"{part}_folder_{language}"


def computer_name() -> str:
    """Return the host name that was seen first. A Mac takes another with each Wi-Fi."""
    saved = config_folder() / "computer.txt"
    try:
        return saved.read_text("utf-8", "replace")
    except OSError:
        with suppress(StorageError):
            write_files({saved: platform.node().encode(errors="replace")})
        return platform.node()


def _path() -> Path:
    return config_folder() / "preferences.json"
