import pytest

from pie_annotator.domain import Idiom, Split
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mend
from pie_annotator.workflows.finding.idioms import edit_idiom
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.models import saved_models
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.team import handing_out
from pie_annotator.workflows.team.allocation import Allocation, Pool
from tests.samples import (
    COLF,
    LITERAL,
    TEXT,
    WATER,
    add,
    add_finds,
    corpus_text,
    predict_all,
    write,
)
from tests.teams import annotation, hand_out, label, merge, texts, working


def test_by_default_everyone_gets_everything_blind(project):
    files = hand_out(project, "A", "B")
    assert [each.name for each in files] == ["study-A.pie", "study-B.pie"]
    for path, name in zip(files, "AB", strict=True):
        with working(path) as person:
            assert (person.name, texts(person.project)) == (name, texts(project))
            assert person.project.settings.without_model


@pytest.mark.parametrize("blind", [True, False])
def test_a_file_holds_nobodys_labels_and_no_source(project, first, ids, tmp_path, blind):
    add(project, write(tmp_path / "telltale.txt", COLF))
    first.judge(ids[0], LITERAL)
    first.write_note(ids[0], "surely a stone")
    first.set_tags(ids[1], ["metaphor"])
    first.flag(ids[2], on=True)
    project.change_settings(guidelines="")
    (path,) = hand_out(project, "A", blind=blind)
    for secret in (b"literal", b"figurativ", b"FIG", b"<b>", b"surely", b"metaphor", b"telltale"):
        assert secret in project.path.read_bytes()
        assert secret not in path.read_bytes()
    with Project.open(path) as theirs:
        assert not any(e.label or e.flagged or e.judgements for e in theirs.annotations.values())


def test_a_file_does_not_tell_where_an_instance_was_found(project, first, tmp_path):
    add_finds(first, write(tmp_path / "literal_uses.txt", TEXT))
    assert b"literal_uses" in project.path.read_bytes()
    assert b"literal_uses" not in hand_out(project, "A")[0].read_bytes()


def test_it_carries_glosses_guidelines_mends_and_splits(project, dev, first, ids):
    project.change_settings(guidelines="Read the context.")
    edit_idiom(first, Idiom(WATER), WATER, "to be called off")
    mend(first, ids[0], [7, 9], WATER)
    first.reject(ids[1], on=True)
    with working(*hand_out(project, "first")) as person:
        theirs = person.project
        assert theirs.guidelines == "Read the context."
        assert theirs.gloss(theirs.instances[ids[0]].idiom_key) == "to be called off"
        assert texts(theirs) == texts(project)
        assert theirs.split_sizes()[Split.DEV] == 12
        assert person.undo() == []


def test_a_blind_file_shows_no_prediction_from_anywhere(project):
    with working(*hand_out(project, "A")) as person:
        theirs = person.project
        theirs.change_settings(blind_mode=False, blind_share=0)
        perspective = Perspective(theirs, Evidence(theirs), person.key)
        predict_all(perspective)
        person.judge(next(iter(theirs.instances)), LITERAL)
        assert not any(map(perspective.prediction, theirs.instances.values()))


def test_only_an_assisted_file_has_the_model(project, trained):
    saved_models.load_model(project, model := trained())
    with Project.open(*hand_out(project, "A", blind=False)) as theirs:
        assert saved_models.active_model(theirs).model.data == model.data
    with Project.open(*hand_out(project, "B")) as theirs:
        assert theirs.file.saved_models() == []


def test_a_model_beside_the_project_travels_inside_unless_too_large(project, trained, monkeypatch):
    monkeypatch.setattr(saved_models, "_MOST_BYTES_INSIDE", 10)
    saved_models.load_model(project, model := trained())
    with Project.open(*hand_out(project, "A", blind=False)) as theirs:
        assert saved_models.active_model(theirs).model.data == model.data
    monkeypatch.setattr(handing_out, "_LARGEST_MODEL", 10)
    with pytest.raises(PieError, match="too much for a file"):
        hand_out(project, "A", blind=False)


def test_no_file_is_replaced_and_names_stay_in_the_folder(project):
    earlier = label(*hand_out(project, "A"), {"s0": LITERAL})
    before = earlier.read_bytes()
    files = hand_out(project, "a", "../x", "..?x")
    assert earlier.read_bytes() == before
    assert sorted(earlier.parent.iterdir()) == sorted([earlier, *files])
    assert len({each.name.lower() for each in [earlier, *files]}) == 4


def test_a_second_round_can_leave_out_the_first(project):
    hand_out(project, "A", limit=10)
    hand_out(project, "A", only_new=True)
    rounds = [set(each.instances) for each in project.file.handouts()]
    assert (len(rounds[0]), rounds[0] ^ rounds[1]) == (10, set(project.instances))
    with pytest.raises(PieError, match="handed out before"):
        hand_out(project, "A", only_new=True)


def test_what_a_model_picked_stays_a_selected_sample(project):
    pool = Pool(list(project.instances.values()), [], ordered=True, selected=True)
    (path,) = hand_out(project, "A", pool=pool, limit=2)
    merge(project, label(path, {"s0": LITERAL, "s1": LITERAL}))
    assert annotation(project, "s0").selected


@pytest.mark.parametrize(
    ("names", "allocation", "cause"),
    [
        ((), {}, "at least one annotator"),
        (("A", " "), {}, "name is empty"),
        (("Ä", "ä "), {}, "named twice"),
        (("A", "B"), {"each": 3}, "cannot go to 3"),
        (("A", "B", "C"), {"limit": 2, "overlap": 0}, "cannot be shared among 3"),
    ],
)
def test_a_bad_request_writes_nothing(project, tmp_path, names, allocation, cause):
    with pytest.raises(PieError, match=cause):
        hand_out(project, *names, **allocation)
    assert not (tmp_path / "out").exists()


def test_files_that_cannot_be_written_do_not_count_as_handed_out(project, tmp_path):
    write(tmp_path / "out", corpus_text(1))
    with pytest.raises(PieError, match="out"):
        hand_out(project, "A")
    assert project.file.handouts() == []


@pytest.mark.parametrize(
    ("allocation", "outlook", "sizes"),
    [
        ({}, "24 instances in 3 files, with 24 in each. 24 go to everyone.", [24, 24, 24]),
        ({"overlap": 0.2}, "with 11 to 12 in each. 5 go to everyone.", [11, 11, 12]),
        ({"overlap": 0, "each": 2}, "with 16 in each. 0 go to everyone.", [16, 16, 16]),
        ({"overlap": 0, "each": 3}, "with 24 in each. 24 go to everyone.", [24, 24, 24]),
        ({"overlap": 0, "limit": 4}, "with 1 to 2 in each. None goes to two people", [1, 1, 2]),
    ],
)
def test_the_outlook_is_what_is_dealt(project, allocation, outlook, sizes):
    allocation, pool = Allocation("ABC", **allocation), Pool(list(project.instances.values()), [])
    assert outlook in allocation.outlook(pool)
    assert sorted(map(len, allocation.hands(pool, seed=0).values())) == sizes


@pytest.mark.parametrize(
    ("name", "ordered"), [("all", False), ("likely-literal", True), ("informative", True)]
)
def test_a_limit_takes_the_top_of_a_queue_that_has_an_order(project, name, ordered):
    assert Pool.of(project, project.instances.values(), Selection(name)).ordered is ordered
