"""Saves the answer to an instance on screen, with what the annotator could see of it."""

from pie_annotator.domain import EventKind, Instance, Label, Origin, Prediction, name_key
from pie_annotator.workflows.lists.queues import QUEUES
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.project.annotating import Annotator, Presentation


class Answering:
    def __init__(self, annotator: Annotator, worklist: Worklist, *, last_word: bool) -> None:
        """With `last_word`, an answer settles the labels that are on screen."""
        self._annotator, self._worklist, self._last_word = annotator, worklist, last_word

    def show(self, instance: Instance) -> None:
        if not self._worklist.perspective.hides(instance):
            self._annotator.glimpsed.add(instance.id)

    def answer(self, instance: Instance, label: Label, shown: Prediction | None) -> None:
        seen, offer = self._worklist.perspective.annotation(instance), self._offer(instance, shown)
        by_people = any(each.origin is not Origin.BULK for each in seen.judgements)
        settles = by_people or not seen.awaits_a_person
        if self._annotator.project.settings.assignment:
            # A second look at one's own label must not overrule the colleagues in a merge.
            settles = any(name_key(e.annotator) != self._annotator.key for e in seen.judgements)
        if self._last_word and settles:
            self._annotator.adjudicate(instance.id, label, offer, seen.judgements)
        else:
            self._annotator.judge(instance.id, label, offer)

    def _offer(self, instance: Instance, shown: Prediction | None) -> Presentation:
        perspective, selection = self._worklist.perspective, self._worklist.selection
        # After an answer the concordance shows the prediction, and an undo cannot take that back.
        first_time = not any(
            event.kind is EventKind.JUDGEMENT and name_key(event.annotator) == perspective.annotator
            for event in perspective.project.events_of(instance.id)
        )
        hidden = perspective.hides(instance)
        blind = hidden and first_time and instance.id not in self._annotator.glimpsed
        # A list that reveals predictions has its blind instances at the end or not at all.
        reveals_prediction = (
            QUEUES[selection.queue].reveals_prediction or selection.filters_by_model
        )
        fair = (
            first_time
            and hidden == blind
            and not (reveals_prediction or self._worklist.sorted_by_model)
        )
        by_model = selection.uses_predictions or self._worklist.sorted_by_model
        return Presentation(
            queue=selection.queue,
            shown=shown,
            blind=blind,
            withheld=perspective.evidence.prediction(instance) if blind else None,
            randomised=fair and perspective.left_to_chance(instance),
            selected=by_model and perspective.project.annotations[instance.id].awaits_a_person,
        )
