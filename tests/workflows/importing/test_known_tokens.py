"""A table's rows are known again where the project has their text in coarser tokens."""

import json

import pytest

from tests.cli.running import data, listed
from tests.samples import as_csv, write

# Each has its idiom, its model-written rows with their coarse tokens, and a typo's correction.
FRENCH = (
    "tomber à l'eau",
    [
        (
            "L'été dernier, le projet <b>tomba à l'eau</b>.",
            "L'été dernier , le projet tomba à l'eau .",
        ),
        (
            "L'enfant d'Anne <b>tombe à l'eau</b> au port.",
            "L'enfant d'Anne tombe à l'eau au port .",
        ),
        ("Qu'il <b>tombe à l'eau</b>, ce plann!", "Qu'il tombe à l'eau , ce plann !"),
    ],
    [[5, 6, 7], [2, 3, 4], [1, 2, 3]],
    ("plann", "plan"),
)
CHINESE = (
    "炒鱿鱼",
    [
        (text, text.replace("<b>", "").replace("</b>", ""))
        for text in (
            "他昨天被老板<b>炒鱿鱼</b>了。",
            "妈妈正在厨房里<b>炒鱿鱼</b>给我们吃。",
            "再迟到一次你就会被公司<b>炒鱿鱼</b>的吧。",
        )
    ],
    [[0], [0], [0]],
    ("一次", "两次"),
)


def as_table(headings, rows, *, ids):
    numbered = [["id", *headings], *([n, *row] for n, row in enumerate(rows, start=1))]
    return as_csv([row[0 if ids else 1 :] for row in numbered])


def coarse_project(folder, idiom, rows, components, *, ids):
    table = [
        [idiom, json.dumps(tokens.split(), ensure_ascii=False), json.dumps(indexes)]
        for (_, tokens), indexes in zip(rows, components, strict=True)
    ]
    file = write(
        folder / "old" / "a.csv", as_table(["idiom", "tokens", "components"], table, ids=ids)
    )
    data("import", path := folder / "a.pie", file)
    return path


def running_text(path, idiom, texts, *, ids=False):
    return write(path, as_table(["idiom", "text"], [[idiom, each] for each in texts], ids=ids))


@pytest.mark.parametrize(("name", "ids"), [("a.csv", False), ("other.csv", True)])
@pytest.mark.parametrize("case", [FRENCH, CHINESE], ids=["fr", "zh"])
def test_a_changed_copy_corrects_its_row_and_adds_none(tmp_path, case, name, ids):
    idiom, rows, components, typo = case
    before = listed(path := coarse_project(tmp_path, idiom, rows, components, ids=ids))
    file = running_text(tmp_path / name, idiom, [text.replace(*typo) for text, _ in rows], ids=ids)
    report, now = data("import", path, file), listed(path)
    assert (report["added"], [e["id"] for e in report["updated"]]) == (0, [before[2]["id"]])
    assert [each["tokens"] for each in now[:2]] == [each["tokens"] for each in before[:2]]
    assert typo[1] in now[2]["text"]


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Der Plan <b>fiel</b> da mit <b>ins Wasser</b>-Becken.", ["da", "mit", "ins", "Wasser"]),
        (
            "Der Plan <b>fiel</b> damit <b>ins Wasser</b>-Becken.",
            ["damit", "ins", "Wasser", "-Becken"],
        ),
    ],
)
def test_a_new_space_or_mark_is_a_correction(tmp_path, text, tokens):
    idiom, first = "ins Wasser fallen", "Der Plan <b>fiel</b> damit <b>ins Wasser-Becken</b>."
    other = "Das Fest im Schlosshof <b>fiel ins Wasser</b>."
    data(
        "import",
        path := tmp_path / "a.pie",
        running_text(tmp_path / "a.csv", idiom, [first, other]),
    )
    assert (
        data("import", path, running_text(tmp_path / "a.csv", idiom, [text, other]))["added"] == 0
    )
    assert listed(path)[0]["tokens"][3:7] == tokens
