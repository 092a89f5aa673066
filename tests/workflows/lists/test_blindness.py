from dataclasses import replace
from itertools import pairwise

import pytest

from pie_annotator.domain import no_progress
from pie_annotator.learning.encoding.encoders import USUAL_FEATURES
from pie_annotator.workflows.labelling.answering import Answering
from pie_annotator.workflows.labelling.counts import tallies
from pie_annotator.workflows.labelling.history import history
from pie_annotator.workflows.labelling.influence import influence
from pie_annotator.workflows.labelling.similar import SimilarFinder
from pie_annotator.workflows.lists.columns import COLUMNS
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import save_near_duplicates
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.lists.view import seen_view
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.models.predicting import collect
from pie_annotator.workflows.models.similarity_vectors import similarity_vectors
from pie_annotator.workflows.project.annotating import Presentation
from pie_annotator.workflows.scoring.sampling import draw
from pie_annotator.workflows.team.agreement import Team
from pie_annotator.workflows.team.tables import people_table
from tests.samples import FIGURATIVE, LITERAL, add, corpus_text, leaning, predict_all, queue, write


@pytest.fixture
def similar(perspective, predicting):
    def of(source_id):
        wanted, features = perspective.project.instances.values(), USUAL_FEATURES["de"]
        made = similarity_vectors(wanted, features, predicting, no_progress, encode=True)
        perspective.evidence.add_vectors(collect(made))
        save_near_duplicates(perspective.evidence.db, no_progress)
        found = SimilarFinder(perspective).of(perspective.project.find(source_id))
        return [(each.instance.source_id, each.label) for each in found]

    return of


def test_precedents_are_the_nearest_of_each_reading_in_the_idiom(project, similar, tmp_path):
    rows = [
        ("asked", "NONE", "Der rote Ball der Kinder"),
        ("near", "literally", "Ein Ball der Kinder"),
        ("again", "NONE", "Der rote Ball der Kinder"),
    ]
    idiom = "<b>fiel</b> <b>ins</b> <b>Wasser</b> ."
    text = "".join(f"{id}\tins Wasser fallen\t{label}\t{to} {idiom}\n" for id, label, to in rows)
    add(project, write(tmp_path / "balls.tsv", text))
    twin, nearest, *others = similar("asked")
    assert (twin, nearest) == (("again", None), ("near", LITERAL))
    assert sorted(label for _, label in others) == [FIGURATIVE, FIGURATIVE, LITERAL]
    assert {project.find(id).idiom for id, _ in others} == {"ins Wasser fallen"}


def test_blind_mode_hides_everything_until_the_answer(
    perspective, first, second, ids, similar, check
):
    project, instance = perspective.project, perspective.project.find("s9")
    perspective = check()
    predict_all(perspective)
    second.judge(instance.id, LITERAL)
    second.write_note(instance.id, "plainly literal")
    project.change_settings(blind_mode=True)

    def seen():
        cells = [
            COLUMNS[name].text(perspective, instance) for name in ("label", "confidence", "mat")
        ]
        lists = [
            queue(perspective, "all", label=LITERAL),
            queue(perspective, "all", prediction=LITERAL),
            queue(perspective, "all", search="plainly"),
            queue(perspective, "suspect"),
        ]
        others = [each for each in history(perspective, instance.id) if each.who != "first"]
        whole = tallies(perspective)[0]
        return [*cells, *lists[:3], others, whole.labels, whole.confusion], lists[3]

    parts, suspects = seen()
    assert not any([*parts, suspects, perspective.prediction(instance), similar("s9")])
    first.judge(instance.id, LITERAL)
    assert all(seen()[0])
    first.judge(ids[11], FIGURATIVE)
    assert similar("s9") == [("s11", FIGURATIVE)]


def test_the_blind_share_is_steady_personal_and_spares_labelled_instances(
    project, perspective, tmp_path
):
    add(project, write(tmp_path / "many.tsv", corpus_text(1000, unlabelled=992, start=100)))
    project.change_settings(blind_share=0.1)

    def hidden(perspective):
        return {id for id, each in project.instances.items() if perspective.hides(each)}

    ours = hidden(perspective)
    assert 70 < len(ours) < 130
    assert len(ours & hidden(replace(perspective, annotator="second"))) < 30
    assert not any(project.annotations[id].label for id in ours)
    project.change_settings(blind_share=0.2)
    assert ours < hidden(perspective)


def test_a_place_in_likely_literal_does_not_give_a_blind_instance_away(project, perspective):
    predict_all(perspective, lambda each: int(each.source_id[1:]) / 30)
    assert queue(perspective, "likely-literal") == [f"s{number}" for number in range(7, -1, -1)]
    project.change_settings(blind_share=0.5)
    rows = queue(perspective, "likely-literal")
    hidden = [id for id in sorted(rows) if perspective.hides(project.find(id))]
    assert 1 < len(hidden) < 8
    assert rows[-len(hidden) :] == hidden


@pytest.fixture
def answer(project, perspective, first):
    predict_all(perspective)
    worklist = Worklist(perspective)
    answering = Answering(first, worklist, last_word=False)

    def run(source_id, label, name="unlabelled"):
        instance = project.find(source_id)
        worklist.choose(Selection(name))
        answering.show(instance)
        answering.answer(instance, label, perspective.prediction(instance))
        return project.events[instance.id][-1].value

    return run


def test_agreement_is_counted_apart_for_blind_and_assisted_answers(project, perspective, answer):
    project.change_settings(blind_share=0.5)
    blind = [id for id in queue(perspective, "unlabelled") if perspective.hides(project.find(id))]
    for id in queue(perspective, "unlabelled"):
        answer(id, LITERAL if id == blind[0] else FIGURATIVE)
    answer(blind[0], FIGURATIVE)
    assisted, unseen, changed, _ = influence(project, "first").groups
    assert (assisted.agreed, assisted.answers) == (8 - len(blind),) * 2
    assert (unseen.agreed, unseen.answers) == (len(blind) - 1,) * 2
    assert (changed.title, changed.agreed, changed.answers) == ("Blind, answered again since", 0, 1)
    assert "could be chance" in influence(project, "first").verdict()
    assert "Once you have labelled" in influence(project, "second").verdict()


def test_a_clear_difference_is_called_leading(project, first, tmp_path):
    add(project, write(tmp_path / "many.tsv", corpus_text(60, unlabelled=60, start=100)))
    ids, said = list(project.instances)[24:], leaning(0.1)
    for id in ids[:30]:
        first.judge(id, FIGURATIVE, Presentation(shown=said, randomised=True))
    for number, id in enumerate(ids[30:]):
        label = (LITERAL, FIGURATIVE)[number % 2]
        first.judge(id, label, Presentation(blind=True, withheld=said, randomised=True))
    verdict = influence(project, "first").verdict()
    assert "+50 points" in verdict
    assert "may be leading you" in verdict


def test_an_answer_after_an_undo_is_not_blind(project, first, answer):
    project.change_settings(blind_mode=True)
    assert "blind" in answer("s0", LITERAL)
    first.undo()
    assert "blind" not in answer("s0", FIGURATIVE)


def test_progress_and_team_count_the_same_assisted_answers(project, first, perspective, answer):
    project.change_settings(blind_share=0.3)
    for id in queue(perspective, "unlabelled"):
        answer(id, FIGURATIVE)
    for _ in range(3):
        first.undo()
    answer("s7", LITERAL)
    groups = influence(project, "first").groups
    (row,) = people_table(Team.of(project)).texts()[1:]
    assisted = sum(each.answers for each in groups if each.title.startswith("Assisted"))
    assert (row[1], row[3]) == ("6", str(assisted))
    assert 0 < assisted <= 6


def test_answers_that_chance_did_not_divide_are_kept_out_of_the_comparison(project, answer):
    project.change_settings(blind_share=0.5)
    assert "randomised" not in answer("s0", LITERAL, "likely-literal")
    assert "randomised" not in answer("s9", LITERAL, "all")
    assert "randomised" in answer("s1", LITERAL, "informative")


@pytest.mark.parametrize("cross_checked", [False, True])
def test_a_whole_list_hides_what_each_instance_does(
    more, perspective, first, check, tmp_path, cross_checked
):
    project, hidden = perspective.project, []
    perspective = replace(check(), cross_checked=cross_checked)
    changes = [
        lambda: project.change_settings(blind_share=0.5),
        lambda: project.change_settings(seed=7),
        lambda: add(project, write(tmp_path / "late.tsv", corpus_text(9, unlabelled=9, start=30))),
        lambda: draw(first, dev=30, test=30),
        lambda: first.judge(hidden[-1][0].id, LITERAL),
        lambda: project.change_settings(blind_mode=True),
    ]
    for change in changes:
        change()
        predict_all(perspective)
        instances = list(project.instances.values())
        columns = "hidden, label, origin, conflict, prediction, confidence"
        assert perspective.query(f"SELECT {columns} FROM seen ORDER BY n") == [
            (
                perspective.hides(each),
                *perspective.annotation(each)[:3],
                *(perspective.summary(each) or (None, None))[:2],
            )
            for each in instances
        ]
        assert [(perspective.summary(each) or [None])[0] for each in instances] == [
            said and said.label for said in map(perspective.prediction, instances)
        ]
        hidden.append(list(filter(perspective.hides, instances)))
    assert all(before != after for before, after in pairwise(hidden))


def test_a_large_idioms_shortlist_has_its_nearest(more, perspective, similar, monkeypatch):
    expected, asked = similar("s0"), perspective.project.find("s0")
    monkeypatch.setattr("pie_annotator.workflows.labelling.similar._SHORTLIST", 2)
    finder = SimilarFinder(perspective)
    assert not finder.is_ready(asked)
    finder.prepare([asked])
    assert [(each.instance.source_id, each.label) for each in finder.of(asked)] == expected


@pytest.mark.parametrize("blinds", [False, True])
def test_no_table_is_scanned_once_for_each_instance(project, blinds):
    project.change_settings(blind_share=0.5)
    evidence = Evidence(project)
    view, values = seen_view(project, evidence, "first", blinds=blinds, cross_checked=True)
    plan = evidence.db.rows(f"EXPLAIN QUERY PLAN {view} SELECT * FROM seen", values)
    assert len([step for *_, step in plan if step.startswith("SCAN")]) == 1
