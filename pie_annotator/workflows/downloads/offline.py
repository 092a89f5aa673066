"""Everything that the program may download, and fetching it ahead for work without a network."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

from pie_annotator.domain import Progress
from pie_annotator.errors import DownloadError
from pie_annotator.i18n import tr
from pie_annotator.language import LANGUAGES
from pie_annotator.language.profile import Pipeline
from pie_annotator.learning.encoding.encoders import USUAL_ENCODERS, XLM_ROBERTA, EncoderSpec
from pie_annotator.workflows.downloads import fetching, hub
from pie_annotator.workflows.downloads.transfer import KILOBYTE
from pie_annotator.workflows.system.preferences import Preferences

# Each part is listed with the feature that needs it.
PARTS = {
    "encoder": tr("Predictions"),
    "parser": tr("Relations and Find"),
    "wordnet": tr("Variants in Find"),
    "vectors": tr("Training a BiLSTM"),
    "transformer": tr("Training a transformer"),
}
ESSENTIAL = ("encoder", "parser")
# These are the sizes of the transfers. They are written down, since the user sees them before any
# server is asked.
_MEGABYTES = {
    "deepset/gbert-base": 442,
    "FacebookAI/roberta-base": 500,
    "FacebookAI/xlm-roberta-base": 1125,
    "de_core_news_md": 38,
    "de_core_news_lg": 437,
    "en_core_web_md": 30,
    "en_core_web_lg": 310,
    "odenet:1.4": 3,
    "oewn:2024": 13,
}


class State(StrEnum):
    MISSING = "missing"
    DAMAGED = "damaged"
    PRESENT = "present"
    # The user has named a copy of their own.
    LOCAL = "local"


@dataclass(frozen=True)
class Download:
    part: str
    # A download that serves every language has None here.
    language: str | None
    name: str
    state: State
    # This checks every byte that is there, and fetches what is not right.
    fetch: Callable[[Progress], Path]

    @property
    def size(self) -> int:
        return _MEGABYTES[self.name] * 10**6

    @property
    def lacking(self) -> bool:
        return self.state in (State.MISSING, State.DAMAGED)


def all_downloads(preferences: Preferences) -> list[Download]:
    """List all downloads with their states.

    This may read them, so keep it off the window's thread.
    """
    own = [each for code in LANGUAGES for each in _of_language(code, preferences)]
    return [*own, _encoder("transformer", None, XLM_ROBERTA)]


def _of_language(code: str, preferences: Preferences) -> Iterator[Download]:
    language, copy = LANGUAGES[code], partial(preferences.local_copy, language=code)
    yield _encoder("encoder", code, USUAL_ENCODERS[code], copy("encoder"))
    yield _pipeline("parser", code, language.pipeline, copy("parser"))
    state = _state(fetching.wordnet_place(language.wordnet))
    fetch = partial(fetching.wordnet_file, language.wordnet, thorough=True)
    yield Download("wordnet", code, language.wordnet, state, fetch)
    yield _pipeline("vectors", code, language.vectors)


def _encoder(part: str, language: str | None, spec: EncoderSpec, local: str = "") -> Download:
    if local:
        check = partial(fetching.usual_encoder_folder, spec, local)
        return Download(part, language, spec.name, State.LOCAL, check)
    if not hub.lacking(spec):
        state = State.PRESENT
    else:
        state = State.DAMAGED if (hub.folder(spec) / spec.files[-1]).exists() else State.MISSING
    fetch = partial(fetching.encoder_folder, spec, thorough=True)
    return Download(part, language, spec.name, state, fetch)


def _pipeline(part: str, language: str, pipeline: Pipeline, local: str = "") -> Download:
    state = State.LOCAL if local else _state(fetching.pipeline_place(pipeline))
    fetch = partial(fetching.parser_folder, pipeline, local, thorough=True)
    return Download(part, language, pipeline.name, state, fetch)


def _state(place: Path) -> State:
    if fetching.is_whole(place):
        return State.PRESENT
    return State.DAMAGED if place.exists() else State.MISSING


def bytes_to_fetch(wanted: Sequence[Download]) -> int:
    return sum(each.size for each in wanted if each.lacking)


def fetch_all(wanted: Sequence[Download], progress: Progress) -> dict[str, str]:
    """Fetch all with one progress count, go on after a failure, and return the problems by name."""
    problems, total = {}, bytes_to_fetch(wanted) // KILOBYTE

    def report(before: int, size: int, stage: str, done: int = 0, _total: int = 0) -> None:
        progress(stage, before + min(done, size), total)

    for number, each in enumerate(wanted):
        before, size = bytes_to_fetch(wanted[:number]), bytes_to_fetch([each])
        part = partial(report, before // KILOBYTE, size // KILOBYTE)
        part(tr("Checking {name}", name=each.name))
        try:
            each.fetch(part)
        except DownloadError as error:
            problems[each.name] = str(error)
    return problems
