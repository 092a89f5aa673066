"""The foot of the window: who is labelling, the model in use, and the work in the background."""

import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QProgressBar, QWidget

from pie_annotator.gui.theme import colours
from pie_annotator.gui.widgets import Line, Paragraph, button, column, row
from pie_annotator.wording import tr
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.background import PAUSED, Notice
from pie_annotator.workflows.models import describe_use
from pie_annotator.workflows.pace import Pace

_PASSING_SECONDS = 5
# Work that is over sooner would only make the bar flicker.
_QUIET_SECONDS = 0.3


class _Banner(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.message = Paragraph()
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            row(self.message, button(tr("Dismiss"), self.hide), margin=5, grow=self.message)
        )
        self.hide()

    def say(self, text: str) -> None:
        self.message.setText(text)
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), colours(self).warning)


class StatusBar(QWidget):
    def __init__(self, assistant: Assistant, annotator: Annotator) -> None:
        super().__init__()
        self._assistant, self._annotator = assistant, annotator
        self.banner, self.standing, self.work = _Banner(), Line(), Line(right=True)
        self._bar = QProgressBar(textVisible=False)
        self._bar.setFixedSize(120, 10)
        self._bar.setAccessibleName(tr("Background work"))
        self.cancel = button(tr("Cancel"), assistant.cancel)
        self.resume = button(tr("Resume"), self.resume_work)
        for each in (self.cancel, self.resume):
            each.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.standing.setMinimumHeight(self.cancel.sizeHint().height())
        line = row(self.standing, self.work, self._bar, self.cancel, self.resume)
        line.setContentsMargins(8, 0, 6, 3)
        self.setLayout(column(self.banner, line))
        self._pace = Pace()
        self._problems: list[str] = []
        self._idle_at = time.monotonic()
        self._passing, self._passing_until = "", 0.0
        self.keep_up()

    def notify(self, notice: Notice) -> None:
        if notice.urgent:
            self.banner.say(notice.text)
        else:
            self._passing, self._passing_until = notice.text, time.monotonic() + _PASSING_SECONDS

    def keep_up(self) -> None:
        assistant, now = self._assistant, time.monotonic()
        project = self._annotator.project
        name = self._annotator.name
        who = tr("{name}, in blind mode", name=name) if project.settings.blind_mode else name
        self.standing.say(" · ".join([tr("Saved"), who, describe_use(project, assistant.active)]))
        errands = (assistant.checker.errands, assistant.scorer.errands)
        activities = (assistant.predicting, *(each.activity for each in errands), assistant.parsing)
        problems = [each.problem for each in activities if each.problem not in ("", PAUSED)]
        if set(problems) - set(self._problems):
            self.banner.say("\n".join(problems))
        self._problems = problems
        running = next((each for each in activities if each.stage), None)
        self._idle_at = self._idle_at if running else now
        busy = now - self._idle_at > _QUIET_SECONDS
        stopped = any(each.problem for each in activities)
        if running and busy:
            self._bar.setRange(0, 1000 if running.total else 0)
            self._bar.setValue(1000 * running.done // max(running.total, 1))
            self.work.say(self._pace.describe(running.stage, running.done, running.total))
        elif now < self._passing_until:
            self.work.say(self._passing)
        else:
            why = (
                tr("Background work has stopped.") if problems else tr("Background work is paused.")
            )
            self.work.say(why if stopped else "")
        self._bar.setVisible(busy)
        self.cancel.setVisible(busy)
        self.resume.setVisible(stopped and not busy)

    def resume_work(self) -> None:
        self.banner.hide()
        self._problems = []
        self._assistant.resume()
