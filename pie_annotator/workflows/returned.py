"""One of our own tables comes back: what was filled in or changed is its colleague's work."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from pie_annotator.domain import EventKind, Instance, Origin
from pie_annotator.formats.records import Answer, Place
from pie_annotator.workflows.annotating import Action, Annotator
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.reading import CorpusFile
from pie_annotator.workflows.wording import count

# In the column `origin` of a table that was exported without its labels.
HIDDEN = "hidden"


@dataclass
class Returned:
    """The rows whose instances the project has, by those instances' ids."""

    file: CorpusFile
    answers: list[tuple[str, Answer]] = field(default_factory=list)
    # The rest of the file, to be imported like any other.
    rest: CorpusFile | None = None
    reworded: int = 0

    @classmethod
    def of(cls, project: Project, file: CorpusFile) -> "Returned":
        result, read = (
            cls(file),
            {(r.part, r.line): i for i, r in zip(file.instances, file.rows, strict=True)},
        )
        filed, attached = dict(_matched(project, file.answers, read)), dict[Place, str]()
        for answer in file.answers:
            if id := filed.get(answer.place):
                if _brings_a_label(project, id, answer) and answer.place in read:
                    attached[answer.place] = id
                else:
                    result.answers.append((id, answer))
                known, text = project.all_instances[id], read.get(answer.place)
                result.reworded += not text or _content(text) != _content(known)
        kept = [
            (replace(instance, id=id), row._replace(instance_id=id))
            for instance, row in zip(file.instances, file.rows, strict=True)
            if (place := (row.part, row.line)) in attached or place not in filed
            for id in [attached.get(place, instance.id)]
        ]
        if kept:
            result.rest = replace(file, instances=[i for i, _ in kept], rows=[r for _, r in kept])
        return result

    def record(self, colleague: Annotator) -> "Work":
        """Within a transaction."""
        project, action, work = colleague.project, Action(colleague), Work(colleague.name)
        sheet = self.file.source.id
        for id, answer in self.answers:
            work.cleared += bool(answer.exported and not answer.label)
            if answer.comment:
                work.comments += colleague.note_from_sheet(action, id, answer.comment, sheet)
            if answer.label in (None, answer.exported):
                continue
            before = project.annotations[id].label
            replaced = colleague.judge_from_sheet(
                action, id, answer, sheet, blind=answer.origin == HIDDEN
            )
            if replaced is not None:
                work.judgements += 1
                work.replaced += replaced
                work.labels_added += before is None
                work.labels_differing += before not in (None, answer.label)
        project.file.add_events(action.events)
        return work

    def notes(self, work: "Work") -> Iterator[str]:
        name = self.file.source.name
        if work.judgements or work.comments:
            made = f"{count(work.judgements, 'label')} and {count(work.comments, 'comment')}"
            yield f"{name} has come back with {made}, saved under the name “{work.annotator}”."
        else:
            yield f"{name} has come back with no new label or comment."
        for number, sentence in (
            (work.replaced, "Of these, in place of an earlier label under that name: {:,}."),
            (work.cleared, "Emptied label cells, which change nothing: {:,}."),
            (self.reworded, "Rows whose sentence differs from the project's, which stays: {:,}."),
        ):
            if number:
                yield sentence.format(number)
        yield "Of a table that comes back, only the columns label and comment are read."


@dataclass
class Work:
    annotator: str
    judgements: int = 0
    comments: int = 0
    replaced: int = 0
    cleared: int = 0
    labels_added: int = 0
    labels_differing: int = 0


def _matched(
    project: Project, answers: Sequence[Answer], read: dict[Place, Instance]
) -> Iterator[tuple[Place, str]]:
    """By its id, or by its words where Excel has made a number of the id."""
    taken = {each.id for each in answers if each.id in project.originals}
    by_content: defaultdict[tuple[object, ...], list[Instance]] = defaultdict(list)
    for each in project.known_instances():
        if each.id not in taken:
            by_content[_content(each)].append(each)
    for answer in answers:
        if answer.id in taken:
            yield answer.place, answer.id
        elif answer.id and (row := read.get(answer.place)) and (same := by_content[_content(row)]):
            best = max(same, key=lambda each: each.source_id == row.source_id)
            same.remove(best)
            yield answer.place, best.id


def _content(instance: Instance) -> tuple[object, ...]:
    return instance.tokens, instance.components


def _brings_a_label(project: Project, id: str, answer: Answer) -> bool:
    """Another project's label, for an instance that has never had one here."""
    judged = any(each.kind is EventKind.JUDGEMENT for each in project.events.get(id, ()))
    filed = any(row.label for row in project.rows[id])
    by_people = answer.origin in (Origin.ADJUDICATED, Origin.MANUAL, Origin.IMPORTED)
    as_exported = answer.label is not None and answer.label == answer.exported
    return as_exported and by_people and not (judged or filed or answer.comment)
