"""What an import goes by: the user's choices, and the project that it is for."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

from pie_annotator.domain import Filing, KnownFile, Split
from pie_annotator.formats import FORMATS
from pie_annotator.formats.read_options import Choices
from pie_annotator.scheme import Scheme
from pie_annotator.store.index.reading import all_ids
from pie_annotator.workflows.importing.known_tokens import KnownTokens
from pie_annotator.workflows.project.contents import Contents
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings

# Commands and the window take this from here, since they may not import from `formats`.
__all__ = ["Choices"]

FORMAT_TITLES = {name: known.title for name, known in FORMATS.items()}
WRITTEN_TITLES = {name: known.title for name, known in FORMATS.items() if known.write}


@dataclass(frozen=True)
class ImportOptions:
    """The user's choices for an import. An option that is None is worked out from each file."""

    format: str | None = None
    corpus: str | None = None
    split: Split | None = None
    encoding: str | None = None
    language: str | None = None
    choices: Choices = field(default_factory=Choices)
    # This names the person who has filled in a returned table.
    annotator: str | None = None
    skip_bad_rows: bool = False
    # A person has checked the labels, so they count even if they came from a model.
    checked: bool = False
    # The project's models are to read texts that seem to be in another language too.
    any_language: bool = False
    # A file that seems to be a later version of a source is to be added beside that.
    as_new: bool = False
    # Rows in other languages than this are left out.
    only_language: str | None = None

    @property
    def chosen_language(self) -> str | None:
        return self.language or self.only_language


@dataclass(frozen=True)
class Target:
    """What reading needs to know of the project. By default, that is a new one."""

    language: str = Settings.language
    instances: frozenset[str] = frozenset()
    sources: frozenset[str] = frozenset()
    annotators: frozenset[str] = frozenset()
    # These are its exports that held labels which no person gave.
    exports: Sequence[KnownFile] = ()
    any_language: bool = False
    source_names: frozenset[str] = frozenset()
    # This is a snapshot.
    project: Contents | None = None

    @property
    def scheme(self) -> Scheme:
        return self.project.scheme if self.project else Scheme()

    @cached_property
    def known_tokens(self) -> KnownTokens | None:
        return KnownTokens(self.project) if self.project else None

    @classmethod
    def of(cls, project: Project) -> Self:
        in_use = (e.content for e in project.sources.values() if e.filing is Filing.IN_USE)
        parts = frozenset(all_ids(project.index)), frozenset(in_use)
        settings, exports = project.settings, project.file.files_with_model_labels()
        names = frozenset(source.name for source in project.sources.values())
        return cls(
            settings.language,
            *parts,
            project.annotators,
            exports,
            settings.any_language,
            names,
            project.snapshot(),
        )
