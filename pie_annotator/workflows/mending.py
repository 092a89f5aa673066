"""By hand: other components, another idiom, a new instance, a variant's rewrite."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any

from pie_annotator.domain import (
    EventKind,
    Finding,
    Instance,
    SourceRow,
    Standing,
    digest,
    name_key,
)
from pie_annotator.errors import IdiomError, PieError
from pie_annotator.formats.raw_text import clean
from pie_annotator.formats.records import MAX_TOKENS
from pie_annotator.formats.sentences import target_sentence
from pie_annotator.language.matching import Matcher
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.idioms import checked_name, known_idioms
from pie_annotator.workflows.presence import with_the_same_words
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.wording import storable

# With "z.B." and "3." whole.
_TOKEN = re.compile(r"(?:\w{1,2}\.){2,}|\d{1,2}\.(?!\d)|\w+(?:[-'’.,:]\w+)*|\S")


def mend(annotator: Annotator, id: str, components: Collection[int], idiom: str) -> bool:
    """Returns whether that changed anything."""
    project = annotator.project
    with annotator.action() as action:
        instance = project.all_instances[id]
        wanted = _with_marks(project, instance, components, idiom)
        if wanted.components != instance.components:
            _refuse_twice(project, _sibling_like(project, wanted))
            edited = original_sentence(project, id) is not None
            action.replace(id, EventKind.MEND, _shape(wanted, with_tokens=edited))
        if wanted.idiom_key != instance.idiom_key:
            action.replace(id, EventKind.IDIOM, {"idiom": wanted.idiom})
    return bool(action.events)


def mark(annotator: Annotator, beside: str, components: Collection[int], idiom: str) -> str:
    """A new instance in the text of another, and in its files. Returns the id."""
    project = annotator.project
    with annotator.action() as action:
        new = _with_marks(project, project.all_instances[beside], components, idiom)
        _refuse_twice(project, with_the_same_words(project, new))
        new = replace(new, id=digest(beside, new.idiom_key, new.tokens, new.components))
        if (present := project.annotations.get(new.id)) is None:
            rows = [
                SourceRow(new.id, row.source, row.line, None, (), finding=_by_hand(project, row))
                for row in project.rows[beside]
            ]
            project.file.add_instances([new], rows)
        elif present.standing is not Standing.WITHDRAWN:
            raise PieError(
                "These words were marked before, and then mended or rejected. Mend or restore "
                "that instance."
            )
        action.add(new.id, EventKind.ADDITION, {})
        if split := project.annotations[beside].drawn:
            action.add(new.id, EventKind.DRAW, {"split": split})
    return new.id


def misses_a_word(project: Project, words: Sequence[str], idiom: str) -> bool:
    """No fault, since idioms are played with, but worth a glance."""
    try:
        matcher = Matcher(project.language.understand(idiom), project.language)
    except IdiomError:
        return False
    return not matcher.may_hold(" ".join(words))


def lacks_rewrite(project: Project, id: str) -> bool:
    finding = project.finding(id)
    return bool(finding and finding.variant) and original_sentence(project, id) is None


def proposed_rewrite(project: Project, id: str) -> str:
    finding = project.finding(id)
    if finding and lacks_rewrite(project, id):
        return finding.draft
    return " ".join(project.all_instances[id].sentence_tokens)


def rewritten(project: Project, id: str, text: str) -> Instance:
    """The instance with this sentence, and the idiom's own words as its components."""
    instance = project.all_instances[id]
    kept, start = set(instance.sentence_tokens), instance.sentence.start
    words = [
        token
        for word in clean(storable(text)).split()
        for token in ([word] if word in kept else _TOKEN.findall(word))
    ]
    tokens = (*instance.tokens[:start], *words, *instance.tokens[instance.sentence.stop :])
    if len(tokens) > MAX_TOKENS:
        raise PieError(f"That is more than {MAX_TOKENS:,} tokens. Shorten the sentence.")
    if tokens == project.originals[id].tokens:
        raise PieError("This is still the original. Put in the idiom's own noun.")
    matcher = Matcher(project.language.understand(instance.idiom), project.language)
    match = matcher.nearest(words, [index - start for index in instance.components])
    if match is None:
        raise PieError(f"The sentence lacks a word of “{instance.idiom}”. Write it in.")
    components = tuple(start + index for index in match.components)
    return replace(
        instance, tokens=tokens, components=components, sentence=range(start, start + len(words))
    )


def approve_rewrite(annotator: Annotator, id: str, text: str) -> None:
    with annotator.action() as action:
        shape = _shape(rewritten(annotator.project, id, text), with_tokens=True)
        action.replace(id, EventKind.MEND, shape)
        if annotator.project.annotations[id].standing is Standing.REJECTED:
            action.replace(id, EventKind.REJECTION, {"on": False})


def marked(instance: Instance) -> str:
    """The sentence, with the components in square brackets."""
    words = ((index, instance.tokens[index]) for index in instance.sentence)
    return " ".join(f"[{word}]" if index in instance.components else word for index, word in words)


def original_sentence(project: Project, id: str) -> str | None:
    """Of an instance that was rewritten."""
    original = project.originals[id]
    edited = original.tokens != project.all_instances[id].tokens
    return " ".join(original.sentence_tokens) if edited else None


def _shape(instance: Instance, *, with_tokens: bool) -> dict[str, Any]:
    sentence = instance.sentence
    value = {"components": instance.components, "sentence": (sentence.start, sentence.stop)}
    return (
        value
        | {"words": instance.component_words}
        | ({"tokens": instance.tokens} if with_tokens else {})
    )


def _with_marks(
    project: Project, instance: Instance, chosen: Collection[int], idiom: str
) -> Instance:
    components, name = tuple(sorted(chosen)), checked_name(idiom)
    if not components:
        raise PieError("No word is marked. Click the idiom's words.")
    spellings = {each.key: each.name for each in known_idioms(project)}
    return replace(
        instance,
        idiom=spellings.get(name_key(name), name),
        components=components,
        sentence=_sentence(instance, components),
    )


def _sentence(instance: Instance, components: Sequence[int]) -> range:
    """A word of the context takes its sentence along."""
    old = instance.sentence
    first, last = components[0], components[-1]
    derived = target_sentence(instance.tokens, components)
    start = old.start if first in old else max(derived.start, old.stop if first >= old.stop else 0)
    limit = old.start if last < old.start else len(instance.tokens)
    return range(start, old.stop if last in old else min(derived.stop, limit))


def _refuse_twice(project: Project, other: Instance | None) -> None:
    if other:
        kind = "an" if other.id in project.instances else "a rejected"
        raise PieError(f"These words are {kind} instance of “{other.idiom}” already.")


def _sibling_like(project: Project, wanted: Instance) -> Instance | None:
    """Not just any twin, since a corpus may hold a sentence twice, and both need mending."""
    siblings = (each for each in project.known_instances() if each.source_id == wanted.source_id)
    return next((each for each in siblings if each.content_key == wanted.content_key), None)


def _by_hand(project: Project, row: SourceRow) -> Finding:
    return Finding(project.file_of(row), by_hand=True)
