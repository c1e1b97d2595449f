"""The rules. The referee reads the state and never changes it."""

from .. import actions as act
from ..events import Event
from ..state import RoomState
from . import drafts, matches, moves, rounds


def judge(state: RoomState, seat: int, action: act.Action, now: float) -> list[Event]:
    """The events that an action causes: none if it already stands. Raises if it is refused."""
    match action:
        case act.Move():
            return moves.judge(rounds.find(state, action.round), seat, action, now)
        case act.Edit():
            return drafts.judge(state.draft(seat), seat, action)
        case act.Deal():
            return rounds.deal(state, action)
        case act.Join():
            return rounds.join(state, action, now)
        case act.Reveal():
            return rounds.reveal(state, action, now)
        case act.BeginMatch():
            return matches.begin(state, action)
        case act.DealTurn():
            return matches.deal_turn(state, action)
    raise TypeError(f"No rule covers {type(action).__name__}")
