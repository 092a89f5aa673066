from pie_annotator.workflows.importing.demo import demo_project
from pie_annotator.workflows.labelling.reporting import status
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from tests.samples import LITERAL


def test_the_demo_is_half_labelled_and_says_by_whom():
    with Project.open(demo_project()) as project:
        counts = status(project)
    assert (counts.instances, counts.idioms, counts.unlabelled) == (156, 12, 78)
    assert counts.labels["literal"] == 26
    assert counts.corpora == ["demo (model-labelled)"]


def test_the_demo_keeps_what_was_labelled_in_it():
    with Project.open(demo_project()) as project:
        Annotator(project, "first").judge(project.find("demo-001").id, LITERAL)
    with Project.open(demo_project()) as project:
        assert (len(project.instances), status(project).unlabelled) == (156, 77)
