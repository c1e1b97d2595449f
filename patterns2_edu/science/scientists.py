"""Computer scientists. Each is a plain function that plays a sheet to its end.

>>> sheet = p2.play(1)
>>> p2.scientists.bayesian(sheet)
>>> sheet.status, sheet.score > 20
('handed in', True)

They use only what any player can see, and carry on from whatever is on the sheet. Those that
need luck take it from Python's `random`, which a tournament seeds.
"""

import random
from collections.abc import Callable, Iterable

from ..game.grid import CELLS, SYMBOLS, Cell, Symbol
from ..game.sheet import Sheet, view_of
from .belief import Belief, infer, percent

__all__ = [
    "Scientist",
    "bayesian",
    "cautious",
    "confirmer",
    "credulous",
    "hasty",
    "mirror",
    "neighbour",
    "random_guesser",
]

Scientist = Callable[[Sheet], object]


def bayesian(sheet: Sheet) -> None:
    """Query where there is most to learn, and hand in when no query should pay for itself.

    It guesses only once the evidence is much likelier under a pattern than by chance.
    """
    investigate(sheet, lambda belief: None if belief.should_hand_in else belief.next_cell)


def credulous(sheet: Sheet) -> None:
    """Play like `bayesian`, but never ask whether it could all be luck. It finds laws in noise."""
    investigate(sheet, lambda belief: belief.next_cell if belief.query_pays else None)


def hasty(sheet: Sheet) -> None:
    """Observe five cells, and then stake everything on the first idea. It publishes too soon."""
    investigate(
        sheet, lambda belief: belief.next_cell if len(belief.observations) < 5 else None, bold=True
    )


def cautious(sheet: Sheet) -> None:
    """Observe all but the last three cells before guessing. It is rarely wrong."""

    def choose(belief: Belief) -> Cell | None:
        return None if belief.should_hand_in and len(belief.guesses) <= 3 else belief.next_cell

    investigate(sheet, choose)


def confirmer(sheet: Sheet) -> None:
    """Query only where the rival hypotheses agree. It seldom learns that it is wrong."""

    def safest(belief: Belief) -> Cell | None:
        if len(belief.observations) >= 14:
            return None
        return max(map(Cell, belief.guesses), key=lambda cell: round(_confidence(belief, cell), 4))

    investigate(sheet, safest, bold=True)


def random_guesser(sheet: Sheet) -> None:
    """Observe nothing, and guess at random. It is a baseline."""
    _baseline(sheet, [], lambda cell, seen: random.choice(SYMBOLS))


def neighbour(sheet: Sheet) -> None:
    """Observe a chessboard of cells, and copy the nearest into each gap. It is a baseline."""

    def nearest(cell: Cell, seen: dict[Cell, Symbol]) -> Symbol:
        return seen[min(seen, key=lambda c: abs(c.row - cell.row) + abs(c.column - cell.column))]

    _baseline(sheet, (cell for cell in CELLS if (cell.row + cell.column) % 2 == 0), nearest)


def mirror(sheet: Sheet) -> None:
    """Observe the top left quarter, and mirror it twice. It is a baseline."""

    def image(cell: Cell, seen: dict[Cell, Symbol]) -> Symbol:
        row, column = min(cell.row, 7 - cell.row), min(cell.column, 7 - cell.column)
        return seen.get(CELLS[6 * (row - 1) + column - 1], SYMBOLS[0])

    _baseline(sheet, (cell for cell in CELLS if cell.row <= 3 and cell.column <= 3), image)


def investigate(
    sheet: Sheet,
    choose: Callable[[Belief], Cell | None],
    *,
    bold: bool = False,
) -> None:
    """Query until `choose` says to stop, pencilling each prediction first so that it is tested."""
    view = view_of(sheet)
    if view.status != "open":
        return
    belief, left = infer(view.observations, trusting=True), view.queries_left
    for _ in CELLS[:left]:
        if not belief.guesses or not (cell := choose(belief)):
            break
        if _confidence(belief, cell) > 0.5:
            sheet.guess(cell, belief.guesses[cell])
        belief = infer({**belief.observations, **sheet.query(cell)}, trusting=True)
    leader = belief.hypotheses(1)[0]
    sheet.note(f"{leader.description} I give that {percent(leader.probability)}.")
    sheet.guess(
        {
            cell: symbol
            if bold or not view.blanks_allowed or _confidence(belief, cell) > 0.5
            else None
            for cell, symbol in belief.guesses.items()
        }
    )
    sheet.hand_in()


def _confidence(belief: Belief, cell: str) -> float:
    return max(belief.probabilities(cell).values())


def _baseline(
    sheet: Sheet, wanted: Iterable[Cell], guess: Callable[[Cell, dict[Cell, Symbol]], Symbol]
) -> None:
    """Observe the `wanted` cells, fill the rest by `guess`, and hand in."""
    view = view_of(sheet)
    if view.status != "open":
        return
    if cells := [cell for cell in wanted if cell not in view.observations][: view.queries_left]:
        sheet.query(cells)
    seen = sheet.link.view().observations
    sheet.guess({cell: guess(cell, seen) for cell in CELLS if cell not in seen})
    sheet.hand_in()
