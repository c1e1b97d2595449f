"""Applies Bayes's rule to every hypothesis in the library at once.

Each observation multiplies a hypothesis's weight by the chance that it gave to that observation.
Symbols and cells are numbers here, counted from 0.
"""

from dataclasses import dataclass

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

    @property
    def unobserved(self) -> list[int]:
        return [cell for cell in range(36) if cell not in self.observed]

    def points_after(self, cell: int) -> float:
        """Return the expected points if `cell` is queried first, over each possible answer."""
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
    """Weigh every hypothesis against the observations, and return the likeliest."""
    evidence = sorted(observed.items())
    known, rows = library(), _consistent_rows(evidence)
    patchy = int((rows < len(known.pull)).sum())
    groups, swaps = known.groups[rows], known.swaps[rows]
    habit, flaws = known.habit[rows], known.flaw_rate[rows]
    alive, weights = np.arange(len(rows)), known.prior[rows]
    votes = np.zeros((len(rows) * 36, 4), np.uint8)  # what each group's observed cells say it holds
    used = np.zeros((len(rows), 4))  # how many of each hypothesis's groups hold each symbol
    pulled = np.zeros((patchy, 36, 4))

    def group_chances(which: Numbers, support: NDArray[np.uint8], pull: Chances) -> Chances:
        """The chance of each symbol for one group of each hypothesis. Patchy ones come first."""
        leaning = 1 + habit.take(which)[:, None] * np.sqrt(used.take(which, axis=0))
        leaning[: len(pull)] += pull
        flawed = flaws.take(which) > 0
        chances = leaning * _TRUST.take(support + _TRUST.shape[1] * flawed[:, None])
        return np.asarray(chances / (chances @ np.ones(4))[:, None])

    for cell, symbol in evidence:
        implied = UNSWAPPED[:, symbol].take(swaps[:, cell].take(alive))
        group = 36 * alive + groups[:, cell].take(alive)
        support, drawn = votes.take(group, axis=0), alive[alive < patchy]
        chances = group_chances(alive, support, pulled[drawn, cell])
        chance = _with_flaws(chances[np.arange(len(alive)), implied], flaws.take(alive))
        first = support.view(np.uint32)[:, 0] == 0
        votes.ravel()[4 * group + implied] += 1
        used.ravel()[4 * alive + implied] += first
        drawn = drawn[first[: len(drawn)]]
        pulled[drawn, :, symbol] += known.pull[rows[drawn], :, cell]
        # Times 4, so that the weights add up to the odds against chance.
        survives = chance > _REFUTED
        alive, weights = alive[survives], (weights * 4 * chance)[survives]

    order = np.argsort(-weights, kind="stable")[:KEPT]
    kept, shares = alive[order], (weights[order] / weights[order].sum()).astype(np.float32)
    pull = pulled[np.minimum(kept, patchy - 1)] * (kept < patchy)[:, None, None]
    support = votes.take((36 * kept[:, None] + groups[kept]).ravel(), axis=0)
    of_group = group_chances(kept.repeat(36), support, pull.reshape(-1, 4)).reshape(-1, 36, 4)
    intended = np.take_along_axis(of_group.astype(np.float32), UNSWAPPED[swaps[kept]], axis=2)
    forecast = np.tensordot(shares, _with_flaws(intended, flaws[kept, None, None]), 1)
    for cell, symbol in evidence:
        forecast[cell] = np.eye(4)[symbol]
    return Posterior(dict(evidence), rows[kept], shares, intended, forecast, float(weights.sum()))


def _consistent_rows(evidence: list[tuple[int, int]]) -> Numbers:
    """Return the hypotheses that no pair of observations refutes outright. This only saves time."""
    mates = library().mates
    clashes = np.zeros(len(mates), np.uint64)
    for cell, symbol in evidence:
        clashes |= mates[:, cell] & np.uint64(sum(1 << c for c, s in evidence if s != symbol))
    return np.flatnonzero(clashes == 0)


def _with_flaws(chance: Chances, rate: Floats) -> Floats:
    """Return the chance of seeing a symbol, given the chance that the rule calls for it."""
    return np.asarray(chance * (1 - rate) + (1 - chance) * rate / 3)
