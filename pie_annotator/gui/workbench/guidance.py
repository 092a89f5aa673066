"""Says why a list is empty, what is special about an instance, and whose a prediction is."""

from pie_annotator.domain import Instance, Prediction, Standing
from pie_annotator.i18n import term, tr
from pie_annotator.scheme import Category, Reading
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.finding.editing import original_sentence
from pie_annotator.workflows.labelling.history import describe_rivals, rejecters
from pie_annotator.workflows.lists import bulk
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.queues import QUEUES
from pie_annotator.workflows.lists.selection import Selection
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.models.languages import language_name
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.crosscheck import is_crosschecked

_MOST_LETTERS = 400


def next_queue(worklist: Worklist, background: BackgroundWork) -> str | None:
    """Return the queue that is worth a button once this list is empty or finished."""
    selection, perspective = worklist.selection, worklist.perspective
    if selection.queue == "disputed":
        return (
            "suspect" if perspective.evidence.crosscheck and not background.checker.busy else None
        )
    if selection.queue != "variants" and perspective.project.number_with(Standing.UNAPPROVED):
        return "variants"
    return "informative" if selection == Selection("drawn") and worklist.rows else None


def what_next(worklist: Worklist, background: BackgroundWork) -> str:
    """Return the message to show when the list is empty or finished."""
    selection, project, checker = (
        worklist.selection,
        worklist.perspective.project,
        background.checker,
    )
    queue = QUEUES[selection.queue]
    if not project.instances and queue.standing is Standing.PRESENT:
        if project.number_with(Standing.UNAPPROVED):
            return tr("Only variants are here so far.\nChoose the queue “Variants to rewrite”.")
        return tr("This project is empty.\nDrop corpus files, spreadsheets or folders here.")
    handed = project.settings.assignment and selection.queue in ("unlabelled", "random", "all")
    if handed and not worklist.perspective.count("NOT answered"):
        name = project.path.name
        return tr(
            "You have labelled everything.\nClose the project, and send {file} back.", file=name
        )
    if worklist.rows and selection.queue == "disputed":
        return tr(
            "You have looked at every label that the model disputes.\nIt agrees with the others, "
            "so you can stop here."
        )
    if worklist.rows and selection.queue == "conflicts":
        return tr(
            "This list is done.\nThe queue “Settled disagreements”, under Team, keeps the record."
        )
    if worklist.rows and selection == Selection("drawn"):
        return tr("Dev and test are labelled.\nGo on with the queue “Most informative”.")
    if worklist.rows and selection.queue != "variants" and project.number_with(Standing.UNAPPROVED):
        return tr("This list is done.\nMore is waiting in the queue “Variants to rewrite”.")
    if worklist.rows:
        return tr("This list is done.\nChoose another queue or idiom, or export the corpus.")
    if queue.cross_checked and (checker.busy or not background.evidence.crosscheck):
        return checker.describe()
    if (
        queue.uses_near_duplicates
        and not queue.uses_predictions
        and not checker.near_duplicates_known
    ):
        return tr("Comparing the sentences…")
    if selection.queue == bulk.QUEUE and (shortage := bulk.too_few_labels(worklist.perspective)):
        return shortage
    if queue.cross_checked and project.settings.blind_mode:
        return tr("Nothing here. Blind mode hides every instance that you have not answered.")
    if (selection.prediction or selection.relation) and background.predicting.stage:
        return tr("Nothing here so far. The list grows as the model's predictions come in.")
    if selection.filtered:
        return tr("Nothing in this queue matches.\nChoose another queue, or clear the filters.")
    return queue.when_empty


def why_no_prediction(background: BackgroundWork, project: Project, instance: Instance) -> str:
    if project.is_foreign(instance):
        return tr("There is no prediction.")
    return tr("{activity} You can label meanwhile.", activity=background.predicting.describe())


def saved(instance: Instance, reading: Reading, *, confirmed: bool, conflict: bool) -> str:
    name = reading.name if isinstance(reading, Category) else term(reading)
    what = (
        tr("Confirmed as {label}", label=name) if confirmed else tr("Saved as {label}", label=name)
    )
    if conflict:
        what = tr("{saved}, in conflict with another label", saved=what)
    return f"{what}: {instance.text}"


def warning(project: Project, instance: Instance) -> str:
    events = project.events_of(instance.id)
    standing, finding = project.annotations[instance.id].standing, project.finding(instance.id)
    if standing is Standing.REJECTED:
        who = ", ".join(rejecters(events))
        return tr(
            "Rejected by {who}, so it is left out of training and exports. X or a label "
            "restores it.",
            who=who,
        )
    if project.annotations[instance.id].disputed:
        return tr(
            "⚠ Marked in different ways: {rivals}. Press E to settle that.",
            rivals=describe_rivals(events),
        )
    if standing is Standing.UNAPPROVED and finding:
        return tr(
            "Found by the variant “{variant}”. R, or a label, shows its rewrite for you "
            "to approve. X rejects it.",
            variant=finding.variant,
        )
    if instance.stated_text is not None:
        return tr(
            "⚠ The tokens below are another sentence than the file announces, so this "
            "instance is left out of training. Announced: {text}",
            text=instance.stated_text[:_MOST_LETTERS],
        )
    if project.is_foreign(instance) and not project.settings.without_model:
        return tr(
            "This text is in {found}, and the model reads {own}. If that is wrong, see Settings.",
            found=language_name(instance.language),
            own=project.language.name,
        )
    if original := original_sentence(project, instance.id):
        text = (
            tr("Rewritten from: {text}")
            if finding and finding.variant
            else tr("Corrected from: {text}")
        )
        return text.format(text=original[:_MOST_LETTERS])
    if project.is_weak(instance.id):
        return tr("⚠ A weak match: the parser does not confirm that these words belong together.")
    return ""


def remark(perspective: Perspective, instance: Instance, shown: Prediction | None) -> str:
    """Return why the prediction is hidden or which model made it, if that needs saying."""
    latest, annotation = (
        perspective.prediction(instance),
        perspective.project.annotations[instance.id],
    )
    if perspective.hides(instance):
        if perspective.project.settings.blind_mode:
            return tr("Blind mode is on, so the model stays hidden until you have answered.")
        if annotation.drawn:
            return tr(
                "Drawn for {split}, so you answer without the model.", split=term(annotation.drawn)
            )
        return tr("The model is hidden for a few instances at random, to see whether it sways you.")
    if shown and is_crosschecked(shown):
        return tr("This model never saw the instance's label.")
    if shown and latest and shown.model != latest.model:
        return tr("A newer model takes over at the next instance.")
    if perspective.cross_checked:
        return tr("It is not cross-checked yet.")
    return (
        "" if perspective.project.language.pipeline else tr("There is no parser for this language.")
    )
