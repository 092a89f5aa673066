"""German: STTS tags, and the TIGER labels that spaCy's German pipelines use."""

from pie_annotator.language.german import idioms, inflection, pronouns, small_words, syntax, verbs
from pie_annotator.language.profile import Language, Pipeline

_RELATIONS = {
    "sb": "subject",
    "mo": "modifier",
    "oa": "accusative object",
    "da": "dative",
    "nk": "noun kernel element",
    "cj": "conjunct",
    "cd": "coordinating conjunction",
    "rc": "relative clause",
    "ac": "adpositional case marker",
    "adc": "adjective component",
    "ag": "genitive attribute",
    "ams": "measure argument",
    "app": "apposition",
    "avc": "adverbial phrase component",
    "cc": "comparative complement",
    "cm": "comparative conjunction",
    "cp": "complementiser",
    "cvc": "collocational verb construction",
    "dep": "unclassified dependent",
    "dm": "discourse marker",
    "ep": "expletive “es”",
    "ju": "junctor",
    "mnr": "postnominal modifier",
    "ng": "negation",
    "nmc": "numerical component",
    "oc": "clausal object",
    "og": "genitive object",
    "op": "prepositional object",
    "par": "parenthesis",
    "pd": "predicate",
    "pg": "phrasal genitive",
    "ph": "placeholder",
    "pm": "morphological particle",
    "pnc": "proper noun component",
    "punct": "punctuation",
    "re": "repeated element",
    "rs": "reported speech",
    "sbp": "passivised subject",
    "svp": "separable verb prefix",
    "uc": "unit component",
    "vo": "vocative",
}


def _word_class(tag: str) -> str:
    if tag in ("NN", "NE"):
        return "noun"
    if tag in ("ADJA", "ADJD"):
        return "adjective"
    return "verb" if tag.startswith("V") else "other"


GERMAN = Language(
    code="de",
    name="German",
    example="ins Wasser fallen\njemandem einen Korb geben = to turn someone down",
    pipeline=Pipeline(
        "de_core_news_md",
        "3.8.0",
        "c893399593b3beefb3feef6366c1f82a35cbaa3376f3045f6563d5039f91b1fc",
    ),
    vectors=Pipeline(
        "de_core_news_lg",
        "3.8.0",
        "3a67a0949fa35eafdb0d73611ed07d19034ded5e0cc4aae29c2a95e30b36bed2",
    ),
    relations=_RELATIONS,
    papers_relations={"sb": ("sb",), "mo": ("mo",)},
    passed_over="oc",
    word_class=_word_class,
    verb_first=False,
    idioms_verb=verbs.idioms_verb,
    understand=idioms.understand,
    variant=idioms.variant,
    fold=inflection.fold,
    syntax=syntax.GermanSyntax,
    pronominalise=pronouns.pronominalise,
    abbreviations=small_words.ABBREVIATIONS,
    articles=frozenset(small_words.DETERMINERS) - {"sein", "meinen"},
    commonest_words=small_words.COMMONEST,
    wordnet="odenet:1.4",
    wordnet_name="OdeNet",
)
