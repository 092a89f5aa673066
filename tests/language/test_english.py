"""With the real parser. Components stand in square brackets."""

import re
from contextlib import closing

import pytest

from pie_annotator.domain import Prediction, no_progress
from pie_annotator.errors import DownloadError, IdiomError
from pie_annotator.language.english import ENGLISH
from pie_annotator.language.matching import Matcher
from pie_annotator.language.parser import Parser
from pie_annotator.language.profile import UnfitError
from pie_annotator.language.relations import describe_mat
from pie_annotator.workflows.downloads.fetching import parser_folder
from pie_annotator.workflows.system.preferences import Preferences
from tests.samples import instance

BEANS, LEG = "to spill the beans", "pull someone's leg"


@pytest.fixture(scope="module")
def folder(request):
    try:
        return parser_folder(
            ENGLISH.pipeline, Preferences().local_copy("parser", "en"), no_progress
        )
    except DownloadError as error:
        (pytest.fail if request.config.getoption("complete") else pytest.skip)(str(error))


@pytest.fixture(scope="module")
def parse(folder):
    with closing(Parser(folder)) as parser:

        def run(text, *, at_blanks=False):
            tokens = text.split() if at_blanks else parser.tokenise([text], lambda: None)[0]
            return tokens, parser.parse([tokens], lambda: None)[0]

        yield run


SENTENCES = [
    (BEANS, "In the end she [spilt] all the [beans] about it."),
    (BEANS, "The [beans] were [spilled] by a careless aide."),
    (BEANS, "We swept up the [beans] that he had [spilled]."),
    (BEANS, "He spilled his tea, and then he ate the beans."),
    (BEANS, "The beans are cheap, so nobody minds a spill."),
    (LEG, "Stop [pulling] your poor old uncle's [leg]!"),
    (LEG, "She pulled a muscle when the dog bit her leg."),
    ("lay down the law", "The coach [laid] the [law] [down] at once."),
    ("see red", "At that remark I [saw] [red]."),
    ("hit the roof/ceiling", "Dad will [hit] the [ceiling]."),
    ("wouldn't hurt a fly", "He [would][n't] [hurt] a [fly]."),
    ("slippery slope", "That is a [slippery]-[slope] argument."),
    ("on thin ice", "You are [on] very, very [thin] [ice]."),
    ("on edge", "The noise kept us [on] [edge] all night."),
    ("ring a bell", "The name has [rung] a [bell]."),
    ("all bets are off", "After that, [all] [bets] [were] [off]."),
    ("close to home", "The joke hit [closer] [to] [home]."),
    ("night owl", "The cafe is called Lark/[Night] [Owl]."),
    ("gold mine", "The valley lives on gold mining."),
    ("on edge", "On Monday we walked to the edge."),
]


def test_idioms_are_found_in_their_forms_and_not_where_words_merely_meet(parse):
    for idiom, marked in SENTENCES:
        text, matcher = re.sub(r"[][]", "", marked), Matcher(ENGLISH.understand(idiom), ENGLISH)
        tokens, tree = parse(text)
        found = [[tokens[n] for n in each.components] for each in matcher.matches(tokens, tree)]
        assert found == list(filter(None, [re.findall(r"\[(.*?)\]", marked)])), marked
        assert matcher.may_hold(text) or not found


def fit(parse, idiom, marked, *, at_blanks=False):
    """Return how the marked words are found, which must be the only match, or None."""
    text, matcher = re.sub(r"[][]", "", marked), Matcher(ENGLISH.understand(idiom), ENGLISH)
    tokens, tree = parse(text, at_blanks=at_blanks)
    if not (matches := matcher.matches(tokens, tree)):
        return None
    (match,) = matches
    assert [tokens[n] for n in match.components] == re.findall(r"\[(.*?)\]", marked)
    assert matcher.may_hold(text)
    return "weak" if match.weak else "sure"


def test_an_object_may_part_the_verb_from_its_preposition(parse):
    chin, carpet, map_ = "take on the chin", "sweep under the carpet", "put on the map"
    assert fit(parse, map_, "The gallery [put] the old seaside town [on] the [map].") == "sure"
    assert fit(parse, map_, "The gallery will [put] the resort back [on] the [map].") == "sure"
    assert fit(parse, chin, "The minister [took] the criticism [on] the [chin].") == "weak"
    assert fit(parse, carpet, "I caught her [sweeping] fluff [under] the [carpet].") == "weak"
    assert not fit(parse, chin, "He took the man who had a scar on the chin.")
    assert not fit(parse, map_, "She put her glasses in the case on the map.")
    assert not fit(
        parse, "drop in the ocean", "We saw a drop of thick black crude oil in the ocean."
    )


def test_back_has_a_plural_only_where_it_is_a_noun(parse):
    assert fit(parse, "turn one's back on", "They [turned] their [backs] [on] us.") == "sure"
    assert not fit(parse, "cover one's back", "The fund covered their backing.")
    assert not fit(parse, "turn the clock back", "They turned the clock backs to the wall.")


def test_a_plural_in_ves_is_weak_where_it_is_tagged_as_a_verb(parse):
    assert fit(parse, "fig leaf", "The [fig] [leaves] were painted on later.") == "sure"
    assert fit(parse, "fig leaf", "A ripe [fig] [leaves] a stain on the cloth.") == "weak"


def test_a_hyphenated_token_may_be_several_of_an_idioms_words(parse):
    def whole(idiom, marked):
        return fit(parse, idiom, marked, at_blanks=True)

    assert fit(parse, "wake-up call", "It was a [wake]-[up] [call].") == "sure"
    assert whole("wake-up call", "It was a [wake-up] [call] .") == "sure"
    assert whole("low hanging fruit", "Pick the [low-hanging] [fruit] first .") == "sure"
    assert whole("catch red-handed", "They [caught] him [red-handed] .")
    assert whole("off the cuff", "It was an [off-the-cuff] remark .") == "sure"
    assert not whole("on ice", "They live on ice-cream .")
    assert not whole("gold mine", "It is a gold-mining town .")


def test_its_in_a_name_stands_for_a_possessive_pronoun(parse):
    assert ENGLISH.understand("rear its head")[0].explain() == "rear + head; without its"
    assert fit(parse, "rear its head", "Racism [reared] its ugly [head].") == "sure"
    assert fit(parse, "take its toll", "The years have [taken] their [toll].") == "sure"
    assert fit(parse, "run its course", "The college [runs] a [course].") == "weak"


def test_a_particle_may_move_to_its_verb_but_a_preposition_may_not(parse):
    assert fit(parse, "dig one's heels in", "Both sides have [dug] [in] their [heels].") == "weak"
    assert fit(parse, "pull one's socks up", "They must [pull] [up] their [socks].") == "sure"
    assert not fit(parse, "put one's finger on", "The ring was put on her finger.")


@pytest.mark.parametrize(
    ("name", "explained"),
    [
        ("drop so. a line", "drop + line; without so."),
        ("pull so.'s leg", "pull + leg; without so.'s"),
        ("give s.o. sth. to chew on", "give + to + chew + on; without s.o., sth."),
        ("keep an eye on so", "keep + eye + on; without so."),
        ("I told you so", "i + told + you + so"),
        ("so far so good", "so + far + so + good"),
    ],
)
def test_so_stands_for_someone_only_as_an_abbreviation(name, explained):
    assert ENGLISH.understand(name)[0].explain() == explained


def test_a_name_is_explained_or_refused():
    assert ENGLISH.understand(LEG)[0].explain() == "pull + leg; without someone's"
    assert ENGLISH.understand("to the letter")[0].words == "to letter"
    with pytest.raises(IdiomError, match="two words"):
        ENGLISH.understand("the beans")


def test_the_mat_relates_to_the_verb_and_the_noun_in_english_terms(parse):
    def relations(marked, idiom, position):
        example = instance(marked, idiom=idiom)
        weights = tuple(float(n == position) for n in example.sentence)
        tree = parse(" ".join(example.tokens))[1]
        mat = describe_mat(example, Prediction("m", (1, 0, 0, 0), weights), tree, ENGLISH)
        return mat.word_class, *(
            e and (e.code, e.words) for e in (mat.verb_relation, mat.noun_relation)
        )

    assert relations("The minister wants to *spill the *beans .", BEANS, 1) == (
        "noun",
        ("nsubj", "the subject (nsubj) of “spill”"),
        ("dobj", "linked through “spill”, which has “beans” as its direct object (dobj)"),
    )
    assert relations("It is a dangerous *slippery *slope .", "slippery slope", 3) == (
        *("adjective", None, ("amod", "the adjectival modifier (amod) of “slope”")),
    )


def test_a_pronoun_fits_its_place(parse):
    def rewritten(text, noun, components=()):
        tokens, tree = parse(text)
        phrase, words, place = ENGLISH.pronominalise(
            tokens, tree, [], components, tokens.index(noun)
        )
        return " ".join(
            [*tokens[:place], *words, *tokens[place : phrase.start], *tokens[phrase.stop :]]
        )

    assert rewritten("The new plans hit the roof.", "plans") == "They hit the roof ."
    assert rewritten("She picked up the old book.", "book") == "She picked it up ."
    with pytest.raises(UnfitError, match="word of the idiom"):
        rewritten("They saw the edge of the cliff.", "edge", [6])
