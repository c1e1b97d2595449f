"""Rival hypotheses side by side. The learner picks the one cell that decides between them."""

from collections.abc import Callable
from dataclasses import dataclass

from ...game.errors import RuleError
from ...game.events import Answer
from ...game.grid import CELLS, Cell, Symbols, with_strokes
from ...game.notation import read_cells, read_grid
from ...game.words import count, listing
from ...game.work import Work
from ..cards import Activity, CardView, Panel, Remark, Values, one_of, said

_NEXT = "Next case"


@dataclass(frozen=True)
class Case:
    """The rivals all fit the `seen` cells. Nature follows the one called `true`."""

    seen: str
    rivals: dict[str, str]
    true: str

    @property
    def grids(self) -> dict[str, Symbols]:
        return {name: with_strokes({}, read_grid(text)) for name, text in self.rivals.items()}

    def decides(self, cell: Cell) -> bool:
        return len({grid[cell] for grid in self.grids.values()}) == len(self.rivals)


CASES = (
    Case(
        "A1:F1 A2:B2",
        {
            "Checks": "o*o*o* *o*o*o o*o*o* *o*o*o o*o*o* *o*o*o",
            "Folded": "o*o*o* *o*o*o o*o*o* o*o*o* *o*o*o o*o*o*",
        },
        true="Folded",
    ),
    Case(
        "A1:F1 B2 A4 E5",
        {
            "Rings": ":::::: :++++: :+oo+: :+oo+: :++++: ::::::",
            "Cross": ":::::: :+::+: ::oo:: ::oo:: :+::+: ::::::",
        },
        true="Rings",
    ),
    Case(
        "A1:C2",
        {
            "Copies": "o+:o+: +:o+:o o+:o+: +:o+:o o+:o+: +:o+:o",
            "Slants": "o+:o+: +:o+:o :o+:o+ o+:o+: +:o+:o :o+:o+",
            "Mirror": "o+::+o +:oo:+ o+::+o +:oo:+ o+::+o +:oo:+",
        },
        true="Slants",
    ),
)


class Rivals(Activity):
    def show(self, past: list[Answer], work: Work) -> CardView:
        number, case, last = self._place(past)
        grids, solved = case.grids, bool(last and "solved" in last.values)
        ringed = (Cell(last.words),) if last else ()
        seen = {cell: grids[case.true][cell] for cell in read_cells(case.seen)}
        question = "both rules" if len(grids) == 2 else "all three rules"
        return CardView(
            f"Rivals: case {number + 1} of {len(CASES)}",
            f"The solid tiles fit {question}. Click a cell that must leave just one standing.",
            panels=tuple(
                Panel(name, seen, grid, ringed, "look" if solved else "pick")
                for name, grid in grids.items()
            ),
            replies=(Remark(last.reply, solved),) if last else (),
            buttons=(_NEXT,) if solved and number + 1 < len(CASES) else (),
        )

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer | None:
        number, case, last = self._place(past)
        question = "Which cell decides between the rivals?"
        if last and "solved" in last.values:
            if number + 1 == len(CASES):
                raise RuleError("You have decided every case.")
            one_of((_NEXT,), values.get("press"))
            return said("step", question, "", case=str(number + 1))
        cell = Cell(values.get("press", ""))
        if last and last.words == cell:
            return None
        solved = {"solved": "yes"} if case.decides(cell) else {}
        return said("step", question, cell, _reply(case, cell), case=str(number), **solved)

    def _place(self, past: list[Answer]) -> tuple[int, Case, Answer | None]:
        number = int(past[-1].values["case"]) if past else 0
        return number, CASES[number], past[-1] if past and past[-1].words else None


def _reply(case: Case, cell: Cell) -> str:
    claims = {name: grid[cell] for name, grid in case.grids.items()}
    if cell in read_cells(case.seen):
        return f"{cell} has been observed already, and every rival fits it. Try a pencilled cell."
    if len(set(claims.values())) == 1:
        symbol = claims[case.true].phrase
        return f"Each rival predicts {symbol} at {cell}. They would pass or fail together."
    predictions = listing(f"{name} predicts {symbol.phrase}" for name, symbol in claims.items())
    if not case.decides(cell):
        return f"Close. At {cell}, {predictions}, so two could survive. Find where all differ."
    deciding = count(sum(map(case.decides, CELLS)), "cell")
    return (
        f"At {cell}, {predictions}. Nature answers: {claims[case.true].phrase}. Only {case.true} "
        f"survives, though that does not prove it. In all, {deciding} could have decided."
    )


def from_a_quarter(quarter: Symbols) -> dict[str, Symbols]:
    """Three ways to carry on from A1:C3."""

    def filled(source: Callable[[int, int], tuple[int, int]]) -> Symbols:
        places = {cell: source(cell.row - 1, cell.column - 1) for cell in CELLS}
        return {cell: quarter[CELLS[6 * row + column]] for cell, (row, column) in places.items()}

    def turned_back(row: int, column: int) -> tuple[int, int]:
        return (row, column) if max(row, column) < 3 else turned_back(column, 5 - row)

    return {
        "Copied": filled(lambda row, column: (row % 3, column % 3)),
        "Mirrored": filled(lambda row, column: (min(row, 5 - row), min(column, 5 - column))),
        "Turned": filled(turned_back),
    }
