from contextlib import closing

import pytest

from pie_annotator.language.german import GERMAN
from pie_annotator.language.parser import Parser
from pie_annotator.language.profile import UnfitError

# Components are starred, and the MAT has a plus.
REWRITES = {
    "Das große +Konzert *fiel *ins *Wasser .": "Es fiel ins Wasser .",
    "Der neue +Plan der Regierung *liegt *auf dem *Tisch .": "Er liegt auf dem Tisch .",
    "Die +Zahlen *lagen *auf dem *Tisch .": "Sie lagen auf dem Tisch .",
    "Deshalb *zog gestern die +Firma die *Notbremse .": "Deshalb zog sie gestern die Notbremse .",
    "Man sagt , dass gestern der +Vater *Luft *holte .": "Man sagt , dass er gestern Luft holte .",
    "Der +Mann , der gestern kam , *lag *am *Boden .": "Er lag am Boden .",
    "Der Vater und die +Mutter *lagen *am *Boden .": "Sie lagen am Boden .",
    "Auch der +Trainer *lag *am *Boden .": "Auch er lag am Boden .",
    "Sie *legte den +Brief *auf den *Tisch .": "Sie legte ihn auf den Tisch .",
    "Als der Fahrer die +Kuh sah , *holte er *Luft .": "Als der Fahrer sie sah , holte er Luft .",
    "Wir *bauen den +Kunden eine *Brücke .": "Wir bauen ihnen eine Brücke .",
    "Er *lag mit seiner +Schwester *am *Boden .": "Er lag mit ihr am Boden .",
    "Sie *baut eine *Brücke zum +Nachbarn .": "Sie baut eine Brücke zu ihm .",
}
SKIPPED = {
    "Das Fest *fiel am +Montag *ins *Wasser .": "time, place or manner",
    "Das Fest *fiel in +Berlin *ins *Wasser .": "time, place or manner",
    "Er *zog in dem alten +Wagen die *Notbremse .": "time, place or manner",
    "Das Fest des +Vereins *fiel *ins *Wasser .": "role",
    "Kein +Fest *fiel *ins *Wasser .": "negates",
    "Er *baut eine *Brücke für das +Dorf .": "“es”",
    "Der *am *Boden *liegende +Mann schlief .": "part of the idiom",
    "Das Fest *fiel *ins +*Wasser .": "part of the idiom",
}


@pytest.fixture
def rewrite(real_models):
    def run(marked):
        words = marked.split()
        tokens = [word.lstrip("+*") for word in words]
        (parse,), (features,) = (
            ask([tokens], lambda: None) for ask in (parser.parse, parser.features)
        )
        components = [index for index, word in enumerate(words) if "*" in word]
        noun = next(index for index, word in enumerate(words) if "+" in word)
        try:
            replacement = GERMAN.pronominalise(tokens, parse, features, components, noun)
        except UnfitError as error:
            return str(error)
        phrase, new, place = replacement
        return " ".join(
            [*tokens[:place], *new, *tokens[place : phrase.start], *tokens[phrase.stop :]]
        )

    with closing(Parser(real_models[1])) as parser:
        yield run


def test_the_pronoun_agrees_and_stands_where_it_can(rewrite):
    assert {marked: rewrite(marked) for marked in REWRITES} == REWRITES


def test_what_would_not_stay_grammatical_is_skipped_with_its_reason(rewrite):
    said = {marked: rewrite(marked) for marked in SKIPPED}
    assert {k: v for k, v in said.items() if SKIPPED[k] not in v} == {}
