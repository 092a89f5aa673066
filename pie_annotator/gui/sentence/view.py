"""Paints an instance: attention as colour, components and MAT as shapes, the path as arcs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFontMetricsF,
    QHelpEvent,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QAbstractScrollArea, QToolTip

from pie_annotator.domain import Arc, Instance, Label, Mat, Prediction
from pie_annotator.gui.sentence.layout import MARGIN, Fonts, Layout, Stroke, Word, lay_out
from pie_annotator.gui.sentence.terms import MAT_HELP, PULL_HELP
from pie_annotator.gui.widgets.basic import tooltip
from pie_annotator.gui.widgets.theme import Colours, colours
from pie_annotator.i18n import term, tr
from pie_annotator.scheme import Category
from pie_annotator.workflows.attention.effects import Effects

_USUAL_SIZE = 1.8
# A long instance shrinks by these steps before it has to scroll.
_SHRINKING = (1.0, 0.87, 0.75)
_COMPACT_SIZE, _LEAST_HEIGHT = 1.1, 110
_ANY_HEIGHT = 2**24 - 1
_ZOOM_STEP = 1.12
_NOTCH = 120
_ZOOM_LEVELS = range(-4, 11)
_CENTRED = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class Scene:
    """Holds everything that the sentence view paints for one instance."""

    instance: Instance
    prediction: Prediction | None
    mat: Mat | None
    context: bool
    blind: bool = False
    # Masking effects, if present, are shown in place of the attention.
    effects: Effects | None = None
    # These are the category that the model suggests, and the indexes of the cue words.
    suggestion: Category | None = None
    cues: frozenset[int] = frozenset()
    # These words move the decision, each towards a label. It is None if none will be marked.
    pulls: Mapping[int, Label] | None = None

    @property
    def path(self) -> Sequence[Arc]:
        """The arcs from the idiom's verb to the MAT."""
        return self.mat.verb_relation.path if self.mat and self.mat.verb_relation else ()

    def weight(self, index: int) -> float | None:
        if self.prediction and index in self.instance.sentence:
            weights = self.effects.weights if self.effects else self.prediction.attention
            return weights[index - self.instance.sentence.start]
        return None


class SentenceView(QAbstractScrollArea):
    painted = Signal()
    # This carries the index of the word.
    double_clicked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.scene: Scene | None = None
        self.zoom = self._turned = 0
        # A compact view is a strip that shows the sentence alone, in small type.
        self.compact = False
        self.placed: Layout | None = None
        self._laid_out_for = QSize()
        self._fonts: dict[tuple[str, float], Fonts] = {}
        self.setMinimumHeight(_LEAST_HEIGHT)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Sentence"))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(24)

    def show_scene(self, scene: Scene | None) -> None:
        if scene != self.scene:
            earlier, self.scene = self.scene, scene
            self.setAccessibleDescription(_spoken(scene) if scene else "")
            if earlier and scene and _shape(earlier) == _shape(scene):
                self.viewport().update()
            else:
                self._lay_out()

    def word_at(self, point: QPointF) -> int | None:
        if not (self.scene and self.placed):
            return None
        point = point - QPointF(0, self._shift(self.placed))
        return next((i for i, word in self.placed.words.items() if word.box.contains(point)), None)

    def set_zoom(self, level: int) -> None:
        self.zoom = min(max(level, _ZOOM_LEVELS[0]), _ZOOM_LEVELS[-1])
        self._lay_out()

    def set_compact(self, compact: bool) -> None:
        self.compact = compact
        strip = round(3 * (1.15 * self._fonts_at(_COMPACT_SIZE).word.height + 4)) + MARGIN + 3
        self.setMinimumHeight(strip if compact else _LEAST_HEIGHT)
        self.setMaximumHeight(strip if compact else _ANY_HEIGHT)
        self._lay_out()

    def _lay_out(self) -> None:
        scene, room, bar = self.scene, self.viewport().height(), self.verticalScrollBar()
        if scene is None:
            self.viewport().update()
            return
        # Always leave room for the scroll bar, so that its appearing changes no line break.
        width = self.maximumViewportSize().width() - bar.sizeHint().width()
        self._laid_out_for = self.maximumViewportSize()
        placed = self.placed = self._fitted(scene, width, room)
        centre = scene.instance.components or scene.instance.sentence
        first, last = (placed.words[centre[end]].box for end in (0, -1))
        bar.setPageStep(room)
        bar.setRange(0, max(0, round(placed.height) - room))
        bar.setValue(round(min(first.top() - MARGIN, (first.top() + last.bottom() - room) / 2)))
        self.viewport().update()

    def _fitted(self, scene: Scene, width: float, room: float) -> Layout:
        """Lay the scene out as large as it fits. The arcs go before anything has to scroll."""
        if self.compact:
            fonts = self._fonts_at(_COMPACT_SIZE)
            return lay_out(scene.instance, (), fonts, width, context=False, captions=False)

        def at(share: float, path: Sequence[Arc]) -> Layout:
            fonts = self._fonts_at(_USUAL_SIZE * _ZOOM_STEP**self.zoom * share)
            captions = scene.pulls is not None
            return lay_out(
                scene.instance, path, fonts, width, context=scene.context, captions=captions
            )

        # Someone who has zoomed in wants that size, even if it means scrolling.
        for share in _SHRINKING[: 1 if self.zoom > 0 else None]:
            if (placed := at(share, scene.path)).height <= room:
                return placed
        return at(share, ()) if placed.strokes else placed

    def _fonts_at(self, size: float) -> Fonts:
        """Return cached fonts, since Qt would otherwise drop their glyphs and draw them again."""
        key = (self.font().key(), size)
        if key not in self._fonts:
            self._fonts[key] = Fonts.of(self.font(), size)
        return self._fonts[key]

    def _shift(self, placed: Layout) -> float:
        spare = max(0.0, self.viewport().height() - placed.height)
        return round(spare / 2) - self.verticalScrollBar().value()

    def resizeEvent(self, event: QResizeEvent) -> None:
        # Ignore the resize that comes from showing or hiding the scroll bar.
        if self.maximumViewportSize() != self._laid_out_for:
            self._lay_out()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            # A touchpad turns the wheel by small fractions of a notch.
            self._turned += event.angleDelta().y()
            notches = int(self._turned / _NOTCH)
            self._turned -= notches * _NOTCH
            self.set_zoom(self.zoom + notches)
        else:
            super().wheelEvent(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if (index := self.word_at(event.position())) is not None:
            self.double_clicked.emit(index)

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.scene:
            index = self.word_at(QPointF(event.pos()))
            text = "" if index is None else _explain(self.scene, index)
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().viewportEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, scene, placed = colours(), self.scene, self.placed
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.paper)
            if scene and placed:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.translate(0, self._shift(placed))
                visible = QRectF(event.rect()).translated(0, -self._shift(placed))
                self._paint_beneath(painter, theme, placed)
                words = [each for each in placed.words.values() if each.box.intersects(visible)]
                _paint_marks(painter, theme, scene, words)
                _paint_words(painter, theme, scene.instance, words)
                painter.setFont(placed.fonts.caption.font)
                if scene.mat:
                    _paint_mat(painter, theme, placed.words[scene.mat.index].box)
                if scene.pulls and not self.compact:
                    _paint_pulls(painter, theme, placed, scene.pulls)
                for stroke in placed.strokes:
                    _paint_stroke(painter, theme, stroke)
                for stroke in placed.strokes:
                    _paint_relation(painter, theme, stroke)
        self.painted.emit()

    def _paint_beneath(self, painter: QPainter, theme: Colours, placed: Layout) -> None:
        """Paint beneath the words. Subclasses override this."""


def _shape(scene: Scene) -> tuple[object, ...]:
    """Return all that the layout depends on."""
    return scene.instance, scene.path, scene.context, scene.pulls is None


def _pull(scene: Scene, index: int) -> str:
    if scene.pulls and index in scene.pulls:
        return tr("speaks for {label}", label=term(scene.pulls[index]))
    return ""


def _spoken(scene: Scene) -> str:
    pulls = (f"{scene.instance.tokens[each]}: {_pull(scene, each)}." for each in scene.pulls or ())
    return " ".join([scene.instance.text, *pulls])


def _explain(scene: Scene, index: int) -> str:
    token, weight = scene.instance.tokens[index], scene.weight(index)
    facts = [tr("a component of the idiom")] if index in scene.instance.components else []
    if index in scene.cues:
        facts.append(tr("marked as a cue"))
    if scene.effects:
        if index in scene.effects.without:
            facts.append(tr("masked, {change}", change=scene.effects.change(index)))
    elif weight or (weight is not None and not facts):
        facts.append(tr("{share:.0%} of the attention", share=weight))
    helps = [MAT_HELP] if scene.mat and scene.mat.index == index else []
    if pull := _pull(scene, index):
        facts.append(pull)
        helps.append(PULL_HELP)
    return "\n".join([f"{token}: {', '.join(facts)}" if facts else token, *helps])


def _paint_marks(painter: QPainter, theme: Colours, scene: Scene, words: Sequence[Word]) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    for index, box, *_ in words:
        if weight := scene.weight(index):
            effects = scene.effects
            painter.setBrush(
                theme.effect(weight, effects.speaks_for(index))
                if effects
                else theme.attention(weight)
            )
            painter.drawRoundedRect(box, 4, 4)
        if index in scene.instance.components:
            line = QRectF(box.left() + 2, round(box.bottom()) - 3, box.width() - 4, 3)
            painter.fillRect(line, theme.ink)
        if index in scene.cues:
            y = box.bottom() - (6 if index in scene.instance.components else 2)
            painter.setPen(QPen(theme.accent, 3, Qt.PenStyle.DotLine))
            painter.drawLine(QPointF(box.left() + 4, y), QPointF(box.right() - 3, y))
            painter.setPen(Qt.PenStyle.NoPen)


def _paint_words(
    painter: QPainter, theme: Colours, instance: Instance, words: Sequence[Word]
) -> None:
    for (face, in_sentence), run in groupby(
        words, lambda e: (e.face, e.place in instance.sentence)
    ):
        painter.setPen(theme.ink if in_sentence else theme.dim)
        painter.setFont(face.font)
        for _, box, _, indent, text in run:
            # Draw from a point, since Qt would lay out text in a box as a paragraph.
            baseline = box.center().y() + face.baseline_below_centre
            painter.drawText(QPointF(box.left() + indent, baseline), text)


def _paint_mat(painter: QPainter, theme: Colours, box: QRectF) -> None:
    painter.setPen(QPen(theme.ink, 1.6))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, 4, 4)


def _paint_pulls(
    painter: QPainter, theme: Colours, placed: Layout, pulls: Mapping[int, Label]
) -> None:
    """Put a bar and the label beneath each word. A caption is cut short before the next one."""
    font, boxes = placed.fonts.caption, {index: placed.words[index].box for index in pulls}
    for index, box in boxes.items():
        colour, left = theme.labels[pulls[index]], box.left() + 2
        painter.fillRect(QRectF(left, box.bottom() + 2, box.width() - 4, 2), colour)
        following = (e.left() for e in boxes.values() if e.top() == box.top() and e.left() > left)
        room = min(following, default=painter.device().width()) - left
        text = QFontMetricsF(font.font).elidedText(
            f"▲ {term(pulls[index])}", Qt.TextElideMode.ElideRight, room - 2
        )
        painter.setPen(colour)
        caption = QRectF(left, box.bottom() + 4, room, font.height)
        painter.drawText(caption, Qt.TextFlag.TextDontClip, text if "▲" in text else "▲")


def _paint_stroke(painter: QPainter, theme: Colours, stroke: Stroke) -> None:
    left, right, top, ground = stroke.left, stroke.right, stroke.top, stroke.ground
    bend = min(10.0, (right - left) / 2)
    path = QPainterPath(QPointF(left, ground))
    path.lineTo(left, top + bend)
    path.quadTo(left, top, left + bend, top)
    path.lineTo(right - bend, top)
    path.quadTo(right, top, right, top + bend)
    path.lineTo(right, ground)
    painter.strokePath(path, QPen(theme.accent, 1.4))
    x = left if stroke.points_left else right
    arrow = QPainterPath(QPointF(x, ground + 1))
    arrow.lineTo(x - 4, ground - 6)
    arrow.lineTo(x + 4, ground - 6)
    painter.fillPath(arrow, theme.accent)


def _paint_relation(painter: QPainter, theme: Colours, stroke: Stroke) -> None:
    metrics = QFontMetricsF(painter.font())
    box = QRectF(0, 0, metrics.horizontalAdvance(stroke.arc.relation) + 6, metrics.height() - 2)
    box.moveCenter(QPointF((stroke.left + stroke.right) / 2, stroke.top - 1))
    painter.fillRect(box, theme.paper)
    painter.setPen(theme.accent)
    painter.drawText(box, _CENTRED | Qt.TextFlag.TextDontClip, stroke.arc.relation)
