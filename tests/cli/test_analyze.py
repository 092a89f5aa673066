from pathlib import Path

from tests.cli.running import data, listed, run


def test_analyze_agrees_with_list_and_writes_every_file(project, dev, tmp_path):
    run("train", project.path, "--no-starter")
    result = data("analyze", project.path, tmp_path / "new" / "out", "--split", "dev", "--masking")
    predictions = [each["prediction"] for each in listed(project.path, "--split", "dev")]
    literal = [each["mat"] for each in predictions if each["label"] == "literal"]
    assert (result["literal"]["instances"], result["overall"]["instances"]) == (len(literal), 12)
    mean = sum(each["weight"] for each in literal) / len(literal)
    assert abs(result["literal"]["mean_max_attention"] - mean) < 1e-3
    assert [result["overall"][key] for key in ("noun", "sb", "mo", "on_verb")] == [1, 1, 0, None]
    assert (result["masking"]["instances"], result["pronouns"]) == (12, None)
    names = {Path(each).name for each in result["files"] if Path(each).stat().st_size}
    figures = ("attention", "word-class", "relation")
    assert names == {
        *("report.html", "instances.csv", "masking.csv"),
        *(f"table-{name}.{e}" for name in ("mat", "words", "masking") for e in ("csv", "tex")),
        *(f"figure-{name}.{e}" for name in figures for e in ("png", "svg", "pdf", "csv", "tex")),
    }
    again = run("analyze", project.path, tmp_path / "new" / "out").stdout
    assert again.endswith("from an earlier study: *masking.*.\n")


def test_a_refusal_writes_nothing(project, tmp_path):
    for folder, options, cause in (
        (tmp_path / "out", ("--idiom", "Luft holen"), "Nothing to study in “Luft holen”"),
        (tmp_path / "out", ("--sentence", "nobody"), "nobody"),
        (project.path / "out", (), "a file stands where a folder is needed"),
    ):
        result = run("analyze", project.path, folder, *options)
        assert (result.exit_code, cause in result.stderr) == (1, True)
    assert not (tmp_path / "out").exists()
