"""Forecasts with a stated confidence, each followed by a choice: bet, or pass."""

from dataclasses import replace
from functools import cache

from ...game.errors import RuleError
from ...game.grid import CELLS, Cell, Symbol, Symbols
from ...game.words import signed
from ...puzzles import puzzle
from ...puzzles.recipes import Dice
from ..activity import SYMBOL_CHOICES, Activity, Values, as_choices, one_of, symbol_in
from ..cards import CardView, Choice, Field, Panel, Remark
from ..events import Answer
from ..file_format.steps import Step

# The level of each pattern, and how many of its cells are shown: from plain to hopeless.
_CASES = (
    *((1, 20), (2, 9), (1, 3), (3, 24), (2, 14), (4, 7)),
    *((1, 10), (5, 22), (2, 26), (3, 5), (4, 18), (3, 13)),
)
ROUNDS = len(_CASES)
_CHANCES = {f"{percent}%": percent / 100 for percent in (25, 40, 60, 80, 95)}
_BET, _PASS, _NEXT = (
    Choice("bet", "Bet a point"),
    Choice("pass", "Pass"),
    Choice("next", "Next forecast"),
)
_QUESTION = "What is in the ringed cell, how sure are you, and will you bet on it?"


class BetsActivity(Activity[Step], kind="bets"):
    """Asks for twelve forecasts in turn, and shows Nature's answer after each."""

    has_stages = True

    def show(self) -> CardView:
        made = self.made()
        answered = bool(made and self.past[-1].words) or self.done()
        number = len(made) - answered
        shown, cell, truth = _case(number)
        points = signed(sum(int(each.values["points"]) for each in made))
        view = CardView(f"{number + 1} of {ROUNDS} · Points: {points}")
        if answered:
            return replace(
                view,
                title=f"Nature shows {cell}.",
                panels=(Panel("Nature's answer", {**shown, cell: truth}, ringed=(cell,)),),
                replies=(Remark(made[-1].reply, made[-1].values.get("right") == "True"),),
                buttons=() if self.done() else (_NEXT,),
            )
        return replace(
            view,
            title=f"Here is a new pattern. What is at {cell}?",
            panels=(Panel(f"Forecast {cell}", shown, ringed=(cell,)),),
            fields=(
                Field("symbol", "My forecast", "symbol", SYMBOL_CHOICES),
                Field("sure", "How sure? A blind guess is 25%.", "menu", as_choices(_CHANCES)),
            ),
            buttons=(_BET, _PASS),
        )

    def take(self, values: Values) -> Answer:
        if not (offered := self.show().buttons):
            raise RuleError("You have made every forecast.")
        if (press := one_of(offered, values.get("press"))) == _NEXT:
            return self.make_answer("step", _QUESTION, "")
        guess = symbol_in(values)
        sure = one_of(as_choices(_CHANCES), values.get("sure"), "confidence").id
        _, cell, truth = _case(len(self.made()))
        right, bet = guess == truth, press == _BET
        points = (1 if right else -1) if bet else 0
        outcome = f"You {'win' if right else 'lose'} a point." if bet else "You passed, for 0."
        reply = f"{cell} is {truth.phrase}. {outcome} {_was_it_wise(sure, bet)}"
        words = f"{guess.phrase.capitalize()} at {cell}, {sure} sure. {press.label}."
        scored = {"sure": sure, "right": str(right), "points": str(points)}
        return self.make_answer(
            "step", _QUESTION, words, reply, option=press.id, symbol=guess, **scored
        )

    def made(self) -> list[Answer]:
        """Return the student's forecasts, without her presses of Next."""
        return [each for each in self.past if each.words][:ROUNDS]

    def done(self) -> bool:
        return len(self.made()) == ROUNDS

    def is_sound(self, answer: Answer) -> bool:
        scored = answer.values.get("points") in ("-1", "0", "1")
        return not answer.words or (scored and answer.values.get("sure") in _CHANCES)


def _was_it_wise(sure: str, bet: bool) -> str:
    """Return a sentence on whether betting, or passing, suited the stated confidence."""
    worth = 2 * _CHANCES[sure] - 1
    average = f"At {sure}, a bet {'gains' if worth > 0 else 'loses'} {abs(worth):.1f} on average"
    if bet == (worth > 0):
        return f"{average}, so your choice matched your confidence."
    return f"{average}. So why did you {'bet' if bet else 'pass'}?"


def forecasts(answers: list[Answer]) -> list[tuple[float, bool]]:
    """Return the confidence of each forecast, from 0 to 1, and whether it came true."""
    made = (each.values for each in answers if each.values.get("sure") in _CHANCES)
    return [(_CHANCES[values["sure"]], values.get("right") == "True") for values in made]


@cache
def _case(number: int) -> tuple[Symbols, Cell, Symbol]:
    """Return one forecast's shown cells, the cell to forecast, and that cell's symbol."""
    level, shown = _CASES[number]
    pattern = puzzle(level=level, seed=500 + number).pattern
    target, *others = Dice(number).shuffled(CELLS)
    return {cell: pattern[cell] for cell in others[:shown]}, target, pattern[target]
