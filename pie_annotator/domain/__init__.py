"""The project's core concepts as frozen data, shared by every layer.

Types that a project has in great numbers are named tuples, which are quicker to make.
"""

from pie_annotator.domain.annotations import (
    EDITS,
    NO_INSTANCE,
    PROJECT_WIDE,
    RECEIVED,
    STEPS,
    Annotation,
    Event,
    EventKind,
    FieldAnswer,
    Handout,
    Judgement,
)
from pie_annotator.domain.evidence import Arc, Mat, Parse, Prediction, Relation
from pie_annotator.domain.instances import MASK, TELLING_LETTERS, Idiom, Instance
from pie_annotator.domain.keys import digest, letters, name_key
from pie_annotator.domain.labels import (
    HELD_OUT,
    LABELS,
    UNCHECKED,
    Label,
    Origin,
    Split,
    Standing,
    Value,
)
from pie_annotator.domain.models import Curve, Model, ModelCard, Tuning
from pie_annotator.domain.progress import Progress, no_progress
from pie_annotator.domain.sources import (
    FOUND,
    HANDED,
    Filing,
    KnownFile,
    MatchOrigin,
    Metadata,
    Source,
    SourceRow,
    Written,
    metadata_of,
)

__all__ = [
    "EDITS",
    "FOUND",
    "HANDED",
    "HELD_OUT",
    "LABELS",
    "MASK",
    "NO_INSTANCE",
    "PROJECT_WIDE",
    "RECEIVED",
    "STEPS",
    "TELLING_LETTERS",
    "UNCHECKED",
    "Annotation",
    "Arc",
    "Curve",
    "Event",
    "EventKind",
    "FieldAnswer",
    "Filing",
    "Handout",
    "Idiom",
    "Instance",
    "Judgement",
    "KnownFile",
    "Label",
    "Mat",
    "MatchOrigin",
    "Metadata",
    "Model",
    "ModelCard",
    "Origin",
    "Parse",
    "Prediction",
    "Progress",
    "Relation",
    "Source",
    "SourceRow",
    "Split",
    "Standing",
    "Tuning",
    "Value",
    "Written",
    "digest",
    "letters",
    "metadata_of",
    "name_key",
    "no_progress",
]
