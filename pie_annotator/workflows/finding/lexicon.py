"""The lexicon's idioms for a search, under the names that a project has for them."""

from collections.abc import Iterable, Sequence

from pie_annotator.domain import Idiom
from pie_annotator.errors import PieError
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Language
from pie_annotator.workflows.lexicon.entries import Entry, entries, entry_for


def lexicon_idioms(language: Language, known: Iterable[Idiom] = ()) -> list[Idiom]:
    """Return all idioms of the language's lexicon, for `Search.lexicon`.

    One that is among the `known` keeps that name, so that a project gets no idiom twice.
    """
    if not (listed := entries(language.code)):
        raise PieError(
            tr(
                "There is no lexicon for {language}. Give the idioms yourself.",
                language=language.name,
            )
        )
    own = _by_entry(language, known)
    return [own.get(entry, entry.idiom) for entry in listed]


def under_known_names(
    language: Language, idioms: Iterable[Idiom], known: Sequence[Idiom]
) -> list[Idiom]:
    """Rename each idiom that is a known one in other words, such as with its placeholder."""
    own, keys = _by_entry(language, known), {each.key for each in known}

    def named(idiom: Idiom) -> Idiom:
        entry = None if idiom.key in keys else entry_for(language.code, idiom.name)
        return Idiom(own[entry].name, idiom.gloss) if entry in own else idiom

    return list(map(named, idioms))


def _by_entry(language: Language, idioms: Iterable[Idiom]) -> dict[Entry | None, Idiom]:
    found: dict[Entry | None, Idiom] = {}
    for idiom in idioms:
        if entry := entry_for(language.code, idiom.name):
            found.setdefault(entry, idiom)
    return found
