"""Which of an instance's components is the idiom's verb."""

from collections.abc import Mapping

from pie_annotator.language.profile import Component
from pie_annotator.language.relations import likeness

# A participle before its noun is tagged as an adjective: "der am Boden liegende Mann".
_VERB_ODDS = {"verb": 1.0, "adjective": 0.6, "other": 0.1}
# How like the idiom's verb a word with another tag must be; less, if both begin alike (Nimm).
_CLEAR_LIKENESS, _FAINT_LIKENESS = 0.7, 0.4


def idioms_verb(components: Mapping[int, Component], idiom: str) -> int | None:
    """Taggers err, so a component's likeness to the name's last word counts beside its tag."""
    named = idiom.rpartition(" ")[2]
    like = {
        index: max(likeness(form, named) for form in (each.word, each.lemma))
        for index, each in components.items()
    }
    # Corpora sometimes mark no verb at all.
    candidates = [
        index
        for index, each in components.items()
        if each.word_class in ("verb", "adjective")
        or like[index] >= _CLEAR_LIKENESS
        or (like[index] >= _FAINT_LIKENESS and each.word[:1].casefold() == named[:1])
    ]
    return max(
        candidates,
        key=lambda index: _VERB_ODDS.get(components[index].word_class, 0.0) + 2 * like[index],
        default=None,
    )
