"""The Analysis view: where the attention of the model in use goes, and whether it is right."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QMessageBox, QStackedLayout, QTabBar, QWidget

from pie_annotator.domain import Split
from pie_annotator.errors import PieError
from pie_annotator.gui import forms
from pie_annotator.gui.chart_page import ChartPage
from pie_annotator.gui.masking_page import MaskingPage
from pie_annotator.gui.messages import errors_shown, offer, replacing
from pie_annotator.gui.pronoun_page import PronounPage
from pie_annotator.gui.result_table import ResultTable
from pie_annotator.gui.waiting import in_background
from pie_annotator.gui.widgets import Choice, Line, Paragraph, button, column, row, scaled
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.errands import Errand
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.selection import Selection
from pie_annotator.workflows.study import Study
from pie_annotator.workflows.study_files import REPORT, Dossier, describe_export, write_files

# While predictions are still coming in.
_SECONDS_BETWEEN_STUDIES = 2
_HURRIED_MILLISECONDS = 30
_COUNTING = "Counting…"


class AnalysisView(QWidget):
    # A `Selection` for the Annotate view.
    opened = Signal(object)

    def __init__(self, desk: Desk, assistant: Assistant, preferences: Preferences) -> None:
        super().__init__()
        self._desk, self._project, self._assistant = desk, desk.project, assistant
        self.study: Study | None = None
        self._errand: Errand[Study] | None = None
        self._studied_at, self._model, self._outdated = 0.0, "", False
        self._complete = False
        self._detailed: Study | None = None
        self._hurry = QTimer(self, singleShot=True, interval=_HURRIED_MILLISECONDS)
        self._hurry.timeout.connect(self._look_again)
        self.table, self.charts = ResultTable("The MAT"), ChartPage(assistant.analyst)
        self.words = ResultTable("Words", sortable=True)
        self.masking = MaskingPage(desk.project, assistant.analyst)
        self.pronouns = PronounPage(desk.project, assistant.analyst, preferences)
        self.tabs, self._pages = QTabBar(drawBase=False, expanding=False), QStackedLayout()
        self.message = Paragraph()
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setFont(scaled(self.font(), 1.3))
        # By the field of `Selection` that each one sets.
        self.choices = {name: Choice() for name in ("corpus", "split", "idiom")}
        for name, choice in self.choices.items():
            choice.setAccessibleName(f"Study one {name}")
            choice.setSizeAdjustPolicy(
                Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            choice.setMinimumContentsLength(7 if name == "split" else 16)
            choice.activated.connect(self._study_anew)
        self.export = button("Export…", self._export)
        self.heading, self.notes = Line(bold=True), Paragraph()
        top = row(self.tabs, *self.choices.values(), self.export, grow=self.tabs)
        self.setLayout(
            column(top, self.heading, self.notes, self._pages, margin=8, grow=self._pages)
        )
        # Only now, or the first page would open as a window of its own.
        for title, page in (
            ("MAT", self.table),
            ("Length", self.charts),
            ("Words", self.words),
            ("Masking", self.masking),
            ("Pronouns", self.pronouns),
        ):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
            page.opened.connect(self.opened)
        self._pages.addWidget(self.message)
        self.tabs.currentChanged.connect(self._turn)

    def enter(self) -> None:
        self.take_in_corpus()
        self.tabs.setFocus()

    def take_in_corpus(self) -> None:
        project, splits = self._project, self._project.split_sizes()
        idioms = {each.idiom_key: each.idiom for each in project.instances.values()}
        options: dict[str, list[str]] = {
            "corpus": project.corpora,
            "split": [each for each in Split if each in splits],
            "idiom": [idioms[key] for key in sorted(idioms)],
        }
        for name, choice in self.choices.items():
            choice.offer([(f"Any {name}", None), *((each, each) for each in options[name])])
            choice.setEnabled(bool(options[name]))
        self._study_anew()

    def keep_up(self, *, new_evidence: bool) -> None:
        self._outdated |= new_evidence and not self._complete
        self._outdated |= self._model != self._assistant.active.model.card.id
        if self._errand and self._errand.done:
            errand, self._errand = self._errand, None
            self._take(errand)
        if self._errand:
            self._hurry.start()
        rested = time.monotonic() - self._studied_at > _SECONDS_BETWEEN_STUDIES
        if self._outdated and rested and not self._errand:
            self._study_anew()
        self.charts.keep_up()
        self.pronouns.charts.keep_up()

    def _look_again(self) -> None:
        if self.isVisible():
            self.keep_up(new_evidence=False)

    def _study_anew(self) -> None:
        active = self._assistant.active
        self._studied_at, self._model = time.monotonic(), active.model.card.id
        if self._errand:
            self._errand.drop()
        self._errand, self._outdated, self._complete = None, False, False
        selection = Selection(**{name: each.value for name, each in self.choices.items()})
        try:
            study = Study.of(self._desk, selection, active)
        except PieError as error:
            self._show(None, str(error))
            return
        self._complete = study.complete
        if study == self._detailed and study == self.study:
            return
        # Nothing stays on screen that may have become blind.
        if not self.study or self.study.selection != selection or study.hides_part_of(self.study):
            self._show(None, _COUNTING)
        self._errand = self._assistant.analyst.send(study.with_table)
        self._hurry.start()

    def _take(self, errand: Errand[Study]) -> None:
        """A study comes twice: with its first table, and with the rest."""
        study = errand.result
        if study and study is self.study:
            self._detailed = study
            self.charts.present(study.charts)
            self.words.present(study.word_table)
            self._turn()
            return
        self._show(study, errand.problem or _COUNTING)
        if study:
            self._errand = self._assistant.analyst.send(study.with_details)

    def _show(self, study: Study | None, message: str) -> None:
        self.study = study
        self.message.setText(message)
        self.heading.say(study.heading() if study else "")
        self.notes.setText(" ".join(study.notes) if study else "")
        self.export.setEnabled(study is not None)
        if study:
            self.table.present(study.mat_table)
            self.masking.present(study)
            self.pronouns.present(study)
        else:
            self._detailed = None
        self._turn()

    def _turn(self) -> None:
        tab = self.tabs.currentIndex()
        ready = (
            self._detailed if self._pages.widget(tab) in (self.charts, self.words) else self.study
        )
        self._pages.setCurrentIndex(tab if ready else self.tabs.count())
        self._hurry.start()

    def _export(self) -> None:
        title = "Choose a folder for the tables, the figures and the report"
        with errors_shown(self.window()):
            study, home = self.study, self._project.path.parent
            if study and (folder := forms.ask_folder(self, title, home)):
                # Some twenty files are not to be strewn beside the project.
                folder = (
                    folder / f"{self._project.path.stem}-analysis" if folder == home else folder
                )
                dossier = Dossier.of(study, self.masking.result, self.pronouns.result)
                work = partial(dossier.files, folder)
                in_background(self, "Export", work, partial(self._write, folder), self.export)

    def _write(self, folder: Path, files: dict[Path, bytes]) -> None:
        def write() -> None:
            write_files(files)
            report = QUrl.fromLocalFile(folder / REPORT)
            ways = {"Open the report": partial(QDesktopServices.openUrl, report)}
            done = describe_export(folder, files)
            offer(self, "Export", done, ways, way_out=QMessageBox.StandardButton.Close)

        replacing(self, list(files), write)
