"""Puts a personal pronoun in the place of a noun's phrase, where the sentence stays grammatical."""

from collections.abc import Collection, Sequence

from pie_annotator.domain import Parse
from pie_annotator.i18n import tr
from pie_annotator.language.german.sentence import NOUNS, PREPOSITION_TAGS, Sentence
from pie_annotator.language.german.small_words import PREPOSITIONS
from pie_annotator.language.profile import Features, Replacement, UnfitError

_PRONOUNS = {
    "Masc": {"Nom": "er", "Acc": "ihn", "Dat": "ihm"},
    "Fem": {"Nom": "sie", "Acc": "sie", "Dat": "ihr"},
    "Neut": {"Nom": "es", "Acc": "es", "Dat": "ihm"},
    "Plur": {"Nom": "sie", "Acc": "sie", "Dat": "ihnen"},
}
_CASE_OF_RELATION = {"sb": "Nom", "oa": "Acc", "da": "Dat"}
_SUBJECTS = ("sb", "ph", "ep")
# These prepositions take a personal pronoun. With None, the phrase shows the case.
_CASE_AFTER = (
    dict.fromkeys(("aus", "außer", "bei", "gegenüber", "mit", "nach", "von", "zu"), "Dat")
    | dict.fromkeys(("durch", "für", "gegen", "ohne", "um"), "Acc")
    | dict.fromkeys(("an", "auf", "hinter", "in", "neben", "über", "unter", "vor", "zwischen"))
)
# Before a noun without a determiner, the others form an adverbial: zu Hause, in Bonn.
_BEFORE_BARE_NOUNS = ("für", "gegen", "gegenüber", "mit", "von")
_FOCUS = (
    "auch",
    "nur",
    "selbst",
    "sogar",
    "allein",
    "gerade",
    "nicht",
    "ausgerechnet",
    "besonders",
)
_TIMES = (
    *("zeit", "jahr", "monat", "woche", "tag", "stunde", "minute", "sekunde", "ende", "anfang"),
    *("morgen", "abend", "nacht", "mittwoch", "moment", "augenblick", "mal", "beginn", "schluß"),
    *("schluss", "hundert", "zehnt", "sommer", "herbst", "winter", "frühling", "uhr", "fall"),
    *(
        "januar",
        "februar",
        "märz",
        "april",
        "mai",
        "juni",
        "juli",
        "august",
        "ember",
        "oktober",
        "punkt",
    ),
)
_QUOTES = "\"'„“”‚‘’«»‹›``''"

_ROLE = tr("no personal pronoun can take the phrase's role")
_FORM = tr("its case, number or gender is unclear")
_TORN = tr("the phrase is torn apart, or its punctuation is")
_ADVERBIAL = tr("the phrase tells a time, place or manner, which no pronoun can")
_NO_ES = tr("“es” cannot stand there")


def pronominalise(
    tokens: Sequence[str],
    parse: Parse,
    features: Sequence[Features],
    components: Collection[int],
    noun: int,
) -> Replacement:
    phrase = _Phrase(Sentence(tokens, parse), features, noun)
    if any(index in components for index in phrase.span):
        raise UnfitError(tr("the phrase holds a part of the idiom"))
    phrase.check()
    if phrase.preposition is None:
        return phrase.as_argument()
    if phrase.preposition in components and parse.pos_tags[phrase.preposition] == "APPRART":
        raise UnfitError(tr("the phrase holds a part of the idiom"))
    return phrase.after_preposition(phrase.preposition, parse.lemmas[phrase.head])


class _Phrase:
    """The phrase around a noun, which a pronoun is to replace."""

    def __init__(self, sentence: Sentence, features: Sequence[Features], noun: int) -> None:
        self._sentence, self._features = sentence, features
        self.head = self._top(noun)
        self.preposition = self._preposition()
        # The parser hangs determiners, attributes and names on the noun, and now and then on its
        # preposition.
        root = self.head if self.preposition is None else self.preposition
        self._words = [
            index
            for index, tag in enumerate(sentence.tags)
            if (index == root or root in sentence.ancestors(index))
            and not tag.startswith("$")
            and (self.preposition is None or index > self.preposition)
        ]
        self._focused = False
        while self._words[0] < self.head and sentence.tokens[self._words[0]].lower() in _FOCUS:
            self._words, self._focused = self._words[1:], True
        self.span = self._with_its_punctuation(self._words[0], self._words[-1] + 1)
        self._determiners = [
            each for each in sentence.children[self.head] if each < self.head and each in self.span
        ]

    def _top(self, word: int) -> int:
        """Return the head of a name in several words, a title with a name, or a coordination."""
        sentence = self._sentence
        while True:
            word = sentence.first_conjunct(word)
            head = sentence.heads[word]
            if sentence.relations[word] not in ("pnc", "nk") or sentence.tags[head] not in NOUNS:
                return word
            word = head

    def _preposition(self) -> int | None:
        sentence, head = self._sentence, self._sentence.heads[self.head]
        governed = sentence.relations[self.head] == "nk" and sentence.tags[head] in PREPOSITION_TAGS
        return head if governed and head < self.head else None

    def _with_its_punctuation(self, start: int, stop: int) -> range:
        tokens = [*self._sentence.tokens, ""]

        def open_marks() -> tuple[int, int]:
            inside = tokens[start:stop]
            return sum(e in _QUOTES for e in inside) % 2, inside.count("(") - inside.count(")")

        quote_open, bracket_open = open_marks()
        following = tokens[stop]
        if (quote_open and following and following in _QUOTES) or (
            bracket_open and following == ")"
        ):
            stop += 1
        if open_marks()[0] and start and tokens[start - 1] in _QUOTES:
            start -= 1
        if start and tokens[stop] and tokens[start - 1] in _QUOTES and tokens[stop] in _QUOTES:
            start, stop = start - 1, stop + 1
        self._balanced = open_marks() == (0, 0)
        # The comma that closes a relative clause or an apposition goes with it.
        closes = (
            "," in tokens[start:stop] and tokens[stop] == "," and self._clause_goes_on(stop + 1)
        )
        return range(start, stop + 1 if closes else stop)

    def _clause_goes_on(self, index: int) -> bool:
        sentence = self._sentence

        def clause(word: int) -> int | None:
            verbs = (each for each in (word, *sentence.ancestors(word)) if sentence.is_verb(each))
            verb = next(verbs, None)
            if verb is None or sentence.has_zu(verb):
                return verb
            return sentence.cluster(verb)[-1]

        return index < len(sentence.tokens) and clause(index) == clause(self.head)

    def check(self) -> None:
        """Raise `UnfitError` if no pronoun can replace the phrase, whatever its role."""
        sentence = self._sentence
        outsiders = (e for e in self.span if e not in self._words and sentence.tags[e][0] != "$")
        if next(outsiders, None) is not None or not self._balanced:
            raise UnfitError(_TORN)
        if any(sentence.tokens[each] in ".:;?!" for each in self.span):
            raise UnfitError(_TORN)
        # The parser may have failed to attach the rest of a date, or a genitive.
        before, after = sentence.tokens[self.span.stop - 1], sentence.tokens[self.span.stop :][:2]
        if list(after[:1]) == ["des"] or (before.isdigit() and after[1:] and after[0] == "."):
            raise UnfitError(_TORN)
        if sentence.tags[self.head] not in NOUNS:
            raise UnfitError(_ROLE)
        for each in self._determiners:
            negates = sentence.tokens[each].lower().startswith("kein")
            if negates or sentence.tags[each] in ("PWAT", "PRELAT"):
                raise UnfitError(tr("the phrase negates, asks or opens its clause"))

    def as_argument(self) -> Replacement:
        sentence, verb = self._sentence, self._sentence.heads[self.head]
        case = _CASE_OF_RELATION.get(sentence.relations[self.head])
        if not case or not sentence.is_verb(verb):
            raise UnfitError(_ROLE)
        finite = sentence.cluster(verb)[-1]
        # A second subject is the parser's error, or the "es" of "Es liegen Pläne auf dem Tisch".
        subjects = [e for e in sentence.children[verb] if sentence.relations[e] in _SUBJECTS]
        if case == "Nom" and len(subjects) > 1:
            raise UnfitError(_ROLE)
        # Nominative and accusative mostly look alike, so the parser decides between those.
        articles = [e for e in self._determiners if sentence.tags[e] == "ART"]
        if any((self._features[e].get("Case") == "Dat") != (case == "Dat") for e in articles):
            raise UnfitError(_FORM)
        number = self._features[verb].get("Number") if case == "Nom" else None
        pronoun, place = self._pronoun(case, number), self._place(finite)
        in_front = (
            self.span.start < finite and not self._opener(finite) and sentence.is_finite(finite)
        )
        if pronoun == "es" and (self._focused or (case == "Acc" and in_front)):
            raise UnfitError(_NO_ES)
        return Replacement(self.span, (self._capitalised(pronoun, place),), place)

    def after_preposition(self, preposition: int, lemma: str) -> Replacement:
        sentence, written = self._sentence, self._sentence.tokens[preposition]
        plain = PREPOSITIONS.get(written.lower(), (written.lower(),))[0]
        contracted = plain != written.lower()
        bare = not contracted and not any(
            sentence.tags[each] in ("ART", "PPOSAT", "PDAT") for each in self._determiners
        )
        if (
            plain not in _CASE_AFTER
            or self.span.start != preposition + 1
            or (bare and plain not in _BEFORE_BARE_NOUNS)
            or lemma.lower().endswith(_TIMES)
        ):
            raise UnfitError(_ADVERBIAL)
        case = _CASE_AFTER[plain] or self._agreed("Case", [preposition] if contracted else [])
        if case == "Nom":
            raise UnfitError(_FORM)
        if plain == "in" or (plain in ("an", "auf") and case == "Dat"):
            raise UnfitError(_ADVERBIAL)
        if (pronoun := self._pronoun(case, None)) == "es":
            raise UnfitError(_NO_ES)
        if not contracted:
            return Replacement(self.span, (pronoun,), self.span.start)
        words = (plain.title() if written.istitle() else plain, pronoun)
        return Replacement(range(preposition, self.span.stop), words, preposition)

    def _pronoun(self, case: str, verbs_number: str | None) -> str:
        sentence = self._sentence
        links = [sentence.tokens[e] for e in self._words if self._joins(e)]
        if any(each not in ("und", "sowie") for each in links):
            raise UnfitError(_FORM)
        number = "Plur" if links else self._agreed("Number")
        if verbs_number and verbs_number != number:
            raise UnfitError(_FORM)
        forms = _PRONOUNS["Plur" if number == "Plur" else self._agreed("Gender")]
        if case not in forms:
            raise UnfitError(_FORM)
        return forms[case]

    def _joins(self, word: int) -> bool:
        sentence = self._sentence
        return (
            sentence.relations[word] == "cd"
            and sentence.governor(word) == sentence.governor(self.head)
            and sentence.first_conjunct(sentence.heads[word]) == self.head
        )

    def _agreed(self, feature: str, others: Sequence[int] = ()) -> str:
        """Return the feature's value, which the noun and the words that agree with it share."""
        agreeing = [e for e in self._determiners if self._sentence.tags[e] not in NOUNS]
        words = (self.head, *agreeing, *others)
        values = {self._features[each].get(feature) for each in words} - {None}
        if len(values) != 1 or not (value := values.pop()):
            raise UnfitError(_FORM)
        return value

    def _opener(self, finite: int) -> int | None:
        """Return the conjunction or relative pronoun of a clause whose verb comes last."""
        sentence = self._sentence
        openers = ("KOUS", "KOUI", "PRELS", "PWS", "PWAV")
        before = (e for e in range(self.span.start - 1, -1, -1) if finite in sentence.ancestors(e))
        return next((each for each in before if sentence.tags[each] in openers), None)

    def _place(self, finite: int) -> int:
        """Return the pronoun's place: first in the clause's middle field, but after a subject."""
        sentence, start = self._sentence, self.span.start
        bracket = finite if finite < start and sentence.is_finite(finite) else self._opener(finite)
        if (
            bracket is None
            or self._focused
            or any(e[0] == "$" for e in sentence.tags[bracket:start])
        ):
            return start
        subjects = {e for e in sentence.children[finite] if sentence.relations[e] in _SUBJECTS}
        passed = (e for e in range(bracket, start) if subjects & {e, *sentence.ancestors(e)})
        return max(passed, default=bracket) + 1

    def _capitalised(self, word: str, place: int) -> str:
        sentence = self._sentence
        before = [each for each in sentence.tokens[:place] if each not in f"{_QUOTES}-–("]
        # After a headline, nothing but the article's capital shows that a sentence begins.
        article = place == self.span.start and sentence.tags[place] == "ART"
        opens = not before or before[-1] in ":.!?" or (article and sentence.tokens[place].istitle())
        return word.title() if opens else word
