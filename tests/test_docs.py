import re
from pathlib import Path

import pytest

from pie_annotator.cli import all_commands
from pie_annotator.workflows.queues import QUEUES
from pie_annotator.workflows.reporting import RECORD_KEYS

ROOT = Path(__file__).parent.parent
COMMANDS = (ROOT / "docs" / "commands.md").read_text("utf-8")


@pytest.mark.parametrize("command", list(all_commands()), ids=lambda each: each.name)
def test_a_command_is_listed_with_exactly_its_options(command):
    name = command.name
    (row,) = re.findall(rf"^\| `{name}[ `].*\|.*\|(.*)\|.*\|$", COMMANDS, re.MULTILINE)
    options = {each for param in command.params for each in param.opts}
    assert set(re.findall(r"--[\w-]+", row)) == {each for each in options if each[0] == "-"}


def test_queues_and_the_keys_of_list_are_named():
    assert [name for name in (*QUEUES, *RECORD_KEYS) if f"`{name}`" not in COMMANDS] == []


@pytest.mark.parametrize(
    "page", [ROOT / "README.md", *ROOT.glob("docs/*.md")], ids=lambda p: p.name
)
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\(([\w./-]*)#?([\w-]*)\)", page.read_text("utf-8")):
        target = page.parent / file if file else page
        assert target.is_file()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [heading.lower().replace(" ", "-") for heading in headings]
