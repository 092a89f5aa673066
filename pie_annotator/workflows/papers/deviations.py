"""How a run of a paper's experiments differs from the paper, in the data and the settings."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from pie_annotator.domain import HELD_OUT, Instance, Label, Split
from pie_annotator.language.profile import Language
from pie_annotator.learning.kinds import KINDS
from pie_annotator.learning.saved_texts import QT_TR_NOOP
from pie_annotator.workflows.downloads.pretrained import SUPPLIED
from pie_annotator.workflows.models.training_set import Labelled
from pie_annotator.workflows.papers.presets import Paper

Sets = Mapping[Split, Labelled]

LEAKING = QT_TR_NOOP(
    "Training leaves out sentences that are in dev or test too: up to {n:,} a run."
)
# The settings that can be chosen.
CHOSEN = {
    "vectors": QT_TR_NOOP("{kind} has vectors {value}, as you chose."),
    "encoder": QT_TR_NOOP("{kind} has encoder {value}, as you chose."),
    "epochs": QT_TR_NOOP("{kind} has epochs {value}, as you chose."),
}
# By whether there are dev and test.
_SIZES = {
    (True, True): QT_TR_NOOP(
        "Your corpus gives {train:,} train, {dev:,} dev, {test:,} test. The paper's has {n:,} "
        "instances."
    ),
    (True, False): QT_TR_NOOP(
        "Your corpus gives {train:,} train, {dev:,} dev. The paper's has {n:,} instances."
    ),
    (False, True): QT_TR_NOOP(
        "Your corpus gives {train:,} train, {test:,} test. The paper's has {n:,} instances."
    ),
}
_BROKEN = QT_TR_NOOP("Left out, as the tokens are another sentence than the text: {n:,}.")
_NO_EXTRA = QT_TR_NOOP("The runs with extra data are missing, as no corpus was chosen for that.")
_EXTRA = QT_TR_NOOP(
    "Your extra data has {literal:,} literal and {other:,} other labels. The paper's has "
    "{their_literal:,} and {their_other:,}."
)
_NO_REPEAT = QT_TR_NOOP("A run that would repeat another is left out.")
_ONE_OF_A_NEW_IDIOM = QT_TR_NOOP(
    "The extra data has {n:,} {labels} instance of “{idiom}”, which train lacks. A run that learns "
    "from it counts this idiom as seen, and has fewer unseen ones."
)
_MANY_OF_A_NEW_IDIOM = QT_TR_NOOP(
    "The extra data has {n:,} {labels} instances of “{idiom}”, which train lacks. A run that "
    "learns from it counts this idiom as seen, and has fewer unseen ones."
)
_USUAL_VECTORS = QT_TR_NOOP(
    "The vectors are the fastText ones of {pipeline}, which has no subwords: an unknown word takes "
    "the vector of its longest known ending, or zeros. The authors use fastText's own cc.de.300."
)


def in_data(
    paper: Paper, sets: Sets, instances: Sequence[Instance], extra: Labelled
) -> Iterator[str]:
    sizes = {str(split): len(each) for split, each in sets.items()}
    yield _SIZES[bool(sets[Split.DEV]), bool(sets[Split.TEST])].format(n=paper.instances, **sizes)
    if broken := sum(each.stated_text is not None for each in instances):
        yield _BROKEN.format(n=broken)
    if not paper.extra_data:
        return
    if not extra:
        yield _NO_EXTRA
        return
    literal, theirs = sum(label is Label.LITERAL for _, label in extra), paper.extra_data
    yield _EXTRA.format(
        literal=literal, other=len(extra) - literal, their_literal=theirs[0], their_other=theirs[1]
    )
    if literal in (0, len(extra)):
        yield _NO_REPEAT
    trained = {each.idiom_key for each, _ in sets[Split.TRAIN]}
    unseen = {each.idiom_key for split in HELD_OUT for each, _ in sets[split]} - trained
    for idiom in sorted({each.idiom for each, _ in extra if each.idiom_key in unseen}):
        labels = [label for each, label in extra if each.idiom == idiom]
        template = _ONE_OF_A_NEW_IDIOM if len(labels) == 1 else _MANY_OF_A_NEW_IDIOM
        yield template.format(n=len(labels), labels=" or ".join(sorted(set(labels))), idiom=idiom)


def in_settings(language: Language, kind: str, chosen: Mapping[str, Any]) -> Iterator[str]:
    for name, value in chosen.items():
        shown = Path(value).name if name in SUPPLIED and Path(value).is_absolute() else value
        yield CHOSEN[name].format(kind=kind, value=shown)
    if "vectors" in KINDS[kind].defaults and "vectors" not in chosen:
        yield _USUAL_VECTORS.format(pipeline=language.vectors.name)
