from hypothesis import given
from hypothesis import strategies as st

from pie_annotator.domain import LABELS, Annotation, Label, Origin, Prediction
from pie_annotator.workflows.labelling.history import history
from pie_annotator.workflows.project.annotating import Annotator, Presentation
from pie_annotator.workflows.project.project import Project
from tests.samples import FIGURATIVE, LITERAL


def test_a_judgement_records_its_queue_and_the_prediction_on_screen(project, first, ids):
    first.judge(ids[9], FIGURATIVE, Presentation("random", Prediction("m", (0.7, 0.3, 0, 0), (1,))))
    (event,) = project.events[ids[9]]
    assert (event.annotator, event.value["queue"]) == ("first", "random")
    assert event.value["prediction"]["label"] == "literal"
    annotation = project.annotations[ids[9]]
    assert (annotation.label, annotation.origin) == (FIGURATIVE, Origin.MANUAL)


def test_a_judgement_supersedes_its_authors_own_and_nobody_elses(project, first, second, ids):
    first.judge(ids[0], LITERAL)
    second.judge(ids[0], FIGURATIVE)
    assert project.annotations[ids[0]].conflict
    Annotator(project, " First ").judge(ids[0], FIGURATIVE)
    assert project.annotations[ids[0]].label is FIGURATIVE


def test_undo_takes_back_only_ones_own_changes(project, first, second, ids):
    first.judge(ids[0], LITERAL)
    second.judge(ids[1], LITERAL)
    assert [event.instance_id for event in first.undo()] == [ids[0]]
    assert first.undo() == []
    assert [project.annotations[id].label for id in ids[:2]] == [None, LITERAL]


def test_several_tags_are_one_step(project, first, ids):
    first.set_tags(ids[0], ["pun", " word  play ", "", "pun"])
    assert project.annotations[ids[0]].tags == ("pun", "word play")
    first.undo()
    assert project.annotations[ids[0]] == Annotation()


def test_the_history_tells_what_happened(perspective, first, ids):
    first.judge(ids[9], Label.BOTH)
    first.write_note(ids[9], "a pun")
    first.undo()
    assert [(each.who, each.what, each.undone) for each in history(perspective, ids[9])] == [
        ("corpus.tsv, line 10", "imported as literal", False),
        ("first", "labelled both", False),
        ("first", "noted: a pun", True),
        ("first", "undid a note", False),
    ]


CHANGES = {
    "label": lambda person, id, n: person.judge(id, LABELS[n % 4]),
    "note": lambda person, id, n: person.write_note(id, f"note {n}"),
    "tags": lambda person, id, n: person.set_tags(id, ["kept", f"tag {n}"]),
    "flag": lambda person, id, n: person.flag(id, on=n % 2 == 0),
    "context": lambda person, id, n: person.mark_context(id, needed=n % 2 == 0),
}


@given(st.lists(st.sampled_from([*CHANGES, *["undo", "redo", "restart"] * 2]), max_size=25))
def test_undo_and_redo_walk_through_the_states_across_restarts(project, ids, tmp_path, steps):
    path = tmp_path / "copy.pie"
    path.write_bytes(project.path.read_bytes())
    opened = Project.open(path)
    states, place = [dict(opened.annotations)], 0
    for number, step in enumerate(steps):
        person = Annotator(opened, "first")
        if step == "restart":
            opened.close()
            opened = Project.open(path)
        elif step == "undo":
            person.undo()
            place = max(place - 1, 0)
        elif step == "redo":
            person.redo()
            place = min(place + 1, len(states) - 1)
        else:
            CHANGES[step](person, ids[8 + number % 2], number)
            states[(place := place + 1) :] = [dict(opened.annotations)]
        assert opened.annotations == states[place]
    opened.close()
