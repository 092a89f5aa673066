"""Finds the idiom's verb among an instance's components."""

from collections.abc import Collection, Mapping, Sequence

from pie_annotator.language.german.inflection import is_infinitive
from pie_annotator.language.profile import Component
from pie_annotator.language.relations import likeness

# A participle before its noun is tagged as an adjective: "der am Boden liegende Mann".
_VERB_ODDS = {"verb": 1.0, "adjective": 0.6, "other": 0.1}
# A word with another tag must be this like the idiom's verb; less if both begin alike (Nimm).
_CLEAR_LIKENESS, _FAINT_LIKENESS = 0.7, 0.4


def idioms_verb(components: Mapping[int, Component], idiom: str) -> int | None:
    """Return the index of the verb, or None if the idiom has none or the corpus marks none.

    Taggers err, so where the name ends in a verb, a component's likeness to it counts too.
    """
    name = idiom.split() or [""]
    last = name[-1].casefold()
    like = {
        index: max(likeness(form, last) for form in (each.word, each.lemma))
        for index, each in components.items()
    }
    nouns, ends_in_verb = _nouns(name), _ends_in_verb(name, components.values())

    def may_be_verb(index: int) -> bool:
        word, _, word_class = components[index]
        if word_class == "verb":
            return word not in nouns
        return ends_in_verb and (
            word_class == "adjective"
            or like[index] >= _CLEAR_LIKENESS
            or (like[index] >= _FAINT_LIKENESS and word[:1].casefold() == last[:1])
        )

    return max(
        filter(may_be_verb, components),
        key=lambda index: _VERB_ODDS.get(components[index].word_class, 0.0) + 2 * like[index],
        default=None,
    )


def _has_both_cases(name: Sequence[str]) -> bool:
    """Tell whether some words have a capital and some do not. Only then do capitals mark nouns."""
    return len({word[:1].isupper() for word in name}) > 1


def _nouns(name: Sequence[str]) -> set[str]:
    """Return the name's words that have a capital. The first may have it from the line's start."""
    return {word for word in name[1:] if word[0].isupper()} if _has_both_cases(name) else set()


def _ends_in_verb(name: Sequence[str], components: Collection[Component]) -> bool:
    """Tell an infinitive from a word that looks like one: ganz unten, auf leisen sohlen."""
    last = name[-1].casefold()
    if not is_infinitive(last) or name[-1] in _nouns(name) or name[-2:-1] == ["und"]:
        return False
    if any(each.word.casefold() == last and each.word_class == "other" for each in components):
        return False
    tagged_nouns = [each.word for each in components if each.word_class == "noun"]
    return _has_both_cases(name) or tagged_nouns != [last.capitalize()]
