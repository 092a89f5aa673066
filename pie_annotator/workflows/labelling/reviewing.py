"""A cross-check from start to end, and what it finds, for the command line."""

from dataclasses import dataclass

from pie_annotator.domain import LABELS, Progress
from pie_annotator.i18n import count, figure
from pie_annotator.workflows.labelling.counts import Tally, tallies
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.evidence import Evidence
from pie_annotator.workflows.lists.near_duplicates import all_near_duplicates, save_near_duplicates
from pie_annotator.workflows.lists.selection import Selection, select
from pie_annotator.workflows.models.predicting import Predicting
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.crosscheck import CrosscheckJob, crosscheck
from pie_annotator.workflows.scoring.sampling import SELECTED_SAMPLE

# This maps each JSON key to its queue and its wording.
_FINDINGS = {
    "suspects": ("suspect", "Not yet confirmed, the most doubtful first"),
    "misclassified": ("misclassified", "Of these, the model disagrees with"),
    "inconsistent": ("inconsistent", "The same sentence, or nearly, with another label"),
    "overlapping": ("overlapping", "The same sentence, or nearly, in train and in dev or test"),
}


@dataclass(frozen=True)
class Review:
    findings: dict[str, int]
    whole: Tally

    def as_json(self) -> dict[str, object]:
        confusion = self.whole.confusion
        return {
            **self.findings,
            "checked": confusion.total(),
            "literal_f1": self.whole.scores.literal_f1,
            "confusion": {
                gold: {said: confusion[gold, said] for said in LABELS} for gold in LABELS
            },
            "selected_sample": self.whole.scores_are_selected,
        }

    def summary(self) -> list[str]:
        labels = count(self.whole.confusion.total(), "label", "labels")
        return [
            f"Checked {labels} with models that never saw "
            f"them. Their literal F1 is {figure(self.whole.scores.literal_f1)}.",
            *([SELECTED_SAMPLE] if self.whole.scores_are_selected else []),
            *(
                f"{words}: {self.findings[key]:,} (list --queue {queue})"
                for key, (queue, words) in _FINDINGS.items()
            ),
        ]


def review_project(
    project: Project, seed: int | None, predicting: Predicting, progress: Progress
) -> Review:
    job, evidence = CrosscheckJob.of(project, seed), Evidence(project)
    save_near_duplicates(evidence.db, progress)
    evidence.add_crosscheck(
        crosscheck(job, all_near_duplicates(project, evidence), predicting, progress)
    )
    perspective = Perspective(project, evidence, annotator="")
    findings = {
        key: len(select(perspective, Selection(queue))) for key, (queue, _) in _FINDINGS.items()
    }
    return Review(findings, tallies(perspective)[0])
