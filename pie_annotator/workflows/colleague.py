"""What a colleague has filled in or changed in a table becomes their judgements and notes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from pie_annotator.domain import EventKind, Origin
from pie_annotator.formats.records import Answer
from pie_annotator.store.events import in_force, is_own
from pie_annotator.wording import count, tr
from pie_annotator.workflows.annotating import Action, Annotator
from pie_annotator.workflows.import_report import at_lines
from pie_annotator.workflows.returned import HIDDEN, Returned

_NOT_BY_PEOPLE = ("predicted", Origin.BULK, Origin.ASSUMED)


@dataclass
class Work:
    """`sheet` is the hash of the file, and is saved with what comes from it."""

    colleague: Annotator
    sheet: str
    judgements: int = 0
    comments: int = 0
    labels_added: int = 0
    labels_differing: int = 0
    # Lines.
    replacing: list[int] = field(default_factory=list)
    cleared: list[int] = field(default_factory=list)
    set_back: list[int] = field(default_factory=list)

    def record(self, returned: Returned) -> None:
        """Within a transaction, in which the new instances have been added."""
        action = Action(self.colleague)
        for id, answer in returned.answers:
            self._judge(action, id, answer)
            self._note(action, id, answer.comment)
        action.project.file.add_events(action.events)

    def _judge(self, action: Action, id: str, answer: Answer) -> None:
        project, line = action.project, answer.place[1]
        own = list(filter(self.colleague.is_mine, in_force(project.events.get(id, ()), is_own)))
        said = {each.value["label"] for each in own}
        if not answer.label:
            self.cleared += [line] * bool(answer.exported)
        elif answer.label == answer.exported:
            # They may have changed their mind, or have let someone else's label stand.
            self.set_back += [line] * bool(said - {answer.label})
        elif said != {answer.label} and not self._is_read(id, EventKind.JUDGEMENT):
            action.add(id, EventKind.JUDGEMENT, self._value(answer), (each.id for each in own))
            self.judgements += 1
            self.replacing += [line] * bool(own)
            if before := project.annotations.get(id):
                self.labels_added += before.label is None
                self.labels_differing += before.label not in (None, answer.label)

    def _value(self, answer: Answer) -> dict[str, Any]:
        shown = answer.predicted and {"label": answer.predicted}
        value = {"label": answer.label, "origin": Origin.MANUAL, "queue": None, "prediction": shown}
        blind = answer.origin == HIDDEN and not (shown or answer.exported)
        return {**value, "sheet": self.sheet, **({"blind": True} if blind else {})}

    def _note(self, action: Action, id: str, text: str) -> None:
        """It is added to their note, which the table did not show as theirs to edit."""
        before = action.project.annotations.get(id)
        earlier = before.notes.get(self.colleague.key, "") if before else ""
        if text and f"\n{text}\n" not in f"\n{earlier}\n" and not self._is_read(id, EventKind.NOTE):
            value = {"text": f"{earlier}\n{text}".strip(), "sheet": self.sheet}
            action.replace(id, EventKind.NOTE, value, self.colleague.is_mine)
            self.comments += 1

    def _is_read(self, id: str, kind: EventKind) -> bool:
        """So that an old copy of a table does not take back what a newer one has said."""
        events = filter(self.colleague.is_mine, self.colleague.project.events.get(id, ()))
        return any(each.kind is kind and each.value.get("sheet") == self.sheet for each in events)

    def notes(self, name: str, returned: Returned) -> Iterator[str]:
        who = self.colleague.name
        if self.judgements or self.comments:
            yield tr(
                "{file} has come back with {labels} and {comments}, saved under the name “{who}”.",
                file=name,
                labels=count(self.judgements, tr("label"), tr("labels")),
                comments=count(self.comments, tr("comment"), tr("comments")),
                who=who,
            )
        elif returned.present:
            yield tr("{file} has come back with no new label or comment.", file=name)
        new = (
            {each.instance_id for each in returned.rest.rows if each.label} if returned.rest else ()
        )
        guessed = [
            e.place[1] for id, e in returned.answers if id in new and e.origin in _NOT_BY_PEOPLE
        ]
        for lines, text in (
            (self.replacing, tr("In place of an earlier label by “{who}”", who=who)),
            (
                self.set_back,
                tr("As exported, so the other label that “{who}” has given stays", who=who),
            ),
            (self.cleared, tr("An emptied label changes nothing")),
            (returned.reworded, tr("The sentence differs from the project's, which stays")),
            (guessed, tr("Imported as labels, although no person has given them")),
        ):
            if lines:
                yield f"{text}{at_lines(lines)}."
        if returned.present:
            yield tr("Of a row that comes back, only the label and the comment are read.")
