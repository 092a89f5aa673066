"""The forms of English words."""

import re
import unicodedata
from collections import defaultdict
from functools import cache

from simplemma.strategies import DefaultDictionaryFactory

from pie_annotator.language.english.small_words import UNINFLECTED
from pie_annotator.language.patterns import Word

_NEGATION = re.compile(r"n't\b|(?<=\bcan)not\b")
# These words have other forms in contractions: 's, 'd, ca n't.
_CONTRACTED = {
    "be": ("s", "re", "m"),
    "is": ("s",),
    "are": ("re",),
    "have": ("ve", "d"),
    "can": ("ca", "could"),
    "will": ("wo", "ll", "would"),
    "not": ("never", "no"),
}


def fold(text: str) -> str:
    """Normalise case and apostrophes, and write a contracted negation as " not"."""
    letters = unicodedata.normalize("NFC", text).casefold().replace("’", "'")
    return _NEGATION.sub(" not", letters)


@cache
def _forms_by_lemma() -> dict[str, set[str]]:
    forms = defaultdict(set)
    for form, lemma in DefaultDictionaryFactory().get_dictionary("en").items():
        if form.isalpha():
            forms[lemma.lower()].add(form.lower())
    return dict(forms)


def may_be_verb(word: str) -> bool:
    forms = _forms_by_lemma().get(word, ())
    return word not in UNINFLECTED and any(f.endswith("ing") and f != word for f in forms)


def word(written: str) -> Word:
    """Return the word with all its forms. A plural's singular is doubtful: “spill the bean”."""
    forms = {written, *_CONTRACTED.get(written, ())}
    if written in UNINFLECTED:
        return Word(written, frozenset(forms))
    # The dictionary gives each form to one lemma only, so "building" is no form of "build".
    stem = written.removesuffix("e")
    forms |= {f"{written}s", f"{written}es", f"{stem}ed", f"{stem}ing"}
    forms |= {f"{written}{written[-1]}{ending}" for ending in ("ed", "ing")}
    forms |= _forms_by_lemma().get(written, set()) | set(_SHARED_FORMS.get(written, "").split())
    plural = written.endswith("s") and not written.endswith("ss")
    singulars = frozenset([written[:-1]] if plural else ())
    return Word(written, frozenset(forms) | singulars, singulars)


# These irregular forms are words of their own too, such as "saw" and "left".
_SHARED_FORMS = {
    "bear": "bore born borne",
    "bind": "bound",
    "bite": "bit",
    "break": "broke broken",
    "fall": "fell",
    "feel": "felt",
    "find": "found",
    "grind": "ground",
    "leave": "left",
    "lie": "lay lain",
    "light": "lit",
    "rise": "rose",
    "see": "saw",
    "shoot": "shot",
    "steal": "stole",
    "think": "thought",
    "wind": "wound",
}
