"""Hashes and keys by which things are known again. Saved files rest on them."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from pie_annotator.lazy import pieces

_HASHED_AT_ONCE = 5000


def digest(*parts: object) -> str:
    """Return a short hash, the same on every machine. Saved ids rest on it: never change it."""
    long = any(type(part) is list and len(part) > _HASHED_AT_ONCE for part in parts)
    return hashlib.sha256((_json_in_steps if long else json.dumps)(parts).encode()).hexdigest()[:16]


def _json_in_steps(parts: Sequence[object]) -> str:
    """Return what `json.dumps` does, but in pieces, because one call would hold the GIL."""

    def text(part: object) -> str:
        if not isinstance(part, list):
            return json.dumps(part)
        return f"[{', '.join(json.dumps(each)[1:-1] for each in pieces(part, _HASHED_AT_ONCE))}]"

    return f"[{', '.join(map(text, parts))}]"


@lru_cache(maxsize=4096)
def name_key(name: str) -> str:
    """Return a key for comparing names of idioms or people, ignoring case and spacing."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


def letters(tokens: Sequence[str]) -> str:
    """Return the case-folded letters and digits, which are the same under any tokenisation."""
    return re.sub(r"[\W_]+", "", "".join(tokens).casefold())
