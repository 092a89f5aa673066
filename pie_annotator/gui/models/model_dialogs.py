"""Asks what to train, which experiments to run, and where a model's encoder or vectors are."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from pie_annotator.domain import ModelCard
from pie_annotator.errors import PieError
from pie_annotator.gui.models.setting_fields import CorpusList, SettingField
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Paragraph, button, row
from pie_annotator.gui.widgets.forms import Caption, Form
from pie_annotator.i18n import tr
from pie_annotator.workflows.downloads.pretrained import SUPPLIED
from pie_annotator.workflows.models.training_set import (
    KINDS,
    QUICK,
    SETTINGS,
    TrainingJob,
    TrainingOptions,
)
from pie_annotator.workflows.papers.deviations import CHOSEN
from pie_annotator.workflows.papers.experiments import Choices, Experiment, usual_corpora
from pie_annotator.workflows.papers.presets import PAPERS
from pie_annotator.workflows.project.project import Project

_WIDTH = 640


class TrainDialog(Form):
    def __init__(
        self,
        parent: QWidget,
        project: Project,
        proposal: TrainingOptions,
        start: Callable[[TrainingJob, bool], None],
    ) -> None:
        """`start` gets the job, and whether the model is to stay in use as it is."""
        super().__init__(parent, tr("Train a model"), tr("Train"))
        self.setMinimumWidth(_WIDTH)
        self._project, self._proposal, self._start = project, proposal, start
        self.kind, self._about = Choice((name, name) for name in KINDS), Caption()
        self.settings = {name: SettingField(name, project) for name in SETTINGS}
        self.more = button(tr("Show epochs, rates and other settings"), self._show_details)
        # Details that differ from the usual ones are never out of sight.
        usual = KINDS[proposal.kind].defaults
        self._detailed = any(proposal.settings[key] != usual[key] for key in _details(usual))
        self.corpora = CorpusList(tr("Learn from"), project)
        self.corpora.present(proposal.corpora or project.corpora)
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.seed.setValue(min(proposal.seed, self.seed.maximum()))
        self.starter = QCheckBox(tr("Begin from it while there are under 1,000 labels"))
        self.starter.setChecked(project.settings.use_starter)
        self.examples = QCheckBox(tr("Learn from them until an idiom has labels of its own"))
        self.examples.setChecked(project.settings.use_examples)
        self.follows = QCheckBox(tr("Retrain it as the labels change"))
        self.follows.setChecked(True)
        self.fields.addRow(tr("Kind"), self.kind)
        self.fields.addRow("", self._about)
        for field in self.settings.values():
            self.fields.addRow(field.setting.title, field)
        self.fields.addRow("", self.more)
        self.fields.addRow(tr("Learn from"), self.corpora)
        self.fields.setRowVisible(self.corpora, len(project.corpora) > 1)
        self.fields.addRow(tr("Random seed"), self.seed)
        self.fields.addRow(tr("Starter model"), self.starter)
        self.fields.addRow(tr("Model-written examples"), self.examples)
        self.fields.addRow(tr("Afterwards"), self.follows)
        self.kind.choose(proposal.kind)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()
        self.kind.setFocus()

    def _show_kind(self) -> None:
        name, proposal = self.kind.value, self._proposal
        values = proposal.settings if name == proposal.kind else KINDS[name].defaults
        self._about.setText(KINDS[name].description)
        for key, value in values.items():
            self.settings[key].present(value)
        self._show_rows()

    def _show_details(self) -> None:
        self._detailed = True
        self._show_rows()
        self.settings[_details(KINDS[self.kind.value].defaults)[0]].setFocus()

    def _show_rows(self) -> None:
        name = self.kind.value
        own = KINDS[name].defaults
        hidden = [] if self._detailed else _details(own)
        for key, field in self.settings.items():
            self.fields.setRowVisible(field, key in own and key not in hidden)
        self.fields.setRowVisible(self.more, bool(hidden))
        self.fields.setRowVisible(self.starter, KINDS[name].own)
        self.fields.setRowVisible(self.examples, KINDS[name].own)
        self.fields.setRowVisible(self.follows, KINDS[name].own)
        self.shrink()

    def submit(self) -> bool:
        name, corpora = self.kind.value, self.corpora.ticked
        if self._project.corpora and not corpora:
            raise PieError(tr("No corpus is ticked. Tick at least one to learn from."))
        settings = {key: self.settings[key].value for key in KINDS[name].defaults}
        options = TrainingOptions(
            name,
            self.seed.value(),
            self.starter.isChecked(),
            settings,
            use_examples=self.examples.isChecked(),
        )
        if corpora != self._project.corpora:
            options = replace(options, corpora=tuple(corpora))
        chosen = not (KINDS[name].own and self.follows.isChecked())

        def start(job: TrainingJob) -> None:
            job.check()
            self._start(job, chosen)

        return self.submit_as_job(partial(TrainingJob.of, self._project, options), start)


def _details(settings: Iterable[str]) -> list[str]:
    """Return the settings that few users change, which are all but the encoder and the vectors."""
    return [name for name in settings if name not in SUPPLIED]


class ExperimentDialog(Form):
    def __init__(
        self, parent: QWidget, project: Project, paper: str, start: Callable[[Experiment], None]
    ) -> None:
        super().__init__(parent, tr("Run a paper's experiments"), tr("Run", "verb"))
        self.setMinimumWidth(_WIDTH)
        self._project, self._start = project, start
        self.paper = Choice((each.title, name) for name, each in PAPERS.items())
        self._about = Caption()
        self.corpora = CorpusList(tr("Corpus"), project)
        self.extra = CorpusList(tr("Extra data"), project)
        self.kinds = {name: QCheckBox(name) for name in KINDS}
        self.settings = {n: SettingField(n, project) for n in CHOSEN}
        self.fields.addRow(tr("Paper"), self.paper)
        self.fields.addRow("", self._about)
        self.fields.addRow(tr("Corpus"), self.corpora)
        self.fields.addRow(tr("Extra data"), self.extra)
        self.fields.addRow(tr("Models"), row(*self.kinds.values(), STRETCH))
        for field in self.settings.values():
            self.fields.addRow(field.setting.title, field)
        for box in self.kinds.values():
            box.toggled.connect(self._show_settings)
        self.paper.choose(paper)
        self.paper.currentIndexChanged.connect(self._show_paper)
        self._show_paper()
        self.paper.setFocus()

    def _show_paper(self) -> None:
        paper = PAPERS[self.paper.value]
        self._about.setText(" ".join([paper.about, tr("The project stays as it is.")]))
        for field, ticked in zip(
            (self.corpora, self.extra), usual_corpora(self._project, paper), strict=True
        ):
            field.present(ticked)
        self.fields.setRowVisible(self.extra, bool(paper.extra_data))
        for name, box in self.kinds.items():
            box.setChecked(name in paper.kinds)
            box.setVisible(name in paper.kinds)
        for key, value in self._defaults().items():
            self.settings[key].present(value)
        self._show_settings()

    @property
    def _ticked(self) -> list[str]:
        return [name for name, box in self.kinds.items() if box.isChecked()]

    def _defaults(self) -> dict[str, object]:
        """Of the ticked kinds that are the paper's own."""
        own = (KINDS[name].defaults for name in self._ticked if name != QUICK)
        return {key: value for each in own for key, value in each.items() if key in self.settings}

    def _show_settings(self) -> None:
        for key, field in self.settings.items():
            self.fields.setRowVisible(field, key in self._defaults())
        self.shrink()

    def submit(self) -> bool:
        if not self.corpora.ticked:
            corpus = PAPERS[self.paper.value].corpus
            raise PieError(
                tr("No corpus is ticked. Import {corpus}, or tick another corpus.", corpus=corpus)
            )
        if not self._ticked:
            raise PieError(tr("No model is ticked. Tick at least one."))
        settings = {key: self.settings[key].value for key in self._defaults()}
        choices = Choices(self.corpora.ticked, self.extra.ticked, self._ticked, settings)
        prepare = partial(Experiment.of, self._project.snapshot(), self.paper.value, choices)
        return self.submit_as_job(prepare, self._start)


class SupplyDialog(Form):
    def __init__(
        self,
        parent: QWidget,
        project: Project,
        card: ModelCard,
        setting: str,
        found: Callable[[str], None],
    ) -> None:
        super().__init__(parent, SETTINGS[setting].title, tr("Use"))
        self._found, self.place = found, SettingField(setting, project)
        self.place.present(name := card.settings[setting])
        lacking = {
            "encoder": tr(
                "This model was trained with the encoder “{name}”, which this computer does not "
                "know of. Choose a copy. A Hugging Face name is downloaded.",
                name=name,
            ),
            "vectors": tr(
                "This model was trained with the vectors “{name}”, which this computer does not "
                "know of. Choose a copy.",
                name=name,
            ),
        }
        self.fields.addRow(Paragraph(lacking[setting]))
        self.fields.addRow(self.place.setting.title, self.place)

    def submit(self) -> bool:
        if not self.place.value:
            raise PieError(tr("The field is empty. Choose where the copy is."))
        self._found(self.place.value)
        return True
