"""What a paper's experiments gave, beside what it reports."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from statistics import fmean

import msgspec

from pie_annotator.formats.tables import write_table
from pie_annotator.i18n import duration, number, term, tr
from pie_annotator.learning.saved_texts import Remark, sentence
from pie_annotator.store.files import write_files
from pie_annotator.workflows.papers.deviations import DEVIATIONS
from pie_annotator.workflows.papers.presets import PAPERS
from pie_annotator.workflows.project.project import Project

_NO_FIGURE = "–"


@dataclass(frozen=True)
class Result:
    """One system's figures on one set."""

    system: str
    split: str
    # The keys of both are measures. Ours has a figure for each run.
    ours: Mapping[str, Sequence[float | None]]
    published: Mapping[str, float | None]
    # This is the mean time of training alone.
    seconds: float
    device: str

    def mean(self, measure: str) -> float | None:
        defined = [each for each in self.ours[measure] if each is not None]
        return fmean(defined) if defined else None


@dataclass(frozen=True)
class PaperResults:
    paper: str
    rows: Sequence[Result]
    # These say how the runs differ from the paper. The key is the kind of model that they concern,
    # or "" for all.
    notes: Mapping[str, Sequence[Remark | str]]
    created: str
    # This hash is equal for results from the same labels and splits.
    data: str

    @property
    def deviations(self) -> list[str]:
        return [sentence(note, DEVIATIONS) for each in self.notes.values() for note in each]

    def beside(self, earlier: "PaperResults | None") -> "PaperResults":
        """Add the earlier figures of kinds that were not run again, if the data is the same."""
        if earlier is None or earlier.data != self.data:
            return self
        rows = [
            row
            for system in PAPERS[self.paper].systems
            for row in (self if system.kind in self.notes else earlier).rows
            if row.system == system.title
        ]
        return replace(self, rows=rows, notes={**earlier.notes, **self.notes})

    def as_json(self) -> dict[str, object]:
        rows = [asdict(e) | {"mean": {name: e.mean(name) for name in e.ours}} for e in self.rows]
        return {
            "paper": self.paper,
            "created": self.created,
            "rows": rows,
            "deviations": self.deviations,
        }

    def table(self) -> list[list[str]]:
        """Return a heading and the rows. A cell has our figure, and the paper's in brackets."""
        measures = PAPERS[self.paper].measures
        titles = {each.title: each.shown_title for each in PAPERS[self.paper].systems}

        def cell(row: Result, measure: str) -> str:
            ours, theirs = (
                _NO_FIGURE if each is None else number(each, ".3f")
                for each in (row.mean(measure), row.published[measure])
            )
            return f"{ours} ({theirs})"

        return [[tr("System"), tr("Set"), *measures.values(), tr("Training")]] + [
            [
                titles.get(row.system, row.system),
                term(row.split),
                *(cell(row, measure) for measure in measures),
                tr("{time} on {device}", time=duration(row.seconds), device=row.device),
            ]
            for row in self.rows
        ]

    def caption(self) -> str:
        return tr("Our figures, and in brackets those of {paper}.", paper=PAPERS[self.paper].title)

    def as_file(self, path: Path) -> bytes:
        table = self.table()
        notes = ["", self.caption(), tr("What differs from the paper:"), *self.deviations]
        rows = table + [[note] + [""] * (len(table[0]) - 1) for note in notes]
        return write_table(path, rows)

    def save(self, path: Path) -> None:
        write_files({path: self.as_file(path)})


def save_findings(project: Project, findings: PaperResults) -> None:
    with project.changing():
        findings = findings.beside(saved_findings(project, findings.paper))
        saved = {**project.settings.findings, findings.paper: asdict(findings)}
        project.file.save_settings({"findings": saved})


def saved_findings(project: Project, paper: str) -> PaperResults | None:
    try:
        return msgspec.convert(project.settings.findings.get(paper), PaperResults | None)
    except msgspec.ValidationError:
        # Running the experiments again replaces them.
        return None


def check_table_name(path: Path) -> None:
    """Raise if no table can have this name, so that it is known before hours of work."""
    write_table(path, [[""]])
