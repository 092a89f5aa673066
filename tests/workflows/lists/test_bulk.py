import pytest

from pie_annotator.domain import Label, Origin, Split
from pie_annotator.errors import PieError
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.labelling.influence import influence
from pie_annotator.workflows.lists import bulk
from pie_annotator.workflows.lists.selection import IN_BULK, Selection, select
from pie_annotator.workflows.models.saved_models import starter
from pie_annotator.workflows.models.training_set import TrainingJob
from pie_annotator.workflows.project.annotating import Presentation
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring import crosscheck
from pie_annotator.workflows.scoring.gold import Scope
from tests.samples import (
    FIGURATIVE,
    LITERAL,
    add,
    corpus_text,
    leaning,
    plan_export,
    predict_all,
    queue,
    read,
    write,
)


@pytest.fixture
def propose(project, more, check):
    project.change_settings(bulk_precision=0.9)

    def run():
        perspective = check()
        return bulk.Proposal.of(perspective, select(perspective, Selection("acceptable")))

    return run


def test_accepting_is_one_step_that_outlasts_a_restart(project, first, ids, propose, perspective):
    before, proposal = dict(project.annotations), propose()
    assert proposal.describe().startswith("8 of 8 unlabelled qualify: 3 literal, 5 figurative.")
    assert proposal.expected_precision >= 0.9
    assert proposal.accept(first) == 8
    assert queue(perspective, "all", label=IN_BULK, split=None) == [
        f"s{number}" for number in range(8)
    ]
    with Project.open(project.path) as again:
        labels = [again.annotations[id].label for id in ids[:3]]
    assert labels == [LITERAL, FIGURATIVE, FIGURATIVE]
    assert len(first.undo()) == 8
    assert project.annotations == before


def test_with_too_few_labels_nothing_qualifies_and_it_says_so(project, propose, perspective):
    project.change_settings(bulk_precision=0.99)
    assert propose().predictions == {}
    assert "takes 300 outside dev and test, and the cross-check had 76" in bulk.too_few_labels(
        perspective
    )


def test_what_needs_a_person_is_left_to_one(project, first, ids, propose, tmp_path):
    add(project, write(tmp_path / "dev.tsv", corpus_text(4, unlabelled=4, start=50)))
    first.flag(ids[0], on=True)
    assert set(propose().predictions) == set(ids[1:8])
    project.change_settings(blind_mode=True)
    assert propose().predictions == {}


def test_a_label_given_meanwhile_is_not_replaced(project, first, second, ids, propose):
    proposal = propose()
    second.judge(ids[0], Label.BOTH)
    assert proposal.accept(first) == 7
    assert [each.annotator for each in project.annotations[ids[0]].judgements] == ["second"]


def test_a_persons_label_overrules_it_without_a_conflict(project, first, second, ids):
    first.accept({ids[0]: leaning(0.01)}, 0.99)
    second.judge(ids[0], LITERAL)
    annotation = project.annotations[ids[0]]
    assert (annotation.label, annotation.origin) == (LITERAL, Origin.MANUAL)
    assert [each.annotator for each in annotation.judgements] == ["second"]


def test_such_labels_are_no_gold_and_no_agreement(empty, tmp_path, first, project, ids):
    first.accept(dict.fromkeys(ids[:8], leaning(0.01)), 0.99)
    gold = Scope.of(project, None).gold(starter().card)
    assert [each.id for each in gold.instances] == ids[8:]
    assert [each.id for each, _ in TrainingJob.for_estimates(project).labelled] == ids[8:]
    assert [group.answers for group in influence(project, "first").groups] == [0, 0]
    first.hold_out({ids[0]: Split.DEV})
    with pytest.raises(PieError, match="no labelled instance"):
        Scope.of(project, Split.DEV).gold(starter().card)


def test_an_export_counts_them_and_can_leave_them_out(project, first, ids, tmp_path):
    first.accept(dict.fromkeys(ids[:2], leaning(0.01)), 0.99)
    first.judge(ids[2], LITERAL)
    out = tmp_path / "out.tsv"
    report = plan_export(project, out, ExportOptions()).write(project)
    assert (report.changed, report.accepted_in_bulk) == (3, 2)
    assert "accepted in bulk: 2." in " ".join(report.summary())
    report = plan_export(project, out, ExportOptions(bulk=False)).write(project)
    assert (report.changed, report.accepted_in_bulk, report.bulk_left_out) == (1, 0, 2)
    assert [row.label for row in read(out).rows[:3]] == [None, None, LITERAL]


def test_the_models_hard_cases_calibrate_only_for_want_of_fair_labels(
    project, first, ids, check, monkeypatch
):
    first.judge(ids[0], LITERAL, Presentation("informative", selected=True))
    assert "284 more labels from the queue Random" in bulk.caution(check())
    monkeypatch.setattr(crosscheck, "FAIR_TRIALS", 16)
    first.judge(ids[1], FIGURATIVE, Presentation("informative", selected=True))
    perspective = check()
    assert (perspective.evidence.crosscheck.trials, bulk.caution(perspective)) == (16, "")


def test_an_idiom_without_labels_needs_a_record_on_new_idioms(project, propose, tmp_path):
    def rows(idiom, start, **options):
        text = corpus_text(6, start=start, **options)
        return text.replace("ins Wasser fallen", idiom).replace("am Boden liegen", idiom)

    add(project, write(tmp_path / "new.tsv", rows("neu", 200, unlabelled=6)))
    new = project.find("s200").id
    assert new not in propose().predictions
    others = "".join(rows(f"Idiom {number}", 300 + 10 * number) for number in range(3))
    add(project, write(tmp_path / "others.tsv", others))
    assert new in propose().predictions


def test_a_row_of_an_old_list_must_still_qualify(project, ids, propose, perspective):
    assert set(propose().predictions) == set(ids[:8])
    rows, doubted = select(perspective, Selection("acceptable")), project.instances[ids[0]]
    perspective.evidence.add_predictions(
        {doubted.content_key: leaning(0.5, words=len(doubted.sentence))}
    )
    assert set(bulk.Proposal.of(perspective, rows).predictions) == set(ids[1:8])


def test_a_label_that_differs_but_does_not_overrule_it_flags(project, first, second, ids, tmp_path):
    project.change_settings(required_judgements=2)
    first.accept(dict.fromkeys(ids[:4], leaning(0.01)), 0.99)
    second.judge(ids[1], LITERAL)
    second.judge(ids[2], FIGURATIVE)
    add(project, write(tmp_path / "copy.tsv", corpus_text(1)))
    assert [project.annotations[id].flagged for id in ids[:4]] == [True, True, False, False]


def test_a_draw_sets_it_aside_until_the_draw_is_undone(project, first, ids):
    first.accept({ids[0]: leaning(0.01)}, 0.99)
    first.hold_out({ids[0]: Split.DEV})
    assert project.annotations[ids[0]].label is None
    first.undo()
    assert project.annotations[ids[0]].label is FIGURATIVE


def test_the_model_in_use_has_a_veto(ids, propose, perspective):
    predict_all(perspective, lambda each: 0.45 if each.source_id == "s1" else 0.01)
    assert set(propose().predictions) == {ids[number] for number in (2, 4, 5, 7)}
