"""What people have done to a project, and the state of an instance that results from it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from pie_annotator.domain.labels import Label, Origin, Split, Standing, Value

# Events of this batch came from another file, and no undo takes them back.
RECEIVED = "received"


class EventKind(StrEnum):
    JUDGEMENT = "judgement"
    # Someone has answered one of the scheme's fields.
    ANSWER = "answer"
    NOTE = "note"
    TAG = "tag"
    FLAG = "flag"
    CONTEXT = "context"
    # The instance was drawn at random for dev or test, or went back to train.
    DRAW = "draw"
    # It was found or marked, and added to the project.
    ADDITION = "addition"
    # It has other components, or its text was corrected or rewritten.
    MEND = "mend"
    IDIOM = "idiom"
    REJECTION = "rejection"
    # The list of idioms was changed.
    ENTRY = "entry"
    # A category or a field was defined, changed, merged or deleted.
    SCHEME = "scheme"
    # A source has another corpus or split, or was replaced or removed.
    SOURCE = "source"
    # Files were imported or merged. Undoing this withdraws all that they brought.
    BATCH = "batch"
    UNDO = "undo"
    REDO = "redo"


STEPS = (EventKind.UNDO, EventKind.REDO)
EDITS = (EventKind.MEND, EventKind.IDIOM)
# Events of these kinds concern the whole project, and have `NO_INSTANCE` as their instance.
PROJECT_WIDE = (EventKind.ENTRY, EventKind.SCHEME, EventKind.SOURCE, EventKind.BATCH)
NO_INSTANCE = ""


class Event(NamedTuple):
    """One change to one instance. Events of one `action` are undone together."""

    id: str
    action: str
    instance_id: str
    annotator: str
    kind: EventKind
    value: Mapping[str, Any]
    supersedes: tuple[str, ...]
    # The time is only for display. No decision depends on a clock.
    time: str
    # This hash of computer, account and project tells apart people with the same name.
    seat: str = ""
    # This is the action that brought it from another file. It is then nobody's step to undo.
    batch: str = ""

    @property
    def subject(self) -> str:
        """Return its kind or, for an undo or a redo, the kind of the event it acts on."""
        return str(self.value["of"] if self.kind in STEPS else self.kind)


class Judgement(NamedTuple):
    """One person's label for one instance."""

    annotator: str
    label: Label
    origin: Origin
    time: str = ""
    # A prediction was on screen.
    assisted: bool = False
    # The annotator had seen neither a prediction nor anyone else's label.
    blind: bool = False
    # It settles a conflict by counting, without a look at the sentence.
    by_majority: bool = False
    category: str = ""


class FieldAnswer(NamedTuple):
    """One person's answer to one field, or a file's. The value None takes an answer away."""

    annotator: str
    field: str
    value: Value | None
    origin: Origin


@dataclass(frozen=True)
class Handout:
    """The record of one file that was handed out."""

    annotator: str
    file: str
    blind: bool
    time: str
    instances: tuple[str, ...]


class Annotation(NamedTuple):
    """The state of an instance, computed from all of its source rows and events."""

    label: Label | None = None
    origin: Origin | None = None
    conflict: bool = False
    flagged: bool = False
    judgements: tuple[Judgement, ...] = ()
    tags: tuple[str, ...] = ()
    # These two identify annotators by their `name_key`.
    notes: Mapping[str, str] = {}
    needed_context: frozenset[str] = frozenset()
    # These annotators have given a label themselves, even if it was overruled.
    answered_by: frozenset[str] = frozenset()
    # The label has had a second look.
    confirmed: bool = False
    # A model chose the instance to be labelled, so its label is no part of a fair sample.
    selected: bool = False
    drawn: Split | None = None
    standing: Standing = Standing.PRESENT
    # It is settled, and a label that has come since differs.
    challenged: bool = False
    # People have given it different components or idioms, without knowing of each other.
    disputed: bool = False
    # It is rejected, but someone who has not rejected it has labelled it.
    contested: bool = False
    # These imported labels count beside the judgements, whose authors never saw them.
    unseen_imports: frozenset[Label] = frozenset()
    # The rest name categories and fields by their ids. `fields` has the final values.
    category: str = ""
    fields: Mapping[str, Value] = {}
    # These are people's answers, and the imported ones that count.
    answers: tuple[FieldAnswer, ...] = ()
    # These are in conflict. There may be a final label all the same.
    rival_categories: frozenset[str] = frozenset()
    open_fields: frozenset[str] = frozenset()

    @property
    def gold(self) -> Label | None:
        """Return the label, unless it is only a prediction that was accepted in bulk."""
        return None if self.origin is Origin.BULK else self.label

    @property
    def awaits_a_person(self) -> bool:
        return self.origin is None or self.origin is Origin.BULK
