from collections import Counter
from dataclasses import replace

import pytest

from pie_annotator.domain import Split, no_progress
from pie_annotator.errors import ModelError, PieError
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.labelling.answering import Answering
from pie_annotator.workflows.labelling.counts import tallies
from pie_annotator.workflows.labelling.reporting import status
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.models.saved_models import starter
from pie_annotator.workflows.models.training_set import TrainingJob
from pie_annotator.workflows.project.annotating import Annotator, Presentation
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring import curves, trial_models
from pie_annotator.workflows.scoring.gold import Scope
from pie_annotator.workflows.scoring.sampling import SELECTED_SAMPLE, draw
from tests.samples import (
    FIGURATIVE,
    LITERAL,
    add,
    corpus_text,
    plan_export,
    predict_all,
    queue,
    read,
    write,
)


def in_split(project, split):
    return {id for id, each in project.splits.items() if each is split}


def test_a_draw_is_saved_kept_from_training_and_undone_as_one_step(project, first):
    draw(first, dev=6, test=4)
    with Project.open(project.path) as again:
        assert Counter(again.splits.values()) == {Split.DEV: 6, Split.TEST: 4, Split.TRAIN: 14}
    trained = {each.id for each, _ in TrainingJob.for_estimates(project).labelled}
    assert set() < trained <= in_split(project, Split.TRAIN)
    first.undo()
    assert set(project.splits.values()) == {None}


def test_a_second_draw_adds_to_the_first(project, first):
    draw(first, dev=4, test=0)
    dev = in_split(project, Split.DEV)
    draw(first, dev=2, test=3)
    assert dev < in_split(project, Split.DEV)
    assert len(in_split(project, Split.TRAIN)) == 15


@pytest.mark.parametrize(("size", "cause"), [(0, "empty"), (12, "none to train on")])
def test_a_draw_that_makes_no_sense_changes_nothing(project, first, size, cause):
    with pytest.raises(PieError, match=cause):
        draw(first, dev=size, test=size)
    assert not project.events


def test_drawn_instances_are_labelled_blind_and_never_picked_by_the_model(
    project, first, perspective
):
    predict_all(perspective)
    draw(first, dev=6, test=6)
    waiting = queue(perspective, "drawn")
    assert waiting
    assert all(perspective.hides(project.find(id)) for id in waiting)
    assert sorted(waiting + queue(perspective, "informative")) == queue(perspective, "unlabelled")
    first.judge(project.find(waiting[0]).id, LITERAL)
    assert queue(perspective, "drawn") == waiting[1:]


def test_a_drawn_split_exports_alone_and_the_whole_file_still_comes_back(project, first, tmp_path):
    draw(first, dev=6, test=0)
    out = tmp_path / "out.tsv"
    plan_export(project, out, ExportOptions(split=Split.DEV)).write(project)
    assert {each.id for each in read(out).instances} == in_split(project, Split.DEV)
    plan_export(project, out, ExportOptions()).write(project)
    assert out.read_bytes() == (tmp_path / "corpus.tsv").read_bytes()


@pytest.mark.parametrize(
    ("selection", "selected"),
    [
        (Selection("random"), False),
        (Selection("informative"), True),
        (Selection("likely-literal"), True),
        (Selection("unlabelled", prediction=FIGURATIVE), True),
    ],
)
def test_rates_and_scores_say_when_the_model_picked(
    project, first, perspective, selection, selected
):
    predict_all(perspective)
    worklist = Worklist(perspective)
    worklist.choose(selection)
    Answering(first, worklist, last_word=False).answer(worklist.current, LITERAL, None)
    assert tallies(perspective)[0].rate_is_selected is selected
    assert (SELECTED_SAMPLE in status(project).summary()) is selected
    assert Scope.of(project, None).gold(starter().card).selected_sample is selected


def test_once_all_is_labelled_it_is_no_sample(project, first, ids, perspective):
    for id in ids[:8]:
        first.judge(id, LITERAL, Presentation(selected=True))
    assert not tallies(perspective)[0].rate_is_selected


@pytest.fixture
def learned(monkeypatch):
    """The source ids that each model was trained on."""
    runs, fit = [], trial_models.fit

    def watched(job, *rest):
        runs.append([each.source_id for each, _ in job.examples])
        return fit(job, *rest)

    monkeypatch.setattr(trial_models, "fit", watched)
    return runs


def test_the_curve_follows_the_order_of_labelling(empty, predicting, learned, tmp_path):
    add(empty, write(tmp_path / "a.tsv", corpus_text(30, unlabelled=30)))
    add(empty, write(tmp_path / "dev.tsv", corpus_text(9, start=50)))
    order, person = list(range(29, -1, -1)), Annotator(empty, "first")
    for number in order:
        person.judge(empty.find(f"s{number}").id, FIGURATIVE if number % 3 else LITERAL)
    chart = curves.learning_curve(curves.CurveJob.of(empty), predicting, no_progress)
    assert list(chart.curves.values()) == [[(25, 1.0), (30, 1.0)]]
    assert learned[0] == [f"s{number}" for number in order[:25]]
    assert "9 labels of dev" in chart.caption


def test_without_dev_a_curve_holds_labels_out(project, more, predicting, learned):
    job = curves.CurveJob.of(project)
    chart = curves.learning_curve(job, predicting, no_progress)
    assert (len(job.gold), len(learned[-1])) == (15, 61)
    assert not {each.source_id for each, _ in job.gold} & set(learned[-1])
    assert "held out" in chart.caption


def test_a_curve_says_when_there_are_too_few_labels(empty, predicting, tmp_path):
    add(empty, write(tmp_path / "a.tsv", corpus_text(4)))
    with pytest.raises(ModelError, match="too few labels"):
        curves.learning_curve(curves.CurveJob.of(empty), predicting, no_progress)


def test_simulated_queues_start_alike_and_then_part(project, more, predicting, learned):
    job, version = curves.CurveJob.of(project), project.version
    chart = curves.simulate(job, curves.STRATEGIES, 40, predicting, no_progress)
    assert [point.labels for point in chart.curves["random"]] == [25, 40]
    start, informative, random_start, random = learned
    assert start == random_start == informative[:25] == random[:25]
    assert set(informative) != set(random)
    assert project.version == version


def test_the_starter_is_named_where_it_has_seen_all_of_dev(project, first):
    draw(first, dev=12, test=0)
    keys = frozenset(each.wording_key for each in project.instances.values())
    with pytest.raises(PieError, match="--no-starter"):
        Scope.of(project, Split.DEV).gold(replace(starter().card, sentences=keys))
