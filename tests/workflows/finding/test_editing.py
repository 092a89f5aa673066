import pytest

from pie_annotator.domain import Idiom, Split, Standing, no_progress
from pie_annotator.errors import PieError
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.finding import editing, idioms
from pie_annotator.workflows.labelling import reporting
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import save_near_duplicates
from pie_annotator.workflows.models.training_set import TrainingJob, TrainingOptions
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from tests.samples import (
    BALL,
    COLF,
    FEAST,
    FIGURATIVE,
    KONVENS,
    LITERAL,
    TEXT,
    WATER,
    add,
    add_finds,
    changes,
    colf_block,
    contents,
    plan_export,
    queue,
    read,
    write,
)

FIRST_BLOCK, SECOND_BLOCK = (block + "\n\n" for block in COLF.split("\n\n")[:2])


@pytest.fixture
def having(empty, tmp_path):
    def load(content, name="corpus.txt"):
        add(empty, write(tmp_path / name, content))
        return Annotator(empty, "first"), *empty.instances

    return load


def exported(annotator, name="out.txt", **options):
    project = annotator.project
    plan = plan_export(project, project.path.parent / name, ExportOptions(**options))
    return b"".join(contents(plan)).decode()


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_mended_components_move_all_four_columns(having, ending):
    person, one, _ = having(COLF.replace("\n", ending))
    editing.mend(person, one, [1, 2, 4], "in Wasser fallen")
    moved = FEAST.replace("Fest", "*Fest").replace("*ins", "ins")
    wanted = colf_block(1, moved, "FIG FIG LIT FIG") + SECOND_BLOCK
    assert exported(person) == wanted.replace("\n", ending)
    person.undo()
    assert exported(person) == COLF.replace("\n", ending)


def test_a_mend_and_a_correction_reach_the_export_together(having):
    person, _, two = having(COLF)
    person.judge(two, FIGURATIVE)
    editing.mend(person, two, [2, 5], "Wasser treten")
    moved = BALL.replace("*ins", "ins")
    assert exported(person) == FIRST_BLOCK + colf_block(
        2, moved, "LIT LIT LIT FIG", idiom="Wasser treten"
    )
    (change,) = changes(person.project, ExportOptions())
    assert (change.old, change.new, change.who) == ("literal", "figurative", "first")
    assert change.edit == (
        "components “fiel ins Wasser” to “fiel Wasser”; idiom “in Wasser fallen” to “Wasser treten”"
    )


@pytest.mark.parametrize("end", ["\n\n", ""])
def test_a_new_instance_follows_its_block_without_its_votes(having, tmp_path, end):
    person, _, two = having(COLF.rstrip() + end)
    new = editing.mark(person, two, [1, 2], "Ball fallen")
    person.judge(new, LITERAL)
    sentence = BALL.replace("*", "").replace("Ball", "*Ball").replace("fiel", "*fiel")
    block = colf_block(2, sentence, "* * * LIT", idiom="Ball fallen")
    block = "".join(line for line in block.splitlines(True) if "context_judgement" not in line)
    assert exported(person) == (COLF + block).rstrip() + end
    assert len(read(write(tmp_path / "again.txt", exported(person))).instances) == 3


def test_konvens_lines_change_only_where_they_are_mended(having):
    person, one, two, three = having(KONVENS.replace("Läuferin ", "Läuferin  "), "dev.tsv")
    editing.mend(person, one, [1, 3], "in Strömen gießen")
    new = editing.mark(person, one, [7, 9], WATER)
    person.reject(two, on=True)
    editing.mend(person, three, person.project.instances[three].components, "tief Luft holen")
    assert exported(person, "out.tsv").split("\n") == [
        "k1\tin Strömen gießen\tfiguratively\t"
        "Es <b>goss</b> in <b>Strömen</b> . Das Konzert fiel ins Wasser . Schade .",
        "k1\tins Wasser fallen\tNONE\t"
        "Es goss in Strömen . Das Konzert <b>fiel</b> ins <b>Wasser</b> . Schade .",
        "k3\ttief Luft holen\tNONE\tDie Läuferin  <b>holte</b> tief <b>Luft</b> .",
        "",
    ]
    project = person.project
    assert [project.instances[id].sentence for id in (one, new)] == [range(5), range(5, 11)]
    assert project.splits[new] is Split.DEV


def test_a_rejected_instance_is_left_out_and_listed(having, tmp_path):
    person, one, two = having(COLF)
    project = person.project
    person.reject(one, on=True)
    assert exported(person) == SECOND_BLOCK
    assert exported(person, "out.tsv").count("\n") == 1
    report = plan_export(project, tmp_path / "out.txt", ExportOptions()).report
    assert (report.instances, [each["id"] for each in report.rejected]) == (1, [one])
    assert report.details() == ["Rejected 1 (in Wasser fallen): Das Fest fällt ins Wasser."]
    assert [each.edit for each in changes(project, ExportOptions())] == ["rejected, and left out"]
    assert [each.id for each, _ in TrainingJob.of(project, TrainingOptions()).labelled] == [two]
    status = reporting.status(project)
    assert (status.instances, status.rejected, status.labels["figurative"]) == (1, 1, 0)
    assert add(project, tmp_path / "corpus.txt").added == 0
    person.undo()
    assert exported(person) == COLF


def test_a_rejected_instance_is_no_twin_and_takes_its_last_idiom_along(having):
    line = "k{}\t{}\t{}\tDas Konzert <b>fiel</b> <b>ins</b> <b>Wasser</b> .\n"
    text = line.format(1, WATER, "literal") + line.format(2, "in Wasser fallen", "figurative")
    person, _, two = having(text, "k.tsv")
    project = person.project
    perspective = Perspective(project, Evidence(project), "first")
    save_near_duplicates(perspective.evidence.db, no_progress)
    assert queue(perspective, "inconsistent") == ["k1", "k2"]
    person.reject(two, on=True)
    assert (queue(perspective, "inconsistent"), list(project.idioms.values())) == ([], [WATER])


def test_a_label_restores_a_rejected_instance_in_one_step(first, ids, perspective):
    first.reject(ids[0], on=True)
    assert queue(perspective, "rejected") == ["s0"]
    assert "s0" not in queue(perspective, "unlabelled")
    first.judge(ids[0], LITERAL)
    assert queue(perspective, "rejected") == []
    first.undo()
    assert first.project.annotations[ids[0]].standing is Standing.REJECTED


def test_hand_work_outlasts_a_restart_and_is_undone_after_it(first, project, ids):
    before = dict(project.instances)
    editing.mend(first, ids[0], [5, 7], "Stein fallen")
    editing.mark(first, ids[1], [1, 2], "spät sein")
    first.reject(ids[2], on=True)
    with Project.open(project.path) as again:
        assert again.instances == project.instances != before
        for _ in range(3):
            Annotator(again, "first").undo()
        assert again.instances == before


def test_what_cannot_be_marked_says_why(first, ids):
    components = first.project.instances[ids[0]].components
    for words, idiom, cause in (
        ([], WATER, "No word is marked"),
        ([1], " ", "has no name"),
        (components, "anders sein", "an instance of “ins Wasser fallen” already"),
    ):
        with pytest.raises(PieError, match=cause):
            editing.mark(first, ids[0], words, idiom)
    assert not editing.mend(first, ids[0], components, WATER.upper())
    assert first.project.events == {}


def test_a_name_that_the_file_cannot_hold_is_refused(having):
    person, one, _ = having(COLF.encode("cp1252"))
    editing.mend(person, one, [2], "→ fallen")
    with pytest.raises(PieError, match="has no “→”"):
        exported(person)


def test_finds_are_exported_beside_the_patched_files(having, tmp_path):
    person, *_ = having(COLF)
    add_finds(person, write(tmp_path / "news.txt", TEXT), idioms=[WATER])
    for format, name in ((None, "news-found.tsv"), ("colf", "news-found.txt")):
        plan = plan_export(person.project, tmp_path / "out", ExportOptions(format))
        assert [path.name for path in plan.outputs] == ["corpus.txt", name]
        plan.write(person.project)
        assert (tmp_path / "out" / "corpus.txt").read_text("utf-8") == COLF
        assert len(read(tmp_path / "out" / name).instances) == 2


def test_idioms_are_renamed_glossed_and_merged_and_parted_again(first, project):
    water, ground = Idiom(WATER), Idiom("am Boden liegen")
    water = idioms.edit_idiom(first, water, "in Wasser fallen", "to fail")
    ground = idioms.edit_idiom(first, ground, ground.name, "to be down")
    assert idioms.known_idioms(project) == [ground, water]
    assert exported(first, "out.tsv").count("\tin Wasser fallen\t") == 12
    idioms.edit_idiom(first, ground, "IN wasser fallen", ground.gloss)
    assert idioms.known_idioms(project) == [Idiom(water.name, "to fail; to be down")]
    assert (project.size(water.key), project.size(ground.key)) == (24, 0)
    first.undo()
    assert idioms.known_idioms(project) == [ground, water]
    assert (project.size(water.key), project.size(ground.key)) == (12, 12)


def test_only_an_idiom_without_instances_is_removed(first, project):
    air = Idiom("Luft holen", "to breathe")
    idioms.add_idioms(first, [air])
    idioms.add_idioms(first, [Idiom("luft holen", "another gloss")])
    assert air in idioms.known_idioms(project)
    with pytest.raises(PieError, match="has instances"):
        idioms.remove_idioms(first, [air, Idiom(WATER)])
    idioms.remove_idioms(first, [air])
    assert len(idioms.known_idioms(project)) == 2


def test_an_unlabelled_new_block_can_be_read_again(having, tmp_path):
    person, one = having(colf_block(1, FEAST, "FIG FIG LIT *"))
    editing.mark(person, one, [1, 2], "Fest fallen")
    again = read(write(tmp_path / "again.txt", exported(person))).instances
    assert [each.components for each in again] == [(2, 3, 4), (1, 2)]


def test_an_export_that_comes_back_labelled_adds_no_copies(having, tmp_path):
    person, one, _, three = having(KONVENS, "k.tsv")
    editing.mend(person, three, [2, 3, 4], "tief Luft holen")
    new = editing.mark(person, one, [1, 3], "in Strömen gießen")
    back = exported(person, "out.tsv").replace("NONE", "literally")
    report = add(person.project, write(tmp_path / "back.tsv", back))
    assert (report.added, report.labels_added) == (0, 2)
    assert {person.project.annotations[id].label for id in (new, three)} == {LITERAL}
    assert exported(person, "out.tsv", corpus="back") == back
    editing.mend(person, three, [2, 4], "Luft holen")
    assert "<b>holte</b> tief <b>Luft</b>" in exported(person, "out.tsv", corpus="back")


def test_a_new_instance_joins_a_drawn_split(first, ids):
    first.hold_out({ids[0]: Split.TEST})
    new = editing.mark(first, ids[0], [1, 2], "spät sein")
    assert first.project.splits[new] is Split.TEST


def test_an_instance_in_the_context_is_not_marked_twice(first):
    add_finds(first, "Ein Ball fiel ins Wasser. Ein Hut fiel ins Wasser.")
    *_, one, _ = first.project.instances
    with pytest.raises(PieError, match="an instance of “ins Wasser fallen” already"):
        editing.mark(first, one, [8, 9, 10], WATER)


def test_mending_does_not_draw_the_blind_lot_again(first, ids, perspective, project):
    project.change_settings(blind_share=0.5)
    before = [perspective.hides(project.instances[id]) for id in ids[:8]]
    for id in ids[:8]:
        editing.mend(first, id, [7, 9], WATER)
    assert [perspective.hides(project.instances[id]) for id in ids[:8]] == before
    assert {*before} == {True, False}


def test_a_rejected_instance_is_still_known(first, ids, project):
    components = project.instances[ids[0]].components
    first.reject(ids[0], on=True)
    assert project.find("s0").id == ids[0]
    with pytest.raises(PieError, match="a rejected instance"):
        editing.mark(first, ids[0], components, WATER)
