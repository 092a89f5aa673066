from dataclasses import replace

import pytest

from pie_annotator.domain import Label, Origin, Split, no_progress
from pie_annotator.errors import Cancelled, ModelError
from pie_annotator.workflows.labelling.answering import Answering
from pie_annotator.workflows.labelling.counts import not_crosschecked, tallies
from pie_annotator.workflows.lists.selection import NOT_LITERAL, Selection
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.scoring import trial_models
from pie_annotator.workflows.scoring.crosscheck import (
    CrosscheckJob,
    crosscheck,
    last_summary,
)
from tests.samples import FIGURATIVE, LITERAL, add, corpus_text, predict_all, queue, write

FEAST = "Das große Fest der Feuerwehr <b>fiel</b> am {} wegen des Regens <b>ins</b> <b>Wasser</b> ."


def feast(id, label, day="Samstag"):
    return f"{id}\tins Wasser fallen\t{label}\t{FEAST.format(day)}\n"


@pytest.fixture
def mistaken(project, more, tmp_path):
    """s300 is about a stone, and labelled figurative."""
    row = corpus_text(1, start=300).replace("literally", "figuratively")
    add(project, write(tmp_path / "wrong.tsv", row))
    return project.find("s300")


@pytest.fixture
def review(first, perspective):
    answering = Answering(first, Worklist(perspective), last_word=True)
    return lambda id, label: answering.answer(perspective.project.find(id), label, None)


def test_a_wrong_label_is_the_first_suspect_although_the_model_in_use_agrees(
    mistaken, perspective, check
):
    predict_all(
        perspective, lambda each: float(perspective.project.annotations[each.id].label is LITERAL)
    )
    assert queue(perspective, "misclassified") == []
    assert "77 labels" in not_crosschecked(perspective)
    checked = check()
    assert queue(checked, "suspect")[0] == "s300"
    assert queue(checked, "misclassified") == ["s300"]
    assert not_crosschecked(checked) == ""


@pytest.mark.parametrize("answer", [FIGURATIVE, LITERAL])
def test_a_confirmed_or_corrected_label_leaves_the_queues(mistaken, check, first, review, answer):
    perspective = check()
    review("s300", answer)
    assert perspective.annotation(mistaken).label is answer
    assert "s300" not in queue(perspective, "suspect") + queue(perspective, "misclassified")
    first.undo()
    assert queue(perspective, "suspect")[0] == "s300"


def test_no_fold_learns_what_it_is_asked_about(project, first, check, tmp_path, monkeypatch):
    days = ("Montag", "Dienstag", "Mittwoch")
    # Each under an idiom's name of its own, so that whole idioms are held out too.
    rows = [feast(day, "figuratively", day).replace("ins Wasser fallen", day) for day in days]
    add(project, write(tmp_path / "twins.tsv", "".join(rows)))
    add(project, write(tmp_path / "dev.tsv", corpus_text(6, start=50)))
    rounds, fit, predict = [], trial_models.fit, trial_models.TrialModels.predict

    def watched_fit(job, *rest):
        model = fit(job, *rest)
        assert not model.card.from_starter
        rounds.append([{each.source_id for each, _ in job.examples}])
        return model

    def watched_predict(self, model, instances, progress):
        rounds[-1].append({each.source_id for each in instances})
        return predict(self, model, instances, progress)

    monkeypatch.setattr(trial_models, "fit", watched_fit)
    monkeypatch.setattr(trial_models.TrialModels, "predict", watched_predict)
    perspective = check()
    assert len(rounds) == 10
    for learned, asked in rounds:
        assert not learned & (asked | {f"s{number}" for number in range(50, 56)})
        assert not (learned & set(days) and asked & set(days))
    assert all(map(perspective.evidence.crosschecked, project.instances.values()))


def test_it_is_worked_out_again_only_after_a_change(project, first, ids, check, models):
    before, instances = (evidence := check().evidence).crosscheck, project.instances.values()
    said = list(map(evidence.crosschecked, instances))
    assert list(map(check().evidence.crosschecked, instances)) == said
    assert models.runs == 5
    first.judge(ids[0], LITERAL)
    assert check().evidence.crosscheck.labels == before.labels + 1
    assert models.runs == 10


def test_a_cancelled_run_leaves_the_last_one(project, first, ids, check, predicting):
    before = check().evidence.crosscheck
    first.judge(ids[0], LITERAL)

    def cancel_halfway(stage, done=0, total=0):
        if stage == "Cross-checking" and done > total / 2:
            raise Cancelled

    job = CrosscheckJob.of(project)
    with pytest.raises(Cancelled):
        crosscheck(job, {}, predicting, cancel_halfway)
    assert last_summary(job.cache).revision == before.revision


def test_too_few_labels_are_named_as_the_cause(empty, predicting, tmp_path):
    add(empty, write(tmp_path / "a.tsv", corpus_text(3)))
    with pytest.raises(ModelError, match="at least two literal"):
        crosscheck(CrosscheckJob.of(empty), {}, predicting, no_progress)


def test_each_figure_of_the_tables_is_the_length_of_its_list(mistaken, check):
    perspective = check()
    whole, ground, water = tallies(perspective)
    assert (whole.instances, whole.left, whole.labels[LITERAL]) == (85, 8, 25)
    assert whole.idiomaticity == 52 / 77
    assert whole.confusion == {
        (LITERAL, LITERAL): 25,
        (FIGURATIVE, FIGURATIVE): 51,
        (FIGURATIVE, LITERAL): 1,
    }
    assert (water.false_positives, water.false_negatives, ground.false_positives) == (1, 0, 0)
    assert ground.scores.literal_f1 == 1 > water.scores.literal_f1
    for (label, said), number in whole.confusion.items():
        assert len(queue(perspective, "checked", label=label, prediction=said)) == number
    assert queue(perspective, "checked", label=NOT_LITERAL, prediction=LITERAL) == ["s300"]


def test_twins_that_differ_are_listed_until_they_agree(project, check, review, tmp_path):
    rows = feast("a", "figuratively") + corpus_text(1, start=70) + feast("b", "literally", "Montag")
    add(project, write(tmp_path / "twins.tsv", rows))
    perspective = check()
    assert queue(perspective, "inconsistent") == ["a", "b"]
    review("b", FIGURATIVE)
    assert queue(perspective, "inconsistent") == []


def test_a_difference_that_is_confirmed_on_both_sides_is_settled(project, check, review, tmp_path):
    add(project, write(tmp_path / "twins.tsv", feast("a", "figuratively") + feast("b", "both")))
    perspective = check()
    review("a", FIGURATIVE)
    assert queue(perspective, "inconsistent") == ["a", "b"]
    review("b", Label.BOTH)
    assert queue(perspective, "inconsistent") == []


def test_twins_across_splits_are_listed(project, check, tmp_path):
    add(project, write(tmp_path / "a.tsv", feast("a", "figuratively") + feast("b", "NONE")))
    assert queue(check(), "overlapping") == []
    add(project, write(tmp_path / "c.tsv", feast("c", "figuratively", "Montag")), split=Split.TEST)
    assert queue(check(), "overlapping") == ["a", "b", "c"]


def test_review_settles_a_conflict_and_later_dissent_only_flags(
    perspective, first, second, ids, review
):
    first.judge(ids[0], LITERAL)
    second.judge(ids[0], FIGURATIVE)
    assert queue(perspective, "conflicts") == ["s0"]
    review("s0", LITERAL)
    settled = perspective.project.annotations[ids[0]]
    assert (settled.label, settled.origin, settled.flagged) == (LITERAL, Origin.ADJUDICATED, False)
    second.judge(ids[0], Label.BOTH)
    after = perspective.project.annotations[ids[0]]
    assert (after.label, after.flagged, after.confirmed) == (LITERAL, True, False)


def test_an_answer_does_not_overrule_labels_that_were_hidden(perspective, second, ids, review):
    second.judge(ids[0], FIGURATIVE)
    perspective.project.change_settings(blind_mode=True)
    review("s0", LITERAL)
    assert queue(replace(perspective, blinds=False), "conflicts") == ["s0"]


def test_a_settled_label_outlasts_its_authors_next_answer(project, first, second, ids, review):
    project.change_settings(required_judgements=2)
    for person in (first, second):
        person.judge(ids[9], FIGURATIVE)
    review("s9", FIGURATIVE)
    first.judge(ids[9], Label.BOTH)
    assert project.annotations[ids[9]].label is Label.BOTH


def test_a_second_look_takes_a_second_person(project, first, second, ids):
    for _ in range(2):
        first.judge(ids[0], LITERAL)
    assert not project.annotations[ids[0]].confirmed
    second.judge(ids[0], LITERAL)
    assert project.annotations[ids[0]].confirmed


@pytest.mark.parametrize("steps_back", [0, 1])
def test_a_look_at_precedents_keeps_ones_place(perspective, ids, steps_back):
    worklist = Worklist(perspective)
    worklist.choose(Selection(), stay_on=ids[2])
    for id in (ids[15], ids[20]):
        worklist.look_at(id)
    for _ in range(steps_back):
        worklist.back()
    worklist.finish(worklist.current.id)
    worklist.advance()
    assert worklist.current.id == ids[2]
    worklist.skip()
    assert worklist.current.id == ids[3]


def test_a_drawn_label_is_not_offered_for_correction(mistaken, first, check):
    first.hold_out({mistaken.id: Split.DEV})
    perspective = check()
    assert "s300" not in queue(perspective, "suspect") + queue(perspective, "misclassified")
    assert "s300" in queue(perspective, "checked")


def test_suspect_is_worked_out_anew_only_for_a_new_crosscheck(perspective, check):
    worklist = Worklist(perspective)
    worklist.choose(Selection("suspect"))
    check()
    assert worklist.follows_evidence
    worklist.update()
    predict_all(perspective)
    assert (len(worklist.rows), worklist.follows_evidence) == (16, False)
