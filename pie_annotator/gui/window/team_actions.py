"""The Team menu: handing out, merging, and settling majorities."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Instance, Progress, name_key
from pie_annotator.gui.platform.actions import SPECS
from pie_annotator.gui.team.hand_out_dialog import HandOutDialog
from pie_annotator.gui.team.merge_dialogs import MergeDialog, NameClashDialog
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.messages import guarded, offer, show_report
from pie_annotator.gui.widgets.waiting import exclusively, in_background
from pie_annotator.gui.window.views import Views
from pie_annotator.i18n import plural, tr
from pie_annotator.workflows.lists.conflicts import majorities, settle_majorities
from pie_annotator.workflows.lists.selection import Selection, select
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.project.annotating import Annotator
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.system.paths import PROJECT_ENDING
from pie_annotator.workflows.team.allocation import Pool
from pie_annotator.workflows.team.handing_out import HandoutJob
from pie_annotator.workflows.team.merge_report import WAY_BACK, MergeReport
from pie_annotator.workflows.team.merging import MergeJob, MergePlan
from pie_annotator.workflows.team.name_clashes import Renames
from pie_annotator.workflows.team.received_file import ProjectData, read_received


class TeamActions:
    def __init__(self, page: QWidget, annotator: Annotator, views: Views) -> None:
        self._page, self._annotator, self._views = page, annotator, views
        self._project = annotator.project

    def ask_hand_out(self) -> None:
        perspective = self._views.perspective.snapshot()
        usual = {
            tr("All instances"): Selection(),
            tr("Those without a label"): Selection("unlabelled"),
        }
        lists = {
            tr("The list in {view}", view=SPECS[bench.name].title): _pooling(
                listed, perspective.project
            )
            for bench in self._views.benches
            if (listed := bench.worklist).rows
            if listed.selection not in usual.values() or listed.order
        }

        def gather(progress: Progress) -> dict[str, Pool]:
            pools = {
                t: Pool.of(perspective.project, select(perspective, e), e) for t, e in usual.items()
            }
            return pools | {title: pooling() for title, pooling in lists.items()}

        def ask(pools: dict[str, Pool]) -> None:
            HandOutDialog(self._page, self._project, pools, self._hand_out).open()

        in_background(self._page, tr("Hand out"), gather, ask)

    def _hand_out(self, job: HandoutJob, folder: Path) -> None:
        def save(files: dict[str, bytes]) -> None:
            exclusively(
                self._page,
                tr("Hand out"),
                lambda _: job.summary(folder, job.save(self._project, folder, files)),
                partial(show_report, self._page, tr("Hand out")),
            )

        in_background(self._page, tr("Hand out"), job.build, save)

    def ask_merge(self) -> None:
        folder, kinds = self._project.path.parent, tr("Projects (*{ending})", ending=PROJECT_ENDING)
        if paths := forms.ask_files(self._page, tr("Merge returned files"), folder, kinds):
            self.merge(paths)

    def merge(self, paths: Sequence[Path], open_instead: Callable[[], None] | None = None) -> None:
        merging = _Merging(self._page, self._annotator, self._views, open_instead)
        merging.compare(partial(read_received, paths))

    def adjudicate(self) -> None:
        self._views.switch_to("team")
        self._views.team.open(Selection("conflicts"))

    def ask_settle(self) -> None:
        perspective = self._views.perspective.snapshot()

        def look(progress: Progress) -> tuple[int, list[Instance]]:
            conflicts = select(perspective, Selection("conflicts"))
            clear = majorities(perspective.project, conflicts)
            return len(conflicts), [each for each in conflicts if each.id in clear]

        in_background(self._page, tr("Settle majorities"), look, lambda found: self._ask(*found))

    def _ask(self, conflicts: int, clear: Sequence[Instance]) -> None:
        rule = tr(
            "A clear majority is more than half of the people, on an instance without a flag."
        )
        if not clear:
            none = (
                tr("No conflict has a clear majority.") + f" {rule}"
                if conflicts
                else tr("Nothing is in conflict.")
            )
            show_report(self._page, tr("Settle majorities"), [none])
            return

        def settle() -> None:
            write = partial(settle_majorities, self._annotator, clear)
            exclusively(self._page, tr("Settle majorities"), lambda _: write(), report)

        def report(number: int) -> None:
            self.adjudicate()
            self._views.bench.idioms.reload()
            self._views.bench.last_change.say(
                plural(
                    number,
                    tr("Settled {n} conflict by majority. Undo takes it back."),
                    tr("Settled {n} conflicts by majority. Undo takes them all back."),
                )
            )

        asked = plural(
            conflicts,
            tr("Settle {clear:,} of {n} conflict by majority?"),
            tr("Settle {clear:,} of {n} conflicts by majority?"),
            clear=len(clear),
        )
        question = " ".join([asked, rule, tr("One undo takes them all back.")])
        offer(self._page, tr("Settle majorities"), question, {tr("Settle"): settle})


def _pooling(listed: Worklist, project: Project) -> Callable[[], Pool]:
    """Capture the list as it is now, and return a function that makes its pool on any thread."""
    rows, selection = listed.rows, listed.selection
    is_sorted, by_model = bool(listed.order), listed.sorted_by_model

    def pool() -> Pool:
        plain = Pool.of(project, rows, selection)
        return replace(
            plain, ordered=plain.ordered or is_sorted, selected=plain.selected or by_model
        )

    return pool


class _Merging:
    """Leads the user through one merge, from its questions to its report."""

    def __init__(
        self,
        page: QWidget,
        annotator: Annotator,
        views: Views,
        open_instead: Callable[[], None] | None,
    ) -> None:
        self._page, self._project, self._views = page, annotator.project, views
        self._open_instead = open_instead
        self._renames: Renames = {}
        self._asked: set[tuple[Path, str]] = set()
        self._unrelated_too = False

    def compare(self, read: Callable[[ProjectData, Progress], Sequence[ProjectData]]) -> None:
        project = self._project.snapshot()

        def plan(progress: Progress) -> MergePlan:
            job = MergeJob.of(project)
            return job.plan(read(job.ours, progress), self._renames, progress)

        in_background(self._page, tr("Merge"), plan, self._ask)

    def _ask(self, plan: MergePlan) -> None:
        instead, unrelated = self._open_instead, [e for e in plan.arrivals if e.unrelated]
        doubts = (each for arrival in plan.arrivals for each in arrival.name_clashes)
        name_clashes = [e for e in doubts if (e.file, name_key(e.name)) not in self._asked]
        if unrelated and not self._unrelated_too:
            self._unrelated_too = True
            ways = {tr("Open it"): instead} if instead else {}
            ways[tr("Merge all the same")] = partial(self._ask, plan)
            question = " ".join(each.describe_unrelated() for each in unrelated)
            offer(self._page, tr("Merge"), question, ways, harmless=bool(instead))
        elif name_clashes:
            self._asked.update((each.file, name_key(each.name)) for each in name_clashes)
            NameClashDialog(self._page, name_clashes, partial(self._rename, plan)).open()
        else:
            in_background(self._page, tr("Merge"), plan.preview, partial(self._show, plan))

    def _show(self, plan: MergePlan, preview: MergeReport) -> None:
        instead = self._open_instead and guarded(self._page.window(), self._open_instead)
        blind, merge = self._views.perspective.hidden(), partial(self._carry_out, plan)
        MergeDialog(self._page, preview, blind, merge, instead).open()

    def _rename(self, plan: MergePlan, renames: Renames) -> None:
        # Someone may be renamed twice, if the first new name was taken too.
        again = {
            (file, old): renames.get((file, name_key(new)), new)
            for (file, old), new in self._renames.items()
        }
        self._renames = {**renames, **again}
        self.compare(lambda *_: plan.received)

    def _carry_out(self, plan: MergePlan) -> None:
        self._views.bench.save_typed_text()
        merge = partial(plan.carry_out, self._project)
        exclusively(self._page, tr("Merge"), lambda _: merge(), lambda _: self._report(plan))

    def _report(self, plan: MergePlan) -> None:
        self._views.switch_to("team")
        self._views.team.show_page(self._views.team.people)
        self._views.team.show_changes()
        merged = plural(len(plan.received), tr("Merged {n} file."), tr("Merged {n} files."))
        self._views.team.standing.say(f"{merged} {WAY_BACK}")
