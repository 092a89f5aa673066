"""Shows how files are understood before they are imported, and takes the user's changes."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import NamedTuple

from pie_annotator.domain import Label, name_key
from pie_annotator.errors import PieError
from pie_annotator.formats.labels import is_label, label_of, parse_label
from pie_annotator.formats.read_options import EVERY_ROW, Choices, Role, SheetLayout
from pie_annotator.formats.sheets.cells import label_key
from pie_annotator.formats.sheets.headings import ROLE_OF, heading_key
from pie_annotator.formats.text import is_unicode
from pie_annotator.i18n import count, storable, tr
from pie_annotator.language import OWN_RULES
from pie_annotator.lazy import kept
from pie_annotator.workflows.finding.editing import marked
from pie_annotator.workflows.importing.bad_rows import by_cause, described_once
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.importing.own_words import new_categories, new_fields
from pie_annotator.workflows.importing.reading import Reading
from pie_annotator.workflows.importing.report import (
    bad_row,
    describe_additions,
    meanings,
    remarks,
    skipped,
    understood,
)
from pie_annotator.workflows.models.languages import describe_language

__all__ = ["EVERY_ROW", "Role"]

# The user can choose a column for each of these roles. The usual ones come first.
ROLE_TITLES = {
    Role.TEXT: tr("Sentence"),
    Role.IDIOM: tr("Idiom"),
    Role.LABEL: tr("Label"),
    Role.ID: tr("Id"),
    Role.BEFORE: tr("Left context"),
    Role.HIT: tr("Hit"),
    Role.AFTER: tr("Right context"),
    Role.ANNOTATOR: tr("Annotator"),
    Role.SPLIT: tr("Split"),
    Role.TOKENS: tr("Tokens"),
    Role.INDEXES: tr("Token indexes"),
    Role.OFFSETS: tr("Character offsets"),
    Role.START: tr("Start offset"),
    Role.END: tr("End offset"),
    Role.SPANS: tr("Labelled spans"),
}
_EXAMPLES = 5
_OPTION = re.compile(r" \(--[^)]*\)")


class Example(NamedTuple):
    file: str
    line: int
    source_id: str
    idiom: str
    components: str
    sentence: str
    label: Label | None
    category: str


class Use(StrEnum):
    """What becomes of a column that has no role."""

    METADATA = "metadata"
    FIELD = "field"
    PERSON = "person"
    # It is one that this program's own tables have.
    OURS = "ours"


class Sample(NamedTuple):
    """The top of one sheet as the user knows it, and what each column was taken for."""

    title: str
    headings: Sequence[str]
    uses: Sequence[Role | Use]
    rows: Sequence[Sequence[str]]


def typed_choices(
    columns: Sequence[str],
    labels: Sequence[str],
    idiom: str,
    first_index: int | None,
    fields: Sequence[str] = (),
) -> Choices:
    """Parse a command's ROLE=NAME and VALUE=LABEL options into `Choices`."""
    roles, values = {}, {}
    for each in map(storable, columns):
        name, sign, heading = each.partition("=")
        known = {str(role): role for role in ROLE_TITLES}
        role = known.get(name_key(name)) or ROLE_OF.get(heading_key(name))
        if not (sign and role):
            raise PieError(f"{each!r} is not ROLE=NAME. The roles are: {', '.join(ROLE_TITLES)}.")
        roles[role] = heading.strip()
    for each in map(storable, labels):
        value, sign, label = each.rpartition("=")
        if not sign:
            raise PieError(f"{each!r} is not VALUE=LABEL. Write it as in x=literal or x=none.")
        values[label_key(value)] = label_of(label) if is_label(label) else parse_label(label)
    return Choices(
        roles, values, " ".join(storable(idiom).split()), first_index, tuple(map(storable, fields))
    )


@dataclass(frozen=True)
class Preview:
    reading: Reading

    @property
    def needs_a_look(self) -> bool:
        """Tell whether the user should see the preview before anything is imported."""
        reading = self.reading
        doubts = reading.bad_rows or reading.question or reading.warnings or reading.language_notes
        # Nobody has chosen this language, and the library may have taken it for a close one.
        known = (reading.options.chosen_language, reading.target.language, *OWN_RULES)
        if reading.language not in known:
            return True
        return bool(self.sheets or self.meanings or doubts or self.unchecked or reading.versions)

    @property
    def takes_an_encoding(self) -> bool:
        """Tell whether an encoding was chosen, or the recognised one may be wrong."""
        encodings = (file.source.encoding for file in self.reading.files)
        return bool(self.reading.options.encoding) or not all(map(is_unicode, encodings))

    @property
    def unchecked(self) -> int:
        """Count the labels that no person has given."""
        return sum(bool(row.origin) for file in self.reading.files for row in file.rows)

    @property
    def sheets(self) -> list[SheetLayout]:
        layouts = (file.read_context.layout for file in self.reading.files)
        return [sheet for layout in layouts if layout for sheet in layout.sheets]

    @property
    def returned(self) -> list[CorpusFile]:
        """Return our own tables in which something may have been filled in, changed or reverted."""
        known = self.reading.target.instances
        return [f for f in self.reading.files if any(e.is_work or e.id in known for e in f.answers)]

    @property
    def taken_name(self) -> str:
        """Return a table's likely author if the project has labels under that name, or ""."""
        names = (each.likely_author for each in self.returned)
        return next((e for e in names if name_key(e) in self.reading.target.annotators), "")

    @kept
    def samples(self) -> list[Sample]:
        """Return one sheet for each set of headings."""
        found: dict[object, Sample] = {}
        for file in self.reading.files:
            context = file.read_context
            for sheet in context.layout.sheets if context.layout else ():
                title = ", ".join(filter(None, [file.source.name, sheet.name]))
                uses = [self._use(sheet, column) for column in range(len(sheet.headings))]
                rows = context.samples.get(sheet.part, ())
                found.setdefault(sheet.headings, Sample(title, sheet.headings, uses, rows))
        return list(found.values())

    def _use(self, sheet: SheetLayout, column: int) -> Role | Use:
        reading, heading = self.reading, sheet.headings[column]
        if role := next((role for role, each in sheet.columns.items() if each == column), None):
            return (
                Role.LABEL if role is Role.OWN_LABEL else role if role in ROLE_TITLES else Use.OURS
            )
        if column in sheet.people.values():
            return Use.PERSON
        is_field = heading in reading.options.choices.fields or reading.target.scheme.field_in(
            heading
        )
        return Use.FIELD if is_field else Use.METADATA

    def choices_with(self, sample: Sample, column: int, use: Role | Use) -> Choices:
        """Return the present choices, with this column put to another use."""
        choices, heading, old = (
            self.reading.options.choices,
            sample.headings[column],
            sample.uses[column],
        )
        # The role that the column had goes to no other, unless the user gives it to one.
        columns = {**choices.columns, **({old: ""} if isinstance(old, Role) else {})}
        fields = [each for each in choices.fields if each != heading]
        people = [
            name
            for name, each in zip(sample.headings, sample.uses, strict=True)
            if each is Use.PERSON
        ]
        if isinstance(use, Role):
            columns[use] = heading
        if Use.PERSON in (old, use):
            people = [
                *(each for each in people if each != heading),
                *[heading] * (use is Use.PERSON),
            ]
            choices = replace(choices, people=tuple(people))
            columns.setdefault(Role.LABEL, self.heading_for(Role.LABEL))
        return replace(choices, columns=columns, fields=(*fields, *[heading] * (use is Use.FIELD)))

    @property
    def unexplained(self) -> list[str]:
        """Return the label values whose meaning the user has still to give."""
        return [value for value, label in self.meanings.items() if label is None]

    @property
    def features(self) -> list[str]:
        """Return the features of WebAnno files, of which one holds the labels."""
        return list(
            dict.fromkeys(e for file in self.reading.files for e in file.read_context.features)
        )

    @property
    def takes_an_idiom(self) -> bool:
        """Tell whether a file names no idioms, so that the user may name one."""
        layouts = [file.read_context.layout for file in self.reading.files]
        sheets = [sheet for sheet in self.sheets if sheet.columns.keys() - {Role.ID, Role.LABEL}]
        without = (not each.columns.keys() & {Role.IDIOM, Role.OWN_ID} for each in sheets)
        return any(without) or any(each and not each.sheets for each in layouts)

    @property
    def takes_one_label(self) -> bool:
        """Tell whether no file has labels, so that the user may give one to all rows."""
        return bool(self.sheets and not self.meanings and not self.returned)

    def heading_for(self, role: Role) -> str:
        return next((e.headings[e.columns[role]] for e in self.sheets if role in e.columns), "")

    @property
    def meanings(self) -> dict[str, str | None]:
        return {key: each for file in self.reading.files for key, each in meanings(file).items()}

    @property
    def size(self) -> int:
        return sum(max(len(file.rows), len(file.answers)) for file in self.reading.files)

    @property
    def bad_rows(self) -> list[tuple[str, list[int], str]]:
        """Return each cause of bad rows, after its file and sheet and its lines."""
        return [
            (
                ", ".join(filter(None, [Path(each.file).name, each.sheet])),
                lines,
                _OPTION.sub("", each.cause),
            )
            for each, lines in by_cause(self.reading.bad_rows)
        ]

    @property
    def question(self) -> str:
        """Return the open question for the window, without the command's options."""
        asked = self.reading.question
        return f"{Path(asked.file).name}: {_OPTION.sub('', asked.cause)}" if asked else ""

    @property
    def warnings(self) -> list[str]:
        """Return the warnings for the window, without the command's options."""
        return [_OPTION.sub("", each) for each in self.reading.warnings]

    @kept
    def remarks(self) -> list[str]:
        own = (_OPTION.sub("", each) for file in self.reading.files for each in remarks(file))
        reading = self.reading
        versions = (
            version.describe(file.source.name)
            for file in reading.files
            if (version := reading.versions.get(file.source.id))
        )
        fields = new_fields(reading.files, reading.options.choices.fields, reading.target.scheme)
        additions = describe_additions(self.categories, [each.name for each in fields])
        return [
            *reading.language_notes,
            *versions,
            *additions,
            *own,
            *map(skipped, reading.skipped),
        ]

    @kept
    def categories(self) -> list[str]:
        """Return the names of the categories that the import would add."""
        return [
            each.name for each in new_categories(self.reading.files, self.reading.target.scheme)
        ]

    @property
    def updated(self) -> list[dict[str, str]]:
        return [each for version in self.reading.versions.values() for each in version.changes()]

    def examples(self, most: int) -> list[Example]:
        """Return up to `most` examples, taken from every file and sheet in turn."""
        named = {
            *map(name_key, self.categories),
            *(name_key(e.name) for e in self.reading.target.scheme.categories),
        }
        parts = (
            _examples(file, part, named) for file in self.reading.files for part in _parts(file)
        )
        return list(islice(filter(None, chain.from_iterable(zip_longest(*parts))), most))

    def as_json(self) -> dict[str, object]:
        reading = self.reading
        return {
            "instances": self.size,
            "language": reading.language,
            "languages": reading.languages,
            "columns": {role: name for role in ROLE_TITLES if (name := self.heading_for(role))},
            "labels": self.meanings,
            "examples": [each._asdict() for each in self.examples(_EXAMPLES)],
            "question": reading.question and str(reading.question),
            "bad_rows": list(map(bad_row, reading.bad_rows)),
            "notes": self.remarks,
            "warnings": reading.warnings,
            "categories": self.categories,
            "updated": self.updated,
        }

    def summary(self) -> list[str]:
        reading, name = self.reading, self.reading.options.annotator
        return [
            f"Read {count(self.size, 'instance', 'instances')}. Nothing was imported.",
            describe_language(reading.language),
            *(each for file in reading.files for each in understood(file)),
            *(
                f"{e.idiom}, {e.label or 'no label'}: {e.sentence}"
                for e in self.examples(_EXAMPLES)
            ),
            *(
                f"{e.source.name} would count as by “{name or e.likely_author}”."
                for e in self.returned
            ),
            *(*self.remarks, *reading.warnings),
            *(f"{each['old']} → {each['new']}" for each in self.updated),
            *described_once([*reading.bad_rows, *filter(None, [reading.question])]),
        ]


def _parts(file: CorpusFile) -> list[int | None]:
    layout = file.read_context.layout
    return [each.part for each in layout.sheets] if layout and layout.sheets else [None]


def _examples(file: CorpusFile, part: int | None, categories: Container[str]) -> Iterator[Example]:
    for instance, row in zip(file.instances, file.rows, strict=True):
        if part in (None, row.part):
            words = instance.source_id, instance.idiom, instance.component_words, marked(instance)
            category = row.word if name_key(row.word) in categories else ""
            yield Example(file.source.name, row.line, *words, row.counted_label, category)
