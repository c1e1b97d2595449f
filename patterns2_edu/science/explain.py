"""Turns a posterior's hundreds of hypotheses into a few that differ, each in words."""

import numpy as np

from ..game.grid import CELLS, SYMBOLS, Cell
from ..game.pattern import Grid
from ..game.words import listing
from .families.common import Numbers
from .library import NO_RULE, UNSWAPPED, library
from .model import Posterior

MAX_HYPOTHESES = 20
_SURE = 0.85
_SIMPLE, _SHORT = 100, 50
_NEARLY_THE_SAME = 2
"""Two rules are merged if they treat at most this many unobserved cells differently."""


Found = tuple[str, float, Grid, str, bool, tuple[Cell, ...]]


def explanations(posterior: Posterior) -> list[Found]:
    """Return the fields of an `Explanation` for each distinct hypothesis, likeliest first."""
    known, claims = library(), _claims(posterior)
    rules = known.rule[posterior.rows]
    lawless = np.array([known.families[rule] == NO_RULE for rule in rules])
    # With few cells left, a difference in two of them is most of what there is to say.
    allowed = min(_NEARLY_THE_SAME, claims.shape[1] // 8)
    left, leaders = np.ones(len(rules), bool), list[tuple[float, int]]()
    while left.any() and len(leaders) < MAX_HYPOTHESES:
        leader = int(left.argmax())
        alike = ((claims != claims[leader]).sum(axis=1) <= allowed) & (lawless == lawless[leader])
        merged = left & np.isin(rules, rules[left & alike])
        leaders.append((min(1, float(posterior.weights[merged].sum())), leader))
        left &= ~merged
    leaders.sort(key=lambda pair: -pair[0])
    return [_explain(posterior, leader, claims[leader], share) for share, leader in leaders]


def simplest_refuted(observed: dict[int, int]) -> tuple[str, int, int] | None:
    """Return the words of the likeliest refuted rule, and two cells that it would make match."""
    known, cells = library(), np.array(sorted(observed), int)
    symbols = np.array([observed[cell] for cell in cells])
    for row in np.argsort(-known.prior, kind="stable")[:_SIMPLE]:
        words, groups = known.words[known.rule[row]], known.groups[row, cells]
        clashes = np.argwhere((groups[:, None] == groups) & (symbols[:, None] != symbols))
        if len(clashes) and len(words) <= _SHORT and not known.swaps[row].any():
            return _sentence(words), int(cells[clashes[0, 0]]), int(cells[clashes[0, 1]])
    return None


def _claims(posterior: Posterior) -> Numbers:
    """Return each hypothesis's claim for each unobserved cell: a symbol, or 4 + its group."""
    groups = library().groups[posterior.rows].astype(int)
    tested = (groups[:, :, None] == groups[:, None, list(posterior.observed)]).any(axis=2)
    sure = tested & (posterior.intended.max(axis=2) > _SURE)
    claims: Numbers = np.where(sure, posterior.intended.argmax(axis=2), 4 + groups)
    return claims[:, posterior.unobserved]


def _explain(posterior: Posterior, leader: int, claims: Numbers, probability: float) -> Found:
    known, intended = library(), posterior.intended[leader].argmax(axis=1)
    rule = known.rule[posterior.rows[leader]]
    words, family = known.words[rule], known.families[rule]
    if flaws := [CELLS[n] for n, seen in sorted(posterior.observed.items()) if intended[n] != seen]:
        words += f", except at {listing(flaws)}"
    claimed = zip(posterior.unobserved, claims.tolist(), strict=True)
    predictions = Grid({CELLS[n]: SYMBOLS[claim] for n, claim in claimed if claim < 4})
    return f"{_sentence(words)}.", probability, predictions, family, family != NO_RULE, tuple(flaws)


def _sentence(words: str) -> str:
    return words[0].upper() + words[1:]


def surviving_rules(observed: dict[int, int]) -> list[int]:
    """Count the rules that fit exactly: before any observation, and after each one in turn."""
    known = library()
    _, rows = np.unique(known.rule, return_index=True)
    rows = rows[[known.families[rule] != NO_RULE for rule in known.rule[rows]]]
    held, counts = np.full((len(known.rule), 36), -1, np.int8), [len(rows)]
    for cell, symbol in observed.items():
        group, implied = known.groups[rows, cell], UNSWAPPED[known.swaps[rows, cell], symbol]
        fits = (held[rows, group] < 0) | (held[rows, group] == implied)
        held[rows, group] = implied
        counts.append(len(rows := rows[fits]))
    return counts
