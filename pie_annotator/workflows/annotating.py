"""One person's changes. Each method is one transaction and one step to undo."""

import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from pie_annotator.domain import Event, EventKind, Label, Origin, Prediction, name_key
from pie_annotator.errors import PieError
from pie_annotator.formats.labels import parse_label
from pie_annotator.store.events import in_force
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import storable

__all__ = ["Annotator", "parse_label"]


class Annotator:
    def __init__(self, project: Project, name: str) -> None:
        self.project = project
        self.name = " ".join(storable(name).split())
        self.key = name_key(self.name)
        if not self.key:
            raise PieError("The annotator's name is empty. Give a name or initials.")

    def judge(
        self, id: str, label: Label, *, queue: str | None = None, shown: Prediction | None = None
    ) -> None:
        """`queue` offered the instance, and `shown` is the prediction that was on screen."""
        value = {
            "label": label,
            "origin": Origin.MANUAL,
            "queue": queue,
            "prediction": shown
            and {"model": shown.model, "label": shown.label, "probabilities": shown.by_label},
        }
        self._record(id, EventKind.JUDGEMENT, value, replaces=self._is_mine)

    def write_note(self, id: str, text: str) -> None:
        self._record(id, EventKind.NOTE, {"text": text.strip()}, replaces=self._is_mine)

    def mark_context(self, id: str, *, needed: bool) -> None:
        self._record(id, EventKind.CONTEXT, {"on": needed}, replaces=self._is_mine)

    def flag(self, id: str, *, on: bool) -> None:
        self._record(id, EventKind.FLAG, {"on": on}, replaces=lambda event: True)

    def set_tags(self, id: str, tags: Iterable[str]) -> None:
        wanted = {" ".join(tag.split()) for tag in tags} - {""}
        with self.project.changing():
            action = _new_id()
            live = [event for event in self._in_force(id) if event.kind is EventKind.TAG]
            self.project.file.add_events(
                self._event(
                    action,
                    id,
                    EventKind.TAG,
                    {"tag": tag, "on": tag in wanted},
                    [event for event in live if event.value["tag"] == tag],
                )
                for tag in sorted(wanted ^ set(self.project.annotations[id].tags))
            )

    def undo(self) -> Event | None:
        """Returns the undo's first event, or None where there is nothing to undo."""
        return self._step(EventKind.UNDO, self.project.undo_stack(self.name).to_undo)

    def redo(self) -> Event | None:
        return self._step(EventKind.REDO, self.project.undo_stack(self.name).to_redo)

    def _step(self, kind: EventKind, targets: Callable[[], list[Event]]) -> Event | None:
        with self.project.changing():
            action = _new_id()
            events = [
                self._event(
                    action,
                    target.instance_id,
                    kind,
                    {"action": target.action, "of": target.value.get("of", target.kind)},
                    [target],
                )
                for target in targets()
            ]
            self.project.file.add_events(events)
        return events[0] if events else None

    def _record(
        self, id: str, kind: EventKind, value: Mapping[str, Any], replaces: Callable[[Event], bool]
    ) -> None:
        with self.project.changing():
            earlier = [each for each in self._in_force(id) if each.kind is kind and replaces(each)]
            self.project.file.add_events([self._event(_new_id(), id, kind, value, earlier)])

    def _in_force(self, id: str) -> list[Event]:
        return in_force(self.project.events.get(id, ()))

    def _is_mine(self, event: Event) -> bool:
        return name_key(event.annotator) == self.key

    def _event(
        self,
        action: str,
        id: str,
        kind: EventKind,
        value: Mapping[str, Any],
        supersedes: Sequence[Event],
    ) -> Event:
        return Event(
            id=_new_id(),
            action=action,
            instance_id=id,
            annotator=self.name,
            kind=kind,
            value=value,
            supersedes=tuple(event.id for event in supersedes),
            time=datetime.now(UTC).isoformat(timespec="seconds"),
        )


def _new_id() -> str:
    return secrets.token_hex(12)
