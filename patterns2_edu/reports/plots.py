"""Plots. Each takes `ax=` and returns the axes, whose figure's label says the same in words."""

from typing import TYPE_CHECKING

from ..science.tournament import Tournament
from .pictures import LOOK

if TYPE_CHECKING:
    from matplotlib.axes import Axes

__all__ = ["tournament"]


def tournament(result: Tournament, ax: "Axes | None" = None) -> "Axes":
    """Each game's score as a faint dot, and each scientist's mean with its margin."""
    if ax is None:
        from matplotlib import pyplot

        ax = pyplot.figure(figsize=tournament_size(result), layout="constrained").subplots()
    for line, entrant in enumerate(result.values()):
        scores = entrant.finished
        spread = [line + 0.25 * ((n * 0.618) % 1 * 2 - 1) for n in range(len(scores))]
        ax.scatter(scores, spread, s=14, alpha=0.3, linewidths=0, color=LOOK["circle"]["colour"])
        if entrant.mean is not None:
            colour = LOOK["plus"]["colour"]
            ax.errorbar(entrant.mean, line, xerr=entrant.margin, fmt="o", capsize=4, color=colour)
    names = [f"{name}{' (unfinished)' * bool(each.problems)}" for name, each in result.items()]
    ax.set_yticks(range(len(result)), names, parse_math=False)
    ax.set(
        xlabel="Score in each game, and the mean", xlim=(-37, 37), ylim=(len(result) - 0.5, -0.5)
    )
    ax.set_xticks(range(-36, 37, 12))
    ax.axvline(0, color="grey", linewidth=0.8, zorder=0)
    ax.spines[["top", "right"]].set_visible(False)
    ax.figure.set_label(f"Mean scores. {'; '.join(map(repr, result.values()))}.")
    return ax


def tournament_size(result: Tournament) -> tuple[float, float]:
    return 6, 0.9 + 0.4 * len(result)
