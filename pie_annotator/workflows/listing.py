"""A queue for the command line, from what the cache holds, and what it lacks so far."""

from dataclasses import dataclass, replace

from pie_annotator.analysis.twins import find_twins
from pie_annotator.domain import Instance, name_key
from pie_annotator.errors import PieError
from pie_annotator.wording import count
from pie_annotator.workflows import bulk
from pie_annotator.workflows.crosscheck import crosscheck_cache, last_crosscheck
from pie_annotator.workflows.desk import Desk
from pie_annotator.workflows.evidence import Evidence
from pie_annotator.workflows.jobs import named_corpora
from pie_annotator.workflows.languages import why_no_predictions
from pie_annotator.workflows.models import has_starter
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.queues import QUEUES
from pie_annotator.workflows.selection import Selection, desk_for, select
from pie_annotator.workflows.tallies import not_crosschecked


@dataclass(frozen=True)
class Listing:
    desk: Desk
    instances: list[Instance]
    gaps: list[str]


def checked_selection(project: Project, selection: Selection) -> Selection:
    """With the corpus in the project's spelling. A mistyped name is not an empty list."""
    if (idiom := selection.idiom) and name_key(idiom) not in project.idioms:
        known = ", ".join(sorted(project.idioms.values())) or "none"
        raise PieError(f"{project.path}: there is no idiom {idiom!r}. This project has: {known}.")
    corpora = named_corpora(project, filter(None, [selection.corpus]))
    return replace(selection, corpus=next(iter(corpora), None))


def listing(project: Project, selection: Selection, annotator: str) -> Listing:
    if selection.uses_predictions:
        project.check_not_blind()
    evidence, instances = Evidence.from_cache(project), list(project.instances.values())
    if QUEUES[selection.queue].uses_twins:
        evidence.twins = find_twins(instances)
    if QUEUES[selection.queue].cross_checked:
        evidence.crosscheck = last_crosscheck(crosscheck_cache(project), instances)
    desk = desk_for(Desk(project, evidence, name_key(annotator)), selection.queue)
    gaps = [_crosscheck_gap(desk, selection.queue)] if desk.cross_checked else []
    if selection.queue == bulk.QUEUE:
        precision = 100 * project.settings.bulk_precision
        gaps.append(f"At the project's precision of {precision:g}%, with blind instances too.")
    candidates = select(desk, replace(selection, queue="all"))
    missing = sum(desk.prediction(each) is None for each in project.for_models(candidates))
    gaps += why_no_predictions(project, candidates)
    if missing and not project.settings.without_model:
        command = "predict" if project.settings.model or has_starter(project) else "train"
        unpredicted = count(missing, "instance", "instances")
        gaps.append(f"No prediction yet for {unpredicted}. '{command}' makes them.")
    return Listing(desk, select(desk, selection), list(filter(None, gaps)))


def _crosscheck_gap(desk: Desk, queue: str) -> str:
    check = desk.evidence.crosscheck
    if queue == "misclassified" and (gap := not_crosschecked(desk, stand_in=True)):
        return f"{gap} 'review' cross-checks them."
    if check is None:
        return "This queue rests on a cross-check, and there is none yet. 'review' makes it."
    if queue == bulk.QUEUE and (gap := bulk.too_few_labels(desk)):
        return gap
    changed = check.label_changes != desk.project.label_changes or not_crosschecked(desk)
    return "Labels have changed since the cross-check. 'review' renews it." if changed else ""
