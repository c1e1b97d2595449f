"""The learner draws two different grids that both fit her own observations."""

from ...game.events import Answer
from ...game.grid import CELLS, Symbols, disagreements, marks, with_strokes
from ...game.notation import read_grid
from ...game.views import SheetView
from ...game.words import count
from ...game.work import Work
from ..cards import Activity, CardView, Panel, Remark, Values, finished, said

_TASK = "Draw two different grids that both fit everything you observed."


class Twins(Activity):
    def show(self, past: list[Answer], work: Work) -> CardView:
        sheet = finished(work, 1)
        first, second = _grids(sheet, past[-1].values if past else {})
        return CardView(
            "Draw",
            _TASK,
            panels=(
                Panel(
                    "One: starts as you left it", sheet.observations, first, (), "paint", "first"
                ),
                Panel(
                    "Another: as odd as you like", sheet.observations, second, (), "paint", "second"
                ),
            ),
            replies=(_verdict(sheet, first, second),),
            autosaves=True,
        )

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer:
        sheet = finished(work, 1)
        first, second = _grids(sheet, values)
        verdict = _verdict(sheet, first, second)
        words = "I drew both." if verdict.good else "I made a start."
        return said("draft", _TASK, words, verdict.text, first=marks(first), second=marks(second))


def _grids(sheet: SheetView, values: Values) -> list[Symbols]:
    """What she has drawn in the cells that she did not observe."""
    drawn = [values.get("first", marks(sheet.guesses)), values.get("second", marks({}))]
    rubbed = dict.fromkeys(sheet.observations)
    return [with_strokes({}, {**read_grid(text), **rubbed}) for text in drawn]


def _verdict(sheet: SheetView, first: Symbols, second: Symbols) -> Remark:
    unseen = len(CELLS) - len(sheet.observations)
    if blank := 2 * unseen - len(first) - len(second):
        return Remark(f"Choose a symbol, and drag over the board. {count(blank, 'cell')} to go.")
    if not (different := disagreements(first, {**second})):
        return Remark("These are the same grid. Change any pencilled cell.", False)
    return Remark(
        f"They differ in {count(len(different), 'cell')}, and both fit all that you observed. "
        "Your evidence could not say which is true.",
        True,
    )
