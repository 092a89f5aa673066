import json

from click.testing import CliRunner

from pie_annotator.cli import commands


def run(*words):
    return CliRunner().invoke(commands, list(map(str, words)), catch_exceptions=False)


def data(*words):
    result = run(*words, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def listed(*words):
    return [json.loads(line) for line in run("list", *words).stdout.splitlines()]
