"""Judges whether a phrase belongs to a verb.

The parser often hangs a phrase on the wrong word, so word order is a second witness. A link is
sure where both show it, weak where one does, and refused where neither.
"""

from pie_annotator.language.german.sentence import BEFORE_NOUNS, NOUNS, PREPOSITION_TAGS, Sentence
from pie_annotator.language.german.small_words import BEFORE_INFINITIVES
from pie_annotator.language.patterns import Fit, Spot

_RELATIVES = ("PRELS", "PDS", "PWS")
_ENDS = ((), ("$.",), ("$,",))


def link_to_verb(sentence: Sentence, spot: Spot, verb: int) -> Fit:
    cluster, top = sentence.cluster(verb), sentence.first_conjunct(spot.top)
    bare = spot.preposition is None
    if bare and (fit := _as_modifier(sentence, spot.head, verb)):
        return fit
    # Where the idiom has "der", its noun is the subject, and no genitive.
    is_subject = bool(spot.phrase.determiner and spot.phrase.determiner.written == "der")
    if bare and _is_inside_another(sentence, spot.head, or_genitive=not is_subject):
        as_noun = sentence.tags[spot.head - 1] == "APPRART" and verb == spot.head + 1
        # The whole idiom may be used as a noun: zum Dampf ablassen.
        return Fit.WEAK if as_noun and not sentence.is_finite(verb) else Fit.NONE
    # If the preposition is in a relative clause, measure from the relative pronoun.
    last = spot.head if spot.top <= spot.head else spot.top + 1
    with_verb = sentence.in_one_clause(last, verb)
    near = with_verb or sentence.in_one_clause(last, cluster[-1])
    head = sentence.heads[top]
    if head in cluster and head != top:
        if not with_verb:
            # It is the subject of a passive, or a phrase of the governing verb alone.
            return Fit.WEAK if head == verb or near or bare else Fit.NONE
        if bare and _is_subject_beside_object(sentence, top, verb):
            nominative = sentence.tokens[top - 1].lower() == "der"
            return Fit.NONE if nominative and not is_subject else Fit.WEAK
        return Fit.SURE
    if _is_part_of_the_opening(sentence, spot, verb):
        return Fit.NONE
    if _adjoins(sentence, spot, verb):
        ends_clause = not sentence.is_finite(verb) or sentence.tags[verb + 1 : verb + 2] in _ENDS
        return Fit.SURE if spot.head < verb and ends_clause and not bare else Fit.WEAK
    owner = next((each for each in sentence.ancestors(top) if sentence.is_verb(each)), None)
    if owner is None or owner in cluster:
        return Fit.WEAK if near else Fit.NONE
    if _shares_its_object(sentence, owner, verb, spot):
        return Fit.WEAK
    # Another verb claims it, which is believed if that one stands in its clause.
    claimed = _claims(sentence, owner, spot.head, verb)
    return Fit.WEAK if with_verb and not claimed else Fit.NONE


def _is_part_of_the_opening(sentence: Sentence, spot: Spot, verb: int) -> bool:
    """Tell whether it is inside a clause's first phrase: Die Lampe an der Decke geht nicht."""
    before, after = sentence.tags[: spot.top], sentence.tags[verb + 1 : verb + 2]
    return (
        verb == spot.head + 1
        and sentence.is_finite(verb)
        and sentence.relations[spot.top] == "mnr"
        and sentence.heads[spot.top] == spot.top - 1
        and all(tag in (*BEFORE_NOUNS, *NOUNS) for tag in before)
        and after not in (*_ENDS, ("KON",))
    )


def _claims(sentence: Sentence, owner: int, noun: int, verb: int) -> bool:
    """Tell whether word order confirms that the noun belongs to `owner`, and not to `verb`."""
    start, stop = sorted((owner, noun))
    if not sentence.tags[owner].startswith("VV") or "$," in sentence.tags[start:stop]:
        return False
    if start < verb < stop or (verb < noun < owner and sentence.is_finite(owner)):
        return False
    if verb < owner < noun:
        # Unless something joins the two, it is an adverb: warf erschöpft das Handtuch.
        return any(tag in ("KON", "$,", "$(") for tag in sentence.tags[verb:owner])
    # The infinitive may depend on the noun: hat keinen Bock zu gehen.
    return not (sentence.has_zu(owner) and sentence.tags[verb].startswith("VA"))


def _as_modifier(sentence: Sentence, noun: int, verb: int) -> Fit:
    """Judge a verb that modifies a noun: die beglichene Rechnung; die Rechnung, die er beglich."""
    if (
        sentence.governor(verb) == noun
        and sentence.relations[sentence.first_conjunct(verb)] == "nk"
    ):
        return Fit.SURE
    if 0 < noun - verb <= 3 and sentence.tags[verb] == "ADJA":
        adjoins = all(tag in ("ADJA", "$(", "$,") for tag in sentence.tags[verb + 1 : noun])
        return Fit.SURE if adjoins else Fit.NONE
    cluster = sentence.cluster(verb)
    clause = sentence.first_conjunct(cluster[-1])
    pronouns = [
        child
        for word in (*cluster, clause)
        for child in sentence.children[word]
        if sentence.tags[child] in _RELATIVES and noun < child < verb
    ]
    attached = sentence.relations[clause] == "rc" and sentence.heads[clause] == noun
    return max(
        (
            Fit.WEAK if _is_subject_beside_object(sentence, pronoun, verb) else Fit.SURE
            for pronoun in pronouns
            if attached or pronoun - noun == 2
        ),
        default=Fit.NONE,
    )


def _is_inside_another(sentence: Sentence, noun: int, *, or_genitive: bool) -> bool:
    """Tell whether the noun is inside another phrase: aus der Luft; den Pfeiler der Brücke."""
    start = noun
    while start and sentence.tags[start - 1] in BEFORE_NOUNS and sentence.tags[start] != "ART":
        start -= 1
    if not start:
        return False
    before, governor = start - 1, sentence.governor(noun)
    if sentence.tags[before] in PREPOSITION_TAGS:
        words = [token.lower() for token in sentence.tokens[max(0, before - 2) : start]]
        other_use = words[-1] in BEFORE_INFINITIVES and sentence.has_zu(noun)
        return governor == before and not other_use and words != ["ab", "und", "zu"]
    genitive = sentence.relations[noun] == "ag" and sentence.tokens[start].endswith(("r", "s"))
    return or_genitive and genitive and start < noun and sentence.tags[before] in NOUNS


def _is_subject_beside_object(sentence: Sentence, word: int, verb: int) -> bool:
    """Tell whether the word is the verb's subject, while something else is its object."""
    objects = (each for each in sentence.children[verb] if sentence.relations[each] == "oa")
    return sentence.relations[word] == "sb" and any(sentence.tags[i] != "PRF" for i in objects)


def _adjoins(sentence: Sentence, spot: Spot, verb: int) -> bool:
    between = range(spot.head + 1, verb) if spot.head < verb else range(verb + 1, spot.top)
    return all(sentence.tags[each] in ("PTKZU", "PTKNEG", "ADV", "$(") for each in between) and (
        len(between) <= 2 and (spot.head < verb or sentence.is_finite(verb))
    )


def _shares_its_object(sentence: Sentence, owner: int, verb: int, spot: Spot) -> bool:
    """Tell whether two coordinated verbs share the object: Brücken planen und bauen."""
    between = [sentence.tags[each] for each in range(owner + 1, verb)]
    joined = all(tag in ("KON", "$,", "PTKZU", "ADV", "PTKNEG") for tag in between)
    return spot.head < owner < verb and joined and "KON" in between
