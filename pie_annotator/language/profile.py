"""What the product has to know about a language."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Pipeline:
    """A spaCy pipeline, pinned to the checksum of its conda-forge package."""

    name: str
    version: str
    sha256: str


@dataclass(frozen=True)
class Language:
    code: str
    pipeline: Pipeline
    # Dependency labels in words, each to follow "the".
    relations: Mapping[str, str]
    # The label that links auxiliaries to their verbs, which the MAT relation passes over.
    passed_over: str
    word_class: Callable[[str], str]
    # The verb in an idiom's name.
    named_verb: Callable[[str], str]
