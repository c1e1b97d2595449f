"""What a sheet and a Designer score."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from .grid import Cell, Symbols
from .pattern import Pattern
from .rules import Rules
from .words import count, signed

FIRST_DROPOUT = 5
FURTHER_DROPOUT = 10


@dataclass(frozen=True)
class Score:
    """A sheet's points, and the +1 or −1 of each guess that counted."""

    points: int
    cells: dict[Cell, int]


@dataclass(frozen=True)
class DesignerScore:
    """The Designer's points, or None, with the working in words."""

    points: int | None
    working: str


def score_guesses(guesses: Symbols, pattern: Pattern) -> Score:
    cells = {cell: 1 if pattern[cell] == guess else -1 for cell, guess in guesses.items()}
    return Score(sum(cells.values()), cells)


def score_designer(rules: Rules, handed_in: Sequence[int], dropouts: int) -> DesignerScore:
    """The Designer's score, from the finished sheets.

    >>> score_designer(Rules(), [12, 7], dropouts=1).working
    '2 × the gap (best 12, worst 0) − 5 for 1 dropout = 19'
    """
    scores = [*handed_in, *[0] * dropouts]
    if len(scores) < 2:
        return DesignerScore(None, "The Designer scores only when two or more sheets are finished.")
    best, worst = max(scores), min(scores)
    if rules.scoring == "sackson":
        points, working = (
            2 * (best - worst),
            f"2 × the gap (best {signed(best)}, worst {signed(worst)})",
        )
    else:
        points, working = best, f"best {signed(best)}"
    if dropouts:
        penalty = FIRST_DROPOUT + FURTHER_DROPOUT * (dropouts - 1)
        points -= penalty
        working += f" − {penalty} for {count(dropouts, 'dropout', 'dropouts')}"
    return DesignerScore(points, f"{working} = {signed(points)}")


def places(points: Mapping[int, int]) -> dict[int, int]:
    """Each seat's place, best first. Ties share a place."""
    ranked = sorted(points, key=lambda seat: -points[seat])
    first_with: dict[int, int] = {}
    return {seat: first_with.setdefault(points[seat], n) for n, seat in enumerate(ranked, 1)}
