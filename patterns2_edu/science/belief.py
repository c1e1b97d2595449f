"""`p2.infer`: what the computer believes, and why, in words."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from ..game.grid import CELLS, SYMBOLS, Cell, Symbol, Symbols, with_strokes
from ..game.notation import read_grid, read_number
from ..game.pattern import Grid
from ..game.words import count, listing

if TYPE_CHECKING:
    from .forecast import Forecast

CONVINCING_ODDS = 30
"""A rule is called a fit once the evidence is this much likelier than by chance."""
_CANDIDATES = 4
_IN_THE_RUNNING = 0.02
_ENOUGH_TO_JUDGE = 12


def infer(observations: object = None, *, trusting: bool = False) -> "Belief":
    """Return what the computer believes, given a sheet, its observations, or a mapping of cells.

    Its chances allow for the grid being mere noise, unless it is `trusting`.

    >>> belief = p2.infer(p2.play(4).query("A1:F1", "A2:D2", "C5", "F6"))
    >>> belief.hypotheses(1)[0].description
    'Stripes run up to the right, and the symbols repeat every 4 stripes.'
    >>> round(belief.probabilities("A6")["plus"], 1)
    1.0
    """
    from .forecast import forecast

    given = getattr(observations, "observations", observations)
    seen = {} if given is None else with_strokes({}, read_grid(given))
    return Belief(Grid(seen), replace(forecast(as_indices(seen)), trusting=bool(trusting)))


def as_indices(observations: Symbols) -> dict[int, int]:
    """Return observations with cells and symbols as numbers from 0, as the model takes them."""
    return {CELLS.index(cell): SYMBOLS.index(symbol) for cell, symbol in observations.items()}


@dataclass(frozen=True, repr=False)
class Explanation:
    """One of the computer's hypotheses. `probability` is its share among all of those.

    `predictions` holds the unobserved cells that it is sure of, and `family` is its kind of rule.
    `exceptions` are the observed cells that break it.
    """

    description: str
    probability: float
    predictions: Grid
    family: str
    is_rule: bool
    exceptions: tuple[Cell, ...]

    def __repr__(self) -> str:
        return f"{percent(self.probability)}: {self.description}"


class Suggestion(Cell):
    """A cell to query, with the `reason`."""

    reason: str

    def __new__(cls, cell: str, reason: str = "") -> Self:
        self = str.__new__(cls, cell)
        self.reason = reason
        return self


class Belief:
    """What the computer believes about a pattern. As a cell's last line it shows a picture."""

    def __init__(self, observations: Grid, forecast: "Forecast") -> None:
        self.observations, self._forecast = observations, forecast
        self._posterior, self._chances = forecast.posterior, forecast.chances

    def probabilities(self, cell: str) -> dict[Symbol, float]:
        """Return the chance of each symbol in a cell."""
        chances = [float(each) for each in self._chances[CELLS.index(Cell(cell))]]
        return {symbol: each / sum(chances) for symbol, each in zip(SYMBOLS, chances, strict=True)}

    def hypotheses(self, number: int = 3) -> list[Explanation]:
        """Return up to 20 leading hypotheses, likeliest first, with near-duplicates merged."""
        return self._explanations[: read_number(number, "The number to list", 9_999)]

    def best_query(self) -> Suggestion | None:
        """Return the cell that should teach the most, with its `.reason`, if any is left."""
        cell = self.next_cell
        return Suggestion(cell, self._reason(cell)) if cell else None

    def rivals(self) -> list[Explanation]:
        """Return the rules that fit every observation, and have a chance worth testing."""
        rules = (each for each in self._explanations if each.is_rule and not each.exceptions)
        return [each for each in rules if each.probability >= _IN_THE_RUNNING]

    @cached_property
    def guesses(self) -> Grid:
        """The likeliest symbol in each unobserved cell."""
        likeliest = self._forecast.if_a_pattern.argmax(axis=1)
        return Grid({CELLS[n]: SYMBOLS[likeliest[n]] for n in self._posterior.unobserved})

    @property
    def expected_score(self) -> float:
        """What the guesses that are more likely right than wrong should score."""
        return self._forecast.expected_points()

    @property
    def odds_against_chance(self) -> float:
        """How many times likelier the observations are if there is a pattern than if not."""
        return self._forecast.odds

    @property
    def rule_fits(self) -> bool:
        """Whether the leading hypothesis is a rule, and fits better than luck would allow."""
        return self._posterior.odds >= CONVINCING_ODDS and self._explanations[0].is_rule

    @property
    def should_hand_in(self) -> bool:
        """Whether the evidence beats chance, and no query is expected to pay for itself.

        The guard against laws in noise: to stake 20 cells it wants odds of 20 to 1 against chance.
        """
        convinced = self.odds_against_chance >= len(self.guesses)
        return not self.guesses or (convinced and not self.query_pays)

    @property
    def query_pays(self) -> bool:
        """Whether some query should win back more than it gives up."""
        coin_toss = bool((self._forecast.if_a_pattern.max(axis=1) < 0.5).any())
        return coin_toss or self._best_gain > 0

    @property
    def next_cell(self) -> Cell | None:
        """The cell of `best_query`, without the work of explaining it."""
        return next(iter(self._candidates), None)

    @property
    def advice(self) -> str:
        """What to do next, and why."""
        if (cell := self.best_query()) is None:
            return "Every cell is observed, so there is nothing left to predict. Hand in, for 0."
        if self.should_hand_in:
            score = count(round(self.expected_score), "point", "points")
            return f"Hand in. I expect about {score}, and no query should pay for itself."
        wary = "" if self.query_pays else "I want one more test. "
        return f"{wary}Query {cell}. {cell.reason}"

    @property
    def verdict(self) -> str:
        """How far to trust the hypotheses."""
        if self.rule_fits:
            return (
                "My favourite is the best in my library, not proof: the true rule may be another."
            )
        if not self.observations:
            return "Nothing is observed yet, so I can only go by what people tend to draw."
        if len(self.observations) < _ENOUGH_TO_JUDGE:
            return "With so few observations, a rule may still fit by luck."
        return "No rule in my library fits convincingly. There may be one that I cannot think of."

    def __repr__(self) -> str:
        lines = [f"After {count(len(self.observations), 'observation', 'observations')}:"]
        lines += [f"  {each!r}" for each in self.hypotheses()]
        return "\n".join([*lines, self.verdict, self.advice])

    @cached_property
    def _candidates(self) -> list[Cell]:
        """The unobserved cells, most informative first."""
        entropies = self._forecast.entropies().round(4)  # so that rounding cannot break a tie
        return [CELLS[n] for n in sorted(self._posterior.unobserved, key=lambda n: -entropies[n])]

    @cached_property
    def _best_gain(self) -> float:
        cells = self._candidates[:_CANDIDATES]
        return max((self._forecast.gain(CELLS.index(cell)) for cell in cells), default=-1)

    @cached_property
    def _explanations(self) -> list[Explanation]:
        from .explain import explanations

        return [Explanation(*each) for each in explanations(self._posterior)]

    def _reason(self, cell: Cell) -> str:
        """Say why a cell is worth querying."""
        rivals: dict[Symbol, Explanation] = {}
        for each in self.rivals():
            if cell in each.predictions:
                rivals.setdefault(each.predictions[cell], each)
        if len(rivals) > 1:
            claims = [f"“{h.description[:-1]}” predicts {s.phrase}" for s, h in rivals.items()]
            return f"{listing(claims[:2])}, so at least one of them will fail."
        chances = self.probabilities(cell)
        best = max(chances, key=lambda symbol: chances[symbol])
        return (
            f"Its answer should teach me the most. My best guess, {best.phrase}, has a chance "
            f"of {percent(chances[best])}."
        )


def percent(chance: float) -> str:
    """Write a chance as a percentage. It is never 0% or 100%, which no evidence can justify."""
    return "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"
