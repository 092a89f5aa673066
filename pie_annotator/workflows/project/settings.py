"""A project's own settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any

from msgspec import Meta

from pie_annotator.language import LANGUAGES
from pie_annotator.language.profile import Language

_Count = Annotated[int, Meta(ge=0, lt=2**31)]
_Share = Annotated[float, Meta(ge=0, le=1)]


@dataclass(frozen=True)
class Assignment:
    """What makes a project a file that was handed out."""

    # Labels are saved under this name, whoever's computer it is.
    annotator: str
    # It never shows a prediction.
    blind: bool
    # A model picked the instances, so their labels are no fair sample.
    selected: bool = False
    # By instance, the ids of the labels that they gave in earlier rounds. A new one replaces them.
    earlier: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Settings:
    """Choices that travel with the project."""

    language: str = "de"
    # None until someone edits the built-in text.
    guidelines: str | None = None
    required_judgements: Annotated[int, Meta(ge=1, lt=2**31)] = 1
    # Label changes between automatic runs; 0 switches them off.
    retrain_after: _Count = 25
    use_starter: bool = True
    seed: _Count = 0
    blind_mode: bool = False
    # Of the instances without a label.
    blind_share: _Share = 0.1
    bulk_precision: Annotated[float, Meta(gt=0, lt=1)] = 0.99
    label_changes_when_trained: int = 0
    # The number of the model in use, with 0 for the starter. No automatic run replaces one that
    # the user chose.
    model: _Count = 0
    model_chosen: bool = False
    # These only ever grow: for the next number, and for a run to tell that it has been overruled.
    models_added: _Count = 0
    model_choices: _Count = 0
    # By paper, what its experiments gave the last time.
    findings: Mapping[str, Any] = field(default_factory=dict)
    # The user's own rewrites for the pronoun ablation, by instance and MAT.
    pronoun_edits: Mapping[str, str] = field(default_factory=dict)
    # Random, and shared by a project, its copies and the files that it hands out.
    lineage: str = ""
    assignment: Assignment | None = None
    # Random in a file that was handed out, which thus has backups of its own.
    handout: str = ""
    # Start and stop of each run of events that came from another file, and is not to be undone.
    received: tuple[tuple[_Count, _Count], ...] = ()
    # The ids of blind labels that overrule an imported one, as they did in project format 5.
    overruling: frozenset[str] = frozenset()
    # Whether models also read texts that seem to be in another language, as a dialect may.
    any_language: bool = False
    # By corpus, its licence and whom to credit.
    licences: Mapping[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            raise ValueError("the language is unknown")

    @property
    def counting(self) -> tuple[int, frozenset[str]]:
        """The settings on which an instance's final label depends."""
        return self.required_judgements, self.overruling

    @property
    def without_model(self) -> bool:
        return bool(self.assignment and self.assignment.blind)

    @property
    def profile(self) -> Language:
        return LANGUAGES[self.language]
