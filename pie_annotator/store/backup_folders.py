"""Finds the folder of a project file's backups, also after the file was moved or renamed.

The folder is ROOT/IDENTITY/PLACE. The identity is saved in the project, so that another project
in its place gets other backups. The place tells copies of one project apart, and finds the
backups of a file that is too damaged to name its identity.
"""

import json
import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import digest
from pie_annotator.store.journal import Journal
from pie_annotator.store.project_file import read_only

# This file in each folder holds the project's path, and is written whenever that is opened.
_PLACE = "place.txt"
_SUMMARY = """SELECT (SELECT ifnull(max(position), 0) FROM instances),
    (SELECT id FROM events ORDER BY position DESC LIMIT 1)"""
_IDENTITY = "SELECT key, value FROM settings WHERE key IN ('lineage', 'assignment', 'handout')"


class Summary(NamedTuple):
    """The facts that identify a project or a backup, and say how far its work has got."""

    instances: int
    last_event: str | None
    lineage: str
    identity: str


def summary_of(project: Path) -> Summary | None:
    """Read a project or a backup of any format. Return None if that fails."""
    with suppress(sqlite3.Error, ValueError, TypeError), closing(read_only(project)) as db:
        settings = {key: json.loads(value) for key, value in db.execute(_IDENTITY)}
        lineage = settings.get("lineage", "")
        identity = digest(lineage, "assignment" in settings, settings.get("handout", ""))
        instances, last_event = db.execute(_SUMMARY).fetchone()
        return Summary(instances, last_event, lineage, identity)
    return None


def folder_of(root: Path, project: Path) -> Path:
    """Return the folder. For a file that cannot be read, that is the last one used at its place."""
    with suppress(OSError):
        _sort_by_identity(root)
    name = re.sub(r"\W+", "-", project.stem)[:40] + f"-{digest(str(project))}"
    if summary := summary_of(project):
        return root / summary.identity / name
    return max(root.glob(f"*/{name}"), key=_last_used, default=root / "unknown" / name)


def claim(folder: Path, project: Path) -> None:
    """Create the folder. If the project has been moved, its backups come along."""
    if not folder.exists():
        for earlier in sorted(folder.parent.glob("*"), key=_last_used, reverse=True):
            if _bring_along(earlier, folder, project):
                break
    folder.mkdir(parents=True, exist_ok=True)
    (folder / _PLACE).write_bytes(os.fsencode(project))


def _bring_along(earlier: Path, folder: Path, project: Path) -> bool:
    """Take over the backups of another place, unless a copy of the project is still there."""
    if not _continues(project, earlier):
        return False
    if not (earlier / _PLACE).is_file():
        # The place is unknown, so the folder has to stay for whatever may be there.
        return bool(shutil.copytree(earlier, folder))
    place = Path(os.fsdecode((earlier / _PLACE).read_bytes()))
    there = summary_of(place)
    moved = there.identity != folder.parent.name if there else not place.exists()
    return moved and bool(earlier.rename(folder))


def _continues(project: Path, folder: Path) -> bool:
    """Tell whether the project holds all the work that this folder knows of."""
    latest = max(folder.glob("*.pie"), default=None)
    if not (latest and (then := summary_of(latest)) and (now := summary_of(project))):
        return False
    last = next((event.id for event in Journal(folder).read(last=1)), then.last_event)
    with suppress(sqlite3.Error), closing(read_only(project)) as db:
        found = db.execute("SELECT 1 FROM events WHERE id = ?", [last]).fetchall()
        return now.instances >= then.instances and bool(found or last is None)
    return False


def _last_used(folder: Path) -> float:
    with suppress(OSError):
        return max((each.stat().st_mtime for each in folder.iterdir()), default=0)
    return 0


def _sort_by_identity(root: Path) -> None:
    """Move backups from ROOT/PLACE, where the release of project format 5 keeps them."""
    for old in root.glob("*-*"):
        for backup in sorted(old.glob("*.pie"), reverse=True):
            if summary := summary_of(backup):
                folder = root / summary.identity / old.name
                folder.mkdir(parents=True, exist_ok=True)
                for journal in old.glob(f"{digest(summary.lineage)}.*"):
                    journal.replace(folder / f"journal{journal.suffix}")
                backup.replace(folder / backup.name)
        with suppress(OSError):
            old.rmdir()
