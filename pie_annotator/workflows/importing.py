"""Adds the files that were read to a project, in one transaction."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from pie_annotator.domain import Instance, Label, Source, SourceRow, letters
from pie_annotator.errors import PieError
from pie_annotator.formats.understanding import Choices
from pie_annotator.store.events import shapes
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.candidates import add_finds
from pie_annotator.workflows.import_report import ImportReport, bad_row, remarks, understood
from pie_annotator.workflows.languages import check_may_change, language_settings
from pie_annotator.workflows.project import Project, opened_or_created
from pie_annotator.workflows.reading import CorpusFile, ImportOptions, Reading
from pie_annotator.workflows.returned import Returned
from pie_annotator.workflows.wording import storable


def add_corpora(project: Project, reading: Reading) -> ImportReport:
    reading.check()
    options, report = reading.options, ImportReport(skipped=reading.skipped)
    report.warnings, report.bad_rows = reading.warnings, list(map(bad_row, reading.bad_rows))
    with Annotator.at_work(project).action() as action:
        if options.language:
            check_may_change(project, options.language)
            project.file.save_settings(language_settings(project, options.language))
        sources, instances = dict(project.sources), dict(project.originals)
        labels = {id: annotation.label for id, annotation in project.annotations.items()}
        _check_names(reading)
        for file in reading.files:
            if present := sources.get(file.source.id):
                report.already_present += len(file.rows)
                source = _refiled(present, file, options, project)
                project.file.refile_source(source)
            elif rest := _less_answers(project, file, options, report):
                source = file.source
                _add_file(project, rest, instances, labels, report)
                report.notes += remarks(file)
                report.understood += understood(file)
            else:
                continue
            sources[source.id] = source
            report.files.append(source)
            if not source.split and any(row.split for row in file.rows):
                sizes = Counter(str(row.split or "without one") for row in file.rows)
                report.row_splits[source.name] = dict(sizes)
        if finds := reading.dictionary:
            addition = add_finds(action, finds, finds.candidates, options.corpus, finds.brought)
            report.added += addition.added
            report.already_present += addition.already_present
            report.notes += [*finds.notes, "Their examples are assumed to be figurative."]
    return report


def _check_names(reading: Reading) -> None:
    """Or one person's answers in two tables would be in conflict, or two people's be one's."""
    seen: dict[tuple[str, str], CorpusFile] = {}
    for file in reading.files:
        name = reading.options.annotator or file.likely_author
        for answer in file.answers:
            changed = answer.id and (answer.comment or answer.label not in (None, answer.exported))
            if changed and (other := seen.setdefault((name, answer.id), file)) is not file:
                raise PieError(
                    f"{other.source.name} and {file.source.name} answer the same instances, and "
                    f"would both count as “{name}”. Import each alone, under its author's name."
                )


def _less_answers(
    project: Project, file: CorpusFile, options: ImportOptions, report: ImportReport
) -> CorpusFile | None:
    """What is left to import of a file, once a colleague's answers in it are saved."""
    if not file.answers:
        if options.annotator:
            report.notes.append(
                f"{file.source.name} has no ids and exported labels, so its labels count as "
                f"imported, and not as {options.annotator}'s."
            )
        return file
    returned = Returned.of(project, file)
    if returned.answers:
        work = returned.record(Annotator(project, options.annotator or file.likely_author))
        report.already_present += len(returned.answers)
        report.judgements += work.judgements
        report.labels_added += work.labels_added
        report.labels_differing += work.labels_differing
        report.notes += returned.notes(work)
    return returned.rest


def _refiled(source: Source, file: CorpusFile, options: ImportOptions, project: Project) -> Source:
    """Importing a file again is how its split or corpus is put right."""
    read = file.source.encoding
    if options.encoding and read and file.data.decode(source.encoding) != file.data.decode(read):
        raise PieError(
            f"{file.source.name} is in {project.path.name} already, read as {source.encoding}. "
            f"To read it as {options.encoding}, import it into a new project."
        )
    if options.choices != Choices() and source.layout != file.source.layout:
        filed = {
            (r.instance_id, r.label)
            for rows in project.rows.values()
            for r in rows
            if r.source == source.id
        }
        if not filed >= {(row.instance_id, row.label) for row in file.rows}:
            raise PieError(
                f"{file.source.name} is in {project.path.name} already, with its columns or labels "
                "understood in another way. To read it anew, import it into a new project."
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
