import random
from collections import Counter

import pytest
from sklearn.metrics import precision_recall_fscore_support

from pie_annotator.domain import LABELS, Idiom, Split, no_progress
from pie_annotator.stats.bootstrap import bootstrap
from pie_annotator.workflows.finding.idioms import edit_idiom
from pie_annotator.workflows.scoring.evaluating import Outcome, comparison, figures
from pie_annotator.workflows.scoring.gold import Scope
from tests.samples import FIGURATIVE, LITERAL


def test_weighted_scores_agree_with_scikit_learn():
    chance = random.Random(0)
    gold, said = chance.choices(LABELS, k=200), chance.choices(LABELS[:3], k=200)
    ours = figures(Counter(Outcome(True, *pair) for pair in zip(gold, said, strict=True)))
    theirs = precision_recall_fscore_support(gold, said, average="weighted", zero_division=0)
    measures = ("precision", "recall", "f1")
    assert [ours[f"weighted_{each}"] for each in measures] == pytest.approx(theirs[:3])


def test_literal_f1_is_given_for_seen_and_unseen_idioms():
    found = figures(
        Counter(
            {
                Outcome(True, LITERAL, LITERAL): 3,
                Outcome(True, FIGURATIVE, LITERAL): 1,
                Outcome(False, LITERAL, LITERAL): 1,
                Outcome(False, LITERAL, FIGURATIVE): 2,
            }
        )
    )
    names = ("literal_f1", "literal_f1_seen", "literal_f1_unseen", "both_f1")
    assert [found[name] for name in names] == [8 / 11, 6 / 7, 2 / 4, None]


def test_the_interval_of_a_share_is_the_binomial_one():
    def share(sizes):
        return {"share": sizes[True,] / sizes.total(), "never": None}

    found = bootstrap([(True,)] * 320 + [(False,)] * 80, share)
    # The standard error is 0.02.
    assert vars(found["share"]) == pytest.approx(
        {"value": 0.8, "low": 0.761, "high": 0.839}, abs=0.006
    )
    assert found["never"] is None


def test_two_models_are_compared_on_the_same_instances(project, dev, trained, predicting):
    svm, majority, scope = trained("svm"), trained("majority"), Scope.of(project, Split.DEV)
    result = comparison(scope, svm, majority, predicting, no_progress)
    assert [each.instance.source_id for each in result.differences] == [
        "s201",
        "s204",
        "s207",
        "s210",
    ]
    assert result.gaps["accuracy"].value == pytest.approx(4 / 12)
    assert result.extent() == "They differ on 4 of the scored instances."
    assert "With 4 literal instances" in result.cautions()[0]
    assert "A is better" in result.verdict("A", "B")
    same = comparison(scope, majority, majority, predicting, no_progress)
    assert vars(same.gaps["accuracy"]) == {"value": 0, "low": 0, "high": 0}
    assert "could be chance" in same.verdict("A", "B")


def test_an_idiom_that_is_renamed_stays_seen(project, dev, trained, first):
    card = trained("majority").card
    for old, new in (("am boden liegen", "Am Grund liegen"), ("am grund liegen", "unten liegen")):
        edit_idiom(first, Idiom(old), new, "")
    gold = Scope.of(project, Split.DEV).gold(card)
    assert "unten liegen" in {each.idiom_key for each in gold.instances} <= gold.seen_idioms
