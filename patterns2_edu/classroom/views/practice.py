"""The board on which the teacher shows how to play. Its pattern is its own, and is no secret."""

from dataclasses import dataclass

from ...game.grid import Cell, Symbols
from ...game.pattern import Pattern
from ...game.scoring import score_guesses
from ..base.events import PracticeBoard
from ..base.state import ClassState

PRACTICE = Pattern("""
    * * * * : :
    * * * * : :
    o o o o : :
    o o + + + +
    o o + + + +
    o o + + + +
""")


@dataclass(frozen=True)
class PracticeView:
    """The `board`, with Nature's `answers` at the cells that have turned over, and their points."""

    board: PracticeBoard
    answers: Symbols
    points: dict[Cell, int]
    total: int


def practice_view(state: ClassState) -> PracticeView | None:
    if not (board := state.hosted.practice):
        return None
    score = score_guesses(board.pencil if board.scored else {}, PRACTICE)
    answers = {cell: PRACTICE[cell] for cell in (*board.queried, *score.cells)}
    return PracticeView(board, answers, score.cells, score.points)
