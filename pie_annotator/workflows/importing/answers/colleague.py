"""Turns what a colleague has filled in or changed in a table into their answers and notes."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pie_annotator.domain import Event, EventKind, Origin, Value
from pie_annotator.errors import PieError
from pie_annotator.formats.labels import unchecked_origin
from pie_annotator.formats.records import Answer
from pie_annotator.formats.sheets.exported_tables import HIDDEN
from pie_annotator.i18n import count, tr
from pie_annotator.scheme import Field, Scheme
from pie_annotator.store.events import answer_in, in_force, is_opinion, is_own, undone
from pie_annotator.workflows.importing.answers.returned import Returned
from pie_annotator.workflows.importing.answers.returned_cells import ReturnedCells
from pie_annotator.workflows.importing.bad_rows import at_lines
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.project.annotating import (
    Action,
    Annotator,
    answer_value,
    reading_value,
)


@dataclass
class Work:
    """Makes events of one colleague's answers in a returned table, and counts them."""

    colleague: Annotator
    file: CorpusFile
    scheme: Scheme
    judgements: int = 0
    field_answers: int = 0
    comments: int = 0
    labels_added: int = 0
    labels_differing: int = 0
    # These four hold line numbers, for the report.
    replacing: list[int] = field(default_factory=list)
    taken_back: list[int] = field(default_factory=list)
    outdated: list[int] = field(default_factory=list)
    cleared: list[int] = field(default_factory=list)

    @property
    def sheet(self) -> str:
        """The hash of the file, which is saved with every event that comes from it."""
        return self.file.source.id

    def events(self, returned: Returned, *, is_guess: bool) -> list[Event]:
        """Return the events to save. `is_guess` means that nobody has named the colleague."""
        action, earlier = Action(self.colleague), self._earlier_events()
        current = {id: in_force(events, is_own) for id, events in earlier.items()}
        # An old version of a table must not take back what a newer one has said.
        is_old = any(e.value.get("sheet") == self.sheet for own in earlier.values() for e in own)
        cells = ReturnedCells(action.project, self.file, self.scheme)
        answers = [
            (id, cells.with_category(returned.instances[id], e)) for id, e in returned.answers
        ]
        opinions = {id: in_force(events, is_opinion) for id, events in earlier.items()}
        is_fresh = _is_fresh_copy(answers, opinions)
        reverted = set() if is_fresh else _reverted_ids(answers, current)
        for id, answer in answers:
            own, events = current.get(id, []), earlier.get(id, [])
            said = {(each.value["label"], each.value.get("category", "")) for each in own}
            differs = said != {(answer.label, answer.category)}
            if is_old and any(map(is_own, events)):
                if differs and (answer.is_work or id in reverted):
                    self.outdated.append(answer.place[1])
            elif not answer.label and id in reverted:
                self._take_back(action, id, answer, events)
            elif not answer.label and (answer.exported or _from_table(own, answer)):
                self.cleared.append(answer.place[1])
            elif answer.label and differs and (not answer.is_as_exported or id in reverted):
                self._judge(action, id, answer, own)
            if not (is_old and any(each.kind is EventKind.ANSWER for each in events)):
                for asked, value, exported in cells.values(returned.instances[id], answer):
                    given = [e for e in opinions.get(id, ()) if e.value.get("field") == asked.id]
                    # An empty cell takes an answer back only in a row that has other work.
                    counts = answer.is_work or id in reverted or not (is_fresh or value is None)
                    if value not in (None, exported) or (counts and _from_table(given, answer)):
                        self._answer_field(action, id, answer, asked, value, given, exported)
            self._note(action, id, answer.comment, events)
        if is_guess and action.events:
            self._check_same_person(self.file.source.name, current, dict(answers))
        return action.events

    def _answer_field(
        self,
        action: Action,
        id: str,
        answer: Answer,
        field: Field,
        value: Value | None,
        own: Sequence[Event],
        exported: Value | None,
    ) -> None:
        if {answer_in(each).value for each in own} != {value}:
            saved = answer_value(field, value, Origin.MANUAL)
            saved |= {"sheet": self.sheet, "export": answer.export}
            if exported is None:
                saved["blind" if answer.origin == HIDDEN else "alone"] = True
            action.add(id, EventKind.ANSWER, saved, (each.id for each in own))
            self.field_answers += 1

    def _earlier_events(self) -> dict[str, list[Event]]:
        """Return the colleague's own events so far, by instance id."""
        every = self.colleague.project.events.items()
        return {id: own for id, all in every if (own := list(filter(self.colleague.is_mine, all)))}

    def _check_same_person(
        self, file: str, current: Mapping[str, Sequence[Event]], answers: Mapping[str, Answer]
    ) -> None:
        """Refuse a guessed name unless the table repeats every label given under it so far."""
        if any(
            id not in answers or answers[id].label != event.value["label"]
            for id, events in current.items()
            for event in events
        ):
            raise PieError(
                tr(
                    "{file} would count as by “{name}”, who has given other labels already. Say "
                    "who has filled it in (--annotator). Nothing was imported.",
                    file=file,
                    name=self.colleague.name,
                )
            )

    def _judge(self, action: Action, id: str, answer: Answer, own: Sequence[Event]) -> None:
        action.add(id, EventKind.JUDGEMENT, self._value(answer), (each.id for each in own))
        self.judgements += 1
        if own:
            self.replacing.append(answer.place[1])
        if before := action.project.annotations.get(id):
            if before.origin is None:
                self.labels_added += 1
            if before.label not in (None, answer.label):
                self.labels_differing += 1

    def _take_back(self, action: Action, id: str, answer: Answer, events: Sequence[Event]) -> None:
        """Undo the colleague's labels that came from earlier versions of this table."""
        gone = undone(events)
        for each in _from_table([e for e in events if is_own(e) and e.id not in gone], answer):
            value = {"action": each.action, "of": each.kind, "sheet": self.sheet}
            action.add(id, EventKind.UNDO, value, [each.id])
        self.taken_back.append(answer.place[1])

    def _value(self, answer: Answer) -> dict[str, Any]:
        """Return the value of the judgement event for an answer."""
        shown = answer.predicted and {"label": answer.predicted}
        assert answer.label
        value = reading_value(self.scheme.category(answer.category) or answer.label)
        value |= {"origin": Origin.MANUAL, "queue": None, "prediction": shown}
        optional = {
            "export": answer.export,
            "blind": answer.origin == HIDDEN and not (shown or answer.exported),
            "alone": not answer.exported or bool(unchecked_origin(answer.origin)),
        }
        return {**value, "sheet": self.sheet, **{k: v for k, v in optional.items() if v}}

    def _note(self, action: Action, id: str, text: str, events: Sequence[Event]) -> None:
        """Append the comment to the colleague's note, which the table did not let them edit."""
        before = action.project.annotations.get(id)
        earlier = before.notes.get(self.colleague.key, "") if before else ""
        read = any(e.kind is EventKind.NOTE and e.value.get("sheet") == self.sheet for e in events)
        if text and f"\n{text}\n" not in f"\n{earlier}\n" and not read:
            value = {"text": f"{earlier}\n{text}".strip(), "sheet": self.sheet}
            action.replace(id, EventKind.NOTE, value, self.colleague.is_mine)
            self.comments += 1

    def notes(self, name: str, returned: Returned) -> Iterator[str]:
        """Yield the report's sentences about this table."""
        who = self.colleague.name
        if self.judgements or self.comments:
            yield tr(
                "{file} has come back with {labels} and {comments}, saved under the name “{who}”.",
                file=name,
                labels=count(self.judgements, tr("label"), tr("labels")),
                comments=count(self.comments, tr("comment"), tr("comments")),
                who=who,
            )
        elif returned.present and not self.field_answers:
            yield tr("{file} has come back with no new label or comment.", file=name)
        if self.field_answers:
            yield tr("Answers to fields by “{who}”: {n:,}.", who=who, n=self.field_answers)
        for lines, text in (
            (self.replacing, tr("In place of an earlier label by “{who}”", who=who)),
            (self.taken_back, tr("Emptied, so the label by “{who}” is taken back", who=who)),
            (self.outdated, tr("This version was imported before, so the later answer stays")),
            (self.cleared, tr("An emptied label changes nothing")),
            (returned.reworded, tr("The sentence differs from the project's, which stays")),
        ):
            if lines:
                yield f"{text}{at_lines(lines)}."
        if returned.present and self.scheme:
            yield tr(
                "Of a row that comes back, only the label, category, fields and comment are read."
            )
        elif returned.present:
            yield tr("Of a row that comes back, only the label and the comment are read.")


def _is_fresh_copy(
    answers: Sequence[tuple[str, Answer]], given: Mapping[str, Sequence[Event]]
) -> bool:
    """Tell whether the table has new answers, and lacks most of those that came from it before.

    It is then a fresh copy for another part of the work, and sets nothing back.
    """
    answered = {id: e for id, e in answers if _from_table(given.get(id, ()), e)}
    staying = sum(each._replace(comment="").is_work for each in answered.values())
    has_new = any(each.is_work for id, each in answers if id not in answered)
    return has_new and len(answered) - staying > max(staying, 1)


def _reverted_ids(
    answers: Sequence[tuple[str, Answer]], current: Mapping[str, Sequence[Event]]
) -> set[str]:
    """Return the instances whose earlier label in this table is emptied or as exported again.

    An empty cell counts only beside a label that has stayed.
    """
    answered = {id: e for id, e in answers if _from_table(current.get(id, ()), e)}
    back = {id: e for id, e in answered.items() if not e.label or e.is_as_exported}
    return {id for id, answer in back.items() if answer.label or len(back) < len(answered)}


def _from_table(events: Sequence[Event], answer: Answer) -> list[Event]:
    """Return the answers that came from an earlier version of the answer's table."""
    return [each for each in events if each.value.get("export") == answer.export]
