"""A form's fields for a model's settings, and for the corpora that it learns from."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QSpinBox, QWidget

from pie_annotator.errors import PieError
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.basic import button, row, tooltip
from pie_annotator.gui.widgets.tick_list import TickList
from pie_annotator.i18n import number, tr
from pie_annotator.workflows.downloads import pretrained
from pie_annotator.workflows.models.training_set import SETTINGS
from pie_annotator.workflows.project.project import Project

_MOST_ROWS = 4


class SettingField(QWidget):
    # The text in the field has changed.
    changed = Signal()

    def __init__(self, name: str, project: Project) -> None:
        super().__init__()
        self.setting = setting = SETTINGS[name]
        self.input: QCheckBox | QSpinBox | QLineEdit = QLineEdit()
        pickers = []
        if setting.type is bool:
            self.input = QCheckBox(tr("Keep the one that is best on a tenth of the labels"))
        elif setting.type is int and setting.limits:
            self.input = QSpinBox(minimum=int(setting.limits[0]), maximum=int(setting.limits[1]))
        elif setting.type is str:
            self.input.textChanged.connect(self.changed)
            if usual := pretrained.usual_name(name, project.settings.language):
                self.input.setPlaceholderText(tr("{name}, fetched on first use", name=usual))
            pickers.append(button(tr("Choose…"), lambda: self._pick(name, project.path.parent)))
        self.input.setAccessibleName(setting.title)
        self.setToolTip(tooltip(setting.help))
        self.setLayout(row(self.input, *pickers, grow=self.input))
        self.setFocusProxy(self.input)

    @property
    def value(self) -> Any:
        if isinstance(self.input, QCheckBox):
            return self.input.isChecked()
        if isinstance(self.input, QSpinBox):
            return self.input.value()
        text = self.input.text().strip()
        try:
            return float(text.replace(",", ".")) if self.setting.type is float else text
        except ValueError:
            raise PieError(
                tr(
                    "“{setting}” must be a number, such as 0.01 or 2e-5, and not “{text}”.",
                    setting=self.setting.title,
                    text=text,
                )
            ) from None

    def present(self, value: Any) -> None:
        if isinstance(self.input, QCheckBox):
            self.input.setChecked(value)
        elif isinstance(self.input, QSpinBox):
            self.input.setValue(value)
        else:
            self.input.setText(number(value, "") if isinstance(value, float) else str(value))

    def _pick(self, name: str, folder: Path) -> None:
        if name == "vectors":
            kinds = tr("fastText vectors (*.bin *.vec *.gz)")
            path = forms.ask_file(self, tr("Word vectors"), folder, kinds)
        else:
            path = forms.ask_folder(self, tr("An encoder's folder"), folder)
        if path:
            self.present(path)


class CorpusList(TickList):
    def __init__(self, title: str, project: Project) -> None:
        super().__init__(title, [tr("Corpus")])
        self._corpora = project.corpora
        self.setHeaderHidden(True)
        self.present(())
        rows = min(max(len(self._corpora), 1), _MOST_ROWS)
        self.setFixedHeight(rows * max(self.sizeHintForRow(0), 0) + 8)

    def present(self, ticked: Iterable[str]) -> None:
        ticked = set(ticked)
        with self.refilling():
            for corpus in self._corpora:
                self.add_row([corpus], ticked=corpus in ticked, figures=0)

    @property
    def ticked(self) -> Sequence[str]:
        rows = map(self.invisibleRootItem().child, range(len(self._corpora)))
        return [
            corpus
            for corpus, item in zip(self._corpora, rows, strict=True)
            if item and item.checkState(0) is Qt.CheckState.Checked
        ]
