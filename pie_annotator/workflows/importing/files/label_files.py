"""Finds the sentences for a table that has only ids and labels."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from rapidfuzz import fuzz

from pie_annotator.domain import Instance
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.project.contents import Contents


def with_source_ids(
    path: Path, files: Sequence[CorpusFile], project: Contents | None, ids: Collection[str]
) -> dict[str, Instance]:
    """Return the instances with these ids, all from one file of this import or of the project.

    Files often number their rows alike, so of those that have most of the ids the one whose name
    is most like the table's is taken, and none if two are as likely.
    """
    own = ((e.source.name, e.instances) for e in files if not e.read_context.only_labels)
    for candidates in (own, _sources(project)):
        found = [(name, _unique(instances, ids)) for name, instances in candidates]
        scores = [(len(each), fuzz.ratio(name, path.name)) for name, each in found]
        if scores and 2 * (best := max(scores))[0] > len(ids):
            return found[scores.index(best)][1] if scores.count(best) == 1 else {}
    return {}


def _unique(instances: Sequence[Instance], ids: Collection[str]) -> dict[str, Instance]:
    sizes = Counter(each.source_id for each in instances)
    return {e.source_id: e for e in instances if e.source_id in ids and sizes[e.source_id] == 1}


def _sources(project: Contents | None) -> Iterator[tuple[str, Sequence[Instance]]]:
    if project:
        by_source = defaultdict(list)
        for id in project.instances:
            by_source[project.rows[id][0].source].append(project.originals[id])
        yield from ((project.definitions.sources[id].name, own) for id, own in by_source.items())
