"""A project's own settings."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from pie_annotator.language import LANGUAGES
from pie_annotator.language.profile import Language

LANGUAGE_CODES = tuple(LANGUAGES)


@dataclass(frozen=True)
class Settings:
    """Choices that travel with the project."""

    language: str = "de"
    # None until someone edits the built-in text.
    guidelines: str | None = None
    required_judgements: int = 1
    # Label changes between automatic runs; 0 switches them off.
    retrain_after: int = 25
    use_starter: bool = True
    seed: int = 0
    blind_mode: bool = False
    # Of the instances without a label.
    blind_share: float = 0.1
    bulk_precision: float = 0.99
    label_changes_when_trained: int = 0
    # The number of the model in use, with 0 for the starter. No automatic run replaces one that
    # the user chose.
    model: int = 0
    model_chosen: bool = False
    # These only ever grow: for the next number, and for a run to tell that it has been overruled.
    models_added: int = 0
    model_choices: int = 0
    # By paper, what its experiments gave the last time.
    findings: Mapping[str, Any] = field(default_factory=dict)
    # The user's own rewrites for the pronoun ablation, by instance and MAT.
    pronoun_edits: Mapping[str, str] = field(default_factory=dict)

    @property
    def profile(self) -> Language:
        return LANGUAGES[self.language]
