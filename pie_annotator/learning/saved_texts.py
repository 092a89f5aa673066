"""Texts that a model or a project keeps, in a form that can be shown in any language.

A sentence with values is saved as a `Remark`. A fixed text is saved in English, and looked up in
the catalogue when it is shown. Earlier releases saved every sentence in English.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from pie_annotator.i18n import term
from pie_annotator.i18n import tr as translate


@dataclass(frozen=True)
class Remark:
    """A sentence as data: the name of its template, and the values that fill it."""

    kind: str
    # A list holds labels.
    values: Mapping[str, str | int | float | list[str]] = field(default_factory=dict)


def QT_TR_NOOP(text: str) -> str:  # noqa: N802
    """Mark a text for Qt's `lupdate`, which knows this name, without translating it yet."""
    return text


def shown(saved: str) -> str:
    """Translate a text that was saved in English. It stays English if the catalogue lacks it."""
    return translate(saved)


def sentence(saved: Remark | str, templates: Mapping[str, str]) -> str:
    """Return the sentence for a remark. `templates` has an English template for each kind."""
    if isinstance(saved, str):
        return shown(saved)
    values = {
        name: "/".join(map(term, value)) if isinstance(value, list) else value
        for name, value in saved.values.items()
    }
    try:
        return translate(templates[saved.kind], **values)
    except (KeyError, ValueError):
        # A later release may know more kinds, or give a kind other values.
        return saved.kind
