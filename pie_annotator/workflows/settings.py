"""A project's own settings."""

from dataclasses import dataclass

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

    @property
    def profile(self) -> Language:
        return LANGUAGES[self.language]
