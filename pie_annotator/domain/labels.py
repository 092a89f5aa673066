"""What an instance can be labelled as, where its label comes from, and its split and status."""

from enum import StrEnum


class Label(StrEnum):
    LITERAL = "literal"
    FIGURATIVE = "figurative"
    BOTH = "both"
    UNDECIDABLE = "undecidable"


LABELS = tuple(Label)


class Split(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


HELD_OUT = (Split.DEV, Split.TEST)


class Origin(StrEnum):
    """Where a label comes from, highest rank first."""

    ADJUDICATED = "adjudicated"
    MANUAL = "manual"
    BULK = "bulk"
    IMPORTED = "imported"
    # Nobody has looked: a dictionary's examples are taken to be figurative.
    ASSUMED = "assumed"
    # A file holds a model's prediction. That is never an instance's label.
    PREDICTED = "predicted"


# No person has given a label of these origins, so it must not pass for gold after an export.
UNCHECKED = (Origin.BULK, Origin.ASSUMED, Origin.PREDICTED)


class Standing(StrEnum):
    """The status of an instance. Only present ones are counted, trained on and exported."""

    PRESENT = "present"
    REJECTED = "rejected"
    # It was found by a variant of its idiom, and has not been rewritten yet.
    UNAPPROVED = "unapproved"
    # Adding it was undone, or its corpus was removed.
    WITHDRAWN = "withdrawn"


# A field's value is a text, yes or no, a number, or several choices or words.
Value = str | bool | float | tuple[str, ...]
