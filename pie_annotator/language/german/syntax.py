"""Whether an idiom's words belong together in a sentence, or merely occur in it.

The parser often hangs a phrase on the wrong word, so word order is a second witness. A match is
sure where the tree links the words, weak where only the order does, and refused where neither.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property

from pie_annotator.domain import Parse
from pie_annotator.language.german.small_words import BEFORE_INFINITIVES, DIRECTIONS, PREPOSITIONS
from pie_annotator.language.patterns import Fit, Placing, Spot

_NOUNS = ("NN", "NE")
_PREPOSITIONS = ("APPR", "APPRART")
_BEFORE_NOUNS = ("ART", "ADJA", "CARD", "PIAT", "PDAT", "PPOSAT", "PRELAT", "PWAT", "TRUNC")
_WITHIN_PHRASES = (*_BEFORE_NOUNS, "ADJD", "ADV", "PTKA", "PTKNEG", "PIS", "NE", "FM", "XY", "$(")
_RELATIVES = ("PRELS", "PDS", "PWS")
_CLAUSE_OPENERS = ("KOUS", "KOUI", "PRELS", "PRELAT", "PWAV", "PWS")
_COORDINATION = ("cj", "cd", "app")
_ENDS = ((), ("$.",), ("$,",))
_LONGEST_GAP = 8


class Sentence:
    def __init__(self, tokens: Sequence[str], parse: Parse) -> None:
        self._tokens, self._tags = tokens, parse.pos_tags
        self._heads, self._relations = parse.heads, parse.relations

    def preposition_fit(self, preposition: int, noun: int) -> Fit:
        if preposition > noun:
            # das Fettnäpfchen, in das sie trat
            tags = self._tags[noun + 1 : preposition + 2]
            return Fit.WEAK if tags == ("$,", "APPR", "PRELS") else Fit.NONE
        if self._tags[preposition] == "PTKZU":
            return Fit.NONE
        between = range(preposition + 1, noun)
        if self._governor(noun) == preposition:
            return Fit.WEAK if any(map(self._is_finite, between)) else Fit.SURE
        tags = self._tags[preposition + 1 : noun]
        if len(tags) > _LONGEST_GAP or any(tag[0] == "V" or tag in _PREPOSITIONS for tag in tags):
            return Fit.NONE
        if all(tag in _WITHIN_PHRASES for tag in tags):
            # An article after the start begins another phrase: auf einmal den Tisch.
            return Fit.WEAK if "ART" in tags[1:] else Fit.SURE
        # The tagger takes some adjectives for nouns, but a real one ends the phrase.
        ended = any(tag in ("NN", "PPER", "PRF", "$.", "KOUS") for tag in tags)
        listed = "KON" in tags[-2:] and "$," not in tags[-3:] and self._relations[noun] != "sb"
        return Fit.NONE if ended and not listed else Fit.WEAK

    def fits(self, placing: Placing) -> list[Fit]:
        """One for each link that the idiom needs. The worst decides."""
        fits = [self._verb_fit(placing), self._particle_fit(placing)]
        # The particle may be a second verb: die Muskeln spielen lassen.
        verbs = [placing.verb]
        if placing.particle is not None and self._is_verb(placing.particle):
            verbs.append(placing.particle)
        for number, spot in enumerate(placing.spots):
            neighbours = placing.spots[:number] + placing.spots[number + 1 :]
            fits += [self._word_fit(spot, placing.verb), self._link_fit(spot, neighbours, verbs)]
        # Phrases that only hang on each other have nothing to do with the verb.
        return [*fits, max(self._to_verb(spot, verb) for spot in placing.spots for verb in verbs)]

    def _verb_fit(self, placing: Placing) -> Fit:
        verb = placing.verb
        if self._tags[verb] in ("ART", "PPOSAT", "PPER"):
            return Fit.NONE
        if self._has_capital(verb):
            # As a noun it counts only right after the rest: beim Luft Holen.
            return Fit.WEAK if verb - 1 in placing.indexes else Fit.NONE
        # As an auxiliary, it has its participle at the end of the clause.
        last = max(spot.head for spot in placing.spots)
        helps = self._tags[verb].startswith("VA") and any(
            self._relations[child] == "oc"
            and self._tags[child].endswith("PP")
            and child not in placing.indexes
            and (child > last or last < child + 1 == verb)
            and self._in_one_clause(verb, child)
            for child in self._children[verb]
        )
        hangs_on_it = any(self._heads[spot.top] == verb for spot in placing.spots)
        return Fit.SURE if not helps else Fit.WEAK if hangs_on_it else Fit.NONE

    def _particle_fit(self, placing: Placing) -> Fit:
        verb, particle = placing.verb, placing.particle
        if particle is None:
            # With one, it is another verb: stand vor der Tür auf.
            others = (each for each in self._children[verb] if each not in placing.indexes)
            foreign = any(
                self._relations[each] == "svp" and self._tokens[each] not in DIRECTIONS
                for each in others
            )
            return Fit.WEAK if foreign else Fit.SURE
        if 0 < verb - particle <= 1 + (self._tags[verb - 1] == "PTKZU"):
            return Fit.SURE
        word, following = self._tokens[particle].lower(), self._tags[particle + 1 : particle + 2]
        if word in (*PREPOSITIONS, "ab") and (
            particle < verb or self._relations[particle] != "svp"
        ):
            begins_phrase = following and following[0] in (*_BEFORE_NOUNS, *_NOUNS, "PPER", "PRF")
            if particle < verb or begins_phrase or self._tags[particle] == "PTKZU":
                return Fit.NONE
        if self._heads[particle] in self._cluster(verb):
            return Fit.SURE
        return Fit.WEAK if self._in_one_clause(verb, particle) else Fit.NONE

    def _word_fit(self, spot: Spot, verb: int) -> Fit:
        tag, word = self._tags[spot.head], self._tokens[spot.head]
        noun_wanted = spot.phrase.is_noun or (
            spot.phrase.is_noun is None and not spot.phrase.leads_on
        )
        # Without capitals, the idiom does not say that it is a noun: baden gehen.
        as_written = word == spot.phrase.head.written and tag != "ADJA"
        if spot.phrase.is_noun is None and spot.preposition is None and as_written:
            return Fit.SURE
        if noun_wanted and word.islower() and tag not in _NOUNS:
            # Old spelling and careless typing have nouns in lower case: im dunkeln.
            after_small = spot.head and self._tags[spot.head - 1] in (*_PREPOSITIONS, "ART")
            modifies = tag == "ADJA" and self._relations[spot.head] == "nk"
            modifies &= self._tags[self._heads[spot.head]] in _NOUNS
            adjoins = abs(spot.head - verb) == 1 + (self._tags[verb - 1] == "PTKZU")
            unsure = after_small or adjoins or not self._has_capitals
            return Fit.WEAK if unsure and not modifies and tag[0] != "V" else Fit.NONE
        return (
            Fit.WEAK if "-" in word.strip("-") and "-" not in spot.phrase.head.written else Fit.SURE
        )

    def _link_fit(self, spot: Spot, neighbours: Sequence[Spot], verbs: Sequence[int]) -> Fit:
        """A phrase hangs on the verb, or on another phrase: das Herz am rechten Fleck."""
        later = [each for each in neighbours if each.head > spot.head]
        if spot.phrase.leads_on:
            if any(
                each.head - spot.head <= 2 or self._governor(spot.head) == each.head
                for each in later
            ):
                return Fit.SURE
            if spot.phrase.is_noun is False or self._tags[spot.head] not in _NOUNS:
                return Fit.NONE
        if spot.phrase.is_noun is False and spot.head in self._ancestors(verbs[0]):
            return Fit.SURE
        for other in neighbours:
            follows = 0 < min(spot.top, spot.head) - other.head <= 2
            if follows or self._governor(spot.top) in (other.head, other.top):
                return Fit.SURE
        return max(self._to_verb(spot, verb) for verb in verbs)

    def _to_verb(self, spot: Spot, verb: int) -> Fit:
        cluster, top = self._cluster(verb), self._first_conjunct(spot.top)
        bare = spot.preposition is None
        if bare and (fit := self._as_modifier(spot.head, verb)):
            return fit
        if bare and self._is_inside_another(spot.head):
            as_noun = self._tags[spot.head - 1] == "APPRART" and verb == spot.head + 1
            # zum Dampf ablassen
            return Fit.WEAK if as_noun and not self._is_finite(verb) else Fit.NONE
        # Of a relative clause, the pronoun.
        last = spot.head if spot.top <= spot.head else spot.top + 1
        with_verb = self._in_one_clause(last, verb)
        near = with_verb or self._in_one_clause(last, cluster[-1])
        head = self._heads[top]
        if head in cluster and head != top:
            if not with_verb:
                # The subject of a passive, or a phrase of the governing verb alone.
                return Fit.WEAK if head == verb or near or bare else Fit.NONE
            if bare and self._is_outdone(top, verb):
                own = spot.phrase.determiner and spot.phrase.determiner.written
                return Fit.NONE if self._tokens[top - 1].lower() == "der" != own else Fit.WEAK
            return Fit.SURE
        if self._is_part_of_the_opening(spot, verb):
            return Fit.NONE
        if self._adjoins(spot, verb):
            ends_clause = not self._is_finite(verb) or self._tags[verb + 1 : verb + 2] in _ENDS
            return Fit.SURE if spot.head < verb and ends_clause and not bare else Fit.WEAK
        owner = next((each for each in self._ancestors(top) if self._is_verb(each)), None)
        if owner is None or owner in cluster:
            return Fit.WEAK if near else Fit.NONE
        if self._shares_its_object(owner, verb, spot):
            return Fit.WEAK
        # Another verb claims it, which is believed if that one stands in its clause.
        claimed = self._claims(owner, spot.head, verb)
        return Fit.WEAK if with_verb and not claimed else Fit.NONE

    def _is_part_of_the_opening(self, spot: Spot, verb: int) -> bool:
        """A main clause has one phrase before its verb: Die Lampe an der Decke geht nicht."""
        before, after = self._tags[: spot.top], self._tags[verb + 1 : verb + 2]
        return (
            verb == spot.head + 1
            and self._is_finite(verb)
            and self._relations[spot.top] == "mnr"
            and self._heads[spot.top] == spot.top - 1
            and all(tag in (*_BEFORE_NOUNS, *_NOUNS) for tag in before)
            and after not in (*_ENDS, ("KON",))
        )

    def _claims(self, owner: int, noun: int, verb: int) -> bool:
        start, stop = sorted((owner, noun))
        if not self._tags[owner].startswith("VV") or "$," in self._tags[start:stop]:
            return False
        if start < verb < stop or (verb < noun < owner and self._is_finite(owner)):
            return False
        if verb < owner < noun:
            # Unless something joins the two, it is an adverb: warf erschöpft das Handtuch.
            return any(tag in ("KON", "$,", "$(") for tag in self._tags[verb:owner])
        # The infinitive may depend on the noun: hat keinen Bock zu gehen.
        return not (self._has_zu(owner) and self._tags[verb].startswith("VA"))

    def _as_modifier(self, noun: int, verb: int) -> Fit:
        """die beglichene Rechnung; die Rechnung, die er beglich."""
        if self._governor(verb) == noun and self._relations[self._first_conjunct(verb)] == "nk":
            return Fit.SURE
        if 0 < noun - verb <= 3 and self._tags[verb] == "ADJA":
            adjoins = all(tag in ("ADJA", "$(", "$,") for tag in self._tags[verb + 1 : noun])
            return Fit.SURE if adjoins else Fit.NONE
        cluster = self._cluster(verb)
        clause = self._first_conjunct(cluster[-1])
        pronouns = [
            child
            for word in (*cluster, clause)
            for child in self._children[word]
            if self._tags[child] in _RELATIVES and noun < child < verb
        ]
        attached = self._relations[clause] == "rc" and self._heads[clause] == noun
        return max(
            (
                Fit.WEAK if self._is_outdone(pronoun, verb) else Fit.SURE
                for pronoun in pronouns
                if attached or pronoun - noun == 2
            ),
            default=Fit.NONE,
        )

    def _is_inside_another(self, noun: int) -> bool:
        """holte es aus der Luft; baute den Pfeiler der Brücke."""
        start = noun
        while start and self._tags[start - 1] in _BEFORE_NOUNS and self._tags[start] != "ART":
            start -= 1
        if not start:
            return False
        before, governor = start - 1, self._governor(noun)
        if self._tags[before] in _PREPOSITIONS:
            words = [token.lower() for token in self._tokens[max(0, before - 2) : start]]
            other_use = words[-1] in BEFORE_INFINITIVES and self._has_zu(noun)
            return governor == before and not other_use and words != ["ab", "und", "zu"]
        genitive = self._relations[noun] == "ag" and self._tokens[start].endswith(("r", "s"))
        return genitive and start < noun and self._tags[before] in _NOUNS

    def _has_zu(self, start: int) -> bool:
        verb = next((each for each in range(start, len(self._tags)) if self._is_verb(each)), start)
        return self._tags[verb] == "VVIZU" or self._tags[verb - 1] == "PTKZU"

    def _is_outdone(self, word: int, verb: int) -> bool:
        """It is the subject, and something else the object."""
        objects = (each for each in self._children[verb] if self._relations[each] == "oa")
        return self._relations[word] == "sb" and any(self._tags[i] != "PRF" for i in objects)

    def _adjoins(self, spot: Spot, verb: int) -> bool:
        between = range(spot.head + 1, verb) if spot.head < verb else range(verb + 1, spot.top)
        return all(self._tags[each] in ("PTKZU", "PTKNEG", "ADV", "$(") for each in between) and (
            len(between) <= 2 and (spot.head < verb or self._is_finite(verb))
        )

    def _shares_its_object(self, owner: int, verb: int, spot: Spot) -> bool:
        """Brücken planen und bauen."""
        between = [self._tags[each] for each in range(owner + 1, verb)]
        joined = all(tag in ("KON", "$,", "PTKZU", "ADV", "PTKNEG") for tag in between)
        return spot.head < owner < verb and joined and "KON" in between

    def _in_one_clause(self, first: int, second: int) -> bool:
        """By word order: no clause begins between them that does not also end there."""
        start, stop = sorted((first, second))
        stretches: list[list[int]] = [[]]
        for index in range(start + 1, stop):
            if self._tags[index] == "$," or self._tokens[index] in "-–—()":
                stretches.append([])
            elif self._tokens[index] in ";:.!?":
                return False
            else:
                stretches[-1].append(index)
        outer = stretches[0] + (stretches[-1] if len(stretches) > 1 else [])
        if any(self._tags[each] in _CLAUSE_OPENERS for each in outer):
            return False
        # A comma or "und" parts two clauses if each side has a verb, and otherwise only a list.
        joined = len(stretches) == 2 or any(self._tags[each] == "KON" for each in outer)
        if any(self._tags[each].startswith("VV") or self._is_finite(each) for each in outer):
            return len(stretches) == 1 and not joined
        word = second if self._is_verb(first) else first
        return not (joined and self._has_own_verb(word, 1 if word == stop else -1))

    def _has_own_verb(self, word: int, direction: int) -> bool:
        """Whether there is a full verb beyond it, before the next punctuation."""
        for index in range(word + direction, len(self._tags) if direction > 0 else -1, direction):
            if self._tags[index] in ("$,", "$.", "KON") or self._tokens[index] in "-–—()":
                return False
            if self._tags[index].startswith("VV") or (direction > 0 and self._is_verb(index)):
                return True
        return False

    def _cluster(self, verb: int) -> list[int]:
        """The verb, and the auxiliaries, modals and the like above it."""
        cluster = [verb]
        while not self._is_finite(cluster[-1]):
            word = self._first_conjunct(cluster[-1])
            if self._relations[word] not in ("oc", "pd") or not self._is_verb(self._heads[word]):
                break
            cluster.append(self._heads[word])
        return cluster

    def _first_conjunct(self, word: int) -> int:
        while self._relations[word] in _COORDINATION and self._heads[word] != word:
            head = self._heads[word]
            conjunct = self._heads[head] if self._relations[head] == "cd" else head
            if self._is_verb(conjunct) != self._is_verb(word):
                break
            word = conjunct
        return word

    def _governor(self, word: int) -> int:
        return self._heads[self._first_conjunct(word)]

    def _ancestors(self, word: int) -> Iterator[int]:
        while self._heads[word] != word:
            word = self._heads[word]
            yield word

    def _is_verb(self, word: int) -> bool:
        return self._tags[word].startswith("V")

    def _is_finite(self, word: int) -> bool:
        return self._tags[word].endswith(("FIN", "IMP"))

    def _has_capital(self, word: int) -> bool:
        """One that it does not owe to its place, or to a headline."""
        opens = word == 0 or (self._tags[word - 1][0] == "$" and self._tags[word - 1] != "$,")
        return self._tokens[word].istitle() and not opens and self._tags[word] in _NOUNS

    @cached_property
    def _has_capitals(self) -> bool:
        return any(token.istitle() for token in self._tokens[1:])

    @cached_property
    def _children(self) -> list[list[int]]:
        children: list[list[int]] = [[] for _ in self._heads]
        for word, head in enumerate(self._heads):
            if word != head:
                children[head].append(word)
        return children
