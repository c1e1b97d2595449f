"""Makes the computer scientist's commentary on a game, for a drop-in event's projector."""

from dataclasses import dataclass

from ..game.grid import Cell, Symbols
from ..game.pattern import Pattern
from ..game.words import count
from .belief import Belief, infer

PATTERNS = tuple(
    map(
        Pattern.parse,
        [
            "*oooo* o*oo*o oo**oo oo**oo o*oo*o *oooo*",
            "++::++ +*::*+ ::oo:: ::oo:: +*::*+ ++::++",
            "oo*oo* ::+::+ oo*oo* ::+::+ oo*oo* ::+::+",
            "*::::: +*:::: ++*::: o++*:: oo++*: ooo++*",
        ],
    )
)
"""These are on show, so an event never deals them."""
_WORTH_SAYING, _WORTH_PENCILLING = 0.25, 0.6
_SHORT_ENOUGH = 110


@dataclass(frozen=True)
class Thought:
    """One frame of the demonstration. `cell` is the one that the computer is about to query."""

    observations: Symbols
    pencil: Symbols
    cell: Cell | None
    text: str


def demonstrate(number: int) -> list[Thought]:
    """Play one of `PATTERNS`, and return the thoughts before each query and at the end."""
    pattern, seen, thoughts, news = PATTERNS[number], Symbols(), [], "A pattern is hidden."
    while not (belief := infer(seen, trusting=True)).should_hand_in and (cell := belief.next_cell):
        likely = (
            c for c in belief.guesses if max(belief.probabilities(c).values()) > _WORTH_PENCILLING
        )
        pencil = {Cell(c): belief.guesses[c] for c in likely}
        plan = (
            f"I predict {pencil[cell].phrase} at {cell}."
            if cell in pencil
            else f"What is at {cell}?"
        )
        thoughts.append(
            Thought(seen, pencil, cell, " ".join(filter(None, [news, _idea(belief), plan])))
        )
        seen = {**seen, cell: pattern[cell]}
        news = "" if cell not in pencil else "It held." if pencil[cell] == seen[cell] else "Wrong!"
    guesses = {Cell(cell): symbol for cell, symbol in belief.guesses.items()}
    right = sum(pattern[cell] == symbol for cell, symbol in guesses.items())
    score = (
        f"{right} right and {len(guesses) - right} wrong, from "
        f"{count(len(seen), 'observation', 'observations')}"
    )
    return [
        *thoughts,
        Thought(seen, guesses, None, f"{_idea(belief)} It is not proved, but I will bet on it."),
        Thought(
            {cell: pattern[cell] for cell in pattern}, {}, None, f"{score}. Can you do as well?"
        ),
    ]


def _idea(belief: Belief) -> str:
    """Say which rule the computer favours, if any stands out."""
    [leader] = belief.hypotheses(1)
    if not leader.is_rule or leader.probability < _WORTH_SAYING:
        return "No rule stands out yet." if len(belief.observations) > 1 else ""
    words = (
        leader.description
        if len(leader.description) <= _SHORT_ENOUGH
        else f"it is {leader.family}."
    )
    return f"Maybe {words[0].lower()}{words[1:]}"
