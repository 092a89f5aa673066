"""Edits by hand: changes an instance's components or idiom, or marks a new instance."""

import re
from collections.abc import Collection, Container, Sequence
from dataclasses import replace
from typing import Any

from pie_annotator.domain import (
    EventKind,
    Instance,
    MatchOrigin,
    Source,
    SourceRow,
    Standing,
    digest,
    name_key,
)
from pie_annotator.errors import PieError
from pie_annotator.formats.records import MAX_TOKENS, instance_id
from pie_annotator.formats.sentences import target_sentence
from pie_annotator.formats.texts.places import Place
from pie_annotator.formats.texts.raw_text import clean
from pie_annotator.formats.texts.streams import Pasted
from pie_annotator.formats.tokens import spacing_of, words_of
from pie_annotator.i18n import storable, tr
from pie_annotator.language import LANGUAGES, OWN_RULES
from pie_annotator.store.events import rival_edits
from pie_annotator.workflows.finding.candidates import Candidate, Matches, add_finds
from pie_annotator.workflows.finding.duplicates import with_the_same_words
from pie_annotator.workflows.finding.idioms import checked_name, known_idioms
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.contents import Contents
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings

_MARKED_BEFORE = tr(
    "The project has this instance, with other words marked. Change that one's marked words."
)
# This pattern keeps "z.B." and "3." whole.
_TOKEN = re.compile(r"(?:\w{1,2}\.){2,}|\d{1,2}\.(?!\d)|\w+(?:[-'’.,:]\w+)*|\S")


def mend(annotator: Annotator, id: str, components: Collection[int], idiom: str) -> bool:
    """Give an instance these components and this idiom. Return whether anything changed."""
    project = annotator.project
    with annotator.action() as action:
        instance = project.all_instances[id]
        wanted = _with_marks(project, instance, components, idiom)
        moved = wanted.components != instance.components
        if moved:
            _refuse_duplicate(project, _equal_instance(project, wanted))
        # Keeping one of two people's edits is a decision too, so it is saved.
        disputed = {event.kind for event in rival_edits(project.events_of(id))}
        if moved or EventKind.MEND in disputed:
            action.replace(id, EventKind.MEND, shape_of(project, wanted))
        if wanted.idiom_key != instance.idiom_key or EventKind.IDIOM in disputed:
            action.replace(id, EventKind.IDIOM, {"idiom": wanted.idiom})
    return bool(action.events)


def mark(annotator: Annotator, beside: str, components: Collection[int], idiom: str) -> str:
    """Add a new instance in the text and the files of the instance `beside`. Return its id."""
    project = annotator.project
    with annotator.action() as action:
        new = _with_marks(project, project.all_instances[beside], components, idiom)
        _refuse_duplicate(project, with_the_same_words(project, new))
        new = replace(new, id=digest(beside, new.idiom_key, new.tokens, new.components))
        before = project.annotations.get(new.id)
        if before and before.standing is not Standing.WITHDRAWN:
            raise PieError(_MARKED_BEFORE)
        # A withdrawn instance is still in the file, with its rows.
        has_row_in = {
            e.source for e in project.rows.get(new.id, ()) if project.definitions.holds(e)
        }
        rows = [
            row_beside(row, project.source_of(row), new.id)
            for row in project.rows[beside]
            if row.source not in has_row_in
        ]
        project.file.add_instances([] if before else [new], rows)
        action.add(new.id, EventKind.ADDITION, {})
        for draw in action.in_force(beside, EventKind.DRAW):
            action.add(new.id, EventKind.DRAW, draw.value)
    return new.id


def typed_tokens(
    text: str, whole: Container[str] = (), language: str = Settings.language
) -> list[str]:
    """Tokenise typed text. In German and English, a word that is in `whole` is not split."""
    text = clean(storable(text))
    if language not in OWN_RULES:
        return words_of(text, elides=LANGUAGES[language].elides)
    return [e for word in text.split() for e in ([word] if word in whole else _TOKEN.findall(word))]


def check_length(tokens: Sequence[str]) -> None:
    if len(tokens) > MAX_TOKENS:
        raise PieError(tr("That is more than {n:,} tokens. Shorten the sentence.", n=MAX_TOKENS))


def unmarked(text: str, idiom: str, language: str = Settings.language) -> Instance:
    """Return a typed or pasted text as an instance without components, for `mark_in_text`."""
    tokens = tuple(typed_tokens(text, language=language))
    if not 0 < len(tokens) <= MAX_TOKENS:
        raise PieError(tr("Paste a few sentences, or select them in the pasted text."))
    spacing = spacing_of(clean(storable(text)), tokens)
    return Instance("", f"{Pasted.name}:1", idiom, tokens, (), range(len(tokens)), spacing=spacing)


def mark_in_text(
    annotator: Annotator, text: Instance, components: Collection[int], idiom: str
) -> None:
    """Add an instance that the user has marked in pasted text, which the matcher may miss."""
    project = annotator.project
    with annotator.action() as action:
        new = _with_marks(project, text, components, idiom)
        new = replace(new, sentence=target_sentence(new.tokens, new.components))
        _refuse_duplicate(project, with_the_same_words(project, new))
        id = instance_id(new, 0)
        candidate = Candidate(replace(new, id=id), MatchOrigin(Pasted.name, by_hand=True), Place(1))
        if not add_finds(
            action, Matches(Pasted.name, (), candidates=[candidate]), [candidate]
        ).added:
            raise PieError(_MARKED_BEFORE)


def marked(instance: Instance) -> str:
    """Return the sentence, with the components in square brackets."""
    words = [f"[{e}]" if n in instance.components else e for n, e in enumerate(instance.tokens)]
    return "".join(instance.gaps[index] + words[index] for index in instance.sentence).lstrip()


def original_sentence(project: Project, id: str) -> str | None:
    """Return the sentence that an instance had before it was corrected or rewritten, if it was."""
    original = project.originals[id]
    return original.text if original.text_of() != project.all_instances[id].text_of() else None


def shape_of(project: Contents, instance: Instance) -> dict[str, Any]:
    """Return the value of the edit event that gives an instance this shape."""
    original, sentence = project.originals[instance.id], instance.sentence
    value: dict[str, Any] = {"components": instance.components, "words": instance.component_words}
    value["sentence"] = sentence.start, sentence.stop
    if (instance.tokens, instance.spacing) != (original.tokens, original.spacing):
        value |= {"tokens": instance.tokens, "spacing": instance.spacing}
        if not ((finding := project.finding(instance.id)) and finding.variant):
            value["correction"] = True
    return value


def _with_marks(
    project: Project, instance: Instance, chosen: Collection[int], idiom: str
) -> Instance:
    components, name = tuple(sorted(chosen)), checked_name(idiom)
    if not components:
        raise PieError(tr("No word is marked. Click the idiom's words."))
    spellings = {each.key: each.name for each in known_idioms(project)}
    return replace(
        instance,
        idiom=spellings.get(name_key(name), name),
        components=components,
        sentence=_sentence(instance, components),
    )


def _sentence(instance: Instance, components: Sequence[int]) -> range:
    """Return the sentence's range. A component in the context brings its own sentence along."""
    old = instance.sentence
    first, last = components[0], components[-1]
    derived = target_sentence(instance.tokens, components)
    start = old.start if first in old else max(derived.start, old.stop if first >= old.stop else 0)
    limit = old.start if last < old.start else len(instance.tokens)
    return range(start, old.stop if last in old else min(derived.stop, limit))


def _refuse_duplicate(project: Project, other: Instance | None) -> None:
    if other and other.id in project.instances:
        raise PieError(tr("These words are an instance of “{idiom}” already.", idiom=other.idiom))
    if other:
        raise PieError(
            tr("These words are a rejected instance of “{idiom}” already.", idiom=other.idiom)
        )


def _equal_instance(project: Project, wanted: Instance) -> Instance | None:
    """Return an instance with the same content and the same source id.

    The content alone is not enough: a corpus may hold a sentence twice, and both need editing.
    """
    siblings = project.with_source_id(wanted.source_id)
    return next((each for each in siblings if each.content_key == wanted.content_key), None)


def row_beside(row: SourceRow, source: Source, id: str) -> SourceRow:
    """Return the row for an instance that is marked by hand in the text of `row`."""
    file = row.finding.file if row.finding else source.name
    finding = MatchOrigin(file, by_hand=True, beside=row.instance_id)
    return SourceRow(
        id,
        row.source,
        row.line,
        None,
        (),
        finding=finding,
        part=row.part,
        split=row.split,
        metadata=row.metadata,
    )
