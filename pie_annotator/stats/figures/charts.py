"""Draws a chart's panels side by side, and tells where each point has landed."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from pie_annotator.i18n import number, tr
from pie_annotator.stats.figures.drawing import LINES, Look, as_file, blank_figure, dress
from pie_annotator.stats.results import Chart, Point

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# This is as wide as the text on an A4 page, so that the type keeps its size there.
IN_PRINT = Look((6.8, 3.4))


class Spot(NamedTuple):
    """The position of a data point in the picture, with its description and instances."""

    # The coordinates are shares of the picture's size, from its top left corner.
    x: float
    y: float
    description: str
    ids: Sequence[str]


class Drawn(NamedTuple):
    data: bytes
    spots: Sequence[Spot]


def draw_chart(chart: Chart, ending: str, look: Look = IN_PRINT) -> Drawn:
    from matplotlib.lines import Line2D
    from matplotlib.ticker import PercentFormatter

    figure = blank_figure(look)
    panels = figure.subplots(1, len(chart.points), sharex=True, sharey=True, squeeze=False)[0]
    for axes, (title, lines) in zip(panels, chart.points.items(), strict=True):
        for points, style in zip(lines.values(), LINES, strict=False):
            _draw_line(axes, points, style)
        first = next(iter(lines.values()))
        heading = f"{title} (n = {number(sum(point.size for point in first))})"
        subtitle = chart.subtitles.get(title, "")
        axes.set_title(f"{heading}\n{subtitle}".strip(), color=look.ink, fontsize=9.5)
        if not any(point.band for point in first):
            why = tr("Too few instances\nfor a band") if first else tr("No instances")
            axes.text(
                0.5, 0.5, why, color=look.ink, ha="center", va="center", transform=axes.transAxes
            )
        dress(axes, look, chart.x_title, chart.y_title if axes is panels[0] else "")
    drawn = [
        (axes, panel, line, point)
        for axes, (panel, lines) in zip(panels, chart.points.items(), strict=True)
        for line, points in lines.items()
        for point in points
        if point.band
    ]
    panels[0].set(xlim=(0, max((each[-1].middle for each in drawn), default=28) + 2), ylim=(0, 1))
    if chart.shares:
        panels[0].yaxis.set_major_formatter(PercentFormatter(1))
    names = list(next(iter(chart.points.values())))
    figure.legend(
        [Line2D([], [], **style) for style in LINES[: len(names)]], names,
        loc="outside lower center", ncols=len(names) if len("".join(names)) < 60 else 2,
        frameon=False, labelcolor=look.ink, fontsize=9, handlelength=3,
    )  # fmt: skip
    data, spots = as_file(figure, ending), []
    for axes, panel, line, point in drawn:
        x, y = (axes.transData - figure.transFigure).transform((point.middle, point.value))
        words = tr(
            "{panel}, {lengths} tokens, {line}: {value}",
            panel=panel,
            lengths=point.lengths,
            line=line,
            value=chart.entry(point.value).text,
        )
        spots.append(Spot(x, 1 - y, words, point.ids))
    return Drawn(data, spots)


def _draw_line(axes: "Axes", points: Sequence[Point], style: Mapping[str, Any]) -> None:
    """Draw a line with its band, leaving a gap where a group is too small."""
    for _, stretch in groupby(points, lambda point: point.band is None):
        if run := [(point.middle, point.value, *point.band) for point in stretch if point.band]:
            lengths, values, lows, highs = zip(*run, strict=True)
            axes.plot(lengths, values, **style)
            axes.fill_between(lengths, lows, highs, color=style["color"], alpha=0.12, linewidth=0)
            # Edges tell bands apart where they overlap. A lone point's band has no width.
            for edge in (lows, highs):
                axes.plot(lengths, edge, color=style["color"], alpha=0.5, linewidth=0.5)
            if len(run) == 1:
                axes.vlines(lengths, lows, highs, color=style["color"], alpha=0.3, linewidth=5)
