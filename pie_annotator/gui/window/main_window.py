"""The window: its menus, and the change between the welcome screen and a project."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QEvent, QSize, QStandardPaths, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from pie_annotator.domain import Progress, name_key
from pie_annotator.errors import PieError
from pie_annotator.giving_way import precedence
from pie_annotator.gui.editing.questions import NameDialog
from pie_annotator.gui.files.importing import begin_import
from pie_annotator.gui.platform.actions import SPECS, build_menus
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.jobs import window_jobs
from pie_annotator.gui.widgets.messages import confirm, errors_shown, guarded, show_report
from pie_annotator.gui.widgets.theme import choose_theme
from pie_annotator.gui.widgets.waiting import exclusively
from pie_annotator.gui.window.project_page import ProjectPage
from pie_annotator.gui.window.recovery import Recovery
from pie_annotator.gui.window.settings_dialog import SettingsDialog
from pie_annotator.gui.window.welcome import Welcome
from pie_annotator.i18n import tr
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.importing.demo import demo_project
from pie_annotator.workflows.importing.options import ImportOptions, Target
from pie_annotator.workflows.importing.reading import Reading
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.models.saved_models import MODEL_ENDING, STARTER_FILES, starter
from pie_annotator.workflows.project.annotating import checked_person
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.recovery import restoring
from pie_annotator.workflows.system.paths import PROJECT_ENDING, data_folder
from pie_annotator.workflows.system.preferences import Preferences

TITLE = "PIE Annotator"
_USUAL_SIZE = QSize(1366, 768)
_RETRY_MILLISECONDS = 100


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.preferences, self._window_state = Preferences.load(), WindowState()
        self.page: ProjectPage | None = None
        self._recovery = Recovery(self, self)
        # These are closed, but their threads may still be finishing a step.
        self._closed_work: list[BackgroundWork] = []
        self.commands = build_menus(self.menuBar(), self, self._perform, self._applies)
        self._handlers: dict[str, Callable[[], object]] = {
            "new": self._new_project,
            "open": self._ask_project,
            "demo": self._open_demo,
            "close": self.show_welcome,
            "restore": self._recovery.ask_backup,
            "settings": self._ask_settings,
            "quit": self.close,
            "about": self._about,
        }
        self.welcome = Welcome(self.commands)
        self.welcome.search_chosen.connect(guarded(self, self._start_with_search))
        self.welcome.uses_model.setChecked(self._window_state.is_on("model", at_first=True))
        self.welcome.uses_model.toggled.connect(
            lambda on: self._window_state.save_switch("model", on=on)
        )
        self.welcome.recent_chosen.connect(self.open_or_explain)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.welcome)
        self.setCentralWidget(self._pages)
        self.setAcceptDrops(True)
        if not self._window_state.restore_geometry(self):
            self._choose_size()
        self.show_welcome()

    def _choose_size(self) -> None:
        # Leave room for the frame, whose size is not known before the window shows.
        room = self.screen().availableSize() * 0.9
        self.resize(_USUAL_SIZE.boundedTo(room))
        if self.size() != _USUAL_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _perform(self, name: str) -> None:
        with errors_shown(self), precedence():
            self._take_name()
            if name in self._handlers:
                self._handlers[name]()
            elif self.page:
                self.page.perform(name)
            elif name == "import":
                self._import(forms.ask_files(self, tr("Import files"), self._folder()))

    def _applies(self, name: str) -> bool:
        return not self.page or self.page.applies(name)

    def open_project(self, path: Path, then: Callable[[], object] = lambda: None) -> None:
        """Open the project and call `then`, or offer a backup if its file is damaged or gone."""
        if self.page:
            self.page.views.remember()

        def load(progress: Progress) -> tuple[Project, BackgroundWork]:
            project = Project.open(path, progress=progress)
            return project, self._background_for(project)

        def show(loaded: tuple[Project, BackgroundWork]) -> None:
            self._show_project(*loaded)
            self.later(self._recovery.offer_missing_work, self.page)
            then()

        def offer_repair(error: PieError) -> None:
            if not restoring.can_repair(path, error):
                raise error
            self.later(self._recovery.offer_repair, path)

        exclusively(self, tr("Loading the project"), load, show, offer_repair)

    def _renew_page(self) -> None:
        """Open the project again for its new language. The texts that wait in Find stay."""
        if not (page := self.page):
            return
        draft = page.views.find_.form.draft if page.views.name == "find" else None

        def restore() -> None:
            if draft and self.page:
                self.page.perform("find")
                self.page.views.find_.form.restore(draft)

        self.open_project(page.project.path, restore)

    def _background_for(self, project: Project) -> BackgroundWork:
        """Set up what the project's page needs. Any thread may do that."""
        try:
            background = BackgroundWork(project, self.preferences)
            annotator = name_key(project.name_of(self.preferences.name))
            Perspective(project, background.evidence, annotator, blinds=True).prepare()
        except BaseException:
            project.close()
            raise
        return background

    def open_or_explain(self, path: Path) -> None:
        with errors_shown(self):
            self._take_name()
            self.open_project(path)

    def take_sent_project(self, path: Path) -> None:
        """Open a project that the system has sent, once the window is free, unless it is open."""

        def open_if_new() -> None:
            if not (self.page and self.page.project.path.resolve() == path.resolve()):
                self.open_or_explain(path)

        self.later(open_if_new)

    def later(self, act: Callable[..., object], *arguments: object) -> None:
        """Call `act` once the window is on screen, and no job has the project to itself."""

        def call() -> None:
            if window_jobs().exclusive:
                QTimer.singleShot(_RETRY_MILLISECONDS, self, call)
            else:
                guarded(self, partial(act, *arguments))()

        QTimer.singleShot(0, self, call)

    def _show_project(self, project: Project, background: BackgroundWork) -> None:
        """Show the project. The window owns it from now on, and closes it in the end."""
        try:
            self._close_project()
        except BaseException:
            project.close()
            raise
        self._show_page(project, background)
        self._window_state.add_recent_project(project.path)
        background.start()
        if not (self.preferences.annotator or project.settings.assignment):
            QTimer.singleShot(0, self, NameDialog(self, self.preferences.name, self._rename).open)

    def _show_page(self, project: Project, background: BackgroundWork) -> None:
        self._name_and_enable(project)
        self.page = ProjectPage(
            project, background, self.preferences, self.commands, self._window_state
        )
        self.page.outdated.connect(partial(self.later, self._renew_page))
        self.page.lost.connect(partial(self.later, self._recovery.leave, self.page))
        self._pages.addWidget(self.page)
        self._pages.setCurrentWidget(self.page)
        self.page.views.annotate.take_focus()
        if view := self.page.views.left_in():
            self.page.perform(view)

    def _remove_page(self, page: ProjectPage) -> None:
        page.views.remember()
        page.stop()
        self._pages.removeWidget(page)
        page.deleteLater()
        self.page = None

    def _close_project(self, *, save: bool = True) -> None:
        if page := self.page:
            if save:
                page.view.save_typed_text()
            page.view.details.show_instance(None)
            self._remove_page(page)
            page.background.close()
            page.project.close()
            self._closed_work = [each for each in self._closed_work if each.running]
            self._closed_work.append(page.background)

    def show_welcome(self, *, save: bool = True) -> None:
        self._close_project(save=save)
        self.welcome.present(self.preferences.annotator, self._window_state.recent_projects)
        self._name_and_enable(None)

    def _name_and_enable(self, project: Project | None) -> None:
        self.setWindowTitle(f"{project.path.stem} – {TITLE}" if project else TITLE)
        for name, action in self.commands.items():
            action.setEnabled(project is not None or not SPECS[name].needs_project)

    def _take_name(self) -> None:
        """Save the name that was typed on the welcome screen, if it is new."""
        typed = self.welcome.name.text().strip()
        if not self.page and typed and typed != self.preferences.annotator:
            self._rename(typed)

    def _rename(self, name: str) -> None:
        self._apply_preferences(replace(self.preferences, annotator=name))

    def _ask_settings(self) -> None:
        project = self.page.project if self.page else None
        SettingsDialog(self, self.preferences, project, self._apply_preferences).open()

    def _apply_preferences(self, preferences: Preferences) -> None:
        page, earlier = self.page, self.preferences
        reopen = earlier.for_models != preferences.for_models
        if page and page.is_outdated:
            reopen = True
        renamed = page and page.annotator.name != page.project.name_of(
            checked_person(preferences.name)
        )
        if page and (reopen or renamed) and page.waiting:
            raise PieError(tr("Let the work in the progress window finish first, or cancel it."))
        self.preferences = preferences
        choose_theme(preferences.theme)
        self.welcome.name.setText(preferences.annotator)
        if page and reopen:
            self.open_project(page.project.path)
        elif page and renamed:
            page.view.save_typed_text()
            self._remove_page(page)
            self._show_page(page.project, page.background)
        elif page:
            page.views.hide_context(preferences.hide_context)
            page.show_changes()
        preferences.save()

    def _folder(self) -> Path:
        recent = [
            path.parent
            for path in self._window_state.recent_projects
            if data_folder() not in path.parents
        ]
        documents = QStandardPaths.writableLocation(
            QStandardPaths.StandardLocation.DocumentsLocation
        )
        return next(
            (folder for folder in (*recent, Path(documents)) if folder.is_dir()), Path.home()
        )

    def _new_project(self, proposal: Path | None = None) -> None:
        proposal = proposal or self._folder() / (tr("Idioms") + PROJECT_ENDING)
        if path := forms.ask_new_file(self, tr("Where shall the new project be saved?"), proposal):
            ending = "" if path.suffix.lower() == PROJECT_ENDING else PROJECT_ENDING
            project = Project.create(path.with_name(path.name + ending))
            if not self.welcome.uses_model.isChecked():
                project.change_settings(uses_model=False)
            self._show_project(project, self._background_for(project))

    def _open_demo(self) -> None:
        with Project.open(path := demo_project()) as demo:
            if demo.settings.uses_model != (wanted := self.welcome.uses_model.isChecked()):
                demo.change_settings(uses_model=wanted)
        self.open_project(path)

    def _ask_project(self) -> None:
        if path := forms.ask_file(
            self,
            tr("Open project"),
            self._folder(),
            tr("Projects (*{ending})", ending=PROJECT_ENDING),
        ):
            self.open_project(path)

    def _about(self) -> None:
        lines = [
            tr(
                "{program} {version}, under the MIT licence.",
                program=TITLE,
                version=version("pie-annotator"),
            ),
        ]
        for language in STARTER_FILES:
            lines += ["", starter(language).card.description]
        show_report(self, tr("About {program}", program=TITLE), lines)

    def event(self, event: QEvent) -> bool:
        if event.type() is not QEvent.Type.UpdateRequest:
            return super().event(event)
        # Painting takes the GIL hundreds of times, and would queue for it each time.
        with precedence():
            return super().event(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # Handle the files later, because the file manager is blocked until this returns.
        self.later(self._take_dropped, paths)

    def _take_dropped(self, paths: Sequence[Path]) -> None:
        endings = {path.suffix.lower() for path in paths}
        with errors_shown(self):
            self._take_name()
            if endings == {PROJECT_ENDING}:
                self._take_projects(paths)
            elif len(paths) > 1 and endings & {PROJECT_ENDING, MODEL_ENDING}:
                raise PieError(tr("Drop projects, or one model, without other files."))
            elif MODEL_ENDING in endings:
                if not self.page:
                    raise PieError(tr("Open a project first, and then drop the model on it."))
                self.page.project.check_not_blind()
                self.page.models.load(paths[0])
            elif self.page and self.page.views.name == "find":
                self.page.views.find_.take_texts(paths)
            elif self.page:
                self.page.import_paths(paths, ImportOptions())
            else:
                self._import(paths)

    def _import(self, paths: Sequence[Path]) -> None:
        """Read the files, and then ask where to save the project that they begin."""
        if paths:
            begin_import(
                self, paths, ImportOptions(), Target(), partial(self._start_with, paths[0])
            )

    def _start_with_search(self) -> None:
        self._take_name()
        self._new_project()
        if self.page:
            self.page.perform("find")

    def _take_projects(self, paths: Sequence[Path]) -> None:
        if self.page:
            open_first = partial(self.later, self.open_project, paths[0])
            self.page.team.merge(paths, open_first if len(paths) == 1 else None)
        elif len(paths) == 1:
            self.open_project(paths[0])
        else:
            raise PieError(
                tr("Open the project to merge them into, and then drop these files on it.")
            )

    def _start_with(self, first: Path, reading: Reading) -> None:
        if not self.page:
            self._new_project(first.with_suffix(PROJECT_ENDING))
        if self.page:
            self.page.add_reading(reading)

    def closeEvent(self, event: QCloseEvent) -> None:
        if window_jobs().exclusive:
            event.ignore()
            self.later(self.close)
            return
        try:
            self._close_project()
        except PieError as error:
            event.ignore()
            confirm(
                self,
                tr("What you were typing is not saved. {problem}", problem=error),
                tr("Quit anyway"),
                self._quit_unsaved,
            )
            return
        self._window_state.save_geometry(self)

    def _quit_unsaved(self) -> None:
        self._close_project(save=False)
        QTimer.singleShot(0, self, self.close)

    def shut_down(self) -> None:
        """Close the project and wait for its threads. Call this after the window has closed."""
        if job := window_jobs().exclusive:
            job.cancel()
            job.wait()
        self._close_project(save=False)
        for each in self._closed_work:
            each.join()
