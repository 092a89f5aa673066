"""The weights of a `quick` model by name. Saved models rest on these."""

from pie_annotator.domain import LABELS
from pie_annotator.learning.encoders import COMPONENT_SIZE, SUMMARY_SIZE, WORD_SIZE

_HIDDEN = 128
_ATTENTION = 64

# Outputs and inputs.
LAYERS = {
    "summary.hidden": (_HIDDEN, SUMMARY_SIZE),
    "summary.output": (len(LABELS), _HIDDEN),
    "words.query": (_ATTENTION, COMPONENT_SIZE),
    "words.key": (_ATTENTION, WORD_SIZE),
    "words.score": (1, _ATTENTION),
    "words.hidden": (_HIDDEN, WORD_SIZE),
    "words.output": (len(LABELS), _HIDDEN),
}
SHAPES: dict[str, tuple[int, ...]] = {
    **{f"{layer}.weight": shape for layer, shape in LAYERS.items()},
    **{f"{layer}.bias": shape[:1] for layer, shape in LAYERS.items()},
    # The mean and the scale of each input.
    "standard.summary": (2, SUMMARY_SIZE),
    "standard.words": (2, WORD_SIZE),
}
