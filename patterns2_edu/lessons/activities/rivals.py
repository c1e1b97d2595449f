"""Rival hypotheses side by side. The student picks a cell that decides between them."""

from ...game.errors import RuleError
from ...game.grid import CELLS, Cell
from ...game.notation import read_cells
from ...game.words import count, listing
from ..activity import Activity, Values, one_of
from ..cards import CardView, Choice, Panel, Remark
from ..events import Answer
from ..file_format.steps import Case, RivalsStep

_NEXT = Choice("next", "Next case")
_QUESTION = "Which cell decides between the rivals?"


class RivalsActivity(Activity[RivalsStep], kind="rivals"):
    """Shows each case in turn, until the student has picked a deciding cell in it."""

    has_stages = True

    def show(self) -> CardView:
        number, case, last = self._place()
        grids, solved = case.grids, bool(last and "solved" in last.values)
        ringed = (Cell(last.words),) if last else ()
        seen = {cell: grids[case.true][cell] for cell in read_cells(case.seen)}
        if solved:
            seen |= {cell: grids[case.true][cell] for cell in ringed}
        question = "both rules" if len(grids) == 2 else "all three rules"
        return CardView(
            f"Case {number + 1} of {len(self.step.cases)}",
            f"The solid tiles fit {question}. Pick a cell that leaves just one standing.",
            panels=tuple(
                Panel(name, seen, grid, ringed, "look" if solved else "pick")
                for name, grid in grids.items()
            ),
            replies=(Remark(last.reply, solved),) if last else (),
            buttons=(_NEXT,) if solved and not self.done() else (),
        )

    def take(self, values: Values) -> Answer | None:
        number, case, last = self._place()
        if self.done():
            raise RuleError("You have decided every case.")
        if last and "solved" in last.values:
            one_of([_NEXT], values.get("press"))
            return self.make_answer("step", _QUESTION, "", case=str(number + 1))
        cell = Cell(values.get("press", ""))
        if last and last.words == cell:
            return None
        solved = {"solved": "yes"} if cell in case.deciding() else {}
        return self.make_answer(
            "step", _QUESTION, cell, _reply(case, cell), case=str(number), **solved
        )

    def done(self) -> bool:
        number, _, last = self._place()
        return bool(last and "solved" in last.values) and number + 1 == len(self.step.cases)

    def is_sound(self, answer: Answer) -> bool:
        cases = [str(n) for n in range(len(self.step.cases))]
        return answer.values.get("case") in cases and answer.words in ("", *CELLS)

    def _place(self) -> tuple[int, Case, Answer | None]:
        """Return the number of the student's current case, the case, and her last pick in it."""
        last = self.past[-1] if self.past else None
        number = int(last.values["case"]) if last else 0
        return number, self.step.cases[number], last if last and last.words else None


def _reply(case: Case, cell: Cell) -> str:
    """Return what testing a cell would do to the rivals, in words."""
    claims = {name: grid[cell] for name, grid in case.grids.items()}
    if cell in read_cells(case.seen):
        return f"{cell} has been observed already, and every rival fits it. Try a pencilled cell."
    if len(set(claims.values())) == 1:
        symbol = claims[case.true].phrase
        return f"Each rival predicts {symbol} at {cell}. They would pass or fail together."
    predictions = listing(f"{name} predicts {symbol.phrase}" for name, symbol in claims.items())
    if cell not in case.deciding():
        return f"Close. At {cell}, {predictions}, so two could survive. Find where all differ."
    deciding = count(len(case.deciding()), "cell", "cells")
    return (
        f"At {cell}, {predictions}. Nature answers: {claims[case.true].phrase}. Only {case.true} "
        f"survives, though that does not prove it. In all, {deciding} could have decided."
    )
