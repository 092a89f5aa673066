"""Names languages, and tells which of them texts are in.

The library often takes a short sentence for a close language. So a corpus's languages are settled
first, and each sentence then gets the likeliest of them, given the others of its idiom.
"""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any

from pie_annotator.domain import Progress, no_progress
from pie_annotator.i18n import tr
from pie_annotator.spacing import is_unspaced
from pie_annotator.spelling import without_optional_marks

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    # This has a row for each sentence, and a column for each of the library's languages.
    _Chances = NDArray[np.float32]

# These are ISO 639's codes for no language, and for several or unknown ones.
_NO_LANGUAGE = ("zxx", "mul", "und", "mis", "root")
# The library's Norwegian is Bokmål, which spaCy calls nb.
_SPELLINGS = {"no": "nb"}
_CODE = re.compile(r"([a-z]{2,3})(?:[-_][a-z0-9]{2,8})*")
_SURE, _LIKELY = 0.8, 0.6
# A further language is present if one sentence is `_DECISIVE` times as likely in it as in the
# others, or if `_FEWEST` sentences and `_LEAST_SHARE` of all are `_AGAINST` times as likely.
_DECISIVE, _AGAINST = 1000, 100
_FEWEST, _LEAST_SHARE = 2, 0.01
# The expected language stands if it has this share of the best one's probability, as Bosnian has
# in a Croatian text.
_AS_GOOD = 0.25
# Croatian, Bosnian and Serbian are this many, and share at least this probability.
_SIBLINGS, _TORN = 3, 0.9
_SAMPLE, _ROUNDS = 200, 3


def language_names() -> dict[str, str]:
    """Return the languages' names in the window's language, by their ISO 639 codes."""
    return _standard_names_in(tr("en", "the ISO 639 code of this translation"))


def language_name(code: str) -> str:
    """Return a language's name, or its code if it has none."""
    return language_names().get(_standard(code), code)


def language_code(text: str) -> str:
    """Return the code that "it", "ITA", "it-CH", "Italian" or "Italienisch" means, or ""."""
    text = text.strip().casefold()
    if code := _CODE.fullmatch(text):
        return _standard(code[1])
    names = (*_names_in("en").items(), *_names_in("de").items())
    return next((_standard(code) for code, name in names if name.casefold() == text), "")


@cache
def _names_in(language: str) -> dict[str, str]:
    from babel import Locale

    return {code: name for code, name in Locale(language).languages.items() if code.isalpha()}


@cache
def _standard_names_in(language: str) -> dict[str, str]:
    return {code: name for code, name in _names_in(language).items() if _standard(code) == code}


def _standard(code: str) -> str:
    """Return the two-letter code for a language that has one, and "" for what is no language."""
    from babel.core import get_global

    # A variety that has a name of its own keeps its code.
    if (
        code not in _names_in("en")
        and len(alias := get_global("language_aliases").get(code, "")) == 2
    ):
        code = alias
    return "" if code in _NO_LANGUAGE else _SPELLINGS.get(code, code)


def can_be_recognised(code: str) -> bool:
    return code in _codes()


def commonest(languages: Iterable[str]) -> str:
    """Return the commonest code, or "" if there is none."""
    sizes = Counter(filter(None, languages))
    return max(sizes, key=sizes.__getitem__, default="")


def main_language(sentences: Sequence[str], expected: str = "") -> str:
    """Return the code of most of a corpus, going by a sample, or "" if the text does not tell."""
    return commonest(languages_of(_sample(sentences), expected=expected))


def languages_of(
    sentences: Sequence[str],
    progress: Progress = no_progress,
    *,
    idioms: Sequence[str] = (),
    expected: str = "",
) -> list[str]:
    """Return each sentence's language, or "" where not even the corpus's can be told.

    `idioms` has each sentence's idiom. `expected` wins over a language that is hard to tell from
    it.
    """
    if not sentences:
        return []
    chances = _chances(sentences, progress)
    parts = _assigned(chances[:, _languages_present(chances)], idioms or sentences)
    names = {}
    for part in set(parts.tolist()):
        (rows,) = (parts == part).nonzero()
        names[part] = _name_of([sentences[row] for row in rows], chances[rows], expected)
    usual = commonest(names[part] for part in parts.tolist())
    return [names[part] or usual for part in parts.tolist()]


def _chances(sentences: Sequence[str], progress: Progress = no_progress) -> "_Chances":
    import numpy as np

    chances = np.empty((len(sentences), len(_codes())), np.float32)
    for row, sentence in enumerate(sentences):
        if row % _SAMPLE == 0:
            progress(tr("Recognising the language"), row, len(sentences))
        chances[row] = _chances_of(sentence)
    return chances


# A file's sample is recognised before the whole of it, and a preview reads it at each change.
@lru_cache(maxsize=5 * _SAMPLE)
def _chances_of(sentence: str) -> list[float]:
    identifier = _identifier()
    # The library takes any Hebrew with vowel signs for the Bible's.
    ranks = dict(identifier.rank(without_optional_marks(sentence)))
    return [ranks[label] for label in identifier.labels]


def _languages_present(chances: "_Chances") -> list[int]:
    """Return the columns of the corpus's languages, beginning with the commonest."""
    best, top = chances.argmax(1), chances.max(1)
    first, *others = (e for e, _ in Counter(best[(-top).argsort()].tolist()).most_common())
    columns, enough = [first], max(_FEWEST, _LEAST_SHARE * len(best))
    for column in (each for each in others if _codes()[each]):
        own, known = top[best == column], chances[best == column][:, columns].max(1)
        decisive = (own > _SURE) & (own > _DECISIVE * known)
        against = (own > _LIKELY) & (own > _AGAINST * known)
        if decisive.any() or against.sum() >= enough:
            columns.append(column)
    return columns


def _assigned(chances: "_Chances", idioms: Sequence[str]) -> "NDArray[Any]":
    """Give each sentence a column, weighing its own words against its idiom's other sentences."""
    import numpy as np

    numbers = {idiom: number for number, idiom in enumerate(dict.fromkeys(idioms))}
    groups = np.array([numbers[idiom] for idiom in idioms])
    beliefs = own = chances.astype(float) + np.finfo(np.float32).tiny
    for _ in range(_ROUNDS):
        beliefs = beliefs / beliefs.sum(1, keepdims=True)
        totals = np.zeros((len(numbers), own.shape[1]))
        np.add.at(totals, groups, beliefs)
        beliefs = own * (totals[groups] - beliefs + beliefs.mean(0).clip(_LEAST_SHARE))
    parts: NDArray[Any] = beliefs.argmax(1)
    return parts


def _name_of(sentences: Sequence[str], chances: "_Chances", expected: str) -> str:
    """Name the language of these sentences by their words together, which say more than each."""
    # Numbers and repeated words are left out, because they only make the library less sure.
    words = dict.fromkeys(" ".join(_sample(sentences)).split())
    text = " ".join(e for e in words if is_unspaced(e) or not any(map(str.isdigit, e)))
    (together,), means = _chances([text]), chances.mean(0)
    best = together.argmax()
    # A text that is torn between close languages is in one of them, and not in an unknown one.
    if together[best] <= _LIKELY and sum(sorted(together)[-_SIBLINGS:]) <= _TORN:
        return ""
    is_rival = expected and can_be_recognised(expected)
    if is_rival and means[_codes().index(expected)] >= _AS_GOOD * means[best]:
        return expected
    return _codes()[int(best)]


def _sample(sentences: Sequence[str]) -> Sequence[str]:
    return sentences[:: len(sentences) // _SAMPLE + 1]


@cache
def _codes() -> list[str]:
    """Return the code for each of the library's labels, with "" for no language."""
    return list(map(_standard, _identifier().labels))


@cache
def _identifier() -> Any:
    # It is imported here because it takes half a second to load, and only an import needs it.
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
