"""Texts that a model or a project keeps. They are saved in English, and translated when shown.

A saved text is recognised by its template, so one whose template has changed stays English.
"""

import re
from functools import cache
from string import Formatter

from pie_annotator.i18n import term
from pie_annotator.i18n import tr as translate

_TEMPLATES: list[str] = []
# By a field's format.
_VALUES = {"": r".{1,200}?", ",": r"\d[\d,]{0,20}", ".1%": r"\d{1,3}\.\d%"}
# The field of this name has labels, joined by " or ".
_LABELS = "labels"


def QT_TR_NOOP(template: str) -> str:  # noqa: N802
    """Qt's `lupdate` knows this name. Call it at a module's top level."""
    _TEMPLATES.append(template)
    return template


def shown(saved: str) -> str:
    for template in _TEMPLATES:
        pattern, formats = _read(template)
        if match := pattern.fullmatch(saved):
            values = {name: _value(name, match[name], spec) for name, spec in formats.items()}
            return translate(template, **values)
    return saved


@cache
def _read(template: str) -> tuple[re.Pattern[str], dict[str, str]]:
    pattern, formats = "", {}
    for text, name, spec, _ in Formatter().parse(template):
        pattern += re.escape(text)
        if name:
            formats[name] = spec or ""
            pattern += f"(?P<{name}>{_VALUES[formats[name]]})"
    return re.compile(pattern), formats


def _value(name: str, text: str, spec: str) -> str | float:
    if spec:
        return int(text.replace(",", "")) if spec == "," else float(text[:-1]) / 100
    return "/".join(map(term, text.split(" or "))) if name == _LABELS else text
