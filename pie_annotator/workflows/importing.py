"""Adds the files that were read to a project, in one transaction."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from pie_annotator.domain import (
    Instance,
    Label,
    Source,
    SourceRow,
    Split,
    letters,
)
from pie_annotator.errors import PieError
from pie_annotator.store.events import shapes
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.candidates import add_finds
from pie_annotator.workflows.project import Project, opened_or_created
from pie_annotator.workflows.reading import FORMAT_TITLES, CorpusFile, ImportOptions, Reading
from pie_annotator.workflows.wording import count, storable


@dataclass
class ImportReport:
    added: int = 0
    already_present: int = 0
    # Labels that the files bring to instances that were present without one.
    labels_added: int = 0
    labels_differing: int = 0
    flagged: int = 0
    files: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def summary(self) -> list[str]:
        files = f" from {count(len(self.files), 'file')}" * (not self.notes)
        lines = [f"Added {count(self.added, 'instance')}{files}.", *self.notes]
        for number, sentence in (
            (self.already_present, "Already in the project: {}."),
            (self.labels_added, "Given a label that they lacked: {}."),
            (self.labels_differing, "Labelled differently here than in the project: {}."),
            (self.flagged, "Flagged, as the tokens are another sentence than their '# text': {}."),
        ):
            if number:
                lines.append(sentence.format(count(number, "instance")))
        for split in Split:
            if names := [source.name for source in self.files if source.split is split]:
                lines.append(f"Split {split}: {', '.join(names)}.")
        if unsplit := sum(source.split is None for source in self.files):
            lines.append(f"No split, so used for training: {count(unsplit, 'file')}.")
        for source in self.files:
            if not source.encoding.lower().startswith(("utf", "ascii")):
                lines.append(f"{source.name} was read as {source.encoding}. Check its umlauts.")
        if self.skipped:
            lines.append(f"Skipped {count(len(self.skipped), 'file')} that held no corpus.")
        return lines

    def details(self) -> list[str]:
        return [
            f"{source.name}: {FORMAT_TITLES[source.format]}, {source.encoding}, "
            f"corpus {source.corpus}, split {source.split or 'none'}"
            for source in self.files
        ] + [f"Skipped {reason}" for reason in self.skipped]


def add_corpora(project: Project, reading: Reading) -> ImportReport:
    report = ImportReport(skipped=reading.skipped)
    with Annotator.at_work(project).action() as action:
        sources, instances = dict(project.sources), dict(project.originals)
        labels = {id: annotation.label for id, annotation in project.annotations.items()}
        for file in reading.files:
            if present := sources.get(file.source.id):
                report.already_present += len(file.rows)
                source = _refiled(present, file, reading.options, project)
                project.file.refile_source(source)
            else:
                source = file.source
                _add_file(project, file, instances, labels, report)
            sources[source.id] = source
            report.files.append(source)
        if finds := reading.dictionary:
            addition = add_finds(
                action, finds, finds.candidates, reading.options.corpus, finds.brought
            )
            report.added += addition.added
            report.already_present += addition.already_present
            report.notes = [*finds.notes, "Their examples are assumed to be figurative."]
    return report


def _refiled(source: Source, file: CorpusFile, options: ImportOptions, project: Project) -> Source:
    """Importing a file again is how its split or corpus is put right."""
    if options.encoding and file.data.decode(source.encoding) != file.data.decode(
        file.source.encoding
    ):
        raise PieError(
            f"{file.source.name} is in {project.path.name} already, read as {source.encoding}. "
            f"To read it as {options.encoding}, import it into a new project."
        )
    return replace(
        source,
        corpus=storable(options.corpus or source.corpus),
        split=options.split or source.split or file.source.split,
    )


def _add_file(
    project: Project,
    file: CorpusFile,
    instances: dict[str, Instance],
    labels: dict[str, Label | None],
    report: ImportReport,
) -> None:
    new, newly_tagged, rows = [], [], []
    for instance, row in _under_known_ids(project, file):
        rows.append(row)
        if present := instances.get(instance.id):
            report.already_present += 1
            if row.label:
                report.labels_added += labels[instance.id] is None
                report.labels_differing += labels[instance.id] not in (None, row.label)
            if instance.pos_tags and not present.pos_tags:
                newly_tagged.append(instance)
        else:
            new.append(instance)
            report.added += 1
            report.flagged += instance.stated_text is not None
        instances[instance.id] = instance
        labels[instance.id] = labels.get(instance.id) or row.label
    project.file.add_source(file.source, file.data)
    project.file.add_instances(new, rows)
    project.file.add_pos_tags(newly_tagged)


def _under_known_ids(project: Project, file: CorpusFile) -> Iterator[tuple[Instance, SourceRow]]:
    """An export that comes back has what was found or changed here, and would get other ids."""
    taken, ids = {each.id for each in file.instances}, defaultdict(list)
    for id in (each.id for each in project.known_instances() if each.id not in taken):
        if project.finding(id) or project.was_mended(id):
            for place in {*map(_place, shapes(project.originals[id], project.events.get(id, ())))}:
                ids[place].append(id)
    for instance, row in zip(file.instances, file.rows, strict=True):
        free = (id for id in ids.get(_place(instance), ()) if id not in taken)
        free = (id for id in free if _share_text(instance, project.all_instances[id]))
        if instance.id not in project.originals and (known := next(free, None)):
            taken.add(known)
            instance = replace(instance, id=known, pos_tags=None)
            row = row._replace(instance_id=known)
        yield instance, row


def _place(instance: Instance) -> tuple[object, ...]:
    """Without the idiom, which may be renamed, and the context, which COLF-VID lacks."""
    first, last = instance.components[0], instance.components[-1]
    steps = tuple(index - first for index in instance.components)
    return instance.source_id, instance.tokens[first : last + 1], steps


def _share_text(first: Instance, second: Instance) -> bool:
    return first.wording in letters(second.tokens) or second.wording in letters(first.tokens)


def import_into(path: Path, reading: Reading) -> ImportReport:
    with opened_or_created(path) as project:
        return add_corpora(project, reading)
