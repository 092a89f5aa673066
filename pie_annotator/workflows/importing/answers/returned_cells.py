"""Reads the category and the fields in a row of our own that comes back."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from pie_annotator.domain import LABELS, Annotation, Instance, Value
from pie_annotator.errors import CorpusError, PieError
from pie_annotator.formats.records import Answer
from pie_annotator.formats.sheets.columns import other_columns
from pie_annotator.formats.sheets.exported_tables import HIDDEN
from pie_annotator.i18n import term, tr
from pie_annotator.scheme import CATEGORY, Field, Scheme
from pie_annotator.workflows.importing.corpus_file import CorpusFile
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scheme.typed_answers import typed_category


@dataclass(frozen=True)
class ReturnedCells:
    project: Project
    file: CorpusFile
    scheme: Scheme

    def with_category(self, instance: Instance, answer: Answer) -> Answer:
        """Return the answer with its categories, and with the label that its category implies."""
        scheme, key = self.scheme, instance.idiom_key
        if not scheme.categories:
            return answer
        if answer.exported_cells is None:
            final = self._finals(instance, answer)
            was = scheme.category(final.category) if final else None
        else:
            was = scheme.category_called(answer.exported_cells.get(CATEGORY, ""), key)
        name = answer.cells.get(CATEGORY, "")
        is_deleted = CATEGORY not in self._headings(answer)
        is_unchanged = is_deleted or name == (answer.exported_cells or {}).get(CATEGORY)
        with self._placed(answer):
            category = was if is_unchanged else None
            if name and not is_unchanged:
                category = typed_category(scheme, instance, name)
            if answer.word not in LABELS:
                # A category may have been typed into the label's cell.
                category = scheme.category_called(answer.word, key) or category
            is_relabelled = answer.label not in (None, answer.exported)
            if category and is_relabelled and category.label is not answer.label:
                if category != was:
                    raise PieError(
                        tr(
                            "“{name}” counts as {label}, and the label is {other}. Change one.",
                            name=category.name,
                            label=term(category.label),
                            other=term(answer.label or ""),
                        )
                    )
                category = None
        return answer._replace(
            label=category.label if category else answer.label,
            exported=was.label if was and answer.exported else answer.exported,
            category=category.id if category else "",
            exported_category=was.id if was else "",
        )

    def values(
        self, instance: Instance, answer: Answer
    ) -> Iterator[tuple[Field, Value | None, Value | None]]:
        """Yield each field that the table has, with the row's value and the exported one."""
        for heading in self._headings(answer):
            if not (field := self.scheme.field_called(heading)):
                continue
            text, exported = answer.cells.get(heading, ""), None
            if answer.exported_cells is None:
                final = self._finals(instance, answer)
                exported = final.fields.get(field.id) if final else None
            else:
                # Its words may have been corrected since.
                with suppress(PieError):
                    exported = field.read(answer.exported_cells[heading], instance)
            is_unchanged = text == (answer.exported_cells or {}).get(heading)
            with self._placed(answer):
                value = exported if is_unchanged else field.read(text, instance)
            yield field, value, exported

    def _headings(self, answer: Answer) -> list[str]:
        """Return the columns that were exported to be filled in, and are still there."""
        layout = self.file.read_context.layout
        sheets = (
            each for each in (layout.sheets if layout else ()) if each.part == answer.place[0]
        )
        every, asked = (e for sheet in sheets for e in other_columns(sheet)), answer.exported_cells
        return [each for each in every if asked is None or each in asked]

    def _finals(self, instance: Instance, answer: Answer) -> Annotation | None:
        """Return what stands in for the exported cells, if the table has lost that column."""
        return None if answer.origin == HIDDEN else self.project.annotations.get(instance.id)

    @contextmanager
    def _placed(self, answer: Answer) -> Iterator[None]:
        try:
            yield
        except PieError as error:
            cause = tr("{problem} Nothing was imported.", problem=error)
            raise CorpusError(self.file.source.name, cause, answer.place[1]) from None
