"""Texts and numbers for people, in the window's language. Commands speak English.

The window chooses its language before it imports anything that has texts, so `tr` may stand at
a module's top level. Qt's `lupdate` finds a `tr` whose text is a plain literal.
"""

from collections.abc import Callable
from functools import cache
from string import Formatter

_DECIMAL_COMMA = str.maketrans(",.", ".,")


class _Speech(Formatter):
    translate: Callable[[str, str], str | None] | None = None
    decimal_comma = False

    def format_field(self, value: object, format_spec: str) -> str:
        text = format(value, format_spec)
        swapped = self.decimal_comma and isinstance(value, int | float)
        return text.translate(_DECIMAL_COMMA) if swapped else text


_speech = _Speech()


def speak(translate: Callable[[str, str], str | None], *, decimal_comma: bool) -> None:
    """`translate` gets a text and its sense, and may answer with nothing."""
    _speech.translate, _speech.decimal_comma = translate, decimal_comma
    term.cache_clear()


def tr(text: str, sense: str = "", /, **values: object) -> str:
    """`sense` tells apart what is one word only in English. `values` fill the braces."""
    translated = (_speech.translate and _speech.translate(text, sense)) or text
    return _speech.format(translated, **values) if values else translated


def plural(n: int, one: str, many: str, /, **values: object) -> str:
    """Both texts come from `tr` with their braces unfilled, and `{n}` is the number."""
    return _speech.format(one if n == 1 else many, n=number(n), **values)


def count(n: int, one: str, many: str) -> str:
    return f"{number(n)} {one if n == 1 else many}"


def number(value: float, spec: str = ",") -> str:
    return _speech.format_field(value, spec)


@cache
def term(value: str) -> str:
    """A label, a split or an origin, whose value is English in every file."""
    return {
        "literal": tr("literal"),
        "figurative": tr("figurative"),
        "both": tr("both"),
        "undecidable": tr("undecidable"),
        "unlabelled": tr("unlabelled"),
        "conflict": tr("conflict"),
        "train": tr("train", "split"),
        "dev": tr("dev", "split"),
        "test": tr("test", "split"),
        "adjudicated": tr("adjudicated"),
        "manual": tr("manual"),
        "bulk": tr("bulk"),
        "imported": tr("imported"),
        "assumed": tr("assumed"),
    }.get(value, str(value))


def figure(score: float | None) -> str:
    return tr("undefined") if score is None else number(score, ".3f")


def duration(seconds: float) -> str:
    if seconds < 90:
        return f"{max(1, round(seconds))} s"
    return f"{round(seconds / 60)} min" if seconds < 5400 else f"{number(seconds / 3600, '.1f')} h"


def storable(name: str) -> str:
    """File names and arguments from other systems may not be Unicode."""
    return name.encode(errors="replace").decode()
