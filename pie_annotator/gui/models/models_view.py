"""The Models view: the project's models, and the papers' experiments."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from pie_annotator.gui.models.model_actions import ModelActions
from pie_annotator.gui.models.papers_page import PapersPage
from pie_annotator.gui.models.runs_page import RunsPage
from pie_annotator.gui.widgets.basic import Line, button, column, row
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.models.checkpoints import stopped_options
from pie_annotator.workflows.models.training_set import TrainingOptions


class ModelsView(QWidget):
    # A `Selection` for the Annotate view.
    opened = Signal(object)

    def __init__(
        self, perspective: Perspective, background: BackgroundWork, actions: ModelActions
    ) -> None:
        super().__init__()
        self._project, self._background = perspective.project, background
        self._stopped: TrainingOptions | None = None
        self._was_training: bool | None = None
        self.runs = RunsPage(perspective, background, actions)
        self.runs.scores.opened.connect(self.opened)
        self.papers = PapersPage(perspective.project, background, actions)
        self.tabs, self._pages = QTabBar(drawBase=False), QStackedLayout()
        self.tabs.setAccessibleName(tr("Models"))
        self.standing = Line(right=True)
        self.resume = button(tr("Resume…"), lambda: actions.ask_training(self._stopped))
        buttons = (
            button(tr("Train…"), actions.ask_training),
            button(tr("Load…"), actions.ask_file),
            button(tr("Split…"), actions.ask_split),
        )
        top = row(self.tabs, self.standing, self.resume, *buttons, grow=self.standing)
        top.setContentsMargins(6, 4, 8, 0)
        top.setSpacing(6)
        layout = column(top, self._pages, grow=self._pages)
        layout.setSpacing(0)
        self.setLayout(layout)
        for title, page in ((tr("Runs"), self.runs), (tr("Papers"), self.papers)):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)

    def enter(self) -> None:
        self._was_training = None
        self.show_changes()
        (self.papers.paper if self.tabs.currentIndex() else self.runs.table).setFocus()

    def show_model_in_use(self) -> None:
        self.tabs.setCurrentIndex(0)
        self.runs.pick(self._project.settings.model)

    def show_changes(self) -> None:
        self.show_news(new_evidence=False)

    def show_news(self, *, new_evidence: bool) -> None:
        self.runs.show_news()
        self.papers.show_news()
        training, active = self._background.training, self._background.active
        if training != self._was_training:
            self._was_training = training
            self._stopped = None if training else stopped_options(self._project.path)
        self.resume.setVisible(self._stopped is not None)
        if self._stopped:
            self.standing.say(tr("A run of {kind} was stopped.", kind=self._stopped.kind))
        elif active.chosen:
            self.standing.say(tr("Automatic retraining rests while your choice is in use."))
        else:
            self.standing.say("")
