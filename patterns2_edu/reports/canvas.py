"""What the plots share: axes that display with their alt text, and the four symbols as paths."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from typing import cast

from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.path import Path

from ..game.grid import Symbol
from .pictures import LOOK, Image

INK, SOFT = "#212121", "#6b7280"
BLUE, ORANGE, GREEN, PURPLE = (look["colour"] for look in LOOK.values())
_SCREEN_DPI = 88
_STEPS = {"moveTo": Path.MOVETO, "lineTo": Path.LINETO, "curveTo": Path.CURVE4}


class DescribedAxes(Axes):
    """Matplotlib's own display gives a screen reader nothing, so these bypass pyplot."""

    def _repr_html_(self) -> str:
        return image(self).html

    def __repr__(self) -> str:
        return str(self.get_label())


def axes(given: Axes | None, width: float = 5.2, height: float = 3.3) -> Axes:
    """The caller's axes, or new ones of this size in inches."""
    if given is not None:
        return given
    figure = Figure((width, height), layout="constrained", facecolor="white")
    return figure.add_subplot(axes_class=DescribedAxes)


def described(ax: Axes, alt: str) -> Axes:
    ax.spines[["top", "right"]].set_visible(False)
    ax.set_label(alt)
    return ax


def nothing_yet(ax: Axes, words: str) -> Axes:
    ax.text(0.5, 0.5, words.replace(". ", ".\n"), ha="center", va="center", color=SOFT, size=12)
    ax.set_axis_off()
    if isinstance(ax, DescribedAxes):
        cast(Figure, ax.figure).set_size_inches(5.2, 0.7)
    return described(ax, words)


def image(ax: Axes) -> Image:
    figure, png = cast(Figure, ax.figure), BytesIO()
    figure.savefig(png, format="png", dpi=2 * _SCREEN_DPI)
    source = f"data:image/png;base64,{b64encode(png.getvalue()).decode()}"
    return Image(source, str(ax.get_label()), round(figure.get_figwidth() * _SCREEN_DPI))


@cache
def outline(symbol: Symbol) -> Path:
    """The symbol's shape in a unit square, with y running down."""
    parse_path(LOOK[symbol]["path"], pen := RecordingPen())
    steps = [
        ((x / 100, y / 100), _STEPS.get(verb, Path.CLOSEPOLY))
        for verb, points in pen.value
        for x, y in points or [(0, 0)]
    ]
    return Path([point for point, _ in steps], [code for _, code in steps])
