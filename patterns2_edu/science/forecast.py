"""Forecasts each cell from the library of rules and the heuristics, allowing for luck."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from . import heuristics
from .library import Floats
from .model import Posterior, posterior

HEURISTIC_SHARE = 0.3
"""The share of patterns that only the heuristics are expected to fit."""
DOUBTFUL_ODDS, STEEPNESS = 0.75, 4
"""At these odds its chances are halfway to a blind guess's. A little lower, they reach it."""


@dataclass(frozen=True)
class Forecast:
    """The chance of each symbol in each cell, and how far the evidence beats chance."""

    posterior: Posterior
    if_a_pattern: Floats
    """For each cell, the chance of each symbol."""
    odds: float
    """How many times likelier the observations are if there is a pattern than by chance."""
    trusting: bool = False

    @property
    def chances(self) -> Floats:
        """`if_a_pattern`, drawn towards a quarter each while luck explains the evidence better."""
        luck = 0 if self.trusting else 1 / (1 + (self.odds / DOUBTFUL_ODDS) ** STEEPNESS)
        chances = self.if_a_pattern.copy()
        chances[self.posterior.unobserved] += luck * (0.25 - chances[self.posterior.unobserved])
        return chances

    def expected_points(self) -> float:
        """Return what guessing the unobserved cells should score."""
        return float(expected_points_by_cell(self.chances[self.posterior.unobserved]).sum())

    def entropies(self) -> Floats:
        """Return how unsure each cell is, in bits: what its answer is expected to teach."""
        return np.asarray(-(self.if_a_pattern * np.log2(self.if_a_pattern + 1e-12)).sum(axis=1))

    def gain(self, cell: int) -> float:
        """Return what a query should win in other cells, less what a guess there would have won."""
        rules = self.posterior
        others = [other for other in rules.unobserved if other != cell]
        won = rules.points_after(cell) - expected_points_by_cell(rules.forecast[others]).sum()
        return float(won - expected_points_by_cell(self.if_a_pattern[[cell]])[0])


def expected_points_by_cell(chances: Floats) -> Floats:
    """Return each cell's expected points, guessing only if more likely right than wrong."""
    return np.asarray(np.maximum(0, 2 * chances.max(axis=1, initial=0) - 1))


def one_hot_board(observed: dict[int, int]) -> Floats:
    """Return 36 cells by 4 symbols, with a 1 for each observation."""
    seen = np.zeros((36, 4), np.float32)
    seen[list(observed), list(observed.values())] = 1
    return seen


def forecast(observed: dict[int, int]) -> Forecast:
    """Return the forecast for some observations, given as indices."""
    return cached_forecast(tuple(sorted(observed.items())))


@lru_cache(maxsize=48)  # scientists who play one pattern in turn ask much the same
def cached_forecast(evidence: tuple[tuple[int, int], ...]) -> Forecast:
    rules = posterior(dict(evidence))
    seen = one_hot_board(rules.observed)
    refined = heuristics.refined(seen, rules.forecast, rules.odds)
    odds = (1 - HEURISTIC_SHARE) * rules.odds + HEURISTIC_SHARE * heuristics.odds_against_chance(
        seen
    )
    return Forecast(rules, np.where(seen.any(axis=1, keepdims=True), seen, refined), odds)
