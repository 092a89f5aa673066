"""Says why a list is empty and what to do next, and where a prediction comes from."""

from pie_annotator.domain import Instance, Prediction
from pie_annotator.workflows import bulk
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.crosscheck import is_crosschecked
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.queues import QUEUES
from pie_annotator.workflows.selection import Selection
from pie_annotator.workflows.worklist import Worklist


def what_next(worklist: Worklist, assistant: Assistant) -> str:
    selection, project, checker = worklist.selection, worklist.desk.project, assistant.checker
    queue = QUEUES[selection.queue]
    if not project.instances:
        return "This project is empty.\nDrop COLF-VID or KONVENS files or folders here."
    if worklist.rows and selection == Selection("drawn"):
        return "Dev and test are labelled.\nGo on with the queue “Most informative”."
    if worklist.rows:
        return "This list is done.\nChoose another queue or idiom, or export the corpus."
    if queue.cross_checked and (checker.busy or not assistant.evidence.crosscheck):
        return checker.describe()
    if queue.uses_twins and not queue.uses_predictions and not checker.twins_known:
        return "Comparing the sentences…"
    if selection.queue == bulk.QUEUE and (shortage := bulk.too_few_labels(worklist.desk)):
        return shortage
    if queue.cross_checked and project.settings.blind_mode:
        return "Nothing here. Blind mode hides every instance that you have not answered."
    if (selection.prediction or selection.relation) and assistant.predicting.stage:
        return "Nothing here so far. The list grows as the model's predictions come in."
    if selection.filtered:
        return "Nothing in this queue matches.\nChoose another queue, or clear the filters below."
    return queue.when_empty


def remark(desk: Desk, instance: Instance, shown: Prediction | None) -> str:
    latest, annotation = desk.prediction(instance), desk.project.annotations[instance.id]
    if desk.hides(instance):
        if desk.project.settings.blind_mode:
            return "Blind mode is on: answer first."
        if annotation.drawn:
            return f"Drawn for {annotation.drawn}, so you answer without the model."
        return "One of a random share that you answer without the model."
    if shown and is_crosschecked(shown):
        return "by a model that never saw it"
    if shown and latest and shown.model != latest.model:
        return "by the previous model"
    return "not cross-checked yet" if desk.cross_checked else ""
