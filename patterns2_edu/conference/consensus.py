"""What the class believes, from the journal and the public readings alone."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from ..game.grid import CELLS, Cell, Symbol, Symbols
from .state import ConferenceState

_A_READING = 3
"""With noise, how many votes one reading has."""
_QUORUM = 2
_TO_ONE = 2
"""A symbol is agreed if it leads all the others together by more than this."""


@dataclass(frozen=True)
class Consensus:
    """The cells on which the class agrees, and those that it contests.

    Each `contested` cell has its two leading symbols. Any other cell is unknown.
    """

    agreed: Symbols
    contested: dict[Cell, tuple[Symbol, ...]]


def consensus(meeting: ConferenceState) -> Consensus:
    """Work out what the class believes.

    Readings that settle a cell decide it. Elsewhere the labs vote, by their standing papers.

    A paper has one vote, and one more for each of its predictions that has held, less one for each
    that is disputed. A lab votes once in each cell, with its strongest paper there.
    """
    evidence, votes = meeting.evidence, defaultdict[Cell, Counter[Symbol]](Counter)
    unsettled = set(CELLS) - evidence.settled
    ballots = Counter[tuple[Cell, Symbol]]()
    for lab in meeting.labs.values():
        voters = (each for each in lab.papers if each.is_alive and each.votes)
        standing = [(1 + len(p.held) - len(p.failed), p.number) for p in voters]
        left = unsettled
        for weight, number in sorted(standing, reverse=True):
            if not left or weight <= 0:
                break
            grid = meeting.paper(number).said.grid
            for cell in left.intersection(grid):
                ballots[cell, grid[cell]] += weight
            left = left.difference(grid)
    for (cell, symbol), weight in ballots.items():
        votes[cell][symbol] = weight
    for cell, tally in evidence.tallies.items():
        votes[cell].update({symbol: _A_READING * times for symbol, times in tally.items()})
    agreed, contested = Symbols(), dict[Cell, tuple[Symbol, ...]]()
    for cell in filter(votes.__contains__, CELLS):
        leaders = sorted(votes[cell], key=lambda symbol: (-votes[cell][symbol], symbol.number))
        most = votes[cell][leaders[0]]
        is_clear = most >= _QUORUM and most > _TO_ONE * (votes[cell].total() - most)
        if is_clear or cell in evidence.settled:
            agreed[cell] = leaders[0]
        elif len(leaders) > 1:
            contested[cell] = tuple(leaders[:2])
    return Consensus(agreed, contested)
