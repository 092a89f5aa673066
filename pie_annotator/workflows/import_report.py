"""What an import has done, or would do, in words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from pie_annotator.domain import Source, Split
from pie_annotator.errors import CorpusError
from pie_annotator.formats.labels import is_label, label_of
from pie_annotator.formats.sheets import other_columns
from pie_annotator.formats.understanding import Role, SheetLayout
from pie_annotator.wording import count
from pie_annotator.workflows.reading import FORMAT_TITLES, CorpusFile

_LINES_NAMED, _VALUES_NAMED = 8, 12


@dataclass
class ImportReport:
    added: int = 0
    already_present: int = 0
    # Labels that the files bring to instances that were present without one.
    labels_added: int = 0
    labels_differing: int = 0
    flagged: int = 0
    in_conflict: int = 0
    known_sentences: int = 0
    files: list[Source] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Those that colleagues have given in tables that came back.
    judgements: int = 0
    # Of each: file, sheet, line and cause.
    bad_rows: list[dict[str, str | int | None]] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    # By file and split, where the rows have their own.
    row_splits: dict[str, dict[str, int]] = field(default_factory=dict)
    understood: list[str] = field(default_factory=list)

    def summary(self) -> list[str]:
        files = f" from {count(len(self.files), 'file')}" * bool(self.files)
        lines = [f"Added {count(self.added, 'instance')}{files}.", *self.notes]
        for number, sentence in (
            (self.already_present, "Already in the project: {}."),
            (self.labels_added, "Given a label that they lacked: {}."),
            (self.labels_differing, "Labelled differently here than in the project: {}."),
            (self.flagged, "Flagged, as the tokens are another sentence than their '# text': {}."),
        ):
            if number:
                lines.append(sentence.format(count(number, "instance")))
        if self.in_conflict:
            lines.append(
                f"In conflict now, as only files have labelled them: {self.in_conflict:,}. "
                "Your own label settles each."
            )
        if self.known_sentences:
            lines.append(
                "Added although the project has the same words under another id: "
                f"{self.known_sentences:,}."
            )
        lines += self._splits()
        for source in self.files:
            if not (source.encoding or "utf").lower().startswith(("utf", "ascii")):
                lines.append(f"{source.name} was read as {source.encoding}. Check its umlauts.")
        if self.bad_rows:
            lines.append(f"Left out: {count(len(self.bad_rows), 'bad row')}.")
        if self.skipped:
            lines.append(f"Skipped {count(len(self.skipped), 'file')} that held no corpus.")
        return lines

    def _splits(self) -> Iterator[str]:
        for split in Split:
            if names := [source.name for source in self.files if source.split is split]:
                yield f"Split {split}: {', '.join(names)}."
        for name, sizes in self.row_splits.items():
            yield f"Splits in {name}: {', '.join(f'{n:,} {k}' for k, n in sizes.items())}."
        if unsplit := sum(not (e.split or e.name in self.row_splits) for e in self.files):
            yield f"No split, so used for training: {count(unsplit, 'file')}."

    def details(self) -> list[str]:
        files = (
            f"{source.name}: {FORMAT_TITLES[source.format]}, {source.encoding or 'binary'}, "
            f"corpus {source.corpus}, split {source.split or 'none'}"
            for source in self.files
        )
        return [*files, *self.understood, *(f"Skipped {reason}" for reason in self.skipped)]


def bad_row(error: CorpusError) -> dict[str, str | int | None]:
    return {
        "file": error.file,
        "sheet": error.sheet or None,
        "line": error.line,
        "cause": error.cause,
    }


def remarks(file: CorpusFile) -> Iterator[str]:
    for text, lines in file.understanding.remarks.items():
        yield f"{file.source.name}: {text}{at_lines(lines)}."


def at_lines(lines: Sequence[int]) -> str:
    more = f" and {len(lines) - _LINES_NAMED:,} more" * (len(lines) > _LINES_NAMED)
    named = ", ".join(map(str, lines[:_LINES_NAMED]))
    return f" (line{'s' * (len(lines) > 1)} {named}{more})" * bool(lines)


def meanings(file: CorpusFile) -> dict[str, str | None]:
    """Of the values in a table's label column, the commonest first. None where it is open."""
    stated = file.understanding.layout.labels if file.understanding.layout else {}
    return {
        key: str(stated.get(key, label_of(key)) or "") if key in stated or is_label(key) else None
        for key, _ in file.understanding.values.most_common()
        if key
    }


def understood(file: CorpusFile) -> Iterator[str]:
    """How a table's columns and labels were taken."""
    sheets = file.understanding.layout.sheets if file.understanding.layout else ()
    for text in dict.fromkeys(map(_columns, sheets)):
        yield f"{file.source.name}: {text}"
    words = {None: "not understood", "": "no label"}
    values = [f"“{key}” is {words.get(each, each)}" for key, each in meanings(file).items()]
    if values:
        yield f"{file.source.name}: {', '.join(values[:_VALUES_NAMED])}."


def _columns(layout: SheetLayout) -> str:
    parts = [f"{role} from “{layout.headings[each]}”" for role, each in layout.columns.items()]
    parts += [f"idiom “{layout.idiom}”"] * bool(layout.idiom)
    parts += [f"counting from {layout.first_index}"] * (Role.INDEXES in layout.columns)
    others = ", ".join(f"“{each}”" for each in other_columns(layout))
    return f"{', '.join(parts) or 'no column is understood'}." + f" Only kept: {others}." * bool(
        others
    )
