"""Puts a personal pronoun in the place of a noun's phrase, where the sentence stays grammatical."""

from collections.abc import Collection, Sequence

from pie_annotator.domain import Parse
from pie_annotator.i18n import tr
from pie_annotator.language.profile import Features, Replacement, UnfitError

_SUBJECTS = ("nsubj", "nsubjpass")
_OBJECTS = ("dobj", "pobj", "dative")


def pronominalise(
    tokens: Sequence[str],
    parse: Parse,
    features: Sequence[Features],
    components: Collection[int],
    noun: int,
) -> Replacement:
    role, tag, head = parse.relations[noun], parse.pos_tags[noun], parse.heads[noun]
    if role not in (*_SUBJECTS, *_OBJECTS):
        raise UnfitError(tr("no personal pronoun can take the phrase's role"))
    words = [index for index in range(len(tokens)) if _lies_under(parse, index, noun)]
    phrase = range(words[0], words[-1] + 1)
    if len(words) != len(phrase) or any(parse.pos_tags[each][0] in "W,:" for each in words):
        raise UnfitError(tr("the phrase is torn apart, or holds a clause"))
    if any(each in phrase for each in components):
        raise UnfitError(tr("the phrase holds a word of the idiom"))
    joined = any(parse.heads[e] == noun and parse.relations[e] == "conj" for e in words)
    plural = joined or tag.endswith("S")
    if tag == "NNP" and not plural:
        raise UnfitError(tr("a name does not tell its gender"))
    pronoun = ("they" if role in _SUBJECTS else "them") if plural else "it"
    # A pronoun goes before the verb's particle: picked it up.
    before = phrase.start - 1
    after_particle = before >= 0 and (parse.heads[before], parse.relations[before]) == (head, "prt")
    opens = not any(any(map(str.isalnum, each)) for each in tokens[: phrase.start])
    return Replacement(
        phrase, (pronoun.title() if opens else pronoun,), before if after_particle else phrase.start
    )


def _lies_under(parse: Parse, word: int, top: int) -> bool:
    while word != top and parse.heads[word] != word:
        word = parse.heads[word]
    return word == top
