"""Forecasts with a stated confidence, each followed by a choice: bet, or pass."""

from dataclasses import replace

from ...game.errors import RuleError
from ...game.events import Answer
from ...game.grid import CELLS, SYMBOLS, Cell, Symbol, Symbols
from ...game.words import signed
from ...game.work import Work
from ...puzzles import puzzle
from ...puzzles.recipes import Dice
from ..cards import Activity, CardView, Field, Panel, Remark, Values, one_of, said

CARD = "bets"
# The level of each pattern, and how many of its cells are shown: from plain to hopeless.
_CASES = (
    *((1, 20), (2, 9), (1, 3), (3, 24), (2, 14), (4, 7)),
    *((1, 10), (5, 22), (2, 26), (3, 5), (4, 18), (3, 13)),
)
ROUNDS = len(_CASES)
_CHANCES = {f"{percent}%": percent / 100 for percent in (25, 40, 60, 80, 95)}
_BET, _PASS, _NEXT = "Bet a point", "Pass", "Next"
_QUESTION = "What is in the ringed cell, how sure are you, and will you bet on it?"


class Bets(Activity):
    def show(self, past: list[Answer], work: Work) -> CardView:
        made = [each for each in past if each.words]
        answered = bool(past and past[-1].words)
        number = len(made) - answered
        shown, cell, truth = _case(number)
        points = signed(sum(int(each.values["points"]) for each in made))
        view = CardView(f"Forecast {number + 1} of {ROUNDS} · Points: {points}", _QUESTION)
        if answered:
            return replace(
                view,
                panels=(Panel("Nature's answer", {**shown, cell: truth}, ringed=(cell,)),),
                replies=(Remark(made[-1].reply, made[-1].values["right"] == "True"),),
                buttons=(_NEXT,) if len(made) < ROUNDS else (),
            )
        return replace(
            view,
            panels=(Panel(f"A new pattern: forecast {cell}", shown, ringed=(cell,)),),
            fields=(
                Field("symbol", "My forecast", "symbol", SYMBOLS),
                Field("sure", "How sure? A blind guess is 25%.", "choice", tuple(_CHANCES)),
            ),
            buttons=(_BET, _PASS),
        )

    def take(self, past: list[Answer], work: Work, values: Values) -> Answer:
        if not (offered := self.show(past, work).buttons):
            raise RuleError("You have made every forecast.")
        if (press := one_of(offered, values.get("press"))) == _NEXT:
            return said("step", _QUESTION, "")
        guess = Symbol(one_of(SYMBOLS, values.get("symbol"), "symbol"))
        sure = one_of(tuple(_CHANCES), values.get("sure"), "confidence")
        _, cell, truth = _case(len(forecasts(past)))
        right, bet = guess == truth, press == _BET
        points = (1 if right else -1) if bet else 0
        outcome = f"You {'win' if right else 'lose'} a point." if bet else "You passed, for 0."
        reply = f"{cell} is {truth.phrase}. {outcome} {_was_it_wise(sure, bet)}"
        words = f"{guess.phrase.capitalize()} at {cell}, {sure} sure. {press}."
        return said(
            "step", _QUESTION, words, reply, sure=sure, right=str(right), points=str(points)
        )


def _was_it_wise(sure: str, bet: bool) -> str:
    worth = 2 * _CHANCES[sure] - 1
    average = f"At {sure}, a bet {'gains' if worth > 0 else 'loses'} {abs(worth):.1f} on average"
    if bet == (worth > 0):
        return f"{average}, so your choice matched your confidence."
    return f"{average}. So why did you {'bet' if bet else 'pass'}?"


def forecasts(answers: list[Answer]) -> list[tuple[float, bool]]:
    made = (each.values for each in answers if each.values.get("sure") in _CHANCES)
    return [(_CHANCES[values["sure"]], values.get("right") == "True") for values in made]


def _case(number: int) -> tuple[Symbols, Cell, Symbol]:
    level, shown = _CASES[number]
    pattern = puzzle(level=level, seed=500 + number).pattern
    target, *others = Dice(number).shuffled(CELLS)
    return {cell: pattern[cell] for cell in others[:shown]}, target, pattern[target]
