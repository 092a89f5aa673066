"""Tells which idiom the words that a user has marked are of."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from difflib import SequenceMatcher

from pie_annotator.domain import Instance
from pie_annotator.errors import IdiomError
from pie_annotator.language.matching import Matcher
from pie_annotator.language.patterns import Match, Pattern, for_naming
from pie_annotator.lazy import kept
from pie_annotator.workflows.finding.idioms import known_idioms
from pie_annotator.workflows.lexicon.entries import entry_for
from pie_annotator.workflows.project.project import Project


class Namer:
    """Proposes the idiom for words that are marked in one text."""

    def __init__(self, project: Project, text: Instance) -> None:
        self._project, self._language, self._text = project, project.language, text

    def propose(self, chosen: Collection[int]) -> str:
        """Return the project's idiom that has the most of these words, or else the lexicon's.

        Failing both, it is the text's own idiom or, if it has none, the words' dictionary forms.
        """
        tokens, marked = for_naming(self._text.tokens, chosen)
        if len(marked) < 2:
            return self._text.idiom
        words = [tokens[index] for index in marked]
        if matches := self._matcher.unparsed(words):
            return max(matches, key=lambda match: _fit(match, words)).pattern.name
        name = self._language.name_of(tokens, marked)
        entry = entry_for(self._language.code, name)
        return entry.name if entry else self._text.idiom or name

    @kept
    def _matcher(self) -> Matcher:
        return Matcher(self._patterns(), self._language)

    def _patterns(self) -> Iterator[Pattern]:
        for idiom in known_idioms(self._project):
            with suppress(IdiomError):
                yield from self._language.understand(idiom.name)


def _fit(match: Match, words: Sequence[str]) -> tuple[int, float]:
    """Rank a match by its words, and then by spelling: “on and off” is not “off and on”."""
    spelling = SequenceMatcher(None, match.pattern.name.lower(), " ".join(words).lower())
    return len(match.components), spelling.ratio()


def misses_a_word(project: Project, words: Sequence[str], idiom: str) -> bool:
    """Tell whether a word of the idiom is missing. That is no error, as idioms are played with."""
    try:
        matcher = Matcher(project.language.understand(idiom), project.language)
    except IdiomError:
        return False
    return not matcher.may_hold(" ".join(words))
