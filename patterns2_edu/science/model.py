"""Bayes's rule, for every hypothesis in the library at once.

Each observation multiplies a hypothesis's weight by the chance that it gave to that observation.
Symbols and cells are numbers here, counted from 0.
"""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from .families.common import Numbers
from .library import FLAW_RATE, SWAPPED, UNSWAPPED, Floats, library

KEPT = 300
"""How many of the likeliest hypotheses have a say in the forecast."""
_TRUST = np.array([[1e8], [(1 - FLAW_RATE) / (FLAW_RATE / 3)]]) ** np.arange(37)
"""How much 0 to 36 votes for a symbol count, under an exact hypothesis and under a flawed one."""
_REFUTED = 1e-5

Chances = NDArray[np.floating]


@dataclass(frozen=True)
class Posterior:
    """The leading hypotheses, likeliest first. `rows` are their places in the library."""

    observed: dict[int, int]
    rows: Numbers
    weights: Floats
    intended: Floats
    """For each hypothesis and cell, the chance of each symbol if the rule is kept there."""
    forecast: Floats
    """For each cell, the chance of each symbol."""
    odds: float
    """How many times likelier the observations are under the library than by chance."""

    def expected_points(self) -> float:
        """From guessing wherever that is more likely right than wrong."""
        return float(np.maximum(0, 2 * self.forecast[self.unobserved].max(axis=1) - 1).sum())

    @property
    def unobserved(self) -> list[int]:
        return [cell for cell in range(36) if cell not in self.observed]

    def doubts(self) -> Floats:
        """How unsure each cell is, in bits: what its answer is expected to teach."""
        return np.asarray(-(self.forecast * np.log2(self.forecast + 1e-12)).sum(axis=1))

    def points_after(self, cell: int) -> float:
        """The expected points if `cell` is queried first: imagine each answer, and think again."""
        known = library()
        groups, swaps = known.groups[self.rows], known.swaps[self.rows]
        flaws = known.flaw_rate[self.rows]
        others = [other for other in self.unobserved if other != cell]
        matching = (groups[:, others] == groups[:, [cell]])[:, :, None]
        hypotheses, points = np.arange(len(self.rows))[:, None], 0.0
        for answer in range(4):
            seen = _with_flaws(np.eye(4, dtype=np.float32)[answer], flaws[:, None])
            joint = self.intended[:, cell] * seen
            chance = joint.sum(axis=1)
            of_group = joint[hypotheses, SWAPPED[swaps[:, cell]]]
            of_others = of_group[hypotheses[:, :, None], UNSWAPPED[swaps[:, others]]]
            joints = np.where(matching, of_others, self.intended[:, others] * chance[:, None, None])
            total = self.weights @ chance
            sharp = 1 - 4 / 3 * flaws
            together = (
                np.tensordot(self.weights * sharp, joints, 1) + self.weights @ (chance * flaws) / 3
            )
            points += np.maximum(0, 2 * together.max(axis=1, initial=0) - total).sum()
        return float(points)


def posterior(observed: dict[int, int]) -> Posterior:
    return remembered(tuple(sorted(observed.items())))


@lru_cache(maxsize=48)  # scientists who play one pattern in turn ask much the same
def remembered(evidence: tuple[tuple[int, int], ...]) -> Posterior:
    known, observed = library(), dict(evidence)
    count, patchy = len(known.prior), len(known.pull)
    alive, weights = np.arange(count), known.prior
    votes = np.zeros((count * 36, 4), np.uint8)  # what each group's observed cells say it holds
    used = np.zeros((count, 4))  # how many of each hypothesis's groups hold each symbol
    pulled = np.zeros((patchy, 36, 4))

    def group_chances(rows: Numbers, support: NDArray[np.uint8], pull: Chances) -> Chances:
        """The chance of each symbol for one group of each hypothesis. Patchy ones come first."""
        leaning = 1 + known.habit.take(rows)[:, None] * np.sqrt(used.take(rows, axis=0))
        leaning[: len(pull)] += pull
        flawed = known.flaw_rate.take(rows) > 0
        chances = leaning * _TRUST.take(support + _TRUST.shape[1] * flawed[:, None])
        return np.asarray(chances / (chances @ np.ones(4))[:, None])

    for cell, symbol in evidence:
        implied = UNSWAPPED[:, symbol].take(known.swaps[:, cell].take(alive))
        group = 36 * alive + known.groups[:, cell].take(alive)
        support, drawn = votes.take(group, axis=0), alive[alive < patchy]
        chances = group_chances(alive, support, pulled[drawn, cell])
        chance = _with_flaws(chances[np.arange(len(alive)), implied], known.flaw_rate.take(alive))
        first = support.view(np.uint32)[:, 0] == 0
        votes.ravel()[4 * group + implied] += 1
        used.ravel()[4 * alive + implied] += first
        drawn = drawn[first[: len(drawn)]]
        pulled[drawn, :, symbol] += known.pull[drawn, :, cell]
        # Times 4, so that the weights add up to the odds against chance.
        survives = chance > _REFUTED
        alive, weights = alive[survives], (weights * 4 * chance)[survives]

    leading = np.argsort(-weights, kind="stable")[:KEPT]
    rows, shares = alive[leading], (weights[leading] / weights[leading].sum()).astype(np.float32)
    pull = pulled[np.minimum(rows, patchy - 1)] * (rows < patchy)[:, None, None]
    support = votes.take((36 * rows[:, None] + known.groups[rows]).ravel(), axis=0)
    of_group = group_chances(rows.repeat(36), support, pull.reshape(-1, 4)).reshape(-1, 36, 4)
    intended = np.take_along_axis(of_group.astype(np.float32), UNSWAPPED[known.swaps[rows]], axis=2)
    forecast = np.tensordot(shares, _with_flaws(intended, known.flaw_rate[rows, None, None]), 1)
    for cell, symbol in observed.items():
        forecast[cell] = np.eye(4)[symbol]
    return Posterior(observed, rows, shares, intended, forecast, float(weights.sum()))


def _with_flaws(chance: Chances, rate: Floats) -> Floats:
    """The chance of seeing a symbol, given the chance that the rule calls for it."""
    return np.asarray(chance * (1 - rate) + (1 - chance) * rate / 3)
