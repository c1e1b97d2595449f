"""Plots. Each takes `ax=` and returns the axes, whose label says the same in words.

As a cell's last line a plot shows with that label as its alt text.

>>> p2.plots.scores(p2.games())
Play first. Finish a game, and it will appear here.
"""

from collections.abc import Iterable
from numbers import Real
from typing import TYPE_CHECKING

from ..game.errors import InputError, takes_a_list
from ..game.grid import CELLS, COLUMNS, SIZE, SYMBOLS
from ..game.sheet import Sheet, view_of
from ..game.views import SheetView
from ..game.words import quoted
from ..lessons import charts
from ..science.belief import Belief, infer
from ..science.tournament import Tournament
from .pictures import LOOK, belief_picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["belief", "calibration", "predictions", "scores", "survivors", "tournament"]

Sheets = Sheet | SheetView | Iterable[Sheet | SheetView]
_PLAY_FIRST = "Play first. Finish a game, and it will appear here."
_QUERY_FIRST = "Play first. Query some cells, and they will appear here."
_several = takes_a_list("Put several in square brackets, like [first, second].")


@_several
def scores(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """Plot observations against score, for each sheet that was handed in and revealed."""
    return _draw(charts.scores(_views(sheets)), ax, _PLAY_FIRST)


@_several
def predictions(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """Plot a timeline for each sheet: the queries that tested a prediction, and each revision."""
    return _draw(charts.predictions(_views(sheets)), ax, _QUERY_FIRST)


@_several
def survivors(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """Plot how many of the computer's simple rules still fit, after each observation."""
    return _draw(charts.survivors(_views(sheets)), ax, _QUERY_FIRST)


def belief(observations: object, ax: "Axes | None" = None) -> "Axes":
    """Plot the computer's best guess in each cell, given a belief, a sheet or observations."""
    from matplotlib.patches import FancyBboxPatch, PathPatch
    from matplotlib.transforms import Affine2D

    from . import axes

    found = observations if isinstance(observations, Belief) else infer(observations)
    ax = axes.given_or_new(ax, 3.8, 3.8)
    if not found.observations:
        return axes.nothing_yet(ax, _QUERY_FIRST)
    for cell in CELLS:
        x, y, seen = cell.column - 0.5, cell.row - 0.5, cell in found.observations
        symbol = found.observations[cell] if seen else found.guesses[cell]
        colour, chance = LOOK[symbol]["colour"], found.probabilities(cell)[symbol]
        fill, edge = (colour, colour) if seen else ("white", "#c4c8ce")
        corner = x + 0.18, y + 0.18
        ax.add_patch(FancyBboxPatch(corner, 0.64, 0.64, "round,pad=0.14", fc=fill, ec=edge))
        place = Affine2D() if seen else Affine2D().scale(0.7).translate(0.15, 0)
        shape = axes.outline(symbol).transformed(place.translate(x, y))
        sure = max(0, chance - 1 / len(SYMBOLS)) / (1 - 1 / len(SYMBOLS))
        ax.add_patch(PathPatch(shape, fc="white" if seen else colour, lw=0, alpha=min(1, sure)))
        if not seen:
            figure = f"{min(99, round(100 * chance))}%"
            ax.text(x + 0.5, y + 0.78, figure, ha="center", va="center", size=8, color=axes.INK)
    ax.set(xlim=(0.5, SIZE + 0.5), ylim=(SIZE + 0.5, 0.5), aspect=1, frame_on=False)
    ax.set_xticks(range(1, SIZE + 1), list(COLUMNS))
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    return axes.described(ax, f"The computer's belief. {belief_picture(found).alt}")


@_several
def calibration(bets: Iterable[tuple[float, bool]], ax: "Axes | None" = None) -> "Axes":
    """Plot confidence against hit rate. Each bet is a chance from 0 to 1, and whether it came true.

    >>> p2.plots.calibration([(0.8, True), (0.8, False)])
    Calibration over 2 forecasts: when 80% sure, right in 1 of 2. Above the line is too modest,
    and below it too sure.
    """
    made = list(map(_read_bet, bets if isinstance(bets, Iterable) else [bets]))
    waiting = "Play first. Make some forecasts, and they will appear here."
    return _draw(charts.calibration(made), ax, waiting)


def tournament(result: Tournament, ax: "Axes | None" = None) -> "Axes":
    """Plot each game's score as a faint dot, and each scientist's mean with its margin."""
    if not isinstance(result, Tournament):
        raise InputError(f"This needs what p2.tournament gives, not {quoted(result)}.")
    return _draw(charts.tournament(result), ax, _PLAY_FIRST)


def _draw(chart: charts.Chart | None, ax: "Axes | None", if_empty: str) -> "Axes":
    from . import axes  # matplotlib takes a second to load

    return axes.draw(chart, ax) if chart else axes.nothing_yet(axes.given_or_new(ax), if_empty)


def _views(sheets: Sheets) -> list[SheetView]:
    several = sheets if isinstance(sheets, Iterable) else [sheets]
    return [each if isinstance(each, SheetView) else view_of(each) for each in several]


def _read_bet(bet: object) -> tuple[float, bool]:
    match bet:
        case (Real() as chance, right) if 0 <= float(chance) <= 1:
            return float(chance), bool(right)
    raise InputError(
        f"A forecast is a chance from 0 to 1 and an outcome, like (0.8, True), not {quoted(bet)}."
    )
