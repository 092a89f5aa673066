"""Shows how files were understood before they are imported, and lets the user change that."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtWidgets import (
    QCheckBox,
    QFormLayout,
    QHeaderView,
    QLabel,
    QLineEdit,
    QTabWidget,
    QWidget,
)

from pie_annotator.domain import Progress
from pie_annotator.gui.files.label_choices import LabelChoices
from pie_annotator.gui.files.own_table import OwnTable
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import (
    STRETCH,
    Choice,
    Line,
    Paragraph,
    column,
    panel,
    row,
    scaled,
)
from pie_annotator.gui.widgets.text_table import Cell, TextTable, number_cell
from pie_annotator.gui.widgets.waiting import in_background
from pie_annotator.i18n import count, plural, size_text, term, tr
from pie_annotator.workflows.downloads.offline import first_size
from pie_annotator.workflows.importing.options import Choices, ImportOptions
from pie_annotator.workflows.importing.preview import Preview, Role, Use
from pie_annotator.workflows.importing.reading import Reading
from pie_annotator.workflows.models.languages import language_choices, language_name
from pie_annotator.workflows.project.annotating import checked_person

_USUAL_SIZE = QSize(1240, 680)
_ENCODING = tr("Encoding", "of a text file")
_EXAMPLES, _REMARKS, _LETTERS_ASIDE = 200, 4, 46


class PreviewDialog(forms.Form):
    def __init__(
        self,
        parent: QWidget,
        reading: Reading,
        read: Callable[[ImportOptions, Progress], Reading],
        proceed: Callable[[Reading], None],
    ) -> None:
        super().__init__(parent, tr("Import preview"), tr("Import"))
        self._preview, self._read, self._proceed = Preview(reading), read, proceed
        self._options, self._guess = reading.options, ""
        self.table, self.labels = OwnTable(), LabelChoices()
        self.sheet, self.feature = Choice().narrowed(tr("Sheet"), 24), Choice()
        self.idiom = QLineEdit(reading.options.choices.idiom)
        self.first_index = Choice([(tr("As fits the idiom"), None), ("0", 0), ("1", 1)])
        self.language, self.only = Choice().narrowed(tr("Language"), 12), Choice()
        encodings = [(tr("As recognised"), None), *forms.encoding_choices()]
        self.encoding = Choice(encodings).narrowed(_ENCODING, 12)
        self.encoding.choose(reading.options.encoding)
        self.download = Line(dim=True)
        self.author = QLineEdit(reading.options.annotator or "")
        self.examples = TextTable(
            tr("Instances"),
            (tr("Line"), tr("Idiom"), tr("Sentence"), tr("Label")),
            widest=2,
        )
        self.bad_rows = TextTable(tr("Bad rows"), (tr("File"), tr("Lines"), tr("Cause")), widest=2)
        self.tables, self.skip, self.verdict = QTabWidget(), QCheckBox(), Paragraph()
        self.checked = QCheckBox(tr("A person has checked the labels that came from a model"))
        self.updates = TextTable(
            tr("Corrections"), (tr("Id"), tr("Now"), tr("Corrected")), widest=2
        )
        self.updates.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.as_new = QCheckBox(tr("This is no new version: add it beside the earlier file"))
        self.tables.addTab(self.examples, "")
        self.tables.addTab(self.bad_rows, "")
        self.tables.addTab(self.updates, "")
        self._arrange()
        self.table.chosen.connect(self._give_use)
        self.sheet.activated.connect(self._show_sheet)
        self.feature.activated.connect(self._choose_feature)
        self.language.activated.connect(self._choose_language)
        self.encoding.activated.connect(self._choose_encoding)
        self.only.activated.connect(self._choose_rows)
        self.idiom.editingFinished.connect(self._name_idiom)
        for changed in (
            self.labels.changed,
            self.first_index.activated,
            self.checked.toggled,
            self.as_new.toggled,
        ):
            changed.connect(lambda: self._read_again(self._options.choices))
        self.skip.toggled.connect(self._update_verdict)
        self.author.textChanged.connect(self._update_verdict)
        self.resize(_USUAL_SIZE.boundedTo(parent.window().size()))
        self._show(reading)
        self.proceed.setFocus()

    def _arrange(self) -> None:
        self._general = QFormLayout()
        for name, widget in (
            (tr("Idiom"), self.idiom),
            (tr("Labels are in"), self.feature),
            (tr("Count tokens from"), self.first_index),
            (tr("Filled in by"), self.author),
            (_ENCODING, self.encoding),
            (tr("Rows"), self.only),
            (tr("Language"), self.language),
        ):
            self._general.addRow(name, widget)
            widget.setAccessibleName(name)
        self._general.addRow(self.download)
        hint = Line(
            tr("Above each column stands what it was taken for. Change what is wrong."), dim=True
        )
        title = QLabel(tr("Your table"))
        title.setFont(scaled(self.font(), bold=True))
        heading = row(title, self.sheet, hint, grow=hint)
        self._own = panel(column(heading, self.table, grow=self.table))
        side = panel(column(self.labels, self._general, STRETCH))
        side.setFixedWidth(self.fontMetrics().averageCharWidth() * _LETTERS_ASIDE)
        result = row(self.tables, side, grow=self.tables)
        result.setSpacing(16)
        whole = column(self._own, result, self.verdict, self.checked, self.as_new, self.skip)
        whole.setStretch(0, 4)
        whole.setStretch(1, 5)
        self.fields.addRow(whole)

    def _show_choices(self) -> None:
        preview = self._preview
        self._own.setVisible(bool(preview.samples))
        self.sheet.offer((each.title, n) for n, each in enumerate(preview.samples))
        self.sheet.setVisible(len(preview.samples) > 1)
        self._show_sheet()
        self.feature.offer(
            [(tr("As recognised"), ""), *((each, each) for each in preview.features)]
        )
        named = [each.idiom for each in preview.sheets if each.idiom]
        self.idiom.setPlaceholderText(", ".join(named) or tr("One name for all rows"))
        reading = preview.reading
        self.language.offer(language_choices(reading.language))
        self.language.choose(reading.language)
        parts = [
            (tr("Only in {language} ({n:,})", language=language_name(code), n=size), code)
            for code, size in reading.languages.items()
        ]
        self.only.offer([(tr("In all languages"), None), *parts])
        self.only.choose(reading.options.only_language)
        size = size_text(first_size(reading.language))
        self.download.say(tr("Its models are a download of {size}.", size=size))
        for widget, is_needed in (
            (self.encoding, preview.takes_an_encoding),
            (self.download, not reading.target.instances),
            (self.only, len(parts) > 1 or bool(reading.options.only_language)),
            (self.idiom, preview.takes_an_idiom or bool(self.idiom.text())),
            (self.feature, len(preview.features) > 1),
            (self.first_index, bool(preview.heading_for(Role.INDEXES))),
        ):
            self._general.setRowVisible(widget, is_needed)

    def _show_sheet(self) -> None:
        if samples := self._preview.samples:
            self.table.present(samples[self.sheet.value])

    def _show(self, reading: Reading) -> None:
        preview = self._preview = Preview(reading)
        self._show_choices()
        self.labels.present(preview)
        returned = preview.returned
        self._general.setRowVisible(self.author, bool(returned))
        if not preview.taken_name:
            self.author.setPlaceholderText(", ".join(each.likely_author for each in returned))
            if len(returned) == 1 and not self.author.text():
                self._guess = returned[0].likely_author
                self.author.setText(self._guess)
        self.checked.setVisible(bool(preview.unchecked) or self.checked.isChecked())
        self.examples.fill(
            [
                [
                    number_cell(e.line),
                    *map(Cell, (e.idiom, e.sentence, e.category or term(e.label or "–"))),
                ]
                for e in preview.examples(_EXAMPLES)
            ]
        )
        self.bad_rows.fill(
            [
                [Cell(place), Cell(", ".join(map(str, lines[:_EXAMPLES]))), Cell(cause)]
                for place, lines, cause in preview.bad_rows
            ]
        )
        self.as_new.setVisible(bool(reading.versions) or self.as_new.isChecked())
        updated = preview.updated
        self.updates.fill(
            [[Cell(each[key]) for key in ("source_id", "old", "new")] for each in updated]
        )
        self.tables.setTabText(
            2, count(len(updated), tr("corrected sentence"), tr("corrected sentences"))
        )
        self.tables.setTabVisible(2, bool(updated))
        bad = len(reading.bad_rows)
        self.tables.setTabText(0, count(preview.size, tr("instance"), tr("instances")))
        self.tables.setTabText(1, count(bad, tr("bad row"), tr("bad rows")))
        self.tables.setTabVisible(1, bool(bad))
        self.tables.setCurrentIndex(1 if bad and not reading.question else 2 if updated else 0)
        self.skip.setText(
            plural(bad, tr("Import without the {n} bad row"), tr("Import without the {n} bad rows"))
        )
        self.skip.setVisible(bool(bad and preview.size))
        self._update_verdict()

    def _update_verdict(self) -> None:
        """Show the open question or the warnings, and enable Import if nothing blocks it."""
        preview, reading = self._preview, self._preview.reading
        lines = [*preview.warnings, *preview.remarks][:_REMARKS]
        held = bool(reading.bad_rows) and not (self.skip.isChecked() and preview.size)
        question = preview.question
        if not question and preview.taken_name and not self.author.text().strip():
            question = tr(
                "Who has filled this in? The project has labels by “{name}” already. Under that "
                "name, this table replaces them. Under another, both count.",
                name=preview.taken_name,
            )
        if question:
            lines = [question]
        elif held and preview.unexplained:
            lines = [tr("Choose what “{value}” means, on the right.", value=preview.unexplained[0])]
        elif held:
            lines.insert(
                0, tr("Some rows cannot be read. Correct them in the file, or leave them out.")
            )
        self.verdict.setFont(scaled(self.font(), bold=bool(question or held)))
        self.verdict.setText("\n".join(lines))
        self.proceed.setEnabled(not (question or held))

    def _give_use(self, column: int, use: Role | Use) -> None:
        sample = self._preview.samples[self.sheet.value]
        self._read_again(self._preview.choices_with(sample, column, use))

    def _choose_feature(self) -> None:
        columns = {Role.LABEL: self.feature.value} if self.feature.value else {}
        self._read_again(replace(self._options.choices, columns=columns))

    def _choose_language(self) -> None:
        code, only = self.language.value, self._options.only_language
        # Another of the file's languages means its rows. Any other renames the present ones.
        if only and code in self._preview.reading.languages:
            only = code
        self._options = replace(self._options, language=code, only_language=only)
        self._read_again(self._options.choices)

    def _choose_encoding(self) -> None:
        self._options = replace(self._options, encoding=self.encoding.value)
        self._read_again(self._options.choices)

    def _choose_rows(self) -> None:
        self._options = replace(self._options, language=None, only_language=self.only.value)
        self._read_again(self._options.choices)

    def _name_idiom(self) -> None:
        if self.idiom.isModified():
            self.idiom.setModified(False)
            self._read_again(self._options.choices)

    def _read_again(self, choices: Choices) -> None:
        idiom, labels = " ".join(self.idiom.text().split()), self.labels.chosen
        choices = replace(choices, labels=labels, idiom=idiom, first_index=self.first_index.value)
        self._options = options = replace(
            self._options,
            choices=choices,
            checked=self.checked.isChecked(),
            as_new=self.as_new.isChecked(),
        )

        def show(reading: Reading) -> None:
            # Ignore this result if the user has changed the options again since.
            if reading.options is self._options:
                self._show(reading)

        self.proceed.setEnabled(False)
        in_background(self, tr("Import", "noun"), partial(self._read, options), show)

    def submit(self) -> bool:
        reading, typed = self._preview.reading, self.author.text().strip()
        # Do not pass on a guessed name that was left unchanged: a guess must never replace anyone's
        # labels.
        given = typed and typed != self._guess and self._preview.returned
        name = checked_person(typed) if given else None
        options = replace(reading.options, annotator=name, skip_bad_rows=self.skip.isChecked())
        self._proceed(replace(reading, options=options))
        return True
