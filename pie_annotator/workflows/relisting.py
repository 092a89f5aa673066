"""Renews a worklist when it is outdated: in the background, and not too often, if it is long."""

import time

from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.errands import Errand
from pie_annotator.workflows.worklist import Listing, Worklist

_SECONDS_BETWEEN_LONG_LISTS = 5.0


class Relisting:
    def __init__(self, worklist: Worklist, assistant: Assistant) -> None:
        self._worklist, self._assistant = worklist, assistant
        self._wanted, self._not_before = False, 0.0
        self._errand: Errand[Listing] | None = None

    def ask(self, *, at_once: bool = False) -> None:
        self._wanted = True
        if at_once:
            self._not_before = 0.0

    def poll(self) -> bool:
        """Whether the list is new."""
        if self._wanted and not self._errand and time.monotonic() > self._not_before:
            self._wanted = False
            self._errand = self._assistant.aside(self._worklist.in_background())
        if not ((errand := self._errand) and errand.done):
            return False
        self._errand = None
        # One that another list has overtaken is dropped, and must not delay the next.
        if errand.result and self._worklist.update(errand.result):
            pause = _SECONDS_BETWEEN_LONG_LISTS * self._worklist.desk.project.is_large
            self._not_before = time.monotonic() + pause
        return True
