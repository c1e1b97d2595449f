"""A finished game, step by step, beside what the computer would have believed."""

from dataclasses import dataclass

from ..game.errors import RuleError
from ..game.grid import Cell, Symbols
from ..game.history import Experiment, Note, Prediction
from ..game.views import SheetView
from ..game.words import count, listing
from ..game.work import pencils
from .belief import Belief, infer

_SOME_EVIDENCE = 3
"""With lower odds against chance, a mere lean towards a symbol rests on hope, not on evidence."""


@dataclass(frozen=True)
class Moment:
    """The sheet just before an experiment, or as it was left. `chances` go with `expects`."""

    observations: Symbols
    pencil: Symbols
    note: str | None
    answers: Symbols
    predictions: tuple[Prediction, ...]
    expects: Symbols
    chances: dict[Cell, float]
    hypothesis: str
    advice: str


@dataclass(frozen=True)
class Replay:
    """`bets` names, for each guess that was staked, which of the four kinds it was."""

    moments: tuple[Moment, ...]
    bets: dict[Cell, str]
    summary: tuple[str, ...]


def replay(view: SheetView) -> Replay:
    if not view.reveal:
        raise RuleError("The replay comes after the reveal.")
    moments, seen, note = [], Symbols(), None
    drawn = iter(pencils(view))
    for record in view.history:
        if isinstance(record, Note):
            note = record.text
        elif isinstance(record, Experiment):
            moments.append(_moment(infer(seen), next(drawn), note, record))
            seen = {**seen, **record.observations}
    belief = infer(seen)
    moments.append(_moment(belief, view.guesses, note, None))
    needed = 0.5 if belief.odds_against_chance >= _SOME_EVIDENCE else 0.8
    bets = {
        cell: _kind(belief.probabilities(cell)[view.guesses[cell]] > needed, points > 0)
        for cell, points in view.reveal.cells.items()
    }
    return Replay(tuple(moments), bets, _summary(bets))


def _moment(belief: Belief, pencil: Symbols, note: str | None, test: Experiment | None) -> Moment:
    leader = belief.hypotheses(1)[0]
    expects = {Cell(cell): symbol for cell, symbol in belief.guesses.items()}
    return Moment(
        observations={Cell(cell): symbol for cell, symbol in belief.observations.items()},
        pencil=pencil,
        note=note,
        answers=test.observations if test else {},
        predictions=test.predictions if test else (),
        expects=expects,
        chances={cell: round(belief.probabilities(cell)[s], 2) for cell, s in expects.items()},
        hypothesis=f"{leader!r} {belief.verdict}" if belief.observations else belief.verdict,
        advice=belief.advice,
    )


def _kind(favoured: bool, right: bool) -> str:
    """A bet is sound if the evidence made it more likely right than wrong."""
    if favoured:
        return "sound" if right else "bad luck"
    return "long shot" if right else "bad bet"


def _summary(bets: dict[Cell, str]) -> tuple[str, ...]:
    meanings = {
        "sound": ("sound bet", "backed by the evidence, and won"),
        "bad luck": ("unlucky bet", "backed by the evidence, but lost"),
        "bad bet": ("bad bet", "made on too little evidence, or against it, and lost"),
        "long shot": ("bold bet", "won, though I had too little evidence to be sure"),
    }
    lines = []
    for kind, (noun, meaning) in meanings.items():
        if cells := [cell for cell in bets if bets[cell] == kind]:
            where = "" if kind == "sound" else f" ({listing(cells)})"
            lines.append(f"{count(len(cells), noun)}{where}: {meaning}.")
    caveat = "I judge only by the rules in my library, and I can be wrong."
    return (*lines, caveat) if lines else ("No guesses were staked.",)
