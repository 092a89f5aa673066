import json
import unicodedata

import pytest

from pie_annotator.domain import Label, Split
from pie_annotator.errors import PieError
from pie_annotator.workflows.finding.editing import mend
from pie_annotator.workflows.project.annotating import Annotator
from tests.samples import (
    FIGURATIVE,
    LITERAL,
    add,
    as_json_lines,
    changed_lines,
    exported,
    read,
    write,
)


def record(id, label, split="training", text="At the café, Mum didn't spill the beans!"):
    return {
        "context": ["It was late.", "", text, "So we left .", ""],
        "id": id,
        "idiom": "spill the beans",
        "label": label,
        "label_distribution": {"label": 0.5},
        "offsets": [
            [text.index(word), text.index(word) + len(word)] for word in ("spill", "beans")
        ],
        "split": split,
    }


SPLITS = ("training", "development", "test", "training", "training")
RECORDS = [record(id, *each) for id, each in enumerate(zip("ilo?f", SPLITS, strict=True))]
MAGPIE = as_json_lines(RECORDS)


@pytest.fixture
def first(empty, tmp_path):
    add(empty, write(tmp_path / "magpie.jsonl", MAGPIE), language="en")
    return Annotator(empty, "first")


def test_labels_splits_and_the_target_sentence(empty, tmp_path):
    report = add(empty, write(tmp_path / "magpie-test.jsonl", MAGPIE), language="en")
    labels = [each.label for each in empty.present_annotations()]
    assert labels == [FIGURATIVE, LITERAL, Label.UNDECIDABLE, Label.UNDECIDABLE, None]
    assert list(empty.splits.values()) == ["train", "dev", "test", "train", "train"]
    instance = empty.find("0")
    assert " ".join(instance.sentence_tokens) == "At the café , Mum did n't spill the beans !"
    assert (instance.component_words, instance.tokens[-1]) == ("spill beans", ".")
    assert [each[-9:] for each in report.notes] == ["(line 3).", "(line 5)."]


def test_a_chosen_split_comes_before_the_rows(empty, tmp_path):
    add(empty, write(tmp_path / "a.jsonl", MAGPIE), split=Split.DEV)
    assert set(empty.splits.values()) == {"dev"}


def test_offsets_count_letters_however_accents_are_composed(tmp_path):
    clean = read(write(tmp_path / "a.jsonl", MAGPIE)).instances[0]
    decomposed = unicodedata.normalize("NFD", RECORDS[0]["context"][2])
    before = as_json_lines([record(0, "i", text=decomposed)])
    after = unicodedata.normalize("NFD", MAGPIE)
    for text in (before, after):
        assert read(write(tmp_path / "b.jsonl", text)).instances[0] == clean


def test_a_correction_changes_only_its_value(first):
    project = first.project
    first.judge(project.find("0").id, LITERAL)
    first.judge(project.find("2").id, Label.UNDECIDABLE)
    mend(first, project.find("1").id, [11, 12, 13], "spill the beans")
    lines = changed_lines(MAGPIE.encode(), exported(project, "out.jsonl")[0])
    offsets = [[24, 29], [30, 33], [34, 39]]
    wanted = [RECORDS[0] | {"label": "l"}, RECORDS[1] | {"offsets": offsets}]
    assert lines == as_json_lines(wanted).splitlines()


def test_one_split_keeps_its_lines_and_a_table_the_other_keys(first):
    assert exported(first.project, "dev.jsonl", split=Split.DEV)[0].decode() == as_json_lines(
        RECORDS[1:2]
    )
    line = exported(first.project, "all.jsonl", format="jsonl")[0].splitlines()[1]
    assert (
        json.loads(line).items() >= {"split": "dev", "label_distribution": '{"label": 0.5}'}.items()
    )


def test_every_bad_line_is_listed(empty, tmp_path):
    bad = [RECORDS[0], RECORDS[1] | {"offsets": [[90, 95]]}, RECORDS[2] | {"label": "x"}, {"id": 1}]
    with pytest.raises(PieError) as refusal:
        add(empty, write(tmp_path / "a.jsonl", as_json_lines(bad) + '{"context": ['))
    causes = ("line 2: an offset lies", "line 3: 'x' is not", "line 4: this is no MAGPIE", "line 5")
    assert all(
        each in line for each, line in zip(causes, str(refusal.value).splitlines(), strict=False)
    )
