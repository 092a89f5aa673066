"""Adds the files that were read to a project, in one transaction and as one step to undo."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from pie_annotator.domain import Filing, KnownFile, Origin, Source, Standing, name_key
from pie_annotator.errors import PieError
from pie_annotator.formats.read_options import Choices
from pie_annotator.formats.records import Place
from pie_annotator.formats.sheets import saved_layout
from pie_annotator.formats.sheets.columns import other_columns
from pie_annotator.i18n import storable, tr
from pie_annotator.scheme import Scheme
from pie_annotator.store.index.reading import positions_with_conflict
from pie_annotator.workflows.finding.candidates import add_finds
from pie_annotator.workflows.importing.answers.colleague import Work
from pie_annotator.workflows.importing.answers.opinions import judgements
from pie_annotator.workflows.importing.answers.returned import Returned
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.files.languages import describe_spellings, sizes_by_language
from pie_annotator.workflows.importing.options import ImportOptions
from pie_annotator.workflows.importing.own_words import (
    check_meanings,
    new_categories,
    new_fields,
    with_categories,
)
from pie_annotator.workflows.importing.reading import Reading
from pie_annotator.workflows.importing.report import (
    NO_SPLIT,
    ImportReport,
    bad_row,
    remarks,
    understood,
)
from pie_annotator.workflows.importing.versions import Version
from pie_annotator.workflows.models.languages import check_may_change, language_settings
from pie_annotator.workflows.project.annotating import Action, Annotator
from pie_annotator.workflows.project.project import Notify, Project, ignore, opened_or_created
from pie_annotator.workflows.scheme.revising import save_scheme
from pie_annotator.workflows.team.same_instances import Shapes, completed_by, known_ids


def add_corpora(project: Project, reading: Reading) -> ImportReport:
    reading.check()
    _check_names(reading)
    options, report = reading.options, ImportReport(skipped=reading.skipped)
    report.warnings, report.bad_rows = reading.warnings, list(map(bad_row, reading.bad_rows))
    report.language, report.languages = reading.language, dict(reading.languages)
    report.left_out, report.notes = sum(reading.left_out.values()), reading.language_notes
    with Annotator.at_work(project).action() as action:
        conflicts, idioms = set(positions_with_conflict(project.index).tolist()), project.idioms
        if options.chosen_language or project.is_empty:
            check_may_change(project, reading.language)
            project.file.save_settings(language_settings(project, reading.language))
        if options.any_language:
            project.file.save_settings({"any_language": True})
        importer = _Importer(action, reading, report)
        for file in reading.files:
            importer.take(file)
        if importer.has_added:
            action.add_batch("import", (file.source.name for file in reading.files))
        if finds := reading.dictionary:
            addition = add_finds(action, finds, finds.candidates, options.corpus, finds.brought)
            report.added += addition.added
            report.already_present += addition.already_present
            report.notes += [*finds.notes, tr("Their examples are assumed to be figurative.")]
    report.notes += describe_spellings(project.idioms, idioms, reading.language)
    positions = set(positions_with_conflict(project.index).tolist()) - conflicts
    new = [each.annotation for each in project.records.each_at(list(positions))]
    report.in_conflict = sum(each.origin is Origin.IMPORTED for each in new)
    if with_people := len(new) - report.in_conflict:
        text = tr(
            "In conflict now, and to be settled under Team › Adjudicate: {n:,}.", n=with_people
        )
        report.notes.append(text)
    return report


class _Importer:
    """Adds files one by one, within one transaction.

    It tracks what it has added, because the project's index stays as it was until the commit.
    """

    def __init__(self, action: Action, reading: Reading, report: ImportReport) -> None:
        project = self._project = action.project
        self._action, self._options, self._report = action, reading.options, report
        self._versions, self._instances = reading.versions, dict(project.originals)
        # These are the sources in use, by the hash of their bytes.
        self._sources = {
            e.content: e for e in project.sources.values() if e.filing is Filing.IN_USE
        }
        known = (e for e in project.annotations.items() if e[1].standing is not Standing.WITHDRAWN)
        # An instance that is withdrawn, but still in the file, has no entry here.
        self._labels = {id: each.label for id, each in known}
        self._scheme, self.has_added = self._extended_scheme(reading), False

    def _extended_scheme(self, reading: Reading) -> Scheme:
        """Add the categories and the fields that the files bring."""
        scheme, report = self._project.scheme, self._report
        again = reading.options.choices != Choices()
        fresh = [each for each in reading.files if each.source.id not in self._sources or again]
        for file in fresh:
            check_meanings(file, scheme)
        categories = new_categories(fresh, scheme)
        fields = new_fields(reading.files, reading.options.choices.fields, scheme)
        if not (categories or fields):
            return scheme
        report.categories, report.fields = [e.name for e in categories], [e.name for e in fields]
        return save_scheme(
            self._action, [*scheme.categories, *categories], [*scheme.fields, *fields]
        )

    @cached_property
    def _wordings(self) -> set[tuple[str, str]]:
        return {(e.wording, e.component_words) for e in self._project.instances.values()}

    def take(self, file: CorpusFile) -> None:
        report, name = self._report, self._options.annotator
        report.notes += remarks(file)
        if file.answers and file.source.id not in self._sources:
            returned = Returned.of(self._project, file, checked=self._options.checked)
            places = {answer.place: id for id, answer in returned.answers if id not in self._labels}
            if returned.rest:
                self._take_rows(returned.rest)
            self._take_opinions(file, places)
            work = Work(Annotator(self._project, name or file.likely_author), file, self._scheme)
            if events := work.events(returned, is_guess=not name):
                self._project.file.add_events(e._replace(batch=self._action.id) for e in events)
                self.has_added = True
            if _is_read_whole(file, returned):
                self._project.file.add_known_files([KnownFile(file.source.id)])
            report.already_present += returned.present
            report.judgements += work.judgements
            report.labels_added += work.labels_added
            report.labels_differing += work.labels_differing
            report.notes += work.notes(file.source.name, returned)
            return
        is_new = file.source.id not in self._sources
        version = self._versions.get(file.source.id)
        added = (
            self._update(file, version) if version else self._take_rows(self._under_known_ids(file))
        )
        if is_new:
            self._take_opinions(file, {(row.part, row.line): row.instance_id for row in added.rows})
        report.understood += understood(file)
        if name and not file.answers:
            report.notes.append(
                tr(
                    "{file} is no table that was exported with ids, so its labels count as "
                    "imported, and not as by “{name}”.",
                    file=file.source.name,
                    name=name,
                )
            )

    def _take_opinions(self, file: CorpusFile, places: Mapping[Place, str]) -> None:
        """Save people's labels for the rows at these places, each with its instance's id."""
        rows = (row for row in file.rows if file.opinions and (row.part, row.line) in places)
        ids = {row.instance_id: places[row.part, row.line] for row in rows}
        if events := list(judgements(self._project, file, ids, self._scheme)):
            self._project.file.add_events(e._replace(batch=self._action.id) for e in events)
            own = [each for each in events if each.value["origin"] == Origin.MANUAL]
            self._report.judgements += len(own)
            names = ", ".join(sorted({each.annotator for each in own}))
            self._report.notes.append(
                tr("Saved as the labels by {names}: {n:,}.", names=names, n=len(own))
            )

    def _update(self, file: CorpusFile, version: Version) -> CorpusFile:
        earlier, report = version.earlier, self._report
        if self._project.sources.get(earlier.id) != earlier:
            raise PieError(tr("The project has changed since the preview. Import the file again."))
        file = self._under_known_ids(self._under_ids(file, version.ids))
        if version.replaces:
            split = self._options.split or earlier.split
            file = replace(file, source=replace(file.source, corpus=earlier.corpus, split=split))
        differing = report.labels_differing
        file = self._take_rows(file)
        if version.replaces:
            # The labels that differ are those of the earlier version, which no longer count.
            report.labels_differing = differing
        version.carry_out(self._action, file.source, file.rows)
        report.updated += version.changes()
        report.notes.append(version.describe(file.source.name))
        return file

    def _take_rows(self, file: CorpusFile) -> CorpusFile:
        """Add a file and its rows, and return it as it was added."""
        project, report, batch = self._project, self._report, self._action.id
        present = self._sources.get(file.source.id)
        id = present.id if present else project.unused_source_id(file.source.id)
        rows = [
            row._replace(source=id, batch=batch) for row in with_categories(file, self._scheme).rows
        ]
        file = replace(file, source=replace(file.source, id=id, batch=batch), rows=rows)
        if present:
            if (source := _updated_source(present, file, self._options, project)) != present:
                self._action.refile(source)
            fresh = _left_out_before(project, present, file, self._options)
            report.already_present += len(file.rows) - len(fresh.rows)
            if self._options.checked:
                self._add(_checked_since(project, file), again=True)
        else:
            source, fresh, self.has_added = file.source, file, True
            project.file.add_source(source, file.data)
        self._add(fresh)
        self._sources[source.content] = source
        report.files.append(source)
        if not source.split and any(row.split for row in file.rows):
            sizes = Counter(str(row.split or NO_SPLIT) for row in file.rows)
            report.row_splits[source.name] = dict(sizes)
        return file

    def _add(self, file: CorpusFile, *, again: bool = False) -> None:
        """Add a file's rows. With `again`, they have been counted as present already."""
        report, labels = self._report, self._labels
        added, unsaved, completed = [], [], []
        for instance, row in zip(file.instances, file.rows, strict=True):
            if instance.id not in labels:
                added.append(instance)
            elif not again:
                report.already_present += 1
            if instance.id in labels and row.counted_label:
                if labels[instance.id] is None:
                    report.labels_added += 1
                elif labels[instance.id] != row.label:
                    report.labels_differing += 1
            if not (saved := self._instances.get(instance.id)):
                unsaved.append(instance)
            elif (instance := completed_by(saved, instance)) != saved:
                completed.append(instance)
            self._instances[instance.id] = instance
            labels[instance.id] = labels.get(instance.id) or row.counted_label
        report.added += len(added)
        report.flagged += sum(each.stated_text is not None for each in added)
        if added and (known := self._wordings):
            report.known_sentences += sum((e.wording, e.component_words) in known for e in added)
        self._project.file.add_instances(unsaved, file.rows)
        self._project.complete_instances(completed)
        self.has_added = self.has_added or bool(file.rows)

    def _under_known_ids(self, file: CorpusFile) -> CorpusFile:
        """Give the instances of an export that comes back the ids that they have here."""
        project, in_file = self._project, {each.id for each in file.instances}
        if not (new := [Shapes([e]) for e in file.instances if e.id not in self._instances]):
            return file
        # An instance of a removed corpus comes back in the shape that it was corrected to.
        others = (
            id
            for id in project.originals
            if id not in in_file and (id in self._labels or project.was_mended(id))
        )
        known = (
            Shapes.of(project.originals[id], project.rows[id], project.events_of(id))
            for id in others
        )
        return self._under_ids(file, known_ids(new, known))

    def _under_ids(self, file: CorpusFile, ids: Mapping[str, str]) -> CorpusFile:
        project = self._project
        ids = {old: new for old, new in ids.items() if old != new}
        instances = [project.originals[ids[e.id]] if e.id in ids else e for e in file.instances]
        rows = [row._replace(instance_id=e.id) for e, row in zip(instances, file.rows, strict=True)]
        return replace(file, instances=instances, rows=rows)


def _is_read_whole(file: CorpusFile, returned: Returned) -> bool:
    """Tell whether the project has all that a table holds, so that an export may replace it."""
    read_context = file.read_context
    sheets = read_context.layout.sheets if read_context.layout else ()
    unread = file.bad_rows or returned.reworded or read_context.remarks
    asked = {heading for each in file.answers[:1] for heading in each.exported_cells or ()}
    return not (unread or any(other_columns(each).keys() - asked for each in sheets))


def _check_names(reading: Reading) -> None:
    """Refuse tables that may be two people's, and would count under one name.

    Under a name that the user has given, those are tables which answer the same instance.
    """
    given, seen = reading.options.annotator, dict[tuple[str, str], CorpusFile]()
    for file in reading.files:
        name = given or file.likely_author
        for answer in (each for each in file.answers if each.id and each.is_work):
            other = seen.setdefault((name_key(name), answer.id if given else ""), file)
            if other.source.id != file.source.id:
                raise PieError(
                    tr(
                        "{other} and {file} would both count as “{name}”. Import each alone, "
                        "under its author's name.",
                        other=other.path,
                        file=file.path,
                        name=name,
                    )
                )


def _checked_since(project: Project, file: CorpusFile) -> CorpusFile:
    """Return the rows whose labels did not count as imported the first time."""
    every = (row for rows in project.rows.values() for row in rows)
    own = (each for each in every if each.origin and each.source == file.source.id)
    rows = [each._replace(origin=None, batch=file.source.batch) for each in own]
    return replace(file, instances=[project.originals[e.instance_id] for e in rows], rows=rows)


def _updated_source(
    source: Source, file: CorpusFile, options: ImportOptions, project: Project
) -> Source:
    """Return the source with the split and corpus chosen now: importing again corrects them."""
    read = file.source.encoding
    if options.encoding and read and file.data.decode(source.encoding) != file.data.decode(read):
        raise PieError(
            tr(
                "{file} is in {project} already, read as {encoding}. To read it as {chosen}, "
                "undo its import or remove its corpus first.",
                file=file.source.name,
                project=project.path.name,
                encoding=source.encoding,
                chosen=options.encoding,
            )
        )
    return replace(
        source,
        corpus=storable(options.corpus or source.corpus),
        split=options.split or source.split or file.source.split,
    )


def _left_out_before(
    project: Project, source: Source, file: CorpusFile, options: ImportOptions
) -> CorpusFile:
    """Return the rows of a table that were bad before, and can be read with the new choices."""
    if options.choices == Choices() or not (source.layout and file.source.layout):
        return _in_new_languages(project, source, file, options)
    every = (
        row for rows in project.rows.values() for row in rows if project.definitions.holds(row)
    )
    saved_labels = {
        (e.part, e.line): e.label for e in every if e.source == source.id and not e.finding
    }
    same_labels = all(saved_labels.get((e.part, e.line), e.label) == e.label for e in file.rows)
    old, new = (saved_layout(each.layout).sheets for each in (source, file.source))
    if not (same_labels and old == new):
        raise PieError(
            tr(
                "{file} is in {project} already, with its columns or labels understood in another "
                "way. To read it anew, undo its import or remove its corpus first.",
                file=file.source.name,
                project=project.path.name,
            )
        )
    pairs = [
        (i, e)
        for i, e in zip(file.instances, file.rows, strict=True)
        if (e.part, e.line) not in saved_labels
    ]
    return replace(file, instances=[i for i, _ in pairs], rows=[e for _, e in pairs])


def _in_new_languages(
    project: Project, source: Source, file: CorpusFile, options: ImportOptions
) -> CorpusFile:
    """Return the rows that were left out before, when only another language was imported."""
    if not options.only_language and len(sizes_by_language([file])) < 2:
        return replace(file, instances=[], rows=[])
    saved = [row for rows in project.rows.values() for row in rows if row.source == source.id]
    places = {(row.part, row.line) for row in saved}
    languages = {project.originals[row.instance_id].language for row in saved}
    pairs = [
        (each, row)
        for each, row in zip(file.instances, file.rows, strict=True)
        if (row.part, row.line) not in places and each.language not in languages
    ]
    return replace(file, instances=[each for each, _ in pairs], rows=[row for _, row in pairs])


def import_into(path: Path, reading: Reading, notify: Notify = ignore) -> ImportReport:
    """Add the files to the project at `path`, which is created if it does not exist."""
    with opened_or_created(path, notify) as project:
        return add_corpora(project, reading)
