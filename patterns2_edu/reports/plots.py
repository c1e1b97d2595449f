"""Plots. Each takes `ax=` and returns the axes, whose label says the same in words.

As a cell's last line a plot shows with that label as its alt text.

>>> p2.plots.scores(p2.games())
Play first. Finish a game, and it will appear here.
"""

from collections.abc import Iterable
from numbers import Real
from statistics import fmean
from typing import TYPE_CHECKING

from ..game.errors import InputError
from ..game.grid import CELLS, COLUMNS, SIZE, SYMBOLS
from ..game.sheet import Sheet, view_of
from ..game.views import SheetView
from ..game.words import count, listing, quoted, signed
from ..game.work import evidence, experiments, revisions
from ..science.belief import Belief, infer, numbered
from ..science.tournament import Tournament
from .pictures import LOOK, belief_picture

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["belief", "calibration", "predictions", "scores", "survivors", "tournament"]

Sheets = Sheet | SheetView | Iterable[Sheet | SheetView]
_PLAY_FIRST = "Play first. Finish a game, and it will appear here."
_QUERY_FIRST = "Play first. Query some cells, and they will appear here."
_TIGHT_LEGEND = {"handletextpad": 0, "columnspacing": 0.6, "borderaxespad": 0}


def scores(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """Observations against score, for each sheet that was handed in and revealed."""
    from . import canvas

    ax, handed_in = canvas.axes(ax), (v for v in _views(sheets) if v.status == "handed in")
    dots = sorted((len(v.observations), v.reveal.points) for v in handed_in if v.reveal)
    if not dots:
        return canvas.nothing_yet(ax, _PLAY_FIRST)
    ax.plot([0, 36], [36, 0], "--", color=canvas.SOFT, linewidth=1, label="every guess right")
    ax.axhline(0, color=canvas.SOFT, linewidth=0.8)
    places = sorted(set(dots))
    sizes = [60 * dots.count(place) for place in places]
    ax.scatter([x for x, _ in places], [y for _, y in places], sizes, canvas.BLUE, alpha=0.8)
    ax.set(xlabel="Cells observed", ylabel="Score", xlim=(-1, 37), xticks=range(0, 37, 6))
    ax.set_ylim(min(-6, *(points - 4 for _, points in dots)), 38)
    ax.legend(frameon=False, loc="upper right")
    said = listing((f"{seen} observed scored {signed(points)}" for seen, points in dots), 12)
    return canvas.described(
        ax, f"Observations against score in {count(len(dots), 'game')}: {said}."
    )


def predictions(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """A timeline for each sheet: which queries tested a prediction, and when the pencil changed."""
    from . import canvas

    views = [view for view in _views(sheets) if view.observations]
    ax = canvas.axes(ax, height=1.5 + min(0.45 * len(views), 1.5 + 0.1 * len(views)))
    if not views:
        return canvas.nothing_yet(ax, _QUERY_FIRST)
    styles = {
        "just looked": (".", canvas.SOFT),
        "held": ("o", canvas.GREEN),
        "failed": ("X", canvas.ORANGE),
        "revised": ("^", canvas.PURPLE),
    }
    steps = [(kind, x, y) for y, view in enumerate(views) for kind, x in _timeline(view)]
    for y, view in enumerate(views):
        ax.plot([1, len(view.observations)], [y, y], color="#d5d8dd", linewidth=1, zorder=0)
    for kind, (marker, colour) in styles.items():
        xs, ys = ([step[n] for step in steps if step[0] == kind] for n in (1, 2))
        ax.scatter(xs, ys, 70 if len(views) < 9 else 30, colour, marker=marker, label=kind)
    if len({view.name for view in views}) == 1:
        ax.set_yticks(range(len(views)), [_label(view) for view in views], parse_math=False)
    else:  # a class's plot may be on the projector
        ax.set(yticks=[], ylabel="One row for each student")
    ax.set(xlabel="Cells observed, in order", ylim=(len(views) - 0.4, -0.6))
    ax.locator_params(axis="x", integer=True)
    ax.legend(frameon=False, ncols=4, loc="lower right", bbox_to_anchor=(1, 1), **_TIGHT_LEGEND)
    looked, held, failed, revised = (sum(s[0] == kind for s in steps) for kind in styles)
    return canvas.described(
        ax,
        f"A timeline of {count(len(views), 'game')}: {count(held, 'prediction')} held, {failed} "
        f"failed, {count(looked, 'cell')} observed without one, and {count(revised, 'revision')}.",
    )


def survivors(sheets: Sheets, ax: "Axes | None" = None) -> "Axes":
    """How many of the computer's simple rules still fit, after each observation."""
    from ..science.explain import surviving_rules
    from . import canvas

    ax, views = canvas.axes(ax), [view for view in _views(sheets) if view.observations]
    if not views:
        return canvas.nothing_yet(ax, _QUERY_FIRST)
    counts = [surviving_rules(numbered(evidence(view))) for view in views]
    for left in counts:
        ax.plot(left, ".-", color=canvas.ORANGE, alpha=max(0.3, len(counts) ** -0.5))
    ax.set_yscale("symlog", linthresh=1, linscale=0.4)  # a log scale with room for 0
    ticks = [0, *(10**n for n in range(5))]
    ax.set_yticks(ticks, [f"{tick:,}" for tick in ticks])
    ax.set(xlabel="Cells observed", ylabel="Simple rules that still fit", ylim=(-0.2, 20_000))
    ax.locator_params(axis="x", integer=True)
    ends = listing(f"{left[-1]:,} after {count(len(left) - 1, 'observation')}" for left in counts)
    return canvas.described(ax, f"The simple rules that fit went from {counts[0][0]:,} to {ends}.")


def belief(observations: object, ax: "Axes | None" = None) -> "Axes":
    """A map of the computer's best guess in each cell, given a belief, a sheet or observations."""
    from matplotlib.patches import FancyBboxPatch, PathPatch
    from matplotlib.transforms import Affine2D

    from . import canvas

    found = observations if isinstance(observations, Belief) else infer(observations)
    ax = canvas.axes(ax, 3.8, 3.8)
    if not found.observations:
        return canvas.nothing_yet(ax, _QUERY_FIRST)
    for cell in CELLS:
        x, y, seen = cell.column - 0.5, cell.row - 0.5, cell in found.observations
        symbol = found.observations[cell] if seen else found.guesses[cell]
        colour, chance = LOOK[symbol]["colour"], found.probabilities(cell)[symbol]
        fill, edge = (colour, colour) if seen else ("white", "#c4c8ce")
        corner = x + 0.18, y + 0.18
        ax.add_patch(FancyBboxPatch(corner, 0.64, 0.64, "round,pad=0.14", fc=fill, ec=edge))
        place = Affine2D() if seen else Affine2D().scale(0.7).translate(0.15, 0)
        shape = canvas.outline(symbol).transformed(place.translate(x, y))
        sure = max(0, chance - 1 / len(SYMBOLS)) / (1 - 1 / len(SYMBOLS))
        ax.add_patch(PathPatch(shape, fc="white" if seen else colour, lw=0, alpha=min(1, sure)))
        if not seen:
            figure = f"{min(99, round(100 * chance))}%"
            ax.text(x + 0.5, y + 0.78, figure, ha="center", va="center", size=8, color=canvas.INK)
    ax.set(xlim=(0.5, SIZE + 0.5), ylim=(SIZE + 0.5, 0.5), aspect=1, frame_on=False)
    ax.set_xticks(range(1, SIZE + 1), list(COLUMNS))
    ax.tick_params(length=0, labeltop=True, labelbottom=False)
    return canvas.described(ax, f"The computer's belief. {belief_picture(found).alt}")


def calibration(bets: Iterable[tuple[float, bool]], ax: "Axes | None" = None) -> "Axes":
    """Confidence against hit rate. Each bet is a chance from 0 to 1, and whether it came true.

    >>> p2.plots.calibration([(0.8, True), (0.8, False)])
    Calibration over 2 forecasts: when 80% sure, right in 1 of 2.
    """
    from . import canvas

    ax, bins = canvas.axes(ax), dict[int, list[tuple[float, bool]]]()
    for chance, right in sorted(map(_read_bet, bets if isinstance(bets, Iterable) else [bets])):
        bins.setdefault(min(9, int(round(chance * 10, 6))), []).append((100 * chance, right))
    if not bins:
        return canvas.nothing_yet(ax, "Play first. Make some forecasts, and they will appear here.")
    ax.plot([0, 100], [0, 100], "--", color=canvas.SOFT, linewidth=1)
    ax.text(3, 92, "above the line: too modest", color=canvas.SOFT)
    ax.text(103, -8, "below the line: too sure", color=canvas.SOFT, ha="right")
    said, total = [], sum(map(len, bins.values()))
    for group in bins.values():
        sure, hits = fmean(chance for chance, _ in group), sum(right for _, right in group)
        place, tally = (sure, 100 * hits / len(group)), f"{hits} of {len(group)}"
        ax.scatter(*place, 40 + 240 * len(group) / total, canvas.BLUE, zorder=2)
        ax.annotate(tally, place, (0, 10), textcoords="offset points", ha="center", size=9)
        said.append(f"when {sure:.0f}% sure, right in {tally}")
    ax.set(xlabel="How sure (%)", ylabel="How often right (%)", xlim=(0, 105), ylim=(-12, 114))
    return canvas.described(ax, f"Calibration over {count(total, 'forecast')}: {'; '.join(said)}.")


def tournament(result: Tournament, ax: "Axes | None" = None) -> "Axes":
    """Each game's score as a faint dot, and each scientist's mean with its margin."""
    from . import canvas

    if not isinstance(result, Tournament):
        raise InputError(f"This needs what p2.tournament gives, not {quoted(result)}.")
    ax = canvas.axes(ax, height=1 + 0.4 * len(result))
    if not result:
        return canvas.nothing_yet(ax, _PLAY_FIRST)
    for line, entrant in enumerate(result.values()):
        points = entrant.finished
        spread = [line + 0.25 * ((n * 0.618) % 1 * 2 - 1) for n in range(len(points))]
        ax.scatter(points, spread, s=14, alpha=0.3, linewidths=0, color=canvas.BLUE)
        if entrant.mean is not None:
            margin, colour = entrant.margin, canvas.ORANGE
            ax.errorbar(entrant.mean, line, xerr=margin, fmt="o", capsize=4, color=colour)
    names = [f"{name}{' (unfinished)' * bool(each.problems)}" for name, each in result.items()]
    ax.set_yticks(range(len(result)), names, parse_math=False)
    ax.set(xlabel="Score in each game, and the mean", xlim=(-37, 37), xticks=range(-36, 37, 12))
    ax.set_ylim(len(result) - 0.5, -0.5)
    ax.axvline(0, color=canvas.SOFT, linewidth=0.8, zorder=0)
    return canvas.described(ax, f"Mean scores. {'; '.join(map(repr, result.values()))}.")


def _views(sheets: Sheets) -> list[SheetView]:
    several = sheets if isinstance(sheets, Iterable) else [sheets]
    return [each if isinstance(each, SheetView) else view_of(each) for each in several]


def _label(view: SheetView) -> str:
    return f"Pattern {view.assignment.part}" if view.assignment else view.title


def _timeline(view: SheetView) -> list[tuple[str, float]]:
    steps, seen = list[tuple[str, float]](), 0
    given = view.assignment.given if view.assignment else ()
    for experiment, changed in zip(experiments(view), revisions(view), strict=True):
        outcomes = {each.cell: "held" if each.held else "failed" for each in experiment.predictions}
        for cell in experiment.observations:
            seen += 1
            steps += [] if cell in given else [(outcomes.get(cell, "just looked"), seen)]
        steps += [("revised", seen + 0.5)] if changed else []
    return steps


def _read_bet(bet: object) -> tuple[float, bool]:
    match bet:
        case (Real() as chance, right) if 0 <= float(chance) <= 1:
            return float(chance), bool(right)
    raise InputError(
        f"A forecast is a chance from 0 to 1 and an outcome, like (0.8, True), not {quoted(bet)}."
    )
