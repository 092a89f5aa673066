"""What a project holds, as plain data for any thread: this one's, or a received file's."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from pie_annotator.domain import (
    Event,
    EventKind,
    Instance,
    Progress,
    Source,
    SourceRow,
    no_progress,
)
from pie_annotator.errors import PieError
from pie_annotator.i18n import tr
from pie_annotator.store.index.records import with_row
from pie_annotator.store.project_file import ProjectFile
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.project.settings import Settings
from pie_annotator.workflows.project.validation import (
    check_cells,
    check_events,
    check_rows,
    check_sources,
    read_settings,
    source_document,
)
from pie_annotator.workflows.team.same_instances import Shapes, known_ids


@dataclass(frozen=True)
class ProjectData:
    path: Path
    settings: Settings
    sources: dict[str, Source]
    # The instances are as first imported or found.
    instances: dict[str, Instance]
    rows: dict[str, list[SourceRow]]
    events: dict[str, Event]
    # These are the source files' bytes, by source id. The open project's own stay in its file.
    data: dict[str, bytes] = field(default_factory=dict)

    @classmethod
    def of(cls, project: Project) -> Self:
        events = {event.id: event for event in project.all_events()}
        parts = dict(project.sources), dict(project.originals), dict(project.rows)
        return cls(project.path, project.settings, *parts, events)

    @classmethod
    def read(cls, path: Path, known: Mapping[str, Instance]) -> Self:
        """Read and validate a copy of a project file."""
        with closing(ProjectFile.copy_of(path)) as file:
            settings, sources = read_settings(file), {each.id: each for each in file.sources()}
            instances, source_rows, events = (
                file.instances(known),
                file.source_rows(),
                file.events(),
            )
            data = {id: file.source_data(id) for id, each in sources.items() if each.is_file}
        check_sources(path, sources)
        check_rows(path, source_rows, by_id := {each.id: each for each in instances}, sources)
        check_events(path, events, by_id)
        texts = {
            id: source_document(path, sources[id], content).text for id, content in data.items()
        }
        check_cells(path, texts, source_rows)
        rows: dict[str, list[SourceRow]] = {}
        for row in source_rows:
            rows[row.instance_id] = with_row(rows.get(row.instance_id, ()), row, sources)
        by_id = {each.id: each for each in instances}
        return cls(path, settings, sources, by_id, rows, {e.id: e for e in events}, data)

    def under_ids_of(self, ours: "ProjectData") -> Self:
        """Give each instance that `ours` has under another id that id, so that it stays one."""
        if not (new := self._shapes_not_in(ours)):
            return self
        ids = known_ids(new, ours._shapes_not_in(self))

        def moved_row(row: SourceRow) -> SourceRow:
            found = row.finding
            found = found and replace(found, beside=ids.get(found.beside, found.beside))
            return row._replace(
                instance_id=ids.get(row.instance_id, row.instance_id), finding=found
            )

        def moved_event(event: Event) -> Event:
            if not (id := ids.get(event.instance_id)):
                return event
            value = dict(event.value)
            if event.kind is EventKind.MEND:
                # An edit names its tokens only if they differ from the instance's original ones.
                tokens = tuple(value.pop("tokens", self.instances[event.instance_id].tokens))
                if tokens != ours.instances[id].tokens:
                    value["tokens"] = list(tokens)
            return event._replace(instance_id=id, value=value)

        instances = (
            ours.instances[ids[id]] if id in ids else e for id, e in self.instances.items()
        )
        return replace(
            self,
            instances={each.id: each for each in instances},
            rows={ids.get(id, id): list(map(moved_row, rows)) for id, rows in self.rows.items()},
            events={id: moved_event(event) for id, event in self.events.items()},
        )

    def _shapes_not_in(self, other: "ProjectData") -> list[Shapes]:
        events: dict[str, list[Event]] = {e: [] for e in self.instances if e not in other.instances}
        for event in self.events.values() if events else ():
            if event.instance_id in events:
                events[event.instance_id].append(event)
        return [Shapes.of(self.instances[id], self.rows[id], own) for id, own in events.items()]


def read_received(
    paths: Sequence[Path], into: ProjectData, progress: Progress = no_progress
) -> list[ProjectData]:
    """Read each file once, in an order that does not depend on the one given."""
    distinct = {path.resolve(): path for path in paths}
    received = []
    for done, place in enumerate(sorted(distinct)):
        progress(tr("Reading the files"), done, len(distinct))
        if place.exists() and place.samefile(into.path):
            raise PieError(
                tr("{file}: that is the project itself. Choose another file.", file=distinct[place])
            )
        received.append(ProjectData.read(distinct[place], into.instances))
    return received
