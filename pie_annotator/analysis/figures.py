"""Figures as files. Any thread may draw one, since none goes through pyplot."""

import io
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle

FIGURE_ENDINGS = (".png", ".svg", ".pdf")
_DOTS_AN_INCH = 200
# From the palette of Okabe and Ito. The markers and dashes tell the lines apart in grey too.
_LINES = (("#0072b2", "o", "-"), ("#d55e00", "s", "--"))

_Curves = Mapping[str, Sequence[tuple[float, float | None]]]


@dataclass(frozen=True)
class Look:
    inches: tuple[float, float] = (6.0, 3.6)
    ink: str = "black"
    paper: str = "white"


def draw_curves(curves: _Curves, ending: str, look: Look) -> bytes:
    return _draw(curves, ending, look, ("Training labels", "Literal F1"), 1, "lower right")


def draw_losses(curves: _Curves, ending: str, look: Look) -> bytes:
    return _draw(curves, ending, look, ("Epoch", "Loss"), None, "best")


def _draw(
    curves: _Curves, ending: str, look: Look, titles: tuple[str, str], top: int | None, legend: str
) -> bytes:
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(look.inches, _DOTS_AN_INCH, facecolor=look.paper, layout="constrained")
    axes = figure.add_subplot(facecolor=look.paper)
    for (name, points), (colour, marker, dashes) in zip(curves.items(), cycle(_LINES)):
        sizes = [size for size, score in points if score is not None]
        scores = [score for _, score in points if score is not None]
        axes.plot(
            sizes, scores, color=colour, marker=marker, markersize=4, linestyle=dashes,
            # A pair of dollar signs would begin a formula.
            label=name.replace("$", r"\$"), clip_on=False,
        )  # fmt: skip
    axes.set(xlim=(0, None), ylim=(0, top))
    axes.set_xlabel(titles[0], color=look.ink)
    axes.set_ylabel(titles[1], color=look.ink)
    axes.xaxis.set_major_locator(MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True))
    axes.tick_params(colors=look.ink)
    axes.grid(color=look.ink, alpha=0.15)
    axes.spines[["top", "right"]].set_visible(False)
    axes.spines[["left", "bottom"]].set_color(look.ink)
    axes.legend(loc=legend, frameon=False, labelcolor=look.ink)  # type: ignore[call-overload]
    file = io.BytesIO()
    figure.savefig(file, format=ending.removeprefix("."))
    return file.getvalue()
