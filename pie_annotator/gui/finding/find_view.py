"""The Find view: search raw text for idioms, look at the finds, and add them."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QTabBar, QWidget

from pie_annotator.domain import Event, EventKind
from pie_annotator.gui.finding.finds_panel import FindsPanel
from pie_annotator.gui.finding.search_form import SearchForm
from pie_annotator.gui.platform.window_state import WindowState
from pie_annotator.gui.widgets.basic import Message, column, row
from pie_annotator.gui.widgets.messages import errors_shown, offer, show_report
from pie_annotator.gui.widgets.waiting import Waiting, exclusively, in_background
from pie_annotator.i18n import tr
from pie_annotator.workflows.finding.candidates import Addition, Matches
from pie_annotator.workflows.finding.preview import Preview
from pie_annotator.workflows.finding.searching import Search, search
from pie_annotator.workflows.jobs.news import announce
from pie_annotator.workflows.labelling.history import describe_step
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.models.languages import language_name, language_settings
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.system.preferences import Preferences

_OWN_KINDS = (EventKind.ENTRY, EventKind.ADDITION)


class FindView(QWidget):
    # This carries the `Selection` of the instances that were added.
    opened = Signal(object)

    def __init__(
        self, annotator: Annotator, preferences: Preferences, window_state: WindowState
    ) -> None:
        super().__init__()
        self._annotator = annotator
        self._project = annotator.project
        self._preferences = preferences
        self.form = SearchForm(annotator, window_state)
        self.finds = FindsPanel(self._project.settings.seed)
        self.tabs, self._pages = QTabBar(drawBase=False), QStackedLayout()
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.last_change = Message()
        top = row(self.tabs, self.last_change, grow=self.last_change)
        top.setContentsMargins(6, 4, 8, 0)
        layout = column(top, self._pages, grow=self._pages)
        layout.setSpacing(0)
        self.setLayout(layout)
        for title, page in ((tr("Idioms and text"), self.form), (tr("Finds"), self.finds)):
            self.tabs.addTab(title)
            self._pages.addWidget(page)
        self.tabs.setTabEnabled(1, False)
        self.tabs.currentChanged.connect(self._pages.setCurrentIndex)
        self.form.submitted.connect(self._search)
        self.form.language_chosen.connect(self._change_language)
        self.form.marked.connect(self._take_marked)
        self.finds.presented.connect(self._show_finds)
        self.finds.added.connect(self._open)

    def enter(self) -> None:
        self.show_changes()
        self.last_change.say("")
        if self.tabs.currentIndex():
            self.finds.table.setFocus()
        elif self.form.idioms.ticked:
            self.form.pasted.setFocus()
        else:
            self.form.idioms.add.setFocus()

    def show_changes(self) -> None:
        self.form.idioms.reload()
        self.finds.reload()

    def show_news(self, *, new_evidence: bool) -> None:
        """Do nothing, since this view shows no predictions."""

    def take_texts(self, paths: Sequence[Path]) -> None:
        self.tabs.setCurrentIndex(0)
        self.form.add(paths)

    def step(self, name: str) -> bool:
        """Undo or redo, or return False if the step belongs to another view and must show there."""
        project, who = self._project, self._annotator.name
        targets = project.to_undo(who) if name == "undo" else project.to_redo(who)
        if targets and not any(e.value.get("of", e.kind) in _OWN_KINDS for e in targets):
            return False
        step = self._annotator.undo if name == "undo" else self._annotator.redo
        nothing = tr("Nothing to undo.") if name == "undo" else tr("Nothing to redo.")

        def show(events: list[Event]) -> None:
            self.last_change.say(
                describe_step(events, self._annotator.project) if events else nothing
            )
            self.show_changes()

        exclusively(self, tr("Saving"), lambda _: step(), show)
        return True

    def _search(self, job: Search) -> None:
        self.last_change.say("")
        for earlier in self.form.findChildren(Waiting):
            earlier.reject()
        work = partial(search, job, self._project.language, self._preferences)
        in_background(self.form, tr("Find"), work, self._check_language)

    def _change_language(self, code: str) -> None:
        if settings := language_settings(self._project, code):
            with errors_shown(self.window()):
                self._project.change_settings(**settings)
                announce()

    def _check_language(self, finds: Matches) -> None:
        """Offer an empty project its text's language, since most finds would be missed."""
        if not (finds.other_language and self._project.is_empty):
            self._present(finds)
            return
        found, own = language_name(finds.other_language), self._project.language.name
        question = tr(
            "The text seems to be in {found}, but it was searched as {own}. Change the project's "
            "language, and then search again.",
            found=found,
            own=own,
        )
        answers: dict[str, Callable[[], object]] = {
            tr("Change to {language}", language=found): partial(
                self._change_language, finds.other_language
            ),
            tr("Keep {language}", language=own): partial(self._present, finds),
        }
        offer(self, tr("Find"), question, answers)

    def _present(self, finds: Matches) -> None:
        preview = Preview(self._annotator, finds)
        if not (finds.candidates or preview.new_idioms):
            show_report(self, tr("Find"), [finds.why_empty(), *finds.notes])
            return
        self.finds.present(preview)

    def _show_finds(self) -> None:
        self.tabs.setTabEnabled(1, True)
        self.tabs.setCurrentIndex(1)
        if self.isVisible():
            self.finds.table.setFocus()
        else:
            show_report(
                self.window(), tr("Find"), [tr("The search is done. Its finds wait under Find.")]
            )

    def _take_marked(self) -> None:
        self.last_change.say(tr("The instance is added, and waits under Annotate."))
        self.show_changes()

    def _open(self, addition: Addition, corpus: str) -> None:
        named = self._project.corpus_called(corpus) if len(self._project.corpora) > 1 else None
        unlabelled = addition.added - addition.variants - addition.assumed
        queue = "unlabelled" if unlabelled else "variants" if addition.variants else "all"
        if addition.added:
            self.opened.emit(Selection(queue, corpus=named))
        self.form.idioms.reload()
        show_report(self.window(), tr("Find"), addition.summary())
