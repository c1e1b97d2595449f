"""The rules. The referee reads the state and never changes it."""

from .. import actions as act
from .. import class_actions as cls
from .. import events as ev
from ..errors import PausedError, RuleError
from ..state import HOST, RoomState
from . import answers, drafts, matches, moves, rounds, seats, tables, visits, whole_class


def judge(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    """The events that an action causes: none if it already stands. Raises if it is refused."""
    if seat in state.hosted.removed:
        raise RuleError(seats.REMOVED)
    events = _events(state, seat, action, now)
    if events and state.hosted.paused:
        if seat != HOST and not isinstance(action, cls.SeatAction):
            raise PausedError("Your teacher has paused the class. Wait until it goes on.")
        whole_class = isinstance(action, act.Reveal) and action.round == state.hosted.round
        if whole_class or isinstance(action, cls.EndTables):
            return [ev.Paused(False), *events]  # or the pause would hide the reveal
    return events


def _events(state: RoomState, seat: int, action: act.Action, now: float) -> list[ev.Event]:
    match action:
        case act.Move():
            return moves.judge(rounds.find(state, action.round), seat, action, now)
        case act.Edit():
            return drafts.judge(state.draft(seat), seat, action)
        case act.GiveAnswer():
            return answers.judge(state, seat, action)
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
        case cls.SeatAction():
            return seats.judge(state, seat, action, now)
        case cls.WholeClassAction():
            return whole_class.judge(state, seat, action, now)
        case cls.VisitAction():
            return visits.judge(state, seat, action, now)
        case cls.TableAction():
            return tables.judge(state, seat, action, now)
    raise TypeError(f"No rule covers {type(action).__name__}")
