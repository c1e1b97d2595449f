"""Warns a lab before a move by which it can only lose, if the action has `check`."""

from ..game.errors import RuleError
from ..game.grid import CELLS, Cell, Symbols
from ..game.words import listing
from .evidence import PaperState
from .state import ConferenceState, LabState

NEEDLESS, CAUTION = "needless", "caution"
"""The codes of a move that can do nothing at all, and of one that a lab may still want to make."""


def before_a_test(meeting: ConferenceState, lab: LabState, paper: PaperState, cell: Cell) -> None:
    evidence = meeting.evidence
    if cell in evidence.settled and (seen := evidence.best[cell]):
        # Another reading can still overturn a noisy one, or confirm one of the paper's own.
        can_tell = evidence.noisy or evidence.readers[cell, seen] == {paper.lab}
        raise RuleError(
            f"{cell} is settled already: it is {seen.phrase}. A test there earns no credit.",
            code=CAUTION if can_tell else NEEDLESS,
        )
    if not evidence.noisy and any(each.cell == cell for each in lab.tests):
        raise RuleError(
            f"Your lab has booked a test at {cell} already, and that will test every paper.",
            code=NEEDLESS,
        )


def before_a_paper(
    meeting: ConferenceState,
    lab: LabState,
    grid: Symbols,
    shown: tuple[Cell, ...],
    revises: int | None,
) -> None:
    evidence, drawn = meeting.evidence, [cell for cell in CELLS if cell in grid]
    if wrong := [c for c in drawn if c in evidence.settled and grid[c] != evidence.best[c]]:
        raise RuleError(
            f"The class has seen something else at {listing(wrong)}, so this paper is refuted "
            "from the start.",
            code=CAUTION,
        )
    unseen = [cell for cell in drawn if cell not in evidence.tallies]
    for other in (each for each in lab.papers if each.stands and each.number != revises):
        if clash := [c for c in unseen if other.said.grid.get(c, grid[c]) != grid[c]]:
            raise RuleError(
                f"Your paper {other.number} says something else at {listing(clash, 5)}. Betting "
                f"both ways can only lose credit there, unless you retract paper {other.number}.",
                code=CAUTION,
            )
    if kept := [c for c in lab.readings if c not in shown and c not in evidence.tallies]:
        raise RuleError(
            f"This paper hides what you read at {listing(kept)}, so its predictions can only "
            "lose credit.",
            code=CAUTION,
        )
