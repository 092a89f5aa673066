"""One person's changes. Each method is one transaction and one step to undo."""

import secrets
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Self

from pie_annotator.domain import (
    Event,
    EventKind,
    Judgement,
    Label,
    Origin,
    Prediction,
    Split,
    Standing,
    digest,
    name_key,
)
from pie_annotator.errors import PieError
from pie_annotator.formats.labels import parse_label
from pie_annotator.i18n import storable, tr
from pie_annotator.store.events import in_force, is_own
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.paths import config_folder
from pie_annotator.workflows.system.preferences import Preferences, computer_name

__all__ = ["Action", "Annotator", "Presentation", "checked_person", "parse_label"]


@dataclass(frozen=True)
class Presentation:
    """How an instance was shown to the annotator. It is saved with their judgement."""

    queue: str | None = None
    shown: Prediction | None = None
    blind: bool = False
    # This is what the model would have said, if the instance was shown blind.
    withheld: Prediction | None = None
    # Chance alone decided whether it was blind, so the two kinds can be compared.
    randomised: bool = False
    # The model's predictions picked it out of the unlabelled ones.
    selected: bool = False
    # It was labelled in a handed-out file, which does not show the imported labels.
    alone: bool = False


class Action:
    """Events that are saved and undone together."""

    def __init__(self, annotator: "Annotator") -> None:
        self._annotator, self._id = annotator, _new_id()
        self.project = annotator.project
        self.events: list[Event] = []

    def add(
        self, id: str, kind: EventKind, value: Mapping[str, Any], supersedes: Iterable[str] = ()
    ) -> None:
        self.events.append(
            Event(
                id=_new_id(),
                action=self._id,
                instance_id=id,
                annotator=self._annotator.name,
                kind=kind,
                value=value,
                supersedes=tuple(supersedes),
                time=datetime.now(UTC).isoformat(timespec="seconds"),
                seat=self._annotator.seat,
            )
        )

    def replace(
        self,
        id: str,
        kind: EventKind,
        value: Mapping[str, Any],
        which: Callable[[Event], bool] = lambda event: True,
    ) -> None:
        """Add an event that supersedes the instance's events of that kind that `which` accepts."""
        self.add(id, kind, value, [each.id for each in self.in_force(id, kind) if which(each)])

    def in_force(self, id: str, kind: EventKind) -> list[Event]:
        return [each for each in in_force(self.project.events_of(id)) if each.kind is kind]


class Annotator:
    """Saves one person's labels, notes and other changes, and undoes them."""

    def __init__(self, project: Project, name: str) -> None:
        self.project = project
        self.name = checked_person(name)
        self.key = name_key(self.name)
        self.seat = seat_in(project)
        # The evidence of these instances has been on screen, so their labels cannot be blind.
        self.glimpsed: set[str] = set()

    @classmethod
    def at_work(cls, project: Project, preferences: Preferences | None = None) -> Self:
        """Return the annotator who is using this computer."""
        return cls(project, project.name_of((preferences or Preferences.load()).name))

    @classmethod
    def named_or_at_work(cls, project: Project, name: str | None) -> Self:
        return cls.at_work(project) if name is None else cls(project, name)

    @contextmanager
    def action(self) -> Iterator[Action]:
        """Collect events, and save them in one transaction as one step to undo."""
        with self.project.changing():
            action = Action(self)
            yield action
            self.project.file.add_events(action.events)

    def judge(self, id: str, label: Label, offer: Presentation | None = None) -> None:
        """Save this person's label.

        If they had settled the instance, the new label settles it too, as what they overruled is
        gone.
        """
        own = (j for j in self.project.annotations[id].judgements if self.is_mine(j))
        settled = any(judgement.origin is Origin.ADJUDICATED for judgement in own)
        origin = Origin.ADJUDICATED if settled else Origin.MANUAL
        offer, assignment = offer or Presentation(), self.project.settings.assignment
        if assignment:
            only_mine = all(map(self.is_mine, self.project.annotations[id].judgements))
            # A merge may have brought the corpus files, with their labels.
            filed = any(row.counted_label or any(row.votes) for row in self.project.rows[id])
            blind = offer.blind or (assignment.blind and only_mine and not filed)
            selected = offer.selected or assignment.selected
            offer = replace(offer, blind=blind, selected=selected, alone=not filed)
        self._answer(id, judgement_value(label, origin, offer), replaces=self.is_mine)

    def adjudicate(
        self, id: str, label: Label, offer: Presentation, seen: Collection[Judgement]
    ) -> None:
        """Save a label that overrules `seen`, the judgements on screen, but no later one."""
        overruled = {(each.annotator, each.label) for each in seen}
        self._answer(
            id,
            judgement_value(label, Origin.ADJUDICATED, offer),
            replaces=lambda e: self.is_mine(e) or (e.annotator, e.value["label"]) in overruled,
        )

    def settle_by_majority(self, labels: Callable[[], Mapping[str, Label]]) -> int:
        """Settle instances with the labels that `labels` gives, and return how many.

        `labels` is called once nobody else can write.
        """
        with self.action() as action:
            for id, label in labels().items():
                value = judgement_value(label, Origin.ADJUDICATED, Presentation("conflicts"))
                action.replace(id, EventKind.JUDGEMENT, value | {"majority": True})
        return len(action.events)

    def accept(self, predictions: Mapping[str, Prediction], precision: float) -> int:
        """Accept predictions in bulk, by instance id, and return how many were accepted.

        An instance that has a label already is left alone.
        """
        with self.action() as action:
            for id, each in predictions.items():
                annotation = self.project.annotations[id]
                if id in self.project.instances and not (
                    annotation.origin or annotation.judgements
                ):
                    value = judgement_value(each.label, Origin.BULK, Presentation(shown=each))
                    action.add(id, EventKind.JUDGEMENT, value | {"aim": precision})
        return len(action.events)

    def hold_out(self, splits: Mapping[str, Split]) -> None:
        """Save the splits that a random draw gave these instances."""
        with self.action() as action:
            for id, split in splits.items():
                action.add(id, EventKind.DRAW, {"split": split})

    def write_note(self, id: str, text: str) -> None:
        with self.action() as action:
            action.replace(id, EventKind.NOTE, {"text": text.strip()}, self.is_mine)

    def mark_context(self, id: str, *, needed: bool) -> None:
        with self.action() as action:
            action.replace(id, EventKind.CONTEXT, {"on": needed}, self.is_mine)

    def flag(self, id: str, *, on: bool) -> None:
        with self.action() as action:
            action.replace(id, EventKind.FLAG, {"on": on})

    def reject(self, id: str, *, on: bool) -> None:
        """Mark it as not an instance, or restore it.

        Its labels stay in the history, and return with it.
        """
        with self.action() as action:
            action.replace(id, EventKind.REJECTION, {"on": on})

    def set_tags(self, id: str, tags: Iterable[str]) -> None:
        wanted = {" ".join(tag.split()) for tag in tags} - {""}
        with self.action() as action:
            live = action.in_force(id, EventKind.TAG)
            for tag in sorted(wanted ^ set(self.project.annotations[id].tags)):
                earlier = [event.id for event in live if event.value["tag"] == tag]
                action.add(id, EventKind.TAG, {"tag": tag, "on": tag in wanted}, earlier)

    def undo(self) -> list[Event]:
        """Undo the last action. Return the undo's events, or [] if there is nothing to undo."""
        return self._step(EventKind.UNDO, self.project.to_undo)

    def redo(self) -> list[Event]:
        return self._step(EventKind.REDO, self.project.to_redo)

    def _step(self, kind: EventKind, targets: Callable[[str], list[Event]]) -> list[Event]:
        with self.action() as action:
            for target in targets(self.name):
                value = {"action": target.action, "of": target.subject}
                if "majority" in target.value:
                    value["majority"] = target.value["majority"]
                action.add(target.instance_id, kind, value, [target.id])
        return action.events

    def _answer(self, id: str, value: Mapping[str, Any], replaces: Callable[[Event], bool]) -> None:
        with self.action() as action:
            earlier = list(filter(replaces, action.in_force(id, EventKind.JUDGEMENT)))
            if value["origin"] == Origin.MANUAL:
                # Supersede their overruled label too, since agreement counts each one's latest.
                own = in_force(self.project.events_of(id), is_own)
                earlier += (each for each in own if self.is_mine(each) and each not in earlier)
            assignment = self.project.settings.assignment
            rounds = assignment.earlier.get(id, ()) if assignment else ()
            action.add(id, EventKind.JUDGEMENT, value, [*(each.id for each in earlier), *rounds])
            # Labelling a rejected instance restores it.
            if self.project.annotations[id].standing is Standing.REJECTED:
                action.replace(id, EventKind.REJECTION, {"on": False})

    def is_mine(self, change: Event | Judgement) -> bool:
        return name_key(change.annotator) == self.key


def seat_in(project: Project) -> str:
    """Return a hash that stands for this computer and account in that project."""
    return digest(computer_name(), str(config_folder()), project.settings.lineage)


def checked_person(name: str) -> str:
    """Return the name with tidy whitespace, or refuse it if it is empty."""
    if not (name := " ".join(storable(name).split())):
        raise PieError(tr("The annotator's name is empty. Give a name or initials."))
    return name


def judgement_value(label: Label, origin: Origin, offer: Presentation) -> dict[str, Any]:
    """Return the value that is saved in a judgement's event."""

    def answer(given: Prediction | None) -> dict[str, Any] | None:
        if given is None:
            return None
        return {"model": given.model, "label": given.label, "probabilities": given.by_label}

    where_true = {
        "blind": offer.blind,
        "withheld": answer(offer.withheld),
        "randomised": offer.randomised,
        "selected": offer.selected,
        "alone": offer.alone,
    }
    always = {"label": label, "origin": origin, "queue": offer.queue}
    return always | {"prediction": answer(offer.shown)} | {k: v for k, v in where_true.items() if v}


def _new_id() -> str:
    return secrets.token_hex(12)
