"""Reads one file of an import in its format and language."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import replace
from pathlib import Path

from pie_annotator.domain import Instance, KnownFile, Progress, Source, Written
from pie_annotator.errors import CorpusError, LayoutError, UnknownFormatError
from pie_annotator.formats.corpora.cupt import CUPT
from pie_annotator.formats.read_options import Choices, ReadContext
from pie_annotator.formats.recognition import as_named, matches_name, recognise
from pie_annotator.formats.records import Answer, Format, Record, identify
from pie_annotator.formats.sheets import layout_as_saved
from pie_annotator.formats.sheets.cells import label_key
from pie_annotator.formats.splits import split_in_name
from pie_annotator.formats.text import Document, open_document
from pie_annotator.i18n import storable, tr
from pie_annotator.language import LANGUAGES
from pie_annotator.text_languages import can_be_recognised, main_language
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.files.languages import with_languages
from pie_annotator.workflows.importing.files.locating import Locator
from pie_annotator.workflows.importing.files.own_exports import (
    describe_origin,
    exported_labels,
    with_origins,
)
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.own_words import without_bad_answers
from pie_annotator.workflows.project.outputs import place_of
from pie_annotator.workflows.project.validation import source_id

_ROWS_BETWEEN_REPORTS = 200
_Others = Callable[[Collection[str]], Mapping[str, Instance]]


class FileReader:
    def __init__(
        self, options: ImportOptions, target: Target, language: str, progress: Progress, files: int
    ) -> None:
        self._options, self._target, self._progress = options, target, progress
        self._files, self._begun = files, 0
        self._language = language
        self._others: _Others = lambda ids: {}

    def _report(self, share: float) -> None:
        """Report progress, given the share of the current file that has been read."""
        done = self._begun - 1 + min(share, 1)
        self._progress(tr("Reading files"), round(100 * done), 100 * self._files)

    def read(
        self, path: Path, corpus: str, *, named: bool, others: _Others = lambda ids: {}
    ) -> CorpusFile:
        self._begun, self._others = min(self._begun + 1, self._files), others
        self._report(0)
        document = open_document(path, self._options.encoding)
        known = self._format(document, named=named)
        file = self._read_as(self._language, document, known, corpus)
        options, target = self._options, self._target
        language_given = (
            options.chosen_language
            or options.any_language
            or target.any_language
            or not can_be_recognised(self._language)
        )
        if (
            known.needs_language
            and not language_given
            and file.language not in ("", self._language)
        ):
            file = self._read_as(file.language, document, known, corpus)
        expected = options.only_language or options.language or file.language
        file = with_languages(file, expected, self._progress)
        is_known = file.source.id in self._target.sources
        return file if is_known else without_bad_answers(file, self._target.scheme)

    def _read_as(self, language: str, document: Document, known: Format, corpus: str) -> CorpusFile:
        options, path, locator = self._options, document.path, Locator(language)
        verb_first = LANGUAGES[language].verb_first
        scheme = self._target.scheme
        categories = {
            label_key(name): e.label for e in scheme.categories for name in scheme.names[e.id]
        }
        categories |= {label_key(each.name): each.label for each in scheme.categories}
        read_context = ReadContext(
            options.choices,
            verb_first,
            locator,
            self._target.instances,
            self._progress,
            categories,
            with_source_ids=self._others,
            has_company=self._files > 1,
        )
        items: list[Record | Answer | CorpusError] = []
        question, lines = None, document.data.count(b"\n") + 1
        unread, missed = dict[CorpusError, str](), 0
        try:
            for item in known.read(document, read_context):
                if len(items) % _ROWS_BETWEEN_REPORTS == 0:
                    line = item.place[1] if isinstance(item, Answer) else item.line or 0
                    self._report(line / (read_context.last_line or lines))
                if isinstance(item, CorpusError) and len(locator.missed) > missed:
                    unread[item] = locator.missed[-1]
                missed = len(locator.missed)
                items.append(item)
        except LayoutError as error:
            question = error
        if not (items or question or (known is CUPT and "\t" in document.text)):
            raise UnknownFormatError(
                path, tr("the file holds no {format} instances.", format=known.title)
            )
        id, records = source_id(document.data), [e for e in items if isinstance(e, Record)]
        if known.is_table and (known_tokens := self._target.known_tokens):
            records = list(map(known_tokens.applied_to, records))
        split = options.split
        if not (split or (records and all(each.split for each in records))):
            split = split_in_name(path)
            # A row's own split takes precedence over the one in the file's name.
            if any(each.split for each in records):
                records, split = [replace(e, split=e.split or split) for e in records], None
        pairs = list(identify(records, id))
        bad_rows = [each for each in items if isinstance(each, CorpusError)]
        if id in self._target.sources and options.choices == Choices():
            # The file was imported before, and its question and bad rows were settled then.
            question, bad_rows, unread = None, [], {}
        instances, rows = [instance for instance, _ in pairs], [row for _, row in pairs]
        exported: Mapping[str, Written] = {}
        if (target := self._target).exports and id not in target.sources:
            labels = {instance.export_key: row.label for instance, row in pairs}
            arrived = KnownFile(id, place_of(path), path.name, known.name)
            exported = exported_labels(target.exports, target.source_names, arrived, labels)
        if options.checked:
            rows = [row._replace(origin=None) for row in rows]
        else:
            rows = list(with_origins(exported, instances, rows))
        for row in rows:
            if row.origin:
                read_context.remark(describe_origin(row.origin), row.line)
        sentences = [each.text for each in instances]
        names = storable(path.name), storable(options.corpus or corpus)
        layout = layout_as_saved(read_context.layout)
        return CorpusFile(
            path=path,
            source=Source(id, *names, known.name, document.encoding, split, layout),
            data=document.data,
            instances=instances,
            rows=rows,
            read_context=read_context,
            answers=[each for each in items if isinstance(each, Answer)],
            bad_rows=bad_rows,
            question=question,
            language=main_language([*sentences, *locator.missed], language),
            unread=unread,
            exported=exported,
            opinions=[
                (instance, opinion)
                for instance, record in zip(instances, records, strict=True)
                for opinion in record.opinions
            ],
        )

    def _format(self, document: Document, *, named: bool) -> Format:
        chosen, choices = self._options.format, self._options.choices
        if chosen and named:
            return as_named(document, chosen, choices)
        # Even with a format named, a folder's README must not be read as a corpus.
        known = recognise(document, choices)
        if chosen and not matches_name(known, chosen):
            cause = tr("this is {format}, not the format that was chosen.", format=known.title)
            raise UnknownFormatError(document.path, cause)
        return known
