"""Asks which kind of model to train, with which settings and on which corpora."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.models.setting_fields import CorpusList, SettingField
from pie_annotator.gui.widgets.basic import Choice, button
from pie_annotator.gui.widgets.forms import Caption, Form
from pie_annotator.i18n import tr
from pie_annotator.workflows.downloads.pretrained import LARGER_ENCODERS, SUPPLIED
from pie_annotator.workflows.models.training_set import (
    KINDS,
    SETTINGS,
    TrainingJob,
    TrainingOptions,
)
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
        self._larger_name = LARGER_ENCODERS.get(project.settings.language, "")
        self.larger = QCheckBox(tr("Better with many labels, but 2.2 GB and 3 times as slow"))
        self.larger.clicked.connect(self._choose_encoder)
        self.settings["encoder"].changed.connect(self._show_encoder)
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
        self.fields.addRow(tr("Larger encoder"), self.larger)
        for field in self.settings.values():
            self.fields.addRow(field.setting.title, field)
        self.fields.addRow("", self.more)
        self.fields.addRow(tr("Learn from"), self.corpora)
        self.fields.setRowVisible(self.corpora, len(project.corpora) > 1)
        self.fields.addRow(tr("Random seed"), self.seed)
        self.fields.addRow(tr("Starter model"), self.starter)
        self.fields.addRow(tr("Model-written examples"), self.examples)
        self.fields.addRow(tr("Afterwards"), self.follows)
        self._shows_own_kind = False
        self.kind.choose(proposal.kind)
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()
        self.kind.setFocus()

    def _show_kind(self) -> None:
        name, proposal = self.kind.value, self._proposal
        values = proposal.settings if name == proposal.kind else KINDS[name].defaults
        # The program's own kinds read the same encoders, so the choice stays between them.
        if KINDS[name].own and self._shows_own_kind:
            values = {**values, "encoder": self.settings["encoder"].value}
        self._shows_own_kind = KINDS[name].own
        self._about.setText(KINDS[name].description)
        for key, value in values.items():
            self.settings[key].present(value)
        self._show_rows()

    def _choose_encoder(self, larger: bool) -> None:
        self.settings["encoder"].present(self._larger_name if larger else "")

    def _show_encoder(self) -> None:
        self.larger.setChecked(self.settings["encoder"].value == self._larger_name)

    def _show_details(self) -> None:
        self._detailed = True
        self._show_rows()
        self.settings[_details(KINDS[self.kind.value].defaults)[0]].setFocus()

    def _show_rows(self) -> None:
        kind = KINDS[self.kind.value]
        hidden = [] if self._detailed else _details(kind.defaults)
        for key, field in self.settings.items():
            self.fields.setRowVisible(field, key in kind.defaults and key not in hidden)
        self.fields.setRowVisible(self.larger, kind.own and bool(self._larger_name))
        self.fields.setRowVisible(self.more, bool(hidden))
        for box in (self.starter, self.examples, self.follows):
            self.fields.setRowVisible(box, kind.own)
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
