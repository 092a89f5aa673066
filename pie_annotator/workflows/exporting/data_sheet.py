"""The page that goes with a published corpus: its sources, its counts, and how it was labelled."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Self, TypeVar

from pie_annotator.domain import FOUND, LABELS, Label, Origin, Progress, Source, no_progress
from pie_annotator.errors import PieError
from pie_annotator.formats import FORMATS
from pie_annotator.i18n import count, storable, term, tr
from pie_annotator.stats.results import Entry, Table, count_entry, share_entry
from pie_annotator.workflows.exporting.scope import (
    ExportOptions,
    chosen_instances,
    chosen_sources,
    rejected_instances,
)
from pie_annotator.workflows.lists.conflicts import BY_ADJUDICATION, BY_MAJORITY, how_settled
from pie_annotator.workflows.lists.opinions import Manner, differ
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.sampling import SELECTED_SAMPLE, is_selected_sample
from pie_annotator.workflows.system.pages import page
from pie_annotator.workflows.team import tables as team_tables
from pie_annotator.workflows.team.agreement import Team, measure

SHEET_ENDING = ".html"
_Key = TypeVar("_Key")
_CONFLICT, _NONE = "conflict", "none"
_ORIGIN_TITLES = {
    BY_ADJUDICATION: tr("Settled by adjudication"),
    BY_MAJORITY: tr("Settled by majority"),
    Origin.MANUAL: tr("Given by annotators"),
    Origin.BULK: tr("A model's prediction, accepted in bulk"),
    Origin.IMPORTED: tr("As imported"),
    Origin.ASSUMED: tr("Assumed, for a dictionary's example"),
    _CONFLICT: tr("None yet: in conflict"),
    _NONE: tr("None yet"),
}


@dataclass(frozen=True)
class DataSheet:
    """A snapshot of the project, so that any thread can write the page."""

    path: Path
    title: str
    team: Team
    sources: Sequence[Source]
    licences: Mapping[str, str]
    rejected: int
    options: ExportOptions

    @classmethod
    def of(cls, project: Project, options: ExportOptions, path: Path) -> Self:
        if path.suffix.lower() != SHEET_ENDING or (path.exists() and path.samefile(project.path)):
            raise PieError(
                tr(
                    "{path}: end the data sheet's name with {ending}.",
                    path=path,
                    ending=SHEET_ENDING,
                )
            )
        instances = chosen_instances(project, options)
        team = Team.of(project.snapshot(), instances)
        title = ", ".join(filter(None, [project.path.stem, options.corpus, options.split]))
        return cls(
            path=path,
            title=storable(title),
            team=team,
            sources=chosen_sources(project, options),
            licences=project.settings.licences,
            rejected=len(rejected_instances(project, options)),
            options=options,
        )

    def remarks(self) -> list[str]:
        lacking = dict.fromkeys(e.corpus for e in self.sources if e.corpus not in self.licences)
        remark = tr("The data sheet is {path}.", path=self.path)
        if lacking:
            remark += " " + tr("It has no licence for: {corpora}.", corpora=", ".join(lacking))
        return [remark]

    def render(self, progress: Progress = no_progress) -> bytes:
        team, measured = self.team, measure(self.team, progress)
        idioms = self._grouped(lambda id: team.instances[id].idiom_key)
        lines = [
            tr(
                "{instances} of {idioms}, with the project's final labels as of {date}. "
                "Rejected as not being instances, and left out: {rejected:,}.",
                instances=count(len(team.instances), tr("instance"), tr("instances")),
                idioms=count(len(idioms), tr("idiom"), tr("idioms", "after “of”")),
                date=date.today(),
                rejected=self.rejected,
            ),
        ]
        if not self.options.bulk:
            lines.append(tr("The export leaves out the labels accepted in bulk."))
        lines += team_tables.caveats(team, measured[None])
        tables = [self._sources(), self._idioms(idioms), self._origins(), self._manners()]
        if team.names:
            tables.append(team_tables.people_table(team))
        tables += team_tables.agreement_tables(measured)
        title = tr("Data sheet: {title}", title=self.title)
        return page("sheet.html", title=title, lines=lines, tables=tables)

    def _grouped(
        self, key: Callable[[str], _Key], ids: Iterable[str] | None = None
    ) -> defaultdict[_Key, list[str]]:
        groups = defaultdict(list)
        for id in self.team.instances if ids is None else ids:
            groups[key(id)].append(id)
        return groups

    def _sources(self) -> Table:
        held = defaultdict(list)
        for id in self.team.instances:
            for row in self.team.project.rows[id]:
                held[row.source].append(id)

        def kind(source: Source) -> str:
            made = tr("found in text") if source.format == FOUND else tr("handed out")
            return FORMATS[source.format].title if source.is_file else made

        rows = [
            [
                Entry(each.corpus),
                Entry(each.name if each.is_file else ""),
                Entry(kind(each)),
                Entry(term(each.split or "")),
                Entry(self.licences.get(each.corpus, tr("not stated"))),
                count_entry(held[each.id]),
            ]
            for each in self.sources
        ]
        headings = [
            tr("Corpus"),
            tr("File"),
            tr("Format"),
            tr("Split"),
            tr("Licence and credit"),
            tr("Instances"),
        ]
        return Table(tr("Sources"), headings, rows, names=5)

    def _idioms(self, idioms: Mapping[str, Sequence[str]]) -> Table:
        annotations, bulk = self.team.project.annotations, self.options.bulk

        def cells(name: str, ids: Sequence[str]) -> list[Entry]:
            labels = self._grouped(
                lambda id: annotations[id].label if bulk else annotations[id].gold, ids
            )
            labelled = len(ids) - len(labels[None])
            rate = len(labels[Label.FIGURATIVE]) / labelled if labelled else None
            counted = [ids, *(labels[each] for each in (*LABELS, None))]
            return [Entry(name), *map(count_entry, counted), share_entry(rate)]

        rows = [cells(self.team.project.idioms[key], idioms[key]) for key in sorted(idioms)]
        selected = is_selected_sample(
            map(annotations.__getitem__, self.team.instances), bulk_counts=bulk
        )
        note = tr(
            "The idiomaticity rate is the share of figurative instances among the labelled ones."
        )
        without = tr(
            "Where there is no final label, an exported file keeps the one that was imported."
        )
        notes = [note, without, SELECTED_SAMPLE] if selected else [note, without]
        headings = [
            tr("Idiom"),
            tr("Instances"),
            *(term(each).capitalize() for each in LABELS),
            tr("No final label"),
            tr("Idiomaticity"),
        ]
        return Table(
            tr("Idioms"), headings, [cells(tr("All"), list(self.team.instances)), *rows], notes
        )

    def _origins(self) -> Table:
        """Count the final labels by how they came about."""

        def way(id: str) -> str:
            annotation = self.team.project.annotations[id]
            if annotation.conflict:
                return _CONFLICT
            return how_settled(annotation) or annotation.origin or _NONE

        ways = self._grouped(way)
        rows = [
            [
                Entry(title),
                count_entry(ways[key]),
                count_entry([id for id in ways[key] if differ(self.team.opinions[id])]),
            ]
            for key, title in _ORIGIN_TITLES.items()
        ]
        headings = [tr("Final label"), tr("Instances"), tr("Of these, where annotators differed")]
        return Table(tr("How the final labels came about"), headings, rows)

    def _manners(self) -> Table:
        """Count the labels by whether they were blind, assisted, open, in bulk or imported."""
        team, given = self.team, defaultdict(list)
        for id, opinions in team.opinions.items():
            for each in opinions:
                given[each.manner].append(id)
        bulk = [id for id in team.instances if team.project.annotations[id].origin is Origin.BULK]
        counted = {
            tr("Blind"): given[Manner.BLIND],
            tr("Assisted by a prediction"): given[Manner.ASSISTED],
            tr("Open", "manner"): given[Manner.OPEN],
            tr("Accepted in bulk"): bulk,
            tr("Imported votes"): given[Manner.IMPORTED],
        }
        rows = [[Entry(title), count_entry(ids)] for title, ids in counted.items()]
        note = tr(
            "Each annotator's latest label for an instance counts once. Adjudications do not."
        )
        return Table(tr("How labels were made"), [tr("Manner"), tr("Labels")], rows, [note])
