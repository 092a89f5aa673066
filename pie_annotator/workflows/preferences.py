"""One person's choices, which hold for all of their projects."""

import getpass
import json
from dataclasses import asdict, dataclass, fields
from pathlib import Path
from typing import Self

from pie_annotator.store.files import write_files
from pie_annotator.workflows.places import config_folder

DEVICES = ("auto", "cpu", "cuda", "mps")


@dataclass(frozen=True)
class Preferences:
    annotator: str = ""
    hide_context: bool = False
    device: str = "auto"
    # Local copies to use in place of downloads.
    encoder_folder: str = ""
    parser_folder: str = ""

    @property
    def name(self) -> str:
        """The annotator's name, or the login name until they have given one."""
        try:
            return self.annotator or getpass.getuser()
        except (KeyError, OSError):  # An account without a name, as in some containers.
            return "annotator"

    @property
    def for_models(self) -> tuple[str, ...]:
        """What background work reads once, when it starts."""
        return self.device, self.encoder_folder, self.parser_folder

    @classmethod
    def load(cls) -> Self:
        try:
            saved = json.loads(_path().read_bytes())
            return cls(
                **{each.name: saved[each.name] for each in fields(cls) if each.name in saved}
            )
        except (OSError, ValueError, TypeError):
            return cls()

    def save(self) -> None:
        write_files({_path(): json.dumps(asdict(self), indent=2).encode()})


def _path() -> Path:
    return config_folder() / "preferences.json"
