"""A paper's figures beside those that its experiments give here."""

from datetime import datetime

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from pie_annotator.gui.models.model_actions import ModelActions
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import (
    STRETCH,
    Choice,
    Line,
    Paragraph,
    button,
    column,
    row,
    set_text,
)
from pie_annotator.gui.widgets.messages import errors_shown, replacing
from pie_annotator.gui.widgets.text_table import Cell, TextTable
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.exporting.changes import TABLE_ENDING
from pie_annotator.workflows.papers.experiments import likeliest_paper
from pie_annotator.workflows.papers.presets import PAPERS
from pie_annotator.workflows.papers.results import PaperResults, saved_findings
from pie_annotator.workflows.project.project import Project


class PapersPage(QWidget):
    def __init__(self, project: Project, background: BackgroundWork, actions: ModelActions) -> None:
        super().__init__()
        self._project, self._background, self._actions = project, background, actions
        self._findings: PaperResults | None = None
        self._latest = ""
        self.paper = Choice((each.title, name) for name, each in PAPERS.items())
        self.paper.setAccessibleName(tr("Paper"))
        self.paper.choose(likeliest_paper(project))
        self.paper.activated.connect(self.show_news)
        self.run = button(tr("Run…"), self._run)
        self.save = button(tr("Save as a table…"), self._save)
        self.about, self.table = Paragraph(), TextTable(tr("Figures", "numbers"), [tr("System")])
        self._differs = Line(tr("What differs from the paper"), bold=True)
        self.deviations = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.deviations.setAccessibleName(tr("What differs from the paper"))
        top = row(self.paper, self.run, self.save, STRETCH)
        layout = column(
            top, self.about, self.table, self._differs, self.deviations, STRETCH, margin=8
        )
        layout.setSpacing(8)
        layout.setStretchFactor(self.table, 300)
        layout.setStretchFactor(self.deviations, 200)
        self.setLayout(layout)

    def show_news(self) -> None:
        saved = filter(None, (saved_findings(self._project, name) for name in PAPERS))
        if (
            last := max(saved, key=lambda e: e.created, default=None)
        ) and last.created != self._latest:
            self._latest = last.created
            self.paper.choose(last.paper)
        findings = self._findings = saved_findings(self._project, self.paper.value)
        paper, running = PAPERS[self.paper.value], self._background.experiment is not None
        self.run.setEnabled(not running)
        self.save.setEnabled(findings is not None)
        for each in (self.table, self._differs, self.deviations):
            each.setVisible(findings is not None)
        standing = tr(
            "Run repeats these experiments on the project's copy of {corpus}.", corpus=paper.corpus
        )
        if findings:
            when = datetime.fromisoformat(findings.created).astimezone()
            ran = tr("Run on {date} at {time}.", date=f"{when:%Y-%m-%d}", time=f"{when:%H:%M}")
            standing = f"{findings.caption()} {ran}"
            headings, *rows = findings.table()
            self.table.fill([list(map(Cell, each)) for each in rows], headings)
            listed = "\n".join(f"• {each}" for each in findings.deviations)
            set_text(self.deviations.toPlainText(), listed, self.deviations.setPlainText)
        if running:
            standing += " " + tr("Experiments are running in the background.")
        self.about.setText(f"{paper.about}\n{standing}")

    def _run(self) -> None:
        with errors_shown(self.window()):
            self._actions.ask_experiment(self.paper.value)

    def _save(self) -> None:
        project, title = self._project.path, tr("Save the figures as .xlsx or .csv")
        proposal = project.with_name(f"{project.stem}-{self.paper.value}{TABLE_ENDING}")
        with errors_shown(self.window()):
            if (findings := self._findings) and (path := forms.ask_new_file(self, title, proposal)):
                replacing(self, [path], lambda: findings.save(path))
