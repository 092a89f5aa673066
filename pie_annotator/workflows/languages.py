"""A project's language, and whether a corpus is in it."""

from collections.abc import Iterable, Sequence

from pie_annotator.domain import Instance
from pie_annotator.errors import PieError
from pie_annotator.language import LANGUAGES
from pie_annotator.wording import tr
from pie_annotator.workflows.models import STARTER
from pie_annotator.workflows.project import Project

LANGUAGE_NAMES = {code: language.name for code, language in LANGUAGES.items()}
# A language that has no profile.
OTHER = "other"

_INSTANCES_READ = 300
_FEWEST_SIGNS, _LEAD = 4, 4
_FEWEST_WORDS, _LEAST_SHARE = 150, 0.03


def plain_language(instances: Sequence[Instance]) -> str | None:
    """None where the text leaves any doubt."""
    sample = instances[:: len(instances) // _INSTANCES_READ + 1]
    words = [word.casefold() for each in sample for word in each.tokens if word.isalpha()]
    (most, code), (fewer, _), *_ = sorted(
        ((_count(words, each.commonest_words), code) for code, each in LANGUAGES.items()),
        reverse=True,
    )
    if len(set(words)) >= _FEWEST_WORDS and most < _LEAST_SHARE * len(words):
        return OTHER
    return code if most >= _FEWEST_SIGNS and most >= _LEAD * fewer else None


def _count(words: Iterable[str], among: frozenset[str]) -> int:
    return sum(word in among for word in words)


def language_warning(name: str, found: str, language: str) -> str:
    own = LANGUAGE_NAMES[language]
    if found == OTHER:
        return tr(
            "{file} does not seem to be {own}, so predictions and parses will be poor.",
            file=name,
            own=own,
        )
    return tr(
        "{file} seems to be {found}, but the project's language is {own}, so predictions and "
        "parses will be poor. Give it a project of its own, or change the language (in the "
        "settings, or by importing with --language {code}).",
        file=name,
        found=LANGUAGE_NAMES[found],
        own=own,
        code=found,
    )


def language_settings(project: Project, code: str) -> dict[str, object]:
    """What has to change for that language. The other one's models stay, out of use."""
    if code == project.settings.language:
        return {}
    return {
        "language": code,
        "model": STARTER,
        "model_chosen": False,
        "model_choices": project.settings.model_choices + 1,
        "label_changes_when_trained": 0,
    }


def check_may_change(project: Project, code: str) -> None:
    """An import must not turn a project that has work in one language into another's."""
    old = project.settings.language
    if code != old and plain_language(list(project.instances.values())) == old:
        raise PieError(
            tr(
                "{project} is {old}, and a project has one language. Import the {new} corpus into "
                "a new project.",
                project=project.path.name,
                old=LANGUAGE_NAMES[old],
                new=LANGUAGE_NAMES[code],
            )
        )
