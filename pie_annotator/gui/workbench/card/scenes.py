"""Gathers what the card shows of an instance, and keeps it still while new models come."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from pie_annotator.domain import Instance, Prediction
from pie_annotator.errors import PieError
from pie_annotator.gui.sentence.view import Scene
from pie_annotator.gui.widgets import forms
from pie_annotator.gui.widgets.messages import replacing
from pie_annotator.gui.workbench import guidance
from pie_annotator.gui.workbench.card.instance_card import InstanceCard
from pie_annotator.i18n import tr
from pie_annotator.workflows.attention.effects import Effects
from pie_annotator.workflows.attention.study_files import (
    heat_of,
    sentence_file,
    sentence_name,
    write_files,
)
from pie_annotator.workflows.background.background_work import BackgroundWork
from pie_annotator.workflows.labelling.answering import Answering
from pie_annotator.workflows.lexicon.meanings import gloss_of
from pie_annotator.workflows.lists.blindness import Perspective
from pie_annotator.workflows.lists.worklist import Worklist
from pie_annotator.workflows.project.project import Project
from pie_annotator.workflows.scoring.crosscheck import is_crosschecked

_MEASURED_AHEAD = 2


class _Measurement(NamedTuple):
    effects: Effects | None = None
    words: str = ""
    waits: bool = False


class Scenes:
    def __init__(
        self,
        card: InstanceCard,
        worklist: Worklist,
        answering: Answering,
        background: BackgroundWork,
        actions: Mapping[str, QAction],
    ) -> None:
        self._card, self._worklist, self._answering = card, worklist, answering
        self._background, self._actions = background, actions
        self.shown: Scene | None = None
        self.hide_context = False
        # Effects that are to be shown have not come yet.
        self.is_measuring = False

    @property
    def _shows_all_effects(self) -> bool:
        return self._actions["effects"].isChecked() and not self._card.sentence.compact

    @property
    def _marks_pulls(self) -> bool:
        return self._actions["pulls"].isChecked() and not self._card.sentence.compact

    @property
    def waits(self) -> bool:
        """Whether a prediction, its effects or the parse that its MAT needs may still come."""
        if not (scene := self.shown) or scene.blind:
            return False
        has_parser = bool(self._worklist.perspective.project.language.pipeline)
        lacks_parse = bool(has_parser and scene.mat and not scene.mat.parsed)
        return self.is_measuring or lacks_parse or not scene.prediction

    def switched(self) -> None:
        """Follow a switch of the effects, and try again what has failed."""
        analyst = self._background.analyst
        analyst.forget_failures()
        if not (self._actions["effects"].isChecked() or self._actions["pulls"].isChecked()):
            analyst.rest()

    def needed_context(self, instance: Instance) -> bool:
        perspective = self._worklist.perspective
        return perspective.annotator in perspective.project.annotations[instance.id].needed_context

    def show(self, instance: Instance, *, several: bool) -> None:
        perspective, background, earlier = self._worklist.perspective, self._background, self.shown
        # The cross-check's models are gone, so only the one in use can be measured.
        swapped = self._shows_all_effects and perspective.cross_checked
        perspective = replace(perspective, cross_checked=False) if swapped else perspective
        latest = prediction = perspective.prediction(instance)
        held = earlier.prediction if earlier and earlier.instance == instance else None
        # Keep the shown prediction, so that a new model never changes what is on screen.
        if held and latest and is_crosschecked(held) == is_crosschecked(latest):
            prediction = held
        measured = self._measure(perspective, instance, prediction)
        if not measured and self._shows_all_effects:
            prediction = latest
            waiting = _Measurement(words=tr("Waiting for the new model's prediction…"), waits=True)
            measured = self._measure(perspective, instance, latest) or waiting
        effects, verdict, self.is_measuring = measured or _Measurement()
        suggestion = earlier.suggestion if earlier and prediction and prediction is held else None
        if prediction and not suggestion:
            suggestion = background.suggesting.suggest(instance, prediction.label)
        needed = self.needed_context(instance)
        has_room = self._marks_pulls and not perspective.cross_checked
        self.shown = scene = Scene(
            instance,
            prediction,
            mat=perspective.evidence.mat(instance, prediction) if prediction else None,
            context=needed or not self.hide_context,
            blind=perspective.hides(instance),
            effects=effects if self._shows_all_effects else None,
            suggestion=suggestion,
            cues=self._answering.cues_in(instance),
            pulls=effects.pulls if effects else {} if has_room else None,
        )
        self._answering.show(instance)
        self._card.show_scene(scene, perspective, needed_context=needed, several=several)
        project, picked = perspective.project, self._worklist.selection.picked
        why_listed = picked.remarks.get(instance.id, "") if picked else ""
        warnings = filter(None, [why_listed, guidance.warning(project, instance)])
        self._card.show_remarks(gloss_of(project, instance.idiom), " ".join(warnings))
        remark = guidance.remark(perspective, instance, prediction)
        if self._shows_all_effects and prediction and not effects:
            remark = verdict
        self._card.evidence.show_scene(
            scene,
            guidance.why_no_prediction(background, project, instance),
            remark or (tr("This is the model in use.") if swapped else ""),
            verdict,
            background.kind_behind(prediction),
        )

    def _measure(
        self, perspective: Perspective, instance: Instance, prediction: Prediction | None
    ) -> _Measurement | None:
        """Return the measurement so far, or None if the prediction's model is no longer loaded."""
        if not (self._shows_all_effects or self._marks_pulls) or perspective.cross_checked:
            return _Measurement()
        background = self._background
        # A pause stops the marks too, which nobody has asked for.
        if (
            background.predicting.problem
            and not self._shows_all_effects
            and not (self.shown and self.shown.instance == instance and self.shown.pulls)
        ):
            return _Measurement()
        if not background.kind_behind(prediction).evidence:
            return _Measurement(words=tr("No word can move this model's decision."))
        ahead = self._worklist.upcoming(_MEASURED_AHEAD)[1:]
        pairs = [(instance, prediction), *((e, perspective.prediction(e)) for e in ahead)]
        job = background.analyst.effects(
            [(e, said) for e, said in pairs if said], background.active.model
        )
        if not prediction:
            return _Measurement()
        if not job:
            return None
        if not job.done:
            return _Measurement(words=f"{tr('Masking words')}…", waits=True)
        if job.result:
            return _Measurement(job.result, job.result.verdict())
        return _Measurement(words=tr("{problem} Press W twice to try again.", problem=job.problem))

    def save_picture(
        self, parent: QWidget, project: Project, scene: Scene, say: Callable[[str], None]
    ) -> None:
        if not scene.prediction:
            raise PieError(tr("There is no prediction on screen, so there is nothing to colour."))
        kind = self._background.kind_behind(scene.prediction)
        heat = heat_of(scene.instance, scene.prediction, kind, scene.effects)
        proposal = project.path.with_name(f"{sentence_name(scene.instance)}.pdf")
        if not (
            path := forms.ask_new_file(parent, tr("Save as .pdf, .svg, .png or .html"), proposal)
        ):
            return

        def write() -> None:
            write_files({path: sentence_file(heat, path)})
            say(tr("Saved {file}.", file=path.name))

        replacing(parent, [path], write)
