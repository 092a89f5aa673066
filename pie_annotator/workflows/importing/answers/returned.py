"""Matches the rows of a returned table of ours to instances, and finds what is new in them."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from rapidfuzz import fuzz

from pie_annotator.domain import EventKind, Instance, Origin, Standing, Written, letters
from pie_annotator.errors import CorpusError
from pie_annotator.formats import FORMATS
from pie_annotator.formats.labels import unchecked_origin
from pie_annotator.formats.read_options import ReadContext
from pie_annotator.formats.records import (
    Answer,
    Asked,
    Entry,
    Place,
    Record,
    RowError,
    identify,
    instance_id,
)
from pie_annotator.formats.sheets import layout_as_saved
from pie_annotator.formats.sheets.columns import OWN_ID
from pie_annotator.formats.sheets.exported_tables import HIDDEN
from pie_annotator.formats.text import Document
from pie_annotator.formats.tokens import (
    as_written,
    is_tokenised,
    spacing_of,
    with_components,
    words_at,
)
from pie_annotator.i18n import tr
from pie_annotator.store.events import shapes
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.validation import source_id

# Below this similarity, out of 100, a row's sentence counts as replaced and not as corrected.
_SAME_SENTENCE = 90
_MOST_EQUAL_ROWS = 100
_Content = tuple[tuple[str, ...], tuple[int, ...]]


@dataclass(frozen=True)
class Returned:
    """One of our own tables, as it has come back from a colleague."""

    # Each row's answer is paired with the id of its instance.
    answers: Sequence[tuple[str, Answer]]
    # These rows are new to the project, and are imported like any other file.
    rest: CorpusFile | None
    # These are the instances of the answers, by id.
    instances: Mapping[str, Instance]
    # This counts the rows that are not in `rest`.
    present: int
    # On these lines, the sentence differs from the project's.
    reworded: Sequence[int]

    @classmethod
    def of(cls, project: Project, file: CorpusFile, *, checked: bool) -> Self:
        """Match a table's rows to the project's instances.

        With `checked`, a model's label that was left as it is counts as the colleague's.
        """
        rows = {(row.part, row.line): row for row in file.rows}
        read = dict(zip(rows, file.instances, strict=True))
        known = _Matching(project, file, read).ids()
        answers, entries, reworded, instances = [], {}, [], {}
        for answer in file.answers:
            place, text = answer.place, read.get(answer.place)
            answer = _with_origin(answer, file.exported.get(text.export_key) if text else None)
            origin = unchecked_origin(answer.origin)
            if id := known.get(place):
                instance, answer = project.all_instances[id], _completed(answer, project, id)
                if not (text and _is_text_of(project, id, text)):
                    reworded.append(place[1])
                if text and _brings_a_label(project, id, answer):
                    entries[place] = Entry(
                        instance, answer.label, rows[place].split, {"origin": ""}
                    )
                if answer.id != id and _is_typed(answer, project):
                    answer = answer._replace(exported=None)
            elif text:
                typed = _is_typed(answer, project)
                instance = _as_typed(text) if typed else _under_its_id(text, answer.id)
                exported = answer.exported if answer.states_export else answer.label
                answer = answer._replace(exported=exported if answer.label and not typed else None)
                label = None if checked and origin else answer.exported
                details = {"origin": str(origin or "")}
                entries[place] = Entry(instance, label, rows[place].split, details)
            if checked and origin:
                answer = answer._replace(exported=None)
            answers.append((instance.id, answer))
            instances[instance.id] = instance
        as_read = [each.instance for each in entries.values()] == file.instances
        untouched = as_read and not (known or any(each.is_work for _, each in answers))
        rest = file if untouched else _rewritten(file, entries)
        # If no row has a sentence, that column was deleted, and nothing counts as reworded.
        present = len(answers) - len(entries)
        return cls(answers, rest, instances, present, reworded if read else [])


class _Matching:
    """Finds each row's instance: the one with the row's id, unless its sentence says otherwise."""

    def __init__(self, project: Project, file: CorpusFile, read: Mapping[Place, Instance]) -> None:
        self._project, self._file, self._read = project, file, read
        self._by_content: defaultdict[_Content, list[Instance]] = defaultdict(list)
        self._known = {each.id: each for each in project.known_instances()}
        for each in self._known.values():
            for content in _contents(project, each.id):
                self._by_content[content].append(each)

    def ids(self) -> dict[Place, str]:
        answers, found = self._file.answers, {}
        repeats = Counter(each.id for each in answers)
        for each in answers:
            if each.id in self._known and self._fits(each, alone=repeats[each.id] == 1):
                found[each.place] = each.id
        taken = set(found.values())
        # Match the rest by content: Excel turns some ids into numbers, and an added row has none.
        for each in (each for each in answers if each.place not in found):
            if (text := self._read.get(each.place)) and (id := self._by_words(each, text, taken)):
                found[each.place] = id
                taken.add(id)
        self._check_repeats(found)
        return found

    def _fits(self, answer: Answer, *, alone: bool) -> bool:
        """Tell whether a row is the instance that its id names. `alone` means a unique id."""
        text, own = self._read.get(answer.place), self._project.all_instances[answer.id]
        if text and _is_text_of(self._project, answer.id, text):
            return True
        if not (text or alone):
            raise self._error(
                answer, tr("it has another row's id, and its sentence cannot be read.")
            )
        if text and alone and _content(text) in self._by_content:
            raise self._error(
                answer,
                tr(
                    "its id is another sentence's. Perhaps only some of the columns were sorted. "
                    "Put that right, or empty the ids."
                ),
            )
        return not text or (alone and fuzz.ratio(text.wording, own.wording) >= _SAME_SENTENCE)

    def _by_words(self, answer: Answer, text: Instance, taken: set[str]) -> str | None:
        """Return the id of an instance, not yet taken, that has the row's words."""
        if not self._by_content:
            return None
        same = self._by_content.get(_content(text))
        same = same or self._by_content.get(_content(_as_typed(text)), [])
        # Another project's instance may have the same words, and yet be another one.
        foreign = not _is_typed(answer, self._project) and OWN_ID.fullmatch(answer.id)
        free = [each for each in same if each.id not in taken]
        # A blind table has an instance's own id in place of its source id.
        named = [e for e in free if {e.id, e.source_id} & {text.source_id, answer.id}]
        return next((each.id for each in named or ([] if foreign else free)), None)

    def _check_repeats(self, found: Mapping[Place, str]) -> None:
        seen: dict[str, Answer] = {}
        for each in (each for each in self._file.answers if each.place in found and each.is_work):
            if (other := seen.setdefault(found[each.place], each)) is not each:
                raise self._error(
                    each,
                    tr("line {line} answers the same instance. Keep one.", line=other.place[1]),
                )

    def _error(self, answer: Answer, cause: str) -> CorpusError:
        layout, (part, line) = self._file.read_context.layout, answer.place
        sheets = {each.part: each.name for each in layout.sheets} if layout else {}
        sheet = sheets[part] if len(sheets) > 1 else ""
        return CorpusError(self._file.source.name, cause, line, sheet)


def _content(instance: Instance) -> _Content:
    return instance.tokens, instance.components


def _contents(project: Project, id: str) -> set[_Content]:
    """Return every content that the instance has had: it may have been edited since the export."""
    return set(map(_content, shapes(project.originals[id], project.events_of(id))))


def _is_text_of(project: Project, id: str, text: Instance) -> bool:
    """Tell whether `text` is this instance's, even as typed or with its context deleted."""
    own = project.all_instances[id]
    known = {(own.sentence_tokens, own.sentence_components), *_contents(project, id)}
    if _content(text) in known or _content(_as_typed(text)) in known:
        return True
    # Without the column that says where tokens meet, the same text is split differently.
    return (text.text, letters([text.component_words])) == (
        own.text,
        letters([own.component_words]),
    )


def _under_its_id(instance: Instance, id: str) -> Instance:
    """Give the instance the row's id, if an equal row could have that id.

    Equal rows get their ids by their order, which may have changed. No other id is trusted.
    """
    ids = (instance_id(instance, ordinal) for ordinal in range(_MOST_EQUAL_ROWS))
    return replace(instance, id=id) if id != instance.id and id in ids else instance


def _is_typed(answer: Answer, project: Project) -> bool:
    """Tell whether a row that is not its id's instance was typed in by the colleague.

    Such a row has no id, or is the copy of another row.
    """
    known = project.annotations.get(answer.id)
    return not answer.id or bool(known and known.standing is not Standing.WITHDRAWN)


def _with_origin(answer: Answer, written: Written | None) -> Answer:
    """Fill in which labels came from a model, where the table's columns for that are deleted."""
    if written and written.origin:
        exported = answer.exported if answer.states_export else written.label
        if exported == written.label:
            answer = answer._replace(origin=written.origin, exported=exported, states_export=True)
    if not unchecked_origin(answer.origin):
        return answer
    exported = answer.exported if answer.states_export else answer.label
    shown = answer.predicted or (None if answer.origin == Origin.ASSUMED else exported)
    return answer._replace(exported=exported, states_export=True, predicted=shown)


def _completed(answer: Answer, project: Project, id: str) -> Answer:
    """Take the present label as the exported one, if the table has lost that column."""
    if answer.states_export or answer.origin == HIDDEN:
        return answer
    return answer._replace(exported=project.annotations[id].label)


def _as_typed(instance: Instance) -> Instance:
    """Tokenise the instance again, since a typed sentence has its punctuation on the words."""
    text, spans = as_written(instance)
    marked = [spans[index] for index in instance.components]
    try:
        split, components = with_components(text, marked, tokenised=is_tokenised(text))
    except RowError:
        # It would have too many tokens.
        return instance
    start, stop = spans[instance.sentence.start][0], spans[instance.sentence.stop - 1][1]
    inside = [index for index, (first, _) in enumerate(split) if start <= first < stop]
    tokens = tuple(words_at(text, split))
    if tokens == instance.tokens:
        return instance
    sentence = range(inside[0], inside[-1] + 1)
    typed = replace(
        instance,
        tokens=tokens,
        components=components,
        sentence=sentence,
        spacing=spacing_of(text, tokens),
    )
    return replace(typed, id=instance_id(typed, 0))


def _brings_a_label(project: Project, id: str, answer: Answer) -> bool:
    """Tell whether a row has another project's label for an instance never labelled here."""
    judged = any(each.kind is EventKind.JUDGEMENT for each in project.events_of(id))
    in_a_file = any(row.counted_label for row in project.rows[id])
    by_people = answer.origin in (Origin.ADJUDICATED, Origin.MANUAL, Origin.IMPORTED)
    as_exported = answer.label is not None and answer.label == answer.exported
    return as_exported and by_people and not (judged or in_a_file)


def _rewritten(file: CorpusFile, entries: Mapping[Place, Entry]) -> CorpusFile | None:
    """Return a new table of these rows alone, or None if there are none.

    It omits the colleague's answers, which must not be exported again as if they were new.
    """
    if not entries:
        return None
    format, source = FORMATS[file.source.format], file.source
    answers = {each.place: each for each in file.answers}
    metadata = {(row.part, row.line): row.metadata for row in file.rows}
    headings = next((each.exported_cells for each in file.answers if each.exported_cells), {})

    def as_exported(place: Place, entry: Entry) -> Entry:
        cells = answers[place].exported_cells or {}
        asked = {name: Asked(cells.get(name, "")) for name in headings}
        extras = {name: value for name, value in metadata.get(place, ()) if name not in asked}
        return entry._replace(extras=extras, asked=asked)

    data = format.written(list(map(as_exported, entries, entries.values())))
    encoding, read_context = source.encoding and "utf-8", ReadContext()
    items = format.read(Document.of(Path(source.name), data, encoding), read_context)
    records = [each for each in items if isinstance(each, Record)]
    layout = layout_as_saved(read_context.layout)
    source = replace(source, id=source_id(data), encoding=encoding, layout=layout)
    instances = [each.instance for each in entries.values()]
    rows = [
        row._replace(instance_id=instance.id)
        for instance, (_, row) in zip(instances, identify(records, source.id), strict=True)
    ]
    return replace(file, source=source, data=data, instances=instances, rows=rows)
