"""Files of events beside a project's backups, one event a line."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from pie_annotator.domain import Event
from pie_annotator.store import rows


class EventFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def append(self, events: Iterable[Event]) -> None:
        lines = "".join(f"\n{json.dumps(rows.from_event(event))}" for event in events)
        with self.path.open("ab") as file:
            file.write(lines.encode())

    def read(self, last: int = 0) -> list[Event]:
        """Return all of its events, or only the last few."""
        lines, events = [], []
        with suppress(OSError):
            lines = self.path.read_bytes().splitlines()
        for line in lines[-last:]:
            # A power cut may have torn a line.
            with suppress(*rows.BAD_ROW_ERRORS):
                events.append(rows.to_event(json.loads(line)))
        return events

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)


class Journal:
    """Holds at least the events that this computer has saved since the latest backup began."""

    def __init__(self, folder: Path) -> None:
        self._earlier = EventFile(folder / "journal.earlier")
        self._present = EventFile(folder / "journal.events")
        # This is set when an event could not be written, so that a backup is due.
        self.has_gap = False

    def note(self, events: Iterable[Event]) -> None:
        """Add events without a sync, since they are safe in the project and a key is waiting."""
        try:
            self._present.append(events)
        except OSError:
            self.has_gap = True

    def read(self, last: int = 0) -> list[Event]:
        return [*self._earlier.read(last), *self._present.read(last)][-last:]

    def turn(self) -> None:
        """Begin a new file after a backup. The last stays, in case that backup gets damaged."""
        self.has_gap = False
        with suppress(OSError):
            self._present.path.replace(self._earlier.path)

    def clear(self) -> None:
        self._earlier.clear()
        self._present.clear()
