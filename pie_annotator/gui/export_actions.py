"""Carries out an export: waits for predictions if it needs them, and writes in the background."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Instance, Progress
from pie_annotator.gui.export_dialog import ExportWish
from pie_annotator.gui.messages import replacing, show_report
from pie_annotator.gui.waiting import Waiting, in_background
from pie_annotator.workflows.assistant import Assistant
from pie_annotator.workflows.data_sheet import DataSheet
from pie_annotator.workflows.export_scope import chosen_instances
from pie_annotator.workflows.exporting import ExportJob, ExportPlan
from pie_annotator.workflows.models import check_trained
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.worker import Activity


class Exporter:
    def __init__(self, page: QWidget, project: Project, assistant: Assistant) -> None:
        self._page, self._project, self._assistant = page, project, assistant

    def export(self, wish: ExportWish) -> None:
        if wish.predicted or wish.with_predictions:
            instances = chosen_instances(self._project, wish.options)
            plan = partial(self._plan, wish, instances)
            self._once_predicted(instances, plan, parsed=wish.with_predictions)
        else:
            self._plan(wish, ())

    def _plan(self, wish: ExportWish, instances: Sequence[Instance]) -> None:
        project, assistant = self._project, self._assistant
        labels = assistant.predicted_labels(instances) if wish.predicted else None
        model = assistant.active.model.card.id
        evidence = assistant.evidence.of(instances, model) if wish.with_predictions else None
        job = ExportJob.of(project, wish.out, wish.options, labels, wish.changes, evidence)
        sheet = wish.sheet and DataSheet.of(project, wish.options, wish.sheet)

        def make(progress: Progress) -> ExportPlan:
            plan = job.plan(progress)
            return plan.with_sheet(sheet, sheet.render(progress)) if sheet else plan

        in_background(self._page, "Export", make, self._write)

    def _write(self, plan: ExportPlan) -> None:
        def write() -> None:
            report = plan.write()
            show_report(self._page, "Export", report.summary(), report.details())

        replacing(self._page, list(plan.contents), write)

    def _once_predicted(
        self, instances: Sequence[Instance], proceed: Callable[[], None], *, parsed: bool
    ) -> None:
        assistant, total = self._assistant, len(instances)

        def check() -> Activity | None:
            if (done := len(assistant.predicted_labels(instances))) < total:
                return Activity(
                    "Waiting for predictions", done, total, assistant.predicting.problem
                )
            if (
                parsed
                and (done := sum(map(bool, map(assistant.evidence.parse, instances)))) < total
            ):
                return Activity("Waiting for parses", done, total, assistant.parsing.problem)
            return None

        check_trained(assistant.active.model)
        if assistant.predicting.problem or (parsed and assistant.parsing.problem):
            assistant.resume()
        Waiting(self._page, "Export", check, proceed)
