"""Draws charts with matplotlib, on axes that display with their alt text."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from typing import cast

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.path import Path

from ..game.errors import InputError
from ..game.grid import Symbol
from ..lessons.charts import Chart, Series
from ..templates import render
from .pictures import LOOK, Image

INK, SOFT = "#212121", "#6b7280"
_COLOURS = {"grey": SOFT, **{symbol: look["colour"] for symbol, look in LOOK.items()}}
_MARKERS = {"dot": "o", "faint": "o", "cross": "X", "triangle": "^"}
_WIDTH = 5.2
_SCREEN_DPI = 88
_STEPS = {"moveTo": Path.MOVETO, "lineTo": Path.LINETO, "curveTo": Path.CURVE4}


class DescribedAxes(Axes):
    """Axes that a notebook shows as an image with alt text, which pyplot's display lacks."""

    def _repr_html_(self) -> str:
        return render("notebook/image.html", image=image(self))

    def __repr__(self) -> str:
        return str(self.get_label())


def given_or_new(given: Axes | None, width: float = _WIDTH, height: float = 3.3) -> Axes:
    """Return the caller's axes, or new ones of this size in inches."""
    if isinstance(given, Axes):
        return given
    if given is not None:
        raise InputError(
            f"A plot's second argument is for matplotlib's axes, not a {type(given).__name__}. "
            "Put several sheets in square brackets, like [first, second]."
        )
    figure = Figure((width, height), layout="constrained", facecolor="white")
    return figure.add_subplot(axes_class=DescribedAxes)


def draw(chart: Chart, given: Axes | None) -> Axes:
    """Draw a chart on the given axes or on new ones, and return them."""
    ax = given_or_new(given, height=_WIDTH * chart.height + 0.2 * bool(chart.note))
    lines = sum(each.mark == "line" for each in chart.series)
    for series in chart.series:
        _draw_series(ax, series, max(0.3, max(1, lines) ** -0.5))
    if chart.y.log:
        ax.set_yscale("symlog", linthresh=1, linscale=0.4)
    for drawn, axis in ((ax.xaxis, chart.x), (ax.yaxis, chart.y)):
        values, labels = ([tick[n] for tick in axis.ticks] for n in (0, 1))
        drawn.set_ticks(values, labels, parse_math=False)  # type: ignore[arg-type]
        drawn.set_label_text(axis.label)
    ax.set(xlim=(chart.x.start, chart.x.end), ylim=(chart.y.start, chart.y.end))
    ax.set_xlabel(f"{chart.x.label}\n{chart.note}".strip())
    if any(each.label for each in chart.series):
        tight = {"handletextpad": 0.2, "columnspacing": 0.6, "borderaxespad": 0}
        ax.legend(frameon=False, ncols=4, loc="lower right", bbox_to_anchor=(1, 1), **tight)
    return described(ax, f"{chart.alt} {chart.note}".strip())


def _draw_series(ax: Axes, series: Series, line_alpha: float) -> None:
    xs, ys, sizes = ([getattr(p, name) for p in series.points] for name in ("x", "y", "size"))
    colour, label, faint = _COLOURS[series.colour], series.label or None, series.mark == "faint"
    if series.mark == "dashed":
        ax.plot(xs, ys, "--", color=colour, linewidth=1, label=label)
    elif series.mark == "line":
        ax.plot(xs, ys, ".-", color=colour, alpha=line_alpha, label=label)
    elif series.mark == "range":
        ax.errorbar(xs, ys, xerr=sizes, fmt="o", capsize=4, color=colour, label=label)
    else:
        areas, marker = [(16 if faint else 60) * size for size in sizes], _MARKERS[series.mark]
        ax.scatter(
            xs, ys, areas, colour, marker=marker, alpha=0.4 if faint else 0.9, lw=0, label=label
        )
    for point in (each for each in series.points if each.text):
        ax.annotate(
            point.text, (point.x, point.y), (0, 10), textcoords="offset points", ha="center", size=9
        )


def described(ax: Axes, alt: str) -> Axes:
    """Give axes their alt text and the kit's plain frame, and return them."""
    ax.spines[["top", "right"]].set_visible(False)
    ax.set_label(alt)
    return ax


def nothing_yet(ax: Axes, words: str) -> Axes:
    """Write a sentence in place of a plot that has no data, and return the axes."""
    ax.text(0.5, 0.5, words.replace(". ", ".\n"), ha="center", va="center", color=SOFT, size=12)
    ax.set_axis_off()
    if isinstance(ax, DescribedAxes):
        cast(Figure, ax.figure).set_size_inches(_WIDTH, 0.7)
    return described(ax, words)


def image(ax: Axes) -> Image:
    """Return the axes' figure as a PNG image, with its alt text."""
    figure, png = cast(Figure, ax.figure), BytesIO()
    figure.savefig(png, format="png", dpi=2 * _SCREEN_DPI)
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return Image(source, str(ax.get_label()), round(figure.get_figwidth() * _SCREEN_DPI))


@cache
def outline(symbol: Symbol) -> Path:
    """Return the symbol's shape in a unit square, with y running down."""
    parse_path(LOOK[symbol]["path"], pen := RecordingPen())
    steps = [
        ((x / 100, y / 100), _STEPS.get(verb, Path.CLOSEPOLY))
        for verb, points in pen.value
        for x, y in points or [(0, 0)]
    ]
    return Path([point for point, _ in steps], [code for _, code in steps])
