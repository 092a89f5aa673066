"""Asks which experiments to run, and where a model's encoder or vectors are."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from pie_annotator.domain import ModelCard
from pie_annotator.errors import PieError
from pie_annotator.gui.models.setting_fields import CorpusList, SettingField
from pie_annotator.gui.widgets.basic import STRETCH, Choice, Paragraph, row
from pie_annotator.gui.widgets.forms import Caption, Form
from pie_annotator.i18n import tr
from pie_annotator.workflows.models.training_set import (
    KINDS,
    QUICK,
    SETTINGS,
)
from pie_annotator.workflows.papers.deviations import CHOSEN
from pie_annotator.workflows.papers.experiments import Choices, Experiment, usual_corpora
from pie_annotator.workflows.papers.presets import PAPERS
from pie_annotator.workflows.project.project import Project

_WIDTH = 640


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
