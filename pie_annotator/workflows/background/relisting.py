"""Renews a worklist when it is outdated: in the background, and not too often, if it is long."""

import time
from functools import partial

from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.jobs.runner import Errand
from pie_annotator.workflows.labelling.similar import SimilarFinder
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.worklist import Listing, Worklist

_SECONDS_BETWEEN_LOOKS = 1.0
_SECONDS_BETWEEN_LONG_LISTS = 5.0


class Relisting:
    def __init__(
        self, worklist: Worklist, background: BackgroundWork, similar: SimilarFinder
    ) -> None:
        self._worklist, self._background, self._similar = worklist, background, similar
        self._wanted, self._not_before = False, 0.0
        self._errand: Errand[Listing] | None = None
        self._evidence_waiting, self._next_look = False, 0.0
        self._preparing: Errand[None] | None = None

    def keep_up(self, *, new_evidence: bool) -> bool:
        """Renew the list if that is due, and return whether there is something new to show."""
        if new_evidence:
            self._evidence_waiting = True
        due = self._evidence_waiting and time.monotonic() > self._next_look
        if due:
            self._follow_evidence()
        return self.poll() or due

    def ask(self, *, at_once: bool = False) -> None:
        self._wanted = True
        if at_once:
            self._not_before = 0.0

    def poll(self) -> bool:
        """Start or take in a new listing, and return whether one has finished."""
        if self._wanted and not self._errand and time.monotonic() > self._not_before:
            self._wanted = False
            self._errand = self._background.aside(self._worklist.in_background())
        if not ((errand := self._errand) and errand.done):
            return False
        self._errand = None
        # An outdated listing is dropped, and must not delay the next.
        if errand.result and self._worklist.update(errand.result):
            is_large = self._worklist.perspective.project.is_large
            pause = _SECONDS_BETWEEN_LONG_LISTS if is_large else 0.0
            self._not_before = time.monotonic() + pause
        return True

    def _follow_evidence(self) -> None:
        self._evidence_waiting, self._next_look = False, time.monotonic() + _SECONDS_BETWEEN_LOOKS
        if self._worklist.follows_evidence:
            self.ask()
        if self._worklist.perspective.project.is_large and (
            not self._preparing or self._preparing.done
        ):
            prepare = partial(_prepare, self._worklist.perspective, self._similar)
            self._preparing = self._background.aside(prepare)


def _prepare(perspective: Perspective, similar: SimilarFinder) -> None:
    similar.prepare()
    perspective.in_the_share()
