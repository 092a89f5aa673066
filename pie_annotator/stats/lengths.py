"""Attention against sentence length: figures 4 to 7 of Ehren, Kallmeyer and Lichte (2022)."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from pie_annotator.i18n import figure, tr
from pie_annotator.stats.attention import WORD_CLASSES, Groups, Relations, commonest
from pie_annotator.stats.proportions import Estimate, proportion
from pie_annotator.stats.results import Chart, Point

if TYPE_CHECKING:
    from pandas import DataFrame, Series

_FEWEST_FOR_A_BAND, _FEWEST_FOR_R = 5, 10
# The paper's r is for sentences of up to this many tokens.
SHORT = 30
_LONGEST = 60
# Lengths are binned, because a single one has too few sentences to show a trend.
_WIDTH = 5
_MOST_LINES = 4
_LEVELS = {
    "max_attention": tr("highest"),
    "second_attention": tr("second-highest"),
    "rest_attention": tr("mean of all but the highest"),
}

# A measure returns a group's figure, and the ids of the instances that it counts.
_Measure = Callable[["DataFrame"], tuple[Estimate, list[str]]]


def pearson(frame: "DataFrame", longest: int | None = None) -> float | None:
    """Return Pearson's r between the highest attention and the sentence length."""
    pairs = frame[["length", "max_attention"]]
    pairs = pairs[pairs["length"] <= longest] if longest else pairs
    if len(pairs) < _FEWEST_FOR_R or pairs.nunique().min() < 2:
        return None
    return float(pairs["length"].corr(pairs["max_attention"]))


def describe_pearson(frame: "DataFrame") -> str:
    if len(frame) < _FEWEST_FOR_R:
        return tr("too few instances for r")
    short, every = (figure(pearson(frame, longest)).replace("-", "−") for longest in (SHORT, None))
    return tr("r = {short} up to {n} tokens, {every} for all", short=short, n=SHORT, every=every)


def mean_interval(weights: "Series[float]") -> Estimate:
    """Return the mean with Student's 95% interval, clipped to the range from 0 to 1."""
    from scipy.special import stdtrit

    mean, size = float(weights.mean()), len(weights)
    half_width = float(stdtrit(size - 1, 0.975) * weights.std() / size**0.5) if size > 1 else 1
    return Estimate(mean, max(0, mean - half_width), min(1, mean + half_width))


def attention_chart(groups: Groups) -> Chart:
    def mean_of(column: str) -> _Measure:
        return lambda frame: (mean_interval(frame[column]), frame.index.tolist())

    measures = {name: mean_of(column) for column, name in _LEVELS.items()}
    subtitles = {name: describe_pearson(frame) for name, frame in groups.items() if len(frame)}
    return _chart(tr("Attention by sentence length"), groups, measures, subtitles)


def word_class_chart(groups: Groups) -> Chart:
    measures = {name: _share_of("word_class", key) for key, name in WORD_CLASSES.items()}
    return _chart(tr("The MAT's word class by sentence length"), groups, measures)


def relation_chart(groups: Groups, relations: Relations) -> Chart:
    codes = list(filter(None, commonest(groups, "verb_relation", relations.foremost)))
    measures = {
        relations.name(code): _share_of("verb_relation", code) for code in codes[:_MOST_LINES]
    }
    return _chart(tr("The MAT's relation to the verb by sentence length"), groups, measures)


def _share_of(column: str, wanted: str) -> _Measure:
    def measure(frame: "DataFrame") -> tuple[Estimate, list[str]]:
        ids = frame.index[frame[column] == wanted].tolist()
        share = proportion(len(ids), len(frame))
        assert share
        return share, ids

    return measure


def _chart(
    title: str,
    groups: Groups,
    measures: Mapping[str, _Measure],
    subtitles: Mapping[str, str] | None = None,
) -> Chart:
    left_out = 0
    points: dict[str, dict[str, list[Point]]] = {}
    for panel, frame in groups.items():
        points[panel] = {name: [] for name in measures}
        bins = (frame["length"].clip(upper=_LONGEST + 1) - 1) // _WIDTH
        for number in sorted(bins.unique().tolist()):
            group, start, stop = frame[bins == number], number * _WIDTH + 1, (number + 1) * _WIDTH
            too_long = start > _LONGEST
            span = (
                tr("over {n}", n=_LONGEST)
                if too_long
                else tr("{low} to {high}", low=start, high=stop)
            )
            drawn = len(group) >= _FEWEST_FOR_A_BAND and not too_long
            if not drawn:
                left_out += len(group)
            for name, measure in measures.items():
                estimate, ids = measure(group)
                band = (estimate.low, estimate.high) if drawn else None
                points[panel][name].append(
                    Point(span, (start + stop) / 2, len(group), estimate.value, band, ids)
                )
    notes = [tr("The bands are 95% intervals.")]
    if left_out:
        notes.append(
            tr(
                "Not drawn are {n:,} of the instances: a group of under {fewest} is too small for "
                "a band, and {longest} tokens are the limit.",
                n=left_out,
                fewest=_FEWEST_FOR_A_BAND,
                longest=_LONGEST,
            )
        )
    x_title = tr("Sentence length in tokens, by {n}s", n=_WIDTH)
    shares = subtitles is None
    y_title = tr("Share of MATs") if shares else tr("Mean attention")
    return Chart(title, x_title, y_title, points, shares, notes, subtitles or {})
