"""Replays a finished game step by step, beside what the computer would have believed."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ..game.errors import RuleError
from ..game.experiments import experiments, pencils
from ..game.grid import Cell, Symbols
from ..game.history import Experiment
from ..game.hypothesis_state import OPEN, HypothesisBook, HypothesisView
from ..game.picture_story import StoryPage, picture_story
from ..game.views import SheetView
from ..game.words import count, listing
from .belief import Belief, infer

_SOME_EVIDENCE = 3
"""With lower odds against chance, a mere lean towards a symbol rests on hope, not on evidence."""
_WORTH_STATING = 0.15
Bet = Literal["sound", "bad luck", "bad bet", "long shot"]


@dataclass(frozen=True)
class Moment:
    """The sheet just before an experiment, or as it was left. `chances` go with `expects`."""

    observations: Symbols
    pencil: Symbols
    answers: Symbols
    expects: Symbols
    chances: dict[Cell, float]
    hypothesis: str
    advice: str


@dataclass(frozen=True)
class Replay:
    """The student's own `story`, and then what the computer makes of her game.

    `bets` says which of four kinds each staked guess was. `ideas` are the hypotheses that the
    computer would have held, given her queries.
    """

    story: tuple[StoryPage, ...]
    moments: tuple[Moment, ...]
    bets: dict[Cell, Bet]
    summary: tuple[str, ...]
    ideas: tuple[HypothesisView, ...]


def replay(view: SheetView) -> Replay:
    """Return the replay of a revealed sheet."""
    if not view.reveal:
        raise RuleError("The replay comes after the reveal.")
    moments, seen = [], Symbols()
    for experiment, pencil in zip(experiments(view), pencils(view), strict=False):
        moments.append(_moment(infer(seen, trusting=True), pencil, experiment))
        seen = seen | experiment.observations
    belief = infer(seen, trusting=True)
    moments.append(_moment(belief, view.guesses, None))
    needed = 0.5 if belief.odds_against_chance >= _SOME_EVIDENCE else 0.8
    bets = {
        cell: _bet_kind(belief.probabilities(cell)[view.guesses[cell]] > needed, points > 0)
        for cell, points in view.reveal.cells.items()
    }
    ideas = _computer_hypotheses(view, view.reveal.master.pattern)
    return Replay(picture_story(view), tuple(moments), bets, _summary(bets), ideas)


def _computer_hypotheses(view: SheetView, truth: Symbols) -> tuple[HypothesisView, ...]:
    """Return the hypotheses that the computer would have stated during the student's experiments.

    It takes up a rule once that is likely enough. One of the same kind counts as a revision.
    """
    book, seen, kind = HypothesisBook(), Symbols(), ""
    for experiment in (made := experiments(view)):
        book.experiments.append(experiment)
        seen |= experiment.observations
        held = next((each for each in book.views()[-1:] if each.status != "abandoned"), None)
        rules = (
            each
            for each in infer(seen, trusting=True).hypotheses(3)
            if each.is_rule and each.predictions
        )
        best = next((each for each in rules if each.probability >= _WORTH_STATING), None)
        if held and held.status == "refuted":
            why = "it failed a test"
        elif best and (not held or best.description != held.text):
            why = "another rule is now more likely"
        elif held and best and experiment is made[-1] and best.predictions != held.symbols(OPEN):
            why = "the same rule now fills more cells"
        else:
            continue
        parent = held.number if held and best and best.family == kind else None
        if held and not parent:
            book.decide(held.number, "abandon", why)
        if best:
            predicted = {Cell(cell): symbol for cell, symbol in best.predictions.items()}
            book.state(best.description, seen | predicted, parent, why)
            kind = best.family
    return book.views(truth)


def _moment(belief: Belief, pencil: Symbols, test: Experiment | None) -> Moment:
    leader = belief.hypotheses(1)[0]
    expects = {Cell(cell): symbol for cell, symbol in belief.guesses.items()}
    return Moment(
        observations={Cell(cell): symbol for cell, symbol in belief.observations.items()},
        pencil=pencil,
        answers=test.observations if test else {},
        expects=expects,
        chances={cell: round(belief.probabilities(cell)[s], 2) for cell, s in expects.items()},
        hypothesis=f"{leader!r} {belief.verdict}" if belief.observations else belief.verdict,
        advice=belief.advice,
    )


def _bet_kind(favoured: bool, right: bool) -> Bet:
    """Classify a bet. It is `favoured` if the evidence made it more likely right than wrong."""
    if favoured:
        return "sound" if right else "bad luck"
    return "long shot" if right else "bad bet"


def _summary(bets: dict[Cell, Bet]) -> tuple[str, ...]:
    """Return a sentence for each kind of bet that was made."""
    n = Counter(bets.values())
    meanings: dict[Bet, tuple[str, str]] = {
        "sound": (count(n["sound"], "sound bet", "sound bets"), "backed by the evidence, and won"),
        "bad luck": (
            count(n["bad luck"], "unlucky bet", "unlucky bets"),
            "backed by the evidence, but lost",
        ),
        "bad bet": (
            count(n["bad bet"], "bad bet", "bad bets"),
            "made on too little evidence, or against it, and lost",
        ),
        "long shot": (
            count(n["long shot"], "bold bet", "bold bets"),
            "won, though I had too little evidence to be sure",
        ),
    }
    lines = []
    for kind, (how_many, meaning) in meanings.items():
        if cells := [cell for cell in bets if bets[cell] == kind]:
            where = "" if kind == "sound" else f" ({listing(cells)})"
            lines.append(f"{how_many}{where}: {meaning}.")
    caveat = "I judge only by the rules in my library, and I can be wrong."
    return (*lines, caveat) if lines else ("No guesses were staked.",)
