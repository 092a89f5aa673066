"""Which files, rows and instances an export takes in."""

from collections.abc import Iterator
from dataclasses import dataclass

from pie_annotator.domain import Instance, Source, SourceRow, Split, Standing, name_key
from pie_annotator.errors import PieError
from pie_annotator.workflows.project import Project


@dataclass(frozen=True)
class ExportOptions:
    format: str | None = None
    corpus: str | None = None
    split: Split | None = None
    # Whether labels that were accepted in bulk are written.
    bulk: bool = True
    # In place of the final labels: this annotator's own, or everyone's as one table.
    annotator: str | None = None
    side_by_side: bool = False


def chosen_sources(project: Project, options: ExportOptions) -> list[Source]:
    corpus = options.corpus and name_key(options.corpus)
    if corpus and corpus not in map(name_key, project.corpora):
        known = ", ".join(project.corpora) or "none"
        raise PieError(f"There is no corpus {options.corpus!r}. This project has: {known}.")
    holding = {row.source for row in _rows_in(project, options.split)}
    sources = [
        source
        for source in project.sources.values()
        if corpus in (None, name_key(source.corpus)) and source.id in holding
    ]
    if not sources:
        cause = (
            f"No file is in the split {options.split}" if options.split else "The project is empty"
        )
        raise PieError(f"{cause}, so there is nothing to export.")
    return sources


def _rows_in(project: Project, split: Split | None) -> Iterator[SourceRow]:
    """A row is in its file's split, unless a draw has put it into another."""
    for id, rows in project.rows.items():
        counts = project.annotations[id].standing in (Standing.PRESENT, Standing.REJECTED)
        for row in rows if counts else ():
            filed = project.sources[row.source].split
            drawn = project.annotations[id].drawn or (filed is None and project.has_draw)
            if split in (None, project.splits[id] if drawn else filed):
                yield row


def chosen_rows(project: Project, options: ExportOptions) -> list[SourceRow]:
    sources = {source.id for source in chosen_sources(project, options)}
    return [row for row in _rows_in(project, options.split) if row.source in sources]


def chosen_instances(project: Project, options: ExportOptions) -> list[Instance]:
    ids = {row.instance_id for row in chosen_rows(project, options)}
    return [instance for id, instance in project.instances.items() if id in ids]


def rejected_instances(project: Project, options: ExportOptions) -> list[Instance]:
    ids = {row.instance_id for row in chosen_rows(project, options)}
    return [each for each in project.with_standing(Standing.REJECTED) if each.id in ids]


def format_of(source: Source, options: ExportOptions) -> str:
    """What was found has no file, and KONVENS TSV keeps its context."""
    return source.format if source.is_file else options.format or "konvens"


def comes_back_whole(project: Project, options: ExportOptions) -> bool:
    """Whether the source files can be patched, which a part of one cannot."""
    sources = chosen_sources(project, options)
    ids = {row.instance_id for row in chosen_rows(project, options)}
    files = {each.id for each in sources}
    rows = (row for row in _rows_in(project, None) if row.source in files)
    same_format = all(options.format in (None, format_of(each, options)) for each in sources)
    return same_format and all(row.instance_id in ids for row in rows)


def needs_folder(project: Project, options: ExportOptions) -> bool:
    several = len(chosen_sources(project, options)) > 1 and not options.side_by_side
    return several and comes_back_whole(project, options)
