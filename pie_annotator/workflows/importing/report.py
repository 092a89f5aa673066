"""What an import has done, or would do, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pie_annotator.domain import Source, Split
from pie_annotator.errors import CorpusError
from pie_annotator.formats.labels import is_label, label_of
from pie_annotator.formats.read_options import Role, SheetLayout
from pie_annotator.formats.sheets.columns import in_quotes, other_columns
from pie_annotator.formats.text import is_unicode
from pie_annotator.i18n import count, number, plural, term, tr
from pie_annotator.workflows.importing.bad_rows import at_lines
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.options import FORMAT_TITLES

NO_SPLIT = "without one"
_VALUES_NAMED = 12
_ROLE_WORDS = {
    Role.ID: tr("id", "column"),
    Role.IDIOM: tr("idiom", "column"),
    Role.TEXT: tr("text", "column"),
    Role.TOKENS: tr("tokens", "column"),
    Role.INDEXES: tr("indexes", "column"),
    Role.OFFSETS: tr("offsets", "column"),
    Role.START: tr("start", "column"),
    Role.END: tr("end", "column"),
    Role.BEFORE: tr("before", "column"),
    Role.AFTER: tr("after", "column"),
    Role.HIT: tr("hit", "column"),
    Role.SPANS: tr("spans", "column"),
    Role.ANNOTATOR: tr("annotator", "column"),
    Role.OWN_LABEL: tr("their label", "column"),
    Role.LABEL: tr("label", "column"),
    Role.SPLIT: tr("split", "column"),
    Role.OWN_ID: tr("own id", "column"),
    Role.SENTENCE: tr("sentence span", "column"),
    Role.EXPORTED: tr("exported label", "column"),
    Role.ORIGIN: tr("origin", "column"),
    Role.COMMENT: tr("comment", "column"),
    Role.PREDICTION: tr("prediction", "column"),
    Role.EXPORT_ID: tr("export id", "column"),
    Role.LABEL_ORIGIN: tr("origin", "column"),
}


@dataclass
class ImportReport:
    added: int = 0
    already_present: int = 0
    # This counts the labels that the files bring to instances that were present without one.
    labels_added: int = 0
    labels_differing: int = 0
    flagged: int = 0
    in_conflict: int = 0
    known_sentences: int = 0
    files: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # This counts the labels that colleagues have given in returned tables.
    judgements: int = 0
    # Each entry has a file, sheet, line and cause.
    bad_rows: list[dict[str, str | int | None]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # This counts rows by file and split, for files whose rows name their own split.
    row_splits: dict[str, dict[str, int]] = field(default_factory=dict)
    understood: list[str] = field(default_factory=list)
    # These are the names of the categories and the fields that the import has added.
    categories: list[str] = field(default_factory=list)
    fields: list[str] = field(default_factory=list)
    # Each entry is an instance that a later version of its source has corrected.
    updated: list[dict[str, str]] = field(default_factory=list)
    # This is the project's language.
    language: str = ""
    # This counts the files' rows by the language that they were recognised to be in.
    languages: dict[str, int] = field(default_factory=dict)
    # This counts the rows that were left out for their language.
    left_out: int = 0

    def summary(self) -> list[str]:
        lines = [self._added(), *self.notes, *describe_additions(self.categories, self.fields)]
        for size, sentence in (
            (self.already_present, tr("Already in the project: {instances}.")),
            (self.labels_added, tr("Given a label that they lacked: {instances}.")),
            (
                self.labels_differing,
                tr("Labelled differently here than in the project: {instances}."),
            ),
            (
                self.flagged,
                tr("Flagged, as the tokens are another sentence than their '# text': {instances}."),
            ),
        ):
            if size:
                lines.append(sentence.format(instances=_instances(size)))
        if self.in_conflict:
            lines.append(
                tr(
                    "In conflict now, as only files have labelled them: {n:,}. Your own label "
                    "settles each.",
                    n=self.in_conflict,
                )
            )
        if self.known_sentences:
            lines.append(
                tr(
                    "Added although the project has the same words under another id: {n:,}.",
                    n=self.known_sentences,
                )
            )
        lines += self._splits()
        for source in self.files:
            if not is_unicode(source.encoding):
                lines.append(
                    tr(
                        "{file} was read as {encoding}. Check its letters.",
                        file=source.name,
                        encoding=source.encoding,
                    )
                )
        if bad := len(self.bad_rows):
            lines.append(plural(bad, tr("Left out: {n} bad row."), tr("Left out: {n} bad rows.")))
        if self.skipped:
            lines.append(
                plural(
                    len(self.skipped),
                    tr("Skipped {n} file that held no corpus."),
                    tr("Skipped {n} files that held no corpus."),
                )
            )
        return lines

    def _added(self) -> str:
        added = _instances(self.added)
        if not self.files:
            return tr("Added {instances}.", instances=added)
        return tr("Added {instances} from {files}.", instances=added, files=_files(len(self.files)))

    def _splits(self) -> Iterator[str]:
        for split in Split:
            if names := [source.name for source in self.files if source.split is split]:
                yield tr("Split {split}: {files}.", split=term(split), files=", ".join(names))
        for name, sizes in self.row_splits.items():
            words = {NO_SPLIT: tr("without one", "split")}
            parts = (f"{number(n)} {words.get(key, term(key))}" for key, n in sizes.items())
            yield tr("Splits in {file}: {sizes}.", file=name, sizes=", ".join(parts))

    def details(self) -> list[str]:
        files = (
            tr(
                "{file}: {format}, {encoding}, corpus {corpus}, split {split}",
                file=source.name,
                format=FORMAT_TITLES[source.format],
                encoding=source.encoding or tr("binary"),
                corpus=source.corpus,
                split=term(source.split) if source.split else tr("none", "no split"),
            )
            for source in self.files
        )
        updates = (f"{each['old']} → {each['new']}" for each in self.updated)
        return [*files, *self.understood, *updates, *map(skipped, self.skipped)]


def describe_additions(categories: Sequence[str], fields: Sequence[str]) -> Iterator[str]:
    if categories:
        yield tr("New categories: {names}.", names=", ".join(categories))
    if fields:
        yield tr("New fields: {names}.", names=", ".join(fields))


def _instances(n: int) -> str:
    return count(n, tr("instance"), tr("instances"))


def _files(n: int) -> str:
    return count(n, tr("file"), tr("files"))


def skipped(reason: str) -> str:
    return tr("Skipped {reason}", reason=reason)


def bad_row(error: CorpusError) -> dict[str, str | int | None]:
    return {
        "file": error.file,
        "sheet": error.sheet or None,
        "line": error.line,
        "cause": error.cause,
    }


def remarks(file: CorpusFile) -> Iterator[str]:
    for text, lines in file.read_context.remarks.items():
        yield f"{file.source.name}: {text}{at_lines(lines)}."


def meanings(file: CorpusFile) -> dict[str, str | None]:
    """Map each value in a table's label column to its label, the commonest value first.

    The label is "" if the value means no label, and None if the value is not understood.
    """
    stated = file.read_context.layout.labels if file.read_context.layout else {}
    return {
        key: str(stated.get(key, label_of(key)) or "") if key in stated or is_label(key) else None
        for key, _ in file.read_context.values.most_common()
        if key
    }


def understood(file: CorpusFile) -> Iterator[str]:
    """Yield sentences that say how a table's columns and labels were read."""
    sheets = file.read_context.layout.sheets if file.read_context.layout else ()
    for text in dict.fromkeys(map(_columns, sheets)):
        yield f"{file.source.name}: {text}"
    words = {None: tr("not understood"), "": tr("no label")}
    values = [
        tr("“{value}” is {label}", value=key, label=term(each) if each else words[each])
        for key, each in meanings(file).items()
    ]
    if values:
        yield f"{file.source.name}: {', '.join(values[:_VALUES_NAMED])}."


def _columns(layout: SheetLayout) -> str:
    parts = [
        tr("{role} from “{heading}”", role=_ROLE_WORDS[role], heading=layout.headings[column])
        for role, column in layout.columns.items()
        if role in _ROLE_WORDS
    ]
    parts += (
        tr("the labels by {name} from “{heading}”", name=name, heading=layout.headings[n])
        for name, n in layout.people.items()
    )
    parts += (tr("marks as in {marked}", marked="…".join(each)) for each in layout.marks)
    if layout.idiom:
        parts.append(tr("idiom “{name}”", name=layout.idiom))
    if Role.INDEXES in layout.columns:
        parts.append(tr("counting from {first}", first=layout.first_index))
    sentences = [f"{', '.join(parts)}." if parts else tr("no column is understood.")]
    if others := other_columns(layout):
        sentences.append(tr("Other columns: {headings}.", headings=in_quotes(others)))
    return " ".join(sentences)
