"""Every hypothesis that the computer can think of, with its probability before any evidence.

A hypothesis is a rule and a manner of following it: exactly, with a few flaws, or in patches.
"""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .families import FAMILIES
from .families.common import COLUMN, ROW, SWAPS, Numbers, Rule, compose

Floats = NDArray[np.float32]

NO_RULE = "no rule"
SWAPPED = np.array(SWAPS)
UNSWAPPED = SWAPPED.argsort(axis=1)

FLAW_RATE = 0.05
"""In a flawed pattern, the share of cells that break the rule."""
FLAWED_SHARE, PATCHY_SHARE = 0.2, 0.3
MAX_FLAWED, MAX_PATCHY = 3000, 400
"""Only the likeliest rules are tried in these manners, for speed."""
HABIT = 1.3
"""A symbol's weight is 1, and this much more for the square root of the times it has been used."""
PULL, FADING = 5.0, 3.0
"""In patches, a neighbour adds this much to its symbol's weight, and less with distance."""

_DOWN, _RIGHT = np.abs(ROW[:, None] - ROW), np.abs(COLUMN[:, None] - COLUMN)


@dataclass(frozen=True)
class Library:
    """All the hypotheses: the two lists by rule, and the arrays with a row for each hypothesis.

    Cells that match make a group, which is known by its first cell. A group's symbol is a free
    choice, but people favour symbols that they have used: `habit` is how much. In the patchy
    hypotheses, which come first, `pull[h, a, b]` is how much cell b draws a to its own symbol.
    `mates[h, a]` has a bit for each cell that must be the same as a, without exception.
    """

    words: list[str]
    families: list[str]
    rule: Numbers
    prior: NDArray[np.float64]
    groups: NDArray[np.uint8]
    swaps: NDArray[np.uint8]
    flaw_rate: Floats
    habit: Floats
    pull: Floats
    mates: NDArray[np.uint64]


@cache
def library() -> Library:
    """Build the library, once, from every family's rules."""
    words, families, shares, groups, swaps = _rules()
    sizes = (groups == np.arange(36)).sum(axis=1)
    likeliest = np.argsort(-shares, kind="stable")
    flawed = likeliest[:MAX_FLAWED]
    patchy = likeliest[(sizes[likeliest] >= 9) & ~swaps[likeliest].any(axis=1)][:MAX_PATCHY]
    exact = shares.copy()
    exact[flawed] -= FLAWED_SHARE * shares[flawed]
    exact[patchy] -= PATCHY_SHARE * shares[patchy]
    # With few groups, a Designer gives each its own symbol. With many, some are favourites.
    habit = np.select([sizes <= 4, sizes <= 8], [-0.45, HABIT / 4], HABIT)

    near = _nearness(1, 1)
    alike = groups[patchy, :, None] == groups[patchy, None, :]
    pulls = np.stack([(alike * near[cell]).max(axis=2) for cell in range(36)], axis=1)
    # Words, share of the belief, habit, pull.
    lawless = [
        ("there is no pattern: each symbol is as likely as any other", 0.01, 0, near * 0),
        ("there is no rule, but some symbols are commoner than others", 0.01, 2 * HABIT, near * 0),
        ("there is no exact rule, but neighbours tend to match", 0.03, HABIT, near),
        (
            "there is no exact rule, but a row tends to keep its symbol",
            0.01,
            HABIT,
            _nearness(2.5, 0.5),
        ),
        (
            "there is no exact rule, but a column tends to keep its symbol",
            0.01,
            HABIT,
            _nearness(0.5, 2.5),
        ),
    ]
    loose_words, loose_shares, loose_habits, loose_pulls = zip(*lawless, strict=True)
    loose = len(words) + np.arange(len(lawless))
    groups = np.vstack([groups, np.tile(np.arange(36), (len(lawless), 1))])
    swaps = np.vstack([swaps, np.zeros((len(lawless), 36), int)])

    manners: list[tuple[Any, ...]] = [  # rules, priors, flaw rate, habit
        (loose, np.array(loose_shares), 0, np.array(loose_habits)),
        (patchy, PATCHY_SHARE * shares[patchy], 0, HABIT),
        (flawed, FLAWED_SHARE * shares[flawed], FLAW_RATE, habit[flawed]),
        (np.arange(len(words)), exact, 0, habit),
    ]
    rule, prior, flaw_rate, habits = (
        np.concatenate([np.broadcast_to(manner[n], manner[0].shape) for manner in manners])
        for n in range(4)
    )
    copies = (groups * len(SWAPS) + swaps).astype(np.int16)
    mates = sum(
        (copies == copies[:, [cell]]).astype(np.uint64) << np.uint64(cell) for cell in range(36)
    )
    return Library(
        words=[*words, *loose_words],
        families=[*families, *[NO_RULE] * len(lawless)],
        rule=rule,
        prior=prior / prior.sum(),
        groups=groups[rule].astype(np.uint8, order="F"),
        swaps=swaps[rule].astype(np.uint8, order="F"),
        flaw_rate=flaw_rate.astype(np.float32),
        habit=habits.astype(np.float32),
        pull=np.concatenate([loose_pulls, pulls]).astype(np.float32),
        mates=np.asfortranarray(np.asarray(mates)[rule] * (flaw_rate == 0)[:, None]),
    )


def _nearness(down: float, across: float) -> Floats:
    """Return how strongly each cell pulls each other one, with distances scaled down and across."""
    distance = np.hypot(down * _DOWN, across * _RIGHT)
    return np.asarray(PULL * np.exp(FADING * (1 - distance)) * (distance > 0), np.float32)


def _rules() -> tuple[list[str], list[str], NDArray[np.float64], Numbers, Numbers]:
    """Return the words, family, share, groups and swaps of each distinct rule."""
    rules: list[Rule] = []
    families, shares = [], []
    for make, (name, share) in FAMILIES.items():
        members = list(make())
        weights = 2.0 ** -np.array([rule.cost for rule in members])
        rules += members
        families += [name] * len(members)
        shares += list(share / 100 * weights / weights.sum())
    labels = np.array([rule.labels for rule in rules], np.int16)
    groups = (labels[:, :, None] == labels[:, None, :]).argmax(axis=2)
    given = np.array([ROW * 0 if rule.swaps is None else rule.swaps for rule in rules])
    # Each cell's swap is restated as the one that leads to it from the first cell of its group.
    between = np.array(
        [[SWAPS.index(compose(tuple(back), to)) for to in SWAPS] for back in UNSWAPPED]
    )
    swaps = between[np.take_along_axis(given, groups, axis=1), given]

    # Rules that come to the same thing pool their shares, under the words of the likeliest.
    keys = np.hstack([groups, swaps]).astype(np.uint8)
    first: dict[bytes, int] = {}
    pooled = np.zeros(len(rules))
    for n in sorted(range(len(rules)), key=lambda n: -shares[n]):
        pooled[first.setdefault(keys[n].tobytes(), n)] += shares[n]
    kept = [n for n in first.values() if len(set(groups[n].tolist())) < 36]
    return (
        [rules[n].words for n in kept],
        [families[n] for n in kept],
        pooled[kept],
        groups[kept],
        swaps[kept],
    )
