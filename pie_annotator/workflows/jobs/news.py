"""Tells the window that there is something new to show. Any thread may announce it."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from pie_annotator.i18n import tr

_SECONDS_BETWEEN_REPORTS = 0.1
# Each listener is called on the announcing thread, with the seconds after which the news is due.
listeners: list[Callable[[float], None]] = []


def announce(after: float = 0.0) -> None:
    for listener in listeners:
        listener(after)


@dataclass(frozen=True)
class Activity:
    """What a job or a thread is doing. `problem` is why it has stopped. Empty means idle."""

    stage: str = ""
    done: int = 0
    total: int = 0
    problem: str = ""

    def describe(self) -> str:
        return self.problem or (self.stage or tr("Starting")) + "…"


class Reporter:
    """Holds an activity and announces its changes, but mere progress only now and then."""

    def __init__(self) -> None:
        self.activity = Activity()
        self._next_report = 0.0

    def set_activity(self, activity: Activity) -> None:
        earlier, self.activity = self.activity, activity
        is_progress = (earlier.stage, earlier.problem) == (activity.stage, activity.problem)
        if activity != earlier and not (is_progress and time.monotonic() < self._next_report):
            self._next_report = time.monotonic() + _SECONDS_BETWEEN_REPORTS
            announce()
