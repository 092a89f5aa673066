"""The annotator's preferences, and the open project's settings."""

from collections.abc import Callable
from dataclasses import asdict, replace
from pathlib import Path

from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLineEdit, QSpinBox, QWidget

from pie_annotator.domain import name_key
from pie_annotator.errors import PieError
from pie_annotator.gui import forms
from pie_annotator.gui.widgets import Choice, Line, Paragraph, button, row
from pie_annotator.workflows.annotating import checked_person
from pie_annotator.workflows.languages import LANGUAGE_NAMES, language_settings
from pie_annotator.workflows.models import has_starter
from pie_annotator.workflows.preferences import DEVICES, Preferences, folder_field
from pie_annotator.workflows.project import Project
from pie_annotator.workflows.settings import Settings
from pie_annotator.workflows.supplies import usual_name

_DEVICE_TITLES = ("The best one present", "Processor (CPU)", "NVIDIA GPU (CUDA)", "Apple GPU (MPS)")


class SettingsDialog(forms.Form):
    def __init__(
        self,
        parent: QWidget,
        preferences: Preferences,
        project: Project | None,
        apply: Callable[[Preferences], None],
    ) -> None:
        super().__init__(parent, "Settings", "Save")
        self._project, self._apply = project, apply
        self.name = QLineEdit(preferences.name)
        self.hide_context = QCheckBox(
            "Hide it until C is pressed, which records that it was needed"
        )
        self.hide_context.setChecked(preferences.hide_context)
        self.device = Choice(zip(_DEVICE_TITLES, DEVICES, strict=True))
        self.device.choose(preferences.device)
        language = (project.settings if project else Settings()).profile
        self._preferences = preferences
        self._folders = {
            name: QLineEdit(getattr(preferences, name))
            for name in (folder_field(part, language.code) for part in ("encoder", "parser"))
        }
        self.encoder, self.parser = self._folders.values()
        self.fields.addRow(Line("For you, in every project", bold=True))
        self.fields.addRow("Your name", self.name)
        self.renaming = Paragraph(
            f"Another name is another person: labels by {preferences.name} stay theirs, and "
            "changing one under the new name puts the two in conflict."
        )
        self.fields.addRow(self.renaming)
        self.fields.setRowVisible(self.renaming, False)
        self.name.textChanged.connect(
            lambda text: self.fields.setRowVisible(
                self.renaming, name_key(text) != name_key(preferences.name)
            )
        )
        self.fields.addRow("Context", self.hide_context)
        encoder = usual_name("encoder", language.code)
        self.fields.addRow("Device", self.device)
        self.fields.addRow("Encoder folder", self._folder_row(self.encoder, encoder))
        self.fields.addRow("Parser folder", self._folder_row(self.parser, language.pipeline.name))
        if project and project.settings.assignment:
            self.assignee = QLineEdit(project.settings.assignment.annotator)
            self.fields.addRow(Line("For this file, which was handed out", bold=True))
            self.fields.addRow("Save my labels as", self.assignee)
        elif project:
            self._add_project_fields(project)

    def _add_project_fields(self, project: Project) -> None:
        settings = project.settings
        self.retrain_after = QSpinBox(maximum=100_000, prefix="after ", suffix=" label changes")
        self.retrain_after.setSpecialValueText("only on request")
        self.retrain_after.setValue(settings.retrain_after)
        self.use_starter = QCheckBox("Begin from it while there are under 1,000 labels")
        self.use_starter.setChecked(settings.use_starter)
        self.seed = QSpinBox(maximum=2**31 - 1)
        self.seed.setValue(settings.seed)
        self.required = QSpinBox(minimum=1, maximum=20, suffix=" before a label counts")
        self.required.setValue(settings.required_judgements)
        self.blind_share = QSpinBox(maximum=100, suffix=" % of the unlabelled instances, at random")
        self.blind_share.setValue(round(100 * settings.blind_share))
        self.fields.addRow(Line("For this project", bold=True))
        self.language = Choice((name, code) for code, name in LANGUAGE_NAMES.items())
        self.language.choose(settings.language)
        self.fields.addRow("Language", self.language)
        self.fields.addRow("Retrain", self.retrain_after)
        self.fields.addRow("Starter model", self.use_starter)
        self.fields.setRowVisible(self.use_starter, has_starter(project))
        self.fields.addRow("Show blind", self.blind_share)
        self.fields.addRow("Random seed", self.seed)
        self.fields.addRow("Annotators needed", self.required)

    def _folder_row(self, field: QLineEdit, what: str) -> QBoxLayout:
        def ask() -> None:
            if folder := forms.ask_folder(self, f"A copy of {what}", Path.home()):
                field.setText(str(folder))

        field.setPlaceholderText(f"None: download {what}")
        return row(field, button("Choose…", ask))

    def submit(self) -> bool:
        if not self.name.text().strip():
            raise PieError("Your name is empty. Give a name or initials.")
        for field in (self.encoder, self.parser):
            if (folder := field.text().strip()) and not Path(folder).is_dir():
                raise PieError(
                    f"{folder}: there is no such folder. Choose one, or empty the field."
                )
        if self._project and (assignment := self._project.settings.assignment):
            renamed = replace(assignment, annotator=checked_person(self.assignee.text()))
            if renamed != assignment:
                self._project.change_settings(assignment=asdict(renamed))
        elif self._project:
            chosen = {
                "retrain_after": self.retrain_after.value(),
                "use_starter": self.use_starter.isChecked(),
                "blind_share": self.blind_share.value() / 100,
                "seed": self.seed.value(),
                "required_judgements": self.required.value(),
                **language_settings(self._project, self.language.value),
            }
            if not chosen.items() <= vars(self._project.settings).items():
                self._project.change_settings(**chosen)
        self._apply(
            replace(
                self._preferences,
                annotator=self.name.text().strip(),
                hide_context=self.hide_context.isChecked(),
                device=self.device.value,
                **{name: each.text().strip() for name, each in self._folders.items()},
            )
        )
        return True
