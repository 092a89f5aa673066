"""Runs the public commands on a released project. What they say must not change."""

import json

QUEUES = (
    *("all", "unlabelled", "random", "informative", "likely-literal", "drawn", "flagged", "weak"),
    *("variants", "rejected", "inconsistent", "overlapping", "conflicts", "settled", "votes"),
)
COMMANDS = (
    "status",
    "models",
    "agreement",
    "evaluate --split dev",
    "compare 1 2",
    "analyze study",
    "review",
    "simulate --budget 30",
    "export out.xlsx",
    "import out.xlsx --preview",
    "import out.xlsx",
    "label demo-020 literal",
    "hand-out out A",
    "merge out/project-A.pie",
    "settle",
    "split",
    "find exported/table.csv",
    "train --model svm",
)


def keys(value):
    """Returns the paths of a JSON object's keys, two levels deep."""
    inner = {k: v[0] if isinstance(v, list) and v else v for k, v in value.items()}
    nested = (f"{k}.{e}" for k, v in inner.items() if isinstance(v, dict) for e in v)
    return sorted([*value, *(each for each in nested if " " not in each)])


def observe(run):
    """`run` takes a command's words, runs it in the project's folder, and returns its stdout."""
    run("predict", "project.pie", "--model-file", "svm.piemodel")
    orders = {}
    for queue in QUEUES:
        lines = run("list", "project.pie", "--queue", queue).splitlines()
        orders[queue] = " ".join(json.loads(line)["id"][:4] for line in lines)
    said = {}
    for command in COMMANDS:
        name, *words = command.split()
        said[command] = keys(json.loads(run(name, "project.pie", *words, "--json")))
    return {"queues": orders, "keys": said}
