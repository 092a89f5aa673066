"""The learning curve, or a simulation's, drawn in the background."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from pie_annotator.gui.editing.questions import SimulateDialog
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import Line, Paragraph, button, column, row
from pie_annotator.gui.widgets.messages import errors_shown, replacing
from pie_annotator.gui.widgets.picture import Picture
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.checker import Checker, Drawing
from pie_annotator.workflows.jobs.runner import Job
from pie_annotator.workflows.project.project import Project


class ChartPanel(QWidget):
    def __init__(self, project: Project, checker: Checker) -> None:
        super().__init__()
        self._project, self._checker = project, checker
        self._job: Job[Drawing] | None = None
        self._simulating = False
        self._asked_at: tuple[int, int] | None = None
        self.drawing: Drawing | None = None
        self.title, self.caption, self._picture = Line(bold=True), Paragraph(), Picture()
        self.redraw = button(tr("Redraw"), self._draw)
        self.simulate = button(tr("Simulate…"), self._ask_budget)
        self.save = button(tr("Save…"), self._save)
        heading = row(self.title, self.redraw, self.simulate, self.save, grow=self.title)
        self.setLayout(column(heading, self._picture, self.caption, grow=self._picture))

    def draw_if_outdated(self) -> None:
        """Redraw if labels or sources have changed, unless a simulation is running."""
        if self._asked_at != self._state() and not (self._job and self._simulating):
            self._draw()

    def show_news(self) -> None:
        if not (self._job and self._job.done):
            return
        job, self._job = self._job, None
        self._show(job.result, job.result.chart.caption if job.result else job.problem)
        if job.problem:
            self._asked_at = None

    def _ask_budget(self) -> None:
        SimulateDialog(self, self._project.labelled(), self._draw).open()

    def _state(self) -> tuple[int, int]:
        return self._project.label_changes, len(self._project.sources)

    def _draw(self, budget: int | None = None) -> None:
        if self._job:
            self._job.cancel()
        self._job = self._checker.chart(self._picture.look((6.4, 3.6)), budget)
        self._simulating, self._asked_at = budget is not None, self._state()
        self.title.say(tr("Simulated queues") if self._simulating else tr("Learning curve"))
        self._show(None, tr("Training models in the background. You can go on labelling."))

    def _show(self, drawing: Drawing | None, caption: str) -> None:
        self.drawing = drawing
        self._picture.present(drawing.png if drawing else None)
        self.caption.setText(caption)
        self.save.setEnabled(drawing is not None)

    def _save(self) -> None:
        project = self._project.path
        proposal = Path(project.parent, f"{project.stem}-curve.png")
        with errors_shown(self):
            if (drawing := self.drawing) and (
                path := forms.ask_new_file(self, tr("Save"), proposal)
            ):
                replacing(self, [path], lambda: drawing.chart.save(path))
