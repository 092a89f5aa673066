"""An open project in the window: its views, its background work, and the File actions."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Progress, name_key
from pie_annotator.errors import DamagedProjectError, PieError, ReplacedProjectError, StorageError
from pie_annotator.giving_way import precedence
from pie_annotator.gui.editing.questions import DrawDialog
from pie_annotator.gui.editing.scheme_dialogs import SchemeDialog
from pie_annotator.gui.files.corpora_dialog import CorporaDialog
from pie_annotator.gui.files.export_actions import Exporter
from pie_annotator.gui.files.import_dialog import ImportDialog
from pie_annotator.gui.files.importing import begin_import
from pie_annotator.gui.models.model_actions import ModelActions
from pie_annotator.gui.platform.actions import MODEL_PAGES, VIEWS
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.widgets.basic import column
from pie_annotator.gui.widgets.jobs import window_jobs
from pie_annotator.gui.widgets.messages import show_report
from pie_annotator.gui.widgets.waiting import Waiting, exclusively
from pie_annotator.gui.window.status_bar import StatusBar
from pie_annotator.gui.window.team_actions import TeamActions
from pie_annotator.gui.window.views import Views
from pie_annotator.gui.workbench.workbench import Workbench
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.background.updates import Notice
from pie_annotator.workflows.importing.adding import add_corpora
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.preview import Preview
from pie_annotator.workflows.importing.reading import Reading
from pie_annotator.workflows.importing.report import ImportReport
from pie_annotator.workflows.jobs.news import announce
from pie_annotator.workflows.labelling import reporting
from pie_annotator.workflows.lexicon.meanings import new_senses
from pie_annotator.workflows.lists import bulk
from pie_annotator.workflows.lists.selection import Selection, has_instances
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.preferences import Preferences

_POLL_MILLISECONDS = 250
_BAD_ROWS_SHOWN = 500
# News is gathered for this long, since the threads may announce it hundreds of times a second.
_NEWS_MILLISECONDS = 100


class ProjectPage(QWidget):
    # This is emitted when the project's language or its use of a model has changed, since the
    # background work and the views are made for the earlier one.
    outdated = Signal()
    # This carries the error that says that the project's file is damaged or replaced.
    lost = Signal(object)

    def __init__(
        self,
        project: Project,
        background: BackgroundWork,
        preferences: Preferences,
        actions: Mapping[str, QAction],
        window_state: WindowState,
    ) -> None:
        super().__init__()
        self.project, self.background = project, background
        self._uses_model = project.settings.uses_model
        # These paths are offered again after a failed import, so the user need only fix the file.
        self._unimported: Sequence[Path] = ()
        annotator = self.annotator = Annotator.at_work(project, preferences)
        self._blind_mode, self._seen_outside_changes = actions["blind"], project.outside_changes
        self._blind_mode.setChecked(project.settings.blind_mode)
        actions["effects"].setChecked(False)
        self.status = StatusBar(background, annotator, actions["thorough"])
        self.models = ModelActions(self, annotator, background, self.status.notify)
        self.views = Views(annotator, background, actions, window_state, preferences, self.models)
        self.models.split.connect(self.views.start_afresh)
        self.team = TeamActions(self, annotator, self.views)
        if project.settings.assignment and name_key(preferences.annotator) != annotator.key:
            text = tr(
                "This file was handed to {name}, so your labels in it are saved under that "
                "name. If you are someone else, change it under File › Settings.",
                name=annotator.name,
            )
            self.status.notify(Notice(text))
        layout = column(self.views, self.status, grow=self.views)
        layout.setSpacing(0)
        self.setLayout(layout)
        exporter = Exporter(self, self.views.perspective, background)
        self._handlers: dict[str, Callable[[], object]] = {
            **{name: partial(self.views.switch_to, name) for name in (*VIEWS, *MODEL_PAGES)},
            "tables": self.views.switch_tables,
            "blind": self._switch_blind_mode,
            "draw": lambda: DrawDialog(self, annotator, self._label_drawn).open(),
            "bulk": lambda: self.views.list_these(Selection(bulk.QUEUE)),
            "import": lambda: ImportDialog(
                self, project.path.parent, self._unimported, self.import_paths
            ).open(),
            "export": exporter.ask,
            "corpora": self._ask_corpus,
            "scheme": lambda: SchemeDialog(self, annotator, self.views.start_afresh).open(),
            "overview": self._show_overview,
            "retrain": self.models.retrain,
            "train": self.models.ask_training,
            "thorough": self.models.ask_thorough,
            "evaluate": self._evaluate,
            "split": self.models.ask_split,
            "reproduce": self.models.ask_experiment,
            "save_model": self.models.save,
            "load_model": self.models.ask_file,
            "pause": background.cancel,
            "resume": self.status.resume_work,
            "hand_out": self.team.ask_hand_out,
            "merge": self.team.ask_merge,
            "agreement": self._show_agreement,
            "adjudicate": self.team.adjudicate,
            "settle": self.team.ask_settle,
        }
        self._poll_timer = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll_timer.timeout.connect(self._poll)
        self._poll_timer.start()
        self._news_timer = QTimer(self, singleShot=True)
        self._news_timer.timeout.connect(self._take_news)
        window_jobs().news.connect(self._expect_news)
        self.views.acted.connect(announce)
        announce()

    @property
    def view(self) -> Workbench:
        return self.views.bench

    def perform(self, name: str) -> None:
        self.view.details.save()
        self._handlers.get(name, partial(self.views.perform, name))()
        announce()

    def applies(self, name: str) -> bool:
        """Tell whether an action could do anything now, and so belongs in its menu."""
        project, worklist, activities = self.project, self.view.worklist, self.background.activities
        finding = project.finding(worklist.current.id) if worklist.current else None
        conditions: dict[str, Callable[[], object]] = {
            "rewrite": lambda: finding and finding.variant,
            "senses": lambda: worklist.current and new_senses(project, worklist.current.idiom),
            "fields": lambda: project.scheme.fields,
            "select_group": lambda: worklist.rows.has_groups,
            "thorough": lambda: self.status.offers_thorough,
            "pause": lambda: any(each.stage for each in activities),
            "resume": lambda: any(each.problem for each in activities),
            "adjudicate": lambda: has_instances(self.views.perspective, "conflicts"),
            "settle": lambda: has_instances(self.views.perspective, "conflicts"),
            **dict.fromkeys(
                ("export", "corpora", "hand_out", "draw", "split"), lambda: project.corpora
            ),
            **dict.fromkeys(("bulk", "evaluate"), project.labelled),
        }
        return name not in conditions or bool(conditions[name]())

    def show_changes(self) -> None:
        """Refresh the view after an import, new settings, or another program's changes."""
        if self.is_outdated:
            self._poll_timer.stop()
            self.outdated.emit()
            return
        self._seen_outside_changes = self.project.outside_changes
        self._blind_mode.setChecked(self.project.settings.blind_mode)
        self.views.current.show_changes()

    @property
    def in_another_language(self) -> bool:
        return self.project.language is not self.background.evidence.language

    @property
    def is_outdated(self) -> bool:
        return self.in_another_language or self._uses_model != self.project.settings.uses_model

    @property
    def waiting(self) -> list[Waiting]:
        return [each for each in self.findChildren(Waiting) if each.pending]

    def stop(self) -> None:
        self._poll_timer.stop()
        self._news_timer.stop()
        for waiting in self.waiting:
            waiting.reject()

    def _poll(self) -> None:
        """Look for what other programs have written, and whether a backup is due."""
        if window_jobs().exclusive:
            return
        try:
            if self.project.is_far_behind:
                title = tr("Reading what another program has saved")
                exclusively(
                    self, title, lambda _: self.project.refresh(), failed=self._take_problem
                )
                return
            self.project.refresh(wait=False)
        except StorageError as error:
            self._take_problem(error)
        if problem := self.background.backups.poll():
            self._take_problem(problem)

    def _expect_news(self) -> None:
        if self._poll_timer.isActive() and not self._news_timer.isActive():
            self._news_timer.start(_NEWS_MILLISECONDS)

    @precedence()
    def _take_news(self) -> None:
        """Show what the project's changes and the background work have brought."""
        if window_jobs().exclusive:
            return
        if self.is_outdated:
            self.show_changes()
            return
        try:
            news = self.background.take_news()
        except StorageError as error:
            self._take_problem(error)
            return
        for notice in news.notices:
            self.status.notify(notice)
        self.status.show_news()
        if self._seen_outside_changes != self.project.outside_changes:
            self.show_changes()
        self.views.current.show_news(new_evidence=news.evidence)

    def _take_problem(self, error: PieError) -> None:
        # A file that is missing may be on a drive that comes back.
        replaced = isinstance(error, ReplacedProjectError) and self.project.path.exists()
        if replaced or isinstance(error, DamagedProjectError):
            self.stop()
            self.lost.emit(error)
        else:
            self.status.notify(Notice(str(error)))

    def _ask_corpus(self) -> None:
        def done(text: str) -> None:
            self.views.start_afresh()
            self.status.notify(Notice(text))

        if not self.project.corpora:
            raise PieError(tr("The project has no corpus yet."))
        CorporaDialog(self, self.annotator, done).open()

    def _show_overview(self) -> None:
        show_report(self, tr("Project overview"), reporting.status(self.project).summary())

    def _switch_blind_mode(self) -> None:
        try:
            self.project.change_settings(blind_mode=not self.project.settings.blind_mode)
        finally:
            self._blind_mode.setChecked(self.project.settings.blind_mode)
        self.views.start_afresh()
        self.status.show_news()

    def _evaluate(self) -> None:
        self.views.switch_to("models")
        self.views.models.show_model_in_use()

    def _show_agreement(self) -> None:
        self.views.switch_to("team")
        self.views.team.show_page(self.views.team.agreement)

    def _label_drawn(self) -> None:
        self.views.start_afresh()
        self.views.annotate_these(Selection("drawn"))

    def import_paths(self, paths: Sequence[Path], options: ImportOptions) -> None:
        self._unimported = paths
        self.project.refresh()
        begin_import(self, paths, options, Target.of(self.project), self.add_reading)

    def add_reading(self, reading: Reading) -> None:
        def add(progress: Progress) -> ImportReport:
            report = add_corpora(self.project, reading)
            self.views.perspective.prepare()
            return report

        exclusively(self, tr("Import", "noun"), add, partial(self._report_import, reading))

    def _report_import(self, reading: Reading, report: ImportReport) -> None:
        self._unimported = ()
        lines = [*report.summary(), *Preview(reading).warnings]
        if self.in_another_language:
            name = self.project.language.name
            lines.append(tr("The project's language is now {language}.", language=name))
        details = [
            *report.details(),
            *(tr("Left out {row}", row=each) for each in reading.bad_rows[:_BAD_ROWS_SHOWN]),
        ]
        # The report belongs to the window, since a new language replaces this page.
        show_report(self.window(), tr("Import", "noun"), lines, details)
        self.show_changes()
