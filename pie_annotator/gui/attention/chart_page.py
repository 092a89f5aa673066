"""A page that draws one of several charts to fit. A click on a point opens its instances."""

from collections.abc import Mapping, Sequence
from functools import partial

from PySide6.QtCore import QEvent, QLineF, QPointF, Qt, Signal
from PySide6.QtGui import QHelpEvent, QMouseEvent
from PySide6.QtWidgets import QCheckBox, QStackedLayout, QToolTip, QWidget

from pie_annotator.gui.widgets.basic import STRETCH, Choice, Paragraph, column, panel, row, tooltip
from pie_annotator.gui.widgets.picture import Picture
from pie_annotator.gui.widgets.result_table import ResultTable, picked
from pie_annotator.i18n import count, tr
from pie_annotator.workflows.attention.study import Chart
from pie_annotator.workflows.attention.study_files import Drawn, Spot, draw_chart
from pie_annotator.workflows.background.analyst import Analyst
from pie_annotator.workflows.jobs.news import announce
from pie_annotator.workflows.jobs.runner import Job
from pie_annotator.workflows.scoring.curves import Look

_PIXELS_AN_INCH = 110
_REACH = 12


class _Plot(Picture):
    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.spots: Sequence[Spot] = ()
        self.setMouseTracking(True)

    def place(self, spot: Spot) -> QPointF:
        box = self.box
        return QPointF(box.left() + spot.x * box.width(), box.top() + spot.y * box.height())

    def _spot_at(self, point: QPointF) -> Spot | None:
        gaps = [(QLineF(point, self.place(spot)).length(), spot) for spot in self.spots]
        gap, nearest = min(gaps, default=(0, None))
        return nearest if gap <= _REACH else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        spot, shapes = self._spot_at(event.position()), Qt.CursorShape
        self.setCursor(shapes.PointingHandCursor if spot and spot.ids else shapes.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        spot = self._spot_at(event.position())
        if spot and spot.ids and event.button() is Qt.MouseButton.LeftButton:
            self.opened.emit(picked(spot.description, spot.ids))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent):
            spot = self._spot_at(QPointF(event.pos()))
            size = count(len(spot.ids), tr("instance"), tr("instances")) if spot else ""
            text = f"{spot.description} ({size})" if spot else ""
            QToolTip.showText(event.globalPos(), tooltip(text), self)
            return True
        return super().event(event)


class ChartPage(QWidget):
    # This carries a `Selection` for the Annotate view to open.
    opened = Signal(object)

    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._charts: Mapping[str, Chart] = {}
        self._wanted: tuple[Chart, Look] | None = None
        self._job: Job[Drawn] | None = None
        self.chart, self.as_table = Choice(), QCheckBox(tr("As a table"))
        self.chart.setAccessibleName(tr("Figure"))
        self.chart.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.plot = _Plot()
        self.notes = Paragraph()
        self.points = ResultTable(tr("The figure's points"))
        self._pages = QStackedLayout()
        top = row(self.chart, self.as_table, STRETCH)
        self.setLayout(column(top, self._pages, grow=self._pages))
        self._pages.addWidget(panel(column(self.plot, self.notes, grow=self.plot)))
        self._pages.addWidget(self.points)
        self.chart.activated.connect(self._show)
        self.as_table.toggled.connect(self._pages.setCurrentIndex)
        self.as_table.toggled.connect(lambda _: self.show_news())
        for each in (self.plot, self.points):
            each.opened.connect(self.opened)

    def present(self, charts: Mapping[str, Chart]) -> None:
        self._charts = charts
        self.chart.offer((chart.title, name) for name, chart in charts.items())
        self._show()

    def _show(self) -> None:
        chart = self._charts[self.chart.value]
        self.points.present(chart.table())
        if self._wanted and self._wanted[0] != chart:
            self._wanted, self.plot.spots = None, ()
            self.plot.present(None)
        self.show_news()

    def event(self, event: QEvent) -> bool:
        # A new size needs a new drawing, once the dragging has paused.
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Show):
            announce(after=0.2)
        return super().event(event)

    def show_news(self) -> None:
        """Request a drawing if the chart or its size changed, and show the one that is done."""
        if not (self._charts and self.plot.isVisible()):
            return
        width, height = (e / _PIXELS_AN_INCH for e in (self.plot.width(), self.plot.height()))
        wanted = self._charts[self.chart.value], self.plot.look((max(width, 6.8), max(height, 3)))
        if wanted != self._wanted:
            if self._job:
                self._job.cancel()
            self._wanted = wanted
            if self.plot.pixmap.isNull():
                self.notes.setText(tr("Drawing…"))
            self._job = self._analyst.send(partial(draw_chart, wanted[0], ".png", wanted[1]))
        elif self._job and self._job.done:
            job, self._job = self._job, None
            if job.result:
                self.plot.spots = job.result.spots
                self.plot.present(job.result.data)
            notes = [*wanted[0].notes, tr("Click a point to open its instances.")]
            self.notes.setText(job.problem or " ".join(notes))
