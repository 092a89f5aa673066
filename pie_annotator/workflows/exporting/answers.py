"""The category and the fields that an export gives an instance, as cells of a table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass

from pie_annotator.domain import Label, Origin, SourceRow, Value, metadata_of, name_key
from pie_annotator.errors import PieError
from pie_annotator.formats.records import Asked, Format
from pie_annotator.i18n import tr
from pie_annotator.lazy import kept
from pie_annotator.scheme import CATEGORY, Field, FieldType
from pie_annotator.store.events import own_answers
from pie_annotator.workflows.exporting.changes import describe_cell
from pie_annotator.workflows.exporting.labels import Labelling
from pie_annotator.workflows.exporting.scope import ExportOptions
from pie_annotator.workflows.project.project import Project


@dataclass(frozen=True)
class Answers:
    """Chooses the categories and field values, as `labelling` chooses the labels."""

    project: Project
    options: ExportOptions
    labelling: Labelling

    def category(self, id: str, label: Label | None, row: SourceRow | None = None) -> str:
        """Return the name of the category that goes with the label, in this row or a new file."""
        annotation, own = self.project.annotations[id], self.labelling.own
        rows = [row] if row else self.project.rows[id]
        if own is not None:
            ids = [own[id].category] if id in own else []
        elif not self.labelling.is_final:
            ids = [row.category] if row else []
        elif annotation.label and not annotation.rival_categories and annotation.judgements:
            ids = [annotation.category]
        else:
            # One file's category never overwrites another's.
            ids = [each.category for each in rows]
        found = filter(None, map(self.project.scheme.category, ids))
        return next((each.name for each in found if each.label is label), "")

    def values(self, id: str, row: SourceRow | None = None) -> dict[str, Value | None]:
        """Return the values by field id. A row keeps its cells for the other fields."""
        annotation, whose = self.project.annotations[id], self.options.annotator
        if self.options.blank:
            return {}
        if whose:
            given = own_answers(self.project.events_of(id))
            own = {e.field: e.value for e in given if name_key(e.annotator) == name_key(whose)}
            instance, scheme = self.project.all_instances[id], self.project.scheme
            return {each.id: each.in_text(own.get(each.id), instance) for each in scheme.fields}
        imported = {e.field: e.value for e in annotation.answers if e.origin is Origin.IMPORTED}
        if not row:
            return imported | dict(annotation.fields)
        answered = {each.field for each in annotation.answers if each.origin is not Origin.IMPORTED}
        # A row that was marked by hand is a copy, and must not keep its neighbour's answers.
        fields = {each.id for each in self.project.scheme.fields} if row.finding else answered
        return {field: annotation.fields.get(field) for field in fields - annotation.open_fields}

    def asked(self, id: str, label: Label | None) -> dict[str, Asked]:
        """Return the columns of a new table."""
        scheme, values, columns = self.project.scheme, self.values(id), {}
        if scheme.categories:
            offered = self._offered(self.project.all_instances[id].idiom_key)
            columns[CATEGORY] = Asked(self.category(id, label), offered)
        for field in scheme.fields:
            choices = ("yes", "no") if field.type is FieldType.YES_NO else field.values
            columns[field.name] = Asked(field.written(values.get(field.id)), choices)
        return columns

    def _offered(self, idiom_key: str) -> tuple[str, ...]:
        return tuple(each.name for each in self.project.scheme.offered(idiom_key))

    def changed(self, row: SourceRow, label: Label | None) -> tuple[str | None, dict[str, str]]:
        """Return what changes in a source table's row, as `Outcome.word` and `Outcome.cells`."""
        id, word, cells = row.instance_id, None, dict(self._changed_fields(row))
        category = self.category(id, label, row)
        if row.source in self._with_words:
            category = category or self._only_words.get((row.source, label), "")
            word = None if name_key(category) == name_key(row.word) else category
        elif self.project.scheme.categories:
            heading = self._category_headings.get(row.source, CATEGORY)
            present = {name_key(k): text for k, text in metadata_of([row]).items()}.get(heading, "")
            if name_key(category) != name_key(present):
                cells = {heading: category, **cells}
        self._note(row, word, cells)
        return word, cells

    def _note(self, row: SourceRow, word: str | None, cells: Mapping[str, str]) -> None:
        """Keep, for the list of changes, how a category and the cells differ from the row's."""
        present = metadata_of([row]) if cells else {}
        pairs = {heading: (present.get(heading, ""), text) for heading, text in cells.items()}
        if word is not None:
            pairs = {tr("category"): (row.word, word), **pairs}
        edits = [describe_cell(name, old, new) for name, (old, new) in pairs.items() if old != new]
        if edits:
            self.labelling.answered[row.instance_id] = "; ".join(edits)

    def _changed_fields(self, row: SourceRow) -> Iterator[tuple[str, str]]:
        project, values = self.project, self.values(row.instance_id, row)
        instance, present = project.all_instances[row.instance_id], metadata_of([row])
        for field in project.scheme.fields:
            heading = self._heading(row.source, field)
            text, old = present.get(heading, ""), None
            with suppress(PieError):
                old = field.read(text, instance)
            is_renamed = any(
                name_key(was) in map(name_key, text.split(";")) for was, _ in field.renamed
            )
            if (new := values.get(field.id, old)) != old or (is_renamed and old):
                yield heading, field.written(new)

    def _heading(self, source: str, field: Field) -> str:
        headings = self.project.state.metadata.get(source, ())
        return next((each for each in headings if name_key(each) in field.columns), field.name)

    @kept
    def _with_words(self) -> set[str]:
        """Return the sources whose label column names categories."""
        return {row.source for rows in self.project.rows.values() for row in rows if row.word}

    @kept
    def _only_words(self) -> dict[tuple[str, Label | None], str]:
        """Return the category that a source has in every row of one of the two main labels.

        It is the table's own word for that label, so a bare label is written as it.
        """
        found = defaultdict(set)
        for row in (e for rows in self.project.rows.values() for e in rows if e.imported_label):
            found[row.source, row.label].add(self.project.scheme.category(row.category))
        return {
            (source, label): category.name
            for (source, label), (category, *others) in found.items()
            if label in (Label.LITERAL, Label.FIGURATIVE) and category
            if not (others or category.idiom)
        }

    @kept
    def _category_headings(self) -> Mapping[str, str]:
        """Return another heading for the sources whose own column "category" holds other things."""
        names = {name for each in self.project.scheme.names.values() for name in each}
        return {
            row.source: f"final {CATEGORY}"
            for rows in self.project.rows.values()
            for row in rows
            for heading, text in metadata_of([row]).items()
            if name_key(heading) == CATEGORY and name_key(text) not in names
        }

    def losses(self, format: Format, labels: Iterable[tuple[str, Label | None]]) -> list[str]:
        """Say so if the format has no place for these instances' categories and fields."""
        if format.is_table or not self.project.scheme:
            return []
        n = sum(
            bool(self.category(id, label)) or any(e is not None for e in self.values(id).values())
            for id, label in labels
        )
        text = tr(
            "{format} has no place for categories and fields, as a table has. Instances of which "
            "only the label is written: {n:,}.",
            format=format.title,
            n=n,
        )
        return [text] if n else []
