"""The student's own scientist, built from parts or written in Python, enters a tournament.

Every entry plays the same patterns, so a class's entries make a league.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache

from ...game.grid import CELLS, Cell, Symbol
from ...game.notation.text import ANSWER_LIMIT
from ...game.sheet import Sheet
from ...puzzles import Puzzle, puzzle
from ...science import scientists
from ...science.belief import infer
from ...science.tournament import Entrant, Tournament, tournament
from .. import charts
from ..activity import Activity, Values, one_of
from ..cards import CardView, Choice, Field, Remark
from ..events import Answer
from ..file_format.steps import Step

CARD = "league"
_GAMES = [(level, seed) for level in (1, 2, 3) for seed in range(700, 704)]
_QUARTER_FIRST = sorted(CELLS, key=lambda cell: max(cell.row, cell.column) > 3)
_TESTS = ("F6", "B5", "E3")
_PARTS = {
    "It looks": {
        "rows": "along the rows, from the top",
        "quarter": "at the top left quarter first",
        "unsure": "where it is least sure",
    },
    "It stops": {n: f"after {n} cells" for n in ("6", "9", "14", "20")},
    "It believes": {
        "columns": "that each column stays the same",
        "mirrors": "that the quarters mirror each other",
        "bayes": "the likeliest rules, by Bayes's rule",
    },
    "Then": {
        "stake": "it hands in",
        "test": "it tests three cells, and drops out if one fails",
    },
}
"""The choices for each part of a scientist. The first of each is the default."""
_MENUS = tuple(
    Field(name, label, "menu", tuple(Choice(*each) for each in parts.items()), next(iter(parts)))
    for name, (label, parts) in zip(("look", "stop", "believe", "end"), _PARTS.items(), strict=True)
)
_ENTER = Choice("enter", "Enter the tournament")


@dataclass(frozen=True)
class AssembledScientist:
    """A scientist that is built from menus, as the ids of its four parts."""

    look: str
    stop: str
    believe: str
    end: str

    def __call__(self, sheet: Sheet) -> None:
        order = _QUARTER_FIRST if self.look == "quarter" else CELLS
        for cell in order[: int(self.stop)]:
            sheet.query((self.look == "unsure" and infer(sheet).best_query()) or cell)
        sheet.guess(self._guesses(sheet))
        if self.end == "test":
            sheet.query(_TESTS)
        if all(each.held for each in sheet.history.predictions):
            sheet.hand_in()
        else:
            sheet.drop_out()

    def _guesses(self, sheet: Sheet) -> object:
        if self.believe == "bayes":
            return infer(sheet).guesses

        def kin(cell: Cell) -> object:
            mirrored = min(cell.row, 7 - cell.row), min(cell.column, 7 - cell.column)
            return cell.column if self.believe == "columns" else mirrored

        seen = {kin(Cell(cell)): symbol for cell, symbol in sheet.observations.items()}
        return {cell: seen.get(kin(cell), Symbol("circle")) for cell in CELLS}


class ScientistActivity(Activity[Step], kind="scientist"):
    """Offers a menu for each part of a scientist, and enters the result in the tournament."""

    slow = True

    def show(self) -> CardView:
        last = self.past[-1].values if self.past else {}
        menus = tuple(replace(each, value=last.get(each.name, each.value)) for each in _MENUS)
        view = CardView(
            "Build", "Choose the parts of your scientist.", fields=menus, buttons=(_ENTER,)
        )
        if not self.past:
            return view
        *earlier, latest = (f"Entry {n}: {each.words}" for n, each in enumerate(self.past, 1))
        view = replace(view, replies=(Remark(latest),), more=tuple(earlier[::-1][:3]))
        if not self.with_slow_results:
            return replace(view, pending=last.get("scores", "none"))
        result = _with_computers(_entrant("yours", self.past[-1]))
        return replace(view, chart=charts.tournament(result), more=(*view.more, result.CAUTION))

    def take(self, values: Values) -> Answer | None:
        one_of([_ENTER], values.get("press"))
        parts = {m.name: one_of(m.options, values.get(m.name), "scientist's part") for m in _MENUS}
        ids = {name: part.id for name, part in parts.items()}
        program = "\n".join(f"{menu.label} {parts[menu.name].label}." for menu in _MENUS)
        _, entry = enter(self.lesson.number, self.step.id, AssembledScientist(**ids), program)
        entry = replace(entry, values=entry.values | ids)
        return None if self.past and self.past[-1].values == entry.values else entry


def enter(
    lesson: int, card: str, scientist: scientists.Scientist, code: str, *, progress: bool = False
) -> tuple[Tournament, Answer]:
    """Play a scientist on the league's patterns. Return the standings, and the answer to save."""
    [mine] = tournament({"yours": scientist}, _patterns(), progress=progress).values()
    _, mean, observed, games = mine.cells()
    words = f"Mean score {mean}, observing {observed} cells, with {games} games finished."
    values = {"scores": " ".join(map(str, mine.scores)), "code": code.strip()[:ANSWER_LIMIT]}
    entry = Answer(lesson, card, "step", "My scientist in the tournament", words, "", values)
    return _with_computers(mine), entry


def best_of(name: str, entries: Iterable[Answer]) -> Entrant:
    """Return a student's latest entry that finished every game, or else her latest."""
    tried = [_entrant(name, each) for each in entries][::-1]
    return next((each for each in tried if len(each.finished) == len(_GAMES)), tried[0])


@cache
def computer_tournament(*names: str) -> Tournament:
    """Return the results of these computer scientists on the league's patterns."""
    return tournament([getattr(scientists, name) for name in names], _patterns(), progress=False)


def _with_computers(mine: Entrant) -> Tournament:
    return Tournament([mine, *computer_tournament("bayesian", "mirror", "neighbour").values()])


def _patterns() -> list[Puzzle]:
    return [puzzle(level=level, seed=seed) for level, seed in _GAMES]


def _entrant(name: str, entry: Answer) -> Entrant:
    """Read the scores of a saved entry. A student's device sent it, so it may hold anything."""
    known = {str(points): points for points in range(-36, 37)}
    scores = [known.get(mark) for mark in entry.values.get("scores", "").split()[: len(_GAMES)]]
    return Entrant(name, scores, problems=["Her own notebook says why."] * scores.count(None))
