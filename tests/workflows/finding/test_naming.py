import pytest

from pie_annotator.domain import Idiom
from pie_annotator.workflows.finding.idioms import add_idioms
from pie_annotator.workflows.finding.naming import Namer
from tests.samples import WATER, instance


@pytest.mark.parametrize(
    ("marked", "own", "proposed"),
    [
        ("Er *warf das *Handtuch .", "", "Handtuch werfen"),
        ("Er *warf das *Handtuch .", WATER, "Handtuch werfen"),
        ("Sie *gab uns *grünes *Licht .", "", "grünes Licht geben"),
        ("Sie gab uns *grünes *Licht .", "", "grünes Licht"),
        ("Sie *nahm kein *Blatt *vor den *Mund .", WATER, "kein Blatt vor den Mund nehmen"),
        ("Er hat *einen *Bären *aufge\u00adbunden .", "", "einen Bären aufbinden"),
        ("Es *war *spät *.", "", "spät sein"),
        ("Ein *Reinfall *ins *Nass .", WATER, WATER),
        ("Er *warf das Handtuch *.", "", ""),
    ],
)
def test_the_projects_idiom_is_proposed_before_the_lexicons(first, marked, own, proposed):
    names = ("Handtuch werfen", "grünes Licht", "grünes Licht geben", "Hals")
    add_idioms(first, map(Idiom, names))
    text = instance(marked, idiom=own)
    assert Namer(first.project, text).propose(text.components) == proposed


@pytest.mark.parametrize("name", ["hin und her", "her und hin"])
def test_of_two_idioms_with_the_same_words_the_one_in_that_order_is_proposed(first, name):
    add_idioms(first, [Idiom("hin und her"), Idiom("her und hin")])
    text = instance("Sie lief " + " ".join(f"*{word}" for word in name.split()), idiom="")
    assert Namer(first.project, text).propose(text.components) == name
