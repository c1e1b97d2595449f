"""A deciding experiment, as each screen shows it."""

from collections import Counter
from dataclasses import dataclass, field

from ...game.grid import Cell, Symbol, Symbols
from ...game.words import listing
from ..base.state import ClassState
from .state import Contender, Contest, LeadState


@dataclass(frozen=True)
class SideView:
    """One side of a deciding experiment.

    `says` is its prediction at the chosen cell. `fate` follows Nature's answer.

    It has `text` and an `alias` only while the teacher shows that sentence.
    """

    name: str
    alias: str
    text: str
    grid: Symbols
    students: int
    says: Symbol | None
    fate: str
    survives: bool | None


@dataclass(frozen=True)
class ContestView:
    """A deciding experiment on a screen.

    A student gets her own `vote` and `prediction`, and the room's screens get the `votes`.

    How the `predictions` split is kept back until Nature has answered.
    """

    round: int
    task: str
    sides: list[SideView]
    given: Symbols
    cell: Cell | None
    answer: Symbol | None
    outcome: str
    predictions: dict[Symbol, int]
    vote: Cell | None = None
    prediction: Symbol | None = None
    votes: dict[Cell, int] = field(default_factory=dict)
    taking_part: int = 0


def contest_view(state: ClassState, seat: int | None = None) -> ContestView | None:
    if not (contest := LeadState.of(state).contest):
        return None
    sides = [
        _side(state, contest, side, f"Camp {number}")
        for number, side in enumerate(contest.sides, 1)
        if side.seat not in state.hosted.removed
    ]
    cell, answer = contest.cell, contest.answer
    task = "Which cell would decide between these camps?"
    if cell:
        task = (
            f"Nature says: {cell} is {answer.phrase}." if answer else f"Predict: what is at {cell}?"
        )
    about = (
        *(contest.round, task, sides, state.rounds[contest.round].given, cell, answer),
        _outcome(contest, sides),
        dict(Counter(contest.predictions.values())) if answer else {},
    )
    if seat is not None:
        return ContestView(*about, contest.votes.get(seat), contest.predictions.get(seat))
    taking_part = len(contest.predictions if cell else contest.votes)
    return ContestView(*about, votes=dict(contest.tally()), taking_part=taking_part)


def _side(state: ClassState, contest: Contest, side: Contender, name: str) -> SideView:
    says = side.grid.get(contest.cell) if contest.cell else None
    survives = says == contest.answer if says and contest.answer else None
    fate = ""
    if contest.cell:
        fate = f"Predicts {says.phrase}" if says else "Makes no prediction"
    if survives is not None:
        fate = "Still standing" if survives else "Refuted"
    is_aired = (side.seat, side.text) in state.hosted.words_shown
    alias, text = (state.hosted.members[side.seat].alias, side.text) if is_aired else ("", "")
    return SideView(name, alias, text, side.grid, side.students, says, fate, survives)


def _outcome(contest: Contest, sides: list[SideView]) -> str:
    if not contest.cell:
        return ""
    if not contest.answer:
        same = contest.claims(contest.cell) < 2
        return "The camps do not disagree here. Can this cell decide?" if same else ""
    standing = [side.name for side in sides if side.survives]
    if not any(side.survives is False for side in sides):
        told = "No camp is refuted, so this cell did not decide."
    elif standing:
        told = f"{listing(standing)} passed this test. That is not a proof."
    else:
        told = "No camp predicted that. We need a new idea."
    return f"{told} {contest.cell} is now given on every sheet, and scores 0 for everyone."
